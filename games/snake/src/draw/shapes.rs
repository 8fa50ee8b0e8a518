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
    // The sparks start at the rim, so that they never hide what they fly from.
    let flown = origin.w / 2 + (reach - origin.w / 2) * (256 - (256 - age).pow(2) / 256) / 256;
    let side = 1 + origin.w * (256 - age) / 1024;
    for ((x, y), &color) in SPARKS.into_iter().zip(colors.iter().cycle()) {
        canvas.pill(origin.centered(side, side).moved(x * flown / 16, y * flown / 16), color);
    }
}

/// A rounded patch of a small picture: its x, y, width and height in sixteenths, and its colour.
pub(super) type Patch = (i32, i32, i32, i32, Color);

/// Paints `patches` in order, scaled to the square `area`. None shrinks to nothing.
pub(super) fn patches(canvas: &mut Canvas, area: Rect, patches: &[Patch]) {
    let scaled = |sixteenths: i32| (sixteenths * area.w + 8) / 16;
    for &(x, y, w, h, color) in patches {
        let (width, height) = (scaled(x + w) - scaled(x), scaled(y + h) - scaled(y));
        let patch = Rect::new(area.x + scaled(x), area.y + scaled(y), width.max(1), height.max(1));
        canvas.pill(patch, color);
    }
}

/// Paints the corners of a frame round `area`, each a third as long as a side.
pub(super) fn brackets(canvas: &mut Canvas, area: Rect, thickness: i32, color: Color) {
    canvas.brackets(area, (area.w / 3).max(thickness + 1), thickness, color);
}

/// A shape that widens downward from `top`, by `spread` pixels on each side for each `rise` rows.
pub(super) fn peak(canvas: &mut Canvas, top: Rect, (spread, rise): (i32, i32), color: Color) {
    for step in 0..top.h / rise {
        canvas.fill(top.row(step * rise, rise).inset_by(-step * spread, 0), color);
    }
}
