//! Careful ways to use a disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::disk::{At, Disk, Lock};

const TEMPORARY_PREFIX: &str = ".saving-";

impl dyn Disk {
    /// Opens a file, if there is one.
    pub(super) fn find(&self, path: &Path) -> io::Result<Option<File>> {
        match self.open(path) {
            Ok(file) => Ok(Some(file)),
            Err(error) if is_absence(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// A file's bytes, if there is such a file. It reads one byte more than `limit`, so that the
    /// caller can tell that a file is too large.
    pub(super) fn read(&self, path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let Some(file) = self.find(path)? else { return Ok(None) };
        let mut bytes = Vec::new();
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    /// Replaces a file so that, whenever the process dies, it is the old one or the new one, whole.
    pub(super) fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Through a symbolic link, so that one into a folder of dotfiles survives.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = self.make_folder_for(&path)?;
        let temporary = folder.join(format!("{TEMPORARY_PREFIX}{:016x}", rand::random::<u64>()));
        let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
        let replaced = self
            .write(&temporary, At::New(permissions), bytes)
            .and_then(|()| self.sync(&temporary))
            .and_then(|()| self.rename(&temporary, &path));
        // The folder is synced for the new name's sake. Not every system can open one.
        let _ = if replaced.is_ok() { self.sync(folder) } else { self.remove(&temporary) };
        replaced
    }

    /// Keeps a copy of a damaged file under a name that nothing else has, and returns that name.
    pub(super) fn keep_aside(&self, path: &Path) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.open(path)?.read_to_end(&mut bytes)?;
        let mut number = 1;
        loop {
            let aside = path.with_added_extension(format!("damaged-{number}"));
            if self.find(&aside)?.is_none() {
                return self.replace(&aside, &bytes).map(|()| name_of(&aside));
            }
            number += 1;
        }
    }

    /// Takes the lock at `path`, unless someone has it. Its folder is made if it is missing.
    pub(super) fn lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        self.make_folder_for(path)?;
        self.try_lock(path)
    }

    /// Waits for the lock at `path`, but only for a second: its owner may be suspended.
    pub(super) fn wait_for_lock(&self, path: &Path) -> io::Result<Lock> {
        for _ in 0..200 {
            if let Some(lock) = self.lock(path)? {
                return Ok(lock);
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        Err(io::Error::other("another copy of Gridcade holds its lock"))
    }

    /// The files in `folder`, the most recently changed first.
    pub(super) fn newest_first(&self, folder: &Path) -> Vec<PathBuf> {
        let mut files = self.list(folder).unwrap_or_default();
        files.sort_by(|one, other| other.cmp(one));
        files.into_iter().map(|(_, path)| path).collect()
    }

    /// Removes what a killed process left half-written in `folder`, once nobody can still be at it.
    pub(super) fn sweep(&self, folder: &Path) {
        for (changed, path) in self.list(folder).unwrap_or_default() {
            if name_of(&path).starts_with(TEMPORARY_PREFIX)
                && changed.elapsed().is_ok_and(|age| age > Duration::from_hours(1))
            {
                let _ = self.remove(&path);
            }
        }
    }

    fn make_folder_for<'a>(&self, path: &'a Path) -> io::Result<&'a Path> {
        let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
        self.make_folder(folder).map(|()| folder)
    }
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
