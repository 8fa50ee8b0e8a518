//! Finesse: counts the presses beyond the fewest that would have made each placement.

use std::collections::VecDeque;
use std::iter::successors;
use std::sync::LazyLock;

use gridcade_kit::{Button, Cell};

use crate::bot::columns::{WIDTH, below};
use crate::bot::movegen::turns;
use crate::bot::route::Step;
use crate::rules::buttons::{CCW, CW, FLIP, LEFT, RIGHT};
use crate::rules::happening::{Happening, Lock};
use crate::rules::piece::{Facing, Kind, Piece};
use crate::rules::shapes::Geometry;
use crate::rules::stack::Stack;
use crate::rules::turning::Spin;

/// Presses, by a piece's state and then its leftmost column.
type Table = [[u8; WIDTH]; 4];

static FEWEST: LazyLock<[Table; 7]> = LazyLock::new(|| Kind::ALL.map(fewest_presses));

/// One player's count. It watches the rules, and never changes them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Finesse {
    /// The shifts and turns pressed for the piece in play.
    presses: u32,
    pub(crate) wasted: u64,
}

impl Finesse {
    #[inline]
    pub(crate) fn press(&mut self, button: Button) {
        self.presses += u32::from(matches!(button, LEFT | RIGHT | CW | CCW | FLIP));
    }

    /// Takes in what happened in a well, whose stack is now `stack`.
    #[inline]
    pub(crate) fn note(&mut self, happening: &Happening, stack: &Stack) {
        match happening {
            Happening::Held => self.presses = 0,
            Happening::Locked(lock) => self.judge(lock, stack),
            _ => {}
        }
    }

    fn judge(&mut self, lock: &Lock, stack: &Stack) {
        let (presses, piece) = (std::mem::take(&mut self.presses), lock.piece);
        if piece.geometry != Geometry::Modern {
            return;
        }
        let fewest = FEWEST[piece.kind as usize][piece.facing as usize][left_column(piece)];
        let extra = presses.saturating_sub(fewest.into());
        if extra > 0 && lock.clear.spin == Spin::None && !was_covered(lock, stack) {
            self.wasted += u64::from(extra);
        }
    }
}

fn left_column(piece: Piece) -> usize {
    (piece.at.x + piece.shape().corner.x) as usize
}

/// Whether the piece went under something, and so needed soft drop. `stack` is as the lock left it.
fn was_covered(lock: &Lock, stack: &Stack) -> bool {
    let cells = lock.piece.cells();
    let just_above = cells.map(|cell| cell + Cell::new(0, 1));
    just_above.iter().filter(|cell| !cells.contains(cell)).any(|&Cell { x, y }| {
        let now_at = y as usize - (lock.cleared & below(y.into())).count_ones() as usize;
        lock.cleared >> y != 0 || stack.rows().iter().skip(now_at).any(|row| row >> x & 1 == 1)
    })
}

/// Searches outward from the spawn with taps, auto-shift to a wall and quarter turns. Half turns
/// are left out, so that nobody is faulted for not using them.
fn fewest_presses(kind: Kind) -> Table {
    let (stack, mut table) = (Stack::new(WIDTH as i16), [[u8::MAX; WIDTH]; 4]);
    let mut queue = VecDeque::from([(Piece::modern(kind), 0)]);
    while let Some((piece, presses)) = queue.pop_front() {
        let entry = &mut table[piece.facing as usize][left_column(piece)];
        if presses < *entry {
            *entry = presses;
            queue.extend(after_one_press(&stack, piece).map(|next| (next, presses + 1)));
        }
    }
    // States of the same shape make the same placements.
    let rows = |facing| Geometry::Modern.shape(kind, facing).rows;
    Facing::ALL.map(|facing| {
        let twins = || Facing::ALL.into_iter().filter(move |&twin| rows(twin) == rows(facing));
        std::array::from_fn(|x| twins().map(|twin| table[twin as usize][x]).fold(u8::MAX, u8::min))
    })
}

fn after_one_press(stack: &Stack, piece: Piece) -> impl Iterator<Item = Piece> {
    let take = |step: Step, piece| step.taken(stack, piece).map(|(piece, _)| piece);
    let shifts = [Step::Shift(-1), Step::Shift(1)];
    let to_walls = shifts.map(|shift| successors(Some(piece), |&at| take(shift, at)).last());
    let taps = turns(false).iter().map(|&turn| Step::Turn(turn)).chain(shifts);
    taps.map(move |step| take(step, piece)).chain(to_walls).flatten()
}
