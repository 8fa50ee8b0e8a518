//! Every place where a piece can lock, the [`route`] to each, and [`line`]s of them through a queue.

pub(crate) mod columns;
mod flood;
pub(crate) mod line;
pub(crate) mod perfect;
pub(crate) mod route;

use gridcade_kit::Cell;

use crate::rules::event::Lock;
use crate::rules::piece::Piece;
use crate::rules::rotation::Kicks;
use crate::rules::spin::Spin;
use crate::rules::tetromino::{Facing, Kind, Rotation};
use columns::{Columns, WIDTH};
use flood::{Flood, Spins};

/// How a player rotates pieces.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct RotationSystem {
    pub(crate) kicks: Kicks,
    /// Whether they use the 180.
    pub(crate) flip: bool,
}

impl RotationSystem {
    /// The guideline's: SRS, without the 180.
    pub(crate) const PLAIN: Self = Self::without_flip(Kicks::Srs);

    pub(crate) const fn without_flip(kicks: Kicks) -> Self {
        Self { kicks, flip: false }
    }

    pub(crate) const fn rotations(self) -> &'static [Rotation] {
        use Rotation::*;
        if self.flip {
            &[Clockwise, CounterClockwise, Half]
        } else {
            &[Clockwise, CounterClockwise]
        }
    }
}

/// A piece at rest, and the spin with which it got there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) piece: Piece,
    pub(crate) spin: Spin,
}

impl Placement {
    /// Whether both fill the same cells with the same spin.
    pub(crate) fn is_same_as(self, other: Self) -> bool {
        self.spin == other.spin && self.piece.cells() == other.piece.cells()
    }
}

impl From<Lock> for Placement {
    fn from(lock: Lock) -> Self {
        Self { piece: lock.piece, spin: lock.clear.spin }
    }
}

/// Calls `visit` once for each set of cells on which `start` can lock, by shifting, falling a row
/// at a time and rotating, with the best spin that it can make there.
#[inline]
pub(crate) fn each_placement(
    columns: &Columns,
    start: Piece,
    rotation_system: RotationSystem,
    visit: impl FnMut(Placement),
) {
    match start.kind {
        Kind::I => report::<{ Kind::I as usize }>(columns, start, rotation_system, visit),
        Kind::O => report::<{ Kind::O as usize }>(columns, start, rotation_system, visit),
        Kind::T => report::<{ Kind::T as usize }>(columns, start, rotation_system, visit),
        Kind::J => report::<{ Kind::J as usize }>(columns, start, rotation_system, visit),
        Kind::L => report::<{ Kind::L as usize }>(columns, start, rotation_system, visit),
        Kind::S => report::<{ Kind::S as usize }>(columns, start, rotation_system, visit),
        Kind::Z => report::<{ Kind::Z as usize }>(columns, start, rotation_system, visit),
    }
}

/// What [`each_placement`] finds, as a list.
pub(crate) fn placements(
    columns: &Columns,
    start: Piece,
    system: RotationSystem,
) -> Vec<Placement> {
    let mut found = Vec::new();
    each_placement(columns, start, system, |placement| found.push(placement));
    found
}

fn report<const KIND: usize>(
    columns: &Columns,
    start: Piece,
    rotation_system: RotationSystem,
    mut visit: impl FnMut(Placement),
) {
    let mut flood = Flood::<KIND>::new(rotation_system);
    flood.spread(columns, start);
    for state in 0..Flood::<KIND>::DISTINCT {
        let (facing, shape) = (Facing::ALL[state], &Flood::<KIND>::SHAPES[state]);
        for x in 0..=WIDTH as i16 - shape.width {
            let mut rows = flood.resting(state, x);
            let Spins { any, full } = flood.spins(state, x, rows);
            while rows != 0 {
                let y = rows.trailing_zeros();
                rows &= rows - 1;
                let spin = match (any >> y & 1, full >> y & 1) {
                    (0, _) => Spin::None,
                    (_, 0) => Spin::Mini,
                    _ => Spin::Full,
                };
                let at = Cell::new(x, y as i16) - shape.corner;
                visit(Placement { piece: Piece { facing, at, ..start }, spin });
            }
        }
    }
}

/// The number of ways to place `queue` in order, without hold or 180s.
pub(crate) fn perft(columns: &Columns, queue: &[Kind]) -> u64 {
    let Some((&kind, rest)) = queue.split_first() else { return 1 };
    let (start, mut ways) = (Piece::modern(kind), 0);
    if rest.is_empty() {
        each_placement(columns, start, RotationSystem::PLAIN, |placement| {
            // Or the compiler would count the last placements without making them.
            std::hint::black_box(placement);
            ways += 1;
        });
    } else {
        each_placement(columns, start, RotationSystem::PLAIN, |placement| {
            let mut columns = *columns;
            columns.lock(placement.piece);
            ways += perft(&columns, rest);
        });
    }
    ways
}
