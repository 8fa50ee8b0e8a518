//! An opponent in a match.

use gridcade_kit::{Cell, Direction, Random};

use super::difficulty::Difficulty;
use super::driver::Strategy;
use super::tactics;
use crate::rules::{BonusKind, Field};

/// A bot wanders for up to this many steps.
const LONGEST_WANDER: usize = 8;

pub(super) struct Rival {
    seat: usize,
    difficulty: Difficulty,
    /// For how many more steps it wanders, and ignores the apples.
    wandering: usize,
    /// Where it heads while it wanders.
    wander_goal: Cell,
    random: Random,
}

impl Rival {
    pub(super) fn new(difficulty: Difficulty, seat: usize, seed: u64) -> Self {
        let random = Random::new(seed, &format!("rival {seat}"));
        Self { seat, difficulty, wandering: 0, wander_goal: Cell::default(), random }
    }
}

impl Strategy for Rival {
    fn decide(&mut self, field: &Field) -> Vec<Direction> {
        if self.wandering == 0 && self.random.below(100) < self.difficulty.wander_chance {
            self.wandering = 1 + self.random.below(LONGEST_WANDER);
            let mut inland = |side: i16| 2 + self.random.below(side as usize - 4) as i16;
            self.wander_goal = Cell::new(inland(field.board.width()), inland(field.board.height()));
        }
        let mut seen = field.clone();
        // A bot may not see the turns that others have queued.
        for snake in &mut seen.snakes {
            snake.turns.clear();
        }
        let goals: Vec<Cell> = if self.wandering > 0 {
            Some(self.wander_goal).filter(|&cell| field.is_free(cell)).into_iter().collect()
        } else {
            let bonus = field.bonus.filter(|bonus| bonus.kind != BonusKind::Shrink);
            field
                .apples
                .iter()
                .map(|apple| apple.cell)
                .chain(bonus.map(|bonus| bonus.cell))
                .collect()
        };
        self.wandering = self.wandering.saturating_sub(1);
        // In a tie, straight on wins, and then a random side.
        let mut moves = field.snakes[self.seat].choices();
        self.random.shuffle(&mut moves[1..]);
        let Difficulty { skill, lapse_chance, .. } = self.difficulty;
        let has_lapse = lapse_chance > 0 && self.random.below(100) < lapse_chance;
        let skill = if has_lapse { skill.below() } else { skill };
        vec![tactics::best_move(&seen, self.seat, skill, &goals, moves)]
    }
}
