//! The bots. They see a copy of the field, which holds nothing of the food to come.

mod duellist;
mod fill;
mod forager;
mod pace;
mod tactics;

use gridcade_kit::bot::{Bot, Role};

use crate::game::SnakeGame;
use crate::rules::Goal;
use duellist::{Duellist, TOP_LEVEL};
use forager::Forager;

/// The bot for `seat` in `role`, if this game has one.
pub(crate) fn choose(game: &SnakeGame, seat: usize, role: Role) -> Option<Box<dyn Bot>> {
    game.play.field.snakes.get(seat)?;
    let duellist = |level| Box::new(Duellist::new(level, seat, game.seed));
    match (game.play.rules.goal, role) {
        (Goal::FillField, Role::Best) => Some(Box::new(fill::Filler::new(game))),
        (Goal::WinRounds, Role::Best) => Some(duellist(TOP_LEVEL)),
        (Goal::WinRounds, Role::Demo) => Some(duellist(TOP_LEVEL - 1)),
        (Goal::WinRounds, Role::Opponent) => Some(duellist(game.bot_level?)),
        (_, Role::Best | Role::Demo) => Some(Box::new(Forager::new(game.seed))),
        _ => None,
    }
}
