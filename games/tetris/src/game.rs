//! The game as the kit sees it: one or two seats, each with a well, its timing and its effects.

use gridcade_kit::bot::{Bot, Role};
use gridcade_kit::coach::Coach;
use gridcade_kit::paint::{Canvas, Rect};
use gridcade_kit::{Count, Cue, Digest, Events, Game, Input, Millis, Outcome, Scene, Setup, State};

use crate::coach::finesse::Finesse;
use crate::draw::{self, Effects};
use crate::rules::contest::{Contest, Stage};
use crate::rules::happening::Happening;
use crate::rules::timing::{Handling, Timing};
use crate::rules::well::{Position, Well};
use crate::rules::{Goal, Rules};
use crate::{bot, coach, modes, report};

/// One player.
#[derive(Clone, Debug)]
pub(crate) struct Seat {
    pub(crate) well: Well,
    pub(crate) effects: Effects,
    pub(crate) finesse: Finesse,
    timing: Timing,
}

/// A game of Tetris in any mode.
#[derive(Clone, Debug)]
pub(crate) struct Tetris {
    pub(crate) rules: &'static Rules,
    pub(crate) handling: Handling,
    /// One, or two in a match.
    pub(crate) seats: Vec<Seat>,
    pub(crate) contest: Option<Contest>,
    /// The level of the bot in the second seat, if there is one.
    pub(crate) opponent: Option<u8>,
    /// Bots draw their own streams from it.
    pub(crate) seed: u64,
    pub(crate) time: Millis,
    pub(crate) splits: Vec<Millis>,
    outcome: Option<Outcome>,
}

impl Tetris {
    /// In a match, both seats start from `position`.
    pub(crate) fn new(setup: &Setup, seed: u64, position: &Position) -> Self {
        let (rules, handling) = (modes::rules_of(setup), modes::handling_of(setup));
        let seat = Seat {
            well: Well::new(rules, modes::start_of(setup), seed, position),
            effects: Effects::default(),
            finesse: Finesse::default(),
            timing: Timing::new(rules.family, handling),
        };
        let contest = match rules.goal {
            Goal::Rounds(rounds) => Some(Contest::new(rounds, seed)),
            _ => None,
        };
        let mut game = Self {
            rules,
            handling,
            seats: vec![seat; setup.mode().seats.into()],
            contest,
            opponent: setup.bot_level(),
            seed,
            time: 0,
            splits: Vec::new(),
            outcome: None,
        };
        game.publish_all(&mut Events::default());
        game
    }

    /// The first seat's well.
    pub(crate) fn well(&self) -> &Well {
        &self.seats[0].well
    }

    /// The time left in a mode with a limit.
    fn time_left(&self) -> Option<Millis> {
        if let Goal::Time(limit) = self.rules.goal { Some(limit - self.time) } else { None }
    }

    /// Passes on what has happened in a well: to the effects, the ears and the rival.
    #[inline]
    fn publish(&mut self, index: usize, events: &mut Events) {
        let is_bot = index == 1 && self.opponent.is_some();
        let Seat { well, effects, finesse, .. } = &mut self.seats[index];
        for happening in &well.feed {
            effects.note(happening, self.time);
            finesse.note(happening, &well.stack);
            if !is_bot {
                report::sound(happening, events);
            }
            match (happening, &mut self.contest) {
                (Happening::Attacked(rows), Some(contest)) => contest.send(index, *rows),
                (Happening::Split, _) => self.splits.push(self.time),
                (Happening::Stopped, None) if well.has_topped_out() => {
                    self.outcome = Some(Outcome::Lost);
                }
                (Happening::Stopped, None) => self.outcome = Some(Outcome::Won),
                _ => {}
            }
        }
        well.feed.clear();
    }

    fn publish_all(&mut self, events: &mut Events) {
        (0..self.seats.len()).for_each(|index| self.publish(index, events));
    }

