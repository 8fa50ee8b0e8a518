//! The position that a bot has been told of, which both sides keep up move by move.

use gridcade_kit::Cell;

use super::message::{Randomizer, Start};
use crate::movegen::Placement;
use crate::movegen::columns::WIDTH;
use crate::rules::attack::Streak;
use crate::rules::stack::Stack;
use crate::rules::tetromino::Kind;
use crate::rules::well::{Tile, Well};

/// No longer combo is worth more.
const LONGEST_COMBO: u32 = 1000;

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) stack: Stack,
    /// The piece in play, and then the previews.
    pub(super) queue: Vec<Kind>,
    pub(super) hold: Option<Kind>,
    pub(super) streak: Streak,
}

impl Position {
    /// The position in `well`, if it has a piece in play.
    pub(super) fn of(well: &Well) -> Option<Self> {
        let queue = [well.falling()?.piece.kind].into_iter().chain(well.previews()).collect();
        Some(Self { stack: well.stack, queue, hold: well.hold, streak: well.streak })
    }

    /// The position that `start` gives. Its board may leave out the top rows.
    pub(super) fn started(start: &Start) -> Result<Self, String> {
        if start.board.len() > Stack::ROWS as usize
            || start.board.iter().any(|row| row.len() != WIDTH)
        {
            return Err(format!("a board has at most {} rows, each of {WIDTH} cells", Stack::ROWS));
        }
        let bits = |row: &Vec<Option<char>>| {
            row.iter().rfold(0, |bits, cell| bits << 1 | u32::from(cell.is_some()))
        };
        let stack = Stack::of_rows(WIDTH as i16, start.board.iter().map(bits));
        let streak =
            Streak { clears: start.combo.min(LONGEST_COMBO), was_difficult: start.back_to_back };
        Ok(Self { stack, queue: start.queue.clone(), hold: start.hold, streak })
    }

    /// The message that gives this position, which is that of `well`.
    pub(super) fn start(&self, well: &Well) -> Start {
        let cell = |x, y| match well.tile(Cell::new(x, y)) {
            Tile::Empty => None,
            Tile::Garbage => Some('G'),
            Tile::Of(kind) => Some(kind.letter()),
        };
        let row = |y| (0..WIDTH as i16).map(|x| cell(x, y)).collect();
        Start {
            board: (0..Stack::ROWS).map(row).collect(),
            queue: self.queue.clone(),
            hold: self.hold,
            combo: self.streak.clears,
            back_to_back: self.streak.was_difficult,
            randomizer: well.rest_of_bag().map(|bag_state| Randomizer::SevenBag { bag_state }),
        }
    }

    /// The piece in play, and the other that hold would bring.
    pub(super) fn playable(&self) -> impl Iterator<Item = Kind> + use<> {
        let first = self.queue.first().copied();
        let other = self.hold.or(self.queue.get(1).copied());
        first.into_iter().chain(other.filter(|&other| first.is_some_and(|first| first != other)))
    }

    /// Locks a piece, by way of hold if it is not the first. Returns whether that was possible.
    pub(super) fn play(&mut self, Placement { piece, spin }: Placement) -> bool {
        if !self.stack.fits(piece) || !self.playable().any(|kind| kind == piece.kind) {
            return false;
        }
        let first = self.queue.remove(0);
        if first != piece.kind && self.hold.replace(first).is_none() {
            self.queue.remove(0);
        }
        let rows = self.stack.lock(piece).count_ones();
        self.streak.record(rows as u8, spin, self.stack.is_empty());
        true
    }

    /// The pieces that `later` shows beyond these, if it differs in nothing else.
    pub(super) fn revealed_in<'a>(&self, later: &'a Self) -> Option<&'a [Kind]> {
        let is_same =
            (self.stack, self.hold, self.streak) == (later.stack, later.hold, later.streak);
        later.queue.strip_prefix(&self.queue[..]).filter(|_| is_same)
    }
}
