//! The whole game: its seats, and how presses and time reach them.

use gridcade_kit::{Change, Cue, Events, Input, Millis, Outcome, Setup};

use super::effects::Effects;
use super::seat::Seat;
use super::sound::sound;
use super::stroke::Stroke;
use crate::modes::openers::syllabus_of;
use crate::modes::table::{self, ADD_GARBAGE, CLEAR_WELL, SET_QUEUE};
use crate::opener::trainer::Trainer;
use crate::rules::drill;
use crate::rules::event::WellEvent;
use crate::rules::queue::Randomizer;
use crate::rules::ruleset::{Goal, Rules};
use crate::rules::tetromino::Kind;
use crate::rules::versus::{Match, MatchPhase};
use crate::rules::well::{Position, Well};

/// A game of Tetris in any mode.
#[derive(Clone, Debug)]
pub(crate) struct Tetris {
    pub(crate) rules: Rules,
    /// One, or up to four in a match.
    pub(crate) seats: Vec<Seat>,
    pub(crate) versus: Option<Match>,
    /// Bots draw their own streams from it.
    pub(crate) seed: u64,
    pub(crate) time: Millis,
    pub(crate) splits: Vec<Millis>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) trainer: Option<Box<Trainer>>,
    stroke: Stroke,
    has_undo: bool,
}

impl Tetris {
    /// In a match, every seat starts from `position`.
    pub(crate) fn new(setup: &Setup, seed: u64, position: &Position) -> Self {
        let mut rules = table::rules_of(setup);
        rules.goal = position.puzzle_goal.map_or(rules.goal, Goal::Puzzle);
        if !position.targets.is_empty() {
            rules.goal = Goal::Drill(drill::length_of(&position.targets));
            rules.randomizer = Randomizer::Given;
        }
        let seat = |seat| Seat::new(setup, seat, Well::new(rules, seed, position));
        let versus = match rules.goal {
            Goal::Rounds(rounds) => {
                let bots = (0..setup.seats()).map(|seat| setup.bot_level_of(seat).is_some());
                Some(Match::new(rounds, bots, seed))
            }
            _ => None,
        };
        let mut game = Self {
            rules,
            seats: (0..setup.seats()).map(seat).collect(),
            versus,
            seed,
            time: 0,
            splits: Vec::new(),
            outcome: None,
            trainer: None,
            stroke: Stroke::default(),
            has_undo: setup.mode().has_undo,
        };
        if let Goal::Build(builds) = rules.goal {
            let (syllabus, well) = (syllabus_of(setup, position), &mut game.seats[0].well);
            game.trainer = Some(Trainer::new(syllabus, builds, setup.learnt(), seed, well).into());
        }
        game.publish_all(&mut Events::default());
        game
    }

    /// The first seat's well.
    pub(crate) fn well(&self) -> &Well {
        &self.seats[0].well
    }

    /// The round of a match, counted from 0.
    pub(crate) fn round(&self) -> u32 {
        self.versus.as_ref().map_or(0, |versus| versus.round)
    }

    /// Whether `seat` is out of a round that goes on without it.
    pub(crate) fn is_sitting_out(&self, seat: usize) -> bool {
        let versus = self.versus.as_ref();
        versus.is_some_and(|it| it.phase == MatchPhase::Playing && it.contenders[seat].is_out)
    }

    #[inline]
    pub(crate) fn take_input(&mut self, input: Input, events: &mut Events) {
        let index = usize::from(input.seat);
        if input.pressed {
            self.seats[index].press(input.button);
            if let Some(trainer) = &mut self.trainer {
                trainer.judge(&mut self.seats[index].well);
            }
            self.publish(index, events);
        } else {
            self.seats[index].timing.release(input.button);
        }
    }

    /// Applies `change`, and returns whether it had any effect.
    pub(crate) fn take_change(&mut self, change: &Change, events: &mut Events) -> bool {
        match change {
            Change::Handling { seat, option, value } => {
                self.seats[usize::from(*seat)].change_handling(option, value);
                true
            }
            Change::Charge { seat } => self.seats[usize::from(*seat)].timing.charge(),
            Change::Tool { tool, text } => self.use_tool(tool, text, events),
            Change::Brush { cell } => self.stroke.take(*cell, &mut self.seats[0].well, events),
            Change::Leave { seat } => self.forfeit(usize::from(*seat), events),
            _ => false,
        }
    }

    fn use_tool(&mut self, tool: &str, text: &str, events: &mut Events) -> bool {
        let Seat { well, timing, .. } = &mut self.seats[0];
        if tool == SET_QUEUE.id {
            well.set_queue(&text.chars().filter_map(Kind::named).collect::<Vec<_>>());
            timing.on_new_piece();
        } else if tool == ADD_GARBAGE.id {
            well.add_garbage_row();
        } else if tool == CLEAR_WELL.id && !well.stack.is_empty() {
            well.empty();
        } else {
            return false;
        }
        self.publish(0, events);
        events.end_step();
        true
    }

