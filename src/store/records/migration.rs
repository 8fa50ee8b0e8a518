//! All that versions 1 and 2 of the records knew, and this one keeps in another way.
//!
//! - Version 1 kept a renamed score, and the streaks, only in `scores.json`. Either version may have
//!   a score there that its history had lost.
//! - Version 2 appended renames, removals, moves and deletions to the history, and left the games as they were.
//! - Neither kept the score of any seat but the first.

use std::collections::{BTreeMap, HashMap, HashSet};

use gridcade_kit::Cause;
use gridcade_kit::launcher::leaderboard::Entry;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Deserialize;
use serde_json::Value as Json;

use super::rewrite::Rewrite;
use crate::daily::Span;
use crate::import;
use crate::store::amendment::{Amendment, seats_of_entry};
use crate::store::files::Result;
use crate::store::files::names;
use crate::store::history::{Line, Streak, read_entry, version_of};
use crate::words::as_name;

/// What a `scores.json` of another version is.
pub(super) enum OtherScores {
    Old(Json),
    Newer,
    Damaged(Cause),
}

impl OtherScores {
    pub(super) fn parse(text: &str) -> Self {
        match jsonc_parser::parse_to_serde_value::<Json>(text, &Default::default()) {
            Ok(json) if version_of(&json) > 3.0 => Self::Newer,
            Ok(json) if json["scores"].is_array() => Self::Old(json),
            Ok(_) => Self::Damaged(Cause::new("cause.missing", &[&"scores"], "scores")),
            Err(error) => {
                let (line, column) = (error.line_display(), error.column_display());
                Self::Damaged(Cause::new("cause.line-column", &[&line, &column], error))
            }
        }
    }
}

/// A game's streak in version 1, which had no players.
#[derive(Deserialize)]
struct NamelessStreak {
    day: Date,
    length: u32,
    best: u64,
}

/// A migration takes two passes: it notes the old lines of a history, and then rewrites every line.
#[derive(Default)]
pub(super) struct Migration {
    old_scores: Json,
    /// The amendments of players, each with the number of its line. One changes only what is above it.
    of_players: Vec<(usize, Amendment)>,
    /// Those of one game, by its id.
    of_games: HashMap<String, Vec<(usize, Amendment)>>,
    /// Games that belong just before another, by that one's id. The empty id is the end.
    misplaced: HashMap<String, Vec<(usize, Entry)>>,
    /// The names that version 1 gave its scores, by their ids.
    score_names: HashMap<String, String>,
    /// By game and day, who played its daily challenge last.
    daily_players: HashMap<(String, String), String>,
    is_needed: bool,
}

/// Whether a person in a later seat lacks their own figures.
fn lacks_figures(entry: &Entry) -> bool {
    let mut later_seats = entry.others.iter().zip(entry.summary.sides.iter().skip(1));
    later_seats.any(|(name, side)| !name.is_empty() && side.score.is_none())
}

impl Migration {
    pub(super) fn new(old_scores: Option<Json>) -> Self {
        let is_needed = old_scores.is_some();
        Self { old_scores: old_scores.unwrap_or_default(), is_needed, ..Self::default() }
    }

    pub(super) const fn is_needed(&self) -> bool {
        self.is_needed
    }

    /// Takes note of a line, and returns whether it is understood.
    pub(super) fn see(&mut self, number: usize, line: &Line, text: &str) -> bool {
        match line {
            Line::Game(entry) => self.is_needed |= lacks_figures(entry),
            Line::Legacy => {
                self.is_needed = true;
                return self.see_legacy(number, text).is_some();
            }
            _ => {}
        }
        *line != Line::Damaged
    }

    fn see_legacy(&mut self, number: usize, text: &str) -> Option<()> {
        let mut json: Json = serde_json::from_str(text).ok()?;
        if let Some(before) = json["before"].as_str() {
            self.misplaced.entry(before.into()).or_default().push((number, read_entry(&json)?));
        } else if json["change"] != "keep" {
            for field in ["name", "to"] {
                json[field] = json[field].as_str().map(as_name).into();
            }
            match Amendment::deserialize(&json).ok()? {
                ref it @ (Amendment::Move { ref of, .. } | Amendment::Delete { ref of }) => {
                    self.of_games.entry(of.clone()).or_default().push((number, it.clone()));
                }
                it => self.of_players.push((number, it)),
            }
        }
        Some(())
    }

    /// Takes in the old scores, once the `ids` of all games in the history are known. Those that
    /// the history lacks keep their place among the others, since that decides ties.
    pub(super) fn take_old_scores(&mut self, ids: &mut HashSet<Box<str>>) {
        for (before, games) in std::mem::take(&mut self.misplaced) {
            let before = if ids.contains(before.as_str()) { before } else { String::new() };
            let new = games.into_iter().filter(|(_, entry)| ids.insert(entry.id.as_str().into()));
            self.misplaced.entry(before).or_default().extend(new);
        }
        let listed = self.old_scores["scores"].as_array().into_iter().flatten();
        let mut missing = Vec::new();
        for entry in listed.filter_map(read_entry) {
            if ids.insert(entry.id.as_str().into()) {
                missing.push((usize::MAX, entry));
                continue;
            }
            self.misplaced.entry(entry.id.clone()).or_default().append(&mut missing);
            if version_of(&self.old_scores) < 2.0 && !entry.name.is_empty() {
                self.score_names.insert(entry.id, entry.name);
            }
        }
        self.misplaced.entry(String::new()).or_default().append(&mut missing);
    }

