//! Writes the history afresh, with its cache, as part of a transaction.

use gridcade_kit::launcher::leaderboard::Entry;
use gridcade_kit::replay;

use super::cache::{Bookmark, Cache};
use super::scores::Scores;
use crate::games::Games;
use crate::store::amendment::{changed_seats, seats_of_entry};
use crate::store::files::names::{self, CACHE, HISTORY};
use crate::store::files::transaction::Transaction;
use crate::store::files::{CHUNK_BYTES, Files, Result};
use crate::store::history::{Line, Streak};
use crate::words::text_file::decode_lossy;

pub(crate) struct Rewrite {
    pub(crate) transaction: Transaction,
    /// What the new history adds up to so far.
    pub(crate) scores: Scores,
    pub(super) files: Files,
    pub(super) games: Games,
    /// Whether the cache is replaced. A later version's is not.
    has_cache: bool,
    staged: String,
    written: u64,
    chunk: String,
}

impl Rewrite {
    pub(super) fn new(files: &Files, games: Games, has_cache: bool) -> Result<Self> {
        let mut transaction = Transaction::new(files);
        Ok(Self {
            staged: transaction.put(HISTORY, b"")?,
            transaction,
            scores: Scores::default(),
            files: files.clone(),
            games,
            has_cache,
            written: 0,
            chunk: String::new(),
        })
    }

    /// Adds a line as it was read, with any fields that only a later version knows.
    pub(crate) fn copy(&mut self, line: &Line, text: &str) -> Result<()> {
        self.scores.count(self.games, line);
        self.chunk.extend([text, "\n"]);
        if self.chunk.len() < CHUNK_BYTES { Ok(()) } else { self.flush() }
    }

    /// Adds a game or a streak that is new or has changed.
    pub(super) fn add(&mut self, line: &Line) -> Result<()> {
        match line {
            Line::Game(entry) => self.copy(line, &Line::text_of(entry)),
            Line::Streak(streak) => self.copy(line, &Line::text_of(streak)),
            Line::Legacy | Line::Newer | Line::Damaged => Ok(()),
        }
    }

    /// Adds the days of a streak, unless the history so far shows them all.
    pub(crate) fn add_streak(&mut self, streak: Streak) -> Result<()> {
        let days = self.scores.days_of(&streak.name, &streak.game);
        match streak.name.is_empty() || days.is_some_and(|days| days.cover(streak.span)) {
            true => Ok(()),
            false => self.add(&Line::Streak(streak)),
        }
    }

    /// Gives the replay of `entry` the names that have changed since its seats were `before`.
    pub(super) fn rename_replay(&mut self, before: &[String], entry: &Entry) -> Result<()> {
        let (name, renames) =
            (names::replay(&entry.id), changed_seats(before, &seats_of_entry(entry)));
        if !renames.is_empty()
            && let Some(bytes) = self.files.read(&name)?
        {
            let text = replay::with_names(&decode_lossy(&bytes), &renames);
            self.transaction.put(&name, text.as_bytes())?;
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        self.transaction.append((HISTORY, &self.staged), self.written, self.chunk.as_bytes())?;
        self.written += self.chunk.len() as u64;
        self.chunk.clear();
        Ok(())
    }

    /// Ends the history, and returns the transaction, to which more may be added.
    pub(crate) fn finish(mut self) -> Result<Transaction> {
        self.flush()?;
        if self.has_cache {
            let bookmark = Bookmark::at(&self.files, &self.staged, self.written)?;
            let text = Cache { scores: self.scores, bookmark }.to_text(self.games);
            self.transaction.put(CACHE, text.as_bytes())?;
        }
        Ok(self.transaction)
    }
}
