//! The bot and the coach of puzzles. Both ask the solver afresh for each piece.

use gridcade_kit::bot::{Bot, Plan};
use gridcade_kit::coach::{Coach, Hint, Lesson};
use gridcade_kit::task::yield_now;
use gridcade_kit::{Game, Millis, Timeline};

use super::solver::{Puzzle, Unsolved};
use crate::bot::choice::Choice;
use crate::bot::simulation::Simulation;
use crate::coach::{Comparison, hash_of};
use crate::movegen::route::Step;
use crate::rules::buttons::{HARD, HOLD, SOFT};
use crate::rules::well::Well;
use crate::state::seat::Seat;
use crate::state::tetris::Tetris;

/// How many pieces a search may place every way.
pub(super) const NODE_BUDGET: u32 = 100_000;
/// The bot's games are solutions for people to follow, so it plays slowly.
const PAUSE: Millis = 600;
const PRESS_GAP: Millis = 220;
const ROW_GAP: Millis = 15;

fn seat_of(game: &dyn Game) -> Option<&Seat> {
    game.downcast::<Tetris>()?.seats.first()
}

fn solution(seat: &Seat) -> Option<Result<Vec<Choice>, Unsolved>> {
    Some(Puzzle::at(seat)?.solve(seat.handling.kicks, NODE_BUDGET, &|_, _| true))
}

fn next_move(seat: &Seat) -> Option<Result<Choice, Unsolved>> {
    Some(solution(seat)?.map(|mut moves| moves.swap_remove(0)))
}

/// Plays a solution if it finds one, and otherwise drops what is left.
pub(crate) struct PuzzleBot;

impl Bot for PuzzleBot {
    fn reaction(&self) -> Millis {
        PAUSE
    }

    fn plan(&mut self, game: &dyn Game) -> Plan {
        let Some(seat) = seat_of(game) else { return Plan::default() };
        let mut simulation = Simulation::of_seat(seat, 0);
        if let Some(Ok(next)) = next_move(seat) {
            steer(&mut simulation, &next);
        }
        simulation.tap(HARD);
        simulation.plan
    }
}

fn steer(simulation: &mut Simulation, next: &Choice) {
    if next.uses_hold {
        simulation.tap(HOLD);
        simulation.wait(PAUSE);
    }
    let is_high = |well: &Well| well.piece().is_some_and(|it| well.stack.drop_distance(it) > 1);
    for &step in &next.route.steps {
        while step == Step::SonicDrop && is_high(simulation.well()) {
            simulation.tap(SOFT);
            simulation.wait(ROW_GAP);
        }
        simulation.tap(step.button());
        simulation.wait(PRESS_GAP);
    }
}

/// Shows where the piece in play goes, or that the puzzle can no longer be solved.
pub(crate) struct PuzzleCoach;

impl Coach for PuzzleCoach {
    fn hint_key(&self, game: &dyn Game) -> u64 {
        hash_of(seat_of(game).and_then(Puzzle::at))
    }

    fn hint(&self, game: &dyn Game) -> Option<Hint> {
        Some(match next_move(seat_of(game)?)? {
            Ok(next) => next.hint(),
            Err(Unsolved::NoWay) => Hint::default().with_note("hint.no-way"),
            Err(Unsolved::TooHard) => Hint::default().with_note("hint.too-hard"),
        })
    }
}

/// The piece after which the solver had no way left, though it had one before. Each lock ends a step
/// of the run, so undoing goes back a piece at a time.
pub(crate) async fn wrong_turn(mut run: Timeline) -> Option<Lesson> {
    run.seek(run.length());
    let has_failed = |seat: &Seat| {
        seat.well.has_topped_out() || matches!(next_move(seat), Some(Err(Unsolved::NoWay)))
    };
    if !has_failed(seat_of(run.game())?) {
        return None;
    }
    loop {
        yield_now().await;
        let played = seat_of(run.game())?.well.last_lock?.piece;
        if !run.undo() {
            return None;
        }
        match solution(seat_of(run.game())?)? {
            Ok(moves) => {
                let line: &Vec<_> = &moves.iter().map(|next| next.route.placement).collect();
                let (at, to_gain, reason) = (run.cursor(), line.len(), "lesson.puzzle");
                return Comparison { at, played, line, to_gain, reason }.lesson(&run, 0);
            }
            Err(Unsolved::NoWay) => {}
            Err(Unsolved::TooHard) => return None,
        }
    }
}
