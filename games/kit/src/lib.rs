//! The framework that every Gridcade game is built on.
//!
//! A game is a cloneable value that implements [`Game`], described by a [`Cartridge`]. A [`Run`]
//! plays it from a [`Setup`], a seed and a timed log of button presses. Replays, seeking, rewind,
//! undo, resume and racing all follow from that log, so a game has no code for them.
//!
//! ```
//! use gridcade_kit::paint::{Canvas, Rect};
//! use gridcade_kit::replay::{self, Label, Replay};
//! use gridcade_kit::*;
//!
//! /// Tap as often as you can in a second.
//! #[derive(Clone, Default)]
//! struct Tapper {
//!     taps: u64,
//!     time: Millis,
//! }
//!
//! impl Game for Tapper {
//!     fn input(&mut self, input: Input, _: &mut Events) {
//!         self.taps += u64::from(input.pressed);
//!     }
//!     fn advance(&mut self, ms: Millis, _: &mut Events) {
//!         self.time += ms;
//!     }
//!     fn score(&self) -> u64 {
//!         self.taps
//!     }
//!     fn outcome(&self) -> Option<Outcome> {
//!         (self.time >= 1000).then_some(Outcome::Won)
//!     }
//!     fn digest(&self, _: &mut Digest) {}
//!     fn draw_field(&self, _: &mut Canvas, _: Rect, _: &Scene) {}
//! }
//!
//! static TAPPER: Cartridge = Cartridge::new(
//!     "tapper",
//!     &[Mode::new("burst", Ranking::Score)],
//!     &[ButtonSpec::new("tap", &["Space"])],
//!     Phrases::new("game.name = Tapper"),
//!     |_setup, _seed| Box::new(Tapper::default()),
//! );
//!
//! let mut run = Run::new(Setup::new(&TAPPER), 7);
//! scenario::try_perform(&mut run, "tap 300 tap 900")?;
//! let text = replay::write(&run, &Label::default());
//!
//! let mut copy = Replay::parse(&[&TAPPER], text.as_bytes())?.run()?;
//! assert_eq!((copy.game().score(), copy.time()), (2, 1000));
//! copy.seek(100);
//! assert_eq!(copy.game().score(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Cartridge`] and [`Game`] are all that a game must supply. The guide is `docs/adding-a-game.md`.
//!
//! | To | Read |
//! |---|---|
//! | Write a game | [`Game`] and [`Cartridge`], then [`Grid`], [`Timer`], [`Random`] and [`Events`] |
//! | Draw it | [`paint`] and [`hud`] |
//! | Test it | [`suite`] and [`scenario`] |
//! | Add extras | [`bot`], [`coach`], [`workshop`] and [`protocol`] |
//! | Write a launcher or a tool | [`Run`], [`replay`], [`level`], [`launcher`] and [`task`] |
//!
//! Nothing here knows SDL, files, threads or the wall clock.

// The layers, from the bottom. A module uses only those in the groups before its own.
mod basics;
pub mod task;

pub mod paint;
mod plan;
mod specs;
mod text;

mod config;
mod explain;

mod scene;

pub mod hud;

mod game;

mod timeline;

pub mod bot;
pub mod coach;

pub mod protocol;
pub mod workshop;

mod cartridge;

mod run;

pub mod replay;
pub mod scenario;

pub mod level;

pub mod launcher;

pub mod suite;

pub use basics::{
    Button, Cause, Cell, Change, Choices, Count, CountKind, Cue, Digest, Direction, Event, Events,
    Grid, Input, Key, Lead, Learnt, Millis, OptionSpec, Outcome, Purpose, Random, SetupError, Side,
    State, Summary, Timer, Value,
};
pub use cartridge::{Cartridge, Setup};
pub use config::{Config, Occupant};
pub use game::Game;
pub use paint::look::Look;
pub use run::Run;
pub use scene::{HelpCard, KeyHint, Scene};
pub use specs::{
    ButtonSpec, Gesture, Legend, Medal, Medals, Mode, Preset, Ranking, Rung, Tool, ToolKind,
};
pub use text::{Language, Phrases, Text};
pub use timeline::{TimedChange, TimedInput, Timeline};

/// What [`phrases!`] expands to.
#[doc(hidden)]
pub use include_dir;
