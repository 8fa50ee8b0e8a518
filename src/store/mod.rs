//! Everything that is stored. `docs/stored-data.md` describes the files.
//!
//! Data flows one way: a journal becomes a replay, then a line of the history, then a part of the
//! cached scores. One write decides each change, and the rest can be done again.

// Layers, from the bottom.
mod files;

mod amendment;
mod history;
mod journal;
mod levels;
mod settings_file;

mod records;

mod backup;

mod worker;

mod handle;

pub use backup::{Archive, Progress, Restored, back_up, restore};
pub use files::{Files, Lock, MemoryStorage, Stat, Storage, names};
pub use handle::{Operation, Resumed, Store, peek_all_scores, peek_scores, peek_settings};
pub use history::{Figures, History, Row};
pub use journal::{Slot, Unfinished};
pub use levels::{OwnLevel, Version};
pub use records::{Scores, Solved, Tables, Usage};