    /// Adds the line with this `number` to the new history, as it now stands.
    pub(super) fn rewrite(
        &mut self,
        new: &mut Rewrite,
        number: usize,
        line: Line,
        text: &str,
    ) -> Result<()> {
        match line {
            Line::Game(entry) => self.rewrite_game(new, number, *entry),
            Line::Streak(mut streak) => {
                self.after(number).for_each(|(_, it)| it.apply_to_name(&mut streak.name));
                if streak.name.is_empty() { Ok(()) } else { new.add(&Line::Streak(streak)) }
            }
            Line::Newer => new.copy(&line, text),
            Line::Legacy | Line::Damaged => Ok(()),
        }
    }

    fn after(&self, number: usize) -> impl Iterator<Item = &(usize, Amendment)> {
        self.of_players[self.of_players.partition_point(|(own, _)| *own <= number)..].iter()
    }

    fn rewrite_game(&mut self, new: &mut Rewrite, number: usize, game: Entry) -> Result<()> {
        // A stack, since a misplaced game may have others before it in turn.
        let mut waiting = vec![(number, game)];
        while let Some((_, top)) = waiting.last() {
            match self.misplaced.remove(&top.id) {
                Some(earlier) => waiting.extend(earlier.into_iter().rev()),
                None => {
                    waiting.pop().map_or(Ok(()), |(number, it)| self.add_game(new, number, it))?
                }
            }
        }
        Ok(())
    }

    fn add_game(&mut self, new: &mut Rewrite, number: usize, mut entry: Entry) -> Result<()> {
        let mut before = seats_of_entry(&entry);
        entry.name = self.score_names.remove(&entry.id).unwrap_or(entry.name);
        let own = self.of_games.remove(&entry.id).unwrap_or_default();
        let mut amendments: Vec<_> = self.after(number).chain(&own).collect();
        amendments.sort_by_key(|(number, _)| number);
        if !amendments.iter().all(|(_, amendment)| amendment.apply_to_entry(&mut entry)) {
            new.transaction.remove(names::replay(&entry.id));
            return Ok(());
        }
        if own.is_empty()
            && entry.names().count() == before.iter().filter(|it| !it.is_empty()).count()
        {
            // Only renames, which leave a replay alone.
            before = seats_of_entry(&entry);
        }
        new.rename_replay(&before, &entry)?;
        if lacks_figures(&entry)
            && let Some(bytes) = new.files.read(&names::replay(&entry.id))?
            && let Ok((run, _)) = import::replay(new.games, &entry.id, &bytes)
        {
            entry.summary.sides = run.summary().sides;
        }
        if let Some(day) = entry.label.day.clone().filter(|_| !entry.name.is_empty()) {
            self.daily_players.insert((entry.game.clone(), day), entry.name.clone());
        }
        new.add(&Line::Game(Box::new(entry)))
    }

    /// Adds what comes after the last line. A streak whose player is unknown goes to `default_name`.
    pub(super) fn finish(
        mut self,
        new: &mut Rewrite,
        rewrites: usize,
        default_name: &str,
    ) -> Result<()> {
        for (number, entry) in self.misplaced.remove("").unwrap_or_default() {
            self.rewrite_game(new, number, entry)?;
        }
        // Scores from before a removal would bring its player back.
        if self.old_scores["rewrites"].as_u64().unwrap_or(0) < rewrites as u64 {
            return Ok(());
        }
        self.old_streaks(default_name).into_iter().try_for_each(|streak| new.add_streak(streak))
    }

    /// How many amendments the history has.
    pub(super) fn rewrites(&self) -> usize {
        self.of_players.len() + self.of_games.values().map(Vec::len).sum::<usize>()
    }

    fn old_streaks(&self, default_name: &str) -> Vec<Streak> {
        let mut streaks = Vec::new();
        for (game, json) in self.old_scores["daily"].as_object().into_iter().flatten() {
            let Ok(NamelessStreak { day, length, best }) = NamelessStreak::deserialize(json) else {
                continue;
            };
            let (game, days) = (game.to_lowercase(), i64::from(length.clamp(1, 1_000_000)) - 1);
            let owner = self.daily_players.get(&(game.clone(), day.to_string()));
            let span = Span { first: day.saturating_sub(days.days()), last: day };
            let name = owner.map_or(default_name, String::as_str).into();
            streaks.push(Streak { name, game, span, best: Some(best) });
        }
        #[derive(Deserialize)]
        struct Days {
            spans: Vec<Span>,
            bests: Vec<(Date, u64)>,
        }
        type DaysByPlayer = BTreeMap<String, BTreeMap<String, Days>>;
        for (name, games) in DaysByPlayer::deserialize(&self.old_scores["days"]).unwrap_or_default()
        {
            for (game, days) in games {
                for span in days.spans {
                    let best = days.bests.iter().find(|(day, _)| *day == span.last).map(|it| it.1);
                    streaks.push(Streak { name: as_name(&name), game: game.clone(), span, best });
                }
            }
        }
        streaks
    }
}
