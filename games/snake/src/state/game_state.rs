//! A whole game: a field, the clock that steps it, and its levels, lives or rounds.

use std::sync::Arc;

use gridcade_kit::{Cell, Direction, Millis, Outcome, Timer};

use super::rounds::{ROUND_TIME, Rounds};
use crate::rules::{
    APPLES_PER_LEVEL, Field, Goal, LEVEL_COUNT, RuleEvent, Rules, SHORTEST_STEP, Spawner,
};

/// The scores at which a one-player game notes the time. It also does at the apple that wins.
pub(crate) const SPLITS: [u32; 4] = [10, 25, 50, 100];
/// How long a finished level or round stays on show.
const BREAK: Millis = 1000;
/// How long a new one can be studied before the timer starts.
pub(crate) const READY: Millis = 1500;

/// Once every person is out of a round, the bots take this many more steps before they are hurried.
const STEPS_BEFORE_HURRY: u32 = 30;

/// What the game is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The snakes step whenever the timer fires.
    Moving,
    /// A level, life or round has ended. Keys do nothing, so late ones cannot spoil the next.
    Break,
    /// The next one is laid out, and turns can be queued.
    Ready,
    Over(Outcome),
}

/// A game in progress.
#[derive(Clone, Debug)]
pub(crate) struct GameState {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) field: Field,
    pub(crate) phase: Phase,
    /// Fires at the next step, or at the end of a pause.
    pub(crate) timer: Timer,
    /// The steps taken in the whole game.
    pub(crate) steps: u32,
    /// The level or round, from 0.
    pub(crate) stage: usize,
    /// The lives left, with the one being played.
    pub(crate) lives: u8,
    pub(crate) rounds: Rounds,
    pub(crate) splits: Vec<Millis>,
    time: Millis,
    /// The time that the snakes have spent moving on this field.
    field_time: Millis,
    /// The steps taken on this field since the last person dropped out.
    unwatched_steps: u32,
    spawner: Spawner,
    /// What each life starts from, in a level of one's own.
    own_level: Option<Arc<(Field, Spawner)>>,
}

impl GameState {
    pub(crate) fn new(rules: Rules, seed: u64) -> Self {
        Self::on(rules.lay_out(rules.first_stage, seed), Vec::new(), rules, seed)
    }

    /// A game that starts on `field`, and whose first apples are those `listed`.
    pub(crate) fn on(field: Field, listed: Vec<Cell>, rules: Rules, seed: u64) -> Self {
        let (mut spawner, mut own_level) = (Spawner::new(listed, seed), None);
        if matches!(rules.goal, Goal::Eat(_)) {
            spawner = spawner.excluding(field.board.cut_off_from(field.snakes[0].head()));
            own_level = Some(Arc::new((field.clone(), spawner.clone())));
        }
        let mut state = Self {
            rules,
            seed,
            field,
            phase: Phase::Moving,
            timer: Timer::every(rules.step),
            steps: 0,
            stage: rules.first_stage,
            lives: rules.lives,
            rounds: Rounds::new(seed),
            splits: Vec::new(),
            time: 0,
            field_time: 0,
            unwatched_steps: 0,
            spawner,
            own_level,
        };
        state.settle(false, &mut |_| {});
        state
    }

    /// The first seat's apples.
    pub(crate) fn score(&self) -> u32 {
        self.field.snakes[0].eaten
    }

    pub(crate) const fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub(crate) const fn is_match(&self) -> bool {
        matches!(self.rules.goal, Goal::WinRounds)
    }

    /// Whether `seat` has just won a level, a round or the game.
    pub(crate) fn has_just_won(&self, seat: usize) -> bool {
        let has_ended = matches!(self.phase, Phase::Break | Phase::Over(_));
        let winner = self.rounds.champion.or(self.rounds.last.and_then(|result| result.winner));
        has_ended
            && self.field.snakes[seat].is_alive()
            && (!self.is_match() || winner == Some(seat))
    }

    /// Whether the rest of the round runs fast, since people are only waiting for the next.
    pub(crate) const fn is_hurried(&self) -> bool {
        self.unwatched_steps >= STEPS_BEFORE_HURRY
    }

    /// The present time between steps.
    pub(crate) fn step_time(&self) -> Millis {
        if self.is_hurried() {
            return SHORTEST_STEP;
        }
        self.rules.step.saturating_sub(self.rules.speed_up * self.score()).max(SHORTEST_STEP)
    }

    /// The apples eaten in this level of the maze.
    pub(crate) fn level_apples(&self) -> u32 {
        self.score().saturating_sub(self.cleared_apples())
    }

    fn cleared_apples(&self) -> u32 {
        (self.stage - self.rules.first_stage) as u32 * APPLES_PER_LEVEL
    }

    /// What is left of this round of a match.
    pub(crate) const fn round_time_left(&self) -> Millis {
        ROUND_TIME.saturating_sub(self.field_time)
    }

    /// Offers a key to the snake in `seat`, and returns whether it took it.
    pub(crate) fn steer(&mut self, seat: usize, key: Direction) -> bool {
        let is_listening = matches!(self.phase, Phase::Moving | Phase::Ready)
            && self.field.snakes.get(seat).is_some_and(|snake| snake.is_alive());
        is_listening && {
            let way = self.field.steering(seat, key);
            self.field.snakes[seat].steer(way)
        }
    }

