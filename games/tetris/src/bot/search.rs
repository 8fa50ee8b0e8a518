//! A beam search over the previews and hold: after each piece, only the best positions go on.

use std::cmp::Reverse;

use super::movegen::{Placement, each_placement};
use super::position::Position;
use super::taste::Taste;
use super::view::View;
use crate::rules::piece::{Kind, Piece};

/// How a bot thinks. It judges at most about `70 * depth * width` positions a piece.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Search {
    pub(crate) taste: Taste,
    /// How many pieces it looks at, if it can see that many.
    pub(crate) depth: usize,
    /// How many positions it keeps after each.
    pub(crate) width: usize,
    /// Whether it knows the half turn.
    pub(crate) flip: bool,
}

/// A placement to consider for the first piece, with a worth of its own to start from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opening {
    pub(crate) placement: Placement,
    pub(crate) bias: i32,
}

/// A position that has been judged and not kept yet.
struct Candidate {
    worth: i32,
    parent: usize,
    placement: Placement,
}

impl Search {
    /// The best of `openings`. It stops as soon as the choice is certain.
    pub(crate) fn choose(&self, view: &View, openings: &[Opening]) -> Option<usize> {
        let is_certain = |beam: &[Position]| beam.iter().all(|it| it.opening == beam[0].opening);
        self.run(view, openings, is_certain).map(|best| best.opening)
    }

    /// The worth of the best position that `opening` leads to.
    pub(crate) fn weigh(&self, view: &View, opening: Opening) -> Option<i32> {
        self.run(view, &[opening], |_| false).map(|best| best.worth(&self.taste))
    }

    fn run(
        &self,
        view: &View,
        openings: &[Opening],
        is_done: impl Fn(&[Position]) -> bool,
    ) -> Option<Position> {
        let mut queue = view.queue().take(self.depth);
        let (first, seen) = (queue.next()?, Position::seen(view));
        let mut beam = Vec::new();
        let mut candidates = Vec::new();
        for (opening, &Opening { placement, bias }) in openings.iter().enumerate() {
            beam.push(seen.opened(opening, bias));
            candidates.push(self.judged(&beam, opening, placement, first));
        }
        beam = self.survivors(&beam, &mut candidates, first);
        for next in queue {
            if is_done(&beam) {
                break;
            }
            self.expand(&beam, next, &mut candidates);
            if candidates.is_empty() {
                break;
            }
            beam = self.survivors(&beam, &mut candidates, next);
        }
        beam.first().copied()
    }

    fn expand(&self, beam: &[Position], next: Kind, candidates: &mut Vec<Candidate>) {
        for (parent, Position { stack, columns, spare, .. }) in beam.iter().enumerate() {
            for kind in [next].into_iter().chain((*spare != next).then_some(*spare)) {
                each_placement(stack, columns, Piece::modern(kind), self.flip, |placement| {
                    candidates.push(self.judged(beam, parent, placement, next));
                });
            }
        }
    }

    fn judged(
        &self,
        beam: &[Position],
        parent: usize,
        placement: Placement,
        next: Kind,
    ) -> Candidate {
        let mut position = beam[parent];
        position.play(placement, next, &self.taste);
        Candidate { worth: position.worth(&self.taste), parent, placement }
    }

    /// Takes all the `candidates`, and returns the best distinct positions, the very best first.
    fn survivors(
        &self,
        beam: &[Position],
        candidates: &mut Vec<Candidate>,
        next: Kind,
    ) -> Vec<Position> {
        // The order is total, so the result does not depend on how the library sorts.
        let order = |it: &Candidate| {
            let Placement { piece, spin } = it.placement;
            (Reverse(it.worth), it.parent, piece.kind, piece.facing, piece.at, spin)
        };
        // Many are the same pieces in another order, so more than the width are looked at.
        let shortlist = 3 * self.width;
        if candidates.len() > shortlist {
            candidates.select_nth_unstable_by_key(shortlist, order);
            candidates.truncate(shortlist);
        }
        candidates.sort_unstable_by_key(order);
        let mut kept: Vec<Position> = Vec::with_capacity(self.width);
        for Candidate { parent, placement, .. } in candidates.drain(..) {
            let mut new = beam[parent];
            new.play(placement, next, &self.taste);
            if !kept.iter().any(|old| old.is_same_as(&new)) {
                kept.push(new);
            }
            if kept.len() == self.width {
                break;
            }
        }
        kept
    }
}
