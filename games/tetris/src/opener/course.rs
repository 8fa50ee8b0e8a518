//! Ways through a book: finding one for a queue, and dealing a queue that has one.

use std::sync::Arc;

use gridcade_kit::Random;

use super::book::{Book, Finish};
use super::stage::PieceSet;
use crate::movegen::columns::Columns;
use crate::movegen::line::{Hand, Line, LineSearch, Move, NoLine};
use crate::movegen::perfect::PerfectClear;
use crate::movegen::{Placement, RotationSystem};
use crate::rules::spin::Spin;
use crate::rules::stack::Stack;
use crate::rules::tetromino::Kind;

const BAG: usize = Kind::ALL.len();
/// When this many shuffles of a bag have failed, the bags before it are probably to blame.
const SHUFFLES: usize = 40;

/// How far a player has come in a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Progress {
    Drawn {
        stage: usize,
        placed: PieceSet,
    },
    /// In the perfect clear that follows `stage`.
    Finishing {
        stage: usize,
        clear: PerfectClear,
    },
}

impl Progress {
    /// The stage, and whether this is the perfect clear after it.
    pub(super) const fn part(self) -> (usize, bool) {
        match self {
            Self::Drawn { stage, .. } => (stage, false),
            Self::Finishing { stage, .. } => (stage, true),
        }
    }
}

/// What a search starts from.
#[derive(Clone, Debug)]
pub(super) struct Situation {
    pub(super) stack: Stack,
    /// Every variation that the stack could be, the preferred one first.
    pub(super) states: Vec<Progress>,
    pub(super) hand: Hand,
}

/// A book, and how much of it is asked for.
#[derive(Clone, Debug)]
pub(super) struct Course {
    pub(super) book: Arc<Book>,
    pub(super) has_follow_ups: bool,
}

impl Course {
    /// Where `state` can lead by `next`, which is a move of its stage.
    fn onward(&self, stage: usize, next: Move<PieceSet>) -> Vec<Move<Progress>> {
        let to = |after| Move { piece: next.piece, spins: next.spins, after };
        if let Some(placed) = next.after {
            return vec![to(Some(Progress::Drawn { stage, placed }))];
        }
        let followers =
            self.book.followers(stage).map(|stage| Progress::Drawn { stage, placed: 0 });
        let mut states = Vec::from_iter(followers);
        if let Some(Finish { rows, spin }) = self.book.finish.filter(|_| states.is_empty()) {
            let columns = Columns::of(&self.book.stages[stage].end);
            states.push(Progress::Finishing { stage, clear: PerfectClear { columns, rows, spin } });
        }
        match self.has_follow_ups && !states.is_empty() {
            true => states.into_iter().map(Some).map(to).collect(),
            false => vec![to(None)],
        }
    }

    /// What `kind` can do in `state`. Unless it `is_strict`, a perfect clear's moves may need a soft
    /// drop to stop half way.
    fn moves(&self, state: Progress, kind: Kind, is_strict: bool) -> Vec<Move<Progress>> {
        match state {
            Progress::Drawn { stage, placed } => {
                let moves = self.book.stages[stage].moves(placed).iter();
                let moves = moves.filter(|next| next.piece.kind == kind);
                moves.flat_map(|&next| self.onward(stage, next)).collect()
            }
            Progress::Finishing { stage, clear } => {
                let moves = match is_strict {
                    true => clear.playable_moves(kind),
                    false => clear.moves(kind, RotationSystem::PLAIN),
                };
                moves.into_iter().map(|next| finishing(stage, next)).collect()
            }
        }
    }

    /// The moves that a player's `placement` could be in `state`.
    pub(super) fn moves_by(&self, state: Progress, placement: Placement) -> Vec<Move<Progress>> {
        if let Progress::Finishing { stage, clear } = state {
            return Vec::from_iter(clear.after(placement).map(|next| finishing(stage, next)));
        }
        let mut moves = self.moves(state, placement.piece.kind, false);
        moves.retain(|next| next.piece.cells() == placement.piece.cells());
        moves.retain(|next| !next.spins || placement.spin == Spin::Full);
        moves
    }

    /// A line that anyone can play. With `accepts_unfinished`, it need only last to the end of `queue`.
    pub(super) fn line(
        &self,
        from: &Situation,
        queue: &[Kind],
        accepts_unfinished: bool,
        budget: &mut u32,
    ) -> Result<Line<Progress>, NoLine> {
        let mut search = |is_strict| {
            LineSearch::new(&from.states, from.hand, queue, accepts_unfinished)
                .run(budget, |state, kind| self.moves(state, kind, is_strict))
        };
        let line = search(false)?;
        if !line.is_complete() || line.is_playable(from.stack) { Ok(line) } else { search(true) }
    }

    /// Shuffled bags that begin with `seen`, and a line that finishes with them. It looks at no more
    /// than `budget` positions.
    pub(super) fn deal(
        &self,
        from: &Situation,
        seen: &[Kind],
        random: &mut Random,
        mut budget: u32,
    ) -> Option<(Vec<Kind>, Line<Progress>)> {
        self.line(from, seen, true, &mut budget).ok()?;
        let (mut queue, mut failures) = (seen.to_vec(), 0);
        loop {
            let length = queue.len();
            fill_bag(&mut queue, random);
            match self.line(from, &queue, true, &mut budget) {
                Ok(line) if line.is_complete() => return Some((queue, line)),
                Ok(_) => failures = 0,
                Err(NoLine::OutOfBudget) => return None,
                Err(NoLine::Exhausted) => {
                    failures = (failures + 1) % SHUFFLES;
                    queue.truncate(if failures == 0 { seen.len() } else { length });
                }
            }
        }
    }

    /// Just the pieces that finish from `state`, in an order that needs no hold. It serves the diagrams
    /// that bags cannot build.
    pub(super) fn any_order(&self, state: Progress, random: &mut Random) -> Option<Line<Progress>> {
        let moves = Kind::ALL.into_iter().flat_map(|kind| self.moves(state, kind, true));
        let mut moves = Vec::from_iter(moves);
        random.shuffle(&mut moves);
        moves.into_iter().find_map(|next| {
            let rest = match next.after {
                Some(after) => self.any_order(after, random)?.moves,
                None => Vec::new(),
            };
            Some(Line { start: state, moves: [vec![(false, next)], rest].concat() })
        })
    }
}

fn finishing(stage: usize, Move { piece, spins, after }: Move<PerfectClear>) -> Move<Progress> {
    Move { piece, spins, after: after.map(|clear| Progress::Finishing { stage, clear }) }
}

/// Adds the rest of the last bag of `queue` in a random order, or else a whole new bag.
pub(super) fn fill_bag(queue: &mut Vec<Kind>, random: &mut Random) {
    let begun = &queue[queue.len() / BAG * BAG..];
    let mut rest: Vec<Kind> = Kind::ALL.into_iter().filter(|it| !begun.contains(it)).collect();
    random.shuffle(&mut rest);
    queue.extend(rest);
}
