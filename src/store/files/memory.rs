//! Storage in memory.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::sync::{Arc, Mutex, Weak};

use super::storage::{Lock, Stat, Storage};
use crate::mutex::locked;

/// Files in memory. [Over](Self::over) another storage, it shows that one's files and keeps all
/// changes to itself.
#[derive(Default)]
pub struct MemoryStorage {
    below: Option<Arc<dyn Storage>>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    files: BTreeMap<String, File>,
    locks: HashMap<String, Weak<()>>,
    writes: u128,
}

#[derive(Clone)]
enum File {
    Written {
        bytes: Arc<Vec<u8>>,
        modified: u128,
    },
    /// It has this name in the storage below.
    Below(String),
    Removed,
}

impl MemoryStorage {
    /// A private copy of `below`, which it only reads.
    pub fn over(below: Arc<dyn Storage>) -> Self {
        Self { below: Some(below), ..Self::default() }
    }

    fn find(&self, name: &str) -> File {
        locked(&self.state).files.get(name).cloned().unwrap_or_else(|| File::Below(name.into()))
    }
}

impl Storage for MemoryStorage {
    fn stat(&self, name: &str) -> io::Result<Option<Stat>> {
        match (self.find(name), &self.below) {
            (File::Written { bytes, modified }, _) => {
                Ok(Some(Stat { size: bytes.len() as u64, modified, is_read_only: false }))
            }
            (File::Below(name), Some(below)) => below.stat(&name),
            _ => Ok(None),
        }
    }

    fn read(&self, name: &str, offset: u64, limit: usize) -> io::Result<Vec<u8>> {
        match (self.find(name), &self.below) {
            (File::Written { bytes, .. }, _) => {
                let rest = bytes.get(offset as usize..).unwrap_or_default();
                Ok(rest[..limit.min(rest.len())].to_vec())
            }
            (File::Below(name), Some(below)) => below.read(&name, offset, limit),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = self.below.as_ref().map_or(Ok(Vec::new()), |below| below.list(folder))?;
        let state = locked(&self.state);
        names.retain(|name| !state.files.contains_key(name));
        for (name, file) in &state.files {
            let is_inside = name.strip_prefix(folder).is_some_and(|rest| !rest.contains('/'));
            if is_inside && !matches!(file, File::Removed) {
                names.push(name.clone());
            }
        }
        Ok(names)
    }

    fn write(&self, name: &str, offset: u64, new: &[u8]) -> io::Result<()> {
        if offset > self.stat(name)?.map_or(0, |stat| stat.size) {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let mut bytes = match self.find(name) {
            File::Written { bytes, .. } => bytes,
            _ if offset == 0 => Arc::default(),
            _ => self.read(name, 0, offset as usize)?.into(),
        };
        let mut state = locked(&self.state);
        // With the map's reference gone, appending copies nothing.
        state.files.remove(name);
        Arc::make_mut(&mut bytes).splice(offset as usize.., new.iter().copied());
        state.writes += 1;
        let file = File::Written { bytes, modified: u128::MAX / 2 + state.writes };
        state.files.insert(name.into(), file);
        Ok(())
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.write(name, 0, bytes)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.stat(from)?.ok_or(io::ErrorKind::NotFound)?;
        let file = self.find(from);
        locked(&self.state).files.extend([(from.into(), File::Removed), (to.into(), file)]);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        locked(&self.state).files.insert(name.into(), File::Removed);
        Ok(())
    }

    fn sync(&self, _: &[String]) -> io::Result<()> {
        Ok(())
    }

    fn lock(&self, name: &str) -> io::Result<Option<Lock>> {
        let locks = &mut locked(&self.state).locks;
        locks.retain(|_, holder| holder.strong_count() > 0);
        if locks.contains_key(name) {
            return Ok(None);
        }
        let lock = Arc::new(());
        locks.insert(name.into(), Arc::downgrade(&lock));
        Ok(Some(Box::new(lock)))
    }
}
