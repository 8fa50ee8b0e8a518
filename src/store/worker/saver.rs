//! Writes the waiting changes under the folder's lock.

use std::sync::{Arc, Mutex, MutexGuard};

use super::backlog::Backlog;
use super::change::Change;
use super::report::{Report, Snapshot};
use crate::games::Games;
use crate::mutex::locked;
use crate::settings::Settings;
use crate::store::amendment::Amendment;
use crate::store::backup::{self, Archive, Progress, Restored};
use crate::store::files::names::SETTINGS;
use crate::store::files::transaction::{self, Transaction};
use crate::store::files::{Files, Result};
use crate::store::journal::Stage;
use crate::store::records::{
    Records, abandoned_replays, earlier_record, stage_amendment, stage_merger,
};
use crate::store::settings_file;
use crate::words::Message;

/// The saver works in steps, between which the backlog takes new jobs and saves the journals.
#[derive(Clone)]
pub(crate) struct Saver {
    pub(crate) files: Files,
    pub(super) games: Games,
    backlog: Arc<Mutex<Backlog>>,
}

impl Saver {
    pub(super) fn new(backlog: Backlog) -> Self {
        let (files, games) = (backlog.files.clone(), backlog.games);
        Self { files, games, backlog: Arc::new(Mutex::new(backlog)) }
    }

