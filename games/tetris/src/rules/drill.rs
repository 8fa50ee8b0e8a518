//! The finesse drill: placements to reach in an empty well, each in the fewest presses.

use gridcade_kit::Random;

use super::finesse::{fewest_presses, placements};
use super::piece::Piece;
use super::retry_queue::RetryQueue;
use super::tetromino::Kind;

/// No drill has more chosen placements than this.
pub(crate) const MOST_TARGETS: usize = 12;
/// How often each is asked for, if none is missed.
const ROUNDS: usize = 3;

/// How many placements a drill of the chosen `targets` takes.
pub(crate) const fn length_of(targets: &[Piece]) -> u8 {
    (ROUNDS * targets.len()) as u8
}

/// How far a drill has come.
#[derive(Clone, Debug)]
pub(crate) struct Drill {
    /// Where the piece in play must go.
    pub(crate) target: Option<Piece>,
    /// Whether the last try at it failed.
    pub(crate) is_retry: bool,
    pub(crate) passed: u8,
    pub(crate) missed: u64,
    /// The targets that are left, unless they are random.
    pub(super) chosen: Option<RetryQueue<Piece>>,
    random: Random,
}

impl Drill {
    /// A drill of `targets`, or of random placements if there are none.
    pub(super) fn new(mut random: Random, targets: &[Piece]) -> Self {
        let round = |_| {
            let mut round = targets.to_vec();
            random.shuffle(&mut round);
            round
        };
        let chosen = (!targets.is_empty()).then(|| RetryQueue::new((0..ROUNDS).flat_map(round)));
        Self { target: None, is_retry: false, passed: 0, missed: 0, chosen, random }
    }

    /// Chooses a target for a new piece, unless the last one is to be tried again.
    pub(super) fn pick_target(&mut self, kind: Kind) {
        if let Some(targets) = &self.chosen {
            self.target = targets.items().next();
        } else if !self.is_retry {
            self.target = self.random.pick(&placements(kind));
        }
    }

    /// Judges a piece that locked after so many shifts and rotations, and returns whether it passed.
    pub(super) fn judge(&mut self, piece: Piece, moves_pressed: u32) -> bool {
        let has_passed = self.target.is_some_and(|target| target.cells() == piece.cells())
            && moves_pressed as usize <= fewest_presses(piece).len();
        if let Some(targets) = self.chosen.as_mut().filter(|_| has_passed) {
            targets.advance(self.is_retry);
        }
        self.is_retry = !has_passed;
        self.passed += u8::from(has_passed);
        self.missed += u64::from(!has_passed);
        has_passed
    }
}
