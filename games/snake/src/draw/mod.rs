//! Everything that is painted. A picture depends only on the play, its [`Effects`] and the scene.

mod apple;
mod banner;
mod body;
mod effects;
mod face;
mod ground;
mod help;
mod panels;
mod route;
mod shapes;
mod spine;

use gridcade_kit::paint::{Canvas, Hue, Rect, Tiles};
use gridcade_kit::{Scene, hud};

pub(crate) use effects::Effects;
pub(crate) use help::HELP;

use crate::rules::{Goal, Play};

/// The colour of each seat's snake. They differ in brightness too, for the one-colour themes.
const SEAT_HUES: [Hue; 2] = [Hue::Green, Hue::Blue];

/// A game, ready to be painted.
#[derive(Clone, Copy)]
pub(crate) struct Picture<'a> {
    play: &'a Play,
    effects: &'a Effects,
    scene: &'a Scene<'a>,
}

impl<'a> Picture<'a> {
    pub(crate) const fn new(play: &'a Play, effects: &'a Effects, scene: &'a Scene) -> Self {
        Self { play, effects, scene }
    }

    /// Paints the whole screen.
    pub(crate) fn screen(self, canvas: &mut Canvas) {
        if self.play.rules.goal == Goal::WinRounds {
            panels::duel(canvas, self);
        } else {
            panels::solo(canvas, self);
        }
        let tiles = self.field(canvas, hud::STAGE);
        banner::draw(canvas, tiles, self);
    }

    /// Paints the field with its border, as large as fits in `area`. Returns where its cells are.
    pub(crate) fn field(self, canvas: &mut Canvas, area: Rect) -> Tiles {
        let board = &self.play.field.board;
        let border = if area.w.min(area.h) < 200 { 1 } else { 3 };
        let shaken = area.moved(effects::shake(canvas, self), 0);
        let tiles = Tiles::fit(shaken.inset(border), board.width(), board.height());
        canvas.clipped(area, |canvas| {
            ground::border(canvas, tiles, border, board);
            canvas.clipped(tiles.area, |canvas| self.contents(canvas, tiles));
        });
        tiles
    }

    /// Paints all that is inside the border, from the floor up.
    fn contents(self, canvas: &mut Canvas, tiles: Tiles) {
        let field = &self.play.field;
        ground::floor(canvas, tiles, &field.board);
        ground::walls(canvas, tiles, &field.board, self.play.stage);
        apple::on_field(canvas, tiles, self);
        (0..field.snakes.len()).for_each(|seat| body::snake(canvas, tiles, self, seat));
        if let Some(hint) = self.scene.hint {
            route::draw(canvas, tiles, field, hint);
        }
        ground::portals(canvas, tiles, &field.board);
        effects::overlay(canvas, tiles, self);
    }
}
