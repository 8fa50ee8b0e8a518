//! The sparks that fly from recent happenings, and the marks of a crash.

use gridcade_kit::paint::{Canvas, Color, Hue, Rect, Tiles};
use gridcade_kit::{Cell, Millis};

use super::ground::portal_hue;
use super::items::bonus_hue;
use super::picture::Picture;
use super::shapes::{brackets, burst, oriented, shifted};
use crate::state::Mark;

/// How long a level, a round or a game is celebrated.
pub(super) const VICTORY: Millis = 900;
const SPARKS: Millis = 300;
/// How long the eye is led to a new block, or to a head that has changed ends.
const BECKON: Millis = 450;
const IMPACT: Millis = 400;
/// How long a crash stays marked when the others play on.
const WRECK: Millis = 700;
pub(super) const WIDEST_SHAKE: i32 = 3;
const SHAKE: Millis = 200;
const FADE_IN: Millis = 250;

/// How far a crash has knocked the field sideways. It holds still while anyone plays on.
pub(super) fn shake(canvas: &mut Canvas, picture: Picture) -> i32 {
    let may_shake = !picture.scene.look.reduced_motion && picture.play.field.living().count() < 2;
    let crash =
        picture.recent.crashed_at.filter(|&time| may_shake && time == picture.recent.ended_at());
    let age = crash.and_then(|time| picture.age(canvas, time, SHAKE));
    age.map_or(0, |age| [0, WIDEST_SHAKE, -WIDEST_SHAKE, 2, -2, 1, -1][age as usize * 7 / 256])
}

/// Paints the effects that lie over everything else on the field.
pub(super) fn overlay(canvas: &mut Canvas, tiles: Tiles, picture: Picture) {
    let Picture { play, recent, .. } = picture;
    let mut sparks = |mark: Mark, colors: [Color; 2]| {
        // They fly once the head has glided half way into the cell.
        if let Some(age) = picture.age(canvas, mark.time + play.step_time() / 2, SPARKS) {
            burst(canvas, tiles.rect(mark.cell), tiles.size * 3 / 2, age, colors);
        }
    };
    for lately in &recent.seats {
        if let Some(bite) = lately.bite {
            sparks(bite, [picture.fruit.hue().base(), Hue::Yellow.light()]);
        }
        if let Some((mark, kind)) = lately.bonus {
            sparks(mark, shades_of(bonus_hue(kind)));
        }
    }
    // Sparks at both ends of a portal lead the eye across.
    if let Some((time, pair, ends)) = recent.warp {
        for cell in ends {
            sparks(Mark { time, cell }, shades_of(portal_hue(pair)));
        }
    }
    let others = [
        (recent.poisoning, Hue::Purple),
        (recent.threading, Hue::Yellow),
        (recent.shedding, picture.hues[0]),
    ];
    for (mark, hue) in others {
        if let Some(mark) = mark {
            sparks(mark, shades_of(hue));
        }
    }
    if let Some(block) = recent.block {
        beckon(canvas, tiles.rect(block.cell), block.time, Hue::Orange.ink(), picture);
    }
    for (seat, snake) in play.field.snakes.iter().enumerate() {
        if play.is_victor(seat) {
            fireworks(canvas, tiles, picture, snake.head());
        } else if let Some(time) = recent.seats[seat].reversed_at
            && recent.moved_at == Some(time)
        {
            beckon(canvas, tiles.rect(snake.head()), time, Color::ACCENT, picture);
        }
    }
    let laid_out_at = recent.laid_out_at.filter(|_| !picture.scene.look.reduced_motion);
    if let Some(age) = laid_out_at.and_then(|time| picture.age(canvas, time, FADE_IN)) {
        canvas.dither(tiles.area, Color::FIELD, 255 - age);
    }
}

/// Frames what each crashed snake hit: a cell, or a stretch of the border.
pub(super) fn crash_marks(canvas: &mut Canvas, tiles: Tiles, picture: Picture) {
    let field = &picture.play.field;
    for (snake, lately) in field.snakes.iter().zip(&picture.recent.seats) {
        let (Some(towards), Some(time)) = (snake.crash, lately.fell_at) else { continue };
        if snake.is_out && picture.age(canvas, time, WRECK).is_none() {
            continue;
        }
        let ahead = field.board.wrapped(snake.head().step(towards));
        let hit = field.board.next(snake.head(), towards).unwrap_or(ahead);
        let (area, thickness) = (tiles.rect(hit), 1 + tiles.size / 12);
        if field.board.tiles().contains(hit) {
            canvas.outline(area.inset(-1), Color::WHITE);
            for ring in 0..thickness {
                canvas.outline(area.inset(ring), Hue::Red.base());
            }
        } else {
            let stretch = oriented(area, towards, tiles.size, tiles.size * 2);
            canvas.fill(stretch, Hue::Red.base());
            canvas.fill(area, Color::TEXT);
        }
        if let Some(age) = picture.age(canvas, time, IMPACT).filter(|&age| age > 0) {
            let nose = shifted(tiles.rect(snake.head()), towards, tiles.size / 2);
            burst(canvas, nose, tiles.size * 2, age, [Color::ACCENT, Color::TEXT]);
        }
    }
}

const fn shades_of(hue: Hue) -> [Color; 2] {
    [hue.base(), hue.light()]
}

/// Brackets that close in on `area`. With reduced motion they stand still.
fn beckon(canvas: &mut Canvas, area: Rect, start: Millis, color: Color, picture: Picture) {
    if let Some(age) = picture.age(canvas, start, BECKON) {
        let way_to_go = if picture.scene.look.reduced_motion { 0 } else { (128 - age).max(0) };
        brackets(canvas, area.inset(-2 - area.w * way_to_go / 128), 1 + area.w / 16, color);
    }
}

fn fireworks(canvas: &mut Canvas, tiles: Tiles, picture: Picture, head: Cell) {
    const ROCKETS: [(Cell, Hue); 4] = [
        (Cell::new(0, 0), Hue::Yellow),
        (Cell::new(-3, 2), Hue::Pink),
        (Cell::new(3, 1), Hue::Cyan),
        (Cell::new(0, -3), Hue::Orange),
    ];
    let gap = VICTORY / 9;
    for (index, (offset, hue)) in (1..).zip(ROCKETS) {
        if let Some(age) = picture.age(canvas, picture.recent.ended_at() + index * gap, 5 * gap) {
            burst(canvas, tiles.rect(head + offset), tiles.size * 3, age, shades_of(hue));
        }
    }
}
