//! A run: a setup, a seed and a timed log of buttons. Everything else follows from those three.

use serde_json::json;

use crate::{Cue, Digest, Event, Events, Game, Input, Millis, Outcome, Setup, State, Summary};

/// The game is cloned this often, which bounds the work of a seek.
const KEYFRAME_EVERY: Millis = 10_000;
/// A caller that never takes the events must not collect them for ever.
const EVENTS_KEPT: usize = 256;

/// An input, and the game time at which it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game time.
    pub time: Millis,
    /// The press or release.
    pub input: Input,
}

/// A point in a run's history. Several inputs can share a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub(crate) time: Millis,
    pub(crate) inputs: usize,
}

/// The game at one moment.
#[derive(Clone)]
pub(crate) struct Moment {
    game: Box<dyn Game>,
    pub(crate) time: Millis,
    /// How many records of the log have been applied.
    applied: usize,
    /// For each seat, a bit for each button that is down.
    held: [u16; 2],
    /// Whether the game has an outcome. Every press and tick asks, more than once.
    has_ended: bool,
}

impl Moment {
    pub(crate) const fn place(&self) -> Place {
        Place { time: self.time, inputs: self.applied }
    }

    pub(crate) fn checksum(&self) -> u32 {
        let mut digest = Digest::new();
        digest.add(self.time);
        digest.add(self.game.score());
        self.game.digest(&mut digest);
        let wide = digest.finish();
        (wide ^ (wide >> 32)) as u32
    }
}

/// A game with its whole history.
///
/// [`input`](Self::input) and [`advance`](Self::advance) make history. [`play`](Self::play) and
/// [`seek`](Self::seek) move through it. Making history in the past forgets what came after,
/// which is all that rewinding and taking over a replay are.
#[derive(Clone)]
pub struct Run {
    setup: Setup,
    seed: u64,
    pub(crate) now: Moment,
    log: Vec<Record>,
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

    /// A new game.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let game = (setup.cartridge().start)(&setup, seed);
        Self::of(game, setup, seed)
    }

    pub(crate) fn of(game: Box<dyn Game>, setup: Setup, seed: u64) -> Self {
        let has_ended = game.outcome().is_some();
        let now = Moment { game, time: 0, applied: 0, held: [0; 2], has_ended };
        let (keyframes, events) = (vec![now.clone()], Events::default());
        Self {
            setup,
            seed,
            now,
            log: Vec::new(),
            length: 0,
            keyframes,
            marks: Vec::new(),
            events,
            cuts: Vec::new(),
        }
    }

    /// Presses or releases a button now. One that the game or mode lacks does nothing.
    pub fn input(&mut self, input: Input) {
        let exists = input.seat < self.setup.mode().seats
            && usize::from(input.button) < self.setup.cartridge().buttons.len();
        if exists && !self.is_over() {
            self.forget_future();
            self.log.push(Record { time: self.now.time, input });
            self.record(|run| run.apply(input));
        }
    }

    /// Releases every button that `seat` holds.
    #[doc(hidden)]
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

    /// Moves `ms` forward through recorded history, and no further than its end.
    pub fn play(&mut self, ms: Millis) {
        let target = self.now.time.saturating_add(ms).min(self.length);
        while let Some(&record) = self.log.get(self.now.applied).filter(|next| next.time <= target)
        {
            self.tick_until(record.time);
            self.apply(record.input);
        }
        self.tick_until(target);
        self.trim_events();
    }

    /// Jumps, silently, to just after everything that happened up to `time`.
    pub fn seek(&mut self, time: Millis) {
        let after = self.keyframes.partition_point(|keyframe| keyframe.time <= time);
        self.now = self.keyframes[after - 1].clone();
        self.play(time - self.now.time);
        self.events.list.clear();
    }

    /// Makes the present the end of history.
    #[inline]
    #[doc(hidden)]
    pub fn forget_future(&mut self) {
        if self.now.time < self.length || self.now.applied < self.log.len() {
            self.cut_history();
        }
    }

    #[cold]
    fn cut_history(&mut self) {
        let time = self.now.time;
        self.log.truncate(self.now.applied);
        self.keyframes.truncate(self.keyframes.partition_point(|keyframe| keyframe.time <= time));
        self.marks.truncate(self.marks.partition_point(|mark| mark.time <= time));
        self.length = time;
        self.cuts.push(self.now.place());
    }

    /// Does something for the first time, and notes what was notable about it.
    fn record(&mut self, step: impl FnOnce(&mut Self)) {
        let first = self.events.list.len();
        step(self);
        self.marks.extend(self.events.list[first..].iter().filter(|event| event.cue.is_notable()));
        self.trim_events();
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
    #[doc(hidden)]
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
        let (counts, splits, rounds) = (game.counts(), game.splits(), game.rounds());
        Summary {
            outcome: game.outcome(),
            time: self.time(),
            score: game.score(),
            counts,
            splits,
            rounds,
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
