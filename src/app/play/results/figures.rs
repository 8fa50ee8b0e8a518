//! The figures of a finished game: one player's, or every side's.

use gridcade_kit::paint::{Color, Font, Rect, Style};
use gridcade_kit::{Count, Setup, Summary, Text, hud};

use crate::app::ui::{GAP, Ui, nth_column, split_columns};

const LINE: i32 = 12;
const ROOMY_LINE: i32 = 22;

/// The height that the figures take where there is room to spare.
pub(super) fn roomy_height(summary: &Summary) -> i32 {
    let alone = (summary.counts.len() + 2).div_ceil(2);
    ROOMY_LINE * summary.sides.first().map_or(alone, |side| side.counts.len() + 1) as i32
}

pub(super) fn draw(ui: &mut Ui, area: Rect, setup: &Setup, summary: &Summary) {
    let text = ui.cx.text_of(setup.cartridge());
    if summary.sides.is_empty() {
        draw_alone(ui, area, text, summary);
    } else {
        draw_sides(ui, area, text, setup, summary);
    }
}

fn label(text: &Text, count: &Count) -> String {
    text.get(&format!("count.{}", count.id))
}

fn draw_alone(ui: &mut Ui, area: Rect, text: &Text, summary: &Summary) {
    let shared = [
        (text.get("hud.score"), text.number(summary.score)),
        (text.get("hud.time"), hud::clock(summary.time)),
    ];
    let own = summary.counts.iter().map(|count| (label(text, count), text.count_value(count)));
    let figures: Vec<_> =
        shared.into_iter().chain(own).take(2 * (area.h / LINE) as usize).collect();
    let rows = figures.len().div_ceil(2);
    let height = (area.h / rows as i32).min(ROOMY_LINE);
    let block = area.centered(area.w, rows as i32 * height);
    for (index, (label, value)) in figures.iter().enumerate() {
        let column =
            nth_column(block, index / rows, 2).inset_by(if ui.is_upright() { 2 } else { GAP }, 0);
        ui.figure(column.row((index % rows) as i32 * height, height), label, value);
    }
}

/// A column for each seat, and a row for each figure.
fn draw_sides(ui: &mut Ui, area: Rect, text: &Text, setup: &Setup, summary: &Summary) {
    let sides = &summary.sides;
    let names = Vec::from_iter((0..sides.len() as u8).map(|it| hud::seat_name(text, setup, it)));
    let widest = sides[0].counts.iter().map(|count| Font::Body.width(&label(text, count))).max();
    let (labels, columns) = split_columns(area.inset_by(GAP / 2, 0), widest.unwrap_or(0));
    let width = columns.w / sides.len() as i32;
    // Names that are wider than a column take turns on two lines, where each has two columns.
    let is_staggered = names.iter().any(|name| Font::Body.width(name) > width - 3);
    let extra = if is_staggered { LINE } else { 0 };
    let rows = sides[0].counts.len().min(((area.h - extra) / LINE - 1) as usize);
    let height = ((area.h - extra) / (rows as i32 + 1)).min(ROOMY_LINE);
    let top = extra + (area.h - extra - (rows as i32 + 1) * height) / 2;
    let [labels, columns] = [labels, columns].map(|it| it.row(top, it.h - top));
    for (row, count) in (1..).zip(&sides[0].counts[..rows]) {
        ui.canvas.text(labels.row(row * height, height), &label(text, count), Style::MUTED);
    }
    for (seat, (side, name)) in (0..).zip(sides.iter().zip(&names)) {
        let column = columns.column(seat * width + 3, width - 3);
        let color = ui.cx.seat_hues(setup).get(seat as usize).map_or(Color::TEXT, |hue| hue.ink());
        let head = match is_staggered {
            true => column.column(-width, width + column.w).row((seat % 2 - 1) * LINE, height),
            false => column.row(0, height),
        };
        ui.canvas.text(
            head.intersection(area),
            name,
            Style::BODY.color(color).right().may_be_cut(),
        );
        for (row, count) in (1..).zip(side.counts.iter().take(rows)) {
            ui.canvas.text(
                column.row(row * height, height),
                &text.count_value(count),
                Style::BOLD.color(if is_staggered { color } else { Color::TEXT }).right(),
            );
        }
    }
}
