//! The bot that fills the field, without fail and by a short route.
//!
//! It keeps to one-way [`lanes`], in which every cell lies between two posts: the middle of its
//! 2x2 block on one hand, and a corner where blocks meet on the other. The wall counts as one
//! corner. Each step goes on round one post and trades the other for a new one.
//!
//! **The invariant: whenever the snake has just eaten, its body is tidy.** That is, it comes back
//! to a post only where it broke off circling it. The blocks along one flank then form a tree,
//! and so do the corners along the other. The first can grow into a spanning tree of the blocks
//! that never crosses the second, and the way round that tree is a round trip of the whole field
//! with the body on it. Following it reaches any food and keeps the body tidy, so there is always
//! a safe route. Any other is taken only once [`trail`] has walked it and found that it hits
//! nothing and ends tidy. Every route ends in a meal, so every game ends.
//!
//! The rest is for speed. A [`forecast`] says how soon the food can be had, a [`search`] finds
//! routes of that length and a little more, and the [`planner`] takes the one that leaves the free
//! cells nearest, on average, for the food to come.

mod forecast;
mod lanes;
mod planner;
mod search;
#[cfg(test)]
mod tests;
mod trail;

use gridcade_kit::bot::{Bot, Plan};
use gridcade_kit::{Direction, Game, Millis};

use super::forager::Forager;
use super::pace::{REACTION, take_steps};
use crate::game::SnakeGame;
use crate::rules::Field;
use planner::Planner;

/// The bot for a lone snake on open ground. It treats edges that wrap as walls.
pub(super) struct Filler {
    planner: Planner,
    /// Plays while the body is not tidy, which only happens if someone else laid it.
    stand_in: Forager,
}

impl Filler {
    pub(super) fn new(game: &SnakeGame) -> Self {
        Self { planner: Planner::new(game.play.rules.size), stand_in: Forager::new(game.seed) }
    }

    fn steps_to_food(&mut self, field: &Field) -> Option<Vec<Direction>> {
        let snake = &field.snakes[0];
        let route = self.planner.route(&snake.body, field.food?)?;
        let starts = std::iter::once(snake.head()).chain(route.iter().copied());
        starts.zip(&route).map(|(from, &to)| field.board.direction(from, to)).collect()
    }
}

impl Bot for Filler {
    fn reaction(&self) -> Millis {
        REACTION
    }

    fn plan(&mut self, game: &dyn Game) -> Plan {
        let Some(SnakeGame { play, .. }) = game.downcast() else { return Plan::default() };
        let field = &play.field;
        take_steps(play, 0, || {
            self.steps_to_food(field).unwrap_or_else(|| self.stand_in.decide(field))
        })
    }
}
