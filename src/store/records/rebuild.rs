//! Adds up the whole history, and mends it if it is old, damaged or lost.

use std::collections::HashSet;

use gridcade_kit::Cause;
use gridcade_kit::launcher::leaderboard::Entry;
use gridcade_kit::task::yield_now;

use super::cache::{Bookmark, Cache};
use super::migration::Migration;
use super::rewrite::Rewrite;
use crate::games::Games;
use crate::import;
use crate::settings::Settings;
use crate::store::files::names::{self, HISTORY, REPLAYS};
use crate::store::files::{Files, Result, transaction};
use crate::store::history::{Line, Lines, entry_of};
use crate::store::settings_file;
use crate::words::Message;

/// Something wrong with a file, which has been dealt with.
pub(crate) enum Damage {
    KeptAside { file: &'static str, reason: Cause, aside: String },
    Newer(&'static str),
}

impl Damage {
    /// What to tell a player, who may only have looked at a scratch copy of the files.
    pub(crate) fn message(&self, was_mended: bool) -> Message {
        match self {
            Self::KeptAside { file, reason, aside } if was_mended => {
                Message::new("notice.kept-aside", &[file]).because(reason.clone()).and(aside)
            }
            Self::KeptAside { file, reason, .. } => {
                Message::new("notice.damaged", &[file]).because(reason.clone())
            }
            Self::Newer(file) => Message::new("notice.newer", &[file]),
        }
    }
}

pub(super) struct Rebuild<'a> {
    pub(super) files: &'a Files,
    pub(super) games: Games,
    pub(super) migration: Migration,
    /// Whether the history may have lost lines.
    pub(super) has_lost_lines: bool,
    pub(super) has_cache: bool,
    pub(super) damage: &'a mut Vec<Damage>,
}

impl Rebuild<'_> {
    pub(super) async fn run(mut self) -> Result<Cache> {
        let (mut cache, mut lines) = (Cache::default(), Lines::open(self.files, 0)?);
        let mut first_damaged = None;
        while let Some(line) = lines.next().await? {
            cache.scores.count(self.games, &line);
            if !self.migration.see(lines.number, &line, &lines.text) {
                first_damaged.get_or_insert(lines.number);
            }
        }
        self.migration.take_old_scores(&mut lines.ids);
        let mut unlisted = Vec::new();
        if self.has_lost_lines || first_damaged.is_some() || lines.is_torn || lines.end == 0 {
            unlisted = self.unlisted_replays(&lines.ids)?;
        }
        let is_sound = first_damaged.is_none() && lines.takes_appends && unlisted.is_empty();
        if is_sound && !self.migration.is_needed() {
            cache.bookmark = Bookmark::at(self.files, HISTORY, lines.end)?;
            return Ok(cache);
        }
        drop((cache, lines));
        if let Some(number) = first_damaged {
            let reason = Cause::new("cause.line", &[&number], format!("line {number}"));
            let aside = self.files.keep_aside(HISTORY)?;
            self.damage.push(Damage::KeptAside { file: HISTORY, reason, aside });
        }
        self.rewrite(unlisted).await
    }

    fn unlisted_replays(&self, listed: &HashSet<Box<str>>) -> Result<Vec<String>> {
        let replays = self.files.list(REPLAYS)?;
        let ids = replays.iter().filter_map(|name| names::id_of_replay(name));
        Ok(ids.filter(|id| !listed.contains(*id)).map(str::to_owned).collect())
    }

    async fn rewrite(self, unlisted: Vec<String>) -> Result<Cache> {
        let Self { files, games, mut migration, .. } = self;
        let (settings, _) = settings_file::read(files, games, || None);
        let (mut new, rewrites) =
            (Rewrite::new(files, games, self.has_cache)?, migration.rewrites());
        let mut lines = Lines::open(files, 0)?;
        while let Some(line) = lines.next().await? {
            migration.rewrite(&mut new, lines.number, line, &lines.text)?;
        }
        migration.finish(&mut new, rewrites, &settings.name)?;
        list_again(&mut new, unlisted, &settings).await?;

        let scores = new.scores.clone();
        new.finish()?.commit()?;
        transaction::finish_decided(files).await?;
        Ok(Cache { scores, bookmark: Bookmark::at(files, HISTORY, files.size(HISTORY)?)? })
    }
}

/// Gives the games with these ids their lines back, from their replays.
async fn list_again(new: &mut Rewrite, ids: Vec<String>, settings: &Settings) -> Result<()> {
    let mut matches = Vec::new();
    for id in ids {
        yield_now().await;
        let Some(bytes) = new.files.read(&names::replay(&id))? else { continue };
        let Ok((run, label)) = import::replay(new.games, &id, &bytes) else { continue };
        let mut entry = entry_of(&id, &run, label);
        if entry.names().next().is_none() {
            // A replay of version 1 names nobody.
            entry.name.clone_from(&settings.players()[0].name);
        }
        match entry.names().count() {
            1 if run.setup().people().count() == 1 => new.add(&Line::Game(Box::new(entry)))?,
            _ => matches.push(entry),
        }
    }
    for mut entry in matches {
        forget_strangers(&mut entry, |name| {
            new.scores.knows(name) || settings.players().iter().any(|player| player.name == name)
        });
        new.add(&Line::Game(Box::new(entry)))?;
    }
    Ok(())
}

/// A replay does not say who sat at another machine, so a match keeps only the names that are known here.
fn forget_strangers(entry: &mut Entry, is_known: impl Fn(&str) -> bool) {
    for name in [&mut entry.name].into_iter().chain(&mut entry.others) {
        if !is_known(name) {
            name.clear();
        }
    }
}
