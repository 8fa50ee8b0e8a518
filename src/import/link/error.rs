//! Why a link is refused.

use gridcade_kit::SetupError;

use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::import) enum LinkError {
    TooLong,
    UnpacksTooLarge,
    Newer,
    CutShort,
    Damaged,
    BadSeed(String),
    Setup(SetupError),
}

impl From<SetupError> for LinkError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl LinkError {
    /// The refusal of the link in the text called `name`.
    pub(in crate::import) fn refusal(&self, name: &str) -> Message {
        match self {
            Self::TooLong => Message::new("link.too-long", &[&name]),
            Self::UnpacksTooLarge => Message::new("link.too-large", &[&name]),
            Self::Newer => Message::new("link.newer", &[&name]),
            Self::CutShort => Message::new("link.cut-short", &[&name]),
            Self::Damaged => Message::new("link.damaged", &[&name]),
            Self::BadSeed(seed) => Message::new("link.seed", &[&name, seed, &u64::MAX]),
            Self::Setup(error) => Message::new("link.refused", &[&name]).because(error.clone()),
        }
    }
}