    #[inline]
    fn advance_wells(&mut self, ms: Millis, events: &mut Events) {
        let is_time_up = self.time_left() == Some(0);
        for index in 0..self.seats.len() {
            let Seat { well, timing, .. } = &mut self.seats[index];
            timing.advance(ms, well);
            if is_time_up {
                well.finish();
            }
            if !well.feed.is_empty() {
                self.publish(index, events);
            }
        }
    }

    /// The match and its two wells, if this is one.
    fn as_match(&mut self) -> Option<(&mut Contest, [&mut Well; 2])> {
        let [first, second] = &mut self.seats[..] else { return None };
        Some((self.contest.as_mut()?, [&mut first.well, &mut second.well]))
    }

    fn settle_match(&mut self, events: &mut Events) {
        if self.as_match().is_some_and(|(contest, wells)| contest.settle(wells)) {
            self.publish_all(events);
            self.outcome = self.contest.as_ref().and_then(Contest::outcome);
            if self.outcome.is_none() {
                events.emit(Cue::RoundOver);
            }
        }
    }

    fn rest_between_rounds(&mut self, ms: Millis) {
        let Some((contest, wells)) = self.as_match() else { return };
        contest.rest(ms, wells);
        if contest.stage == Stage::Playing {
            self.seats.iter_mut().for_each(|seat| seat.effects = Effects::default());
        }
    }
}

impl Game for Tetris {
    fn input(&mut self, input: Input, events: &mut Events) {
        let index = usize::from(input.seat);
        let seat = &mut self.seats[index];
        if input.pressed {
            seat.finesse.press(input.button);
            seat.timing.press(input.button, &mut seat.well);
            self.publish(index, events);
        } else {
            seat.timing.release(input.button);
        }
    }

    fn advance(&mut self, ms: Millis, events: &mut Events) {
        self.time += ms;
        match self.contest.as_ref().map(|contest| contest.stage) {
            None => self.advance_wells(ms, events),
            Some(Stage::Playing) => {
                self.settle_match(events);
                self.advance_wells(ms, events);
                self.settle_match(events);
            }
            Some(Stage::Break { .. }) => {
                // Held buttons go on charging for the next round.
                self.advance_wells(ms, events);
                self.rest_between_rounds(ms);
            }
        }
    }

    fn quiet_for(&self) -> Millis {
        let own = match &self.contest {
            Some(contest) => {
                contest.quiet_for(self.seats.iter().any(|seat| seat.well.has_topped_out()))
            }
            None => self.time_left().unwrap_or(Millis::MAX),
        };
        self.seats.iter().map(|seat| seat.timing.quiet_for(&seat.well)).fold(own, Millis::min)
    }

    fn score(&self) -> u64 {
        self.well().tally.score
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn digest(&self, digest: &mut Digest) {
        report::digest(self, digest);
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        draw::field(self, canvas, area, scene);
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        draw::screen(self, canvas, scene);
    }

    fn counts(&self) -> Vec<Count> {
        report::counts(self)
    }

    fn splits(&self) -> Vec<Millis> {
        self.splits.clone()
    }

    fn state(&self) -> State {
        report::state(self)
    }

    fn progress(&self) -> u64 {
        match self.rules.goal {
            Goal::Race(lines) => self.well().tally.lines.min(lines),
            Goal::Dig(rows) => (rows - self.well().rows_to_dig).into(),
            _ => self.score(),
        }
    }

    fn rounds(&self) -> Option<[u8; 2]> {
        self.contest.as_ref().map(|contest| contest.wins)
    }

    fn danger(&self) -> u8 {
        let people = if self.opponent.is_some() { &self.seats[..1] } else { &self.seats };
        people.iter().map(|seat| report::danger(&seat.well)).fold(0, u8::max)
    }

    fn bot(&self, seat: u8, role: Role) -> Option<Box<dyn Bot>> {
        bot::for_role(self, seat, role)
    }

    fn coach(&self) -> Option<&'static dyn Coach> {
        coach::teaches(self).then_some(&coach::Teacher)
    }
}
