//! The effects outside a well: shards from cleared rows, rubble from a top-out, and confetti.
//!
//! A screen paints them before the well and the panels, so that they cover neither.

use gridcade_kit::paint::{Canvas, Color, Hue, Rect};
use gridcade_kit::{Millis, Random};

use super::animation::ENDING;
use super::{DONE, WellView, sky};
use crate::rules::stack::rows_in;
use crate::rules::well::Tile;

const SHARDS: Millis = 480;
/// How far a cleared row shines through each wall: up to the panels.
const FLARE: i32 = 9;

impl WellView<'_> {
    pub(in crate::draw) fn particles(&self, canvas: &mut Canvas) {
        canvas.clipped(sky(canvas), |canvas| {
            self.shards(canvas);
            if self.well.has_topped_out() {
                self.rubble(canvas);
            } else if let Some(progress) =
                self.motion_progress_of(canvas, self.effects.stopped, 2 * ENDING)
            {
                self.confetti(canvas, progress);
            }
        });
    }

    /// Each cleared row shoots out through both walls, further after a big clear.
    fn shards(&self, canvas: &mut Canvas) {
        let Some((start, lock)) = self.effects.notable_lock else { return };
        let Some(progress) = self.motion_progress_of(canvas, Some(start), SHARDS) else { return };
        let big_hue = super::hue_of_big_clear(lock.clear);
        let hue = big_hue.unwrap_or(self.skin.hue(Tile::Of(lock.piece.kind)));
        let (count, reach) = if big_hue.is_some() { (6, 110) } else { (3, 50) };
        let mut random = Random::new(start.into(), "shards");
        for row in rows_in(lock.cleared).take(4).map(|y| self.rows(y, 1)) {
            let flare = row.h * (DONE - 2 * progress) / DONE;
            canvas.fill(row.centered(row.w + 2 * FLARE, flare), hue.light());
            for index in 0..2 * count {
                let color = if index % 3 == 0 { Color::TEXT } else { hue.base() };
                fling(canvas, row, (reach, progress), &mut random, color);
            }
        }
    }

    /// As the stack turns grey, each row that it reaches sheds rubble.
    fn rubble(&self, canvas: &mut Canvas) {
        let Some(stopped) = self.effects.stopped else { return };
        let height = self.well.stack.height().min(self.well.rules.height);
        for y in 0..height {
            let start = stopped + ENDING / 2 * y as Millis / height as Millis;
            let Some(progress) = self.motion_progress_of(canvas, Some(start), ENDING / 2) else {
                continue;
            };
            let mut random = Random::new(y as u64, "rubble");
            for color in [Hue::Red.base(), Hue::Grey.base(), Hue::Grey.light(), Hue::Orange.base()]
            {
                fling(canvas, self.rows(y, 1), (45, progress), &mut random, color);
            }
        }
    }

    /// Confetti shoots up beside the walls and falls back.
    fn confetti(&self, canvas: &mut Canvas, progress: i32) {
        let area = self.tiles.area;
        let mut random = Random::new(0, "confetti");
        for (index, hue) in (0..160).zip(Hue::ALL[..8].iter().cycle()) {
            let mut below = |limit: i32| random.below(limit as usize) as i32;
            let (reach, peak) = (below(area.w), area.h / 3 + below(area.h * 2 / 3));
            let flight = DONE * 2 / 3 + below(DONE / 3);
            let rise = 4 * peak * progress * (flight - progress) / (flight * flight);
            let out = reach * progress / flight;
            let x = if index % 2 == 0 { area.x - out - 4 } else { area.right() + out };
            let is_flat = (index / 2 + progress / 16) % 2 == 0;
            if rise > 0 {
                let scrap = Rect::new(x, area.bottom() - rise, 4, if is_flat { 2 } else { 4 });
                canvas.fill(scrap, hue.base());
            }
        }
    }
}

/// Paints a chip that flies out of either end of `row` by up to `reach`, slowing, falling and shrinking.
fn fling(
    canvas: &mut Canvas,
    row: Rect,
    (reach, progress): (i32, i32),
    random: &mut Random,
    color: Color,
) {
    let mut below = |limit: i32| random.below(limit as usize) as i32;
    let travelled = progress * (2 * DONE - progress) / DONE;
    let out = (reach / 4 + below(reach * 3 / 4)) * travelled / DONE;
    let rise = (below(reach) - 50 * progress / DONE) * progress / DONE;
    let side = 1 + (2 + below(4)) * (DONE - progress) / DONE;
    let x = if below(2) == 0 { row.x - out - side } else { row.right() + out };
    canvas.fill(Rect::new(x, row.y + below(row.h) - rise, side, side), color);
}
