//! A [`Storage`] whose errors are messages that name the file.

use std::io::{self, Read};
use std::sync::Arc;

use gridcade_kit::task::yield_now;

use super::memory::MemoryStorage;
use super::names::{self, file_name};
use super::storage::{Lock, Stat, Storage};
use crate::import;
use crate::words::{Message, system_cause};

/// Enough for about two seconds. A process that holds the lock for longer is probably suspended.
const LOCK_ATTEMPTS: usize = 40;
/// Long files are read and written this many bytes at a time.
pub(crate) const CHUNK_BYTES: usize = 1 << 18;

pub(crate) type Result<T> = std::result::Result<T, Message>;

/// A whole data folder.
#[derive(Clone)]
pub struct Files {
    storage: Arc<dyn Storage>,
    /// Where the folder is in the storage.
    root: &'static str,
}

fn not_read(name: &str) -> impl Fn(io::Error) -> Message {
    move |error| Message::new("notice.not-read", &[&file_name(name)]).because(system_cause(&error))
}

fn not_saved(name: &str) -> impl Fn(io::Error) -> Message {
    move |error| Message::new("notice.not-saved", &[&file_name(name)]).because(system_cause(&error))
}

impl Files {
    /// The folder that is all of `storage`.
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self { storage, root: "" }
    }

    /// The same files, whose changes go no further than memory.
    pub(crate) fn scratch_copy(&self) -> Self {
        Self { storage: Arc::new(MemoryStorage::over(self.storage.clone())), root: self.root }
    }

    /// The data folder of the backup that is being restored.
    pub(crate) fn unpacked_backup(&self) -> Self {
        Self { storage: self.storage.clone(), root: names::UNPACKED }
    }

    /// What the storage calls the file `name`.
    pub(crate) fn path(&self, name: &str) -> String {
        format!("{}{name}", self.root)
    }

    pub(crate) fn stat(&self, name: &str) -> Result<Option<Stat>> {
        self.storage.stat(&self.path(name)).map_err(not_read(name))
    }

    pub(crate) fn exists(&self, name: &str) -> Result<bool> {
        Ok(self.stat(name)?.is_some())
    }

    /// A missing file is as large as an empty one.
    pub(crate) fn size(&self, name: &str) -> Result<u64> {
        Ok(self.stat(name)?.map_or(0, |stat| stat.size))
    }

    pub(crate) fn read_at(&self, name: &str, offset: u64, limit: usize) -> Result<Vec<u8>> {
        self.storage.read(&self.path(name), offset, limit).map_err(not_read(name))
    }

    /// A file's bytes, if it exists. It reads one byte past `limit`, so that the caller can refuse it.
    pub(crate) fn read_up_to(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>> {
        self.stat(name)?.map(|_| self.read_at(name, 0, limit.saturating_add(1))).transpose()
    }

    /// The same with the limit of a replay, a journal or a level.
    pub(crate) fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        self.read_up_to(name, import::MAX_BYTES)
    }

    /// Streams a file from `offset`.
    pub(crate) fn reader(&self, name: &str, offset: u64) -> impl Read + Send + use<> {
        Reader { storage: self.storage.clone(), path: self.path(name), offset }
    }

    /// The files in `folder`, in the order of their names.
    pub(crate) fn list(&self, folder: &str) -> Result<Vec<String>> {
        let listed = self.storage.list(&self.path(folder));
        let mut names = listed.map_err(not_read(folder.trim_end_matches('/')))?;
        names.iter_mut().for_each(|name| _ = name.drain(..self.root.len()));
        names.sort_unstable();
        Ok(names)
    }

    pub(crate) fn write(&self, name: &str, offset: u64, bytes: &[u8]) -> Result<()> {
        self.storage.write(&self.path(name), offset, bytes).map_err(not_saved(name))
    }

    /// Writes a file that is to become `target`, which an error names.
    pub(super) fn stage(&self, name: &str, target: &str, offset: u64, bytes: &[u8]) -> Result<()> {
        self.storage.write(&self.path(name), offset, bytes).map_err(not_saved(target))
    }

    pub(crate) fn replace(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.storage.replace(&self.path(name), bytes).map_err(not_saved(name))
    }

    pub(crate) fn rename(&self, from: &str, to: &str) -> Result<()> {
        self.storage.rename(&self.path(from), &self.path(to)).map_err(not_saved(to))
    }

    pub(crate) fn remove(&self, name: &str) -> Result<()> {
        self.storage.remove(&self.path(name)).map_err(not_saved(name))
    }

    pub(crate) fn check_access(&self, name: &str) -> Result<()> {
        self.storage.check_access(&self.path(name)).map_err(not_saved(name))
    }

    pub(crate) fn sync<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Result<()> {
        let paths: Vec<String> = names.into_iter().map(|name| self.path(name)).collect();
        paths.first().map_or(Ok(()), |first| self.storage.sync(&paths).map_err(not_saved(first)))
    }

    /// Takes the lock `name`, unless another copy has it.
    pub(crate) fn try_lock(&self, name: &str) -> Result<Option<Lock>> {
        self.storage.lock(&self.path(name)).map_err(not_saved(name))
    }

    /// Takes the lock of the whole folder.
    pub(crate) async fn lock(&self) -> Result<Lock> {
        for _ in 0..LOCK_ATTEMPTS {
            match self.try_lock(names::LOCK)? {
                Some(lock) => return Ok(lock),
                None => yield_now().await,
            }
        }
        Err(Message::new("notice.locked", &[]))
    }

    /// Keeps a copy of a damaged file under a name that no other has, and returns that name.
    pub(crate) fn keep_aside(&self, name: &str) -> Result<String> {
        let bytes = self.read_at(name, 0, usize::MAX)?;
        let mut number = 1;
        loop {
            let aside = format!("{name}.damaged-{number}");
            match self.read_up_to(&aside, bytes.len())? {
                None => self.replace(&aside, &bytes)?,
                // An earlier attempt to mend the file got this far.
                Some(kept) if kept == bytes => {}
                Some(_) => {
                    number += 1;
                    continue;
                }
            }
            return Ok(file_name(&aside).into());
        }
    }
}

struct Reader {
    storage: Arc<dyn Storage>,
    path: String,
    offset: u64,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count =
            self.storage.read(&self.path, self.offset, buffer.len())?.as_slice().read(buffer)?;
        self.offset += count as u64;
        Ok(count)
    }
}
