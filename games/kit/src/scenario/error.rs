//! Why a scenario or a script is refused.

use super::WHOLE;
use crate::basics::{Cause, SetupError};

/// Why a scenario or a script is refused. As text, it names the part at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScenarioError {
    /// It names no game.
    #[error("game is missing")]
    NoGame,
    /// This field is not the kind of value that it must be.
    #[error("{field} must be {expected}")]
    WrongType {
        /// The field.
        field: &'static str,
        /// What it must be.
        expected: &'static str,
    },
    /// A field, game, mode, option or position is refused.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// This word of the script names no button.
    #[error("script word {0:?}: {1}")]
    BadWord(String, SetupError),
    /// The script waits longer than [`Run::MAX_TIME`](crate::Run::MAX_TIME).
    #[error("the waits of a script may add up to at most 24 hours")]
    TooLong,
    /// The script has more than [`Run::MAX_INPUTS`](crate::Run::MAX_INPUTS) presses and releases.
    #[error("the script is past the limit of 4,000,000 inputs")]
    TooManyInputs,
    /// It is a level in this version of the format, which is too new.
    #[error("version {0} is from a newer Gridcade than this one")]
    Newer(u64),
}

impl From<ScenarioError> for Cause {
    fn from(error: ScenarioError) -> Self {
        match &error {
            ScenarioError::NoGame | ScenarioError::WrongType { field: WHOLE, .. } => {
                Self::new("cause.missing", &[&"game"], &error)
            }
            ScenarioError::WrongType { field, .. } => {
                Self::new("cause.malformed", &[field], &error)
            }
            ScenarioError::Setup(inner) | ScenarioError::BadWord(_, inner) => {
                Self::from(inner.clone()).with_detail(&error)
            }
            ScenarioError::TooLong | ScenarioError::TooManyInputs => {
                Self::new("cause.too-long", &[], &error)
            }
            ScenarioError::Newer(_) => Self::new("cause.newer", &[], &error),
        }
    }
}
