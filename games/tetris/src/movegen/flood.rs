//! Finds where a piece can get to, for whole columns of positions at once.
//!
//! Most positions are open to the sky, and a few vector operations find those. Only the covered
//! ones are searched, and backwards: each asks whether a shift or a kick leads to it.
//!
//! A position is named by the bottom-left corner of the rectangle around the piece, so two states
//! of the same shape have the same name for the same cells.

use gridcade_kit::Cell;

use super::RotationSystem;
use super::columns::{Columns, Rows, WIDTH, below, shadow};
use crate::rules::piece::Piece;
use crate::rules::rotation::{Kicks, Movement};
use crate::rules::shapes::{Geometry, Shape};
use crate::rules::tetromino::{Facing, Kind, Rotation};

/// The rows that a piece needs under it to rotate every way without touching the stack.
const ROOM_TO_ROTATE: i32 = 2;

/// Columns are worked on in whole vector registers, so this many at a time.
const WORKED: usize = 12;
/// Nothing fits in the lanes past the well. A kick that leaves it on either side ends in one.
const LANES: usize = 16;

/// A set of positions: rows, by state and then by column.
type Positions = [[Rows; LANES]; 4];

/// The rows at which a piece can lock with a spin. It is a full one where both have the row.
#[derive(Default)]
pub(super) struct Spins {
    pub(super) any: Rows,
    pub(super) full: Rows,
}

/// The rows at which rotations end.
#[derive(Default)]
struct Arrivals {
    by_any: Rows,
    by_fifth_kick: Rows,
}

/// The search for the piece `Kind::ALL[KIND]`. It is compiled for each, with the shapes as constants.
pub(super) struct Flood<const KIND: usize> {
    rotation_system: RotationSystem,
    /// The stack, with the wall in the lanes past it.
    walled: [Rows; LANES],
    room: Positions,
    reached: Positions,
}

impl<const KIND: usize> Flood<KIND> {
    const KIND: Kind = Kind::ALL[KIND];
    /// How many of its states differ in shape. The later ones repeat them.
    pub(super) const DISTINCT: usize = match Self::KIND {
        Kind::O => 1,
        Kind::I | Kind::S | Kind::Z => 2,
        Kind::T | Kind::J | Kind::L => 4,
    };
    pub(super) const SHAPES: [Shape; 4] = [
        *Geometry::Modern.shape(Self::KIND, Facing::Up),
        *Geometry::Modern.shape(Self::KIND, Facing::Right),
        *Geometry::Modern.shape(Self::KIND, Facing::Down),
        *Geometry::Modern.shape(Self::KIND, Facing::Left),
    ];

    pub(super) const fn new(rotation_system: RotationSystem) -> Self {
        Self { rotation_system, walled: [Rows::MAX; _], room: [[0; _]; _], reached: [[0; _]; _] }
    }

    /// Finds every position that `start` can reach.
    pub(super) fn spread(&mut self, columns: &Columns, start: Piece) {
        self.walled[..WIDTH].copy_from_slice(&columns.0);
        Self::find_room(&self.walled, &mut self.room);
        if i32::from(start.bottom()) >= columns.height() + ROOM_TO_ROTATE {
            let mut skyline = self.walled;
            for rows in &mut skyline[..WORKED] {
                *rows = shadow(*rows);
            }
            Self::find_room(&skyline, &mut self.reached);
        } else {
            let (state, corner) = (start.facing as usize, start.at + start.shape().corner);
            let room = at(&self.room[state], corner.x);
            let first = room & Rows::unbounded_shl(1, corner.y as u32);
            self.reached[state][corner.x as usize % LANES] = fallen(first, room);
        }
        self.reach_covered_positions();
    }

    /// The reached rows in column `x` at which the piece rests, in `state` or one of its shape.
    #[inline]
    pub(super) fn resting(&self, state: usize, x: i16) -> Rows {
        let twins = (0..4 / Self::DISTINCT).map(|twin| state + twin * Self::DISTINCT);
        let reached = twins.fold(0, |rows, twin| rows | at(&self.reached[twin], x));
        reached & !(at(&self.room[state], x) << 1)
    }

    /// The rule of [`judge_spin`](crate::rules::spin::judge_spin), for all of `rows` at once.
    #[inline]
    pub(super) fn spins(&self, state: usize, x: i16, rows: Rows) -> Spins {
        if Self::KIND != Kind::T {
            return Spins::default();
        }
        // The corners of the T's box, clockwise from the top left. The floor fills the lower two.
        let Cell { x: indent, y: rise } = Self::SHAPES[state].corner;
        let (left, right) = (at(&self.walled, x - indent), at(&self.walled, x - indent + 2));
        let upper = |column: Rows| column >> (2 - rise);
        let lower = |column: Rows| !(!column << rise);
        let corners = [upper(left), upper(right), lower(right), lower(left)];
        let side = |side: usize| corners[side] & corners[(side + 1) % 4];
        let wedged = rows & (side(0) | side(2)) & (side(1) | side(3));
        if wedged == 0 {
            return Spins::default();
        }
        let Arrivals { by_any, by_fifth_kick } = self.rotated_into(state, x);
        Spins { any: wedged & by_any, full: side(state) | by_fifth_kick }
    }

