//! The seven pieces, and one of them at a place in the well.

use gridcade_kit::Cell;

use super::shapes::{Geometry, Shape};

/// One of the seven pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    I,
    O,
    T,
    J,
    L,
    S,
    Z,
}

impl Kind {
    pub(crate) const ALL: [Self; 7] =
        [Self::I, Self::O, Self::T, Self::J, Self::L, Self::S, Self::Z];

    pub(crate) const fn letter(self) -> char {
        b"IOTJLSZ"[self as usize] as char
    }

    /// The piece called `letter`, in either case.
    pub(crate) fn named(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }
}

/// Which way a piece points. The states 0, R, 2 and L, in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Facing {
    Up,
    Right,
    Down,
    Left,
}

impl Facing {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub(crate) const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

/// A turn, numbered by its clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise = 1,
    Half = 2,
    CounterClockwise = 3,
}

/// A piece at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) geometry: Geometry,
    pub(crate) kind: Kind,
    pub(crate) facing: Facing,
    /// What its shape's offsets are counted from: the corner of its box, or its pivot.
    pub(crate) at: Cell,
}

impl Piece {
    /// A modern piece where it appears, before it falls its first row.
    pub(crate) const fn modern(kind: Kind) -> Self {
        let at = match kind {
            Kind::I => Cell::new(3, 18),
            Kind::O => Cell::new(4, 20),
            _ => Cell::new(3, 19),
        };
        Self { geometry: Geometry::Modern, kind, facing: Facing::Up, at }
    }

    /// A vintage piece with its pivot at `at`.
    pub(crate) const fn vintage(kind: Kind, at: Cell) -> Self {
        Self { geometry: Geometry::Vintage, kind, facing: Facing::Up, at }
    }

    pub(crate) const fn shape(self) -> &'static Shape {
        self.geometry.shape(self.kind, self.facing)
    }

    /// Its cells, sorted by x and then y.
    pub(crate) fn cells(self) -> [Cell; 4] {
        self.shape().cells.map(|offset| self.at + offset)
    }

    /// The row of its lowest cell.
    pub(crate) const fn bottom(self) -> i16 {
        self.at.y + self.shape().corner.y
    }

    pub(crate) const fn moved(self, dx: i16, dy: i16) -> Self {
        Self { at: Cell::new(self.at.x + dx, self.at.y + dy), ..self }
    }
}
