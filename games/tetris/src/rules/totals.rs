//! A player's running totals.

use super::attack::Clear;
use super::spin::Spin;
use super::tetromino::Kind;

/// A player's totals. In a match they run on through the rounds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Totals {
    pub(crate) score: u64,
    pub(crate) lines: u64,
    /// Pieces locked.
    pub(crate) pieces: u64,
    /// Rows of garbage earned.
    pub(crate) attack: u64,
    /// Rows of garbage that have risen.
    pub(crate) garbage: u64,
    /// Presses while a piece was in play.
    pub(crate) keys: u64,
    /// Shifts and rotations pressed beyond the fewest that would have done.
    pub(crate) finesse_faults: u64,
    /// Clears of four rows.
    pub(crate) quads: u32,
    pub(crate) spins: u32,
    pub(crate) best_combo: u32,
    /// How many of the latest clears in a row were back-to-back.
    pub(crate) back_to_back: u32,
    pub(crate) best_back_to_back: u32,
    /// The pieces dealt since the last I.
    pub(crate) drought: u32,
    pub(crate) longest_drought: u32,
    /// The rows cleared since the last clear of four.
    pub(crate) burn: u32,
    /// How many of each kind have come from the queue.
    pub(crate) dealt: [u32; 7],
}

impl Totals {
    pub(super) fn earn(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    pub(super) fn count_dealt(&mut self, kind: Kind) {
        self.dealt[kind as usize] += 1;
        self.drought = if kind == Kind::I { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);
    }

    pub(super) fn count_lock(&mut self, clear: Clear) {
        self.pieces += 1;
        self.spins += u32::from(clear.spin != Spin::None);
        if clear.rows == 0 {
            return;
        }
        self.lines += u64::from(clear.rows);
        self.quads += u32::from(clear.rows >= 4);
        self.burn = if clear.rows >= 4 { 0 } else { self.burn + u32::from(clear.rows) };
        self.best_combo = self.best_combo.max(clear.combo);
        self.back_to_back = if clear.is_back_to_back { self.back_to_back + 1 } else { 0 };
        self.best_back_to_back = self.best_back_to_back.max(self.back_to_back);
    }
}
