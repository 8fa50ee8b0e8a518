//! Storage in the machine's own folders.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};

use gridcade_kit::Cause;

use crate::store::{Lock, Stat, Storage, names};

/// A folder for the settings, and one for everything else.
#[derive(Clone, Debug)]
pub struct Disk {
    config: PathBuf,
    data: PathBuf,
}

impl Disk {
    /// Everything in one folder.
    pub fn in_folder(folder: &Path) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
        Self { config: folder.clone(), data: folder }
    }

    /// The system's usual folders, if the user has a home.
    pub fn usual() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "gridcade")?;
        Some(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }

    /// Where the file `name` is. No name leads out of the folders.
    pub fn path(&self, name: &str) -> io::Result<PathBuf> {
        let mut path = if name == names::SETTINGS { &self.config } else { &self.data }.clone();
        for part in Path::new(name).components() {
            let Component::Normal(part) = part else {
                return Err(io::ErrorKind::InvalidFilename.into());
            };
            path.push(part);
        }
        Ok(path)
    }

    /// The file that `name` stands for, through any symbolic link, so that one into a folder of
    /// dotfiles survives.
    fn target(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name)?;
        if path.is_symlink() { fs::canonicalize(path) } else { Ok(path) }
    }
}

impl Storage for Disk {
    fn stat(&self, name: &str) -> io::Result<Option<Stat>> {
        let path = self.path(name)?;
        match fs::metadata(&path) {
            Ok(found) if found.is_file() => {
                let modified = found.modified()?.duration_since(SystemTime::UNIX_EPOCH);
                let (size, is_read_only) = (found.len(), found.permissions().readonly());
                Ok(Some(Stat {
                    size,
                    modified: modified.unwrap_or_default().as_nanos(),
                    is_read_only,
                }))
            }
            // Opening a pipe would wait for ever.
            Ok(_) => Err(io::Error::other(Cause::new("cause.not-a-file", &[], "it is not a file"))),
            // What a link leads to may only be away, as on a drive that is not mounted.
            Err(error) if is_absence(&error) => fs::read_link(path).map_or(Ok(None), |target| {
                let detail = format!("it is a link to a missing file, {}", target.display());
                Err(io::Error::other(Cause::new("cause.dead-link", &[&target.display()], detail)))
            }),
            Err(error) => Err(error),
        }
    }

    fn read(&self, name: &str, offset: u64, limit: usize) -> io::Result<Vec<u8>> {
        let path = self.path(name)?;
        let mut file = with_retries(|| File::open(&path))?;
        let rest = file.metadata()?.len().saturating_sub(offset);
        let mut bytes = Vec::with_capacity(rest.min(limit as u64) as usize);
        file.seek(SeekFrom::Start(offset))?;
        file.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(self.path(folder)?) {
            Err(error) if is_absence(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut names = Vec::new();
        for entry in entries {
            let entry = entry?;
            let kind = entry.file_type()?;
            if kind.is_file() || kind.is_symlink() && entry.path().is_file() {
                names.extend(entry.file_name().to_str().map(|name| format!("{folder}{name}")));
            }
        }
        Ok(names)
    }

    fn write(&self, name: &str, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut file = open_for_writing(&self.path(name)?)?;
        let length = file.metadata()?.len();
        if length < offset {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        if length > offset {
            file.set_len(offset)?;
        }
        file.seek(SeekFrom::Start(offset))?;
        file.write_all(bytes)
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.target(name)?;
        let temporary = temporary_of(&path);
        let replace = || {
            let mut file = open_for_writing(&temporary)?;
            copy_permissions(&path, &temporary);
            file.set_len(0).and_then(|()| file.write_all(bytes)).and_then(|()| file.sync_all())?;
            drop(file);
            with_retries(|| fs::rename(&temporary, &path))
        };
        replace().inspect_err(|_| _ = fs::remove_file(&temporary))?;
        path.parent().into_iter().for_each(sync_folder);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let (source, target) = (self.path(from)?, self.target(to)?);
        copy_permissions(&target, &source);
        match in_its_folder(&target, || fs::rename(&source, &target)) {
            // The settings, or a folder that is a link, may be on another drive.
            Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
                self.replace(to, &fs::read(&source)?).and_then(|()| self.remove(from))
            }
            renamed => renamed.map(|()| _ = fs::remove_file(temporary_of(&target))),
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let path = self.path(name)?;
        let _ = fs::remove_file(temporary_of(&path));
        match with_retries(|| fs::remove_file(&path)) {
            Err(error) if is_absence(&error) => Ok(()),
            removed => removed,
        }
    }

    fn check_access(&self, name: &str) -> io::Result<()> {
        let temporary = temporary_of(&self.target(name)?);
        match open_for_writing(&temporary).map(drop) {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded
                ) =>
            {
                Ok(())
            }
            opened => opened.and_then(|()| with_retries(|| fs::remove_file(&temporary))),
        }
    }

    fn sync(&self, names: &[String]) -> io::Result<()> {
        // One at a time, a hundred thousand replays would take many minutes.
        #[cfg(target_os = "linux")]
        if names.len() > 100 {
            return Ok(rustix::fs::syncfs(File::open(&self.data)?)?);
        }
        let mut folders = BTreeSet::new();
        for name in names {
            let path = self.path(name)?;
            // Windows syncs only a file that is open for writing.
            match with_retries(|| File::options().read(true).write(cfg!(windows)).open(&path)) {
                Err(error) if is_absence(&error) => {}
                file => file?.sync_all()?,
            }
            folders.extend(path.parent().map(Path::to_owned));
        }
        folders.iter().for_each(|folder| sync_folder(folder));
        Ok(())
    }

    fn lock(&self, name: &str) -> io::Result<Option<Lock>> {
        self.stat(name)?;
        let file = open_for_writing(&self.path(name)?)?;
        for _ in 0..25 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
                // On a file system without locks, saving unguarded is better than not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Some(Box::new(FileLock(file)))),
            }
        }
        Ok(None)
    }
}

/// The system releases a lock when its process dies, so none is ever stale.
struct FileLock(File);

impl Drop for FileLock {
    fn drop(&mut self) {
        // Closing is not enough while a process that is being started shares the open file.
        let _ = self.0.unlock();
    }
}

/// The temporary file has a fixed name, so one that a kill leaves goes with the file's next change.
fn temporary_of(path: &Path) -> PathBuf {
    path.with_added_extension("saving")
}

fn open_for_writing(path: &Path) -> io::Result<File> {
    in_its_folder(path, || File::options().create(true).truncate(false).write(true).open(path))
}

/// Does `operation`, which makes the file `path`. Its folder is made if it is missing.
fn in_its_folder<T>(path: &Path, operation: impl Fn() -> io::Result<T>) -> io::Result<T> {
    match (with_retries(&operation), path.parent()) {
        (Err(error), Some(folder)) if is_absence(&error) => {
            fs::create_dir_all(folder).and_then(|()| with_retries(operation))
        }
        (result, _) => result,
    }
}

fn copy_permissions(from: &Path, to: &Path) {
    // Some file systems have none, and saving matters more.
    let _ = fs::metadata(from).and_then(|old| fs::set_permissions(to, old.permissions()));
}

/// Makes the names in a folder outlast a power cut, on the systems that can open one.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// On Windows, a file cannot be changed while a backup, a virus scanner or a viewer has it open.
/// They soon let go, so this tries again for two seconds.
fn with_retries<T>(operation: impl Fn() -> io::Result<T>) -> io::Result<T> {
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
