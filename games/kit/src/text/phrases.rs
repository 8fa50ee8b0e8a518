//! Files of `key = text` lines, one for each language.

use std::sync::{Mutex, PoisonError};

use include_dir::{Dir, DirEntry};

/// The [`Phrases`] in a folder that holds a file for each language, such as `en.txt` and `pt-BR.txt`.
/// The path is a literal such as `"$CARGO_MANIFEST_DIR/text"`, and is read as the crate is compiled.
/// WebAssembly leaves the files out, so that a browser fetches only the language that it shows. The web
/// build takes them from each game's folder `text`.
#[macro_export]
macro_rules! phrases {
    ($folder:tt) => {{
        #[cfg(not(target_family = "wasm"))]
        const PHRASES: $crate::Phrases = {
            use $crate::include_dir;
            const FOLDER: include_dir::Dir = include_dir::include_dir!($folder);
            $crate::Phrases::in_folder(&FOLDER)
        };
        #[cfg(target_family = "wasm")]
        const PHRASES: $crate::Phrases = $crate::Phrases::supplied(env!("CARGO_PKG_NAME"));
        PHRASES
    }};
}

/// The kit's own phrases. They name the languages, so every build holds them all.
pub(super) const KIT: Phrases = {
    const FOLDER: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/text");
    Phrases::in_folder(&FOLDER)
};

/// The tag and the text of each bundle that the platform has supplied.
static BUNDLES: Mutex<Vec<(&str, &str)>> = Mutex::new(Vec::new());

/// The text files of a game: `key = text` lines, with `#` starting a comment line. A line such as
/// `key[one] = text` gives a [plural](super::Text::plural) form. [`phrases!`] reads a folder of them.
#[derive(Clone, Copy, Debug)]
pub struct Phrases(Source);

#[derive(Clone, Copy, Debug)]
enum Source {
    English(&'static str),
    Folder(&'static [DirEntry<'static>]),
    /// The part of each bundle that is headed by this crate's name.
    Supplied(&'static str),
}

impl Phrases {
    /// Phrases in English, which also stand in for any that another language lacks.
    pub const fn new(english: &'static str) -> Self {
        Self(Source::English(english))
    }

    /// What [`phrases!`] expands to.
    #[doc(hidden)]
    pub const fn in_folder(folder: &Dir<'static>) -> Self {
        Self(Source::Folder(folder.entries()))
    }

    /// What [`phrases!`] expands to in WebAssembly.
    #[doc(hidden)]
    pub const fn supplied(crate_name: &'static str) -> Self {
        Self(Source::Supplied(crate_name))
    }

    /// The keys and texts that are written in the language with this tag, with their plural forms.
    pub fn lines(&self, tag: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        // An editor may have put a BOM before the first key.
        let lines = self.file(tag).unwrap_or_default().trim_start_matches('\u{feff}').lines();
        (lines.filter(|line| !line.starts_with('#')))
            .filter_map(|line| line.split_once('='))
            .map(|(key, text)| (key.trim(), text.trim()))
    }

    /// The tag of each file in the folder.
    pub(super) fn tags(&self) -> impl Iterator<Item = &'static str> + use<> {
        let entries = if let Source::Folder(entries) = self.0 { entries } else { &[] };
        entries.iter().filter_map(tag_of)
    }

    /// It reads no other language's bytes, so those never take up memory.
    fn file(&self, tag: &str) -> Option<&'static str> {
        match self.0 {
            Source::English(text) => (tag == "en").then_some(text),
            Source::Folder(entries) => {
                entries.iter().find(|entry| tag_of(entry) == Some(tag))?.as_file()?.contents_utf8()
            }
            Source::Supplied(crate_name) => {
                let mut parts = bundle(tag)?.strip_prefix('[')?.split("\n[");
                parts.find_map(|part| part.strip_prefix(crate_name)?.strip_prefix(']'))
            }
        }
    }
}

fn tag_of(entry: &'static DirEntry) -> Option<&'static str> {
    entry.path().to_str()?.strip_suffix(".txt")
}

pub(super) fn bundle(tag: &str) -> Option<&'static str> {
    let bundles = BUNDLES.lock().unwrap_or_else(PoisonError::into_inner);
    bundles.iter().find(|(known, _)| *known == tag).map(|(_, text)| *text)
}

pub(super) fn add_bundle(tag: &'static str, text: String) {
    if bundle(tag).is_none() {
        BUNDLES.lock().unwrap_or_else(PoisonError::into_inner).push((tag, text.leak()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_crate_finds_its_own_part_of_a_bundle() {
        add_bundle(
            "xx",
            "[one]\nname = One\r\nall[one] = 1\n[empty]\n[one-more]\nname = Two".into(),
        );
        let lines = |name| Vec::from_iter(Phrases::supplied(name).lines("xx"));
        assert_eq!(lines("one"), [("name", "One"), ("all[one]", "1")]);
        assert_eq!(lines("one-more"), [("name", "Two")]);
        assert_eq!([lines("empty"), lines("none")], [[]; 2]);
    }
}
