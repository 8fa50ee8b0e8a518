//! How many of the 5,040 orders of a first bag can build a stage, with hold.
//!
//! With hold, one piece is always in reserve. Each piece that comes is either placed, or takes the place
//! of the reserve, which is then placed.

use std::collections::{BTreeMap, BTreeSet};

use super::stage::{PieceSet, Stage};
use crate::rules::tetromino::Kind;

/// Everywhere that a player could be by now: the index of a stage, its pieces in place, and the reserve.
type Ways = BTreeSet<(usize, PieceSet, Kind)>;

/// The orders that build any of `stages`. It is `None` unless those are made of one bag in an empty well.
pub(super) fn first_bags(stages: &[&Stage]) -> Option<u32> {
    let is_first_bag = |stage: &&Stage| {
        stage.start.is_empty() && BTreeSet::from_iter(stage.kinds()).len() == stage.kinds().count()
    };
    let mut counter = Counter { stages, known: BTreeMap::new() };
    let starting_with = |kind| {
        let ways = (0..stages.len()).map(|stage| (stage, 0, kind)).collect();
        counter.orders(ways, without(&Kind::ALL, kind))
    };
    stages.iter().all(is_first_bag).then(|| Kind::ALL.into_iter().map(starting_with).sum())
}

fn without(kinds: &[Kind], kind: Kind) -> Vec<Kind> {
    kinds.iter().copied().filter(|&other| other != kind).collect()
}

struct Counter<'a> {
    stages: &'a [&'a Stage],
    known: BTreeMap<(Ways, Vec<Kind>), u32>,
}

impl Counter<'_> {
    /// The orders of the pieces that are `left` that finish from one of `ways`.
    fn orders(&mut self, ways: Ways, left: Vec<Kind>) -> u32 {
        if left.is_empty() {
            let finishes = |&(stage, placed, reserve): &(usize, PieceSet, Kind)| {
                let mut moves = self.stages[stage].moves(placed).iter();
                moves.any(|next| next.piece.kind == reserve && next.after.is_none())
            };
            return ways.iter().any(finishes).into();
        }
        let key = (ways, left);
        if let Some(&count) = self.known.get(&key) {
            return count;
        }
        let (ways, left) = &key;
        let starting_with = |&kind: &Kind| match self.after(ways, kind) {
            None => (1..left.len() as u32).product(),
            Some(ways) if ways.is_empty() => 0,
            Some(ways) => self.orders(ways, without(left, kind)),
        };
        let count = left.iter().map(starting_with).sum();
        self.known.insert(key, count);
        count
    }

    /// Where `ways` lead when `kind` comes, or `None` if one of them is then finished.
    fn after(&self, ways: &Ways, kind: Kind) -> Option<Ways> {
        let mut after = Ways::new();
        for &(stage, placed, reserve) in ways {
            for next in self.stages[stage].moves(placed) {
                if next.piece.kind == kind {
                    after.insert((stage, next.after?, reserve));
                } else if next.piece.kind == reserve {
                    after.insert((stage, next.after?, kind));
                }
            }
        }
        Some(after)
    }
}
