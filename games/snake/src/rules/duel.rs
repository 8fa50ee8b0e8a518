//! The rounds of a duel: where the snakes start, who takes a round, and who the match.

use std::cmp::Ordering;

use gridcade_kit::{Cell, Direction, Millis, Random};

use super::Snake;

pub(crate) const ROUNDS_TO_WIN: u8 = 3;
/// After this long the longer snake takes the round, so hiding does not pay.
pub(super) const ROUND_TIME: Millis = 60_000;
/// Drawn rounds count for nobody, but cannot prolong a match beyond this.
const MOST_ROUNDS: u8 = 9;

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// The seat that took it, or `None` for a draw.
    pub(crate) winner: Option<usize>,
    /// Whether length decided it, rather than a crash.
    pub(crate) by_length: bool,
}

/// The state of a match.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    /// The rounds that each seat has taken.
    pub(crate) wins: [u8; 2],
    /// How the latest finished round ended.
    pub(crate) last: Option<Verdict>,
    played: u8,
    /// The seat that wins a match in which nothing else tells the two apart.
    lucky_seat: usize,
}

impl Tally {
    pub(super) fn new(seed: u64) -> Self {
        Self { wins: [0; 2], last: None, played: 0, lucky_seat: Random::new(seed, "toss").below(2) }
    }

    /// Counts the round that `snakes` have just ended. Returns the match's winner, if it has one.
    pub(super) fn end_round(&mut self, snakes: &[Snake]) -> Option<usize> {
        let by_length = snakes.iter().all(|snake| snake.crash.is_none());
        let winner = if by_length {
            leader(|seat| snakes[seat].len())
        } else {
            leader(|seat| snakes[seat].crash.is_none())
        };
        if let Some(seat) = winner {
            self.wins[seat] += 1;
        }
        self.last = Some(Verdict { winner, by_length });
        self.played += 1;
        (self.wins.contains(&ROUNDS_TO_WIN) || self.played == MOST_ROUNDS).then(|| {
            leader(|seat| (self.wins[seat], snakes[seat].eaten)).unwrap_or(self.lucky_seat)
        })
    }
}

/// The seat with the greater `merit`.
fn leader<T: Ord>(merit: impl Fn(usize) -> T) -> Option<usize> {
    match merit(0).cmp(&merit(1)) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}

/// Two snakes on rows of their own, each the other turned half round the middle of the field.
pub(super) fn line_up((width, height): (i16, i16)) -> Vec<Snake> {
    let first = Cell::new((width / 5).max(3), height / 3);
    let second = Cell::new(width - 1, height - 1) - first;
    vec![Snake::hatch(first, Direction::Right), Snake::hatch(second, Direction::Left)]
}
