//! One snake: its body, the turns that wait for a step, and its condition.

use std::collections::VecDeque;

use gridcade_kit::{Cell, Direction};

use super::board::Board;

pub(super) const START_LENGTH: usize = 4;
const TURNS_QUEUED: usize = 2;

/// One cell of a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    pub(crate) cell: Cell,
    /// The direction of the step from the segment behind it.
    pub(crate) entered: Direction,
    /// If that step was a leap from one apple to another, the number of their pair.
    pub(crate) leap: Option<u8>,
    /// Whether a head may pass through it.
    pub(crate) is_hole: bool,
}

impl Segment {
    pub(crate) const fn new(cell: Cell, entered: Direction) -> Self {
        Self { cell, entered, leap: None, is_hole: false }
    }
}

/// A snake. Its body is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snake {
    /// Head first.
    pub(crate) body: VecDeque<Segment>,
    /// The direction of the last step.
    pub(crate) heading: Direction,
    /// Each step uses the first of these.
    pub(crate) turns: VecDeque<Direction>,
    /// The apples eaten, in this and earlier levels or rounds.
    pub(crate) eaten: u32,
    /// The direction of the step that it could not take.
    pub(crate) crash: Option<Direction>,
    /// Whether it has left the field, so that its body is in nobody's way.
    pub(crate) is_out: bool,
    /// Whether it stands still until it is steered.
    pub(crate) is_waiting: bool,
    /// For how many more steps its tail stays where it is.
    pub(crate) growth: u8,
    /// For how many more steps its keys are swapped.
    pub(crate) dizzy: u8,
    /// For how many more steps it passes through bodies.
    pub(crate) phasing: u8,
}

impl Snake {
    fn new(body: VecDeque<Segment>) -> Self {
        Self {
            heading: body[0].entered,
            body,
            turns: VecDeque::new(),
            eaten: 0,
            crash: None,
            is_out: false,
            is_waiting: false,
            growth: 0,
            dizzy: 0,
            phasing: 0,
        }
    }

    /// A snake of the starting length, in a straight line behind `head`.
    pub(crate) fn straight(head: Cell, heading: Direction) -> Self {
        let line = std::iter::successors(Some(head), |cell| Some(cell.step(heading.opposite())));
        Self::new(line.take(START_LENGTH).map(|cell| Segment::new(cell, heading)).collect())
    }

    /// A lone snake, where it starts on a field of this size.
    pub(crate) fn in_the_middle((width, height): (i16, i16)) -> Self {
        Self::straight(Cell::new(width / 2, height / 2), Direction::Left)
    }

    /// A snake on `cells`, heading away from its neck, or to the left if it has none.
    pub(crate) fn along(cells: &[Cell], board: &Board) -> Self {
        let segment = |(index, &cell): (usize, &Cell)| {
            let entered = cells.get(index + 1).and_then(|&behind| board.direction(behind, cell));
            Segment::new(cell, entered.unwrap_or(Direction::Left))
        };
        Self::new(cells.iter().enumerate().map(segment).collect())
    }

    pub(crate) fn head(&self) -> Cell {
        self.body[0].cell
    }

    pub(crate) fn tail(&self) -> Segment {
        self.body[self.body.len() - 1]
    }

    pub(crate) fn len(&self) -> usize {
        self.body.len()
    }

    /// Head first, holes included.
    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.body.iter().map(|segment| segment.cell)
    }

    pub(crate) const fn is_alive(&self) -> bool {
        self.crash.is_none() && !self.is_out
    }

    /// The direction that it will have once every queued turn is used.
    pub(crate) fn last_direction(&self) -> Direction {
        self.turns.back().copied().unwrap_or(self.heading)
    }

    /// The direction of the next step.
    pub(crate) fn next_direction(&self) -> Direction {
        self.turns.front().copied().unwrap_or(self.heading)
    }

    /// Where it can go from its heading: straight on, and then either side.
    pub(crate) const fn choices(&self) -> [Direction; 3] {
        let [one, other] = self.heading.sides();
        [self.heading, one, other]
    }

    /// Queues a turn, unless the queue is full or it repeats or reverses the last direction.
    /// A snake that is waiting also takes its own heading, which starts it again.
    pub(crate) fn steer(&mut self, direction: Direction) -> bool {
        if self.last_direction().sides().contains(&direction) && self.turns.len() < TURNS_QUEUED {
            self.turns.push_back(direction);
        } else if !self.is_waiting || direction != self.heading {
            return false;
        }
        self.is_waiting = false;
        true
    }
}
