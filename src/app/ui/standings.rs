//! A match mode's standings, in brief for its menu.

use gridcade_kit::Setup;
use gridcade_kit::paint::{Color, Font, Hue, Rect, Style};

use super::frame::Ui;
use super::layout::GAP;
use crate::app::context::Context;
use crate::app::services::ladder;
use crate::app::services::loading::Loading;
use crate::app::services::standings::{Rivalry, Standings};

const LINE: i32 = 20;
/// A card that is narrower than this has no room for its two parts side by side.
const ROOMY: i32 = 380;

/// The longest records and the highest places. It reads them only once a match mode is shown.
#[derive(Default)]
pub(crate) struct StandingsCard {
    /// The index of the mode that `standings` are of.
    mode: Option<usize>,
    standings: Loading<Standings>,
}

impl StandingsCard {
    /// Whether the mode of `setup` has standings.
    pub(crate) fn is_for(setup: &Setup) -> bool {
        setup.mode().seats > 1
    }

    /// Follows the mode that its screen shows.
    pub(crate) fn update(&mut self, cx: &mut Context, setup: &Setup) {
        if Self::is_for(setup) && self.mode != Some(setup.mode_index()) {
            *self = Self { mode: Some(setup.mode_index()), standings: Loading::default() };
            self.standings.start(Standings::read(&mut cx.store, setup));
        }
        self.standings.poll(cx);
    }

    /// Paints as many lines as fit in `area`.
    pub(crate) fn draw(&self, ui: &mut Ui, area: Rect, setup: &Setup) {
        let standings = self.standings.value.as_ref();
        let Some(standings) = standings.filter(|_| self.mode == Some(setup.mode_index())) else {
            return;
        };
        let (rivalries, places) = (standings.rivalries(ui.cx.player()), standings.places());
        let (people, bots) = match (area.w >= ROOMY, rivalries.is_empty(), places.is_empty()) {
            (true, ..) => {
                let width = (area.w - GAP) * 5 / 9;
                (area.column(0, width), area.column(width + 2 * GAP, area.w - width - 2 * GAP))
            }
            (_, true, false) => (Rect::default(), area),
            (_, false, false) if area.h >= 4 * LINE => {
                let height = area.h / LINE / 2 * LINE;
                (area.row(0, height), area.row(height, area.h - height))
            }
            _ => (area, Rect::default()),
        };
        let rows = lines(ui, people, "standings.people", rivalries.is_empty());
        for (row, record) in rows.zip(rivalries) {
            rivalry(ui, row, record);
        }
        let text = ui.cx.text_of(setup.cartridge());
        for (row, (name, rung)) in lines(ui, bots, "standings.bots", places.is_empty()).zip(places)
        {
            let beat = text.fill("standings.beat", &[&ladder::name(text, setup, rung)]);
            ui.player(row.column(0, row.w - Font::Body.width(&beat) - 4), name, Style::BOLD);
            ui.canvas.text(row, &beat, Style::BODY.right());
        }
    }
}

/// Paints the title `phrase` if there is room for it, and returns the lines below.
fn lines(
    ui: &mut Ui,
    area: Rect,
    phrase: &str,
    is_empty: bool,
) -> impl Iterator<Item = Rect> + use<> {
    let (count, has_title) = (area.h / LINE, area.h >= 2 * LINE);
    if has_title {
        ui.phrase(area.row(4, 14), phrase, Style::MUTED);
    }
    if is_empty && count > 0 {
        let rest = if has_title { area.row(LINE + 4, area.h - LINE - 4) } else { area };
        let words = ui.cx.text.get(&format!("{phrase}.none"));
        ui.canvas.paragraph(rest, &words, Style::MUTED.may_be_cut());
    }
    (i32::from(has_title)..count).map(move |line| area.row(line * LINE, LINE))
}

/// Two names with their wins between them, over a bar that they share as they do the wins.
pub(crate) fn rivalry(ui: &mut Ui, area: Rect, Rivalry { names, wins }: Rivalry) {
    let is_large = area.h >= 36;
    let (font, thickness) = if is_large { (Font::Large, 5) } else { (Font::Bold, 3) };
    let area = area.centered(area.w, font.line_height() + thickness + 1);
    let (line, score) = (area.row(0, font.line_height()), format!("{} - {}", wins[0], wins[1]));
    ui.canvas.text(line, &score, Style::new(font, Color::TEXT).centered());
    let width = (line.w - font.width(&score)) / 2 - 4;
    let mut hues = names.map(|name| ui.cx.settings.hue_of(name));
    if hues[0] == hues[1] {
        hues[1] = if hues[0] == Hue::Grey { Hue::Blue } else { Hue::Grey };
    }
    for side in 0..2 {
        let name =
            if names[side].is_empty() { ui.cx.text.get("join.guest") } else { names[side].into() };
        let style = if wins[side] > wins[1 - side] { Style::BOLD } else { Style::BODY };
        match side {
            0 => ui.canvas.text(line.column(0, width), &name, style.may_be_cut()),
            _ => ui.canvas.text(
                line.column(line.w - width, width),
                &name,
                style.right().may_be_cut(),
            ),
        }
    }
    let bar = area.row(area.h - thickness, thickness);
    let share = (i64::from(bar.w) * i64::from(wins[0])).checked_div((wins[0] + wins[1]).into());
    let left = share.map_or(bar.w / 2, |share| share as i32);
    ui.canvas.fill(bar.column(0, left - 1), hues[0].base());
    ui.canvas.fill(bar.column(left + 1, bar.w - left - 1), hues[1].base());
}
