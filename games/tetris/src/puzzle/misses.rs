//! Finds the T-spins, Tetrises and perfect clears that a game let go by, and makes puzzles of them.
//!
//! A chance is missed by the piece before which a search finds it among the pieces in sight, and
//! after which it does not.

use gridcade_kit::Timeline;
use gridcade_kit::coach::{Lesson, Miss};
use gridcade_kit::task::yield_now;

use crate::bot::choice::Choice;
use crate::bot::observation::Observation;
use crate::coach::{Comparison, Objective, Turn, seat_in};
use crate::modes::position;
use crate::movegen::columns::{Columns, count};
use crate::movegen::line::{Hand, Line, LineSearch, Move, NoLine};
use crate::movegen::perfect::{MOST_ROWS, PerfectClear};
use crate::movegen::route::plain_route;
use crate::movegen::{Placement, RotationSystem, each_placement};
use crate::rules::piece::Piece;
use crate::rules::puzzle_goal::PuzzleGoal;
use crate::rules::spin::Spin;
use crate::rules::stack::Stack;
use crate::rules::tetromino::Kind;
use crate::rules::well::Position;

const MOST_MISSES: usize = 4;
const NODE_BUDGET: u32 = 1000;

/// A clear that a player would be sorry to miss.
struct Opportunity {
    puzzle_goal: PuzzleGoal,
    /// The most pieces that a player can be expected to look ahead for it.
    pieces: usize,
    /// The phrases of its name, and of the lesson.
    name: &'static str,
    reason: &'static str,
}

/// The best first.
#[rustfmt::skip]
const OPPORTUNITIES: [Opportunity; 4] = [
    Opportunity { puzzle_goal: PuzzleGoal::Perfect, pieces: 4, name: "aim.perfect", reason: "miss.perfect" },
    Opportunity { puzzle_goal: PuzzleGoal::Spin(3), pieces: 2, name: "aim.spin.3", reason: "miss.spin.3" },
    Opportunity { puzzle_goal: PuzzleGoal::Spin(2), pieces: 2, name: "aim.spin.2", reason: "miss.spin.2" },
    Opportunity { puzzle_goal: PuzzleGoal::Lines(4), pieces: 2, name: "miss.tetris.name", reason: "miss.tetris" },
];

impl Opportunity {
    /// A shortest line that takes it with the pieces in sight. A move is whether it uses hold,
    /// its piece, and whether it spins.
    fn line(&self, observation: &Observation) -> Result<Vec<(bool, Piece, bool)>, NoLine> {
        let Observation { stack, falling, held, previews, .. } = *observation;
        let queue = Vec::from_iter([falling.piece.kind].into_iter().chain(previews));
        let (hand, system) = (Hand { held, ..Hand::default() }, observation.rotation_system(false));
        if self.puzzle_goal == PuzzleGoal::Perfect {
            let starts = PerfectClear::within(&stack, self.pieces)
                .filter(|it| i32::from(it.rows) <= MOST_ROWS);
            let mut search = LineSearch::new(&Vec::from_iter(starts), hand, &queue, false);
            return search
                .run(&mut { NODE_BUDGET }, |it, kind| it.moves(kind, system))
                .map(moves_of);
        }
        let starts = Vec::from_iter((1..=self.pieces).map(|left| (Columns::of(&stack), left)));
        let mut search = LineSearch::new(&starts, hand, &queue, false);
        search
            .run(&mut { NODE_BUDGET }, |state, kind| self.moves(state, kind, system))
            .map(moves_of)
    }

    /// What `kind` can do towards a spin or a Tetris, when so many pieces are `left` for it.
    fn moves(
        &self,
        (columns, left): (Columns, usize),
        kind: Kind,
        system: RotationSystem,
    ) -> Vec<Move<(Columns, usize)>> {
        let (last_kind, wanted, spins) = match self.puzzle_goal {
            PuzzleGoal::Spin(rows) => (Kind::T, rows, true),
            _ => (Kind::I, 4, false),
        };
        let mut moves = Vec::new();
        if left > 1 || kind == last_kind {
            each_placement(&columns, Piece::modern(kind), system, |Placement { piece, spin }| {
                let mut after = columns;
                let rows = after.lock(piece).count_ones();
                if left == 1 && rows == wanted && (spin == Spin::Full || !spins) {
                    moves.push(Move { piece, spins, after: None });
                } else if left > 1 && (rows == 0 || spins) {
                    moves.push(Move { piece, spins: false, after: Some((after, left - 1)) });
                }
            });
        }
        moves.sort_by_key(|next| next.piece.bottom());
        moves
    }

