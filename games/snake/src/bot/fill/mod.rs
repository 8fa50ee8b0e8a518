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
use gridcade_kit::{Cell, Game, Millis};

use crate::cartridge::button;
use crate::game::SnakeGame;
use crate::rules::{Play, SHORTEST_STEP};
use planner::Planner;

/// It looks as it eats, and must have steered before the next step.
const REACTION: Millis = SHORTEST_STEP / 2;

/// The bot for a lone snake on open ground. It treats edges that wrap as walls.
pub(super) struct Filler {
    planner: Planner,
}

impl Filler {
    pub(super) fn new(size: (i16, i16)) -> Self {
        Self { planner: Planner::new(size) }
    }

    fn route(&mut self, play: &Play) -> Option<Vec<Cell>> {
        let snake = &play.field.snakes[0];
        let is_in_control = snake.turns.is_empty() && play.timer.remaining() > REACTION;
        self.planner.route(&snake.body, play.field.food.filter(|_| is_in_control)?)
    }
}

impl Bot for Filler {
    fn reaction(&self) -> Millis {
        REACTION
    }

    fn plan(&mut self, game: &dyn Game) -> Plan {
        let Some(SnakeGame { play, .. }) = game.downcast() else { return Plan::default() };
        self.route(play).map(|route| presses(play, &route)).unwrap_or_default()
    }
}

/// Steers along `route`, one turn at a time, and ends at the instant of its last step.
fn presses(play: &Play, route: &[Cell]) -> Plan {
    let (snake, mut plan) = (&play.field.snakes[0], Plan::default());
    let (mut head, mut heading) = (snake.head(), snake.heading);
    let mut until_step = play.timer.remaining() - REACTION;
    for &cell in route {
        if let Some(turn) = play.field.board.direction(head, cell).filter(|&way| way != heading) {
            plan.tap(button(turn));
            heading = turn;
        }
        plan.wait(until_step);
        (head, until_step) = (cell, play.step_time());
    }
    plan
}
