//! Perfect clears: filling the lowest rows exactly.

use gridcade_kit::task::yield_now;

use super::columns::{Columns, WIDTH, below, count};
use super::line::{Hand, Line, LineSearch, Move, NoLine};
use super::route::is_playable;
use super::{Placement, RotationSystem, each_placement};
use crate::rules::piece::Piece;
use crate::rules::rotation::Kicks;
use crate::rules::spin::Spin;
use crate::rules::stack::Stack;
use crate::rules::tetromino::Kind;

/// How many positions [`find`] looks at in a step, and in all.
const STEP: u32 = 200;
const MOST_STEPS: u32 = 1000;
/// Up to this height, a new piece can get anywhere above the stack.
pub(crate) const MOST_ROWS: i32 = 16;

/// A perfect clear that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PerfectClear {
    pub(crate) columns: Columns,
    /// The rows that are left to clear.
    pub(crate) rows: u8,
    /// The rows that a T-spin must still clear on the way, or 0.
    pub(crate) spin: u8,
}

impl PerfectClear {
    /// Each that `pieces` or fewer have the cells for, the lowest first.
    pub(crate) fn within(stack: &Stack, pieces: usize) -> impl Iterator<Item = Self> + use<> {
        let columns = Columns::of(stack);
        let gaps = move |rows: u8| WIDTH * usize::from(rows) - count(columns.0) as usize;
        let heights = (stack.height().max(1) as u8..).take_while(move |&it| gaps(it) <= 4 * pieces);
        let whole = heights.filter(move |&rows| gaps(rows).is_multiple_of(4));
        whole.map(move |rows| Self { columns, rows, spin: 0 })
    }

    /// The move that `placement` is, unless it plainly ends the chance.
    pub(crate) fn after(mut self, Placement { piece, spin }: Placement) -> Option<Move<Self>> {
        if piece.bottom() + piece.shape().height > self.rows.into() {
            return None;
        }
        let cleared = self.columns.lock(piece).count_ones() as u8;
        let spins = spin == Spin::Full && cleared > 0 && cleared == self.spin;
        self.rows -= cleared;
        self.spin *= u8::from(!spins);
        let after = (self.rows > 0).then_some(self);
        (self.spin <= self.rows && self.has_whole_gaps()).then_some(Move { piece, spins, after })
    }

    /// Whether every part that no piece can reach out of has room for whole pieces. Clearing rows
    /// never joins two such parts.
    fn has_whole_gaps(&self) -> bool {
        let gaps = self.columns.0.map(|column| !column & below(self.rows.into()));
        let mut cells = 0;
        (0..WIDTH).all(|x| {
            cells += gaps[x].count_ones();
            cells % 4 == 0 || gaps.get(x + 1).is_some_and(|right| right & gaps[x] != 0)
        })
    }

    /// What `kind` can do towards it, the lowest first.
    pub(crate) fn moves(self, kind: Kind, system: RotationSystem) -> Vec<Move<Self>> {
        let mut moves = Vec::new();
        each_placement(&self.columns, Piece::modern(kind), system, |placement| {
            moves.extend(self.after(placement));
        });
        moves.sort_by_key(|next| next.piece.bottom());
        moves
    }

    /// Those of its [`moves`](Self::moves) that anyone can play. They take far longer to find.
    pub(crate) fn playable_moves(self, kind: Kind) -> Vec<Move<Self>> {
        let (stack, mut moves) = (self.columns.to_stack(), self.moves(kind, RotationSystem::PLAIN));
        moves.retain(|next| is_playable(&stack, next.piece, next.spins));
        moves
    }
}

/// The lowest perfect clear that `queue` can make of `stack`. [`NoLine::Exhausted`] means that no
/// move that the rules allow would help.
pub(crate) async fn find(
    stack: Stack,
    hand: Hand,
    queue: &[Kind],
    kicks: Kicks,
) -> Result<Line<PerfectClear>, NoLine> {
    // An empty row under a floating cell need not be filled, and the search would fill it.
    let mut is_thorough = !stack.rows().contains(&0);
    let mut steps = 0;
    for start in PerfectClear::within(&stack, queue.len() + usize::from(hand.held.is_some())) {
        if i32::from(start.rows) > MOST_ROWS {
            is_thorough = false;
            break;
        }
        // A line with no 180 is the better answer, but only a search with it can say no.
        for flip in [false, true] {
            let system = RotationSystem { kicks, flip };
            let mut search = LineSearch::new(&[start], hand, queue, false);
            loop {
                yield_now().await;
                steps += 1;
                match search.run(&mut { STEP }, |state, kind| state.moves(kind, system)) {
                    Err(NoLine::OutOfBudget) if steps < MOST_STEPS => {}
                    Err(NoLine::Exhausted) => break,
                    result => return result,
                }
            }
        }
    }
    Err(if is_thorough { NoLine::Exhausted } else { NoLine::OutOfBudget })
}
