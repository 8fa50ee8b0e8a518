//! Named bytes, and changing several of them as one.

mod folder;
mod memory;
pub mod names;
mod storage;
pub(super) mod transaction;

pub use folder::Files;
pub(super) use folder::{CHUNK_BYTES, Result};
pub use memory::MemoryStorage;
pub use storage::{Lock, Stat, Storage};
