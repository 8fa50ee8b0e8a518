//! Merges the games of a backup, finished and saved.
//!
//! A saved game may have gone on differently on two machines, under one id. Both are kept: the
//! backup's becomes a branch, whose id has a checksum after `--`.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use gridcade_kit::Run;
use gridcade_kit::launcher::leaderboard::Entry;
use gridcade_kit::replay::Replay;

use super::progress::{Progress, reach};
use crate::games::Games;
use crate::store::files::names::{self, HISTORY, Part, REPLAYS};
use crate::store::files::transaction::Transaction;
use crate::store::files::{Files, Result};
use crate::store::history::{Line, Lines};
use crate::store::journal::{JournalFile, stored_ids};
use crate::store::records::Rewrite;
use crate::words::Message;

pub(super) struct GameMerger<'a> {
    here: &'a Files,
    theirs: &'a Files,
    games: Games,
    progress: &'a Progress,
    /// The ids of all games here, finished or not, and of those added so far.
    ids: HashSet<Box<str>>,
    /// The finished games here, each as the hash of its [`identity`] and that of its id.
    finished: HashMap<u64, u64>,
    /// The backup's games whose replays take another id here, or are not needed.
    other_ids: HashMap<String, Option<String>>,
}

fn trunk_of(id: &str) -> &str {
    id.split_once("--").map_or(id, |(trunk, _)| trunk)
}

fn branch_of(id: &str, time: u32, detail: u64) -> String {
    let checksum = crc32fast::hash(format!("{time} {detail}").as_bytes());
    format!("{:.70}--{checksum:08x}", trunk_of(id))
}

