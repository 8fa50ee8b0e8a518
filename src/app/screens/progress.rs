//! A chart of one mode's results over time, and lifetime totals. Practice is left out of both.

use gridcade_kit::host::Entry;
use gridcade_kit::paint::{Color, Hue, Rect, Style};
use gridcade_kit::{Cartridge, CountKind, Millis, Ranking, Setup, Text, hud};

use crate::app::context::Context;
use crate::app::screen::{Command, Go, Prompt, Screen};
use crate::app::ui::{self, GAP, Picker, TALL_BODY, Ui};
use crate::describe;

const TOTALS_HEIGHT: i32 = 92;
const TOTALS_SHOWN: usize = 8;

pub(super) struct Progress {
    /// There is none until it has been read.
    history: Option<Vec<Entry>>,
    picker: Picker,
    focus: usize,
}

impl Progress {
    pub(super) fn new(cx: &mut Context, game: &Cartridge) -> Self {
        cx.store.ask_for_history();
        Self { history: None, picker: Picker::new(cx.settings.last_setup(game).clone()), focus: 0 }
    }
}

/// Games, time, score and whatever of the game's own counts adds up.
fn totals<'a>(text: &Text, games: impl Iterator<Item = &'a Entry>) -> Vec<(String, String)> {
    let (mut played, mut seconds, mut score, mut counts) = (0, 0, 0u64, Vec::<(&str, u64)>::new());
    for summary in games.map(|entry| &entry.summary) {
        (played, seconds, score) = (
            played + 1,
            seconds + u64::from(summary.time) / 1000,
            score.saturating_add(summary.score),
        );
        for count in summary.counts.iter().filter(|count| count.kind == CountKind::Total) {
            match counts.iter_mut().find(|(id, _)| *id == count.id) {
                Some((_, total)) => *total = total.saturating_add(count.value),
                None => counts.push((&count.id, count.value)),
            }
        }
    }
    let time = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    let shared = [
        ("progress.games", hud::number(played)),
        ("hud.time", time),
        ("hud.score", hud::number(score)),
    ];
    let own = counts.into_iter().filter_map(|(id, total)| {
        Some((text.find(&format!("count.{id}"))?.to_owned(), hud::number(total)))
    });
    shared
        .into_iter()
        .map(|(phrase, value)| (text.get(phrase), value))
        .chain(own)
        .take(TOTALS_SHOWN)
        .collect()
}

fn draw_totals(ui: &mut Ui, area: Rect, title: &str, totals: &[(String, String)]) {
    ui.canvas.panel(area);
    let inside = area.inset_by(GAP + 2, 6);
    ui.canvas.text(inside.row(0, 14), title, Style::BOLD.color(Color::ACCENT));
    for (index, (label, value)) in totals.iter().enumerate() {
        let column = ui::share(inside, index / 4, 2);
        let column =
            if index < 4 { column.column(0, column.w - 4) } else { column.column(4, column.w - 4) };
        ui.figure(column.row(17 + index as i32 % 4 * 16, 16), label, value);
    }
}

