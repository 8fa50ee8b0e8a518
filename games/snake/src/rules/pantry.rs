//! Where the next food appears.

use std::sync::Arc;

use gridcade_kit::{Cell, Random};

use super::Field;

/// The food to come: first the cells that a scenario listed, then the seed's.
#[derive(Clone, Debug)]
pub(super) struct Pantry {
    listed: Arc<[Cell]>,
    used: usize,
    random: Random,
}

impl Pantry {
    pub(super) fn new(listed: Vec<Cell>, seed: u64) -> Self {
        Self { listed: listed.into(), used: 0, random: Random::new(seed, "food") }
    }

    /// A free cell of `field`, or `None` if it is full.
    pub(super) fn serve(&mut self, field: &Field) -> Option<Cell> {
        while let Some(&cell) = self.listed.get(self.used) {
            self.used += 1;
            if field.is_free(cell) {
                return Some(cell);
            }
        }
        field.free_cells().nth(self.random.below(field.free_count()))
    }
}
