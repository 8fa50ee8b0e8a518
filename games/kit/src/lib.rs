//! The framework that every Gridcade game is built on.
//!
//! A game is a cloneable value that implements [`Game`], described by a [`Cartridge`]. A [`Run`]
//! plays it from a [`Setup`], a seed and a timed log of button presses. Replays, seeking, rewind,
//! resume and racing all follow from that log, so a game has no code for them.
//!
//! - The crate root holds what rules need: [`Grid`], [`Timer`], [`Random`], [`Events`].
//! - [`paint`] and [`hud`] hold what drawing needs.
//! - [`bot`] and [`coach`] are optional extras.
//! - [`suite`] checks any game against the promises that the kit relies on.
//!
//! What is documented here only ever grows. Hidden items, such as the module `host`, serve
//! Gridcade's own launcher and change along with it.
//!
//! Nothing here knows SDL, files or the wall clock.

pub mod bot;
mod cartridge;
pub mod coach;
mod digest;
mod event;
mod game;
mod grid;
#[doc(hidden)]
pub mod host;
pub mod hud;
mod options;
pub mod paint;
mod random;
mod run;
pub mod scenario;
mod scene;
mod setup;
pub mod suite;
mod summary;
mod text;
mod timer;

pub use cartridge::{ButtonSpec, Cartridge, HelpCard, Legend, Mode, Ranking};
pub use digest::Digest;
pub use event::{Cue, Event, Events};
pub use game::{Button, Game, Input, Outcome, State};
pub use grid::{Cell, Direction, Grid};
pub use options::{Choices, OptionSpec, Purpose, Value};
pub use random::Random;
pub use run::{Record, Run};
pub use scene::{KeyHint, Look, Scene};
pub use setup::Setup;
pub use summary::{Count, CountKind, Summary};
pub use text::{Language, Phrases, Text};
pub use timer::{Millis, Timer};
