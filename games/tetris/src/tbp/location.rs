//! Moves as the protocol names them: by the centre of the piece.

use gridcade_kit::{Cause, Cell};
use serde::{Deserialize, Serialize};

use crate::movegen::Placement;
use crate::movegen::columns::WIDTH;
use crate::rules::piece::Piece;
use crate::rules::spin::Spin;
use crate::rules::stack::Stack;
use crate::rules::tetromino::{Facing, Kind};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Facing")]
enum Orientation {
    #[serde(rename = "north")]
    Up,
    #[serde(rename = "east")]
    Right,
    #[serde(rename = "south")]
    Down,
    #[serde(rename = "west")]
    Left,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Move {
    location: Location,
    #[serde(default)]
    spin: Spin,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    kind: Kind,
    #[serde(with = "Orientation")]
    orientation: Facing,
    x: i64,
    y: i64,
}

impl Move {
    /// What it names, unless that is not within the well. Only a T spins.
    pub(super) fn placement(self) -> Option<Placement> {
        let Location { kind, orientation: facing, x, y } = self.location;
        let named = Cell::new(i8::try_from(x).ok()?.into(), i8::try_from(y).ok()?.into());
        let piece = Piece { facing, at: named - centre(kind, facing), ..Piece::modern(kind) };
        let spin = if kind == Kind::T { self.spin } else { Spin::None };
        Stack::new(WIDTH as i16).fits(piece).then_some(Placement { piece, spin })
    }

    /// The move as the cause of a refusal. As text it is such as `T south at 6,3`.
    pub(super) fn as_cause(self) -> Cause {
        let Location { kind, orientation, x, y } = self.location;
        let (letter, turns, cell) = (kind.letter(), orientation as usize, format!("{x},{y}"));
        let detail = format!("{letter} {} at {cell}", ["north", "east", "south", "west"][turns]);
        Cause::new("cause.move", &[&letter, &(90 * turns), &cell], detail)
    }
}

impl From<Placement> for Move {
    fn from(Placement { piece, spin }: Placement) -> Self {
        let Cell { x, y } = piece.at + centre(piece.kind, piece.facing);
        let (kind, orientation) = (piece.kind, piece.facing);
        Self { location: Location { kind, orientation, x: x.into(), y: y.into() }, spin }
    }
}

/// The cell of its box that the protocol calls a piece's centre. For I and O it goes round as they turn.
fn centre(kind: Kind, facing: Facing) -> Cell {
    let (x, y) = match kind {
        Kind::I => [(1, 2), (2, 2), (2, 1), (1, 1)][facing as usize],
        Kind::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing as usize],
        _ => (1, 1),
    };
    Cell::new(x, y)
}
