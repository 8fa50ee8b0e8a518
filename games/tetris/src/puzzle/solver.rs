//! Finds the solution of a puzzle that takes the fewest pieces, by iterative deepening.

use std::collections::HashSet;

use gridcade_kit::task::yield_now;

use crate::bot::choice::Choice;
use crate::movegen::columns::Columns;
use crate::movegen::route::{entered, routes};
use crate::movegen::{self, Placement, RotationSystem};
use crate::rules::attack::Streak;
use crate::rules::puzzle_goal::PuzzleGoal;
use crate::rules::stack::Stack;
use crate::rules::tetromino::Kind;
use crate::state::seat::Seat;

/// No solution is looked for that takes more pieces.
const DEEPEST: usize = 24;
/// How many pieces a search may place every way: in all, and in a step.
const BUDGET: u32 = 100_000;
const STEP: u32 = 200;

/// A puzzle as it stands.
#[derive(Clone, Debug, Hash)]
pub(super) struct Puzzle {
    start: Node,
    puzzle_goal: PuzzleGoal,
    /// The piece in play, and then those to come.
    queue: Vec<Kind>,
    may_hold_now: bool,
    rotation_system: RotationSystem,
}

/// Whether a solution may make a move on a stack.
pub(super) type Allows<'a> = &'a (dyn Fn(&Stack, &Choice) -> bool + Sync);

/// Why there is no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unsolved {
    /// None can be played without the 180, or without stopping a soft drop half way.
    NoWay,
    /// The search used up its budget.
    TooHard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Node {
    stack: Stack,
    streak: Streak,
    lines: u64,
    hold: Option<Kind>,
    /// How many pieces of the queue are gone.
    dealt: usize,
}

impl Puzzle {
    /// What `seat` has before it, if that is a puzzle with a piece in play.
    pub(super) fn at(seat: &Seat) -> Option<Self> {
        let well = &seat.well;
        let falling = well.falling()?;
        let queue = [falling.piece.kind].into_iter().chain(well.pieces_to_come().take(DEEPEST));
        let (streak, lines) = (well.streak, well.totals.lines);
        Some(Self {
            start: Node { stack: well.stack, streak, lines, hold: well.hold, dealt: 0 },
            puzzle_goal: well.rules.puzzle_goal()?,
            queue: queue.collect(),
            may_hold_now: falling.may_hold,
            rotation_system: RotationSystem::without_flip(seat.handling.kicks),
        })
    }

    pub(super) fn new(stack: Stack, queue: Vec<Kind>, puzzle_goal: PuzzleGoal) -> Self {
        let start = Node { stack, streak: Streak::default(), lines: 0, hold: None, dealt: 0 };
        Self {
            start,
            puzzle_goal,
            queue,
            may_hold_now: true,
            rotation_system: RotationSystem::PLAIN,
        }
    }

    /// A shortest solution of moves that `allows` accepts.
    pub(super) async fn solve(&self, allows: Allows<'_>) -> Result<Vec<Choice>, Unsolved> {
        let mut search = Search { puzzle: self, budget: BUDGET, allows, failed: HashSet::new() };
        let pieces = self.queue.len() + usize::from(self.start.hold.is_some());
        for left in 1..=pieces.min(DEEPEST) {
            search.failed.clear();
            if let Some(mut moves) = search.solution_from(&self.start, left).await {
                moves.reverse();
                return Ok(moves);
            }
        }
        let gave_up = search.budget == 0 || pieces > DEEPEST;
        Err(if gave_up { Unsolved::TooHard } else { Unsolved::NoWay })
    }

    /// Each piece that can be played next: whether that takes the hold, and what it leaves.
    fn choices(&self, node: &Node) -> Vec<(Kind, bool, Node)> {
        let after = |hold, taken| Node { hold, dealt: node.dealt + taken, ..*node };
        let Some(&current) = self.queue.get(node.dealt) else {
            return Vec::from_iter(node.hold.map(|held| (held, false, after(None, 0))));
        };
        let swapped = match node.hold {
            _ if node.dealt == 0 && !self.may_hold_now => None,
            Some(held) => Some((held, true, after(Some(current), 1))),
            None => {
                self.queue.get(node.dealt + 1).map(|&next| (next, true, after(Some(current), 2)))
            }
        };
        let swapped = swapped.filter(|&(other, ..)| other != current);
        [(current, false, after(node.hold, 1))].into_iter().chain(swapped).collect()
    }

