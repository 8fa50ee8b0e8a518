//! The few operations through which storage reaches files. Tests put a failing disk in their place.

use std::fmt::Debug;
use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// Where in a file to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum At {
    /// In a file that does not exist yet. It has any given permissions before its first byte.
    New(Option<Permissions>),
    /// After all that it holds. It is made if it is missing.
    End,
    /// After this many bytes, in place of whatever follows them.
    Byte(u64),
}

/// A lock that is held until it is dropped. The system lets go of it when its process dies, so
/// none is ever stale.
#[derive(Debug)]
pub struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a process that is being started shares the open file.
        let _ = self.0.unlock();
    }
}

/// A file system.
pub trait Disk: Debug + Send + Sync {
    /// Opens a file for reading.
    fn open(&self, path: &Path) -> io::Result<File>;
    /// Writes `bytes`. After an error, any first part of them may have been written.
    fn write(&self, path: &Path, at: At, bytes: &[u8]) -> io::Result<()>;
    /// Makes a file, or the names in a folder, outlast a power cut.
    fn sync(&self, path: &Path) -> io::Result<()>;
    /// Gives a file another name in one step, replacing any file of that name.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Removes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// Makes a folder and those above it, where they are missing.
    fn make_folder(&self, path: &Path) -> io::Result<()>;
    /// The files in a folder, each with the time of its last change.
    fn list(&self, folder: &Path) -> io::Result<Vec<(SystemTime, PathBuf)>>;
    /// Takes the lock at `path`, unless someone has it.
    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>>;
}

/// The machine's own file system.
#[derive(Clone, Copy, Debug)]
pub struct RealDisk;

impl Disk for RealDisk {
    fn open(&self, path: &Path) -> io::Result<File> {
        refuse_all_but_files(path)?;
        patiently(|| File::open(path))
    }

    fn write(&self, path: &Path, at: At, bytes: &[u8]) -> io::Result<()> {
        refuse_all_but_files(path)?;
        let mut file = match at {
            At::New(permissions) => create(path, permissions)?,
            At::End => patiently(|| File::options().create(true).append(true).open(path))?,
            At::Byte(offset) => patiently(|| cut_at(path, offset))?,
        };
        file.write_all(bytes)
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        // Windows syncs only a file that is open for writing, and never a folder.
        if cfg!(windows) && path.is_dir() {
            return Ok(());
        }
        patiently(|| File::options().read(true).write(cfg!(windows)).open(path))?.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        patiently(|| fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        patiently(|| fs::remove_file(path))
    }

    fn make_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(SystemTime, PathBuf)>> {
        let dated =
            |file: fs::DirEntry| Some((file.metadata().ok()?.modified().ok()?, file.path()));
        Ok(fs::read_dir(folder)?.flatten().filter_map(dated).collect())
    }

    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        refuse_all_but_files(path)?;
        let file = File::options().create(true).truncate(false).write(true).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // On a file system without locks, saving unguarded is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Lock(file))),
        }
    }
}

/// On Windows, a file cannot be changed while a backup, a virus scanner or a viewer has it open.
/// They soon let go, so this tries again for two seconds.
fn patiently<T>(operation: impl Fn() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_in_use = |error: &io::Error| {
        cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    for _ in 0..80 {
        match operation() {
            Err(error) if is_in_use(&error) => std::thread::sleep(Duration::from_millis(25)),
            result => return result,
        }
    }
    operation()
}

/// Opening a pipe would wait for ever.
fn refuse_all_but_files(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a file")),
        _ => Ok(()),
    }
}

fn create(path: &Path, permissions: Option<Permissions>) -> io::Result<File> {
    let file = File::create_new(path)?;
    if let Some(permissions) = permissions {
        // Some file systems have none, and saving matters more.
        let _ = file.set_permissions(permissions);
    }
    Ok(file)
}

fn cut_at(path: &Path, offset: u64) -> io::Result<File> {
    let mut file = File::options().write(true).open(path)?;
    let length = file.metadata()?.len();
    if length < offset {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    if length > offset {
        file.set_len(offset)?;
    }
    file.seek(SeekFrom::Start(offset))?;
    Ok(file)
}
