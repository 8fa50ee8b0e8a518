//! A whole game: a field, the clock that steps it, and its levels or rounds.

use std::sync::Arc;

use gridcade_kit::{Cell, Direction, Millis, Outcome, Timer};

use super::duel::{self, ROUND_TIME, Tally};
use super::levels::{self, FOODS_PER_LEVEL, LEVEL_COUNT};
use super::pantry::Pantry;
use super::{Board, Field, Goal, Happening, Rules, SHORTEST_STEP, Snake};

/// How long a finished level or round stays on show.
const BREAK: Millis = 1000;
/// How long a new one can be studied before the timer starts.
const READY: Millis = 1500;

/// What the game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The snakes step whenever the timer fires.
    Moving,
    /// A level or round has ended. Keys do nothing, so late ones cannot spoil the next.
    Break,
    /// The next one is laid out, and turns can be queued.
    Ready,
    Over(Outcome),
}

/// A game in progress.
#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub(crate) rules: Rules,
    pub(crate) field: Field,
    pub(crate) phase: Phase,
    /// Fires at the next step, or at the end of a pause.
    pub(crate) timer: Timer,
    /// The steps completed.
    pub(crate) steps: u32,
    /// The level or round, from 0.
    pub(crate) stage: usize,
    pub(crate) tally: Tally,
    /// The time that the snakes have spent moving in this stage.
    stage_time: Millis,
    pantry: Pantry,
}

impl Rules {
    /// The field at the start of a level or round, with no food yet.
    pub(crate) fn lay_out(&self, stage: usize) -> Field {
        let board = match self.goal {
            Goal::ClearLevels => Board::parse(levels::drawings(self.size)[stage]),
            Goal::FillField | Goal::WinRounds => Board::open(self.size, self.wraps),
        };
        let middle = Cell::new(board.width() / 2, board.height() / 2);
        let snakes = match self.goal {
            Goal::WinRounds => duel::line_up(self.size),
            Goal::FillField | Goal::ClearLevels => vec![Snake::hatch(middle, Direction::Left)],
        };
        Field::new(Arc::new(board), snakes)
    }
}

impl Play {
    pub(crate) fn new(rules: Rules, seed: u64) -> Self {
        Self::on(rules.lay_out(0), Vec::new(), rules, seed)
    }

    /// A game that starts on `field`, and whose first foods are those `listed`.
    pub(crate) fn on(field: Field, listed: Vec<Cell>, rules: Rules, seed: u64) -> Self {
        let mut play = Self {
            rules,
            field,
            phase: Phase::Moving,
            timer: Timer::every(rules.step),
            steps: 0,
            stage: 0,
            tally: Tally::new(seed),
            stage_time: 0,
            pantry: Pantry::new(listed, seed),
        };
        play.settle(&mut |_| {});
        play
    }

    /// The first seat's foods.
    pub(crate) fn score(&self) -> u32 {
        self.field.snakes[0].eaten
    }

    pub(crate) const fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// Whether `seat` has just won a level, a round or the game.
    pub(crate) fn is_victor(&self, seat: usize) -> bool {
        let has_ended = matches!(self.phase, Phase::Break | Phase::Over(_));
        let took_it = self.tally.last.is_none_or(|verdict| verdict.winner == Some(seat));
        has_ended && took_it && self.field.snakes[seat].crash.is_none()
    }

    /// The present time between steps.
    pub(crate) fn step_time(&self) -> Millis {
        self.rules.step.saturating_sub(self.rules.speed_up * self.score()).max(SHORTEST_STEP)
    }

    /// The foods eaten in this level of the maze.
    pub(crate) fn level_foods(&self) -> u32 {
        self.score().saturating_sub(self.stage as u32 * FOODS_PER_LEVEL)
    }

    /// What is left of this round of a duel.
    pub(crate) const fn round_time_left(&self) -> Millis {
        ROUND_TIME.saturating_sub(self.stage_time)
    }

    /// Offers a turn to the snake in `seat`, and returns whether it was queued.
    pub(crate) fn steer(&mut self, seat: usize, way: Direction) -> bool {
        matches!(self.phase, Phase::Moving | Phase::Ready) && self.field.snakes[seat].steer(way)
    }

    /// Lets `ms` pass, which is at most what remains on the timer.
    pub(crate) fn advance(&mut self, ms: Millis, report: &mut impl FnMut(Happening)) {
        if self.phase == Phase::Moving {
            self.stage_time += ms;
        }
        if self.timer.advance(ms) == 0 {
            return;
        }
        match self.phase {
            Phase::Moving => self.step(report),
            Phase::Break => self.begin_next_stage(report),
            Phase::Ready => self.enter(Phase::Moving, self.step_time()),
            Phase::Over(_) => {}
        }
    }

    fn step(&mut self, report: &mut impl FnMut(Happening)) {
        self.steps += u32::from(self.field.step(report));
        self.timer.set_period(self.step_time());
        self.settle(report);
    }

    /// Ends the stage or the game if it is over, and otherwise sees that there is food.
    fn settle(&mut self, report: &mut impl FnMut(Happening)) {
        let has_crashed = self.field.snakes.iter().any(|snake| snake.crash.is_some());
        let is_full = self.field.free_count() == 0;
        match self.rules.goal {
            Goal::WinRounds if has_crashed || is_full || self.round_time_left() == 0 => {
                self.end_round(report);
            }
            _ if has_crashed => self.phase = Phase::Over(Outcome::Lost),
            _ if is_full => self.phase = Phase::Over(Outcome::Won),
            Goal::ClearLevels if self.level_foods() == FOODS_PER_LEVEL => self.end_level(report),
            _ => self.field.food = self.field.food.or_else(|| self.pantry.serve(&self.field)),
        }
    }

    fn end_round(&mut self, report: &mut impl FnMut(Happening)) {
        match self.tally.end_round(&self.field.snakes) {
            Some(0) => self.phase = Phase::Over(Outcome::Won),
            Some(_) => self.phase = Phase::Over(Outcome::Lost),
            None => {
                self.enter(Phase::Break, BREAK);
                report(Happening::RoundOver);
            }
        }
    }

    fn end_level(&mut self, report: &mut impl FnMut(Happening)) {
        if self.stage + 1 == LEVEL_COUNT {
            self.phase = Phase::Over(Outcome::Won);
        } else {
            self.enter(Phase::Break, BREAK);
            report(Happening::LevelCleared);
        }
    }

    fn begin_next_stage(&mut self, report: &mut impl FnMut(Happening)) {
        (self.stage, self.stage_time) = (self.stage + 1, 0);
        let mut field = self.rules.lay_out(self.stage);
        for (new, old) in field.snakes.iter_mut().zip(&self.field.snakes) {
            new.eaten = old.eaten;
        }
        field.food = self.pantry.serve(&field);
        self.field = field;
        self.enter(Phase::Ready, READY);
        report(Happening::LaidOut);
    }

    const fn enter(&mut self, phase: Phase, period: Millis) {
        (self.phase, self.timer) = (phase, Timer::every(period));
    }
}
