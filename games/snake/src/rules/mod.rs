//! The one engine behind every mode.
//!
//! A [`Board`] is the ground, a [`Field`] is the board with snakes and food on it, and a [`Play`]
//! is a field with a clock and a goal. Bots copy and step a `Field`, which knows nothing of the
//! food to come.

mod board;
mod duel;
mod field;
mod levels;
mod pantry;
mod play;
mod snake;

use gridcade_kit::{Cell, Millis};

pub(crate) use board::{Board, Tile};
pub(crate) use duel::{ROUNDS_TO_WIN, Verdict};
pub(crate) use field::Field;
pub(crate) use levels::{FOODS_PER_LEVEL, LEVEL_COUNT};
pub(crate) use play::{Phase, Play};
pub(crate) use snake::Snake;

/// No amount of food makes a step shorter than this.
pub(crate) const SHORTEST_STEP: Millis = 50;

/// A mode with its options: all that tells one game from another, apart from the seed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// The width and height of the field.
    pub(crate) size: (i16, i16),
    /// The time between steps, at the start.
    pub(crate) step: Millis,
    /// What each food takes off the step.
    pub(crate) speed_up: Millis,
    /// Whether leaving by one edge enters by the opposite one.
    pub(crate) wraps: bool,
    pub(crate) goal: Goal,
}

impl Rules {
    pub(crate) const CLASSIC: Self =
        Self { size: (24, 18), step: 135, speed_up: 0, wraps: false, goal: Goal::FillField };
}

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    FillField,
    ClearLevels,
    WinRounds,
}

/// What the rules report. Sounds and effects follow from it, and never feed back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    /// A snake took a step. Its tail left a cell, unless it grew.
    Moved { seat: usize, vacated: Option<Cell> },
    /// A snake ate. `total` counts its foods in the whole game.
    Ate { seat: usize, cell: Cell, total: u32 },
    /// A head went through the portals of this pair.
    Warped { pair: u8 },
    /// A snake could not take its step.
    Crashed,
    /// A level was cleared, and another follows.
    LevelCleared,
    /// A round ended, and another follows.
    RoundOver,
    /// The next level or round was laid out.
    LaidOut,
}
