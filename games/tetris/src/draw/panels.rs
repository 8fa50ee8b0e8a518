//! The boxes beside a well: held and coming pieces, and the way to a goal.
//!
//! Each takes its room from the top or the foot of a column of any width, and leaves the column shorter.

use gridcade_kit::paint::{Canvas, Color, Font, Rect, Style};

use super::skin;
use super::well::{FRAME, WellView};
use crate::rules::piece::Piece;
use crate::rules::well::Tile;

/// The space between two panels.
pub(super) const GAP: i32 = 6;
/// What a title of one line adds to the height of a panel's room.
pub(super) const TRIM: i32 = 22;

/// Takes `height` from the top of `column`.
pub(super) const fn take_top(column: &mut Rect, height: i32) -> Rect {
    let taken = column.row(0, height);
    *column = column.row(height + GAP, column.h - height - GAP);
    taken
}

/// Takes `height` from the foot of `column`.
pub(super) const fn take_foot(column: &mut Rect, height: i32) -> Rect {
    let taken = column.row(column.h - height, height);
    column.h -= height + GAP;
    taken
}

/// Paints a titled panel at the top of `column` with room for `height`, and returns that room.
pub(super) fn titled(canvas: &mut Canvas, column: &mut Rect, title: &str, height: i32) -> Rect {
    let area = take_top(column, trim(*column, title) + height);
    paint_titled(canvas, area, title, height)
}

/// The same at its foot.
pub(super) fn titled_at_foot(
    canvas: &mut Canvas,
    column: &mut Rect,
    title: &str,
    height: i32,
) -> Rect {
    let area = take_foot(column, trim(*column, title) + height);
    paint_titled(canvas, area, title, height)
}

/// In a slim column a title takes more lines.
fn trim(column: Rect, title: &str) -> i32 {
    TRIM + 12 * (Font::Body.line_count(title, column.w - 2) - 1)
}

fn paint_titled(canvas: &mut Canvas, area: Rect, title: &str, height: i32) -> Rect {
    let top = area.h - height - 4;
    canvas.panel(area);
    canvas.paragraph(area.inset_by(1, 0).row(3, top - 6), title, Style::MUTED.centered());
    area.inset_by(4, 0).row(top, height)
}

/// `title`, or none if `column` is too slim for it. Pieces are understood without one.
pub(super) fn optional(column: Rect, title: &str) -> &str {
    if Font::Body.width(title) <= column.w - 2 { title } else { "" }
}

/// Paints a titled panel with a dark tray for pieces, and returns the tray.
pub(super) fn tray(canvas: &mut Canvas, column: &mut Rect, title: &str, height: i32) -> Rect {
    let room = titled(canvas, column, optional(*column, title), height);
    canvas.rounded(room, 2, Color::FIELD);
    room
}

/// Paints the held piece. A puzzle's last piece has nothing to swap with.
pub(super) fn hold(canvas: &mut Canvas, view: &WellView, column: &mut Rect, size: i32) {
    if view.well.hold.is_some() || view.well.previews().next().is_some() {
        let room = tray(canvas, column, &view.scene.text.get("panel.hold"), 3 * size);
        held_piece(canvas, view, room, size);
    }
}

/// A held piece that cannot be had yet is grey.
fn held_piece(canvas: &mut Canvas, view: &WellView, area: Rect, size: i32) {
    let Some(kind) = view.well.hold else { return };
    let is_spent = view.well.falling().is_some_and(|falling| !falling.may_hold);
    for cell in skin::centered_cells(area, size, Piece::modern(kind)) {
        view.skin.block(canvas, cell, if is_spent { Tile::Garbage } else { Tile::Of(kind) });
    }
}

/// Paints the previews, closer together in a short column. A puzzle may have few left, or none.
pub(super) fn next(canvas: &mut Canvas, view: &WellView, column: &mut Rect, size: i32) {
    let count = view.well.previews().count() as i32;
    if count > 0 {
        let slot = ((column.h - TRIM) / count).min(3 * size);
        let room = tray(canvas, column, &view.scene.text.get("panel.next"), count * slot);
        previews(canvas, view, room.row(0, slot), size.min((slot - 2) / 2));
    }
}

/// Paints the coming pieces from `first` down.
fn previews(canvas: &mut Canvas, view: &WellView, first: Rect, size: i32) {
    for (index, kind) in (0..).zip(view.well.previews()) {
        let slot = first.moved(0, index * first.h);
        view.skin.piece(canvas, slot, size, view.well.rules.new_piece(kind));
    }
}

/// The held and coming pieces without their panels, if `space` has room beside the well.
pub(super) fn small_queue(canvas: &mut Canvas, view: &WellView, space: Rect) {
    let well = view.tiles.area;
    let beside = space.right() - well.right() - FRAME - 1;
    let size = (view.tiles.size * 6 / 7).min(beside * 2 / 9);
    let (width, gap) = (4 * size, FRAME + size / 2 + 1);
    if size >= 4 {
        let slot = well.row(0, 3 * size);
        held_piece(canvas, view, slot.column(-gap - width, width), size);
        previews(canvas, view, slot.column(well.w + gap, width), size);
    }
}

/// Paints a large `figure` above a [`bar`], at the foot of `column`.
pub(super) fn gauge(
    canvas: &mut Canvas,
    column: &mut Rect,
    title: &str,
    (figure, color): (&str, Color),
    share: (u64, u64),
) {
    let room = titled_at_foot(canvas, column, title, 34);
    canvas.text(room.inset_by(-2, 0).row(-1, 24), figure, Style::LARGE.color(color).centered());
    bar(canvas, room.row(26, 6).inset_by(3, 0), share);
}

/// Paints a bar that is `done` parts of `whole` full.
pub(super) fn bar(canvas: &mut Canvas, area: Rect, (done, whole): (u64, u64)) {
    canvas.rounded(area, 2, Color::EDGE);
    canvas.fill(area.inset(1), Color::FIELD);
    let filled = done.min(whole) * (area.w - 2).max(0) as u64 / whole.max(1);
    canvas.fill(area.inset(1).column(0, filled as i32), Color::ACCENT);
}

/// A gauge that counts down what is `left` of `whole`.
pub(super) fn countdown(
    canvas: &mut Canvas,
    column: &mut Rect,
    title: &str,
    left: u64,
    whole: u64,
) {
    gauge(canvas, column, title, (&left.to_string(), Color::TEXT), (whole - left, whole));
}
