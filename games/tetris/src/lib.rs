//! Tetris for Gridcade: nine modes on one engine, with a bot and a coach.
//!
//! All that a launcher needs is [`CARTRIDGE`].

mod bot;
mod cartridge;
mod coach;
mod draw;
mod game;
mod modes;
mod position;
mod report;
mod rules;

pub use cartridge::CARTRIDGE;

/// What the benchmarks need. It is no part of the API.
#[doc(hidden)]
pub mod bench {
    pub use crate::bot::trials::{PERFT, Showing, beats_the_level_below, marathon, perft};
}
