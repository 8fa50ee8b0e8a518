//! Phrases and figures in the player's language.

mod figures;
mod phrases;

mod language;

use std::collections::HashMap;
use std::fmt::Display;

use figures::Marks;
pub use figures::clock;
pub use language::Language;
use phrases::KIT;
pub use phrases::Phrases;

use crate::basics::{Count, CountKind, Millis, OptionSpec, Value};

/// Phrases in one language, ready to look up.
#[derive(Clone, Debug)]
pub struct Text {
    language: Language,
    phrases: HashMap<&'static str, &'static str>,
    marks: Marks,
}

impl Text {
    /// The kit's own phrases and those of `sources`, of which later ones win.
    pub fn new(language: Language, sources: &[Phrases]) -> Self {
        let mut phrases = HashMap::new();
        let other = Some(language).filter(|&language| language != Language::ENGLISH);
        for source in [&KIT].into_iter().chain(sources) {
            let own = Vec::from_iter(other.into_iter().flat_map(|it| source.lines(it.tag())));
            // A phrase that is translated must not keep an English plural form.
            let is_replaced = |key: &str| {
                key.split_once('[').is_some_and(|(stem, _)| own.iter().any(|(it, _)| *it == stem))
            };
            let english = source.lines(Language::ENGLISH.tag());
            phrases.extend(english.filter(|(key, _)| !is_replaced(key)));
            phrases.extend(own);
        }
        let marks = Marks::of_example(phrases.get("number.example").unwrap_or(&""));
        Self { language, phrases, marks }
    }

    /// Its language.
    pub const fn language(&self) -> Language {
        self.language
    }

    /// The phrase for `key`, if there is one.
    pub fn find(&self, key: &str) -> Option<&'static str> {
        self.phrases.get(key).copied()
    }

    /// The phrase for `key`. A missing one shows as the key behind a character that has no glyph,
    /// so that a canvas audit finds it.
    pub fn get(&self, key: &str) -> String {
        self.find(key).map_or_else(|| format!("\u{fffd}{key}"), str::to_owned)
    }

    /// Puts `words` in place of the phrase for `key`, if there is one.
    #[doc(hidden)]
    pub fn reword(&mut self, key: &str, words: &'static str) {
        if let Some(phrase) = self.phrases.get_mut(key) {
            *phrase = words;
        }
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

    /// [`fill`](Self::fill), in the form that suits `count`: `key[one]`, `key[few]` and so on, by
    /// Unicode's names. Where the language needs no such form, or none is written, it is `key`.
    pub fn plural(&self, key: &str, count: u64, values: &[&dyn Display]) -> String {
        let form = self.language.plural_form(count).map(|form| format!("{key}[{form}]"));
        self.fill(form.as_deref().filter(|form| self.find(form).is_some()).unwrap_or(key), values)
    }

    /// A whole number with its thousands set apart: `12,345`.
    pub fn number(&self, value: u64) -> String {
        self.marks.number(value)
    }

    /// A number with a fraction: 105 `units` with 2 `places` are `1.05`.
    pub fn decimal(&self, units: u64, places: u32) -> String {
        self.marks.decimal(units, places)
    }

    /// A time with up to three `places` after the second: `2:05.25`.
    pub fn stopwatch(&self, time: Millis, places: u32) -> String {
        self.marks.stopwatch(time, places)
    }

    /// A share of a hundred: `40%`.
    pub fn percent(&self, share: impl Display) -> String {
        self.fill("number.percent", &[&share])
    }

    /// An option's value as a player reads it.
    pub fn option_value(&self, option: &OptionSpec, value: &Value) -> String {
        let (count, plain) = match value {
            Value::Number(number) => (u64::from(*number), None),
            Value::Word(word) => (word.parse().unwrap_or(0), self.find(&format!("word.{word}"))),
        };
        let own = self.value(&format!("option.{}", option.id), count, &value.to_string());
        own.unwrap_or_else(|| plain.map_or_else(|| value.to_string(), str::to_owned))
    }

    /// A count's value as a player reads it.
    pub fn count_value(&self, count: &Count) -> String {
        let shown = match count.kind {
            CountKind::Rate => self.decimal(count.value, 2),
            _ => self.number(count.value),
        };
        self.value(&format!("count.{}", count.id), count.value, &shown).unwrap_or(shown)
    }

    /// The phrase `<stem>.<shown>`, or else `<stem>.value` filled with `shown`.
    fn value(&self, stem: &str, count: u64, shown: &str) -> Option<String> {
        let general = format!("{stem}.value");
        let own = self.find(&format!("{stem}.{shown}")).map(str::to_owned);
        own.or_else(|| self.find(&general).map(|_| self.plural(&general, count, &[&shown])))
    }
}

#[cfg(test)]
mod tests {
    use include_dir::{Dir, DirEntry};

    use super::*;

    const CHINESE: Language = Language("zh");
    const FILES: &[DirEntry] = &[
        file(
            "en.txt",
            "# note = no\nhello = Hi {0}, {1}\nonly = English\ndays = {0} days\ndays[one] = {0} day",
        ),
        file("zh.txt", "hello = {1}，{0}\ndays = {0} 天"),
        file("de.txt", "days = {0} Tg."),
        file("fr.txt", "hello = Salut"),
    ];
    const SAMPLE: Phrases = Phrases::in_folder(&Dir::new("", FILES));

    const fn file(name: &'static str, text: &'static str) -> DirEntry<'static> {
        DirEntry::File(include_dir::File::new(name, text.as_bytes()))
    }

    #[test]
    fn english_stands_in_for_a_missing_translation() {
        let text = Text::new(CHINESE, &[SAMPLE]);
        assert_eq!(text.fill("hello", &[&"a", &2]), "2，a");
        assert_eq!(text.get("only"), "English");
        assert_eq!(text.find("# note"), None);
    }

    #[test]
    fn a_count_picks_its_form_by_the_rules_of_the_language() {
        let days =
            |language, count: u64| Text::new(language, &[SAMPLE]).plural("days", count, &[&count]);
        assert_eq!(
            [0, 1, 2].map(|count| days(Language::ENGLISH, count)),
            ["0 days", "1 day", "2 days"]
        );
        assert_eq!(days(CHINESE, 1), "1 天");
        assert_eq!(days(Language("de"), 1), "1 Tg.");
        assert_eq!(days(Language("fr"), 1), "1 day");
    }

    #[test]
    fn a_file_in_the_folder_is_all_that_a_language_needs() {
        let text = Text::new(Language("fr"), &[SAMPLE]);
        assert_eq!([text.get("hello"), text.get("only")], ["Salut", "English"]);
    }

    #[test]
    fn a_value_stays_text() {
        assert_eq!(
            Text::new(Language::ENGLISH, &[SAMPLE]).fill("hello", &[&"{1}", &2]),
            "Hi {1}, 2"
        );
    }
}
