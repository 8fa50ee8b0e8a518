//! The screen on which a game is played, from its countdown to its results.

mod adviser;
mod launch;
mod overlays;
mod pause;
mod results;
mod session;

use gridcade_kit::host::{Device, Key, Keyboard};
use gridcade_kit::{Input, Millis, Run};

use adviser::Adviser;
pub(super) use launch::Launch;
use pause::Pause;
use results::Results;
use session::Session;
pub(super) use session::is_shared;

use super::context::Context;
use super::screen::{Command, Go, Prompt, Screen, menu_sound};
use super::ui::Ui;
use crate::audio::Sound;
use crate::settings::{Action, KeySet, Seating};
use crate::words::Message;

const BEAT: Millis = 300;
const COUNTDOWN: Millis = 3 * BEAT;
/// After this much play there is something to lose, and retry must be held.
const RETRY_GUARDED_AFTER: Millis = 10_000;
const RETRY_HOLD: Millis = 600;

enum Phase {
    /// Buttons that are held when it ends take effect then.
    Countdown {
        left: Millis,
        held: Vec<Input>,
    },
    Playing,
    Paused(Pause),
    /// Whether this help may make the game practice.
    Asking(Action),
    /// Time stands still, and runs backward for as long as the key has been held.
    Rewinding {
        held_for: Option<Millis>,
    },
    Over(Results),
}

pub(super) struct Play {
    session: Session,
    phase: Phase,
    keyboard: Keyboard,
    is_shared: bool,
    /// There is one while hints are on.
    adviser: Option<Adviser>,
    retry_held_for: Option<Millis>,
}

impl Play {
    pub(super) fn new(cx: &mut Context, launch: Launch) -> Self {
        let (counts_down, is_shared) = (launch.counts_down, is_shared(&launch.run));
        let (session, keyboard) = (Session::new(cx, launch), Keyboard::default());
        let mut play = Self {
            session,
            phase: Phase::Playing,
            keyboard,
            is_shared,
            adviser: None,
            retry_held_for: None,
        };
        if counts_down {
            play.count_down(cx);
        }
        play
    }

    fn count_down(&mut self, cx: &mut Context) {
        self.phase = match self.session.record {
            Some(record) => Phase::Over(Results::shown(record)),
            None => {
                cx.sounds.push(Sound::Count);
                Phase::Countdown { left: COUNTDOWN, held: Vec::new() }
            }
        };
    }

    /// Stops the clock, lets go of every key, and saves.
    fn halt(&mut self, cx: &mut Context, phase: Phase) {
        if matches!(std::mem::replace(&mut self.phase, phase), Phase::Rewinding { .. }) {
            self.session.go_on_from_here(cx);
        }
        self.keyboard = Keyboard::default();
        self.session.release_buttons();
        self.session.save(cx);
    }

