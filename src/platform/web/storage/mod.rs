//! Storage over IndexedDB, which cannot be waited for.
//!
//! Each tab works on a copy in memory. Between two of the store's changes, one transaction brings in
//! what other tabs have written, and writes what this one has. So a change is saved wholly or not at
//! all, and if a transaction fails, nothing is lost while the tab lives.

mod merge;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, Weak};

use self::merge::merge_lines;
use crate::mutex::locked;
use crate::store::names::{CACHE, HISTORY, LOCK};
use crate::store::{Lock, MemoryStorage, Stat, Storage};
use crate::words::Message;

/// The database has files in chunks of this size, so that appending to a long one costs little.
const CHUNK: usize = 32 * 1024;
/// Each open tab has a file in this folder, which lists the locks that it holds.
const TABS: &str = "tabs/";

/// One step of a transaction.
pub(super) enum Write<'a> {
    /// Removes a file's chunks from this index on.
    Cut(&'a str, usize),
    Put(&'a str, usize, &'a [u8]),
}

/// What the launcher has not been told yet.
#[derive(Default)]
pub(super) struct News {
    pub(super) has_changed_elsewhere: bool,
    pub(super) problem: Option<Message>,
}

/// Files that differ from the database's, each with the offset at which it begins to.
type Changes = BTreeMap<String, usize>;

#[derive(Default)]
pub(super) struct Mirror {
    files: MemoryStorage,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// This tab's file in [`TABS`].
    own_file: String,
    locks: BTreeMap<String, Weak<()>>,
    unsaved: Changes,
    /// What the running transaction writes.
    saving: Changes,
    /// The history as the database has it, and as it will once that transaction commits.
    stored_history: Vec<u8>,
    next_history: Option<Vec<u8>>,
    /// While saving fails, the size of the history when the player was told. Each new game is told again.
    told_at: Option<u64>,
    news: News,
}

impl State {
    fn note_change(&mut self, name: &str, offset: usize) {
        let first = self.unsaved.entry(name.into()).or_insert(offset);
        *first = offset.min(*first);
    }

    fn take_back_saving(&mut self) {
        for (name, offset) in std::mem::take(&mut self.saving) {
            self.note_change(&name, offset);
        }
        self.next_history = None;
    }

    fn held_locks(&mut self) -> String {
        self.locks.retain(|_, holder| holder.strong_count() > 0);
        self.locks.keys().flat_map(|name| [name, "\n"]).collect()
    }
}

impl Mirror {
    pub(super) fn name_tab(&self, tab: &str) {
        locked(&self.state).own_file = format!("{TABS}{tab}");
    }

    /// Releases the locks of a tab that has closed.
    pub(super) fn forget_tab(&self, tab: &str) {
        let _ = self.remove(&format!("{TABS}{tab}"));
        locked(&self.state).news.has_changed_elsewhere = true;
    }

    /// Whether the store is in the middle of a change.
    pub(super) fn is_busy(&self) -> bool {
        locked(&self.state).locks.get(LOCK).is_some_and(|holder| holder.strong_count() > 0)
    }

    pub(super) fn has_unsaved_changes(&self) -> bool {
        let state = &mut *locked(&self.state);
        !state.unsaved.is_empty() || self.unlisted_locks(state).is_some()
    }

    pub(super) fn take_news(&self) -> News {
        std::mem::take(&mut locked(&self.state).news)
    }

    /// Takes in what another tab, or an earlier visit, has made of the file `name`.
    pub(super) fn receive(&self, name: &str, theirs: Option<&[u8]>) {
        let state = &mut *locked(&self.state);
        state.take_back_saving();
        // A journal grows every second, and is nothing to other tabs until its lock is released.
        // Tabs of two versions would answer each other's cache with their own for ever.
        state.news.has_changed_elsewhere |= !name.ends_with(".journal") && name != CACHE;
        // Any copy of the cache will do, and theirs suits the start of the merged history.
        let is_contested = state.unsaved.remove(name).is_some() && name != CACHE;
        if is_contested {
            state.note_change(name, 0);
        }
        if name == HISTORY {
            let theirs = theirs.unwrap_or_default();
            let base = std::mem::replace(&mut state.stored_history, theirs.to_vec());
            if is_contested {
                let ours = self.contents(name).unwrap_or_default();
                let _ = self.files.replace(name, &merge_lines(&base, &ours, theirs));
            }
        }
        // Only a person changes any other file, in one tab at a time, so the later write stands.
        if !is_contested {
            let _ = match theirs {
                Some(bytes) => self.files.replace(name, bytes),
                None => self.files.remove(name),
            };
        }
    }

