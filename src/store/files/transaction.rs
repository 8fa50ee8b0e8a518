//! Changes several files, wholly or not at all.
//!
//! The new files are staged beside the old ones. Writing `transaction.json` then decides the change.
//! What follows only renames and removes, so it needs no room, and whoever next takes the lock can
//! [`finish`] it.

use std::collections::HashSet;

use gridcade_kit::task::yield_now;
use serde::{Deserialize, Serialize};

use super::folder::{Files, Result};
use super::names::{FOLDERS, SETTINGS, STAGED, TRANSACTION};
use crate::words::Message;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Plan {
    version: u32,
    /// Each staged file, and the name that it takes.
    moves: Vec<(String, String)>,
    removals: Vec<String>,
}

/// A change that is being prepared, under the folder's lock.
pub(crate) struct Transaction {
    files: Files,
    plan: Plan,
}

impl Transaction {
    pub(crate) fn new(files: &Files) -> Self {
        let plan = Plan { version: VERSION, moves: Vec::new(), removals: Vec::new() };
        Self { files: files.clone(), plan }
    }

    /// Starts a new version of the file `name`, and returns where it is staged.
    pub(crate) fn put(&mut self, name: &str, bytes: &[u8]) -> Result<String> {
        let staged = format!("{STAGED}{}", self.plan.moves.len());
        self.files.stage(&staged, name, 0, bytes)?;
        self.adopt(staged.clone(), name.into());
        Ok(staged)
    }

    /// Adds to the new version of `name`, which is `offset` bytes long and is `staged` there.
    pub(crate) fn append(
        &self,
        (name, staged): (&str, &str),
        offset: u64,
        bytes: &[u8],
    ) -> Result<()> {
        self.files.stage(staged, name, offset, bytes)
    }

    /// Makes a file that is already staged the new version of `name`.
    pub(crate) fn adopt(&mut self, staged: String, name: String) {
        self.plan.moves.push((staged, name));
    }

    pub(crate) fn remove(&mut self, name: String) {
        self.plan.removals.push(name);
    }

    /// Decides the change. The files show it once it is [finished](finish).
    pub(crate) fn commit(self) -> Result<()> {
        // A change that could never be finished would hold up all that come after it.
        let mut folders = HashSet::new();
        for name in self.plan.moves.iter().map(|(_, name)| name).chain(&self.plan.removals) {
            if name == SETTINGS || folders.insert(name.rsplit_once('/').map(|(folder, _)| folder)) {
                self.files.check_access(name)?;
            }
        }
        self.files.sync(self.plan.moves.iter().map(|(staged, _)| staged.as_str()))?;
        self.files.replace(TRANSACTION, &serde_json::to_vec(&self.plan).unwrap_or_default())
    }
}

/// Carries out the transaction that is decided, if there is one.
pub(crate) async fn finish_decided(files: &Files) -> Result<()> {
    let Some(Plan { moves, removals, .. }) = read_plan(files)? else { return Ok(()) };
    for (staged, name) in &moves {
        if files.exists(staged)? {
            files.rename(staged, name)?;
        }
        yield_now().await;
    }
    for name in &removals {
        files.remove(name)?;
        yield_now().await;
    }
    files.sync(moves.iter().map(|(_, name)| name).chain(&removals).map(String::as_str))?;
    files.remove(TRANSACTION)?;
    // Were it to come back after a power cut, it would move the next transaction's files.
    files.sync([TRANSACTION])
}

/// Carries out a decided transaction, and removes what was staged for one that never was.
pub(crate) async fn finish(files: &Files) -> Result<()> {
    finish_decided(files).await?;
    empty(files, STAGED).await?;
    let backup = files.unpacked_backup();
    // The top of a backup is unpacked first and removed last, so one look shows that there is none.
    if !backup.list("")?.is_empty() {
        for folder in [STAGED].into_iter().chain(FOLDERS.into_iter().rev()) {
            empty(&backup, folder).await?;
        }
    }
    Ok(())
}

/// The files as they will be once any decided transaction is finished. Nothing is written.
pub(crate) async fn settled(files: &Files) -> Result<Files> {
    let copy = files.scratch_copy();
    finish_decided(&copy).await.map(|()| copy)
}

fn read_plan(files: &Files) -> Result<Option<Plan>> {
    let Some(bytes) = files.read_up_to(TRANSACTION, usize::MAX)? else { return Ok(None) };
    match serde_json::from_slice::<Plan>(&bytes) {
        Ok(plan) if plan.version <= VERSION => Ok(Some(plan)),
        Ok(_) => Err(Message::new("notice.newer", &[&TRANSACTION])),
        // It is written in one step, so only something else can have damaged it. The old files stay.
        Err(_) => {
            files.keep_aside(TRANSACTION).and_then(|_| files.remove(TRANSACTION)).map(|()| None)
        }
    }
}

async fn empty(files: &Files, folder: &str) -> Result<()> {
    for name in files.list(folder)? {
        files.remove(&name)?;
        yield_now().await;
    }
    Ok(())
}