    fn pause(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Paused(_) | Phase::Over(_) => {}
            _ if self.session.record.is_some() => self.count_down(cx),
            _ => {
                cx.sounds.push(Sound::Pause);
                self.halt(cx, Phase::Paused(Pause::default()));
            }
        }
    }

    fn end(&mut self, cx: &mut Context) {
        let record = self.session.finish(cx);
        self.phase = Phase::Over(Results::new(record, self.session.run.is_over()));
        (self.keyboard, self.retry_held_for) = (Keyboard::default(), None);
    }

    fn retry(&mut self, cx: &mut Context) -> Go {
        self.session.finish(cx);
        Go::play(self.session.again(cx))
    }

    /// The press that `key` means in the game.
    fn press_of(&self, cx: &Context, device: Device, key: Key) -> Option<Input> {
        let game = cx.settings.index_of(self.session.run.setup().cartridge());
        let press = |seat, seating| {
            Some(Input::press(cx.settings.button(KeySet::Game(game, seating), key)?).by(seat))
        };
        let shared = |seat| press(seat, Seating::Shared(seat));
        match device {
            _ if !self.is_shared => press(0, Seating::Alone),
            Device::Pad(pad) => shared(cx.caps.seat_of_pad(pad)),
            _ => shared(0).or_else(|| shared(1)),
        }
    }

    fn input(&mut self, cx: &mut Context, input: Option<Input>) {
        match (&mut self.phase, input) {
            (Phase::Playing, Some(input)) => self.session.input(cx, input),
            (Phase::Countdown { held, .. }, Some(input)) if input.pressed => held.push(input),
            (Phase::Countdown { held, .. }, Some(input)) => {
                held.retain(|press| *press != Input::press(input.button).by(input.seat))
            }
            _ => {}
        }
        self.keep_up(cx);
    }

    /// Follows a change to the game: it may have ended, or need a new hint.
    fn keep_up(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Playing if self.session.run.is_over() => self.end(cx),
            Phase::Playing | Phase::Countdown { .. } => {
                self.adviser.iter_mut().for_each(|adviser| adviser.keep_up(&self.session.run))
            }
            _ => {}
        }
    }

    fn action(&mut self, cx: &mut Context, action: Action) -> Option<Go> {
        let is_live = matches!(self.phase, Phase::Playing | Phase::Countdown { .. });
        let is_over = matches!(self.phase, Phase::Over(_));
        match (action, &mut self.phase) {
            (Action::Pause, Phase::Paused(_)) => self.count_down(cx),
            (Action::Pause, Phase::Playing | Phase::Countdown { .. } | Phase::Rewinding { .. }) => {
                self.pause(cx)
            }
            (Action::Retry, Phase::Over(results)) => {
                return Some(if results.is_ready() { self.retry(cx) } else { Go::Stay });
            }
            (Action::Retry, _) if self.session.run.time() < RETRY_GUARDED_AFTER => {
                return Some(self.retry(cx));
            }
            (Action::Retry, _) => self.retry_held_for = Some(0),
            (Action::Rewind, Phase::Rewinding { held_for }) => *held_for = Some(0),
            (Action::Hint, _) if is_live && self.session.run.game().coach().is_none() => {
                cx.refuse(Message::new("notice.no-coach", &[]))
            }
            (Action::Rewind | Action::Hint, _)
                if is_live || (is_over && action == Action::Rewind) =>
            {
                if self.session.is_ranked() {
                    self.halt(cx, Phase::Asking(action));
                } else {
                    self.help(cx, action, true);
                }
            }
            _ => return None,
        }
        Some(Go::Stay)
    }

    /// Gives the help that makes a game practice.
    fn help(&mut self, cx: &mut Context, action: Action, key_is_down: bool) {
        if action == Action::Rewind {
            return self.halt(cx, Phase::Rewinding { held_for: key_is_down.then_some(0) });
        }
        self.session.become_practice(cx);
        self.adviser = self.adviser.is_none().then(Adviser::default);
        if !key_is_down {
            self.count_down(cx);
        }
        self.keep_up(cx);
    }

    fn stop_rewinding(&mut self, cx: &mut Context) {
        self.session.go_on_from_here(cx);
        self.adviser.iter_mut().for_each(|adviser| *adviser = Adviser::default());
        self.count_down(cx);
    }

    fn advance_phase(&mut self, cx: &mut Context, ms: Millis) {
        match &mut self.phase {
            Phase::Playing => self.session.advance(cx, ms),
            Phase::Countdown { left, held } if ms >= *left => {
                cx.sounds.push(Sound::Go);
                std::mem::take(held).into_iter().for_each(|press| self.session.input(cx, press));
                self.phase = Phase::Playing;
            }
            Phase::Countdown { left, .. } => {
                cx.sounds.extend(
                    (left.div_ceil(BEAT) != (*left - ms).div_ceil(BEAT)).then_some(Sound::Count),
                );
                *left -= ms;
            }
            Phase::Rewinding { held_for: Some(held_for) } if ms > 0 => {
                let before = std::mem::replace(held_for, held_for.saturating_add(ms));
                cx.sounds.extend(
                    (before == 0 || before / BEAT != *held_for / BEAT).then_some(Sound::Rewind),
                );
                self.session.rewind(cx, ms.saturating_mul(overlays::rewind_speed(before)));
            }
            Phase::Over(results) => results.advance(cx, ms),
            _ => {}
        }
    }
}

