//! One zip that holds all that is stored, and merging such a zip in.

// Layers, from the bottom.
mod contents;
mod progress;

mod pack;
mod unpack;

mod games;
mod merge;

pub use merge::{Restored, restore};
pub use pack::back_up;
pub use progress::Progress;
pub use unpack::Archive;
