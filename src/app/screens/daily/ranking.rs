//! The household, ranked for one day.

use gridcade_kit::paint::{Color, Font, Rect, Style};

use super::art;
use super::view::DayView;
use crate::app::services::challenge::{self, BestTry};
use crate::app::ui::{self, GAP, Scroll, TITLE, Ui};

/// The least height of the winner's place, and the height at which its parts stand one above the other.
const LOW_STAGE: i32 = 44;
const HIGH_STAGE: i32 = 84;

/// The players who have no result yet, while they can still get one.
fn absent<'a>(ui: &Ui<'a>, view: &DayView) -> Vec<&'a str> {
    let names = ui.cx.settings.players().iter().map(|player| player.name.as_str());
    let is_absent = |name: &&str| view.is_today() && view.bests().iter().all(|it| it.name != *name);
    names.filter(is_absent).collect()
}

/// The height that shows everyone on an upright screen.
pub(super) fn height(ui: &Ui, view: &DayView) -> i32 {
    let others = view.bests().len() - usize::from(view.winner(view.day).is_some());
    12 + LOW_STAGE + (others + absent(ui, view).len()) as i32 * ui.row()
}

/// The entries that `focus` counts are the day's best tries.
pub(super) fn draw(ui: &mut Ui, area: Rect, view: &DayView, focus: usize, scroll: &Scroll) {
    ui.canvas.panel(area);
    if view.results.is_none() {
        return;
    }
    let (bests, absent, inside) = (view.bests(), absent(ui, view), area.inset(6));
    let first = usize::from(view.winner(view.day).is_some());
    let count = bests.len() - first + absent.len();
    let height = ui.row().max(26);
    let shown = ((inside.h - LOW_STAGE) / height).clamp(0, count as i32);
    let stage = inside.row(0, inside.h - shown * height);
    draw_stage(ui, stage, view, bests.first().filter(|_| first == 1), focus == 0);

    let rows = inside.row(stage.h, shown * height);
    let followed = focus.checked_sub(first).filter(|_| focus < bests.len()).unwrap_or(0);
    for (line, row) in scroll.rows(ui, rows, height, count, followed) {
        match bests.get(first + line) {
            Some(best) => draw_try(ui, row, view, first + line, best, focus),
            None => {
                let (words, state) =
                    (row.column(26, row.w - 30), ui.cx.text.get("home.daily-open"));
                let name = words.column(0, words.w - Font::Body.width(&state) - 4);
                ui.player(name, absent[first + line - bests.len()], Style::MUTED);
                ui.canvas.text(words, &state, Style::MUTED.right());
            }
        }
    }
}

fn draw_stage(ui: &mut Ui, area: Rect, view: &DayView, winner: Option<&BestTry>, is_focused: bool) {
    let is_high = area.h >= HIGH_STAGE;
    let (crown, words) = match is_high {
        true => {
            let scale = if area.h >= HIGH_STAGE + 24 { 3 } else { 2 };
            let both = area.centered(area.w - 2 * GAP, 9 * scale + 58);
            (both.row(0, 9 * scale), both.row(9 * scale + 4, 54))
        }
        false => ui::split_columns(area.inset_by(GAP, 0).centered(area.w - 2 * GAP, 28), 26),
    };
    let scale = (crown.h / 9).min(crown.w / 13);
    let Some(winner) = winner else {
        art::crown(ui.canvas, crown, scale, false);
        let phrase = if view.is_today() { "daily.free" } else { "daily.no-winner" };
        let style = if is_high { Style::MUTED.centered() } else { Style::MUTED };
        return ui.phrase(words.row(if is_high { 4 } else { 0 }, 28), phrase, style);
    };
    if is_focused {
        ui.highlight(area);
        ui.canvas.rounded(area.inset(2), 2, Color::PANEL);
    }
    ui::rays(ui.canvas, area.inset(3));
    ui.entry(area, 0, usize::MAX);
    ui.highlight_first(area, 0, if is_focused { 0 } else { usize::MAX });
    art::crown(ui.canvas, crown, scale, true);
    let figure = view.figure(ui.cx, winner.measure);
    let phrase = if view.is_today() { "daily.leads" } else { "daily.won" };
    if is_high {
        let width = (Font::Bold.width(&winner.name) + 14).min(words.w);
        ui.player(words.row(0, 14).centered(width, 14), &winner.name, Style::BOLD);
        ui.canvas.text(words.row(16, 24), &figure, TITLE.centered());
        ui.phrase(words.row(41, 13), phrase, Style::MUTED.centered());
    } else {
        let left = words.column(0, words.w - Font::Large.width(&figure).min(words.w / 2) - 4);
        ui.player(left.row(0, 14), &winner.name, Style::BOLD);
        ui.phrase(left.row(14, 14), phrase, Style::MUTED);
        ui.canvas.text(words.column(left.w + 4, words.w - left.w - 4), &figure, TITLE.right());
    }
}

fn draw_try(ui: &mut Ui, row: Rect, view: &DayView, index: usize, best: &BestTry, focus: usize) {
    let (styles, rank) = (ui.entry(row, index, focus), row.column(3, 20));
    ui.highlight_first(row, index, focus);
    let (words, mut figure) = (row.column(26, row.w - 46), view.figure(ui.cx, best.measure));
    match index {
        _ if best.is_late => figure = format!("{} · {figure}", ui.cx.text.get("kind.late")),
        1 | 2 => ui::rank_disc(ui.canvas, rank, index + 1),
        _ => ui.canvas.text(rank, &(index + 1).to_string(), styles.quiet.centered()),
    }
    let (name_style, style) =
        if best.is_late { (styles.quiet, styles.quiet) } else { (styles.plain, styles.strong) };
    ui.player(words.column(0, words.w - Font::Bold.width(&figure) - 4), &best.name, name_style);
    ui.canvas.text(words, &figure, style.right());
    if let Some(medal) = challenge::medal(&view.setup, best.measure) {
        ui::medal(ui.canvas, row.column(row.w - 16, 12), medal, true);
    }
}