impl Screen for Play {
    fn draw(&self, ui: &mut Ui) {
        match &self.phase {
            Phase::Paused(pause) => pause.draw(ui, &self.session),
            Phase::Asking(action) => overlays::question(ui, &self.session, *action),
            Phase::Over(results) => results.draw(ui, &self.session),
            Phase::Playing => {
                overlays::game(ui, &self.session, self.adviser.as_ref(), 0);
                ui.canvas.changes_in(self.session.quiet_for().max(super::POLL));
            }
            Phase::Countdown { left, .. } => {
                overlays::still_game(ui, &self.session, self.adviser.as_ref());
                overlays::countdown(ui, left.div_ceil(BEAT));
                ui.canvas.changes_in((left - 1) % BEAT + 1);
            }
            Phase::Rewinding { held_for } => {
                overlays::still_game(ui, &self.session, None);
                overlays::rewinding(ui, *held_for);
            }
        }
        if let Some(held_for) = self.retry_held_for {
            overlays::retrying(ui, held_for, RETRY_HOLD);
        }
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        match self.phase {
            Phase::Paused(_) => Pause::PROMPTS.to_vec(),
            Phase::Asking(_) => {
                vec![Prompt::confirm("prompt.practise"), Prompt::back("prompt.stay-ranked")]
            }
            Phase::Rewinding { .. } => vec![Prompt::confirm("prompt.go-on")],
            Phase::Over(_) => Results::PROMPTS.to_vec(),
            Phase::Playing | Phase::Countdown { .. } => Vec::new(),
        }
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Go {
        match (&mut self.phase, command) {
            (Phase::Paused(pause), _) => {
                return pause
                    .command(command)
                    .map_or(Go::Stay, |choice| self.choose_in_pause(cx, choice));
            }
            (Phase::Over(results), _) => return results.command(cx, &self.session, command),
            (&mut Phase::Asking(action), Command::Confirm) => self.help(cx, action, false),
            (Phase::Asking(_), Command::Back) => self.count_down(cx),
            (Phase::Rewinding { .. }, Command::Confirm) => self.stop_rewinding(cx),
            (_, Command::Back) => self.pause(cx),
            _ => {}
        }
        Go::Stay
    }

    fn key_down(&mut self, cx: &mut Context, device: Device, key: Key) -> Option<Go> {
        let press = self.press_of(cx, device, key);
        match (&mut self.phase, press) {
            (Phase::Playing | Phase::Countdown { .. }, Some(press)) if key.name() != "Esc" => {
                let input = self.keyboard.press(device, key, press);
                self.input(cx, input);
                Some(Go::Stay)
            }
            (Phase::Over(results), Some(_)) if !results.is_ready() => {
                results.note_play_key();
                Some(Go::Stay)
            }
            _ => self.action(cx, cx.settings.action(key)?),
        }
    }

    fn key_up(&mut self, cx: &mut Context, device: Device, key: Key) {
        let input = self.keyboard.release(device, key);
        self.input(cx, input);
        match (cx.settings.action(key), &self.phase) {
            (Some(Action::Retry), _) => self.retry_held_for = None,
            (Some(Action::Rewind), Phase::Rewinding { held_for: Some(_) }) => {
                self.stop_rewinding(cx)
            }
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Go {
        self.advance_phase(cx, ms);
        self.keep_up(cx);
        self.retry_held_for = self.retry_held_for.map(|held_for| held_for.saturating_add(ms));
        if self.retry_held_for >= Some(RETRY_HOLD) { self.retry(cx) } else { Go::Stay }
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.retry_held_for = None;
        self.pause(cx);
    }

    fn reveal(&mut self, _: &mut Context) {
        self.retry_held_for = None;
    }

    fn leave(&mut self, cx: &mut Context) {
        self.session.save(cx);
        cx.store.suspend();
    }

    fn has_footer(&self) -> bool {
        matches!(self.phase, Phase::Paused(_) | Phase::Asking(_))
    }

    fn sound_of(&self, command: Command) -> Option<Sound> {
        let is_menu =
            matches!(&self.phase, Phase::Over(results) if results.is_ready()) || self.has_footer();
        is_menu.then(|| menu_sound(command))
    }

    fn tune(&self) -> Option<&'static str> {
        matches!(self.phase, Phase::Playing).then_some(self.session.run.setup().cartridge().id)
    }

    fn run(&self) -> Option<&Run> {
        Some(&self.session.run)
    }

    fn is_game(&self) -> bool {
        true
    }
}
