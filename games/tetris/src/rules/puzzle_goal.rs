//! The goal of a puzzle.

use super::attack::Clear;
use super::spin::Spin;

/// The goal of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PuzzleGoal {
    /// This many rows in all.
    Lines(u32),
    /// One full T-spin that clears exactly this many rows.
    Spin(u32),
    /// A combo of this count, which takes one more clear than that in a row.
    Combo(u32),
    /// An empty well.
    Perfect,
}

impl PuzzleGoal {
    /// Whether a lock that made `clear`, and brought the rows in all to `lines`, reaches it.
    pub(crate) fn is_reached_by(self, clear: Clear, lines: u64) -> bool {
        match self {
            Self::Lines(wanted) => clear.rows > 0 && lines >= wanted.into(),
            Self::Spin(rows) => clear.spin == Spin::Full && u32::from(clear.rows) == rows,
            Self::Combo(count) => clear.rows > 0 && clear.combo >= count,
            Self::Perfect => clear.is_perfect,
        }
    }

    /// Its name in a position and in the phrases.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Lines(_) => "lines",
            Self::Spin(_) => "spin",
            Self::Combo(_) => "combo",
            Self::Perfect => "perfect",
        }
    }

    pub(crate) const fn count(self) -> Option<u32> {
        match self {
            Self::Lines(count) | Self::Spin(count) | Self::Combo(count) => Some(count),
            Self::Perfect => None,
        }
    }
}
