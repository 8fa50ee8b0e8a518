//! What the rules report. Sounds and effects follow from it, and never feed back.

use super::attack::Clear;
use super::piece::Piece;
use super::stack::RowSet;

/// A piece that has locked, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lock {
    /// Where it was before rows cleared.
    pub(crate) piece: Piece,
    /// Where the cleared rows were.
    pub(crate) cleared: RowSet,
    pub(crate) clear: Clear,
    pub(crate) points: u64,
}

/// Something that happened in a well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WellEvent {
    Shifted,
    /// A shift was blocked, in a mode where that is heard.
    Bumped,
    Rotated,
    SoftDropped,
    /// A piece was slammed down by `rows`, to where it is given.
    HardDropped {
        piece: Piece,
        rows: i16,
    },
    Held,
    Locked(Lock),
    LevelledUp,
    /// The grade rose.
    Promoted,
    /// A placement of the drill was judged.
    Drilled {
        has_passed: bool,
    },
    /// A checkpoint on the way to the goal was passed.
    Split,
    /// This much garbage is left for the rival after cancelling.
    Attacked(u32),
    GarbageRose,
    /// The stack has come near the top.
    Endangered,
    /// The stack was taken away, and play goes on.
    Emptied,
    /// Play in this well is over.
    Stopped,
}
