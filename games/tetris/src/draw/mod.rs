//! Drawing.

mod effects;

use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Tiles};
use gridcade_kit::{HelpCard, Scene, hud};

use crate::game::Tetris;
use crate::rules::well::Tile;
pub(crate) use effects::Effects;

pub(crate) const HELP: [HelpCard; 0] = [];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Modern,
    Versus,
    Classic,
    Console,
    EightBit,
}

pub(crate) fn screen(game: &Tetris, canvas: &mut Canvas, scene: &Scene) {
    hud::draw(canvas, scene, &hud::standard_stats(scene, game.well().tally.score, &[]));
    field(game, canvas, hud::STAGE.row(16, 320), scene);
}

pub(crate) fn field(game: &Tetris, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (tiles, well) = (Tiles::fit(area, game.rules.width, game.rules.height), game.well());
    canvas.fill(tiles.area, Color::FIELD);
    let locked = well.tiles.iter().filter(|&(_, tile)| tile != Tile::Empty).map(|(cell, _)| cell);
    for cell in locked.chain(well.piece().into_iter().flat_map(|piece| piece.cells())) {
        canvas.block(tiles.rect(cell), Hue::Cyan, scene.look);
    }
}
