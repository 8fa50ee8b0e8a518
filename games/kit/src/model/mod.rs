//! A game, and a run of it. The traits here name each other's types: a cartridge starts a game, which
//! paints a scene of a setup of that cartridge. So this is one floor with no order inside it, and
//! whatever can stand without those types belongs below.

mod bot;
mod cartridge;
pub mod coach;
mod game;
pub mod hud;
mod run;
mod scene;
mod seats;
mod setup;
pub(crate) mod workshop;

pub use bot::{Bot, Plan, Playback, Role};
pub use cartridge::{Cartridge, HelpCard};
use coach::{Coach, Hint};
pub use game::Game;
pub(crate) use run::{Moment, Place};
pub use run::{Record, Run, TimedChange};
pub use scene::{KeyHint, Scene};
pub use seats::Occupant;
pub(crate) use seats::Seat;
pub use setup::Setup;
