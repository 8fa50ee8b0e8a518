//! Where pieces come from.

use std::collections::VecDeque;
use std::iter::repeat_n;
use std::sync::Arc;

use gridcade_kit::Random;

use super::tetromino::Kind::{self, I, J, L, O, S, T, Z};

/// No mode shows more of the coming pieces than this.
pub(crate) const MOST_PREVIEWS: usize = 5;

/// The chance on the NES of each next piece in 64ths, by the last one. Both go in [`ODDS_ORDER`].
const ODDS: [[usize; 7]; 7] = [
    [2, 10, 12, 10, 10, 10, 10],
    [12, 2, 10, 10, 10, 10, 10],
    [10, 12, 2, 10, 10, 10, 10],
    [10, 10, 10, 4, 10, 10, 10],
    [10, 10, 10, 10, 4, 10, 10],
    [12, 10, 10, 10, 10, 2, 10],
    [10, 10, 10, 10, 12, 10, 2],
];
const ODDS_ORDER: [Kind; 7] = [T, J, Z, O, S, L, I];

/// How often the arcade game draws for a piece that is not among the last four.
const HISTORY_TRIES: usize = 4;

/// How pieces are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Randomizer {
    /// In shuffled bags of all seven.
    Bags,
    /// Each one uniformly from these.
    Uniform(&'static [Kind]),
    /// Seldom the same twice running, as on the NES.
    Weighted,
    /// Seldom one of the last four, as in the arcade game.
    History,
    /// None but those that a position gives.
    Given,
}

impl Randomizer {
    /// The pieces that it can deal.
    pub(crate) const fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Uniform(kinds) => kinds,
            Self::Bags | Self::Weighted | Self::History | Self::Given => &Kind::ALL,
        }
    }
}

/// The coming pieces.
#[derive(Clone, Debug)]
pub(super) struct Queue {
    randomizer: Randomizer,
    random: Random,
    /// The pieces that were asked for, which every clone of the game shares.
    given: Arc<[Kind]>,
    given_used: usize,
    /// Never shorter than the previews, unless only given pieces are dealt.
    coming: VecDeque<Kind>,
}

impl Queue {
    /// Deals `first`, and then what `random` decides.
    pub(super) fn new(randomizer: Randomizer, random: Random, first: &[Kind]) -> Self {
        let mut queue = Self {
            randomizer,
            random,
            given: first.into(),
            given_used: 0,
            coming: VecDeque::new(),
        };
        queue.refill();
        queue
    }

    pub(super) fn take(&mut self) -> Option<Kind> {
        let kind = self.coming.pop_front();
        self.refill();
        kind
    }

    /// Makes `kind` the next piece.
    pub(super) fn put_back(&mut self, kind: Kind) {
        self.coming.push_front(kind);
    }

    /// Deals `first` in place of all that was coming.
    pub(super) fn replace(&mut self, first: &[Kind]) {
        self.given = first.into();
        self.given_used = 0;
        self.coming.clear();
        self.refill();
    }

    pub(super) fn coming(&self) -> impl Iterator<Item = Kind> + '_ {
        self.coming.iter().copied()
    }

    /// What a player who counts knows to be left in the bag after the previews, in an order that gives nothing away.
    pub(super) fn rest_of_bag(&self) -> Option<Vec<Kind>> {
        let is_left = |kind: &Kind| {
            self.coming.len() == MOST_PREVIEWS
                || self.coming().skip(MOST_PREVIEWS).any(|it| it == *kind)
        };
        (self.randomizer == Randomizer::Bags && self.given_used == self.given.len())
            .then(|| Kind::ALL.into_iter().filter(is_left).collect())
    }

    /// The previews, and after them whatever is left of the given pieces.
    pub(super) fn known(&self) -> impl Iterator<Item = Kind> + '_ {
        let has_more = self.given_used < self.given.len();
        self.settled().take(if has_more { usize::MAX } else { MOST_PREVIEWS })
    }

    /// All the pieces that are settled: those that are coming, and then the rest of the given ones.
    pub(super) fn settled(&self) -> impl Iterator<Item = Kind> + '_ {
        self.coming().chain(self.given[self.given_used..].iter().copied())
    }

    fn refill(&mut self) {
        while self.coming.len() < MOST_PREVIEWS {
            if let Some(&kind) = self.given.get(self.given_used) {
                self.coming.push_back(kind);
                self.given_used += 1;
                continue;
            }
            match (self.randomizer, self.coming.back()) {
                (Randomizer::Given, _) => return,
                (Randomizer::Bags, _) => {
                    let mut bag = Kind::ALL;
                    self.random.shuffle(&mut bag);
                    self.coming.extend(bag);
                }
                (Randomizer::Weighted, Some(&last)) => {
                    self.coming.push_back(weighted(last, self.random.below(64)));
                }
                // No first piece forces an overhang.
                (Randomizer::History, None) => self.coming.extend(self.random.pick(&[I, T, J, L])),
                (Randomizer::History, Some(_)) => self.deal_by_history(),
                _ => self.coming.extend(self.random.pick(self.randomizer.kinds())),
            }
        }
    }

    /// The history is the end of the queue, which is shorter than four only at the start. The
    /// rest of it is then Zs.
    fn deal_by_history(&mut self) {
        let is_recent =
            |kind| self.coming.iter().rev().chain(&[Z; 4]).take(4).any(|&it| it == kind);
        let mut drawn = None;
        for _ in 0..HISTORY_TRIES {
            drawn = self.random.pick(&Kind::ALL);
            if !drawn.is_some_and(is_recent) {
                break;
            }
        }
        self.coming.extend(drawn);
    }
}

/// The piece that follows `last` on a `roll` from 0 to 63.
fn weighted(last: Kind, roll: usize) -> Kind {
    let row = ODDS_ORDER.iter().position(|&kind| kind == last).expect("every piece has a row");
    let sixty_fourths = ODDS_ORDER.into_iter().zip(ODDS[row]);
    (sixty_fourths.flat_map(|(kind, chance)| repeat_n(kind, chance)).nth(roll))
        .expect("each row adds up to 64")
}
