//! Everything that is stored. `docs/stored-data.md` describes the files.

// Floors, from the bottom:
// - disk, text, files, places, problem: bytes in folders
// - settings_file, replays, levels, imports, history, scores, claim, unfinished: one kind of file each
// - recorder, saver: the thread that writes them
// - handle: what the launcher holds
mod claim;
pub mod disk;
mod files;
mod handle;
mod history;
mod imports;
mod levels;
mod places;
mod problem;
mod recorder;
mod replays;
mod saver;
mod scores;
mod settings_file;
pub mod text;
mod unfinished;

pub use handle::{Resumed, Store};
pub use history::{History, Row};
pub use imports::Import;
pub use levels::OwnLevel;
pub use places::Places;
pub use replays::open_replay;
pub use scores::{REPLAYS_KEPT, Scores, Solved};
pub use settings_file::read_settings;
pub use unfinished::Unfinished;
