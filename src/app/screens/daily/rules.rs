//! A day's rules in words, and its medals.

use gridcade_kit::hud;
use gridcade_kit::paint::{Color, Font, Rect, Style};
use gridcade_kit::{Setup, Text};

use super::view::DayView;
use crate::app::services::challenge;
use crate::app::ui::{self, GAP, Ui};
use crate::words::describe;

const LINE: i32 = 12;
const TITLE_HEIGHT: i32 = 26;
const MEDAL_HEIGHT: i32 = 18;

/// What each switch that is on does, under its name, or else what the mode is.
fn explanations(text: &Text, setup: &Setup) -> Vec<String> {
    let switches = setup.mode().options.iter().filter(|it| it.is_switch && setup.is_on(it.id));
    let explain = |id| {
        let [name, about] = ["", ".about"].map(|part| text.get(&format!("option.{id}{part}")));
        text.fill("daily.rule", &[&name, &about])
    };
    let explanations: Vec<String> = switches.map(|option| explain(option.id)).collect();
    match explanations.is_empty() {
        true => vec![text.get(&format!("mode.{}.about", setup.mode().id))],
        false => explanations,
    }
}

/// The least height of a panel that is `width` wide.
pub(super) fn height(ui: &Ui, width: i32, view: &DayView) -> i32 {
    let height = |words: &String| Font::Body.line_count(words, width - 2 * GAP) * LINE + 3;
    let words: i32 = explanations(view.text(ui.cx), &view.setup).iter().map(height).sum();
    12 + TITLE_HEIGHT + words + MEDAL_HEIGHT
}

pub(super) fn draw(ui: &mut Ui, area: Rect, view: &DayView) {
    let (text, inside) = (view.text(ui.cx), area.inset_by(GAP, 6));
    ui.canvas.panel(area);
    let title = describe::challenge_rules(text, &view.setup);
    ui.canvas.text(inside.row(0, 24), &title, Style::LARGE);
    let mut top = TITLE_HEIGHT;
    // Chinese lines spread out where they have room, which the later paragraphs may need.
    let spare = (area.h - height(ui, area.w, view)).max(0);
    let explanations = explanations(text, &view.setup);
    for words in &explanations {
        let least = Font::Body.line_count(words, inside.w) * LINE;
        let room = inside.row(top, least + spare / explanations.len() as i32);
        top += ui.canvas.paragraph(room, words, Style::BODY) + 3;
    }
    let rest = inside.row(top, inside.h - top);
    let is_roomy = rest.h >= 3 * (MEDAL_HEIGHT + 2) + GAP;
    let medals = if is_roomy { 3 * (MEDAL_HEIGHT + 2) } else { MEDAL_HEIGHT };
    draw_medals(ui, rest.row(rest.h - medals, medals), view, is_roomy);
    let (about, room) = (text.get("daily.about"), rest.row(4, rest.h - medals - GAP));
    if Font::Body.line_count(&about, room.w) * LINE <= room.h {
        ui.canvas.paragraph(room, &about, Style::MUTED);
    }
}

/// The targets in a column with their names, or else in a row.
fn draw_medals(ui: &mut Ui, area: Rect, view: &DayView, is_column: bool) {
    let Some(medals) = view.setup.medals() else { return };
    let earned = view.own_best(ui.cx).and_then(|own| challenge::medal(&view.setup, own.measure));
    let next = medals.next(earned).map(|(medal, _)| medal);
    for (index, (medal, target)) in (0..).zip(medals.targets()) {
        let place = match is_column {
            true => area.row(index * area.h / 3, area.h / 3),
            false => area.column(index * area.w / 3, area.w / 3),
        };
        let style =
            if Some(medal) == next { Style::BOLD.color(Color::ACCENT) } else { Style::BODY };
        let (words, target) = (
            place.column(15, place.w - 15),
            hud::round_measure(view.text(ui.cx), view.setup.mode().ranking, target),
        );
        ui::medal(ui.canvas, place.column(0, 12), medal, Some(medal) <= earned);
        if is_column {
            ui.phrase(words.moved(3, 0), ui::medal_phrase(medal), style);
        }
        let style = if is_column { style.right() } else { style };
        ui.canvas.text(words, &target, style);
    }
}
