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
//! - The crate root holds what rules need: [`Grid`], [`Timer`], [`Random`], [`Events`].
//! - [`paint`] and [`hud`] hold what drawing needs.
//! - [`bot`], [`coach`] and [`level`] are optional extras.
//! - [`suite`] checks any game against the promises that the kit relies on.
//! - [`replay`], [`scenario`], [`keyboard`] and [`leaderboard`] serve launchers and tools.
//!
//! What is documented here only ever grows. Nothing here knows SDL, files or the wall clock.

// Floors, from the bottom: basics, text, paint, specs, model, services.
mod basics;
mod model;
pub mod paint;
mod services;
mod specs;
mod text;

pub mod bot {
    //! Sources of buttons: built-in bots, and whatever else takes a seat.
    //!
    //! A bot looks at the game, and its presses start a fixed reaction time later. That gap lets it
    //! think on another thread in live play, and still play the very same game as without a window.

    pub use crate::model::{Bot, Plan, Playback, Role};
    pub use crate::services::crew::Crew;
    pub use crate::services::link::{Fault, Forfeit, Link, Pacing};
    pub use crate::services::pilot::Pilot;
    pub use crate::services::source::{Source, Supply};
}

pub use basics::{
    Button, Cell, Change, Choices, Count, CountKind, Cue, Digest, Direction, Event, Events, Grid,
    Input, Key, Lead, Millis, OptionSpec, Outcome, Purpose, Random, SetupError, Side, State,
    Summary, Task, Timer, Value,
};
pub use model::{
    Cartridge, Game, HelpCard, KeyHint, Occupant, Record, Run, Scene, Setup, TimedChange, coach,
    hud,
};
pub use paint::look::Look;
pub use services::pace::Pace;
pub use services::{keyboard, leaderboard, level, replay, scenario, suite};
pub use specs::{ButtonSpec, Legend, Medal, Medals, Mode, Preset, Ranking, Rung, Standing, Tool};
pub use text::{Language, Phrases, Text};

/// What [`phrases!`] expands to.
#[doc(hidden)]
pub use include_dir;
