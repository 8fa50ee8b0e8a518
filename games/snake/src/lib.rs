//! Snake for Gridcade: five modes over one engine, with bots and a coach.
//!
//! Give [`CARTRIDGE`] to a launcher, or to [`gridcade_kit::scenario::run`].

mod bot;
mod cartridge;
mod coach;
mod danger;
mod draw;
mod game;
mod position;
mod rules;
mod search;

pub use cartridge::CARTRIDGE;
