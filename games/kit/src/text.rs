//! Phrases in each language, read from files of `key = text` lines.

use std::collections::HashMap;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::{OptionSpec, Value};

const KIT: Phrases =
    Phrases::new(include_str!("../text/en.txt")).with_chinese(include_str!("../text/zh.txt"));

/// A language that the screens speak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Chinese];
}

/// The text files of a game: `key = text` lines, with `#` starting a comment line.
#[derive(Clone, Copy, Debug)]
pub struct Phrases {
    english: &'static str,
    chinese: &'static str,
}

impl Phrases {
    /// Phrases in English, which also stand in for any that another language lacks.
    pub const fn new(english: &'static str) -> Self {
        Self { english, chinese: "" }
    }

    /// Adds Simplified Chinese.
    pub const fn with_chinese(self, chinese: &'static str) -> Self {
        Self { chinese, ..self }
    }

    /// The keys and texts that are written in `language`.
    pub fn entries(
        &self,
        language: Language,
    ) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let file = match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        };
        (file.lines().filter(|line| !line.starts_with('#')))
            .filter_map(|line| line.split_once('='))
            .map(|(key, text)| (key.trim(), text.trim()))
    }
}

/// Phrases in one language, ready to look up.
#[derive(Clone, Debug)]
pub struct Text(HashMap<&'static str, &'static str>);

impl Text {
    /// The kit's own phrases and those of `sources`, of which later ones win.
    pub fn new(language: Language, sources: &[Phrases]) -> Self {
        let layers = [KIT].into_iter().chain(sources.iter().copied());
        Self(
            layers
                .flat_map(|layer| layer.entries(Language::English).chain(layer.entries(language)))
                .collect(),
        )
    }

    /// The phrase for `key`, if there is one.
    pub fn find(&self, key: &str) -> Option<&'static str> {
        self.0.get(key).copied()
    }

    /// The phrase for `key`. A missing one shows as the key behind a character that has no glyph,
    /// so that a canvas audit finds it.
    pub fn get(&self, key: &str) -> String {
        self.find(key).map_or_else(|| format!("\u{fffd}{key}"), str::to_owned)
    }

    /// The phrase for `key`, with `{0}`, `{1}` and so on replaced by `values`. What a value holds
    /// is never read as a place to fill.
    pub fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        let phrase = self.get(key);
        let mut parts = phrase.split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let place = part
                .split_once('}')
                .and_then(|(index, rest)| Some((values.get(index.parse::<usize>().ok()?)?, rest)));
            filled += &place
                .map_or_else(|| format!("{{{part}"), |(value, rest)| format!("{value}{rest}"));
        }
        filled
    }

    /// An option's value as a player reads it.
    pub fn option_value(&self, option: &OptionSpec, value: &Value) -> String {
        let general = format!("option.{}.value", option.id);
        match self.find(&format!("option.{}.{value}", option.id)) {
            Some(phrase) => phrase.to_owned(),
            None if self.find(&general).is_some() => self.fill(&general, &[value]),
            None => value.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: Phrases = Phrases::new("# note = no\nhello = Hi {0}, {1}\nonly = English")
        .with_chinese("hello = {1}，{0}");

    #[test]
    fn english_stands_in_for_a_missing_translation() {
        let text = Text::new(Language::Chinese, &[SAMPLE]);
        assert_eq!(text.fill("hello", &[&"a", &2]), "2，a");
        assert_eq!(text.get("only"), "English");
        assert_eq!(text.find("# note"), None);
    }

    #[test]
    fn a_value_stays_text() {
        assert_eq!(
            Text::new(Language::English, &[SAMPLE]).fill("hello", &[&"{1}", &2]),
            "Hi {1}, 2"
        );
    }

    #[test]
    fn the_kit_has_every_phrase_in_every_language() {
        let keys = |language| KIT.entries(language).map(|(key, _)| key).collect::<Vec<_>>();
        assert_eq!(keys(Language::English), keys(Language::Chinese));
    }
}
