//! The options of a mode, and the values that they take.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The value of an option.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// A whole number.
    Number(u32),
    /// A lower-case word.
    Word(String),
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Word(word) => word.fmt(formatter),
        }
    }
}

/// The values that a menu offers for an option.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Choices {
    #[non_exhaustive]
    Numbers { min: u32, max: u32, default: u32 },
    #[non_exhaustive]
    Words { words: &'static [&'static str], default: &'static str },
}

/// What an option means for high scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Each of its values has its own table.
    Table,
    /// Its value is shown in the entry.
    Shown,
    /// It is a preference about controls, kept in the settings.
    Handling,
}

type ParseWord = fn(&str) -> Result<String, String>;

/// An option of a mode. Its phrases are `option.<id>` and `option.<id>.about`. A value is shown
/// as `option.<id>.<value>` or through `option.<id>.value`, where there is such a phrase.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct OptionSpec {
    /// Its lower-case name on the command line and in stored files.
    pub id: &'static str,
    /// What the menu offers.
    pub choices: Choices,
    /// What it means for high scores.
    pub purpose: Purpose,
    other_words: Option<ParseWord>,
}

impl OptionSpec {
    /// A number from `min` to `max`.
    pub const fn number(
        id: &'static str,
        purpose: Purpose,
        min: u32,
        max: u32,
        default: u32,
    ) -> Self {
        Self { id, choices: Choices::Numbers { min, max, default }, purpose, other_words: None }
    }

    /// One of `words`.
    pub const fn word(
        id: &'static str,
        purpose: Purpose,
        words: &'static [&'static str],
        default: &'static str,
    ) -> Self {
        Self { id, choices: Choices::Words { words, default }, purpose, other_words: None }
    }

    /// Also takes words that the menu does not offer; such a game is not ranked. `parse` returns
    /// a word's one proper spelling, or what is expected instead.
    pub const fn or_else(self, parse: ParseWord) -> Self {
        Self { other_words: Some(parse), ..self }
    }

    /// The value that it has unless another is chosen.
    pub fn default_value(&self) -> Value {
        match self.choices {
            Choices::Numbers { default, .. } => Value::Number(default),
            Choices::Words { default, .. } => Value::Word(default.into()),
        }
    }

    /// Every value that the menu offers, in order.
    pub fn menu_values(&self) -> Vec<Value> {
        match self.choices {
            Choices::Numbers { min, max, .. } => (min..=max).map(Value::Number).collect(),
            Choices::Words { words, .. } => {
                words.iter().map(|&word| Value::Word(word.into())).collect()
            }
        }
    }

    /// Reads a value, in any letter case. The error names the option and what it takes.
    pub fn parse(&self, text: &str) -> Result<Value, String> {
        let word = text.trim().to_lowercase();
        let parsed = match (self.choices, self.other_words) {
            (Choices::Numbers { min, max, .. }, _) => (word.parse().ok())
                .filter(|number| (min..=max).contains(number))
                .map(Value::Number)
                .ok_or_else(|| format!("a whole number from {min} to {max}")),
            (Choices::Words { words, .. }, _) if words.contains(&word.as_str()) => {
                Ok(Value::Word(word))
            }
            (_, Some(parse)) => parse(&word).map(Value::Word),
            (Choices::Words { words, .. }, None) => Err(format!("one of {}", words.join(", "))),
        };
        parsed.map_err(|expected| format!("{} must be {expected}, not {text:?}", self.id))
    }
}
