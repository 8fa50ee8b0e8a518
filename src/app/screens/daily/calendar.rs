//! A month of challenges: who won each day, and which days the player's streak ran through.

use gridcade_kit::paint::{Color, Font, Rect, Style};
use jiff::ToSpan;
use jiff::civil::Date;

use super::view::DayView;
use super::{art, banner};
use crate::app::input::Command;
use crate::app::ui::{self, GAP, STRONG, Ui};
use crate::words::{dates, describe};

const WEEKDAYS_HEIGHT: i32 = 14;
const LINE: i32 = 16;

/// The day that `command` moves the highlight to. The pointer's entries are the days of the month.
pub(super) fn moved(day: Date, command: Command) -> Date {
    day.saturating_add(match command {
        Command::Up => (-7).days(),
        Command::Down => 7.days(),
        Command::PageBack => (-1).months(),
        Command::PageForward => 1.month(),
        Command::Focus(entry) => (entry.min(31) as i64 - i64::from(day.day())).days(),
        _ => (command.step() as i64).days(),
    })
}

fn days_of_month(day: Date) -> impl Iterator<Item = Date> {
    day.first_of_month().series(1.day()).take(day.days_in_month() as usize)
}

pub(super) fn draw(ui: &mut Ui, view: &DayView) {
    let (text, body) = (view.text(ui.cx), ui.tall_body());
    let title = dates::month(text, view.day);
    ui.heading(&title, &format!("{} · {}", text.get("game.name"), text.get("daily.title")));
    let (month, side) = ui.split(body, body.w - 196, (body.h - 168).clamp(220, 340));
    draw_month(ui, month, view);

    ui.canvas.panel(side);
    let inside = side.inset_by(GAP, 6);
    banner::draw_streak(ui, inside.row(0, 30), view);
    ui.divider(inside, 34);
    let rest = inside.row(40, inside.h - 40);
    let (day, wins) = match ui.is_upright() {
        true => ui::split_columns(rest, rest.w * 58 / 100),
        false => ui::split_rows(rest, rest.h / 2),
    };
    draw_day(ui, day, view);
    draw_wins(ui, wins, view);
}

fn draw_month(ui: &mut Ui, area: Rect, view: &DayView) {
    ui.canvas.panel(area);
    let (inside, text) = (area.inset(5), view.text(ui.cx));
    let skipped = i32::from(view.day.first_of_month().weekday().since(dates::first_weekday(text)));
    let weeks = (skipped + i32::from(view.day.days_in_month()) + 6) / 7;
    let (width, height) = (inside.w / 7, (inside.h - WEEKDAYS_HEIGHT) / weeks);
    let grid = inside.centered(7 * width, inside.h);
    for (column, weekday) in (0..7).zip(dates::first_weekday(text).cycle_forward()) {
        let place = grid.column(column * width, width).row(0, WEEKDAYS_HEIGHT);
        ui.canvas.text(place, dates::weekday(text, weekday), Style::MUTED.centered());
    }
    for (place, day) in (skipped..).zip(days_of_month(view.day)) {
        let column = grid.column(place % 7 * width, width);
        draw_cell(ui, column.row(WEEKDAYS_HEIGHT + place / 7 * height, height), view, day);
    }
}

fn draw_cell(ui: &mut Ui, area: Rect, view: &DayView, day: Date) {
    let (tile, number) = (area.inset(1), day.day().to_string());
    let top = tile.inset_by(3, 0).row(2, 12);
    if day > view.today {
        return ui.canvas.text(top, &number, Style::MUTED);
    }
    ui.hotspot(area, Some(day.day() as usize), Some(Command::Confirm));
    let ground = if view.has_played(day) { Color::RAISED } else { Color::PANEL };
    match day == view.day {
        true => ui.highlight(area),
        false => ui.canvas.rounded(tile, 3, Color::RAISED),
    }
    ui.canvas.rounded(tile.inset(1), 2, ground);
    ui.canvas.text(top, &number, if day == view.today { STRONG } else { Style::BODY });
    if view.has_played(day) {
        art::flame(ui.canvas, top.column(top.w - 9, 9), 1, true);
    }
    if let Some(name) = view.winner(day) {
        let hue = ui.cx.settings.hue_of(name);
        let foot = tile.inset_by(3, 0).row(tile.h - 6, 3);
        ui.canvas.fill(foot, hue.base());
        let line = foot.row(-13, 13).inset_by(-1, 0);
        let style = if Font::Bold.width(name) <= line.w { Style::BOLD } else { Style::BODY };
        ui.canvas.text(line, &fitting_start(name, line.w), style.centered().may_be_cut());
    }
}

/// As much of the start of `name` as fits in `width`. Dots would leave no room for a letter.
fn fitting_start(name: &str, width: i32) -> String {
    let mut start = name.to_owned();
    while Font::Body.width(&start) > width {
        start.pop();
    }
    start
}

/// Paints each name and figure in a line, as far as they fit.
fn draw_lines<'a>(ui: &mut Ui, area: Rect, lines: impl Iterator<Item = (&'a str, String)>) {
    for (line, (name, figure)) in (0..area.h / LINE).zip(lines) {
        let row = area.row(line * LINE, LINE);
        ui.player(row.column(0, row.w - Font::Bold.width(&figure) - 4), name, Style::BODY);
        ui.canvas.text(row, &figure, Style::BOLD.right());
    }
}

fn draw_day(ui: &mut Ui, area: Rect, view: &DayView) {
    let (cx, text) = (ui.cx, view.text(ui.cx));
    ui.canvas.text(area.row(0, 14), &dates::long(text, view.day), STRONG);
    let rules = describe::challenge_rules(text, &view.setup);
    ui.canvas.text(area.row(14, 14), &rules, Style::MUTED.may_be_cut());
    let (lines, bests) = (area.row(30, area.h - 30), view.bests().iter().filter(|it| !it.is_late));
    if view.results.is_some() && view.winner(view.day).is_none() {
        let phrase = if view.is_today() { "daily.free" } else { "daily.no-winner" };
        ui.phrase(lines.row(0, LINE), phrase, Style::MUTED);
    }
    draw_lines(ui, lines, bests.map(|best| (&*best.name, view.figure(cx, best.measure))));
}

/// Today is not won yet, so it is left out.
fn draw_wins(ui: &mut Ui, area: Rect, view: &DayView) {
    let past = days_of_month(view.day).filter(|&day| day < view.today);
    let wins = view.results.map(|results| results.wins(past)).unwrap_or_default();
    if wins.is_empty() {
        return;
    }
    art::crown(ui.canvas, area.row(0, 14).column(0, 13), 1, true);
    ui.phrase(area.row(0, 14).column(17, area.w - 17), "daily.wins", STRONG);
    let lines = wins.into_iter().map(|(name, count)| (name, count.to_string()));
    draw_lines(ui, area.row(LINE, area.h - LINE), lines);
}
