//! The stack on its side: a word for each column, so that one operation covers every height.

use crate::rules::piece::Piece;
use crate::rules::shapes::Shape;
use crate::rules::stack::{RowSet, Stack, rows_in};

/// The columns of a modern well.
pub(crate) const WIDTH: usize = 10;

/// The filled rows of each column, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Columns(pub(crate) [RowSet; WIDTH]);

/// The rows under `y`.
pub(crate) const fn below(y: i32) -> RowSet {
    (1 << y) - 1
}

/// One more than the highest of `rows`.
pub(crate) const fn top(rows: RowSet) -> i32 {
    (RowSet::BITS - rows.leading_zeros()) as i32
}

/// The greatest of the columns' `heights`.
pub(crate) fn highest(heights: &[i32; WIDTH]) -> i32 {
    heights.iter().copied().fold(0, i32::max)
}

impl Columns {
    pub(crate) fn of(stack: &Stack) -> Self {
        let column =
            |x| stack.rows().iter().rfold(0, |set, row| set << 1 | u64::from(row >> x & 1));
        Self(std::array::from_fn(column))
    }

    pub(crate) fn heights(&self) -> [i32; WIDTH] {
        self.0.map(top)
    }

    /// The empty cells that have something above them.
    pub(crate) fn holes(&self) -> [RowSet; WIDTH] {
        self.0.map(|column| !column & below(top(column)))
    }

    pub(crate) fn full_rows(&self) -> RowSet {
        self.0.iter().fold(RowSet::MAX, |full, column| full & column)
    }

    /// For each column, the rows at which the bottom-left corner of `shape` can be.
    pub(crate) fn room_for(&self, shape: &Shape) -> [RowSet; WIDTH] {
        let mut room = [0; WIDTH];
        let places = &mut room[..=WIDTH - shape.width as usize];
        places.fill(below((Stack::ROWS - shape.height + 1).into()));
        for offset in shape.cells.map(|cell| cell - shape.corner) {
            for (rows, column) in places.iter_mut().zip(&self.0[offset.x as usize..]) {
                *rows &= !(column >> offset.y);
            }
        }
        room
    }

    pub(crate) fn fill(&mut self, piece: Piece) {
        for cell in piece.cells() {
            self.0[cell.x as usize] |= 1 << cell.y;
        }
    }

    pub(crate) fn remove(&mut self, rows: RowSet) {
        for kept in rows_in(rows).map(|y| below(y.into())) {
            self.0 = self.0.map(|column| column & kept | column >> 1 & !kept);
        }
    }
}
