//! What only a launcher or a tool needs. A game uses none of it, except [`InputSources`] in its tests.

mod bot_driver;
mod editor;
pub mod journal;
pub mod keyboard;
mod keymap;
pub mod leaderboard;
mod progress;
mod sources;

pub use bot_driver::BotDriver;
pub use editor::Editor;
pub use keymap::Keymap;
pub use progress::ProgressCurve;
pub use sources::{InputSources, solved_by_bot};
