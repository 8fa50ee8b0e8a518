//! Why a choice of game, mode, option or position is refused.

use super::cause::Cause;

/// Why something cannot be set up. As text, it names the part at fault and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// Nothing has this name.
    #[error("unknown {kind} {name:?}; {}", alternatives(.known))]
    Unknown {
        /// What was looked for, such as `mode`.
        kind: &'static str,
        /// The name given.
        name: String,
        /// The names that there are.
        known: Vec<String>,
    },
    /// An option does not take this value.
    #[error("{option} must be {expected}, not {value:?}")]
    BadValue {
        /// The option's id.
        option: &'static str,
        /// The value given.
        value: String,
        /// What it takes, in words.
        expected: String,
    },
    /// The game with this id cannot start from a position.
    #[error("{0} takes no position")]
    TakesNoPosition(&'static str),
    /// The position is refused, for this reason.
    #[error("{0}")]
    BadPosition(Cause),
}

impl From<SetupError> for Cause {
    fn from(error: SetupError) -> Self {
        match &error {
            SetupError::Unknown { kind, name, .. } => {
                let phrase = match *kind {
                    "game" => "cause.unknown-game",
                    "mode" => "cause.unknown-mode",
                    "option" | "handling option" => "cause.unknown-option",
                    "button" => "cause.unknown-button",
                    _ => "cause.not-taken",
                };
                Self::new(phrase, &[name], &error)
            }
            SetupError::BadValue { option, value, .. } => {
                Self::new("cause.bad-value", &[option, value], &error)
            }
            SetupError::TakesNoPosition(_) => Self::new("cause.not-taken", &[&"position"], &error),
            SetupError::BadPosition(cause) => cause.clone(),
        }
    }
}

fn alternatives(known: &[String]) -> String {
    match known {
        [] => "there are none here".into(),
        _ => format!("choose from {}", known.join(", ")),
    }
}

/// The index of the item called `name`, in any letter case.
pub(crate) fn find_by_id<T>(
    kind: &'static str,
    items: &[T],
    id: impl Fn(&T) -> &str,
    name: &str,
) -> Result<usize, SetupError> {
    items.iter().position(|item| id(item).eq_ignore_ascii_case(name)).ok_or_else(|| {
        let known = items.iter().map(|item| id(item).to_owned()).collect();
        SetupError::Unknown { kind, name: name.into(), known }
    })
}
