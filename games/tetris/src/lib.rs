//! Tetris for Gridcade: nine modes on one engine, with a bot and a coach.
//!
//! All that a launcher needs is [`CARTRIDGE`].

mod cartridge;
mod draw;
mod game;
mod modes;
mod position;
mod report;
mod rules;

pub use cartridge::CARTRIDGE;