    /// Takes `seat` out of a match for good, and returns whether it was in one. The others play on.
    pub(crate) fn leave(&mut self, seat: usize, report: &mut impl FnMut(RuleEvent)) -> bool {
        if !self.is_match() || seat >= self.field.snakes.len() || self.rounds.has_left[seat] {
            return false;
        }
        if !self.field.snakes[seat].is_out {
            self.field.remove_snake(seat);
            report(RuleEvent::DroppedOut { seat });
        }
        self.rounds.leave(seat, &self.field.snakes);
        if self.rounds.champion.is_some() {
            self.end_match();
        } else if self.phase == Phase::Moving && self.field.living().count() < 2 {
            self.end_round(report);
        }
        true
    }

    /// Lets `ms` pass, which is at most what remains on the timer.
    #[inline]
    pub(crate) fn advance(&mut self, ms: Millis, report: &mut impl FnMut(RuleEvent)) {
        self.time += ms;
        if self.phase == Phase::Moving {
            self.field_time += ms;
        }
        if self.timer.advance(ms) == 0 {
            return;
        }
        match self.phase {
            Phase::Moving => self.step(report),
            Phase::Break => self.lay_out_again(report),
            Phase::Ready => self.enter(Phase::Moving, self.step_time()),
            Phase::Over(_) => {}
        }
    }

    #[inline]
    fn step(&mut self, report: &mut impl FnMut(RuleEvent)) {
        let score = self.score();
        let has_moved = if self.rules.is_forgiving {
            self.field.step_or_wait(report)
        } else {
            self.field.step(report)
        };
        self.steps += u32::from(has_moved);
        let has_eaten = self.score() > score;
        if has_eaten {
            self.timer.set_period(self.step_time());
        }
        if self.is_match() {
            self.hurry_if_only_bots_play();
        }
        self.settle(has_eaten, report);
        let is_split = || SPLITS.get(self.splits.len()) == Some(&self.score());
        if has_eaten && !self.is_match() && (is_split() || self.outcome().is_some()) {
            self.splits.push(self.time);
            report(RuleEvent::Split { score: self.score() });
        }
    }

    /// The round's clock is hurried along with the steps, so the round ends as it would have.
    fn hurry_if_only_bots_play(&mut self) {
        self.field_time += self.rules.step - self.step_time();
        let seats = || self.field.snakes.iter().zip(self.rules.bot_levels);
        let people = || seats().filter(|(_, level)| level.is_none());
        if people().count() > 0 && people().all(|(snake, _)| snake.is_out) {
            self.unwatched_steps += 1;
            self.timer.set_period(self.step_time());
        }
    }

    /// Ends the stage or the game if it is over, and otherwise restocks the field.
    #[inline]
    fn settle(&mut self, has_eaten: bool, report: &mut impl FnMut(RuleEvent)) {
        let (living, is_full) = (self.field.living().count(), self.field.is_full());
        match self.rules.goal {
            Goal::WinRounds if living < 2 || is_full || self.round_time_left() == 0 => {
                self.end_round(report);
            }
            _ if living == 0 => self.end_life(report),
            _ if is_full => self.phase = Phase::Over(Outcome::Won),
            Goal::ClearLevels if self.level_apples() == APPLES_PER_LEVEL => self.end_level(report),
            Goal::Eat(apples) if self.score() >= apples => self.phase = Phase::Over(Outcome::Won),
            _ => self.field.restock(&mut self.spawner, self.rules.apples, has_eaten, report),
        }
    }

    fn end_round(&mut self, report: &mut impl FnMut(RuleEvent)) {
        self.rounds.end_round(&self.field.snakes, self.rules.first_to);
        if self.rounds.champion.is_some() {
            self.end_match();
        } else {
            self.enter(Phase::Break, BREAK);
            report(RuleEvent::RoundOver);
        }
    }

    fn end_match(&mut self) {
        let has_won = self.rounds.champion == Some(0);
        self.phase = Phase::Over(if has_won { Outcome::Won } else { Outcome::Lost });
    }

    fn end_life(&mut self, report: &mut impl FnMut(RuleEvent)) {
        self.lives -= 1;
        if self.lives == 0 {
            self.phase = Phase::Over(Outcome::Lost);
        } else {
            self.enter(Phase::Break, BREAK);
            report(RuleEvent::LifeLost);
        }
    }

    fn end_level(&mut self, report: &mut impl FnMut(RuleEvent)) {
        if self.stage + 1 == LEVEL_COUNT {
            self.phase = Phase::Over(Outcome::Won);
        } else {
            self.enter(Phase::Break, BREAK);
            report(RuleEvent::LevelCleared);
        }
    }

    /// Lays out the next level or round, or after a lost life the same level.
    fn lay_out_again(&mut self, report: &mut impl FnMut(RuleEvent)) {
        if self.is_match() || self.field.snakes[0].is_alive() {
            self.stage += 1;
        } else {
            self.field.snakes[0].eaten = self.cleared_apples();
        }
        let mut field = match self.own_level.as_deref() {
            Some((field, spawner)) => {
                self.spawner = spawner.clone();
                field.clone()
            }
            None => self.rules.lay_out(self.stage, self.seed),
        };
        for (seat, old) in self.field.snakes.iter().enumerate() {
            field.snakes[seat].eaten = old.eaten;
            if self.rounds.has_left[seat] {
                field.remove_snake(seat);
            }
        }
        field.restock(&mut self.spawner, self.rules.apples, false, &mut |_| {});
        self.field = field;
        self.field_time = 0;
        self.unwatched_steps = 0;
        self.enter(Phase::Ready, READY);
        report(RuleEvent::LaidOut);
    }

    const fn enter(&mut self, phase: Phase, period: Millis) {
        self.phase = phase;
        self.timer = Timer::every(period);
    }
}
