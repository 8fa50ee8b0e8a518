//! Careful ways to touch the disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::words::Message;

const TEMPORARY_PREFIX: &str = ".saving-";

/// A file's bytes, or `None` if there is no such file. It reads one byte more than `limit`, so that
/// the caller can tell that a file is too large.
pub(super) fn read(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        // Opening a pipe would wait for ever.
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a file")),
        _ => {
            let mut bytes = Vec::new();
            File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
            Ok(Some(bytes))
        }
    }
}

/// Replaces a file so that, whenever the process dies, it is the old one or the new one, whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        // A pipe or a device is written to, never replaced.
        return fs::write(path, bytes);
    }
    // Through a symbolic link, so that one into a folder of dotfiles survives.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = make_folder_for(&path)?;
    let create = |name: &Path| File::options().write(true).create_new(true).open(name);
    let mut temporary =
        tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, create)?;
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    // This makes the new name survive a power cut. Not every system can open a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn make_folder_for(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder).map(|()| folder)
}

/// Keeps a copy of a damaged file under a name that nothing else has, and returns that name.
pub(super) fn keep_aside(path: &Path) -> io::Result<String> {
    let numbered = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = numbered.into_iter().find(|name| !name.exists()).unwrap_or_default();
    if let Err(error) = fs::copy(path, &aside) {
        let _ = fs::remove_file(&aside);
        return Err(error);
    }
    Ok(name_of(&aside))
}

/// A lock that is held until it is dropped.
#[derive(Debug)]
pub(super) struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a process that is being started shares the open file.
        let _ = self.0.unlock();
    }
}

/// Takes the lock at `path`, or returns `None` if someone has it. The system lets go of a lock
/// when its process dies, so none is ever stale.
pub(super) fn try_lock(path: &Path) -> io::Result<Option<Lock>> {
    make_folder_for(path)?;
    let file = File::options().create(true).truncate(false).write(true).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        // On a file system without locks, saving unguarded is better than not saving.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Lock(file))),
    }
}

/// Waits for the lock at `path`, but not for ever: its owner may be suspended.
pub(super) fn lock(path: &Path) -> io::Result<Lock> {
    for _ in 0..2000 {
        if let Some(lock) = try_lock(path)? {
            return Ok(lock);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    Err(io::Error::other("another copy of Gridcade holds its lock"))
}

/// The files in `folder`, the most recently changed first.
pub(super) fn newest_first(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    files.sort_by(|one, other| other.cmp(one));
    files
}

/// The ids of the files in `folder` that end in `extension`, the most recently changed first.
pub(super) fn ids_in(folder: &Path, extension: &str) -> Vec<String> {
    let id = |path: PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(extension)?.to_owned());
    newest_first(folder)
        .into_iter()
        .filter_map(|(_, path)| id(path))
        .filter(|id| super::places::is_id(id))
        .collect()
}

/// Removes what a killed process left half-written in `folder`, once nobody can still be at it.
pub(super) fn sweep(folder: &Path) {
    for (changed, path) in newest_first(folder) {
        if name_of(&path).starts_with(TEMPORARY_PREFIX)
            && changed.elapsed().is_ok_and(|age| age > Duration::from_hours(1))
        {
            let _ = fs::remove_file(path);
        }
    }
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn not_saved(path: &Path) -> impl Fn(io::Error) -> Message {
    move |error| Message::new("notice.not-saved", &[&name_of(path), &error])
}

pub(super) fn not_read(path: &Path) -> impl Fn(io::Error) -> Message {
    move |error| Message::new("notice.not-read", &[&name_of(path), &error])
}
