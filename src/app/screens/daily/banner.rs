//! The top of a day's page: the date, how long the day lasts, and the player's streak.

use gridcade_kit::paint::{Color, Rect, Style};
use jiff::ToSpan;

use super::art;
use super::view::DayView;
use crate::app::input::Command;
use crate::app::ui::{self, GAP, TITLE, Ui};
use crate::words::dates;

const DATE_HEIGHT: i32 = 46;
const STREAK_HEIGHT: i32 = 32;
const WEEK_WIDTH: i32 = 7 * 18;

pub(super) const fn height(ui: &Ui) -> i32 {
    DATE_HEIGHT + 12 + if ui.is_upright() { STREAK_HEIGHT + 2 } else { 0 }
}

pub(super) fn draw(ui: &mut Ui, area: Rect, view: &DayView) {
    ui.canvas.panel(area);
    let inside = area.inset_by(GAP, 6);
    let (date, streak) = match ui.is_upright() {
        true => (inside.row(0, DATE_HEIGHT), inside.row(DATE_HEIGHT + 4, STREAK_HEIGHT)),
        false => ui::split_columns(inside, inside.w - 268),
    };
    ui.heading_area = date;
    draw_date(ui, date, view);
    let (flame, week) = ui::split_columns(streak, streak.w - WEEK_WIDTH - GAP);
    draw_streak(ui, flame, view);
    draw_week(ui, week.centered(week.w, 28), view);
    ui.hotspot(streak, None, Some(Command::Calendar));
}

fn draw_date(ui: &mut Ui, area: Rect, view: &DayView) {
    let (text, (leaf, words)) = (view.text(ui.cx), ui::split_columns(area, 42));
    ui.canvas.rounded(leaf, 3, Color::ACCENT);
    ui.canvas.fill(leaf.inset(2).row(14, leaf.h - 18), Color::PANEL);
    let month = dates::short_month(text, view.day);
    ui.canvas.text(leaf.row(2, 13), month, Style::BOLD.color(Color::ON_ACCENT).centered());
    ui.canvas.text(leaf.row(18, 24), &view.day.day().to_string(), Style::LARGE.centered());

    let (title, remark) = if view.is_today() {
        let now = ui.cx.date();
        let left = 24 * 60 - i32::from(now.hour()) * 60 - i32::from(now.minute());
        (text.get("daily.todays"), text.fill("daily.left", &[&(left / 60), &(left % 60)]))
    } else {
        (dates::long(text, view.day), text.get("daily.past"))
    };
    ui.canvas.text(words.row(3, 24), &title, TITLE);
    let remark = format!("{} · {remark}", text.get("game.name"));
    ui.canvas.text(words.row(30, 14), &remark, Style::MUTED);
}

/// A flame that is lit once today has been played, beside the length of the streak.
pub(super) fn draw_streak(ui: &mut Ui, area: Rect, view: &DayView) {
    let (text, days) = (&ui.cx.text, view.played.streak(view.today).length);
    let has_played = view.has_played(view.today);
    art::flame(ui.canvas, area.column(0, 18), 2, has_played);
    let words = area.column(24, area.w - 24).centered(area.w - 24, 26);
    let (title, remark) = match (days, has_played) {
        (0, _) => (text.get("daily.no-streak"), text.get("daily.start-streak")),
        (_, false) => {
            (text.plural("daily.streak", days.into(), &[&days]), text.get("daily.keep-streak"))
        }
        (_, true) => (
            text.plural("daily.streak", days.into(), &[&days]),
            text.fill("daily.longest", &[&view.played.longest_streak()]),
        ),
    };
    ui.canvas.text(words.row(0, 13), &title, Style::BOLD);
    ui.canvas.text(words.row(13, 13), &remark, Style::MUTED);
}

/// The last seven days: a crown for each that the player won, and a flame for each other that they played.
fn draw_week(ui: &mut Ui, area: Rect, view: &DayView) {
    let days = (0..7).map(|place| view.today.saturating_sub((6 - place).days()));
    for (place, day) in (0..).zip(days) {
        let cell = area.column(place * area.w / 7, area.w / 7);
        if day == view.day {
            ui.canvas.rounded(cell.inset_by(0, -1), 3, Color::RAISED);
        }
        ui.canvas.text(cell.row(1, 12), &day.day().to_string(), Style::MUTED.centered());
        match view.winner(day) == Some(ui.cx.player()) {
            true => art::crown(ui.canvas, cell.row(14, 13), 1, true),
            false => art::flame(ui.canvas, cell.row(14, 13), 1, view.has_played(day)),
        }
    }
}
