//! What a screen can ask the player, and the answer that it gets.

use gridcade_kit::Text;
use gridcade_kit::paint::Hue;

use crate::words::NAME_LENGTH;

pub(crate) struct TextRequest {
    pub(crate) title: String,
    pub(crate) about: String,
    /// The text in the box at first. It is selected, so that typing replaces it.
    pub(crate) text: String,
    /// The only characters that count, or `None` for any.
    pub(crate) letters: Option<&'static str>,
    /// The keys on the screen, where they are neither those nor the letters of an address. A `|` starts another board.
    pub(crate) keys: Option<&'static str>,
    pub(crate) longest: usize,
    /// Whether an empty box is an answer too.
    pub(crate) may_be_empty: bool,
}

impl TextRequest {
    /// An empty box for any text, under `phrase` and the explanation that goes with it.
    pub(crate) fn new(text: &Text, phrase: &str, longest: usize) -> Self {
        let (title, about) = (text.get(phrase), text.fill(&format!("{phrase}.about"), &[&longest]));
        Self {
            title,
            about,
            text: String::new(),
            letters: None,
            keys: None,
            longest,
            may_be_empty: false,
        }
    }

    pub(crate) fn with_text(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    pub(crate) fn with_letters(self, letters: &'static str) -> Self {
        Self { letters: Some(letters), ..self }
    }

    pub(crate) fn name(text: &Text) -> Self {
        Self { keys: text.find("name.letters"), ..Self::new(text, "name", NAME_LENGTH) }
    }

    pub(crate) fn seed(text: &Text) -> Self {
        Self::new(text, "seed", u64::MAX.to_string().len()).with_letters("0123456789")
    }
}

pub(crate) struct Question {
    pub(crate) title: String,
    pub(crate) about: String,
    /// The label of each choice, with a player's colour if the label is a player's name.
    pub(crate) choices: Vec<(String, Option<Hue>)>,
}

impl Question {
    /// The choice that goes ahead. The one that does not comes first, so a double press does no harm.
    pub(crate) const YES: usize = 1;
}

/// What a screen that asked for something is told.
pub(crate) enum Answer {
    Text(String),
    Choice(usize),
    /// The player went back.
    Nothing,
}
