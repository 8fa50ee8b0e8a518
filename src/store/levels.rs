//! The household's own levels: a file each, and beside it the versions that can be had back.

use gridcade_kit::level::{Fingerprint, Level};

use super::files::names::{LEVELS, file_name};
use super::files::transaction::Transaction;
use super::files::{Files, Result};
use crate::games::Games;
use crate::import;
use crate::words::Message;

/// The shelf holds no more of the household's own levels than this.
pub(super) const MAX_LEVELS: usize = 1000;

/// A level that a player made or was given. It may be unfinished, and not yet playable.
#[derive(Clone, Debug)]
pub struct OwnLevel {
    /// The name of its file.
    pub file: String,
    /// The level.
    pub level: Level,
    /// The level's fingerprint, worked out once.
    pub fingerprint: Fingerprint,
}

impl OwnLevel {
    pub(super) fn new(file: String, level: Level) -> Self {
        Self { file, fingerprint: level.fingerprint(), level }
    }
}

/// An earlier version of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// The last one that had a solution.
    Won,
    /// As it was before the latest sitting that changed it.
    Opened,
}

impl Version {
    /// Both, the older first.
    pub const ALL: [Self; 2] = [Self::Won, Self::Opened];

    /// Where this version of the level in `file` is kept.
    pub(super) fn of(self, file: &str) -> String {
        format!("{file}.{}", if self == Self::Won { "won" } else { "opened" })
    }
}

/// A change to one level. Without `before` it is new, and without `after` it is deleted.
#[derive(Clone)]
pub(super) struct LevelChange {
    pub(super) file: String,
    pub(super) before: Option<Level>,
    pub(super) after: Option<Level>,
    /// Whether `before` becomes the [`Version::Opened`].
    pub(super) is_first_of_sitting: bool,
}

pub(super) fn file_of(id: &str) -> String {
    format!("{LEVELS}{id}.{}", Level::EXTENSION)
}

/// The files of the levels, by name: those that Gridcade gives start with the date.
pub(super) fn list(files: &Files) -> Result<Vec<String>> {
    let mut names = files.list(LEVELS)?;
    names.retain(|name| is_level(name));
    Ok(names)
}

pub(super) fn is_level(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, it)| it.eq_ignore_ascii_case(Level::EXTENSION))
}

pub(super) fn read(files: &Files, games: Games, file: &str) -> Result<Option<Level>> {
    let bytes = files.read(file)?;
    bytes.map(|bytes| import::stored_level(games, file_name(file), &bytes)).transpose()
}

/// Every level, the newest first. A file that cannot be read is told of, and left as it is.
pub(super) fn read_all(
    files: &Files,
    games: Games,
    mut tell: impl FnMut(Message),
) -> Vec<OwnLevel> {
    let names = list(files).map_err(&mut tell).unwrap_or_default();
    if names.len() > MAX_LEVELS {
        tell(Message::new("shelf.full", &[]));
    }
    let open = |file: String| {
        let level = read(files, games, &file).map_err(&mut tell).ok()??;
        Some(OwnLevel::new(file, level))
    };
    names.into_iter().rev().take(MAX_LEVELS).filter_map(open).collect()
}

/// `file`, and then the names that further copies of it take.
pub(super) fn copies_of(file: &str) -> impl Iterator<Item = String> {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let copies = (2..).map(move |number: u32| format!("{stem}-{number}.{}", Level::EXTENSION));
    [file.to_owned()].into_iter().chain(copies)
}

impl LevelChange {
    /// Makes the change. If another copy of Gridcade has changed the level meanwhile, its version
    /// stays, and this one goes on in a file of its own. Returns whether that has just happened.
    pub(super) fn save(&self, files: &Files, games: Games) -> Result<bool> {
        let (file, is_new) = self.find_own_file(files, games)?;
        let Some(after) = &self.after else {
            let mut transaction = Transaction::new(files);
            Version::ALL.into_iter().for_each(|version| transaction.remove(version.of(&file)));
            transaction.remove(file);
            return transaction.commit().map(|()| false);
        };
        if let Some(before) = &self.before {
            let is_losing_solution = before.has_script() && !after.has_script();
            let kept = [is_losing_solution, self.is_first_of_sitting];
            for (version, _) in Version::ALL.into_iter().zip(kept).filter(|(_, is_kept)| *is_kept) {
                files.replace(&version.of(&file), before.to_text().as_bytes())?;
            }
        }
        files.replace(&file, after.to_text().as_bytes())?;
        Ok(is_new && file != self.file)
    }

    /// The copy that holds this change's version of the level, or else the first free name.
    fn find_own_file(&self, files: &Files, games: Games) -> Result<(String, bool)> {
        let own: Vec<String> = self.before.iter().chain(&self.after).map(Level::to_text).collect();
        for file in copies_of(&self.file) {
            let Some(bytes) = files.read(&file)? else {
                return Ok((file, true));
            };
            let found = import::stored_level(games, &file, &bytes);
            if found.is_ok_and(|level| own.contains(&level.to_text())) {
                return Ok((file, false));
            }
        }
        Err(Message::new("shelf.full", &[]))
    }
}
