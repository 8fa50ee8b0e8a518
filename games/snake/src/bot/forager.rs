//! A bot that goes straight for the food whenever it can get away afterwards.

use gridcade_kit::bot::{Bot, Plan};
use gridcade_kit::{Direction, Game, Millis, Random};

use super::pace::{REACTION, take_steps};
use crate::game::SnakeGame;
use crate::rules::Field;
use crate::search::Route;

/// How many positions one search for a way out may try.
const EFFORT: u32 = 40;
/// How many steps it waits for a safe way to the food, for each cell of the floor.
const PATIENCE: usize = 4;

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
        let Some(route) = self.route(field) else { return vec![field.snakes[0].heading] };
        let meal = route.cells.iter().position(|&cell| Some(cell) == field.food);
        self.hunger = if meal.is_some() { 0 } else { self.hunger + 1 };
        route.steps.into_iter().take(meal.unwrap_or(1)).collect()
    }

    /// `None` if every step is fatal.
    fn route(&mut self, field: &Field) -> Option<Route> {
        let start = Route::committed(field)?;
        let mut ways = field.snakes[0].choices();
        self.random.shuffle(&mut ways);
        let reckless = || ways.into_iter().find_map(|way| start.clone().then([way]));
        // Waiting could go on for ever, so in the end it takes any risk.
        if self.hunger > PATIENCE * field.board.floor_count() {
            return start.clone().on_to_food().or_else(reckless);
        }
        match Route::safe(field, EFFORT) {
            Some(meal) if meal.eats => Some(meal),
            // Going round the same loop would never open a way, so it wanders.
            circling => (ways.into_iter().find_map(|way| start.clone().safe_step(way, EFFORT)))
                .or(circling)
                .or_else(reckless),
        }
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
