//! Text: decoding it, cleaning it, and putting things into words for the player.

// Layers, from the bottom.
mod names;
mod system_error;
pub mod text_file;

mod message;

pub(crate) mod dates;

pub(crate) mod describe;

pub use message::{Message, PHRASES};
pub use names::{NAME_LENGTH, as_name, composed, printable, shows_something};
pub use system_error::system_cause;