/// What is the same of a finished game on every machine, whoever it has been given to.
fn identity(entry: &Entry) -> u64 {
    hash_of((trunk_of(&entry.id), entry.summary.time, entry.summary.score))
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl<'a> GameMerger<'a> {
    pub(super) async fn new(
        here: &'a Files,
        theirs: &'a Files,
        games: Games,
        progress: &'a Progress,
    ) -> Result<Self> {
        let (mut lines, mut finished) = (Lines::open(here, 0)?, HashMap::new());
        while let Some(entry) = lines.next_game().await? {
            finished.insert(identity(&entry), hash_of(&entry.id));
        }
        let mut ids = lines.ids;
        ids.extend(stored_ids(here)?.into_iter().map(Into::into));
        Ok(Self { here, theirs, games, progress, ids, finished, other_ids: HashMap::new() })
    }

    /// Interleaves the two histories by date, and returns how many games are new.
    pub(super) async fn merge_history(&mut self, new: &mut Rewrite) -> Result<usize> {
        let (mut here, mut theirs) = (Lines::open(self.here, 0)?, Lines::open(self.theirs, 0)?);
        let (mut own, size) = (here.next().await?, self.theirs.size(HISTORY)?);
        let (mut streaks, mut added) = (Vec::new(), 0);
        while let Some(line) = theirs.next().await? {
            match line {
                Line::Newer => return Err(Message::new("backup.newer", &[])),
                Line::Streak(streak) => streaks.push(streak),
                Line::Game(mut entry) => {
                    let Some(id) = self.admit(&entry)? else { continue };
                    let is_later = |own: &Line| matches!(own, Line::Game(own) if own.label.date > entry.label.date);
                    while let Some(earlier) = own.take_if(|own| !is_later(own)) {
                        new.copy(&earlier, &here.text)?;
                        own = here.next().await?;
                    }
                    if id != entry.id {
                        entry.id = id;
                        theirs.text = Line::text_of(&entry);
                    }
                    new.copy(&Line::Game(entry), &theirs.text)?;
                    added += 1;
                }
                Line::Legacy | Line::Damaged => {}
            }
            // Each history has been rid of repeats, and more sets of ids would only take memory.
            theirs.ids.clear();
            here.ids.clear();
            reach(self.progress, 600..800, theirs.end, size).await?;
        }
        while let Some(line) = own {
            new.copy(&line, &here.text)?;
            own = here.next().await?;
        }
        streaks.into_iter().try_for_each(|streak| new.add_streak(streak))?;
        Ok(added)
    }

    /// The id that a finished game of the backup takes here, unless it is here already.
    fn admit(&mut self, entry: &Entry) -> Result<Option<String>> {
        let is_taken = self.ids.contains(entry.id.as_str());
        let id = match self.finished.get(&identity(entry)) {
            Some(&own) if own == hash_of(&entry.id) => return Ok(None),
            Some(_) => None,
            None if !is_taken => Some(entry.id.clone()),
            // The same game has ended here too, and is about to be recorded.
            None if self.here.exists(&Part::Ended.of(&entry.id))? => None,
            None => Some(branch_of(&entry.id, entry.summary.time, entry.summary.score)),
        };
        if id.as_ref() != Some(&entry.id) {
            self.other_ids.insert(entry.id.clone(), id.clone());
        }
        Ok(id.filter(|id| self.ids.insert(id.as_str().into())))
    }

    /// Returns how many saved games are new. One that names nobody is `playing`'s.
    pub(super) fn merge_saved_games(
        &mut self,
        transaction: &mut Transaction,
        playing: &str,
        notices: &mut Vec<Message>,
    ) -> Result<usize> {
        let mut added = 0;
        for id in stored_ids(self.theirs)? {
            let Some(mut journal) = JournalFile::open(self.theirs, self.games, &id)? else {
                continue;
            };
            journal.read(playing).map_err(|_| Message::new("backup.newer", &[]))?;
            let Some(run) = journal.mend(playing, |_| {})?.and_then(|game| game.run().ok()) else {
                notices.push(Message::new("backup.left-out", &[&Part::Journal.of(&id)]));
                continue;
            };
            let new_id = match self.ids.contains(id.as_str()) {
                true => branch_of(&id, run.length(), run.checksum().into()),
                false => id.clone(),
            };
            if self.has_all_of(&id, &run)? || !self.ids.insert(new_id.as_str().into()) {
                continue;
            }
            for part in [Part::Journal, Part::Ended, Part::Rival] {
                if self.theirs.exists(&part.of(&id))? {
                    transaction.adopt(self.theirs.path(&part.of(&id)), part.of(&new_id));
                }
            }
            added += 1;
        }
        Ok(added)
    }

    /// Whether a game here has every move of `saved`, which is the backup's game `id`.
    fn has_all_of(&self, id: &str, saved: &Run) -> Result<bool> {
        for own in self.ids.iter().filter(|own| trunk_of(own) == trunk_of(id)) {
            let mut bytes = None;
            for name in [Part::Journal.of(own), Part::Ended.of(own), names::replay(own)] {
                bytes = self.here.read(&name)?.or(bytes);
            }
            let game = bytes.and_then(|bytes| Replay::parse_journal(self.games, &bytes).ok());
            match game.and_then(|(game, _)| game.run().ok()) {
                Some(run) if run.log().starts_with(saved.log()) => return Ok(true),
                // The game is finished here, and its replay is gone or comes with this backup.
                None if **own == *id => return Ok(true),
                _ => {}
            }
        }
        Ok(false)
    }

    pub(super) async fn merge_replays(self, transaction: &mut Transaction) -> Result<()> {
        drop((self.ids, self.finished));
        let (replays, saved) = (self.theirs.list(REPLAYS)?, stored_ids(self.here)?);
        let count = replays.len() as u64;
        for (done, name) in (0..).zip(replays) {
            let id = names::id_of_replay(&name).unwrap_or_default();
            let id = self.other_ids.get(id).map_or(Some(id), Option::as_deref);
            // A replay would mark the saved game of its id as over.
            if let Some(target) =
                id.filter(|id| saved.iter().all(|own| own != id)).map(names::replay)
                && !self.here.exists(&target)?
            {
                transaction.adopt(self.theirs.path(&name), target);
            }
            reach(self.progress, 800..900, done, count).await?;
        }
        Ok(())
    }
}
