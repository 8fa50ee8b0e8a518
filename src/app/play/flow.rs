//! How a game moves from phase to phase: starting, stopping, going on and ending.

use std::cell::{Cell, RefCell};

use gridcade_kit::launcher::keyboard::Device;
use gridcade_kit::paint::Tiles;
use gridcade_kit::{Input, Key, Millis};

use super::brush::Brush;
use super::countdown::Countdown;
use super::hints::Hints;
use super::overlays;
use super::pad::Pad;
use super::pause::Pause;
use super::phase::Phase;
use super::results::{ENDING, Results};
use super::session::Session;
use super::touch::Touch;
use crate::app::context::Context;
use crate::app::services::buttons;
use crate::app::services::launch::{Launch, Start};
use crate::net::limits::COUNTDOWN;
use crate::net::{Match, MatchPhase};

use crate::audio::Sound;

/// When a menu appears under the player's fingers, play keys must rest this long before they count in it.
pub(super) const INPUT_GUARD: Millis = 400;
/// A key that is still down from the menu, or from the last try, starts a waiting game after this long.
const HELD_KEY_GRACE: Millis = 900;
const REWIND_SOUND_EVERY: Millis = 300;

pub(crate) struct Play {
    pub(super) session: Session,
    pub(super) phase: Phase,
    /// `Some` while hints are on.
    pub(super) hints: Option<Hints>,
    pub(super) retry_held_for: Option<Millis>,
    /// The time until play keys count in a menu that has just appeared.
    pub(super) input_guard: Millis,
    /// The time until a finger counts on buttons that have just appeared under it.
    pub(super) touch_guard: Millis,
    /// The on-screen buttons and the field, as they were last painted.
    pub(super) pad: RefCell<Option<Pad>>,
    pub(super) field: Cell<Option<Tiles>>,
    /// The tool whose text is being typed.
    pub(super) awaited_tool: Option<&'static str>,
    pub(super) touch: Touch,
    pub(super) brush: Brush,
    /// Whether the game was last waiting for a press, as it then does again after a pause.
    was_waiting: bool,
}

impl Play {
    pub(crate) fn new(cx: &mut Context, launch: Launch) -> Self {
        let start = launch.start.clone();
        let session = Session::new(cx, launch);
        let mut play = Self {
            session,
            phase: Phase::Playing,
            hints: None,
            retry_held_for: None,
            input_guard: 0,
            touch_guard: 0,
            pad: RefCell::default(),
            field: Cell::default(),
            awaited_tool: None,
            touch: Touch::default(),
            brush: Brush::default(),
            was_waiting: false,
        };
        match start {
            Start::Networked => play.follow_match(cx, 0),
            _ if play.session.run.setup().mode().waits_for_a_press => {
                play.wait(Some(HELD_KEY_GRACE))
            }
            // A puzzle is there to be looked at first.
            _ if play.session.run.setup().mode().needs_a_level => play.wait(None),
            Start::AtOnce => play.start_playing(cx),
            Start::Fresh | Start::TakenOver => play.count_down(cx, false),
            Start::Resumed(_) => play.count_down(cx, play.session.is_ranked()),
        }
        play
    }

    pub(super) fn wait(&mut self, held_keys_act_in: Option<Millis>) {
        self.was_waiting = true;
        self.phase = Phase::Waiting { held_keys_act_in };
    }

    fn count_down(&mut self, cx: &mut Context, hides_field: bool) {
        self.was_waiting = false;
        self.phase = Phase::Countdown(Countdown::start(cx, cx.settings.countdown, hides_field));
        self.advance_phase(cx, 0);
    }

    fn start_playing(&mut self, cx: &mut Context) {
        if matches!(self.phase, Phase::Waiting { .. }) {
            self.session.branch_from_here(cx);
        }
        self.was_waiting = false;
        self.phase = Phase::Playing;
        self.session.take_controls(cx);
    }

    /// Goes on with the game, or back to its results if it has ended.
    pub(super) fn resume(&mut self, cx: &mut Context) {
        let mode = self.session.run.setup().mode();
        if self.session.has_ended {
            self.phase = Phase::Over(Results::shown());
        } else if self.session.is_networked {
            self.phase = Phase::Playing;
            self.follow_match(cx, 0);
        } else if mode.waits_for_a_press {
            // A snake cannot be steered blind, so it shows its field even in a ranked game.
            self.wait(Some(HELD_KEY_GRACE));
        } else if mode.needs_a_level || self.was_waiting {
            self.wait(None);
        } else {
            self.count_down(cx, self.session.is_ranked());
        }
    }

    /// Stops the clock, lets go of every button, and saves.
    pub(super) fn halt(&mut self, cx: &mut Context, phase: Phase) {
        if self.phase.is_live() && cx.uses_touch {
            self.touch_guard = INPUT_GUARD;
        }
        match std::mem::replace(&mut self.phase, phase) {
            Phase::Rewinding { .. } => self.session.branch_from_here(cx),
            Phase::Playing => self.session.release_buttons(cx),
            _ => {}
        }
        self.input_guard = INPUT_GUARD;
        self.forget_fingers();
        self.session.save(cx);
    }

    /// Ignores the fingers that are down from now on, since their releases will go to a menu.
    pub(super) fn forget_fingers(&mut self) {
        self.touch = Touch::default();
        self.session.touched.clear();
        self.brush.lift();
    }

