//! The opponent in a duel. Its levels differ in how far they look and how well they attend.

use gridcade_kit::bot::{Bot, Plan};
use gridcade_kit::{Cell, Direction, Game, Millis, Random};

use super::pace::{REACTION, take_steps};
use super::tactics::{self, Wits};
use crate::game::SnakeGame;
use crate::rules::Field;

/// The level that plays best.
pub(super) const TOP_LEVEL: u8 = 3;

/// A daydream lasts up to this many steps.
const LONGEST_DAYDREAM: usize = 8;

pub(super) struct Duellist {
    seat: usize,
    wits: Wits,
    /// The chance in a hundred, at each step, that it forgets the food for a while.
    dreaminess: usize,
    /// The steps left of a daydream.
    daydream: usize,
    /// Where it drifts to while it daydreams.
    whim: Cell,
    random: Random,
}

impl Duellist {
    pub(super) fn new(level: u8, seat: usize, seed: u64) -> Self {
        let (wits, dreaminess) = match level {
            ..=1 => (Wits::Greedy, 14),
            2 => (Wits::Careful, 4),
            TOP_LEVEL.. => (Wits::Cunning, 0),
        };
        let random = Random::new(seed, &format!("duellist {seat}"));
        Self { seat, wits, dreaminess, daydream: 0, whim: Cell::default(), random }
    }

    fn decide(&mut self, field: &Field) -> Direction {
        if self.daydream == 0 && self.random.below(100) < self.dreaminess {
            self.daydream = 1 + self.random.below(LONGEST_DAYDREAM);
            let mut inland = |side: i16| 2 + self.random.below(side as usize - 4) as i16;
            self.whim = Cell::new(inland(field.board.width()), inland(field.board.height()));
        }
        let mut seen = field.clone();
        // The rival's keys are its own business.
        seen.snakes.iter_mut().for_each(|snake| snake.turns.clear());
        if self.daydream > 0 {
            seen.food = Some(self.whim).filter(|&cell| field.is_free(cell));
        }
        self.daydream = self.daydream.saturating_sub(1);
        // Of moves that are as good, straight on comes first, and then either side by chance.
        let mut moves = field.snakes[self.seat].choices();
        self.random.shuffle(&mut moves[1..]);
        tactics::best_move(&seen, self.seat, self.wits, moves)
    }
}

impl Bot for Duellist {
    fn reaction(&self) -> Millis {
        REACTION
    }

    fn plan(&mut self, game: &dyn Game) -> Plan {
        let Some(SnakeGame { play, .. }) = game.downcast() else { return Plan::default() };
        take_steps(play, self.seat, || vec![self.decide(&play.field)])
    }
}
