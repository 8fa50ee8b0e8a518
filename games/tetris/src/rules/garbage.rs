//! Garbage: the rows that wait to rise, and where their holes go.

use std::collections::VecDeque;

use gridcade_kit::Random;

/// One player's incoming garbage.
#[derive(Clone, Debug)]
pub(crate) struct Garbage {
    /// The rows of each attack, oldest first. The rows of one attack share their hole.
    attacks: VecDeque<u32>,
    random: Random,
    last_hole: Option<i16>,
}

impl Garbage {
    pub(super) const fn new(random: Random) -> Self {
        Self { attacks: VecDeque::new(), random, last_hole: None }
    }

    /// The rows that wait to rise.
    pub(crate) fn waiting(&self) -> u32 {
        self.attacks.iter().sum()
    }

    pub(super) fn receive(&mut self, rows: u32) {
        self.attacks.push_back(rows);
    }

    /// Spends `earned` rows on cancelling what waits, and returns those left over.
    pub(super) fn cancel(&mut self, mut earned: u32) -> u32 {
        while let Some(oldest) = self.attacks.front_mut() {
            if *oldest > earned {
                *oldest -= earned;
                return 0;
            }
            earned -= *oldest;
            self.attacks.pop_front();
        }
        earned
    }

    /// Takes the oldest attack: its rows, and the column of its hole, which is never the last one's.
    pub(super) fn take(&mut self, width: i16) -> Option<(u32, i16)> {
        let rows = self.attacks.pop_front()?;
        let mut below = |limit: i16| self.random.below(limit as usize) as i16;
        let hole = match self.last_hole {
            Some(last) => (last + 1 + below(width - 1)) % width,
            None => below(width),
        };
        self.last_hole = Some(hole);
        Some((rows, hole))
    }
}
