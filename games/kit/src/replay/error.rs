//! Why a replay is refused.

use crate::basics::{Cause, Millis, SetupError};
use crate::text::clock;

/// Why a replay cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// It is some other kind of file.
    #[error("it is not a Gridcade replay")]
    NotAReplay,
    /// Its format or its rules are from a later version.
    #[error("it was recorded by a newer version of Gridcade")]
    Newer,
    /// It is past [`Replay::MAX_BYTES`](super::Replay::MAX_BYTES), or one of the limits of a [`Run`](crate::Run).
    #[error("it is past the limit of 16 MiB, 24 hours or 4,000,000 inputs")]
    TooLarge,
    /// Its end is missing.
    #[error("it is cut short")]
    CutShort,
    /// The line with this number was changed.
    #[error("line {0} is damaged or was edited")]
    Damaged(usize),
    /// It names a game, mode, option or position that does not exist here.
    #[error("{0}")]
    UnknownSetup(#[from] SetupError),
    /// By this time, playing it gives another game than the one recorded.
    #[error("by {} it no longer matches the recorded game", clock(*.0))]
    Drift(Millis),
}

impl From<ReplayError> for Cause {
    fn from(error: ReplayError) -> Self {
        match &error {
            ReplayError::NotAReplay => Self::new("cause.line", &[&1], &error),
            ReplayError::Newer => Self::new("cause.newer", &[], &error),
            ReplayError::TooLarge => Self::new("cause.too-long", &[], &error),
            ReplayError::CutShort => Self::new("cause.cut-short", &[], &error),
            ReplayError::Damaged(line) => Self::new("cause.line", &[line], &error),
            ReplayError::UnknownSetup(inner) => inner.clone().into(),
            ReplayError::Drift(time) => Self::new("cause.drift", &[&clock(*time)], &error),
        }
    }
}
