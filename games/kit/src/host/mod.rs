//! What a launcher needs, and a game does not.

mod keyboard;
mod keys;
mod palette;
mod task;

pub use keyboard::{Device, Keyboard, Keymap};
pub use keys::Key;
pub use palette::{Palette, Rgb};
pub use task::Task;
