//! The games that are not recorded yet. Each has a journal, which grows as it is played.

mod file;
mod unfinished;

pub(super) use file::{JournalFile, Stage, stored_ids};
pub use unfinished::{Slot, Unfinished};
