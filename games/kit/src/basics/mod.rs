//! The bottom layer: plain values that know nothing of any game.

mod cause;
mod digest;
mod error;
mod event;
mod grid;
mod input;
mod key;
mod options;
mod random;
mod summary;
mod timer;

pub use cause::Cause;
pub use digest::Digest;
pub use error::SetupError;
pub(crate) use error::find_by_id;
pub use event::{Cue, Event, Events};
pub use grid::{Cell, Direction, Grid};
pub use input::{Button, Change, Input};
pub use key::Key;
pub use options::{Choices, OptionSpec, Purpose, Value};
pub use random::Random;
pub use summary::{Count, CountKind, Lead, Learnt, Outcome, Side, State, Summary};
pub use timer::{Millis, Timer};