    fn forfeit(&mut self, seat: usize, events: &mut Events) -> bool {
        let Some(versus) = &mut self.versus else { return false };
        versus.forfeit(seat, &mut self.seats);
        self.outcome = versus.outcome();
        self.publish_all(events);
        true
    }

    /// Lets `ms` pass: at least 1, and at most [`until_next_move`](Self::until_next_move).
    #[inline]
    pub(crate) fn pass_time(&mut self, ms: Millis, events: &mut Events) {
        self.time += ms;
        match self.versus.as_ref().map(|versus| versus.phase) {
            None => self.advance_well(0, ms, events),
            Some(phase) => self.advance_match(phase, ms, events),
        }
        let Seat { well, timing, effects, .. } = &mut self.seats[0];
        if self.trainer.as_mut().is_some_and(|trainer| trainer.advance(ms, well)) {
            *effects = Effects::default();
            timing.on_new_piece();
        }
    }

    #[inline(never)]
    fn advance_match(&mut self, phase: MatchPhase, ms: Millis, events: &mut Events) {
        if phase != MatchPhase::Playing {
            return self.rest_between_rounds(ms);
        }
        self.settle_match(events);
        for index in 0..self.seats.len() {
            if self.is_sitting_out(index) {
                self.seats[index].rest(ms);
            } else {
                self.advance_well(index, ms, events);
            }
        }
        if let Some(versus) = &mut self.versus {
            versus.advance_round(ms, &mut self.seats);
        }
        self.settle_match(events);
    }

    /// The time until the rules next do something by themselves.
    #[inline]
    pub(crate) fn until_next_move(&self) -> Millis {
        let own = match &self.versus {
            Some(versus) => versus.quiet_for(|seat| self.seats[seat].well.has_topped_out()),
            None => self.trainer.as_ref().and_then(|it| it.rest).unwrap_or(Millis::MAX),
        };
        let quiet_for =
            |seat: &Seat| seat.timing.quiet_for(&seat.well).min(seat.well.until_clock_event());
        self.seats.iter().map(quiet_for).fold(own, Millis::min)
    }

    /// Passes on what has happened in a well: to the effects, the sounds and the match.
    #[inline]
    fn publish(&mut self, index: usize, events: &mut Events) {
        let Seat { well, effects, is_heard, .. } = &mut self.seats[index];
        for event in &well.events {
            if *is_heard {
                sound(event, events);
            }
            // Most events are these, and only make a sound.
            if matches!(event, WellEvent::Shifted | WellEvent::Rotated) {
                continue;
            }
            effects.note(event, self.time);
            match (event, &mut self.versus) {
                (WellEvent::Attacked(rows), Some(versus)) => versus.send(index, *rows),
                (WellEvent::Locked(_), _) if self.has_undo => events.end_step(),
                (WellEvent::Split, _) => self.splits.push(self.time),
                (WellEvent::Stopped, None) if well.has_topped_out() => {
                    self.outcome = Some(Outcome::Lost);
                }
                (WellEvent::Stopped, None) => self.outcome = Some(Outcome::Won),
                _ => {}
            }
        }
        well.events.clear();
    }

    fn publish_all(&mut self, events: &mut Events) {
        for index in 0..self.seats.len() {
            self.publish(index, events);
        }
    }

    #[inline(always)]
    fn advance_well(&mut self, index: usize, ms: Millis, events: &mut Events) {
        let Seat { well, timing, .. } = &mut self.seats[index];
        well.clock += ms;
        timing.advance(ms, well);
        well.check_clock();
        if !well.events.is_empty() {
            self.publish(index, events);
        }
    }

    fn settle_match(&mut self, events: &mut Events) {
        let Some(versus) = &mut self.versus else { return };
        let standing = versus.standing().count();
        if versus.settle(&mut self.seats) {
            self.outcome = versus.outcome();
            self.publish_all(events);
            if self.outcome.is_none() {
                events.emit(Cue::RoundOver);
            }
        } else if versus.standing().count() < standing {
            events.emit(Cue::Crash);
        }
    }

    /// Lets `ms` of a break pass.
    pub(crate) fn rest_between_rounds(&mut self, ms: Millis) {
        self.seats.iter_mut().for_each(|seat| seat.rest(ms));
        let Some(versus) = &mut self.versus else { return };
        versus.advance_break(ms, &mut self.seats);
        if versus.phase == MatchPhase::Playing {
            for seat in &mut self.seats {
                seat.effects = Effects::default();
                seat.timing.on_new_piece();
            }
        }
    }
}
