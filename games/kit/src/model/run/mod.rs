//! A run: a setup, a seed and a timed log. Everything else follows from those three.

mod history;
mod travel;

use serde_json::json;

pub(crate) use history::{Moment, Place};
pub use history::{Record, TimedChange};

use super::{Game, Setup};
use crate::basics::{
    Change, Cue, Event, Events, Input, Millis, Outcome, SetupError, State, Summary,
};

/// The game is cloned this often, which bounds the work of a seek.
const KEYFRAME_EVERY: Millis = 10_000;
/// A caller that never takes the events must not collect them for ever.
const EVENTS_KEPT: usize = 256;

/// A game with its whole history.
///
/// [`input`](Self::input) and [`advance`](Self::advance) make history. [`play`](Self::play) and
/// [`seek`](Self::seek) move through it. Making history in the past forgets what came after,
/// which is all that rewinding and taking over a replay are.
#[derive(Clone)]
pub struct Run {
    setup: Setup,
    seed: u64,
    /// As the setup says. Every press asks.
    seats: u8,
    pub(crate) now: Moment,
    log: Vec<Record>,
    changes: Vec<TimedChange>,
    /// Where each step that can be undone ended.
    steps: Vec<Place>,
    length: Millis,
    /// Never empty: the first is the start.
    pub(crate) keyframes: Vec<Moment>,
    marks: Vec<Event>,
    events: Events,
    /// Each place from which history was forgotten, so that a journal can forget it too.
    pub(crate) cuts: Vec<Place>,
}

impl Run {
    /// Time stops here: 24 hours.
    pub const MAX_TIME: Millis = 24 * 60 * 60 * 1000;
    /// The log takes no more presses and releases than this.
    pub const MAX_INPUTS: usize = 4_000_000;

    /// It takes no more timed changes than this.
    pub const MAX_CHANGES: usize = 10_000;

    /// A new game, or why the position of `setup` is refused.
    pub fn try_new(setup: Setup, seed: u64) -> Result<Self, SetupError> {
        let game = match setup.position().zip(setup.cartridge().arrange) {
            Some((position, arrange)) => {
                arrange(&setup, seed, position).map_err(SetupError::BadPosition)?
            }
            None => (setup.cartridge().start)(&setup, seed),
        };
        Ok(Self::of(game, setup, seed))
    }