    /// Hands `write` all that is unsaved. [`saved`](Self::saved) or [`failed`](Self::failed) follows.
    pub(super) fn save(&self, mut write: impl FnMut(Write)) {
        let state = &mut *locked(&self.state);
        if let Some(list) = self.unlisted_locks(state) {
            let name = state.own_file.clone();
            let _ = self.files.replace(&name, list.as_bytes());
            state.note_change(&name, 0);
        }
        // The page may try again at once, without a word of the failure.
        state.take_back_saving();
        state.saving = std::mem::take(&mut state.unsaved);
        state.next_history =
            state.saving.get(HISTORY).map(|_| self.contents(HISTORY).unwrap_or_default());
        for (name, offset) in &state.saving {
            let first = offset / CHUNK;
            write(Write::Cut(name, first));
            let Ok(rest) = self.files.read(name, (first * CHUNK) as u64, usize::MAX) else {
                continue;
            };
            // The last chunk is never full, so that an empty file has one too.
            for (index, start) in (first..).zip((0..=rest.len()).step_by(CHUNK)) {
                write(Write::Put(name, index, &rest[start..rest.len().min(start + CHUNK)]));
            }
        }
    }

    /// Notes that the transaction has committed. If the history grew, it returns its lines.
    pub(super) fn saved(&self) -> Option<usize> {
        let state = &mut *locked(&self.state);
        if !std::mem::take(&mut state.saving).is_empty() {
            state.told_at = None;
        }
        let before = std::mem::replace(&mut state.stored_history, state.next_history.take()?);
        let history = &state.stored_history;
        (history.len() > before.len()).then(|| history.iter().filter(|&&it| it == b'\n').count())
    }

    /// Notes that the transaction has failed, so that the next one writes the same again.
    pub(super) fn failed(&self, is_full: bool) {
        let state = &mut *locked(&self.state);
        state.take_back_saving();
        let size = self.files.stat(HISTORY).ok().flatten().map_or(0, |stat| stat.size);
        if state.told_at.replace(size) != Some(size) {
            let phrase = if is_full { "browser.full" } else { "browser.refused" };
            state.news.problem = Some(Message::new(phrase, &[]));
        }
    }

    fn contents(&self, name: &str) -> Option<Vec<u8>> {
        self.files.read(name, 0, usize::MAX).ok()
    }

    /// The locks that this tab holds, if its file says otherwise.
    fn unlisted_locks(&self, state: &mut State) -> Option<String> {
        let list = state.held_locks();
        (self.contents(&state.own_file).as_deref() != Some(list.as_bytes())).then_some(list)
    }
}

impl Storage for Mirror {
    fn stat(&self, name: &str) -> io::Result<Option<Stat>> {
        self.files.stat(name)
    }

    fn read(&self, name: &str, offset: u64, limit: usize) -> io::Result<Vec<u8>> {
        self.files.read(name, offset, limit)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }

    fn write(&self, name: &str, offset: u64, bytes: &[u8]) -> io::Result<()> {
        self.files.write(name, offset, bytes)?;
        locked(&self.state).note_change(name, offset as usize);
        Ok(())
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.write(name, 0, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.files.rename(from, to)?;
        [from, to].into_iter().for_each(|name| locked(&self.state).note_change(name, 0));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if self.files.stat(name)?.is_some() {
            self.files.remove(name)?;
            locked(&self.state).note_change(name, 0);
        }
        Ok(())
    }

    fn sync(&self, _: &[String]) -> io::Result<()> {
        Ok(())
    }

    fn lock(&self, name: &str) -> io::Result<Option<Lock>> {
        let state = &mut *locked(&self.state);
        let others = self.files.list(TABS)?.into_iter().filter(|tab| *tab != state.own_file);
        let mut lists: Vec<_> = others.filter_map(|tab| self.contents(&tab)).collect();
        lists.push(state.held_locks().into_bytes());
        if lists.iter().any(|list| String::from_utf8_lossy(list).lines().any(|held| held == name)) {
            return Ok(None);
        }
        let lock = Arc::new(());
        state.locks.insert(name.into(), Arc::downgrade(&lock));
        Ok(Some(Box::new(lock)))
    }
}
