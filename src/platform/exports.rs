//! Writes files that appear whole or not at all, and never destroy another.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use sanitise_file_name::{Options, sanitise_with_options};
use tempfile::NamedTempFile;

use crate::export::{ExportFile, Exports};
use crate::store::Archive;
use crate::words::system_cause;

/// No more names than this are tried for one file.
const MAX_NAMES: u32 = 10_000;
/// A file that is this much longer than a new one is taken for another, unread.
const SLACK: u64 = 4096;

/// Exports into a folder, which is made when it is first needed.
pub struct Folder(pub PathBuf);

impl Exports for Folder {
    fn create(&self, name: &str) -> io::Result<Box<dyn ExportFile>> {
        let options = Options { reserve_extra: "-10000".len(), ..Options::DEFAULT };
        let file = NewFile::create(&self.0.join(sanitise_with_options(name, &options)));
        let in_folder = |error: io::Error| {
            let detail = format!("{}: {error}", self.0.display());
            io::Error::new(error.kind(), system_cause(&error).with_detail(detail))
        };
        Ok(Box::new(file.map_err(in_folder)?))
    }

    /// A backup from another machine is as likely to be in the downloads, above this folder.
    fn find_backups(&self) -> Vec<String> {
        let folders = self.0.ancestors().take(2).filter_map(|folder| fs::read_dir(folder).ok());
        let mut found = BTreeSet::new();
        for entry in folders.flatten().flatten() {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            if name.contains("gridcade") && name.contains("backup") && name.ends_with(".zip") {
                let modified = entry.metadata().and_then(|file| file.modified()).ok();
                found.extend(entry.path().to_str().map(|place| (modified, place.to_owned())));
            }
        }
        found.into_iter().rev().map(|(_, place)| place).collect()
    }

    fn open_backup(&self, place: &str) -> io::Result<Box<dyn Archive>> {
        Ok(Box::new(File::open(place)?))
    }
}

/// Writes `path`, or if that holds something else, `stem-2.extension` and so on. A file whose
/// contents are the `same` is used again. Returns the path.
pub fn write_numbered(
    path: &Path,
    bytes: &[u8],
    same: impl Fn(&[u8]) -> bool,
) -> io::Result<PathBuf> {
    let mut file = NewFile::create(path)?;
    file.write_all(bytes)?;
    file.persist(MAX_NAMES, |taken| holds(taken, bytes, &same))
}

/// Writes exactly `path`, and returns false instead if it holds something else. A pipe, a device
/// and an empty file hold nothing.
pub fn write_as(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file() || found.len() == 0) {
        return fs::write(path, bytes).map(|()| true);
    }
    let mut file = NewFile::create(path)?;
    file.write_all(bytes)?;
    match file.persist(1, |taken| holds(taken, bytes, |held| held == bytes)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        written => written.map(|_| true),
    }
}

/// A hidden file beside `path`, until it is given its name.
pub(crate) struct NewFile {
    temporary: BufWriter<NamedTempFile>,
    path: PathBuf,
}

impl NewFile {
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        let whole = std::path::absolute(path)?;
        let folder = whole.parent().ok_or(ErrorKind::InvalidInput)?;
        fs::create_dir_all(folder)?;
        // The file is opened here, since a temporary file would otherwise be private to its owner.
        let temporary = tempfile::Builder::new()
            .prefix(".saving-")
            .make_in(folder, |name| File::create_new(name))?;
        Ok(Self { temporary: BufWriter::new(temporary), path: path.into() })
    }

    /// Takes the first of `names` numbered names that is free, or whose file `is_same`.
    pub(crate) fn persist(
        self,
        names: u32,
        is_same: impl Fn(&Path) -> bool,
    ) -> io::Result<PathBuf> {
        let mut temporary = self.temporary.into_inner()?;
        temporary.as_file().sync_all()?;
        for path in (1..=names).map(|number| numbered(&self.path, number)) {
            match temporary.persist_noclobber(&path) {
                Ok(_) => return Ok(path),
                Err(refusal) if refusal.error.kind() != ErrorKind::AlreadyExists => {
                    return Err(refusal.error);
                }
                Err(_) if is_same(&path) => return Ok(path),
                Err(refusal) => temporary = refusal.file,
            }
        }
        Err(io::Error::new(
            ErrorKind::AlreadyExists,
            format!("{names} files already have that name"),
        ))
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.temporary.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.temporary.flush()
    }
}

impl ExportFile for NewFile {
    fn finish(self: Box<Self>) -> io::Result<String> {
        let own = self.temporary.get_ref().path().to_owned();
        let path = self.persist(MAX_NAMES, |taken| are_equal(taken, &own).unwrap_or(false))?;
        Ok(path.display().to_string())
    }
}

fn numbered(path: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return path.into();
    }
    let mut stem = path.file_stem().unwrap_or_default().to_owned();
    stem.push(format!("-{number}"));
    path.with_file_name(stem).with_added_extension(path.extension().unwrap_or_default())
}

/// Compares without holding either file in memory, since a backup can be large.
fn are_equal(one: &Path, other: &Path) -> io::Result<bool> {
    let bytes =
        |path| File::open(path).map(|file| BufReader::new(file).bytes().map_while(Result::ok));
    let found = fs::metadata(one)?;
    Ok(found.is_file()
        && found.len() == fs::metadata(other)?.len()
        && bytes(one)?.eq(bytes(other)?))
}

fn holds(path: &Path, bytes: &[u8], same: impl Fn(&[u8]) -> bool) -> bool {
    let longest = bytes.len() as u64 + SLACK;
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() <= longest)
        && fs::read(path).is_ok_and(|held| same(&held))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let files = fs::read_dir(folder).unwrap().flatten();
        let mut names: Vec<_> = files.map(|file| file.file_name().display().to_string()).collect();
        names.sort();
        names
    }

    #[test]
    fn each_content_gets_one_name() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder(home.path().into());
        let written = ["one", "two", "one", "two"]
            .map(|text| folder.save("龙 1.5.txt", text.as_bytes()).unwrap());
        assert_eq!(
            written.map(|path| fs::read_to_string(path).unwrap()),
            ["one", "two", "one", "two"]
        );
        assert_eq!(names_in(home.path()), ["龙 1.5-2.txt", "龙 1.5.txt"]);
    }

    #[test]
    fn any_wish_becomes_a_name_that_every_system_takes() {
        for (wish, name) in
            [("CON.txt", "CON_.txt"), ("../../x.txt", "x.txt"), ("a:b?.txt", "a_b.txt")]
        {
            let home = tempfile::tempdir().unwrap();
            Folder(home.path().into()).save(wish, b"").unwrap();
            assert_eq!(names_in(home.path()), [name]);
        }
    }

    #[test]
    fn a_file_appears_only_when_it_is_finished() {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder(home.path().into());
        let mut file = folder.create("a.zip").unwrap();
        file.write_all(b"ab").unwrap();
        assert!(!home.path().join("a.zip").exists());
        assert_eq!(fs::read(file.finish().unwrap()).unwrap(), b"ab");
        drop(folder.create("b.zip").unwrap());
        assert_eq!(names_in(home.path()), ["a.zip"]);
    }
}
