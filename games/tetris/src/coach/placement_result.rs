//! What a player can see of a placement's result.

use gridcade_kit::Cell;

use crate::bot::observation::Observation;
use crate::movegen::columns::{Columns, Rows, WIDTH, below, count, shadow, top};
use crate::movegen::{Placement, RotationSystem, placements};
use crate::rules::attack::Clear;
use crate::rules::piece::Piece;
use crate::rules::spin::Spin;
use crate::rules::stack::{Stack, rows_in};
use crate::rules::tetromino::Kind;

pub(super) struct PlacementResult {
    pub(super) clear: Clear,
    /// The cleared rows that were garbage to dig.
    pub(super) dug: u32,
    pub(super) keeps_streak: bool,
    /// The empty cells that it covers, which were open to the sky.
    pub(super) covered: Vec<Cell>,
    /// The covered cells that it opens to the sky.
    pub(super) opened: Vec<Cell>,
    /// The holes that it piles more on, of those that are the next to dig out.
    pub(super) buried: Vec<Cell>,
    /// How many covered cells there are after it.
    pub(super) holes: i32,
    /// Whether a T could spin into the result and clear rows.
    pub(super) has_slot: bool,
    /// Whether an I could clear four rows of the result.
    pub(super) has_four: bool,
    /// Whether it is the roof of a place into which a T can spin.
    pub(super) is_setup: bool,
    /// Whether it lies under something, where no hard drop can put it.
    pub(super) is_tucked: bool,
    pub(super) height: i32,
}

impl PlacementResult {
    pub(super) fn of(observation: &Observation, Placement { piece, spin }: Placement) -> Self {
        let before = Columns::of(&observation.stack);
        let (mut after, mut streak, own) = (before, observation.streak, cells_of(piece));
        let cleared = after.lock(piece);
        let clear = streak.record(cleared.count_ones() as u8, spin, after.is_empty());
        let (old_holes, holes) = (before.holes(), holes_after(&before, piece));
        let highest = !below((top(Columns(old_holes).used_rows()) - 1).max(0));
        // A cell that is open at the side can still be tucked into.
        let wall = |x: usize| before.0.get(x).map_or(Rows::MAX, |&column| shadow(column));
        let next =
            |x: usize| holes[x] & old_holes[x] & highest & wall(x.wrapping_sub(1)) & wall(x + 1);
        let covered = covered_by(&observation.stack, piece);

        let spins = full_spins(&after);
        let is_new = |spin: &Piece| !full_spins(&before).contains(spin);
        let bars = placements(&after, Piece::modern(Kind::I), RotationSystem::PLAIN);
        Self {
            clear,
            dug: (cleared & below(observation.dig.in_well.into())).count_ones(),
            keeps_streak: observation.streak.was_difficult && streak.was_difficult,
            opened: cells_in(|x| old_holes[x] & !holes[x] & !own[x]),
            buried: cells_in(|x| next(x) & shadow(own[x] & !cleared)),
            holes: count(holes),
            has_slot: spins.iter().any(|&spin| { after }.lock(spin) != 0),
            has_four: bars.iter().any(|bar| { after }.lock(bar.piece).count_ones() == 4),
            is_setup: !covered.is_empty()
                && spins.iter().any(|it| is_new(it) && is_under(it, piece)),
            is_tucked: (0..WIDTH).any(|x| own[x] & shadow(before.0[x]) != 0),
            height: after.height(),
            covered,
        }
    }

    pub(super) fn spins(&self) -> bool {
        self.clear.spin == Spin::Full && self.clear.rows > 0
    }
}

/// The empty cells that `piece` covers, which were open to the sky.
pub(super) fn covered_by(stack: &Stack, piece: Piece) -> Vec<Cell> {
    let before = Columns::of(stack);
    let (old_holes, holes) = (before.holes(), holes_after(&before, piece));
    cells_in(|x| holes[x] & !old_holes[x])
}

/// Cleared rows are emptied and not taken out, so that a cell is the same cell before and after.
fn holes_after(before: &Columns, piece: Piece) -> [Rows; WIDTH] {
    let (own, cleared) = (cells_of(piece), { *before }.lock(piece));
    let left = Columns(std::array::from_fn(|x| (before.0[x] | own[x]) & !cleared));
    left.holes().map(|rows| rows & !cleared)
}

fn cells_in(rows: impl Fn(usize) -> Rows) -> Vec<Cell> {
    let column = |x| rows_in(rows(x).into()).map(move |y| Cell::new(x as i16, y));
    (0..WIDTH).flat_map(column).collect()
}

fn cells_of(piece: Piece) -> [Rows; WIDTH] {
    let mut columns = Columns::default();
    columns.lock(piece);
    columns.0
}

/// Every place at which a T can lock with a full spin.
fn full_spins(columns: &Columns) -> Vec<Piece> {
    let all = placements(columns, Piece::modern(Kind::T), RotationSystem::PLAIN);
    all.iter().filter(|it| it.spin == Spin::Full).map(|it| it.piece).collect()
}

fn is_under(spin: &Piece, roof: Piece) -> bool {
    spin.cells().iter().any(|cell| roof.cells().iter().any(|over| over.x == cell.x))
}