    /// The moves of its [`line`](Self::line), if there is one that anyone can play.
    fn solve(&self, observation: &Observation) -> Option<Vec<Choice>> {
        let mut stack = observation.stack;
        let choice = |(uses_hold, piece, spins)| {
            let route = plain_route(&stack, piece, spins, observation.handling.kicks)?;
            stack.lock(piece);
            Some(Choice { uses_hold, route })
        };
        self.line(observation).ok()?.into_iter().map(choice).collect()
    }

    /// The lesson of `turn`, which `moves` would have turned to account. Its puzzle deals no more
    /// pieces than they need.
    fn lesson(
        &self,
        run: &mut Timeline,
        seat: u8,
        turn: &Turn,
        moves: &[Choice],
    ) -> Option<Lesson> {
        run.jump_to(turn.at);
        let position = seat_in(run, seat)?.well.position()?;
        let mut position = Position { puzzle_goal: Some(self.puzzle_goal), ..position };
        let uses_hold = moves.iter().any(|next| next.uses_hold);
        position.queue.truncate(moves.len() + usize::from(uses_hold && position.hold.is_none()));
        let miss = Some(Miss { name: self.name, position: position::write(&position) });

        let line: &Vec<_> = &moves.iter().map(|next| next.route.placement).collect();
        let (at, played, reason) = (turn.at, turn.played.piece, self.reason);
        let comparison = Comparison { at, played, line, to_gain: line.len(), reason };
        Some(Lesson { miss, ..comparison.lesson(run, seat)? })
    }
}

fn moves_of<S>(line: Line<S>) -> Vec<(bool, Piece, bool)> {
    line.moves.into_iter().map(|(uses_hold, next)| (uses_hold, next.piece, next.spins)).collect()
}

/// The misses among the `turns` of `seat`, the best opportunity first and then the earliest.
pub(crate) async fn misses(run: &mut Timeline, seat: u8, turns: &[Turn]) -> Vec<Lesson> {
    let mut found = Vec::new();
    for turn in turns.iter().filter(|turn| Objective::of(&turn.observation) == Objective::Points) {
        found.extend(missed(turn).map(|(rank, moves)| (rank, turn, moves)));
        yield_now().await;
    }
    found.sort_by_key(|&(rank, ..)| rank);
    let mut lessons = Vec::new();
    for (rank, turn, moves) in found {
        if lessons.len() < MOST_MISSES {
            yield_now().await;
            lessons.extend(OPPORTUNITIES[rank].lesson(run, seat, turn, &moves));
        }
    }
    lessons
}

/// The rank of the best opportunity that `turn` gave up, and the moves that take it.
fn missed(Turn { observation, played, after, .. }: &Turn) -> Option<(usize, Vec<Choice>)> {
    let after = after.as_ref()?;
    let rows = { observation.stack }.lock(played.piece).count_ones();
    if after.stack.is_empty() || rows == 4 || rows > 0 && played.spin == Spin::Full {
        return None;
    }
    let holes = |stack: &Stack| count(Columns::of(stack).holes());
    OPPORTUNITIES.iter().enumerate().find_map(|(rank, opportunity)| {
        // Garbage on its way would rise before the well is empty.
        if opportunity.puzzle_goal == PuzzleGoal::Perfect && observation.incoming > 0 {
            return None;
        }
        let (moves, mut end) = (opportunity.solve(observation)?, observation.stack);
        moves.iter().for_each(|next| _ = end.lock(next.route.placement.piece));
        // A good player lets a chance go that would leave holes.
        let is_clean = holes(&end) <= holes(&observation.stack).min(holes(&after.stack));
        let is_lost = || matches!(opportunity.line(after), Err(NoLine::Exhausted));
        (is_clean && is_lost()).then_some((rank, moves))
    })
}
