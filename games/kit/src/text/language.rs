//! The languages that there are, and which of them a locale asks for.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use unic_langid::LanguageIdentifier;

use super::phrases::{self, KIT};

/// A language that the screens speak. There is one for each file in the kit's `text` folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(pub(super) &'static str);

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl Language {
    /// The language that stands in for a missing translation.
    pub const ENGLISH: Self = Self("en");

    /// Every language, in the order of their own names.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::from_iter(KIT.tags().map(Self));
        all.sort_by_key(|language| language.native_name());
        all
    }

    /// The language of a locale such as `zh-TW` or `pt_PT.UTF-8`, if the screens speak it. It is the one
    /// whose tag, or else an entry of whose `language.locales`, is the longest start of the locale.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let listed = |language: Self| language.own("language.locales").unwrap_or_default();
        nearest(locale, KIT.tags().map(|tag| (tag, listed(Self(tag))))).map(Self)
    }

    /// The language of the first of `locales` that the screens speak, or else English.
    pub fn first_of(locales: impl IntoIterator<Item: AsRef<str>>) -> Self {
        locales.into_iter().find_map(|locale| Self::of_locale(locale.as_ref())).unwrap_or_default()
    }

    /// Its tag, which names its files.
    pub const fn tag(self) -> &'static str {
        self.0
    }

    /// What it calls itself.
    pub fn native_name(self) -> &'static str {
        self.own("language.name").unwrap_or(self.tag())
    }

    /// Whether its phrases are here. In WebAssembly they are not until they are [supplied](Self::supply).
    pub fn is_loaded(self) -> bool {
        !cfg!(target_family = "wasm") || phrases::bundle(self.tag()).is_some()
    }

    /// Gives WebAssembly this language's files. Each follows a line with its crate's name in brackets.
    pub fn supply(self, bundle: String) {
        phrases::add_bundle(self.tag(), bundle);
    }

    /// A phrase of the kit for which English must not stand in.
    fn own(self, key: &str) -> Option<&'static str> {
        KIT.lines(self.tag()).find(|(known, _)| *known == key).map(|(_, text)| text)
    }

    /// Its name in `settings.json`, which spells out the first two languages.
    fn stored_name(self) -> &'static str {
        match self.0 {
            "en" => "english",
            "zh" => "chinese",
            tag => tag,
        }
    }

    /// The name of the form that `count` takes, by Unicode's rules. `None` is the general form.
    pub fn plural_form(self, count: u64) -> Option<&'static str> {
        // The rules are listed without a region or a script.
        let language: LanguageIdentifier = self.tag().split('-').next()?.parse().ok()?;
        let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
        match rules.select(count).ok()? {
            PluralCategory::ZERO => Some("zero"),
            PluralCategory::ONE => Some("one"),
            PluralCategory::TWO => Some("two"),
            PluralCategory::FEW => Some("few"),
            PluralCategory::MANY => Some("many"),
            PluralCategory::OTHER => None,
        }
    }
}

/// The tag for `locale`, among `languages` that each have a tag and a list of other locales.
fn nearest<'a>(
    locale: &str,
    languages: impl Iterator<Item = (&'a str, &'a str)>,
) -> Option<&'a str> {
    let locale = locale.to_ascii_lowercase().replace(['_', '.', '@'], "-") + "-";
    let starts = languages
        .flat_map(|(tag, others)| others.split_whitespace().chain([tag]).map(move |it| (it, tag)));
    let matching =
        starts.filter(|(start, _)| locale.starts_with(&(start.to_ascii_lowercase() + "-")));
    matching.max_by_key(|(start, tag)| (start.len(), start == tag)).map(|(_, tag)| tag)
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.stored_name())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let found = KIT.tags().map(Self).find(|language| language.stored_name() == name);
        found.ok_or_else(|| de::Error::custom(format!("unknown language {name:?}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_gets_the_nearest_language() {
        let languages = [
            ("de", ""),
            ("ko", ""),
            ("pt-BR", "pt"),
            ("zh", ""),
            ("zh-HK", ""),
            ("zh-Hant", "zh-TW zh-HK"),
        ];
        for (tag, locales) in [
            (Some("de"), &["de_DE@euro", "DE-ch"][..]),
            (Some("pt-BR"), &["pt", "pt_BR", "pt-PT"]),
            (Some("zh"), &["zh", "zh_CN.GB18030", "zh-Hans-HK"]),
            (Some("zh-Hant"), &["zh_TW.UTF-8", "zh-Hant-CN"]),
            (Some("zh-HK"), &["zh-HK"]),
            (None, &["", "kok-IN", "nl"]),
        ] {
            for locale in locales {
                assert_eq!(nearest(locale, languages.into_iter()), tag, "{locale}");
            }
        }
    }

    #[test]
    fn the_files_give_each_locale_its_language() {
        // A language that is added later may take over any of these locales.
        let tested = ["de", "en", "es", "fr", "ja", "ko", "pt-BR", "ru", "zh", "zh-Hant"];
        for (tag, locales) in [
            (Some("en"), &["en", "en_GB.UTF-8", "EN-us", "C", "POSIX"][..]),
            (Some("de"), &["de_DE@euro", "de-CH"]),
            (Some("es"), &["es-419"]),
            (Some("pt-BR"), &["pt", "pt_BR", "pt-PT"]),
            (Some("zh"), &["zh", "zh_CN.GB18030", "zh-SG", "zh-Hans-HK"]),
            (Some("zh-Hant"), &["zh_TW.UTF-8", "zh-HK", "zh-MO", "zh-Hant-CN"]),
            (None, &["", "kok-IN", "frr", "nl"]),
        ] {
            for locale in locales {
                let found = Language::of_locale(locale).map(Language::tag);
                if found.is_none_or(|found| tested.contains(&found)) {
                    assert_eq!(found, tag, "{locale}");
                }
            }
        }
    }

    #[test]
    fn the_first_locale_that_is_spoken_wins_and_c_is_english() {
        assert_eq!(Language::first_of(["qaa", "zh_TW.UTF-8", "de"]).tag(), "zh-Hant");
        assert_eq!(Language::first_of(["C.UTF-8", "de"]), Language::ENGLISH);
    }

    #[test]
    fn a_count_takes_the_form_that_its_language_gives_it() {
        let forms = |tag| [0, 1, 3, 21].map(|count| Language(tag).plural_form(count).unwrap_or(""));
        assert_eq!(forms("en"), ["", "one", "", ""]);
        assert_eq!(forms("pt-BR"), ["one", "one", "", ""]);
        assert_eq!(forms("ru"), ["many", "one", "few", "one"]);
        assert_eq!(forms("zh-Hant"), [""; 4]);
    }
}
