//! The board: its border, its chequered floor, its walls, blocks and portals.

use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Tiles};
use gridcade_kit::{Cell, Direction};

use super::shapes::{Patch, oriented, patches, shifted};
use crate::rules::{Board, Tile};

const PORTAL_HUES: [Hue; 5] = [Hue::Cyan, Hue::Pink, Hue::Yellow, Hue::Blue, Hue::Orange];

/// The face of a block: a crate of planks.
#[rustfmt::skip]
const BLOCK: &[Patch] = &[
    (1, 1, 14, 2, Hue::Orange.light()), (1, 3, 2, 10, Hue::Orange.base()), (13, 3, 2, 10, Hue::Orange.base()),
    (1, 13, 14, 2, Hue::Orange.base()),
];

pub(super) const fn portal_hue(pair: u8) -> Hue {
    PORTAL_HUES[pair as usize % PORTAL_HUES.len()]
}

/// Paints a solid border `width` thick round a walled board, and a dashed one round an open one.
pub(super) fn border(canvas: &mut Canvas, tiles: Tiles, width: i32, board: &Board) {
    let (inside, outside) = (tiles.area, tiles.area.inset(-width));
    if board.wraps() {
        let (size, gap) = (tiles.size, (tiles.size / 3).max(1));
        let (ring, length) = (inside.inset(-width.min(2)), size - 2 * gap);
        canvas.around(inside, |canvas| {
            canvas.fill(outside, Color::BACKDROP);
            for x in (inside.x..inside.right()).step_by(size as usize) {
                canvas.fill(Rect::new(x + gap, ring.y, length, ring.h), Hue::Cyan.dark());
            }
            for y in (inside.y..inside.bottom()).step_by(size as usize) {
                canvas.fill(Rect::new(ring.x, y + gap, ring.w, length), Hue::Cyan.dark());
            }
        });
    } else {
        canvas.around(inside, |canvas| canvas.rounded(outside, width - 1, Color::EDGE));
        canvas.outline(inside.inset(-1), Color::MUTED);
    }
}

pub(super) fn floor(canvas: &mut Canvas, tiles: Tiles) {
    let shown = tiles.area.intersection(canvas.clip());
    canvas.fill(shown, Color::LAWN);
    let first = tiles.cell_at(shown.x, shown.bottom() - 1);
    let last = tiles.cell_at(shown.right() - 1, shown.y);
    for y in first.y..=last.y {
        for x in (first.x + (first.x + y) % 2..=last.x).step_by(2) {
            canvas.fill(tiles.rect(Cell::new(x, y)), Color::LAWN_MARK);
        }
    }
}

/// Paints the blocks, and the walls as masonry that is joined up and lit from the top left.
pub(super) fn walls(canvas: &mut Canvas, tiles: Tiles, board: &Board, hue: Hue) {
    if board.is_open() {
        return;
    }
    let size = tiles.size;
    let bevel = 1 + size / 24;
    for (cell, tile) in board.tiles().iter() {
        let area = tiles.rect(cell);
        if tile == Tile::Block {
            block(canvas, area);
        }
        if tile != Tile::Wall {
            continue;
        }
        canvas.fill(area, hue.dark());
        if size < 7 {
            continue;
        }
        mortar(canvas, area, hue.faint());
        for way in Direction::ALL {
            if board.tiles().get(cell.step(way)) != Some(Tile::Wall) {
                let edge = shifted(area, way, size - bevel).intersection(area);
                canvas.fill(edge, if way == Direction::Up { hue.light() } else { hue.base() });
            }
        }
    }
}

fn block(canvas: &mut Canvas, area: Rect) {
    if area.w < 7 {
        canvas.fill(area, Hue::Orange.base());
        return canvas.fill(area.inset(1), Hue::Orange.dark());
    }
    canvas.fill(area, Hue::Orange.dark());
    canvas.cross(area.inset(area.w * 3 / 16), 1 + area.w / 11, Hue::Orange.base());
    patches(canvas, area, BLOCK);
}

/// Two courses of bricks to a cell.
fn mortar(canvas: &mut Canvas, area: Rect, color: Color) {
    let half = area.h / 2;
    for (course, joint) in
        [(area.row(0, half), area.w / 4), (area.row(half, area.h - half), area.w * 3 / 4)]
    {
        canvas.fill(course.row(course.h - 1, 1), color);
        canvas.fill(course.column(joint, 1), color);
    }
}

/// Paints the portals, each pair with its own colour and mark. They cover their cells, so a snake
/// that is painted first slides out of sight.
pub(super) fn portals(canvas: &mut Canvas, tiles: Tiles, board: &Board) {
    if board.is_open() {
        return;
    }
    for (cell, tile) in board.tiles().iter() {
        if let Tile::Portal { pair, .. } = tile {
            portal(canvas, tiles.rect(cell), pair);
        }
    }
}

pub(super) fn portal(canvas: &mut Canvas, area: Rect, pair: u8) {
    let (hue, size) = (portal_hue(pair), area.w);
    if size < 7 {
        canvas.fill(area, hue.base());
        return canvas.fill(area.inset((size / 3).max(1)), Color::BLACK);
    }
    let (disc, ring) = (area.inset(-1), 1 + size / 11);
    canvas.pill(disc, hue.dark());
    canvas.pill(disc.inset(1), hue.base());
    canvas.pill(disc.inset(1 + ring), Color::BLACK);
    pair_mark(canvas, area.inset(size / 3), pair);
}

/// Paints what tells a pair of portals from the others without colour.
pub(super) fn pair_mark(canvas: &mut Canvas, mark: Rect, pair: u8) {
    let (thin, ink) = (mark.w - (mark.w + 1) / 3 * 2, Color::WHITE);
    match usize::from(pair) % PORTAL_HUES.len() {
        0 => canvas.pill(mark, ink),
        1 => {
            for way in [Direction::Up, Direction::Left] {
                canvas.fill(oriented(mark, way, mark.w, thin.max(1)), ink);
            }
        }
        2 => canvas.outline(mark, ink),
        3 => canvas.cross(mark, 1 + mark.w / 8, ink),
        _ => canvas.fill(mark.centered(mark.w, thin.max(1)), ink),
    }
}
