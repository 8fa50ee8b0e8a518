//! Puzzles: the [`solver`], the bot and the coach that use it, the [`composer`] that made the built-in
//! ones, and the search for chances that a game missed.

mod assistant;
pub(crate) mod composer;
mod misses;
mod random_board;
mod solver;

pub(crate) use assistant::{PuzzleBot, PuzzleCoach, wrong_turn};
pub(crate) use misses::misses;
