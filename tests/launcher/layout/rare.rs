//! Tries the phrases that the tour never meets. Each is painted by a real screen, in place of a phrase
//! that the screen shows in the same box, and must appear whole.

use gridcade_kit::Language;
use gridcade_kit::paint::{Audit, Font};

use super::rare_table::{Row, rows_of};
use crate::driver::Driver;
use crate::phrases;
use crate::tour::View;

/// Stands in for a phrase, to find whether a view shows it.
const MARK: &str = "@@";
/// A row is tried on the first of its screens that shows its phrase in this view.
const USUAL: View = View { shape: "16x9", window: (1280, 720), input: "keys" };

/// The rows of one part of the tour that are still to be tried, and the lines of one language.
pub(super) struct RarePhrases {
    rows: Vec<&'static Row>,
    lines: Vec<(String, String)>,
}

/// Whether `name` is `pattern`, in which a star stands for any letters.
fn is_like(name: &str, pattern: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return name == pattern };
    name.strip_prefix(start).is_some_and(|it| (0..=it.len()).any(|at| is_like(&it[at..], rest)))
}

/// Whether `name` is like one of `patterns`, and like none that has a minus before it.
fn is_among(name: &str, patterns: &str) -> bool {
    let each = || patterns.split_whitespace();
    each().any(|it| is_like(name, it))
        && !each().filter_map(|it| it.strip_prefix('-')).any(|it| is_like(name, it))
}

/// `phrase` with its places filled. The last value serves for any further ones.
fn filled(phrase: &str, values: &[String]) -> String {
    let places = (0..3).zip(values.iter().chain(values.last().into_iter().cycle()));
    places
        .fold(phrase.into(), |words, (index, value)| words.replace(&format!("{{{index}}}"), value))
}

/// How often `words` are whole on the screen, wherever their lines break.
fn times_shown(audit: &Audit, words: &str) -> usize {
    audit.lines.concat().replace(' ', "").matches(&words.replace(' ', "")).count()
}

fn paint(driver: &mut Driver, view: View, keys: &[&str], words: &'static str) -> Audit {
    let (mut canvas, uses_touch) = (view.canvas().with_audit(), driver.app.uses_touch());
    driver.app.set_uses_touch(view.input == "finger");
    driver.app.paint_reworded(&mut canvas, keys, words);
    driver.app.set_uses_touch(uses_touch);
    canvas.audit().cloned().expect("an audit")
}

impl RarePhrases {
    pub(super) fn of(part: &str, locale: &str) -> Self {
        let language = Language::of_locale(locale).expect("a language");
        let lines = phrases::folders().into_iter().flat_map(|it| phrases::read(&it, language));
        Self { rows: rows_of(part).iter().collect(), lines: lines.collect() }
    }

    /// The screen and the phrase of each row that has found no place.
    pub(super) fn untried(&self) -> impl Iterator<Item = (&str, &str)> {
        self.rows.iter().map(|&&(screen, shown, ..)| (screen, shown))
    }

    fn family(&self, patterns: &str) -> impl Iterator<Item = &(String, String)> {
        self.lines.iter().filter(move |(key, _)| is_among(key, patterns))
    }

    /// The widest phrase among the keys that `value` names, or else `value` itself.
    fn widest(&self, value: &str) -> String {
        let each = self.family(value).flat_map(|(key, phrase)| match key.starts_with("date.") {
            true => phrase.split(' ').map(String::from).collect(),
            false => vec![filled(phrase, &["12.34".into()])],
        });
        each.max_by_key(|it| Font::Body.width(it)).unwrap_or_else(|| value.into())
    }

    /// Each phrase of a row, as a player would read it.
    fn wordings(&self, &(_, _, keys, values): &Row) -> Vec<(&str, &'static str)> {
        let values = Vec::from_iter(values.iter().map(|it| self.widest(it)));
        let (keys, sequel) = keys.split_once(" then ").unwrap_or((keys, ""));
        for pattern in keys.split_whitespace().filter(|it| !it.starts_with('-')) {
            assert!(self.family(pattern).next().is_some(), "no phrase is called {pattern}");
        }
        let last = &values[values.len().saturating_sub(1)..];
        let sequel =
            String::from_iter(self.family(sequel).map(|it| format!(" {}", filled(&it.1, last))));
        let whole = |phrase| &*(filled(phrase, &values) + &sequel).leak();
        self.family(keys).map(|(key, phrase)| (key.as_str(), whole(phrase))).collect()
    }

    /// Tries the rows that belong on `screen`, and returns their faults.
    pub(super) fn try_on<'a>(
        &mut self,
        screen: &str,
        driver: &mut Driver,
        views: impl Iterator<Item = &'a View> + Clone,
    ) -> Vec<String> {
        let mut faults = Vec::new();
        for row in self.rows.clone().into_iter().filter(|row| is_like(screen, row.0)) {
            let shown = Vec::from_iter(self.family(row.1).map(|(key, _)| key.as_str()));
            let mut places = |view| times_shown(&paint(driver, view, &shown, MARK), MARK);
            if places(USUAL) == 0 {
                driver.frame();
                continue;
            }
            let views = Vec::from_iter(views.clone().map(|&view| (view, places(view))));
            for (key, words) in self.wordings(row) {
                for &(view, places) in views.iter().filter(|it| it.1 > 0) {
                    let mut audit = paint(driver, view, &shown, words);
                    if audit.faults.is_empty() && times_shown(&audit, words) < places {
                        audit.faults.insert(format!("{words:?} is cut or left out"));
                    }
                    let View { shape, input, .. } = view;
                    faults.extend(
                        audit.faults.iter().map(|it| format!("{shape} {input}: {key}: {it}")),
                    );
                }
            }
            self.rows.retain(|it| *it != row);
            driver.frame();
        }
        faults
    }
}

#[test]
fn keys_are_chosen_by_stars_and_minuses() {
    let keys = ["a", "a.b", "a.b.about", "a.c.about", "b.about"];
    let chosen = |patterns| Vec::from_iter(keys.into_iter().filter(|it| is_among(it, patterns)));
    assert_eq!(chosen("a a.*.about"), ["a", "a.b.about", "a.c.about"]);
    assert_eq!(chosen("a.* -*.about"), ["a.b"]);
}
