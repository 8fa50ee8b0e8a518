//! Reads the records for a screen, with the changes that are still to be written.

use gridcade_kit::launcher::leaderboard::Entry;
use gridcade_kit::task::yield_now;

use super::change::Change;
use super::saver::Saver;
use crate::store::backup::Progress;
use crate::store::files::{Files, Lock, Result, transaction};
use crate::store::history::{Line, Lines, Row, RowMaker};
use crate::store::records::{Records, Usage};

impl Saver {
    /// The records, to be read for as long as the lock is held.
    async fn records(&self, is_thorough: bool) -> Result<(Records, Option<Lock>)> {
        let read = |files: Files| async move {
            match is_thorough {
                true => Records::verify(&files, self.games).await,
                false => Records::load(&files, self.games).await,
            }
        };
        let lock = self.files.lock().await.ok();
        if lock.is_some()
            && self.finish_transaction().await.is_ok()
            && let Ok(records) = self.tell_damage(read(self.files.clone()).await, true)
        {
            return Ok((records, lock));
        }
        let copy = transaction::settled(&self.files).await?;
        Ok((self.tell_damage(read(copy).await, false)?, lock))
    }

    /// Folds every game into `empty`, with the changes that are still to be written. It stops early
    /// once nobody waits for it.
    pub(crate) async fn fold_history<T: Clone>(
        self,
        empty: T,
        add: impl Fn(&mut T, Row) + Sync,
        progress: Box<Progress>,
    ) -> Result<T> {
        let (folded, is_damaged) = self.fold_rows(false, empty.clone(), &add, &*progress).await?;
        if !is_damaged {
            return Ok(folded);
        }
        drop(folded);
        self.backlog().refresh();
        Ok(self.fold_rows(true, empty, &add, &*progress).await?.0)
    }

    async fn fold_rows<T>(
        &self,
        is_thorough: bool,
        mut folded: T,
        add: &(impl Fn(&mut T, Row) + Sync),
        is_wanted: &Progress,
    ) -> Result<(T, bool)> {
        let (records, _lock) = self.records(is_thorough).await?;
        let changes = self.backlog().changes.clone();
        let (mut rows, mut is_damaged) = (RowMaker::default(), false);
        let mut add = |mut entry: Entry, later: &[Change]| {
            let stays = later.iter().all(|change| match change {
                Change::Amendment(amendment, _) => amendment.apply_to_entry(&mut entry),
                _ => true,
            });
            if stays && let Some(row) = rows.row(self.games, &entry) {
                add(&mut folded, row);
            }
        };
        let mut lines = Lines::open(&records.files, 0)?;
        while let Some(line) = lines.next().await?.filter(|_| is_wanted(0)) {
            match line {
                Line::Game(entry) => {
                    let is_match = !entry.summary.wins().is_empty();
                    add(*entry, &changes);
                    // Adding a match may have read its replay, which is enough for one step.
                    if is_match {
                        yield_now().await;
                    }
                }
                Line::Damaged | Line::Legacy => is_damaged = true,
                Line::Streak(_) | Line::Newer => {}
            }
        }
        for (index, change) in changes.iter().enumerate() {
            if let Change::Game { entry, .. } = change
                && !lines.ids.contains(entry.id.as_str())
            {
                add(Entry::clone(entry), &changes[index..]);
            }
        }
        Ok((folded, is_damaged))
    }

    pub(crate) async fn measure_usage(self, player: String) -> Result<Usage> {
        let (records, _lock) = self.records(false).await?;
        Usage::measure(&records.files, self.games, records.scores(), &player).await
    }
}
