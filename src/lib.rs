//! The Gridcade launcher. It is a library only so that tests and benchmarks can drive it: nothing
//! here is a public interface. Games are built on `gridcade-kit`.
#![doc(hidden)]
// Only the platform, the command line and tests may use the system. `.clippy.toml` has the lists.
#![cfg_attr(test, allow(clippy::disallowed_methods, clippy::disallowed_types))]

// The layers, from the bottom. A module uses only those in the groups before its own.
pub mod audio;
pub mod games;
mod mutex;
pub mod words;

mod daily;
pub mod import;
pub mod program;

pub mod frontend;
pub mod settings;

pub mod net;
pub mod store;

pub mod export;

pub mod app;

#[cfg_attr(target_family = "wasm", path = "platform/wasm.rs")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod platform;

#[cfg(not(target_family = "wasm"))]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
pub mod cli;
