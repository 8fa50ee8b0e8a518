//! What a lock brings about: cleared rows, points, garbage, and the end or the next piece.

use super::{Falling, Phase, Tile, Well};
use crate::rules::attack::Clear;
use crate::rules::event::{Lock, WellEvent};
use crate::rules::finesse::{fewest_presses, is_tucked};
use crate::rules::piece::Piece;
use crate::rules::ruleset::{Family, Goal, Version};
use crate::rules::spin::{Spin, judge_spin};
use crate::rules::stack::{RowSet, rows_in};

impl Well {
    /// Locks the piece where it is, and brings the next at once.
    pub(in crate::rules) fn lock_and_spawn(&mut self) {
        if self.lock() {
            self.spawn();
        }
    }

    /// Locks the piece where it is, and returns whether play goes on.
    pub(in crate::rules) fn lock(&mut self) -> bool {
        let Phase::Falling(Falling { piece, movement, .. }) = self.phase else { return false };
        let spin = judge_spin(&self.stack, piece, movement);
        if self.rules.is_modern() {
            self.judge_finesse(piece, spin);
        }
        if self.drill.is_some() {
            return self.lock_in_drill(piece);
        }
        let overlapped = self.rules.family == Family::Nes && !self.stack.fits(piece);
        let was_in_danger = self.is_in_danger();
        let cleared = self.settle(piece, overlapped);
        let clear = self.streak.record(cleared.count_ones() as u8, spin, self.stack.is_empty());
        self.reward(piece, cleared, clear);
        if self.rules.is_modern() {
            self.trade_garbage(clear);
        }

        // A position may start beyond its goal, or with nothing to dig. It still takes a clear.
        let is_solved = self
            .rules
            .puzzle_goal()
            .is_some_and(|puzzle_goal| puzzle_goal.is_reached_by(clear, self.totals.lines));
        if is_solved || cleared != 0 && self.has_reached_goal() {
            self.finish();
            return false;
        }
        if self.locks_out(piece, cleared, overlapped) {
            return self.top_out(None);
        }
        self.warn_of_danger(was_in_danger);
        true
    }

    /// Tucks and spins are not judged.
    fn judge_finesse(&mut self, piece: Piece, spin: Spin) {
        let extra = self.moves_pressed.saturating_sub(fewest_presses(piece).len() as u32);
        if extra > 0 && spin == Spin::None && !is_tucked(&self.stack, piece) {
            self.totals.finesse_faults += u64::from(extra);
        }
    }

    /// The piece leaves no trace, and comes again unless it passed.
    #[cold]
    fn lock_in_drill(&mut self, piece: Piece) -> bool {
        let Some(drill) = &mut self.drill else { return false };
        let has_passed = drill.judge(piece, self.moves_pressed);
        if !has_passed {
            self.queue.put_back(piece.kind);
        }
        self.queue_targets();
        self.reward(piece, 0, Clear::default());
        self.events.push(WellEvent::Drilled { has_passed });
        if self.has_reached_goal() {
            self.finish();
            return false;
        }
        true
    }

    /// In a drill of chosen placements, makes their pieces the coming ones.
    pub(super) fn queue_targets(&mut self) {
        if let Some(targets) = self.drill.as_ref().and_then(|drill| drill.chosen.as_ref()) {
            self.queue.replace(&Vec::from_iter(targets.items().map(|target| target.kind)));
        }
    }

    /// Makes `piece` part of the stack, and takes the full rows out. One that `overlapped` the
    /// stack has lost the game already, and clears nothing.
    fn settle(&mut self, piece: Piece, overlapped: bool) -> RowSet {
        for cell in piece.cells() {
            self.tiles.set(cell, Tile::Of(piece.kind));
        }
        if overlapped {
            self.stack.fill(piece);
            return 0;
        }
        let cleared = self.stack.lock(piece);
        for y in rows_in(cleared) {
            self.tiles.remove_row(y, Tile::Empty);
            self.dig.in_well -= u8::from(y < self.dig.in_well.into());
        }
        cleared
    }

    fn reward(&mut self, piece: Piece, cleared: RowSet, clear: Clear) {
        let before = self.level;
        self.totals.count_lock(clear);
        // Points may depend on the level that the lines reach, and the level on the points.
        self.level.count_lock(&self.totals, clear.rows);
        let levels = (before.number, self.level.number);
        let points = self.rules.scoring.locking(clear, levels, &mut self.grading);
        if points > 0 {
            self.level.count_points(points);
            self.totals.earn(points);
        }

        let lock = Lock { piece, cleared, clear, points };
        self.last_lock = Some(lock);
        self.events.push(WellEvent::Locked(lock));
        if self.level.stage() > before.stage() {
            self.events.push(WellEvent::LevelledUp);
        }
        if self.rules.goal == Goal::Grade
            && self.grading.judge(before.number, self.level.number, self.totals.score, self.clock)
        {
            self.events.push(WellEvent::Promoted);
        }
        self.report_splits();
    }

    /// Reports each split that has been passed since the last report. The goal is always one.
    pub(super) fn report_splits(&mut self) {
        let Some(step) = self.rules.goal.split_step() else { return };
        let progress = self.progress();
        let passed =
            if self.has_reached_goal() { progress.div_ceil(step) } else { progress / step };
        self.events.extend((self.splits_passed..passed).map(|_| WellEvent::Split));
        self.splits_passed = passed;
    }

    pub(super) fn warn_of_danger(&mut self, was_in_danger: bool) {
        if self.is_in_danger() && !was_in_danger {
            self.events.push(WellEvent::Endangered);
        }
    }

    fn trade_garbage(&mut self, clear: Clear) {
        if clear.rows == 0 {
            return self.raise_garbage();
        }
        self.totals.attack += u64::from(clear.attack());
        let sent = self.garbage.cancel(clear.attack());
        if sent > 0 {
            self.events.push(WellEvent::Attacked(sent));
        }
    }

    fn has_reached_goal(&self) -> bool {
        self.rules.goal.length().is_some_and(|length| self.progress() >= length)
    }

    /// Whether `piece`, which has just locked, tops the well out.
    fn locks_out(&self, piece: Piece, cleared: RowSet, overlapped: bool) -> bool {
        match self.rules.family {
            Family::Modern if self.rules.version >= Version::V2 && cleared != 0 => false,
            Family::Modern => piece.bottom() >= self.rules.height,
            Family::Vintage => self.stack.height() >= self.rules.height,
            Family::Nes => overlapped,
            Family::Arcade => false,
        }
    }

    /// Whether `piece`, which has just appeared, tops the well out.
    pub(super) fn blocks_out(&self, piece: Piece) -> bool {
        self.rules.family != Family::Nes && !self.stack.fits(piece)
    }

    /// Tops out, perhaps with a piece that found no room, and returns whether play goes on.
    pub(super) fn top_out(&mut self, stuck: Option<Piece>) -> bool {
        let survives = self.rules.goal == Goal::Endless;
        if survives {
            self.empty();
        } else {
            self.phase = Phase::ToppedOut(stuck);
            self.events.push(WellEvent::Stopped);
        }
        survives
    }
}
