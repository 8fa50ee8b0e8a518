//! Searches a queue for a line of moves that reaches a goal, with the help of hold.

use std::collections::HashSet;
use std::hash::Hash;

use gridcade_kit::Cell;

use super::route::is_playable;
use crate::rules::piece::Piece;
use crate::rules::stack::{Stack, rows_in};
use crate::rules::tetromino::Kind;

/// Where a player stands in a queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hand {
    pub(crate) held: Option<Kind>,
    /// The index of the piece with which this turn began.
    pub(crate) index: usize,
    /// Whether this turn uses hold, if that is settled.
    pub(crate) uses_hold: Option<bool>,
}

impl Hand {
    /// The index of the first piece that a turn leaves in the queue.
    pub(crate) fn end_of_turn(self, uses_hold: bool) -> usize {
        self.index + 1 + usize::from(uses_hold && self.held.is_none())
    }

    /// The piece that a turn plays, and the hand after it. It is `None` if `queue` is too short to tell.
    pub(crate) fn play(self, queue: &[Kind], uses_hold: bool) -> Option<(Kind, Self)> {
        let index = self.end_of_turn(uses_hold);
        let drawn = queue.get(index - 1).copied();
        let (kind, held) = match uses_hold {
            true => (self.held.or(drawn)?, queue.get(self.index).copied()),
            false => (drawn?, self.held),
        };
        Some((kind, Self { held, index, uses_hold: None }))
    }
}

/// A placement, and how far the goal is after it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move<S> {
    pub(crate) piece: Piece,
    /// Whether it must lock with a full spin.
    pub(crate) spins: bool,
    /// It is `None` if the goal is reached.
    pub(crate) after: Option<S>,
}

/// Moves from one of the states that a search began with.
#[derive(Clone, Debug)]
pub(crate) struct Line<S> {
    pub(crate) start: S,
    /// Each with whether it uses hold.
    pub(crate) moves: Vec<(bool, Move<S>)>,
}

impl<S> Line<S> {
    pub(crate) fn is_complete(&self) -> bool {
        self.moves.last().is_some_and(|(_, last)| last.after.is_none())
    }

    /// Whether anyone can play it on `stack`, whatever their handling.
    pub(crate) fn is_playable(&self, mut stack: Stack) -> bool {
        self.moves.iter().all(|(_, next)| {
            let is_playable = is_playable(&stack, next.piece, next.spins);
            stack.lock(next.piece);
            is_playable
        })
    }
}

/// Why a search has no line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoLine {
    /// There is none.
    Exhausted,
    /// The budget ran out. The search can go on with another.
    OutOfBudget,
}

struct Node<S> {
    state: S,
    hand: Hand,
    /// The index of the node before it, and the move from there.
    origin: Option<(usize, (bool, Move<S>))>,
}

/// A depth-first search that prefers earlier states, earlier moves, and not holding.
pub(crate) struct LineSearch<'a, S> {
    queue: &'a [Kind],
    /// Whether a line that lasts to the end of the queue will do, since more pieces will come.
    accepts_unfinished: bool,
    /// The path to the present position, among the positions that wait. The next is the last.
    nodes: Vec<Node<S>>,
    waiting: Vec<usize>,
    seen: HashSet<(S, Hand)>,
}

impl<'a, S: Copy + Eq + Hash> LineSearch<'a, S> {
    pub(crate) fn new(
        states: &[S],
        hand: Hand,
        queue: &'a [Kind],
        accepts_unfinished: bool,
    ) -> Self {
        let nodes = states.iter().rev().map(|&state| Node { state, hand, origin: None }).collect();
        let waiting = (0..states.len()).collect();
        Self { queue, accepts_unfinished, nodes, waiting, seen: HashSet::new() }
    }

    /// Looks at up to `budget` more positions. `moves` lists what a piece can do in a state.
    pub(crate) fn run(
        &mut self,
        budget: &mut u32,
        moves: impl Fn(S, Kind) -> Vec<Move<S>>,
    ) -> Result<Line<S>, NoLine> {
        while let Some(&index) = self.waiting.last() {
            *budget = budget.checked_sub(1).ok_or(NoLine::OutOfBudget)?;
            self.waiting.pop();
            self.nodes.truncate(index + 1);
            let Node { state, hand, .. } = self.nodes[index];
            if !self.seen.insert((state, hand)) {
                continue;
            }
            let first_child = self.nodes.len();
            for uses_hold in [false, true].into_iter().filter(|&it| hand.uses_hold != Some(!it)) {
                let Some((kind, hand)) = hand.play(self.queue, uses_hold) else {
                    if self.accepts_unfinished { return Ok(self.line_to(index)) } else { continue }
                };
                for next in moves(state, kind) {
                    let origin = Some((index, (uses_hold, next)));
                    self.nodes.push(Node { state: next.after.unwrap_or(state), hand, origin });
                    if next.after.is_none() {
                        return Ok(self.line_to(self.nodes.len() - 1));
                    }
                }
            }
            self.nodes[first_child..].reverse();
            self.waiting.extend(first_child..self.nodes.len());
        }
        Err(NoLine::Exhausted)
    }

    fn line_to(&self, mut index: usize) -> Line<S> {
        let mut moves = Vec::new();
        while let Some((before, step)) = self.nodes[index].origin {
            moves.push(step);
            index = before;
        }
        moves.reverse();
        Line { start: self.nodes[index].state, moves }
    }
}

/// The cells of each of `pieces` on `stack` as it is now, whatever rows clear before it.
pub(crate) fn outlines(mut stack: Stack, pieces: impl Iterator<Item = Piece>) -> Vec<Vec<Cell>> {
    let mut rows: Vec<i16> = (0..Stack::ROWS).collect();
    let outline = |piece: Piece| {
        let cells = piece.cells().map(|cell| Cell::new(cell.x, rows[cell.y as usize]));
        for y in rows_in(stack.lock(piece)) {
            rows.push(rows[rows.len() - 1] + 1);
            rows.remove(y as usize);
        }
        cells.into()
    };
    pieces.map(outline).collect()
}
