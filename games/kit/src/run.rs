//! A run: a setup, a seed and a timed log. Everything else follows from those three.

use std::ops::{Deref, DerefMut};

use crate::basics::{Change, Input, Millis};
use crate::cartridge::Setup;
use crate::coach::{Drill, Lesson};
use crate::paint::look::Look;
use crate::scene::Scene;
use crate::task::Steps;
use crate::text::Text;
use crate::timeline::{self, Timeline};

/// A game of a setup on a seed. It has every method of its [`Timeline`].
#[derive(Clone)]
pub struct Run {
    setup: Setup,
    seed: u64,
    timeline: Timeline,
}

impl Run {
    /// Time stops here: 24 hours.
    pub const MAX_TIME: Millis = timeline::MAX_TIME;
    /// The log takes no more presses and releases than this: 4,000,000.
    pub const MAX_INPUTS: usize = timeline::MAX_INPUTS;

    /// A new game.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let game = setup.start(seed).expect("a game that accepts a position does so on every seed");
        let buttons = setup.cartridge().buttons.len() as u8;
        Self { timeline: Timeline::new(game, setup.mode(), setup.seats(), buttons), setup, seed }
    }

    // These four are forwarded by hand, since `DerefMut` does not allow `run.seek(run.length())`.

    /// Presses or releases a button now.
    #[inline]
    pub fn input(&mut self, input: Input) {
        self.timeline.input(input);
    }

    /// Lets `ms` pass, or less if the game ends.
    #[inline]
    pub fn advance(&mut self, ms: Millis) {
        self.timeline.advance(ms);
    }

    /// Moves `ms` forward through recorded history.
    #[inline]
    pub fn play(&mut self, ms: Millis) {
        self.timeline.play(ms);
    }

    /// Jumps to `time` in recorded history.
    #[inline]
    pub fn seek(&mut self, time: Millis) {
        self.timeline.seek(time);
    }

    /// What is being played.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The seed.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// Changes the name of whoever sits in `seat`. Rules never depend on a name.
    pub fn rename(&mut self, seat: u8, name: &str) {
        self.setup.set_name(seat, name);
    }

    /// Whether a person has pressed a button so far.
    pub fn has_moves(&self) -> bool {
        let is_move =
            |input: Input| input.pressed && self.setup.people().any(|seat| seat == input.seat);
        self.log()[..self.cursor().inputs].iter().any(|record| is_move(record.input))
    }

    /// Its setup, with the handling that each seat has now.
    pub fn setup_now(&self) -> Setup {
        let mut setup = self.setup.clone();
        for timed in &self.changes()[..self.cursor().changes] {
            if let Change::Handling { seat, option, value } = &timed.change {
                setup.config.change_handling(*seat, option, value);
            }
        }
        setup
    }

    /// The plainest scene for the game as it is now.
    pub fn scene<'a>(&'a self, text: &'a Text) -> Scene<'a> {
        Scene {
            text,
            config: &self.setup,
            medals: self.setup.medals(),
            time: self.time(),
            now: self.time(),
            look: Look::default(),
            best: None,
            keys: &[],
            buttons: &[],
            hint: None,
            lead: None,
            looks: &[],
            seat_hues: None,
            viewer: self.setup.people().next().filter(|_| self.setup.people().count() == 1),
            is_counting_down: false,
            look_specs: self.setup.cartridge().looks,
        }
    }

    /// Whether its mode can be reviewed.
    pub fn can_be_reviewed(&self) -> bool {
        self.game().has_review() && self.setup.cartridge().review.is_some()
    }

    /// The search for the lessons of `player`, if its mode can be reviewed. If `player` had no seat,
    /// the lessons are the first person's.
    pub fn review(&self, player: &str) -> Option<Steps<Vec<Lesson>>> {
        let review = self.setup.cartridge().review.filter(|_| self.can_be_reviewed())?;
        Some(review(self.timeline.clone(), self.seat_of(player)))
    }

    /// The search for a drill, for the same seat as [`review`](Self::review).
    pub fn drill(&self, player: &str) -> Option<Steps<Option<Box<dyn Drill>>>> {
        let drill = self.setup.cartridge().drill.filter(|_| self.can_be_reviewed())?;
        Some(drill(self.timeline.clone(), self.seat_of(player)))
    }

    fn seat_of(&self, player: &str) -> u8 {
        let own = self.setup.people().find(|&seat| self.setup.name(seat) == Some(player));
        own.or(self.setup.people().next()).unwrap_or(0)
    }
}

impl Deref for Run {
    type Target = Timeline;

    fn deref(&self) -> &Timeline {
        &self.timeline
    }
}

impl DerefMut for Run {
    fn deref_mut(&mut self) -> &mut Timeline {
        &mut self.timeline
    }
}
