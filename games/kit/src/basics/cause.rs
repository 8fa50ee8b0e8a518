//! Why something failed, for a player and for the command line.

use std::fmt::Display;

/// Why something failed. A player reads its phrase, in their own language. As text it is the exact
/// English that the command line prints, so one phrase can serve many causes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{detail}")]
pub struct Cause {
    pub(crate) phrase: Option<&'static str>,
    pub(crate) values: Box<[String]>,
    detail: String,
}

impl Cause {
    /// `phrase` filled with `values` for a player, and `detail` for the command line.
    pub fn new(phrase: &'static str, values: &[&dyn Display], detail: impl Display) -> Self {
        let values = values.iter().map(ToString::to_string).collect();
        Self { phrase: Some(phrase), values, detail: detail.to_string() }
    }

    /// Words that cannot be translated, such as a file's name or another program's complaint.
    pub fn verbatim(words: impl Display) -> Self {
        Self { phrase: None, values: Box::default(), detail: words.to_string() }
    }

    /// The same for a player, with another `detail` for the command line.
    pub fn with_detail(self, detail: impl Display) -> Self {
        Self { detail: detail.to_string(), ..self }
    }

    /// Names the part of a file that is at fault: as the phrase's `{0}`, and before the detail.
    pub fn in_part(self, name: &str) -> Self {
        let values = [name.to_owned()].into_iter().chain(self.values).collect();
        Self { phrase: self.phrase, values, detail: format!("{name} {}", self.detail) }
    }
}

/// A [part](Cause::in_part) that has the wrong form, with a detail such as `must be a list`.
impl From<String> for Cause {
    fn from(detail: String) -> Self {
        Self::new("cause.malformed", &[], detail)
    }
}

impl From<&str> for Cause {
    fn from(detail: &str) -> Self {
        detail.to_owned().into()
    }
}

impl From<Cause> for String {
    fn from(cause: Cause) -> Self {
        cause.detail
    }
}
