//! One snake: its body, and the turns that wait for a step.

use std::collections::VecDeque;

use gridcade_kit::{Cell, Direction};

use super::Board;

const START_LENGTH: usize = 4;
const TURNS_QUEUED: usize = 2;

/// A snake. Its body is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snake {
    /// Head first.
    pub(crate) body: VecDeque<Cell>,
    /// The direction of the last step.
    pub(crate) heading: Direction,
    /// Each step uses the first of these.
    pub(crate) turns: VecDeque<Direction>,
    /// The foods eaten, in this and earlier levels or rounds.
    pub(crate) eaten: u32,
    /// The direction of the step that it could not take.
    pub(crate) crash: Option<Direction>,
}

impl Snake {
    pub(crate) const fn new(body: VecDeque<Cell>, heading: Direction) -> Self {
        Self { body, heading, turns: VecDeque::new(), eaten: 0, crash: None }
    }

    /// A snake of the starting length, in a straight line behind `head`.
    pub(crate) fn hatch(head: Cell, heading: Direction) -> Self {
        let line = std::iter::successors(Some(head), |cell| Some(cell.step(heading.opposite())));
        Self::new(line.take(START_LENGTH).collect(), heading)
    }

    /// A snake on `body`, heading away from its neck, or to the left if it has none.
    pub(crate) fn along(body: Vec<Cell>, board: &Board) -> Self {
        let heading = body.get(1).and_then(|&neck| board.direction(neck, body[0]));
        Self::new(body.into(), heading.unwrap_or(Direction::Left))
    }

    pub(crate) fn head(&self) -> Cell {
        self.body[0]
    }

    pub(crate) fn tail(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    pub(crate) fn len(&self) -> usize {
        self.body.len()
    }

    /// The direction that it will have once every queued turn is used.
    pub(crate) fn aim(&self) -> Direction {
        self.turns.back().copied().unwrap_or(self.heading)
    }

    /// Where it can go from its heading: straight on, and then either side.
    pub(crate) const fn choices(&self) -> [Direction; 3] {
        let [one, other] = self.heading.sides();
        [self.heading, one, other]
    }

    /// Queues a turn, unless the queue is full or it repeats or reverses the last direction.
    pub(crate) fn steer(&mut self, direction: Direction) -> bool {
        let is_taken = self.aim().sides().contains(&direction) && self.turns.len() < TURNS_QUEUED;
        if is_taken {
            self.turns.push_back(direction);
        }
        is_taken
    }

    /// The direction of the next step.
    pub(crate) fn course(&self) -> Direction {
        self.turns.front().copied().unwrap_or(self.heading)
    }
}
