//! Everything that is painted. A picture depends only on the game and the scene.

mod body;
mod coat;
mod effects;
mod face;
mod field;
mod fruit;
mod ground;
mod help;
mod items;
mod notices;
mod panels;
mod picture;
mod route;
mod scenery;
mod shapes;
pub(crate) mod sketch;
mod snakes;
mod spine;
mod tags;

use gridcade_kit::paint::{Canvas, Rect};
use gridcade_kit::{Scene, hud};

pub(crate) use help::HELP;
pub(crate) use picture::LOOKS;
use picture::Picture;
pub(crate) use scenery::backdrop;

use crate::state::SnakeGame;

/// Paints the whole screen, and in a race the recorded run as a `ghost`.
pub(crate) fn screen(
    canvas: &mut Canvas,
    game: &SnakeGame,
    ghost: Option<&SnakeGame>,
    scene: &Scene,
) {
    let picture = Picture { ghost, ..Picture::new(game, scene) };
    surroundings(canvas, game);
    panels::draw(canvas, picture);
    stage(canvas, picture);
}

/// Paints all but the panels, which never move.
pub(crate) fn part(canvas: &mut Canvas, game: &SnakeGame, scene: &Scene) {
    surroundings(canvas, game);
    stage(canvas, Picture::new(game, scene));
}

fn surroundings(canvas: &mut Canvas, game: &SnakeGame) {
    canvas.around(field::cover(hud::STAGE, &game.play), |canvas| backdrop(canvas, &game.play));
}

fn stage(canvas: &mut Canvas, picture: Picture) {
    let tiles = canvas.confined(hud::STAGE, |canvas| field::draw(canvas, hud::STAGE, picture));
    tags::draw(canvas, tiles, picture);
    notices::draw(canvas, tiles, picture);
}

/// Paints the field alone, as large as fits in `area`.
pub(crate) fn field(canvas: &mut Canvas, area: Rect, game: &SnakeGame, scene: &Scene) {
    field::draw(canvas, area, Picture::new(game, scene));
}