    pub(super) fn pause(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Paused(_) | Phase::Over(_) => {}
            _ if self.session.has_ended => self.resume(cx),
            _ => {
                cx.sound(Sound::Pause);
                self.session.may_stop_waiting =
                    cx.network.is_host() && matches!(self.phase, Phase::Frozen { .. });
                self.halt(cx, Phase::Paused(Pause::new(self.hints.is_some())));
            }
        }
    }

    pub(super) fn end(&mut self, cx: &mut Context) {
        let by_itself = self.session.run.is_over() || self.session.is_networked;
        self.session.finish(cx);
        self.phase = Phase::Over(Results::new(cx, &self.session, by_itself));
        self.input_guard = if by_itself { ENDING } else { 0 };
        self.touch_guard = if by_itself { ENDING + INPUT_GUARD } else { 0 };
        self.retry_held_for = None;
        self.forget_fingers();
    }

    /// Takes one of the game's keys going down or coming up, while the phase is live.
    pub(super) fn game_key(&mut self, cx: &mut Context, device: Device, key: Key, is_down: bool) {
        let Session { run, pads, .. } = &self.session;
        if let Some(input) = buttons::input_of(cx, run.setup(), pads, (device, key), is_down) {
            self.game_input(cx, input);
        }
    }

    /// Takes a button of a person at this machine.
    pub(super) fn game_input(&mut self, cx: &mut Context, input: Input) {
        let spec = self.session.run.setup().cartridge().buttons[usize::from(input.button)];
        match &mut self.phase {
            Phase::Waiting { .. } if input.pressed => self.start_playing(cx),
            Phase::Countdown(countdown) if input.pressed && spec.is_buffered => {
                countdown.tap(input)
            }
            Phase::Playing => self.session.input(cx, input),
            _ => {}
        }
        self.update(cx);
    }

    /// Follows a change to the game: it may have ended, or need a new hint.
    pub(super) fn update(&mut self, cx: &mut Context) {
        if self.phase.is_live() && self.session.run.is_over() {
            self.end(cx);
        } else if let Some(hints) = self.hints.as_mut().filter(|_| self.phase.is_live()) {
            hints.update(&*cx.environment.executor, &self.session.run);
        }
    }

    pub(super) fn advance_phase(&mut self, cx: &mut Context, ms: Millis) {
        if self.session.is_networked && !self.session.has_ended {
            return self.follow_match(cx, ms);
        }
        self.session.best.update(&self.session.run);
        match &mut self.phase {
            Phase::Playing => self.session.advance(cx, ms),
            Phase::Countdown(countdown) => {
                let is_over = countdown.advance(cx, ms);
                if is_over {
                    self.end_countdown(cx);
                }
            }
            Phase::Waiting { held_keys_act_in } => {
                *held_keys_act_in = held_keys_act_in.map(|left| left.saturating_sub(ms));
                if held_keys_act_in.take_if(|left| *left == 0).is_some()
                    && !self.session.held_presses(cx).is_empty()
                {
                    self.start_playing(cx);
                }
            }
            Phase::Rewinding { held_for: Some(held_for) } if ms > 0 => {
                let before = std::mem::replace(held_for, held_for.saturating_add(ms));
                if before.div_ceil(REWIND_SOUND_EVERY) != held_for.div_ceil(REWIND_SOUND_EVERY) {
                    cx.sound(Sound::Rewind);
                }
                self.session.rewind(cx, ms.saturating_mul(overlays::rewind_speed(before)));
            }
            Phase::Over(results) => results.advance(cx, &self.session, ms),
            _ => {}
        }
    }

    /// In a network match the connection keeps the time, and the phase follows it.
    fn follow_match(&mut self, cx: &mut Context, ms: Millis) {
        let Some(match_phase) = self.session.net_match(&cx.network).map(Match::phase) else {
            return;
        };
        self.session.advance(cx, ms);
        match (match_phase, &mut self.phase) {
            (MatchPhase::Over(_), _) => self.end(cx),
            (_, Phase::Paused(_)) => self.session.release_buttons(cx),
            (MatchPhase::Countdown(left), Phase::Countdown(countdown)) => {
                countdown.set_left(cx, left)
            }
            (MatchPhase::Countdown(left), phase) => {
                let mut countdown = Countdown::start(cx, COUNTDOWN, false);
                countdown.set_left(cx, left);
                *phase = Phase::Countdown(countdown);
            }
            (MatchPhase::Frozen(awaited), Phase::Frozen { seat, silent_for }) => {
                (*seat, *silent_for) = (awaited, silent_for.saturating_add(ms));
            }
            (MatchPhase::Frozen(seat), phase) => *phase = Phase::Frozen { seat, silent_for: 0 },
            (MatchPhase::Playing, Phase::Countdown(countdown)) => {
                countdown.set_left(cx, 0);
                self.end_countdown(cx);
            }
            // Keys that changed while the match was frozen, or the window lost them, count now.
            (MatchPhase::Playing, _) => self.start_playing(cx),
        }
    }

    fn end_countdown(&mut self, cx: &mut Context) {
        let Phase::Countdown(countdown) = &mut self.phase else { return };
        let tapped = std::mem::take(&mut countdown.tapped);
        let held = self.session.held_presses(cx);
        for press in tapped.into_iter().filter(|press| !held.contains(press)) {
            self.session.input(cx, press);
            self.session.input(cx, Input::release(press.button).by(press.seat));
        }
        self.start_playing(cx);
        self.session.charge_held_buttons(cx);
    }
}