    /// Finds the positions at which the piece overlaps nothing of `walled`.
    #[inline(always)]
    fn find_room(walled: &[Rows; LANES], room: &mut Positions) {
        room_for(&Self::SHAPES[0], walled, &mut room[0]);
        room_for(&Self::SHAPES[1], walled, &mut room[1]);
        room_for(&Self::SHAPES[2], walled, &mut room[2]);
        room_for(&Self::SHAPES[3], walled, &mut room[3]);
    }

    /// A bit for each state and column in which there is room that has not been reached.
    #[inline(always)]
    fn open_lanes(&self) -> u64 {
        let mut open = 0;
        for state in 0..4 {
            let is_open = |x: usize| u32::from(self.room[state][x] != self.reached[state][x]);
            let lanes = (0..WORKED).fold(0, |lanes, x| lanes | is_open(x).wrapping_neg() & 1 << x);
            open |= u64::from(lanes) << (state * LANES);
        }
        open
    }

    /// Shifts are cheap and reach most of what can be reached, so they go first.
    fn reach_covered_positions(&mut self) {
        let mut open = self.open_lanes();
        for may_rotate in [false, true] {
            let mut waiting = open;
            while waiting != 0 {
                let lane = waiting.trailing_zeros() as usize;
                waiting &= waiting - 1;
                let (state, x) = (lane / LANES, (lane % LANES) as i16);
                let reached = &self.reached[state];
                let wanted = at(&self.room[state], x) & !at(reached, x);
                let mut gained = wanted & (at(reached, x - 1) | at(reached, x + 1));
                if may_rotate && gained != wanted {
                    gained |= wanted & self.rotated_into(state, x).by_any;
                }
                if gained != 0 {
                    gained = fallen(gained, wanted);
                    self.reached[state][lane % LANES] |= gained;
                    open &= !(u64::from(gained == wanted) << lane);
                    waiting = open & if may_rotate { u64::MAX } else { waiting | 1 << lane >> 1 };
                }
            }
        }
    }

    /// Where in column `x` a rotation from a reached position ends, if there is room.
    fn rotated_into(&self, state: usize, x: i16) -> Arrivals {
        // Each arm is compiled with its kicks as constants. Only an I has others in SRS+.
        match (state, Self::KIND == Kind::I && self.rotation_system.kicks == Kicks::SrsPlus) {
            (0, false) => self.rotated_with(Kicks::Srs, 0, x),
            (1, false) => self.rotated_with(Kicks::Srs, 1, x),
            (2, false) => self.rotated_with(Kicks::Srs, 2, x),
            (_, false) => self.rotated_with(Kicks::Srs, 3, x),
            (_, true) => self.rotated_with(Kicks::SrsPlus, state, x),
        }
    }

    #[inline(always)]
    fn rotated_with(&self, kicks: Kicks, state: usize, x: i16) -> Arrivals {
        let mut arrivals = Arrivals::default();
        self.add_rotation(kicks, Rotation::Clockwise, state, x, &mut arrivals);
        self.add_rotation(kicks, Rotation::CounterClockwise, state, x, &mut arrivals);
        if self.rotation_system.flip {
            self.add_rotation(kicks, Rotation::Half, state, x, &mut arrivals);
        }
        arrivals
    }

    /// A kick is used only where all those before it are blocked.
    #[inline(always)]
    fn add_rotation(
        &self,
        kicks: Kicks,
        rotation: Rotation,
        state: usize,
        x: i16,
        arrivals: &mut Arrivals,
    ) {
        let from = (state + 4 - rotation as usize) % 4;
        let shift = Self::SHAPES[state].corner - Self::SHAPES[from].corner;
        let offsets = kicks.offsets(Self::KIND, Facing::ALL[from], rotation);
        for index in 0..offsets.len() {
            let (dx, dy) = offsets[index];
            let mut rows = raised(at(&self.reached[from], x - dx - shift.x), dy + shift.y);
            for &(earlier_dx, earlier_dy) in &offsets[..index] {
                rows &= !raised(at(&self.room[state], x - dx + earlier_dx), dy - earlier_dy);
            }
            arrivals.by_any |= rows;
            if Movement::of_rotation(rotation, index) == Movement::FifthKick {
                arrivals.by_fifth_kick |= rows;
            }
        }
    }
}

#[inline(always)]
fn room_for(shape: &Shape, walled: &[Rows; LANES], room: &mut [Rows; LANES]) {
    let blocked = |x: usize, index: usize| {
        let offset = shape.cells[index] - shape.corner;
        walled[x + offset.x as usize] >> offset.y
    };
    let under_the_top = below(Rows::BITS as i32 + 1 - i32::from(shape.height));
    for (x, rows) in room.iter_mut().enumerate().take(WORKED) {
        *rows = under_the_top & !(blocked(x, 0) | blocked(x, 1) | blocked(x, 2) | blocked(x, 3));
    }
}

/// The rows in column `x`, which may be outside the well.
#[inline]
fn at(lanes: &[Rows; LANES], x: i16) -> Rows {
    lanes[x as usize % LANES]
}

/// `rows`, moved up by a few rows, or down if `rise` is negative.
#[inline]
const fn raised(rows: Rows, rise: i16) -> Rows {
    ((rows as u64) << (rise + 8) >> 8) as Rows
}

/// `rows`, and every row of `room` that a fall from one of them passes.
fn fallen(mut rows: Rows, mut room: Rows) -> Rows {
    for distance in [1, 2, 4, 8, 16] {
        rows |= rows >> distance & room;
        room &= room >> distance;
    }
    rows
}
