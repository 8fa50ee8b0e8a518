//! Two runs of one match: the certain one, and the one that is shown.
//!
//! The certain run has every seat's moves up to a horizon, and only goes forward. It is the same on
//! every machine, and becomes the replay. The shown run goes on to the present with the moves known
//! so far, which predicts that the others' buttons stay as they are. A move that arrives late makes
//! it seek back and play again.

mod heard;
mod timeline;

use gridcade_kit::{Cue, Millis, Run};

use heard::Heard;
pub(crate) use timeline::{Action, Move};
use timeline::{Cursor, Timeline};

/// A sound that is learnt of later than this would only confuse.
const SOUNDS_STALE_AFTER: Millis = 400;
/// A caller that never takes the cues must not collect them for ever.
const CUES_KEPT: usize = 256;

/// Whether a cue decides a round. No such thing is shown on a guess.
const fn is_verdict(cue: Cue) -> bool {
    matches!(cue, Cue::RoundOver | Cue::Won | Cue::Lost)
}

const fn is_heard_only_when_certain(cue: Cue) -> bool {
    is_verdict(cue) || matches!(cue, Cue::Crash)
}

/// A run, and how far along the timeline it has come.
struct Playhead {
    run: Run,
    cursor: Cursor,
    /// The order of the last move that it applied.
    last: (Millis, u8),
}

impl Playhead {
    /// Applies the next move before `end`, or else goes on to `time`. Returns whether there was a move.
    fn step(&mut self, timeline: &Timeline, time: Millis, end: Millis) -> bool {
        let next = timeline.next(self.cursor).filter(|next| next.time < end);
        self.run.advance(next.map_or(time, |next| next.time).saturating_sub(self.run.time()));
        let Some(next) = next.filter(|_| !self.run.is_over()) else { return false };
        next.apply(&mut self.run);
        self.cursor[usize::from(next.seat)] += 1;
        self.last = next.order();
        true
    }
}

pub(crate) struct Rollback {
    timeline: Timeline,
    certain: Playhead,
    /// Every move before this time is known.
    horizon: Millis,
    shown: Playhead,
    /// The earliest time at which the shown run lacks a move.
    wrong_from: Option<Millis>,
    /// The time of a verdict that is not certain yet. The shown run waits just before it.
    doubted: Option<Millis>,
    heard: Heard,
    cues: Vec<Cue>,
}

impl Rollback {
    /// Both runs are new, and differ at most in their names.
    pub(crate) fn new(certain: Run, shown: Run) -> Self {
        let playhead = |run| Playhead { run, cursor: Cursor::default(), last: (0, 0) };
        Self {
            timeline: Timeline::default(),
            certain: playhead(certain),
            horizon: 0,
            shown: playhead(shown),
            wrong_from: None,
            doubted: None,
            heard: Heard::default(),
            cues: Vec::new(),
        }
    }

    pub(crate) const fn certain(&self) -> &Run {
        &self.certain.run
    }

    pub(crate) const fn shown(&self) -> &Run {
        &self.shown.run
    }

    pub(crate) const fn horizon(&self) -> Millis {
        self.horizon
    }

    pub(crate) fn last_move(&self, seat: u8) -> Option<Move> {
        self.timeline.last(seat)
    }

    /// Takes a move, unless it would change what is certain or breaks a limit.
    pub(crate) fn add(&mut self, new: Move) -> bool {
        let setup = self.certain.run.setup();
        let has_button = match new.action {
            Action::Press(button) | Action::Release(button) => {
                usize::from(button) < setup.cartridge().buttons.len()
            }
            Action::Charge | Action::Leave => true,
        };
        let is_possible = has_button && new.seat < setup.seats() && new.time >= self.horizon;
        if !is_possible || !self.timeline.push(new) {
            return false;
        }
        if new.time < self.shown.run.time() || new.order() < self.shown.last {
            self.wrong_from = Some(self.wrong_from.map_or(new.time, |time| time.min(new.time)));
        }
        self.doubted.take_if(|verdict| new.time <= *verdict);
        true
    }

    /// Notes that every move before `horizon` is known.
    pub(crate) fn confirm(&mut self, horizon: Millis) {
        self.horizon = self.horizon.max(horizon);
        loop {
            let has_moved = self.certain.step(&self.timeline, self.horizon, self.horizon);
            self.hear_certain_run();
            if !has_moved {
                return;
            }
        }
    }

    fn hear_certain_run(&mut self) {
        let cues = self.certain.run.take_events().map(|event| event.cue);
        self.cues.extend(cues.filter(|&cue| is_heard_only_when_certain(cue)));
        self.cues.truncate(CUES_KEPT);
    }

    /// Corrects the shown run, and brings it up to `now`.
    pub(crate) fn show(&mut self, now: Millis) {
        if let Some(time) = self.wrong_from.take() {
            self.roll_back(time);
        }
        if self.doubted.is_some_and(|verdict| verdict >= self.horizon) {
            return;
        }
        self.doubted = self.predict(now);
        if let Some(verdict) = self.doubted {
            self.roll_back(verdict);
        }
        self.heard.forget_before(self.horizon);
    }

    /// Plays the shown run up to `now`. It stops at an uncertain verdict, and returns its time.
    fn predict(&mut self, now: Millis) -> Option<Millis> {
        loop {
            let has_moved = self.shown.step(&self.timeline, now, now + 1);
            let events: Vec<_> = self.shown.run.take_events().collect();
            let doubted = (events.iter())
                .find(|event| is_verdict(event.cue) && event.time >= self.horizon)
                .map(|event| event.time);
            for event in events {
                if doubted.is_none_or(|verdict| event.time < verdict)
                    && !is_heard_only_when_certain(event.cue)
                    && self.heard.is_new(event)
                    && event.time + SOUNDS_STALE_AFTER >= now
                {
                    self.cues.push(event.cue);
                }
            }
            if doubted.is_some() || !has_moved {
                return doubted;
            }
        }
    }

    /// Takes the shown run back to before anything that happened at `time`.
    fn roll_back(&mut self, time: Millis) {
        let run = &mut self.shown.run;
        match time.checked_sub(1) {
            Some(before) => run.seek(before),
            None => *run = Run::new(run.setup().clone(), run.seed()),
        }
        run.forget_future();
        self.shown.cursor = self.timeline.cursor_at(time);
        self.shown.last = time.checked_sub(1).map_or((0, 0), |before| (before, u8::MAX));
        self.heard.undo_from(time);
    }

    /// Ends the match at the horizon, where `leaver` leaves it, and shows that end.
    pub(crate) fn stop(&mut self, leaver: Option<u8>) {
        if let Some(seat) = leaver {
            Move { time: self.horizon, seat, action: Action::Leave }.apply(&mut self.certain.run);
            self.hear_certain_run();
        }
        let mut last = self.certain.run.clone();
        for seat in 0..last.setup().seats() {
            last.rename(seat, self.shown.run.setup().name(seat).unwrap_or_default());
        }
        self.shown.run = last;
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }
}