/// A dot for each game in the order played, and a line for the best so far.
fn draw_chart(ui: &mut Ui, area: Rect, setup: &Setup, games: &[&Entry]) {
    let (Some(first), Some(last)) = (games.first(), games.last()) else {
        return ui.say(area, "progress.empty", Style::MUTED.centered());
    };
    let by_time = setup.mode().ranking == Ranking::Time;
    let values: Vec<u64> = games
        .iter()
        .map(|entry| if by_time { entry.summary.time.into() } else { entry.summary.score })
        .collect();
    let top = round_up(values.iter().copied().max().unwrap_or(0), by_time);
    let plot = Rect::new(area.x + 52, area.y + 6, area.w - 54, area.h - 24);
    ui.canvas.fill(plot.inset(-3), Color::FIELD);
    let y_of = |value: u64| {
        plot.bottom() - 1 - (u128::from(value) * (plot.h as u128 - 1) / u128::from(top)) as i32
    };
    let x_of =
        |index: usize| plot.x + (plot.w as usize * (2 * index + 1) / (2 * values.len())) as i32;
    for value in (0..=4).map(|quarter| top / 4 * quarter) {
        let label = if by_time { hud::clock(value as u32) } else { hud::number(value) };
        ui.canvas.fill(Rect::new(plot.x, y_of(value), plot.w, 1), Color::RAISED);
        ui.canvas.text(
            Rect::new(area.x - 4, y_of(value) - 5, 50, 12),
            &label,
            Style::MUTED.right().may_be_cut(),
        );
    }
    let (mut best, dot) = (values[0], if values.len() > 120 { 2 } else { 4 });
    for (index, &value) in values.iter().enumerate() {
        let (x, before) = (x_of(index), y_of(best));
        best = if by_time { best.min(value) } else { best.max(value) };
        let next_x = if index + 1 < values.len() { x_of(index + 1) } else { plot.right() };
        ui.canvas.fill(
            Rect::new(x, before.min(y_of(best)), 1, (before - y_of(best)).abs()),
            Color::ACCENT,
        );
        ui.canvas.fill(Rect::new(x, y_of(best), next_x - x, 1), Color::ACCENT);
        let color = if value == best { Color::ACCENT } else { Hue::Cyan.ink() };
        ui.canvas.fill(Rect::new(x - dot / 2, y_of(value) - dot / 2, dot, dot), color);
    }
    let axis = plot.row(plot.h + 6, 12);
    ui.canvas.text(axis, &describe::day(&first.label), Style::MUTED);
    ui.say(axis, "progress.key", Style::MUTED.centered());
    ui.canvas.text(axis, &describe::day(&last.label), Style::MUTED.right());
}

/// The top of an axis that holds `value`, and whose quarters are round.
fn round_up(value: u64, is_time: bool) -> u64 {
    let quarter = value.min(u64::MAX / 8).div_ceil(4).max(1);
    let unit = if is_time { 5000 } else { 10u64.pow(quarter.ilog10()).div_ceil(2) };
    (quarter.div_ceil(unit) * unit * 4).max(value)
}

impl Screen for Progress {
    fn draw(&self, ui: &mut Ui) {
        let setup = &self.picker.setup;
        let text = ui.cx.text_of(setup.cartridge());
        ui.heading(&text.get("progress.title"), &describe::table(text, setup));
        let (left, chart) = ui::split(TALL_BODY.row(0, TALL_BODY.h - TOTALS_HEIGHT - GAP), 120);
        self.picker.draw(ui, left, self.focus);

        let Some(history) = &self.history else { return ui.canvas.panel(chart) };
        let of_table = || history.iter().filter(|entry| entry.is_of(setup));
        ui.canvas.panel(chart);
        let results: Vec<&Entry> =
            of_table().filter(|entry| entry.is_a_result(setup.mode().ranking)).collect();
        draw_chart(ui, chart.inset(GAP), setup, &results);

        let bottom = TALL_BODY.row(TALL_BODY.h - TOTALS_HEIGHT, TOTALS_HEIGHT);
        let of_game = history.iter().filter(|entry| entry.game == setup.cartridge().id);
        let lifetime = text.fill("progress.lifetime", &[&text.get("game.name")]);
        draw_totals(
            ui,
            ui::share(bottom, 0, 2),
            &describe::table(text, setup),
            &totals(text, of_table()),
        );
        draw_totals(ui, ui::share(bottom, 1, 2), &lifetime, &totals(text, of_game));
    }

    fn advance(&mut self, cx: &mut Context, _: Millis) -> Go {
        if let Some(games) = cx.store.take_history() {
            self.history = Some(games.into_iter().filter(|entry| entry.label.counts()).collect());
        }
        Go::Stay
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        vec![Prompt::CHOOSE, Prompt::CHANGE, Prompt::BACK]
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Go {
        command.sideways().into_iter().for_each(|step| self.picker.step(cx, self.focus, step));
        self.focus = command.move_in_list(self.focus, self.picker.rows());
        if command == Command::Back { Go::Back } else { Go::Stay }
    }
}
