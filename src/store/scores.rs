//! `scores.json`: the high-score tables and the daily streaks.

use std::collections::BTreeMap;

use gridcade_kit::host::{Entry, Leaderboard};
use gridcade_kit::{Setup, State};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::document::{self, Document, VERSION};
use super::history::History;
use super::places::is_id;
use super::{Places, files};
use crate::daily::Streak;
use crate::games::{Games, setup_of};
use crate::words::{Message, as_name, printable};

/// All that `scores.json` holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// The tables.
    pub board: Leaderboard,
    /// Each game's streak of daily challenges.
    pub streaks: BTreeMap<String, Streak>,
}

/// What was wrong with the file.
enum Fault {
    Newer,
    Damaged(String),
}

impl Scores {
    /// Whatever can be read of the file, which is left as it is, and what was wrong with it.
    pub fn peek(places: &Places) -> (Self, Option<Message>) {
        let path = places.scores();
        match Self::read(places) {
            Ok((scores, None)) => (scores, None),
            Ok((scores, Some(Fault::Newer))) => (scores, Some(document::newer(&path))),
            Ok((scores, Some(Fault::Damaged(reason)))) => {
                (scores, Some(Message::new("notice.damaged", &[&files::name_of(&path), &reason])))
            }
            Err(message) => (Self::default(), Some(message)),
        }
    }

    fn read(places: &Places) -> Result<(Self, Option<Fault>), Message> {
        Ok(match Document::read(&places.scores())? {
            Document::Missing => (Self::default(), None),
            Document::Current(object) => Self::from_json(&object),
            Document::Newer(object) => (Self::from_json(&object).0, Some(Fault::Newer)),
            Document::Damaged { text, reason } => {
                (Self::salvage(&text), Some(Fault::Damaged(reason)))
            }
        })
    }

    fn from_json(object: &State) -> (Self, Option<Fault>) {
        let listed = object.get("scores").and_then(Json::as_array);
        let mut bad = listed.is_none().then(|| "scores".to_owned());
        let (mut entries, mut streaks) = (Vec::new(), BTreeMap::new());
        for (index, json) in listed.into_iter().flatten().enumerate() {
            match read_entry(json) {
                Some(entry) => entries.push(entry),
                None => bad = Some(format!("scores[{index}]")),
            }
        }
        for (game, json) in object.get("daily").and_then(Json::as_object).into_iter().flatten() {
            match Streak::deserialize(json) {
                Ok(streak) => streaks.extend([(game.clone(), streak)]),
                Err(_) => bad = Some(format!("daily.{game}")),
            }
        }
        (Self { board: Leaderboard::new(entries), streaks }, bad.map(Fault::Damaged))
    }

    /// Each entry is written on a line of its own, so most outlive damage to the rest of the file.
    fn salvage(text: &str) -> Self {
        let lines = text.lines().map(|line| line.trim().trim_end_matches(','));
        let entries = lines
            .clone()
            .filter_map(|line| read_entry(&serde_json::from_str(line).ok()?))
            .collect();
        let streaks = lines
            .into_iter()
            .find_map(|line| serde_json::from_str(line.strip_prefix("\"daily\":")?).ok());
        Self { board: Leaderboard::new(entries), streaks: streaks.unwrap_or_default() }
    }

    fn to_text(&self) -> String {
        let lines: Vec<String> =
            self.board.entries().iter().map(|entry| format!("\n    {}", json!(entry))).collect();
        let (daily, scores) = (json!(self.streaks), lines.join(","));
        format!(
            "{{\n  \"version\": {VERSION},\n  \"daily\": {daily},\n  \"scores\": [{scores}\n  ]\n}}\n"
        )
    }

    /// Changes the file, starting from what it holds now, which another copy may have written.
    /// The caller holds the lock. Returns the new content, and a message if the file needed mending.
    pub(super) fn update(
        places: &Places,
        games: Games,
        change: impl FnOnce(&mut Self),
    ) -> Result<(Self, Option<Message>), Message> {
        let (path, (before, fault)) = (places.scores(), Self::read(places)?);
        let mut scores = before.clone();
        if matches!(fault, Some(Fault::Damaged(_))) {
            // The history has every game, so it gives back what the damage took.
            for entry in History::read(places).unwrap_or_default().games {
                setup_of(games, &entry)
                    .into_iter()
                    .for_each(|setup| _ = scores.enter(&setup, &entry));
            }
        }
        change(&mut scores);
        let message = match fault {
            Some(Fault::Newer) => return Err(document::newer(&path)),
            Some(Fault::Damaged(reason)) => {
                Some(document::mend(&path, &reason, &scores.to_text())?)
            }
            None if scores == before => None,
            None => files::write_atomically(&path, scores.to_text().as_bytes())
                .map(|()| None)
                .map_err(files::not_saved(&path))?,
        };
        Ok((scores, message))
    }

    /// Counts a finished game, and returns its rank. Counting it again changes nothing.
    pub(super) fn enter(&mut self, setup: &Setup, entry: &Entry) -> Option<usize> {
        let day = entry.label.day.as_ref().and_then(|day| day.parse().ok());
        if let Some(day) = day.filter(|_| entry.is_a_result(setup.mode().ranking)) {
            let streak =
                Streak::after(self.streaks.get(&entry.game).copied(), day, entry.summary.score);
            self.streaks.insert(entry.game.clone(), streak);
        }
        self.board.enter(setup, entry)
    }
}

/// An entry from a file, with nothing in it that could become a path or a control code.
pub(super) fn read_entry(json: &Json) -> Option<Entry> {
    let mut entry = Entry::deserialize(json).ok().filter(|entry| is_id(&entry.id))?;
    (entry.name, entry.label.date) = (as_name(&entry.name), printable(&entry.label.date));
    Some(entry)
}