    /// A new game. If it refuses the position of `setup`, it starts without one.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self::try_new(setup.clone(), seed).unwrap_or_else(|_| {
            let setup = setup.without_position();
            Self::of((setup.cartridge().start)(&setup, seed), setup, seed)
        })
    }

    fn of(game: Box<dyn Game>, setup: Setup, seed: u64) -> Self {
        let now = Moment::at_the_start(game);
        Self {
            seats: setup.seats(),
            keyframes: vec![now.clone()],
            setup,
            seed,
            now,
            log: Vec::new(),
            changes: Vec::new(),
            steps: Vec::new(),
            length: 0,
            marks: Vec::new(),
            events: Events::default(),
            cuts: Vec::new(),
        }
    }

    /// Presses or releases a button now. One that the game or mode lacks does nothing.
    pub fn input(&mut self, input: Input) {
        let exists = input.seat < self.seats
            && usize::from(input.button) < self.setup.cartridge().buttons.len();
        if exists && !self.is_over() {
            self.forget_future();
            self.log.push(Record { time: self.now.time, input });
            self.record(|run| run.apply(input));
        }
    }

    /// Makes a timed change now. Returns whether it was taken: the game may have no use for it, and
    /// one that names a seat, option, value or tool that does not exist is refused. A seat can always leave.
    pub fn change(&mut self, change: Change) -> bool {
        let Some(change) = self.checked(change) else { return false };
        if let Change::Leave { seat } = change {
            self.release_seat(seat);
        }
        if self.is_over() || self.now.changed >= Self::MAX_CHANGES {
            return false;
        }
        let first_event = self.events.list.len();
        if !self.offer(&change) && !matches!(change, Change::Leave { .. }) {
            return false;
        }
        self.forget_future();
        self.changes.push(TimedChange {
            time: self.now.time,
            after_inputs: self.now.applied,
            change,
        });
        self.now.changed += 1;
        self.announce_end();
        self.note_events(first_event);
        true
    }

    /// `change` in its proper spelling, if all that it names exists.
    fn checked(&self, change: Change) -> Option<Change> {
        match change {
            Change::Handling { seat, option, value } => {
                let (option, value) = self.setup.read_handling(&option, &value.to_string()).ok()?;
                (seat < self.seats).then(|| Change::Handling { seat, option: option.into(), value })
            }
            Change::Tool { ref tool, ref text } => {
                let mut tools = self.setup.mode().tools.iter();
                tools.any(|known| known.id == tool && known.takes(text)).then_some(change)
            }
            Change::Charge { seat } | Change::Leave { seat } => {
                (seat < self.seats).then_some(change)
            }
        }
    }

    fn offer(&mut self, change: &Change) -> bool {
        self.events.now = self.now.time;
        self.now.game.change(change, &mut self.events)
    }

    /// Releases every button that `seat` holds.
    pub fn release_seat(&mut self, seat: u8) {
        for button in 0..self.setup.cartridge().buttons.len() as u8 {
            if self.is_held(seat, button) {
                self.input(Input::release(button).by(seat));
            }
        }
    }

    /// Lets `ms` pass, or less if the game ends.
    pub fn advance(&mut self, ms: Millis) {
        let target = self.now.time.saturating_add(ms).min(Self::MAX_TIME);
        while self.now.time < target && !self.is_over() {
            self.forget_future();
            let next_keyframe = (self.now.time / KEYFRAME_EVERY + 1) * KEYFRAME_EVERY;
            self.record(|run| run.tick_until(target.min(next_keyframe)));
            self.length = self.now.time;
            if self.now.time == next_keyframe {
                self.keyframes.push(self.now.clone());
            }
        }
    }

    /// Makes the present the end of history.
    #[inline]
    pub fn forget_future(&mut self) {
        if self.now.time < self.length
            || self.now.applied < self.log.len()
            || self.now.changed < self.changes.len()
        {
            self.cut_history();
        }
    }

    #[cold]
    fn cut_history(&mut self) {
        let time = self.now.time;
        let place = self.now.place();
        self.log.truncate(place.inputs);
        self.changes.truncate(place.changes);
        self.steps.truncate(self.steps.partition_point(|&step| step <= place));
        self.keyframes.truncate(self.keyframes.partition_point(|keyframe| keyframe.time <= time));
        self.marks.truncate(self.marks.partition_point(|mark| mark.time <= time));
        self.length = time;
        self.cuts.push(place);
    }

    /// Does something for the first time, and notes what was notable about it.
    fn record(&mut self, step: impl FnOnce(&mut Self)) {
        let first = self.events.list.len();
        step(self);
        self.note_events(first);
    }

    #[inline]
    fn note_events(&mut self, first: usize) {
        for event in &self.events.list[first..] {
            if event.cue.is_notable() {
                self.marks.push(*event);
            }
        }
        if !self.events.step_ends.is_empty() {
            self.note_steps();
        }
        self.trim_events();
    }

    #[cold]
    fn note_steps(&mut self) {
        for time in self.events.step_ends.drain(..) {
            let place = Place { time, ..self.now.place() };
            if self.steps.last() != Some(&place) {
                self.steps.push(place);
            }
        }
    }

    fn trim_events(&mut self) {
        if self.events.list.len() > 2 * EVENTS_KEPT {
            self.events.list.drain(..self.events.list.len() - EVENTS_KEPT);
        }
    }

    #[inline]
    fn apply(&mut self, input: Input) {
        let (held, bit) = (&mut self.now.held[usize::from(input.seat)], 1 << input.button);
        *held = if input.pressed { *held | bit } else { *held & !bit };
        self.now.applied += 1;
        self.events.now = self.now.time;
        self.now.game.input(input, &mut self.events);
        self.announce_end();
    }

    #[inline]
    fn tick_until(&mut self, target: Millis) {
        while self.now.time < target && !self.now.has_ended {
            let batch = self.now.game.quiet_for().clamp(1, target - self.now.time);
            self.now.time += batch;
            self.events.now = self.now.time;
            self.now.game.advance(batch, &mut self.events);
            self.announce_end();
        }
    }

    #[inline]
    fn announce_end(&mut self) {
        if let Some(outcome) = self.now.game.outcome() {
            self.now.has_ended = true;
            self.events.emit(if outcome == Outcome::Won { Cue::Won } else { Cue::Lost });
        }
    }

    /// Changes the name of whoever sits in `seat`. Rules never depend on a name.
    pub fn rename(&mut self, seat: u8, name: &str) {
        self.setup.set_name(seat, name);
    }

    /// The events since this was last called.
    pub fn take_events(&mut self) -> impl Iterator<Item = Event> + '_ {
        self.events.list.drain(..)
    }

    /// The game as it is now.
    pub fn game(&self) -> &dyn Game {
        &*self.now.game
    }

    /// What is being played.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The seed.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The present game time.
    pub const fn time(&self) -> Millis {
        self.now.time
    }

    /// The game time at the end of history.
    pub const fn length(&self) -> Millis {
        self.length
    }

    /// Every press and release in history.
    pub fn log(&self) -> &[Record] {
        &self.log
    }

    /// Every timed change in history.
    pub fn changes(&self) -> &[TimedChange] {
        &self.changes
    }

    /// Whether a person has pressed a button so far.
    pub fn has_moves(&self) -> bool {
        let is_move =
            |input: Input| input.pressed && self.setup.people().any(|seat| seat == input.seat);
        self.log[..self.now.applied].iter().any(|record| is_move(record.input))
    }

    /// Its setup, with the handling that each seat has now.
    pub fn setup_now(&self) -> Setup {
        let mut setup = self.setup.clone();
        for timed in &self.changes[..self.now.changed] {
            if let Change::Handling { seat, option, value } = &timed.change {
                setup.change_handling(*seat, option, value);
            }
        }
        setup
    }

    /// The notable events in history.
    pub fn marks(&self) -> &[Event] {
        &self.marks
    }

    /// Whether the game has an outcome now, or has reached a limit.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.now.has_ended
            || self.now.time >= Self::MAX_TIME
            || self.now.applied >= Self::MAX_INPUTS
    }

    /// Whether a button is down now.
    pub fn is_held(&self, seat: u8, button: u8) -> bool {
        self.now
            .held
            .get(usize::from(seat))
            .is_some_and(|held| button < 16 && held >> button & 1 == 1)
    }

    /// A checksum of the present position.
    pub fn checksum(&self) -> u32 {
        self.now.checksum()
    }

    /// How the run stands now.
    pub fn summary(&self) -> Summary {
        let game = self.game();
        Summary {
            outcome: game.outcome(),
            time: self.time(),
            score: game.score(),
            counts: game.counts(),
            splits: game.splits(),
            rounds: game.rounds(),
            sides: game.sides(),
        }
    }

    /// The present state, as `gridcade sim` prints it.
    pub fn state(&self) -> State {
        let game = self.game();
        let shared = [
            ("outcome", json!(game.outcome())),
            ("time", json!(self.time())),
            ("score", json!(game.score())),
        ];
        shared
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value))
            .chain(game.state())
            .collect()
    }
}
