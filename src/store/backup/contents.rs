//! What a backup holds, and its limits.

use crate::import;
use crate::store::files::names::{self, CACHE, HISTORY, LEVELS, Part, SETTINGS};
use crate::store::levels::{self, Version};
use crate::store::records::MAX_CACHE_BYTES;
use crate::store::settings_file;
use crate::words::Message;

pub(super) const VERSION: u32 = 1;
/// The file that makes a zip a backup, and states its version.
pub(super) const MANIFEST: &str = "backup.json";

const MAX_FILES: u64 = 1_000_000;
const MAX_TOTAL_BYTES: u64 = 32 << 30;
const MAX_HISTORY_BYTES: u64 = 2 << 30;

/// The most bytes that the file `name` may have, if a backup holds such a file.
pub(super) fn size_limit(name: &str) -> Option<u64> {
    let is_of_a_game = names::id_of_replay(name).is_some()
        || Part::named(name).is_some_and(|(part, _)| part != Part::Lock);
    match name {
        HISTORY => Some(MAX_HISTORY_BYTES),
        CACHE => Some(MAX_CACHE_BYTES as u64),
        SETTINGS | MANIFEST => Some(settings_file::MAX_BYTES as u64),
        _ => (is_of_a_game || level_of(name).is_some()).then_some(import::MAX_BYTES as u64),
    }
}

/// The level's file that `name` is, or is an earlier version of.
pub(super) fn level_of(name: &str) -> Option<&str> {
    let earlier = Version::ALL.into_iter().find_map(|version| name.strip_suffix(&version.of("")));
    let file = earlier.unwrap_or(name);
    (levels::is_level(file) && !file.strip_prefix(LEVELS)?.contains('/')).then_some(file)
}

/// Adds up the files of a backup, and refuses one that is past a limit.
#[derive(Default)]
pub(super) struct Totals {
    pub(super) files: u64,
    pub(super) bytes: u64,
}

impl Totals {
    pub(super) fn add(&mut self, name: &str, size: u64) -> Result<(), Message> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(size);
        match size_limit(name) {
            Some(limit) if size > limit => {
                Err(Message::new("backup.file-too-large", &[&name, &(limit >> 20)]))
            }
            _ if self.files > MAX_FILES || self.bytes > MAX_TOTAL_BYTES => {
                Err(Message::new("backup.too-large", &[]))
            }
            _ => Ok(()),
        }
    }
}
