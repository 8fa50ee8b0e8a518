//! A bot that goes straight for the food whenever it can get away afterwards.

use gridcade_kit::bot::{Bot, Plan};
use gridcade_kit::{Direction, Game, Millis, Random};

use super::pace::{REACTION, take_steps};
use crate::game::SnakeGame;
use crate::rules::Field;
use crate::search::Route;

/// How many positions one search for a way out may try.
const EFFORT: u32 = 40;

/// Plays the menu's card and the maze. A long snake can be caught out by new food.
pub(super) struct Forager {
    /// The steps spent waiting for a safe way to this food.
    hunger: usize,
    random: Random,
}

impl Forager {
    pub(super) fn new(seed: u64) -> Self {
        Self { hunger: 0, random: Random::new(seed, "forager") }
    }

    pub(super) fn decide(&mut self, field: &Field) -> Vec<Direction> {
        // Circling could go on for ever, so in the end it takes any risk.
        let is_starving = self.hunger > field.board.floor_count();
        let safe = if is_starving { None } else { Route::safe(field, EFFORT) };
        match safe.or_else(|| Route::committed(field)?.on_to_food()) {
            Some(route) if route.eats => {
                self.hunger = 0;
                let meal = route.cells.iter().position(|&cell| Some(cell) == field.food);
                route.steps.into_iter().take(meal.unwrap_or(1)).collect()
            }
            route => {
                self.hunger += 1;
                let first = route.and_then(|route| route.steps.first().copied());
                vec![first.unwrap_or_else(|| self.any_free_way(field))]
            }
        }
    }

    fn any_free_way(&mut self, field: &Field) -> Direction {
        let snake = &field.snakes[0];
        let free = field.board.exits(snake.head()).filter(|&(_, cell)| field.is_free(cell));
        self.random.pick(&free.map(|(way, _)| way).collect::<Vec<_>>()).unwrap_or(snake.heading)
    }
}

impl Bot for Forager {
    fn reaction(&self) -> Millis {
        REACTION
    }

    fn plan(&mut self, game: &dyn Game) -> Plan {
        let Some(SnakeGame { play, .. }) = game.downcast() else { return Plan::default() };
        take_steps(play, 0, || self.decide(&play.field))
    }
}
