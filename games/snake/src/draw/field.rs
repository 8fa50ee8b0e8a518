//! The field and all that is on it, from the floor up.

use gridcade_kit::paint::{Canvas, Hue, Rect, Tiles};

use super::view::GameView;
use super::{celebration, effects, ground, items, route, snakes};
use crate::state::GameState;

/// The thickness of the border, unless the field is small.
pub(super) const BORDER: i32 = 3;
pub(super) const WALL_HUES: [Hue; 4] = [Hue::Blue, Hue::Purple, Hue::Orange, Hue::Grey];

/// Paints the field with its border, as large as fits in `area`. Returns where its cells are.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, view: GameView) -> Tiles {
    let board = &view.state.field.board;
    let border = border_in(area);
    let shaken = area.moved(effects::shake(canvas, view), 0);
    let tiles = Tiles::fit(shaken.inset(border), board.width(), board.height());
    canvas.mark_field(tiles);
    canvas.clipped(area, |canvas| {
        ground::border(canvas, tiles, border, board);
        canvas.clipped(tiles.area, |canvas| contents(canvas, tiles, view));
        canvas
            .clipped(tiles.area.inset(-border), |canvas| effects::crash_marks(canvas, tiles, view));
    });
    tiles
}

/// What the field of `state` covers in `area`, however it shakes.
pub(super) fn cover(area: Rect, state: &GameState) -> Rect {
    let (board, border) = (&state.field.board, border_in(area));
    Tiles::fit(area.inset(border), board.width(), board.height())
        .area
        .inset_by(effects::WIDEST_SHAKE, 0)
}

/// The thickness of the border of a field that is painted in `area`.
pub(super) fn border_in(area: Rect) -> i32 {
    if area.w.min(area.h) < 200 { 1 } else { BORDER }
}

/// The maze's walls change colour every three levels. A match leaves the colours to the snakes.
const fn wall_hue(state: &GameState) -> Hue {
    if state.is_match() { Hue::Grey } else { WALL_HUES[state.stage / 3 % WALL_HUES.len()] }
}

fn contents(canvas: &mut Canvas, tiles: Tiles, view: GameView) {
    let field = &view.state.field;
    ground::floor(canvas, tiles);
    celebration::wave(canvas, tiles, view);
    snakes::shades(canvas, tiles, view);
    ground::walls(canvas, tiles, &field.board, wall_hue(view.state));
    items::draw(canvas, tiles, view);
    snakes::draw(canvas, tiles, view);
    if let Some(hint) = view.scene.hint {
        route::draw(canvas, tiles, field, hint);
    }
    ground::portals(canvas, tiles, &field.board);
    effects::overlay(canvas, tiles, view);
}
