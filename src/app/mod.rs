//! The launcher as a value: a stack of screens, of which the top one gets the input and paints.

// Layers, from the bottom.
mod input;

mod context;

mod services;

mod navigation;
mod ui;

mod screen;

mod play;
mod screens;

mod shell;

pub use context::{Environment, MatchHook, PageRequest, Platform};
pub use shell::{App, Opening};