    pub(crate) fn backlog(&self) -> MutexGuard<'_, Backlog> {
        locked(&self.backlog)
    }

    /// Writes all that can be written, and reports the records if they may have changed.
    pub(super) async fn save(self) {
        let shows_records = {
            let backlog = &mut *self.backlog();
            let is_record = |it: &Change| matches!(it, Change::Game { .. } | Change::Amendment(..));
            std::mem::take(&mut backlog.needs_refresh) || backlog.changes.iter().any(is_record)
        };
        let (mut records, mut failures) = (None, Vec::new());
        if let Err(failure) = self.write_all(shows_records, &mut records, &mut failures).await {
            failures.push(failure);
        }
        self.backlog().failures = failures;
        if shows_records && let Err(problem) = self.report_snapshot(records).await {
            self.backlog().tell(problem);
        }
    }

    async fn write_all(
        &self,
        reads_records: bool,
        records: &mut Option<Records>,
        failures: &mut Vec<Message>,
    ) -> Result<()> {
        let _lock = self.files.lock().await?;
        self.finish_transaction().await?;
        if reads_records {
            self.backlog().recover_journals()?;
        }
        // The changes before this one have failed, or wait for one that has.
        let mut next = 0;
        while let Some((change, must_wait)) = self.change_at(next) {
            let written = if must_wait { None } else { Some(self.write(&change, records).await) };
            if let Some(Ok(())) = written {
                self.backlog().changes.remove(next);
                self.finish_transaction().await?;
                continue;
            }
            if let Some(Err(failure)) = written {
                if let Change::Game { may_be_listed, .. } = &mut self.backlog().changes[next] {
                    *may_be_listed = true;
                }
                failures.push(failure);
            }
            next += 1;
        }
        if reads_records && records.is_none() {
            *records = self.tell_damage(Records::load(&self.files, self.games).await, true).ok();
        }
        Ok(())
    }

    fn change_at(&self, index: usize) -> Option<(Change, bool)> {
        let backlog = self.backlog();
        let change = backlog.changes.get(index)?;
        Some((change.clone(), backlog.changes[..index].iter().any(|it| change.waits_for(it))))
    }

    pub(super) async fn finish_transaction(&self) -> Result<()> {
        transaction::finish(&self.files).await?;
        self.backlog().held_journals = None;
        Ok(())
    }

    /// Makes the one write that decides `change`. `records` are kept for the next, if they still hold.
    async fn write(&self, change: &Change, records: &mut Option<Records>) -> Result<()> {
        match change {
            Change::Game { entry, replay, may_be_listed } => {
                let mut loaded = self.load(records.take()).await?;
                if let Some(old) = earlier_record(&self.files, self.games, entry, replay).await? {
                    stage_merger(loaded.rewrite()?, &old, entry, replay).await?.commit()?;
                } else {
                    loaded.add_game(entry, replay, *may_be_listed).await?;
                    *records = Some(loaded);
                }
                let mut backlog = self.backlog();
                backlog.journal(&entry.id).discard()?;
                backlog.journals.retain(|journal| journal.id != entry.id);
            }
            Change::Amendment(amendment, settings) => {
                *records = None;
                self.amend(amendment, settings).await?;
            }
            Change::ClearReplays(player) => {
                let loaded = self.load(records.take()).await?;
                let mut transaction = Transaction::new(&self.files);
                let replays =
                    abandoned_replays(&self.files, self.games, loaded.scores(), player).await?;
                replays.into_iter().for_each(|name| transaction.remove(name));
                transaction.commit()?;
            }
            Change::Settings { before, after } => {
                if let Some(text) =
                    self.edit_settings(before, |it| it.apply_changes(before, after))?
                {
                    self.files.replace(SETTINGS, text.as_bytes())?;
                }
            }
            Change::Level(change) => {
                if change.save(&self.files, self.games)? {
                    self.backlog().tell(Message::new("shelf.both-kept", &[]));
                }
            }
        }
        Ok(())
    }

    async fn load(&self, loaded: Option<Records>) -> Result<Records> {
        match loaded {
            Some(records) => Ok(records),
            None => self.tell_damage(Records::load(&self.files, self.games).await, true),
        }
    }

    pub(super) fn tell_damage(
        &self,
        records: Result<Records>,
        was_mended: bool,
    ) -> Result<Records> {
        for damage in records.iter().flat_map(|records| &records.damage) {
            self.backlog().tell(damage.message(was_mended));
        }
        records
    }

    fn edit_settings(
        &self,
        fallback: &Settings,
        change: impl FnOnce(&mut Settings),
    ) -> Result<Option<String>> {
        settings_file::edited(&self.files, fallback, change, |notice| self.backlog().tell(notice))
    }

    async fn amend(&self, amendment: &Amendment, settings: &Settings) -> Result<()> {
        let records = self.tell_damage(Records::verify(&self.files, self.games).await, true)?;
        let mut transaction = stage_amendment(records.rewrite()?, amendment).await?;
        if amendment.is_of_a_player()
            && let Some(text) =
                self.edit_settings(settings, |it| amendment.apply_to_settings(it))?
        {
            transaction.put(SETTINGS, text.as_bytes())?;
        }
        // The step goes on to the commit, so no journal changes after it is staged.
        let mut backlog = self.backlog();
        let closed = backlog.closed_journals(&self.files)?;
        for journal in closed.iter().rev().chain(&backlog.journals) {
            if journal.stage != Stage::Discarded {
                journal.stage(&mut transaction, amendment)?;
            }
        }
        transaction.commit()?;
        backlog.journals.iter_mut().for_each(|journal| journal.amend(amendment));
        backlog.held_journals = Some(backlog.journals.iter().map(|it| it.id.clone()).collect());
        Ok(())
    }

    /// Where the files cannot be mended or locked, a scratch copy shows what they add up to.
    async fn report_snapshot(&self, records: Option<Records>) -> Result<()> {
        let records = match records {
            Some(records) => records,
            None => {
                let files = transaction::settled(&self.files).await?;
                self.tell_damage(Records::load(&files, self.games).await, false)?
            }
        };
        let backlog = &mut *self.backlog();
        let unfinished = backlog.list_unfinished(&records.files)?;
        let mut snapshot = Box::new(Snapshot { scores: records.into_scores(), unfinished });
        backlog.changes.iter().for_each(|change| snapshot.preview(self.games, change));
        backlog.report(Report::Snapshot { after: backlog.jobs_taken, snapshot });
        Ok(())
    }

    pub(crate) async fn restore(
        self,
        archive: Box<dyn Archive>,
        progress: Box<Progress>,
    ) -> Result<Restored> {
        let mut restored = backup::restore(&self.files, self.games, archive, &*progress).await?;
        let mut backlog = self.backlog();
        backlog.refresh();
        if let Some(settings) = restored.settings.take() {
            backlog.report(Report::Settings(settings));
        }
        Ok(restored)
    }
}
