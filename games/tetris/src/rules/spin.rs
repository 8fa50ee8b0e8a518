//! T-spins, by the three-corner rule.

use gridcade_kit::Cell;
use serde::{Deserialize, Serialize};

use super::piece::Piece;
use super::rotation::Movement;
use super::shapes::Geometry;
use super::stack::Stack;
use super::tetromino::Kind;

/// How a piece came to lock.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// The corners of a T's box, clockwise from the top left. A T that faces `f` has corners `f` and
/// `f + 1` beside its stem.
const CORNERS: [Cell; 4] = [Cell::new(0, 2), Cell::new(2, 2), Cell::new(2, 0), Cell::new(0, 0)];

/// The spin that `piece` makes if it locks now, having last made `movement`.
pub(crate) fn judge_spin(stack: &Stack, piece: Piece, movement: Movement) -> Spin {
    if piece.kind != Kind::T || piece.geometry != Geometry::Modern || movement == Movement::Slide {
        return Spin::None;
    }
    let filled = CORNERS.map(|corner| stack.is_blocked(piece.at + corner));
    let front = piece.facing as usize;
    if filled.iter().filter(|&&filled| filled).count() < 3 {
        Spin::None
    } else if filled[front] && filled[(front + 1) % 4] || movement == Movement::FifthKick {
        Spin::Full
    } else {
        Spin::Mini
    }
}
