//! Small shapes that scale with the cell.

use gridcade_kit::Direction;
use gridcade_kit::paint::{Canvas, Color, Rect};

/// `area`, moved `distance` pixels in a direction of the grid.
pub(super) const fn shifted(area: Rect, direction: Direction, distance: i32) -> Rect {
    let offset = direction.offset();
    area.moved(offset.x as i32 * distance, -offset.y as i32 * distance)
}

/// A rectangle in the middle of `area` that is `length` long in `direction` and `breadth` across.
pub(super) const fn oriented(area: Rect, direction: Direction, length: i32, breadth: i32) -> Rect {
    match direction {
        Direction::Up | Direction::Down => area.centered(breadth, length),
        Direction::Left | Direction::Right => area.centered(length, breadth),
    }
}

/// Fills `area` with fully rounded ends: a disc if it is square.
pub(super) fn pill(canvas: &mut Canvas, area: Rect, color: Color) {
    match area.w.min(area.h) {
        ..=3 => canvas.fill(area, color),
        side => canvas.rounded(area, side / 2, color),
    }
}

/// Paints sparks that fly `reach` pixels out of `origin` and dwindle as `age` goes from 0 to 255.
pub(super) fn burst(canvas: &mut Canvas, origin: Rect, reach: i32, age: i32, colors: [Color; 2]) {
    /// Where each spark lands, in sixteenths of the reach.
    const SPARKS: [(i32, i32); 10] = [
        (16, 2),
        (9, 8),
        (4, 15),
        (-4, 11),
        (-13, 9),
        (-12, -1),
        (-11, -12),
        (-2, -12),
        (7, -14),
        (10, -6),
    ];
    let flown = reach * (256 - (256 - age).pow(2) / 256) / 256;
    let side = 1 + origin.w * (256 - age) / 1024;
    for ((x, y), &color) in SPARKS.into_iter().zip(colors.iter().cycle()) {
        pill(canvas, origin.centered(side, side).moved(x * flown / 16, y * flown / 16), color);
    }
}