    /// Whether `left` more pieces have cells enough to reach the goal, were they of any shape.
    fn is_within_reach(&self, node: &Node, left: usize) -> bool {
        let (rows, cells) = (node.stack.rows(), 4 * left as u64);
        let gaps = || rows.iter().map(|row| u64::from(10 - row.count_ones()));
        let can_clear = |count: u64| {
            let mut gaps: Vec<u64> = gaps().collect();
            gaps.sort_unstable();
            let fresh_rows = count.saturating_sub(gaps.len() as u64);
            gaps.iter().take(count as usize).sum::<u64>() + 10 * fresh_rows <= cells
        };
        match self.puzzle_goal {
            PuzzleGoal::Lines(lines) => {
                can_clear(u64::from(lines).saturating_sub(node.lines).max(1))
            }
            PuzzleGoal::Spin(rows) => {
                let mut coming = self.queue[node.dealt..].iter().take(left + 1).chain(&node.hold);
                coming.any(|&kind| kind == Kind::T) && can_clear(rows.into())
            }
            PuzzleGoal::Combo(count) => {
                let clears = (count + 1).saturating_sub(node.streak.clears);
                clears as usize <= left && can_clear(clears.into())
            }
            PuzzleGoal::Perfect => {
                let gaps: u64 = gaps().filter(|&gap| gap < 10).sum();
                cells.checked_sub(gaps).is_some_and(|spare| spare.is_multiple_of(10))
            }
        }
    }
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    budget: u32,
    allows: Allows<'a>,
    failed: HashSet<Node>,
}

impl Search<'_> {
    /// A solution from `node` in at most `left` pieces, the last move first.
    async fn solution_from(&mut self, node: &Node, left: usize) -> Option<Vec<Choice>> {
        let is_hopeless = self.budget == 0 || !self.puzzle.is_within_reach(node, left);
        if is_hopeless || self.failed.contains(node) {
            return None;
        }
        let system = self.puzzle.rotation_system;
        for (kind, uses_hold, dealt) in self.puzzle.choices(node) {
            self.budget = self.budget.saturating_sub(1);
            if self.budget.is_multiple_of(STEP) {
                yield_now().await;
            }
            for placement in placements(&node.stack, kind, system) {
                let Some(mut moves) = self.after(dealt, placement, left).await else { continue };
                // Routes are slow to find, so only the moves of a solution get one.
                let mut routes = routes(&node.stack, entered(&node.stack, kind), system);
                routes.retain(|route| route.placement.is_same_as(placement));
                let played = routes.pop().map(|route| Choice { uses_hold, route });
                if let Some(played) = played.filter(|it| (self.allows)(&node.stack, it)) {
                    moves.push(played);
                    return Some(moves);
                }
            }
        }
        self.failed.insert(*node);
        None
    }

    /// The moves that must follow `placement`.
    async fn after(
        &mut self,
        mut node: Node,
        placement: Placement,
        left: usize,
    ) -> Option<Vec<Choice>> {
        let rows = node.stack.lock(placement.piece).count_ones() as u8;
        let clear = node.streak.record(rows, placement.spin, node.stack.is_empty());
        node.lines += u64::from(rows);
        if self.puzzle.puzzle_goal.is_reached_by(clear, node.lines) {
            return Some(Vec::new());
        }
        let locks_out = rows == 0 && placement.piece.bottom() >= 20;
        if locks_out || left == 1 {
            None
        } else {
            Box::pin(self.solution_from(&node, left - 1)).await
        }
    }
}

/// Every place where a new piece can lock, the lowest first.
pub(super) fn placements(
    stack: &Stack,
    kind: Kind,
    rotation_system: RotationSystem,
) -> Vec<Placement> {
    let mut found = movegen::placements(&Columns::of(stack), entered(stack, kind), rotation_system);
    found.sort_by_key(|placement| (placement.piece.bottom(), placement.piece.cells()));
    found
}
