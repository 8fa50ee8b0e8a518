//! The field and all that is on it, from the floor up.

use gridcade_kit::paint::{Canvas, Hue, Rect, Tiles};

use super::picture::Picture;
use super::{effects, ground, items, route, snakes};
use crate::state::Play;

pub(super) const WALL_HUES: [Hue; 4] = [Hue::Blue, Hue::Purple, Hue::Orange, Hue::Grey];

/// Paints the field with its border, as large as fits in `area`. Returns where its cells are.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, picture: Picture) -> Tiles {
    let board = &picture.play.field.board;
    let border = border_in(area);
    let shaken = area.moved(effects::shake(canvas, picture), 0);
    let tiles = Tiles::fit(shaken.inset(border), board.width(), board.height());
    canvas.clipped(area, |canvas| {
        ground::border(canvas, tiles, border, board);
        canvas.clipped(tiles.area, |canvas| contents(canvas, tiles, picture));
        canvas.clipped(tiles.area.inset(-border), |canvas| {
            effects::crash_marks(canvas, tiles, picture)
        });
    });
    tiles
}

/// What the field of `play` covers in `area`, however it shakes.
pub(super) fn cover(area: Rect, play: &Play) -> Rect {
    let (board, border) = (&play.field.board, border_in(area));
    Tiles::fit(area.inset(border), board.width(), board.height())
        .area
        .inset_by(effects::WIDEST_SHAKE, 0)
}

/// The thickness of the border of a field that is painted in `area`.
pub(super) fn border_in(area: Rect) -> i32 {
    if area.w.min(area.h) < 200 { 1 } else { 3 }
}

/// The maze's walls change colour every three levels. A match leaves the colours to the snakes.
const fn wall_hue(play: &Play) -> Hue {
    if play.is_match() { Hue::Grey } else { WALL_HUES[play.stage / 3 % WALL_HUES.len()] }
}

fn contents(canvas: &mut Canvas, tiles: Tiles, picture: Picture) {
    let field = &picture.play.field;
    ground::floor(canvas, tiles, &field.board);
    snakes::shades(canvas, tiles, picture);
    ground::walls(canvas, tiles, &field.board, wall_hue(picture.play));
    items::draw(canvas, tiles, picture);
    snakes::draw(canvas, tiles, picture);
    if let Some(hint) = picture.scene.hint {
        route::draw(canvas, tiles, field, hint);
    }
    ground::portals(canvas, tiles, &field.board);
    effects::overlay(canvas, tiles, picture);
}
