//! What the picture remembers of recent happenings, and the sparks that fly from them.

use gridcade_kit::paint::{Canvas, Color, Hue, Tiles};
use gridcade_kit::{Cell, Millis};

use super::Picture;
use super::ground::portal_hue;
use super::shapes::{burst, shifted};
use crate::rules::{Happening, Tile};

/// How long a crashed snake takes to turn grey.
pub(super) const DEATH: Millis = 700;
/// How long a level, a round or a game is celebrated.
pub(super) const VICTORY: Millis = 900;
const CRUMBS: Millis = 280;
const WARP: Millis = 320;
const IMPACT: Millis = 400;
const SHAKE: Millis = 200;
const FADE_IN: Millis = 250;

/// An apple that was eaten.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bite {
    pub(super) time: Millis,
    pub(super) cell: Cell,
}

/// When things last happened, in this level or round. The rules never read it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Effects {
    pub(super) moved_at: Option<Millis>,
    /// The cell that each tail left in the last step.
    pub(super) vacated: [Option<Cell>; 2],
    pub(super) bites: [Option<Bite>; 2],
    warp: Option<(Millis, u8)>,
    crashed_at: Option<Millis>,
    laid_out_at: Option<Millis>,
}

impl Effects {
    pub(crate) fn note(&mut self, happening: Happening, time: Millis) {
        match happening {
            Happening::Moved { seat, vacated } => {
                (self.moved_at, self.vacated[seat]) = (Some(time), vacated);
            }
            Happening::Ate { seat, cell, .. } => self.bites[seat] = Some(Bite { time, cell }),
            Happening::Warped { pair } => self.warp = Some((time, pair)),
            Happening::Crashed => self.crashed_at = Some(time),
            Happening::LaidOut => *self = Self { laid_out_at: Some(time), ..Self::default() },
            Happening::LevelCleared | Happening::RoundOver => {}
        }
    }

    /// When the level, round or game ended, if it has: at its last step or crash.
    pub(super) fn ended_at(&self) -> Millis {
        self.crashed_at.or(self.moved_at).unwrap_or(0)
    }

    /// How many pixels the snakes have still to glide. It asks for a frame when that next changes.
    pub(super) fn lag(&self, canvas: &mut Canvas, picture: Picture, cell_size: i32) -> i32 {
        let (step, size) = (picture.play.step_time(), cell_size as u32);
        let age = self.moved_at.map_or(step, |time| picture.scene.now.saturating_sub(time));
        if age >= step {
            return 0;
        }
        let glided = age * size / step;
        canvas.changes_in(((glided + 1) * step).div_ceil(size) - age);
        (size - glided) as i32
    }
}

/// How far a crash has knocked the field sideways.
pub(super) fn shake(canvas: &mut Canvas, Picture { effects, scene, .. }: Picture) -> i32 {
    let crash = effects.crashed_at.filter(|_| !scene.look.reduced_motion);
    let age = crash.and_then(|time| canvas.effect(scene.now, time, SHAKE));
    age.map_or(0, |age| [3, -3, 2, -2, 1, -1][age as usize * 6 / 256])
}

/// Paints the effects that lie over everything else on the field.
pub(super) fn overlay(canvas: &mut Canvas, tiles: Tiles, picture: Picture) {
    let Picture { play, effects, scene } = picture;
    for bite in effects.bites.iter().flatten() {
        // The crumbs fly once the head has glided half way over the apple.
        if let Some(age) = canvas.effect(scene.now, bite.time + play.step_time() / 2, CRUMBS) {
            let colors = [Hue::Red.base(), Hue::Yellow.light()];
            burst(canvas, tiles.rect(bite.cell), tiles.size * 3 / 2, age, colors);
        }
    }
    warp(canvas, tiles, picture);
    for (seat, snake) in play.field.snakes.iter().enumerate() {
        if let Some(towards) = snake.crash
            && let Some(age) = canvas.effect(scene.now, effects.ended_at(), IMPACT)
        {
            let nose = shifted(tiles.rect(snake.head()), towards, tiles.size / 2);
            burst(canvas, nose, tiles.size * 2, age, [Color::ACCENT, Color::TEXT]);
        } else if play.is_victor(seat) {
            fireworks(canvas, tiles, picture, snake.head());
        }
    }
    if let Some(age) = effects.laid_out_at.and_then(|time| canvas.effect(scene.now, time, FADE_IN))
    {
        canvas.dither(tiles.area, Color::FIELD, 255 - age);
    }
}

/// Sparks at both ends of the portal that was just used, to lead the eye across.
fn warp(canvas: &mut Canvas, tiles: Tiles, Picture { play, effects, scene }: Picture) {
    if let Some((time, used)) = effects.warp
        && let Some(age) = canvas.effect(scene.now, time, WARP)
    {
        let hue = portal_hue(used);
        for (cell, tile) in play.field.board.tiles().iter() {
            if matches!(tile, Tile::Portal { pair, .. } if pair == used) {
                burst(canvas, tiles.rect(cell), tiles.size * 3 / 2, age, [hue.base(), hue.light()]);
            }
        }
    }
}

fn fireworks(canvas: &mut Canvas, tiles: Tiles, picture: Picture, head: Cell) {
    const ROCKETS: [(Cell, Hue); 4] = [
        (Cell::new(0, 0), Hue::Yellow),
        (Cell::new(-3, 2), Hue::Pink),
        (Cell::new(3, 1), Hue::Cyan),
        (Cell::new(0, -3), Hue::Orange),
    ];
    let gap = VICTORY / 8;
    for (index, (offset, hue)) in (0..).zip(ROCKETS) {
        let start = picture.effects.ended_at() + index * gap;
        if let Some(age) = canvas.effect(picture.scene.now, start, 5 * gap) {
            burst(
                canvas,
                tiles.rect(head + offset),
                tiles.size * 3,
                age,
                [hue.base(), hue.light()],
            );
        }
    }
}
