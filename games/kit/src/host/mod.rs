//! What a launcher needs, and a game does not.

mod keyboard;
mod keys;
mod leaderboard;
mod palette;
mod replay;
mod task;

pub use keyboard::{Device, Keyboard, Keymap};
pub use keys::Key;
pub use leaderboard::{Entry, Leaderboard};
pub use palette::{Palette, Rgb};
pub use replay::{Edit, Follower, Journal, Label, News, Origin, Replay, ReplayError};
pub use task::Task;
