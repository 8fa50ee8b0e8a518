//! The short effects inside a well. All but the lock's flash pass behind the stack and the piece.

use gridcade_kit::paint::{Canvas, Color, Hue};
use gridcade_kit::{Cell, Millis, Random};

use super::{DONE, WellView};
use crate::rules::event::Lock;
use crate::rules::ruleset::Family;
use crate::rules::spin::Spin;
use crate::rules::stack::{RowSet, rows_in};
use crate::rules::well::{Phase, Tile};

const DROP_TRAIL: Millis = 110;
const LOCK_FLASH: Millis = 125;
pub(in crate::draw) const ROW_CLEAR: Millis = 200;
/// Just within the shortest wait of the 8-bit rules for rows to vanish.
const SLOW_ROW_CLEAR: Millis = 280;
/// Just within the wait of the arcade rules.
const ARCADE_ROW_CLEAR: Millis = 660;
const AFTERGLOW: Millis = 380;
const SPARKS: Millis = 520;
const SWEEP: Millis = 450;
pub(super) const ENDING: Millis = 700;

impl WellView<'_> {
    /// Every effect that lies between the floor and the stack.
    pub(super) fn effects_behind(&self, canvas: &mut Canvas) {
        if let Some((start, lock)) = self.effects.notable_lock {
            self.afterglow(canvas, start, lock);
            self.spin_ring(canvas, start, lock);
            self.row_bars(canvas, start, lock);
            self.sparks(canvas, start, lock);
        }
        self.sweeps(canvas);
        self.drop_trail(canvas);
        if let Some((rows, progress)) = self.slow_clear(canvas) {
            self.part_rows(canvas, rows, progress);
        }
    }

    /// A streak above each column of a piece that was slammed down, which shrinks after it.
    fn drop_trail(&self, canvas: &mut Canvas) {
        let Some((start, piece, rows)) = self.effects.hard_drop else { return };
        let Some(progress) = self.motion_progress_of(canvas, Some(start), DROP_TRAIL) else {
            return;
        };
        let hue = self.skin.hue(Tile::Of(piece.kind));
        let length = i32::from(rows) * self.tiles.size * (DONE - progress) / DONE;
        for column in piece.cells().chunk_by(|one, other| one.x == other.x) {
            let top = self.tiles.rect(column[column.len() - 1]);
            canvas.dither(top.row(-length, length), hue.faint(), DONE / 2);
            canvas.fill(top.row(-length * 2 / 3, length * 2 / 3), hue.faint());
            canvas.dither(top.row(-length / 4, length / 4), hue.base(), (DONE - progress) / 3);
        }
    }

    /// The blocks that have just locked shine for a moment.
    pub(super) fn lock_flash(&self, canvas: &mut Canvas) {
        let Some((start, lock)) = self.effects.lock.filter(|(_, lock)| lock.cleared == 0) else {
            return;
        };
        let Some(progress) = self.motion_progress_of(canvas, Some(start), LOCK_FLASH) else {
            return;
        };
        let light = self.skin.hue(Tile::Of(lock.piece.kind)).light();
        for cell in lock.piece.cells() {
            let color = if progress < DONE / 3 { Color::WHITE } else { light };
            canvas.dither(self.tiles.rect(cell).inset(1), color, (DONE - progress) * 2);
        }
    }

    /// The cleared rows that are still shown open, while the rules wait for them to vanish.
    pub(super) fn open_rows(&self, canvas: &mut Canvas) -> RowSet {
        self.slow_clear(canvas).map_or(0, |(rows, _)| rows)
    }

    fn slow_clear(&self, canvas: &mut Canvas) -> Option<(RowSet, i32)> {
        let (start, lock) = self.effects.lock.filter(|(_, lock)| lock.cleared != 0)?;
        let start = matches!(self.well.phase, Phase::Waiting { .. }).then_some(start);
        let is_arcade = self.well.rules.family == Family::Arcade;
        let length = if is_arcade { ARCADE_ROW_CLEAR } else { SLOW_ROW_CLEAR };
        Some((lock.cleared, self.progress_of(canvas, start, length)?))
    }

    /// Rows vanish from the middle outward, a block at a time.
    fn part_rows(&self, canvas: &mut Canvas, rows: RowSet, progress: i32) {
        let half = self.well.rules.width / 2;
        let left = half - (i32::from(half + 1) * progress / DONE) as i16;
        for y in rows_in(rows) {
            for x in (0..left).flat_map(|x| [x, 2 * half - 1 - x]) {
                self.skin.block(canvas, self.tiles.rect(Cell::new(x, y)), Tile::Garbage);
            }
        }
    }

    /// Where the stack has come down at once, a bar thins out behind each row. With reduced motion it is a quiet line.
    fn row_bars(&self, canvas: &mut Canvas, start: Millis, lock: Lock) {
        let start = self.well.falling().map(|_| start);
        let Some(progress) = self.progress_of(canvas, start, ROW_CLEAR) else { return };
        let is_calm = self.scene.look.reduced_motion;
        let (full, color) =
            if is_calm { (3, Color::MUTED) } else { (self.tiles.size / 2, Color::TEXT) };
        let thickness = (full * (DONE - progress) / DONE).max(1);
        for row in rows_in(lock.cleared).map(|y| self.rows(y, 1)) {
            canvas.fill(row.centered(row.w, thickness), color);
        }
    }

    /// After a big clear, light rises from the stack and fades.
    fn afterglow(&self, canvas: &mut Canvas, start: Millis, lock: Lock) {
        let Some(hue) = super::hue_of_big_clear(lock.clear) else { return };
        let Some(progress) = self.motion_progress_of(canvas, Some(start), AFTERGLOW) else {
            return;
        };
        let top = self.well.stack.height() + 2 + (progress * 6 / DONE) as i16;
        for y in 0..top.min(self.well.rules.height) {
            let share = i32::from(top - y).min(6) * (DONE - progress) / 4;
            canvas.dither(self.rows(y, 1), hue.faint(), share);
        }
    }

    /// A ring spreads from a T that was spun.
    fn spin_ring(&self, canvas: &mut Canvas, start: Millis, lock: Lock) {
        let start = (lock.clear.spin != Spin::None).then_some(start);
        let Some(progress) = self.motion_progress_of(canvas, start, AFTERGLOW) else { return };
        let centre = self.tiles.rect(lock.piece.at + Cell::new(1, 1));
        let reach = self.tiles.size * (DONE + 6 * progress) / DONE;
        let color = if progress < DONE * 2 / 3 { Hue::Purple.base() } else { Hue::Purple.faint() };
        canvas.clipped(self.tiles.area, |canvas| {
            for ring in [reach, reach - 1, reach * 2 / 3] {
                canvas.outline(centre.inset(-ring), color);
            }
        });
    }

    /// A spark from each cell of each cleared row leaps up over the stack, higher for more rows.
    fn sparks(&self, canvas: &mut Canvas, start: Millis, lock: Lock) {
        let Some(progress) = self.motion_progress_of(canvas, Some(start), SPARKS) else { return };
        let (size, hue) = (self.tiles.size, self.skin.hue(Tile::Of(lock.piece.kind)));
        let side = (size / 4 * (2 * DONE - progress * 3 / 2) / (2 * DONE)).max(1);
        let mut random = Random::new(start.into(), "sparks");
        let surface = self.well.stack.height().min(self.well.rules.height) - 1;
        for x in rows_in(lock.cleared).take(4).flat_map(|_| 0..self.well.rules.width) {
            let drift = random.below(49) as i32 - 24;
            let leap = 40 + random.below(40 + 16 * usize::from(lock.clear.rows.min(4))) as i32;
            let rise = (leap - 48 * progress / DONE) * progress / DONE;
            let spark = self.tiles.rect(Cell::new(x, surface)).centered(side, side);
            let color = if x % 2 == 0 { Color::TEXT } else { hue.base() };
            canvas.fill(spark.moved(drift * progress / DONE * size / 16, -rise * size / 16), color);
        }
    }

    /// How many rows from the floor have turned grey after a top-out.
    pub(in crate::draw) fn grey_rows(&self, canvas: &mut Canvas) -> i16 {
        if !self.well.has_topped_out() {
            return 0;
        }
        let progress = self.progress_of(canvas, self.effects.stopped, ENDING).unwrap_or(DONE);
        (i32::from(self.well.stack.height()) * progress / DONE) as i16
    }

    /// The effects that cross the whole well: a new level and a fresh start.
    fn sweeps(&self, canvas: &mut Canvas) {
        let area = self.tiles.area;
        if let Some(progress) = self.motion_progress_of(canvas, self.effects.level_up, SWEEP) {
            let front = area.h * (DONE - progress) / DONE;
            for (step, share) in (0..).zip([255, 128, 64, 16]) {
                let band = area.row(front + 2 * step, 2).intersection(area);
                canvas.dither(band, Color::ACCENT, share);
            }
        }
        if let Some(progress) = self.motion_progress_of(canvas, self.effects.emptied, SWEEP) {
            let left = area.h * (DONE - progress) / DONE;
            canvas.dither(area.row(area.h - left, left), Hue::Grey.base(), (DONE - progress) / 2);
        }
    }
}
