//! What a lock is worth under the modern rules: points, and garbage for the rival.

use super::spin::Spin;

/// What a lock achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clear {
    pub(crate) rows: u8,
    pub(crate) spin: Spin,
    pub(crate) is_back_to_back: bool,
    /// How many clearing locks came directly before this one, if it clears.
    pub(crate) combo: u32,
    /// Whether it left the well empty.
    pub(crate) is_perfect: bool,
}

/// What earlier locks mean for the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Streak {
    /// How many of the latest locks in a row cleared something.
    pub(crate) clears: u32,
    /// Whether the latest clear was four rows or a spin.
    pub(crate) was_difficult: bool,
}

impl Streak {
    /// Notes a lock, and returns what it achieved.
    pub(crate) fn record(&mut self, rows: u8, spin: Spin, is_perfect: bool) -> Clear {
        if rows == 0 {
            self.clears = 0;
            return Clear { spin, ..Clear::default() };
        }
        let is_difficult = rows >= 4 || spin != Spin::None;
        let (is_back_to_back, combo) = (is_difficult && self.was_difficult, self.clears);
        *self = Self { clears: combo + 1, was_difficult: is_difficult };
        Clear { rows, spin, is_back_to_back, combo, is_perfect }
    }
}

impl Clear {
    /// Its points at level 1.
    pub(crate) fn points(self) -> u32 {
        let base = match self.spin {
            Spin::None => lookup(&[0, 100, 300, 500, 800], self.rows),
            Spin::Mini => lookup(&[100, 200, 400], self.rows),
            Spin::Full => lookup(&[400, 800, 1200, 1600], self.rows),
        };
        let perfect = match self {
            Self { is_perfect: false, .. } => 0,
            Self { rows: 4.., is_back_to_back: true, .. } => 3200,
            _ => lookup(&[0, 800, 1200, 1800, 2000], self.rows),
        };
        base + if self.is_back_to_back { base / 2 } else { 0 } + 50 * self.combo + perfect
    }

    /// The rows of garbage that it earns.
    pub(crate) fn attack(self) -> u32 {
        if self.is_perfect {
            return 10;
        }
        let base = match self.spin {
            Spin::None => lookup(&[0, 0, 1, 2, 4], self.rows),
            Spin::Mini => lookup(&[0, 0, 1], self.rows),
            Spin::Full => lookup(&[0, 2, 4, 6], self.rows),
        };
        let combo = lookup(&[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5], self.combo);
        base + u32::from(self.is_back_to_back) + combo
    }
}

/// The entry at `index` of a table whose last entry holds from there on.
pub(super) fn lookup(table: &[u32], index: impl Into<u32>) -> u32 {
    table[(index.into() as usize).min(table.len() - 1)]
}
