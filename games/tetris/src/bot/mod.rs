//! The bots of the modern modes.
//!
//! For each piece a bot takes a [`View`], lists every [`Choice`] that its reaction time leaves,
//! picks one by a [`search`] over the previews, and has its [`hands`] time the presses.
//!
//! The search gets its moves from [`movegen`], and what a stack is worth from [`judge`].

pub(crate) mod choice;
pub(crate) mod columns;
mod errand;
mod hands;
pub(crate) mod judge;
pub(crate) mod movegen;
pub(crate) mod position;
pub(crate) mod rehearsal;
pub(crate) mod route;
pub(crate) mod search;
pub(crate) mod style;
pub(crate) mod taste;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod trials;
pub(crate) mod view;

use gridcade_kit::bot::{Bot, Plan, Role};
use gridcade_kit::{Game, Millis, Random};

use crate::game::Tetris;
use choice::Choice;
use rehearsal::Rehearsal;
use search::Opening;
use style::Style;
use view::View;

/// How long a bot with no piece in play waits before it looks again.
const IDLE: Millis = 100;

/// The bot for `seat` in `role`, if the game has one.
pub(crate) fn for_role(game: &Tetris, seat: u8, role: Role) -> Option<Box<dyn Bot>> {
    let style = match role {
        _ if !game.rules.is_modern() || usize::from(seat) >= game.seats.len() => return None,
        Role::Best => Style::best(game.rules.goal),
        Role::Demo => Style::DEMO,
        Role::Opponent if seat == 1 => Style::LEVELS[usize::from(game.opponent?) - 1],
        _ => return None,
    };
    Some(Box::new(Player::new(style, seat, game.seed)))
}

struct Player {
    style: Style,
    seat: u8,
    random: Random,
}

impl Player {
    fn new(style: Style, seat: u8, seed: u64) -> Self {
        Self { style, seat, random: Random::new(seed, &format!("bot {seat}")) }
    }

    /// What to do, and the presses that do it.
    fn decide(&mut self, view: &View) -> Option<(Choice, Plan)> {
        let Style { search, tempo, uses_hold, sinks, error } = self.style;
        let now = Rehearsal::after(view, tempo.reaction);
        let mut choices = Choice::all(view, &now, search.flip);
        choices.retain(|choice| (uses_hold || !choice.uses_hold) && (sinks || !choice.sinks()));
        let mut openings: Vec<Opening> = choices.iter().map(Choice::opening).collect();
        for opening in &mut openings {
            opening.bias -= self.random.below(error) as i32;
        }
        let choice = choices.swap_remove(search.choose(view, &openings)?);
        let plan = tempo.perform(&now, &choice, &mut self.random);
        Some((choice, plan))
    }
}

impl Bot for Player {
    fn reaction(&self) -> Millis {
        self.style.tempo.reaction
    }

    fn plan(&mut self, game: &dyn Game) -> Plan {
        let view = game.downcast().and_then(|game| View::of(game, self.seat));
        if let Some((_, plan)) = view.and_then(|view| self.decide(&view)) {
            return plan;
        }
        let mut plan = Plan::default();
        plan.wait(IDLE);
        plan
    }
}
