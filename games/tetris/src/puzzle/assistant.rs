//! The bot and the coach of puzzles. Both ask the solver again for each piece.

use std::pin::Pin;

use gridcade_kit::bot::{Bot, Plan};
use gridcade_kit::coach::{Coach, Hint, Lesson};
use gridcade_kit::task::{Steps, block_on, yield_now};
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

/// The bot's games are solutions for people to follow, so it plays slowly.
const PAUSE: Millis = 600;
const PRESS_GAP: Millis = 220;
const ROW_GAP: Millis = 15;

fn seat_of(game: &dyn Game) -> Option<&Seat> {
    game.downcast::<Tetris>()?.seats.first()
}

fn puzzle_of(game: &dyn Game) -> Option<Puzzle> {
    Puzzle::at(seat_of(game)?)
}

async fn solution(puzzle: Option<Puzzle>) -> Option<Result<Vec<Choice>, Unsolved>> {
    Some(puzzle?.solve(&|_, _| true).await)
}

/// Plays a solution if it finds one, and otherwise drops what is left.
pub(crate) struct PuzzleBot;

impl Bot for PuzzleBot {
    fn reaction(&self) -> Millis {
        PAUSE
    }

    fn plan(&mut self, game: &dyn Game) -> Plan {
        block_on(self.plan_in_steps(game.cloned()))
    }

    fn plan_in_steps(
        &mut self,
        game: Box<dyn Game>,
    ) -> Pin<Box<dyn Future<Output = Plan> + Send + '_>> {
        Box::pin(async move {
            let Some(seat) = seat_of(&*game) else { return Plan::default() };
            let (mut simulation, puzzle) = (Simulation::of_seat(seat, 0), Puzzle::at(seat));
            if let Some(Ok(moves)) = solution(puzzle).await {
                steer(&mut simulation, &moves[0]);
            }
            simulation.tap(HARD);
            simulation.plan
        })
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
        hash_of(puzzle_of(game))
    }

    fn hint(&self, game: &dyn Game) -> Option<Hint> {
        block_on(hint(puzzle_of(game)))
    }

    fn hint_in_steps(&'static self, game: Box<dyn Game>) -> Steps<Option<Hint>> {
        Box::pin(hint(puzzle_of(&*game)))
    }
}

async fn hint(puzzle: Option<Puzzle>) -> Option<Hint> {
    Some(match solution(puzzle).await? {
        Ok(moves) => moves[0].hint(),
        Err(Unsolved::NoWay) => Hint::default().with_note("hint.no-way"),
        Err(Unsolved::TooHard) => Hint::default().with_note("hint.too-hard"),
    })
}

/// The piece after which the solver had no way left, though it had one before. Each lock ends a step
/// of the run, so undoing goes back a piece at a time.
pub(crate) async fn wrong_turn(mut run: Timeline) -> Option<Lesson> {
    run.seek(run.length());
    let (has_topped_out, puzzle) =
        (seat_of(run.game())?.well.has_topped_out(), puzzle_of(run.game()));
    if !has_topped_out && !matches!(solution(puzzle).await, Some(Err(Unsolved::NoWay))) {
        return None;
    }
    loop {
        yield_now().await;
        let played = seat_of(run.game())?.well.last_lock?.piece;
        if !run.undo() {
            return None;
        }
        let puzzle = puzzle_of(run.game());
        match solution(puzzle).await? {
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
