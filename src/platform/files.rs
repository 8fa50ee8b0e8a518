//! Reads the files that a player drops on the window or names on the command line.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use crate::frontend::Signal;
use crate::import::{InputFile, MAX_BYTES};
use crate::words::{Message, system_cause};

/// What it means that the file at `path` was dropped on the window.
pub fn dropped(path: &Path) -> Signal {
    match backup_at(path) {
        Some(place) => Signal::DroppedBackup(place),
        None => Signal::Dropped(read_input(path)),
    }
}

/// The place of the backup at `path`, if its name is that of one.
pub fn backup_at(path: &Path) -> Option<String> {
    path.to_str().filter(|place| place.to_lowercase().ends_with(".zip")).map(Into::into)
}

/// The file at `path`. Of one that is too large to open, it reads just enough to show that.
pub fn read_input(path: &Path) -> InputFile {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    let bytes = match read {
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Err(Message::new("replay.missing", &[&name]))
        }
        Err(error) => Err(Message::new("notice.not-read", &[&name]).because(system_cause(&error))),
    };
    InputFile { name, bytes }
}
