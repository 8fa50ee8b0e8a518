//! Puts a [`Cause`] into a player's language.

use crate::basics::Cause;
use crate::text::Text;

impl Cause {
    /// The cause in the language of `text`, or its English detail if `text` lacks its phrase.
    pub fn in_words(&self, text: &Text) -> String {
        let values = Vec::from_iter(self.values.iter().map(|value| value as _));
        let phrase = self.phrase.filter(|phrase| text.find(phrase).is_some());
        phrase.map_or_else(|| self.to_string(), |phrase| text.fill(phrase, &values))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Language, Phrases};

    #[test]
    fn a_games_own_cause_is_named_even_where_its_phrases_are_not_at_hand() {
        let cause = Cause::new("cause.own", &[&3], "more than 3 moons");
        let words = |sources: &[Phrases]| cause.in_words(&Text::new(Language::ENGLISH, sources));
        assert_eq!(words(&[Phrases::new("cause.own = Over {0} moons")]), "Over 3 moons");
        assert_eq!(words(&[]), "more than 3 moons");
    }
}
