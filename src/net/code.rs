//! The short secret that a host reads out.

use std::fmt;
use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;

/// What a made-up code is drawn from: nothing that looks like something else.
const UNMISTAKABLE: &[u8] = b"ACDEFGHJKMNPQRTUVWXY34679";
const MADE_UP_LENGTH: usize = 6;

/// Letters and digits, in capitals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// How long one can be.
    pub const LENGTH: RangeInclusive<usize> = 4..=32;
    /// What one can hold.
    pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

    /// The code that was typed, in any letter case, if it is one.
    pub fn parse(typed: &str) -> Option<Self> {
        let code = typed.trim().to_ascii_uppercase();
        let is_valid = Self::LENGTH.contains(&code.len())
            && code.chars().all(|letter| Self::LETTERS.contains(letter));
        is_valid.then_some(Self(code))
    }

    /// A new one. It does not come from the launcher's seeds, which every replay gives away.
    pub fn make_up() -> Self {
        let letters = (0..MADE_UP_LENGTH).filter_map(|_| UNMISTAKABLE.choose(&mut rand::rng()));
        Self(letters.copied().map(char::from).collect())
    }

    /// Its text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_4_to_32_letters_and_digits_in_any_case() {
        assert_eq!(Code::parse(" ab1C\n").unwrap().as_str(), "AB1C");
        assert!(Code::parse(&"z".repeat(32)).is_some());
        for wrong in ["", "abc", "ab cd", "ab-cd", "äbcd", &"z".repeat(33)] {
            assert_eq!(Code::parse(wrong), None, "{wrong:?}");
        }
    }

    #[test]
    fn a_made_up_code_can_be_typed() {
        let code = Code::make_up();
        assert_eq!(Code::parse(&code.as_str().to_lowercase()), Some(code));
    }
}
