//! Puts a [`Cause`] into a player's language.

use crate::basics::Cause;
use crate::text::Text;

impl Cause {
    /// The cause in the language of `text`.
    pub fn in_words(&self, text: &Text) -> String {
        let values = Vec::from_iter(self.values.iter().map(|value| value as _));
        self.phrase.map_or_else(|| self.to_string(), |phrase| text.fill(phrase, &values))
    }
}
