//! The launcher's own phrases, and messages that are put into words late.

use std::fmt;

use gridcade_kit::{Cause, Language, Phrases, Text};

use super::names::printable;

/// The launcher's text files.
pub const PHRASES: Phrases = gridcade_kit::phrases!("$CARGO_MANIFEST_DIR/assets/text");

/// Something to tell the player. Storage does not know the language, so it names a phrase.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    /// The phrase's key.
    pub phrase: &'static str,
    values: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Value {
    Plain(String),
    Cause(Cause),
}

impl Message {
    /// `phrase`, to be filled with `values`.
    pub fn new(phrase: &'static str, values: &[&dyn fmt::Display]) -> Self {
        Self { phrase, values: values.iter().map(|it| Value::Plain(it.to_string())).collect() }
    }

    /// The same with `cause` as its next value.
    pub fn because(mut self, cause: impl Into<Cause>) -> Self {
        self.values.push(Value::Cause(cause.into()));
        self
    }

    /// The same with a plain `value` after its cause.
    pub fn and(mut self, value: &dyn fmt::Display) -> Self {
        self.values.push(Value::Plain(value.to_string()));
        self
    }

    /// The message in the language of `text`.
    pub fn in_words(&self, text: &Text) -> String {
        self.fill(text, |cause| cause.in_words(text))
    }

    /// The values may come from a file, so they are made printable.
    fn fill(&self, text: &Text, explain: impl Fn(&Cause) -> String) -> String {
        let values = Vec::from_iter(self.values.iter().map(|value| match value {
            Value::Plain(words) => printable(words),
            Value::Cause(cause) => printable(&explain(cause)),
        }));
        text.fill(self.phrase, &Vec::from_iter(values.iter().map(|value| value as _)))
    }
}

/// The command line's English, with every detail of a cause.
impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.fill(&Text::new(Language::ENGLISH, &[PHRASES]), Cause::to_string))
    }
}
