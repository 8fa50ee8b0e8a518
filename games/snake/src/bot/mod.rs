//! The bots. They see a copy of the field, which holds nothing of the food to come.

mod fill;

use gridcade_kit::bot::{Bot, Role};

use crate::game::SnakeGame;
use crate::rules::Goal;

/// The bot for `seat` in `role`, if this game has one.
pub(crate) fn choose(game: &SnakeGame, _seat: usize, role: Role) -> Option<Box<dyn Bot>> {
    match (game.play.rules.goal, role) {
        (Goal::FillField, Role::Best) => Some(Box::new(fill::Filler::new(game.play.rules.size))),
        _ => None,
    }
}
