//! Merges a backup in, as one transaction. Nothing that is here is lost or replaced.

use std::collections::HashMap;

use gridcade_kit::task::yield_now;

use super::games::GameMerger;
use super::progress::Progress;
use super::unpack::{Archive, Backup};
use crate::games::Games;
use crate::import;
use crate::settings::Settings;
use crate::store::files::names::SETTINGS;
use crate::store::files::transaction::{self, Transaction};
use crate::store::files::{Files, Result};
use crate::store::journal::stored_ids;
use crate::store::levels::{self, MAX_LEVELS, Version};
use crate::store::records::{Damage, Records};
use crate::store::settings_file;
use crate::words::Message;

/// What a restore has added.
#[derive(Default)]
pub struct Restored {
    /// Finished games.
    pub games: usize,
    /// Games that can be continued.
    pub saved_games: usize,
    /// Levels.
    pub levels: usize,
    /// What was found damaged on the way, or was left out.
    pub notices: Vec<Message>,
    /// The settings before and after, if they have changed.
    pub(crate) settings: Option<Box<(Settings, Settings)>>,
}

impl Restored {
    /// What to tell the player.
    pub fn message(&self) -> Message {
        Message::new("backup.restored", &[&self.games, &self.saved_games, &self.levels])
    }
}

/// Merges `archive` into `files`. After an error, nothing has changed.
pub async fn restore(
    files: &Files,
    games: Games,
    archive: Box<dyn Archive>,
    progress: &Progress,
) -> Result<Restored> {
    let backup = Backup::open(archive).await?;
    // A damaged backup is refused before anything is written.
    backup.unpack(None, progress, 0..150).await?;

    let _lock = files.lock().await?;
    transaction::finish(files).await?;
    let (here, theirs) = (files.clone(), files.unpacked_backup());
    let merger = Merger { here, theirs, games, progress, restored: Restored::default() };
    let restored = merger.commit(&backup).await;
    // Once it is committed it has happened, and the next to take the lock can finish it.
    let _ = transaction::finish(files).await;
    restored
}

struct Merger<'a> {
    here: Files,
    /// The backup, unpacked.
    theirs: Files,
    games: Games,
    progress: &'a Progress,
    restored: Restored,
}

impl Merger<'_> {
    async fn commit(mut self, backup: &Backup) -> Result<Restored> {
        backup.unpack(Some(&self.theirs), self.progress, 150..600).await?;
        // It is brought up to date by itself, so its renames and removals touch only its own games.
        let found = Records::verify(&self.theirs, self.games).await?.damage;
        let settings =
            settings_file::of_backup(&self.theirs, self.games, &mut self.restored.notices)?;
        if found.iter().any(|it| matches!(it, Damage::Newer(_))) {
            return Err(Message::new("backup.newer", &[]));
        }
        self.restored.notices.extend(found.iter().map(|damage| damage.message(false)));

        let records = Records::verify(&self.here, self.games).await?;
        self.restored.notices.extend(records.damage.iter().map(|damage| damage.message(true)));
        let is_unused = records.scores().names().is_empty() && stored_ids(&self.here)?.is_empty();
        let mut rewrite = records.rewrite()?;
        let mut games =
            GameMerger::new(&self.here, &self.theirs, self.games, self.progress).await?;
        self.restored.games = games.merge_history(&mut rewrite).await?;

        let mut transaction = rewrite.finish()?;
        let playing = settings.clone().unwrap_or_else(|| Settings::new(self.games)).name;
        self.restored.saved_games =
            games.merge_saved_games(&mut transaction, &playing, &mut self.restored.notices)?;
        games.merge_replays(&mut transaction).await?;
        self.merge_levels(&mut transaction).await?;
        if let Some(settings) = settings {
            self.merge_settings(&mut transaction, &settings, is_unused)?;
        }
        transaction.commit()?;
        Ok(self.restored)
    }

    async fn merge_levels(&mut self, transaction: &mut Transaction) -> Result<()> {
        let (mut names, mut known) = (levels::list(&self.here)?, HashMap::new());
        for name in &names {
            known.insert(self.level_text(&self.here, name)?, name.clone());
            yield_now().await;
        }
        for name in levels::list(&self.theirs)? {
            yield_now().await;
            let text = self.level_text(&self.theirs, &name)?;
            if !known.contains_key(&text) {
                // Some file systems take two names in different letter cases for one.
                let is_free =
                    |copy: &String| names.iter().all(|own| !own.eq_ignore_ascii_case(copy));
                let free =
                    levels::copies_of(&name).find(is_free).filter(|_| names.len() < MAX_LEVELS);
                let free = free.ok_or_else(|| Message::new("shelf.full", &[]))?;
                transaction.adopt(self.theirs.path(&name), free.clone());
                names.push(free.clone());
                known.insert(text.clone(), free);
                self.restored.levels += 1;
            }
            for (source, target) in Version::ALL.map(|it| (it.of(&name), it.of(&known[&text]))) {
                if self.theirs.exists(&source)? && !self.here.exists(&target)? {
                    transaction.adopt(self.theirs.path(&source), target);
                }
            }
        }
        Ok(())
    }

    /// What tells a level from others, however its file is laid out.
    fn level_text(&self, files: &Files, name: &str) -> Result<Vec<u8>> {
        let bytes = files.read(name)?.unwrap_or_default();
        Ok(import::stored_level(self.games, name, &bytes)
            .map_or(bytes, |level| level.to_text().into()))
    }

    fn merge_settings(
        &mut self,
        transaction: &mut Transaction,
        theirs: &Settings,
        is_unused: bool,
    ) -> Result<()> {
        let mut change = None;
        let merge = |settings: &mut Settings| {
            let before = settings.clone();
            settings.restore(theirs, is_unused);
            change = Some(Box::new((before, settings.clone())));
        };
        match settings_file::edited(&self.here, &Settings::new(self.games), merge, |_| {}) {
            Ok(None) => {}
            Ok(Some(text)) => {
                transaction.put(SETTINGS, text.as_bytes())?;
                self.restored.settings = change;
            }
            Err(failure) if ["notice.not-read", "notice.not-saved"].contains(&failure.phrase) => {
                return Err(failure);
            }
            // A file that is to be left alone costs only the settings.
            Err(fault) => self.restored.notices.push(fault),
        }
        Ok(())
    }
}
