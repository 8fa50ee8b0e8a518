//! Adds games up into tables, streaks, solved levels and what is learnt.

use std::collections::BTreeMap;

use gridcade_kit::launcher::leaderboard::Entry;
use gridcade_kit::level::Fingerprint;
use gridcade_kit::replay::Origin;
use gridcade_kit::{Learnt, Millis, Outcome, Setup};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::tables::Tables;
use crate::daily::{Days, Span};
use crate::games::Games;
use crate::store::amendment::Amendment;
use crate::store::history::Line;

/// A setup is told of no more learnt things than this, the latest ones.
const MOST_LEARNT: usize = 400;

/// When each thing that a mode teaches was last played, and how well it was known after that.
type Knowledge = BTreeMap<String, (Timestamp, u8)>;

/// What the history adds up to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scores {
    /// The tables.
    pub board: Tables,
    /// Everyone who has played, with how many came before them.
    names: BTreeMap<String, usize>,
    /// The days of each streak, by player and then by game.
    days: BTreeMap<String, BTreeMap<String, Days>>,
    /// By player, and then by level.
    solved: BTreeMap<String, BTreeMap<Fingerprint, Solved>>,
    /// By player, and then by game and mode.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    learnt: BTreeMap<String, BTreeMap<String, Knowledge>>,
}

/// How a player has won a level. The better way is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Solved {
    /// Unaided, and at best in this time.
    In(Millis),
    /// Only with hints or a rewind.
    Helped,
}

impl Scores {
    /// The best way in which the player `name` has won a level, if they have.
    pub fn solved(&self, name: &str, level: &Fingerprint) -> Option<Solved> {
        self.solved.get(name)?.get(level).copied()
    }

    /// What the player `name` has learnt in the mode of `setup`.
    pub fn learnt(&self, name: &str, setup: &Setup) -> Learnt {
        let known = self.learnt.get(name).and_then(|modes| modes.get(&subject_of(setup)));
        let mut known = Vec::from_iter(known.into_iter().flatten());
        known.sort_by_key(|(_, (date, _))| *date);
        let latest = known.into_iter().rev().take(MOST_LEARNT);
        latest.map(|(key, &(_, level))| (key.clone(), level)).collect()
    }

    /// Everyone who has a game in the history, in the order of their first games.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<_> = self.names.iter().collect();
        names.sort_by_key(|(_, place)| **place);
        names.into_iter().map(|(name, _)| name.clone()).collect()
    }

    pub(crate) fn knows(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    pub(crate) fn days_of(&self, name: &str, game: &str) -> Option<&Days> {
        self.days.get(name)?.get(game)
    }

    pub(crate) fn count(&mut self, games: Games, line: &Line) {
        match line {
            Line::Game(entry) => self.count_game(games, entry),
            Line::Streak(it) => self.count_days(&it.name, &it.game, it.span, it.best),
            Line::Legacy | Line::Newer | Line::Damaged => {}
        }
    }

    /// Counting a game twice changes nothing.
    pub(crate) fn count_game(&mut self, games: Games, entry: &Entry) {
        entry.names().for_each(|name| self.count_name(name));
        let Some(setup) = entry.setup(games) else { return };
        self.board.enter(&setup, entry);
        if !entry.summary.learnt.is_empty()
            && entry.label.is_unaided()
            && let Ok(date) = entry.label.date.parse()
        {
            let levels =
                entry.summary.learnt.iter().map(|(key, &level)| (key.clone(), (date, level)));
            self.count_learnt(&entry.name, &subject_of(&setup), levels.collect());
        }

        if let Some(level) = &entry.level
            && entry.summary.outcome == Some(Outcome::Won)
        {
            let solved = if entry.label.is_unaided() {
                Solved::In(entry.summary.time)
            } else {
                Solved::Helped
            };
            self.count_solved(&entry.name, level, solved);
        }
        if let Some(day) = entry.label.day.as_ref().and_then(|day| day.parse().ok())
            && entry.label.origin != Origin::Late
            && entry.is_a_result(setup.mode().ranking)
        {
            for name in entry.names() {
                self.count_days(name, &entry.game, Span::of(day), Some(entry.summary.score));
            }
        }
    }

    fn count_solved(&mut self, name: &str, level: &Fingerprint, solved: Solved) {
        if !name.is_empty() {
            let levels = self.solved.entry(name.into()).or_default();
            let best = levels.entry(level.clone()).or_insert(solved);
            *best = solved.min(*best);
        }
    }

    /// The latest game decides, in whatever order a restore has left them.
    fn count_learnt(&mut self, name: &str, subject: &str, knowledge: Knowledge) {
        if !name.is_empty() {
            let own =
                self.learnt.entry(name.into()).or_default().entry(subject.into()).or_default();
            for (key, new) in knowledge {
                if own.get(&key).is_none_or(|(date, _)| *date <= new.0) {
                    own.insert(key, new);
                }
            }
        }
    }

    fn count_name(&mut self, name: &str) {
        if !name.is_empty() && !self.knows(name) {
            self.names.insert(name.into(), self.names.len());
        }
    }

    fn count_days(&mut self, name: &str, game: &str, span: Span, best: Option<u64>) {
        if !name.is_empty() && span.first <= span.last {
            self.count_name(name);
            let games = self.days.entry(name.into()).or_default();
            games.entry(game.into()).or_default().add(span, best);
        }
    }

    /// Shows `amendment` until the history is rewritten.
    pub(in crate::store) fn preview(&mut self, games: Games, amendment: &Amendment) {
        let old = std::mem::take(self);
        let amended = |name: &String| {
            let mut name = name.clone();
            amendment.apply_to_name(&mut name);
            name
        };
        old.names().iter().for_each(|name| self.count_name(&amended(name)));
        self.board = old.board;
        self.board.preview(games, amendment);
        for (name, by_game) in &old.days {
            for (game, days) in by_game {
                days.spans()
                    .for_each(|(span, best)| self.count_days(&amended(name), game, span, best));
            }
        }
        for (name, levels) in &old.solved {
            levels.iter().for_each(|(level, &how)| self.count_solved(&amended(name), level, how));
        }
        for (name, subjects) in old.learnt {
            for (subject, knowledge) in subjects {
                self.count_learnt(&amended(&name), &subject, knowledge);
            }
        }
    }
}

fn subject_of(setup: &Setup) -> String {
    format!("{} {}", setup.cartridge().id, setup.mode().id)
}
