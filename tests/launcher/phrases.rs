//! The text files: every language has every line, and no line is unused.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use gridcade_kit::Language;
use gridcade_kit::paint::Font;

type Lines = BTreeMap<String, String>;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub(crate) fn folders() -> Vec<String> {
    let games = std::fs::read_dir(root().join("games")).expect("games").flatten();
    let games = games.map(|game| format!("games/{}/text", game.file_name().display()));
    games.chain(["assets/text".into()]).filter(|folder| root().join(folder).exists()).collect()
}

pub(crate) fn read(folder: &str, language: Language) -> Lines {
    let path = format!("{folder}/{}.txt", language.tag());
    let file = std::fs::read_to_string(root().join(&path)).unwrap_or_default();
    let mut lines = Lines::new();
    for line in file.trim_start_matches('\u{feff}').lines() {
        if !line.starts_with('#') && !line.trim().is_empty() {
            let (key, text) = line.split_once('=').unwrap_or_else(|| panic!("{path}: {line}"));
            let earlier = lines.insert(key.trim().into(), text.trim().into());
            assert_eq!(earlier, None, "{path} has {key} twice");
        }
    }
    lines
}

fn places(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|rest| rest.split_once('}').map_or("", |it| it.0)).collect()
}

/// What is wrong with `own` as a translation of `english`.
fn faults(english: &Lines, own: &Lines, language: Language) -> Vec<String> {
    let forms = BTreeSet::from_iter((0..200).filter_map(|count| language.plural_form(count)));
    let missing = english.keys().filter(|key| !key.ends_with(']') && !own.contains_key(*key));
    let mut faults = Vec::from_iter(missing.map(|key| format!("{key} is missing")));
    for (key, text) in own {
        let (stem, form) = key.strip_suffix(']').and_then(|it| it.split_once('[')).unzip();
        let stem = stem.unwrap_or(key);
        let is_counted = stem.ends_with(".value") || english.contains_key(&format!("{stem}[one]"));
        let fault = match english.get(stem) {
            None => "is unused",
            _ if form.is_some_and(|form| !is_counted || !forms.contains(form)) => "is unused",
            Some(_) if text.is_empty() && key != "language.locales" => "is empty",
            Some(original) if places(original) != places(text) => "has other places to fill",
            Some(_) if !Font::Body.can_show(text) => "lacks a glyph",
            Some(_) => continue,
        };
        faults.push(format!("{key} {fault}"));
    }
    faults
}

#[test]
fn every_language_has_the_lines_and_places_of_english() {
    let mut all = Vec::new();
    for folder in folders() {
        let english = read(&folder, Language::ENGLISH);
        for language in Language::all() {
            let found = faults(&english, &read(&folder, language), language);
            all.extend(found.iter().map(|it| format!("{folder}/{}.txt: {it}", language.tag())));
        }
        let files = std::fs::read_dir(root().join(&folder)).expect("a folder").count();
        assert_eq!(files, Language::all().len(), "{folder} and the kit have different languages");
    }
    assert!(all.is_empty(), "\n{}", all.join("\n"));
}

#[test]
fn each_kind_of_fault_in_a_translation_is_found() {
    let lines = |all: &[(&str, &str)]| all.iter().map(|&(a, b)| (a.into(), b.into())).collect();
    let english = lines(&[("a", "A"), ("b", "{0}"), ("c", "{0} days"), ("c[one]", "{0} day")]);
    let own =
        lines(&[("b", "{1}"), ("b[one]", "{0}"), ("c", "{0}"), ("c[few]", "{0}"), ("d", "D")]);
    assert_eq!(
        faults(&english, &own, Language::ENGLISH).join(", "),
        "a is missing, b has other places to fill, b[one] is unused, c[few] is unused, d is unused"
    );
}

/// The files under `path` that may name a phrase, without their tests.
fn sources(path: &Path) -> Vec<String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if ["tests", "tests.rs", "benches", "examples"].contains(&&*name)
        || name.ends_with(".txt") && path.parent().is_some_and(|it| it.ends_with("text"))
    {
        return Vec::new();
    }
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flatten().flat_map(|entry| sources(&entry.path())).collect(),
        Err(_) => {
            let source = std::fs::read_to_string(path).unwrap_or_default();
            vec![source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default().into()]
        }
    }
}

fn all_sources() -> Vec<String> {
    ["src", "games", "assets", "web/static"]
        .iter()
        .flat_map(|it| sources(&root().join(it)))
        .collect()
}

/// What the sources have between quotes, or between double braces in a template, that could be a key.
fn quoted(sources: &[String]) -> BTreeSet<String> {
    let is_key =
        |text: &&str| text.chars().all(|c| c.is_ascii_alphanumeric() || ".-_+{}".contains(c));
    let pieces = |source: &String| {
        let source = source.replace("{{", "\"").replace("}}", "\"");
        Vec::from_iter(source.split('"').filter(is_key).map(str::to_owned))
    };
    sources.iter().flat_map(pieces).collect()
}

/// Whether `key` is quoted, or is a quoted format such as `mode.{id}.about` filled with what is. A number
/// may follow it.
fn is_named(key: &str, words: &BTreeSet<String>, formats: &[&str]) -> bool {
    let is_part = |part: &str| part.len() < key.len() && is_named(part, words, formats);
    words.contains(key)
        || key.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix('.').is_some_and(is_part)
        || key.chars().all(|c| c.is_ascii_digit())
        || formats.iter().any(|format| fits(key, format, &is_part))
}

fn fits(key: &str, format: &str, is_part: &dyn Fn(&str) -> bool) -> bool {
    let Some((start, rest)) = format.split_once('{') else { return key == format };
    let (Some(key), Some((_, rest))) = (key.strip_prefix(start), rest.split_once('}')) else {
        return false;
    };
    (1..=key.len()).any(|end| fits(&key[end..], rest, is_part) && is_part(&key[..end]))
}

#[test]
fn every_english_line_is_named_in_the_code() {
    let words = quoted(&all_sources());
    // A format with no word of its own would join any two names.
    let is_format = |it: &&str| {
        it.contains('{')
            && it.split(['{', '}']).step_by(2).any(|it| it.contains('.') && it.len() > 1)
    };
    let formats = Vec::from_iter(words.iter().map(String::as_str).filter(is_format));
    let keys = folders().into_iter().flat_map(|it| read(&it, Language::ENGLISH).into_keys());
    let is_unused = |key: &String| !key.ends_with(']') && !is_named(key, &words, &formats);
    assert_eq!(Vec::from_iter(keys.filter(is_unused)), [""; 0]);
    assert!(!is_named("mode.no-such-mode.about", &words, &formats));
}

#[test]
fn every_phrase_that_the_code_names_is_written() {
    let keys = folders().into_iter().flat_map(|it| read(&it, Language::ENGLISH).into_keys());
    let (keys, sources) = (BTreeSet::from_iter(keys), all_sources());
    let calls =
        ["text.get(\"", "text.fill(\"", "text.plural(\"", "Message::new(\"", "Cause::new(\""];
    let uses = sources.iter().flat_map(|it| calls.iter().flat_map(|call| it.split(call).skip(1)));
    let named = BTreeSet::from_iter(uses.filter_map(|rest| rest.split('"').next()));
    assert!(named.contains("pause.title"));
    assert_eq!(Vec::from_iter(named.into_iter().filter(|key| !keys.contains(*key))), [""; 0]);
}
