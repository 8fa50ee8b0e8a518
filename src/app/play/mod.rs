//! The screen on which a game is played, from its countdown to its results.

mod actions;
mod adviser;
mod countdown;
mod launch;
mod overlays;
mod pause;
mod results;
mod rival;
mod session;

use gridcade_kit::host::{Device, Key, Keyboard};
use gridcade_kit::{Input, Millis, Run};

use actions::RETRY_HOLD;
use adviser::Adviser;
use countdown::Countdown;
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

/// When a menu appears under the player's fingers, play keys must rest this long before they count in it.
const CALM: Millis = 400;
const REWIND_SOUND_EVERY: Millis = 300;

enum Phase {
    Countdown(Countdown),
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

impl Phase {
    /// Whether keys go to the game, rather than to a menu.
    const fn is_live(&self) -> bool {
        matches!(self, Self::Playing | Self::Countdown(_))
    }
}

pub(super) struct Play {
    session: Session,
    phase: Phase,
    keyboard: Keyboard,
    is_shared: bool,
    /// There is one while hints are on.
    adviser: Option<Adviser>,
    retry_held_for: Option<Millis>,
    /// The time until the player is taken to have noticed that play has stopped.
    unsettled_for: Millis,
}

impl Play {
    pub(super) fn new(cx: &mut Context, launch: Launch) -> Self {
        Self {
            phase: if launch.counts_down {
                Phase::Countdown(Countdown::start(cx))
            } else {
                Phase::Playing
            },
            is_shared: is_shared(&launch.run),
            session: Session::new(cx, launch),
            keyboard: Keyboard::default(),
            adviser: None,
            retry_held_for: None,
            unsettled_for: 0,
        }
    }

    /// Goes on with the game, or back to its results if it has ended.
    fn count_down(&mut self, cx: &mut Context) {
        self.phase = match self.session.record {
            Some(record) => Phase::Over(Results::shown(record)),
            None => Phase::Countdown(Countdown::start(cx)),
        };
    }

    /// Stops the clock, lets go of every key, and saves.
    fn halt(&mut self, cx: &mut Context, phase: Phase) {
        if matches!(std::mem::replace(&mut self.phase, phase), Phase::Rewinding { .. }) {
            self.session.go_on_from_here(cx);
        }
        (self.keyboard, self.unsettled_for) = (Keyboard::default(), CALM);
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
        let results = Results::new(self.session.finish(cx), self.session.run.is_over());
        self.unsettled_for = if self.session.run.is_over() { results::ENDING } else { 0 };
        (self.phase, self.keyboard, self.retry_held_for) =
            (Phase::Over(results), Keyboard::default(), None);
    }

    /// The press that `key` means in the game.
    fn press_of(&self, cx: &Context, device: Device, key: Key) -> Option<Input> {
        let game = cx.settings.index_of(self.session.run.setup().cartridge());
        let press = |seat, seating| {
            Some(Input::press(cx.settings.button(KeySet::Game(game, seating), key)?).by(seat))
        };
        let shared = |seat| press(seat, Seating::Shared(seat));
        match device {
            _ if key.name() == "Esc" => None,
            _ if !self.is_shared => press(0, Seating::Alone),
            Device::Pad(pad) => shared(cx.caps.seat_of_pad(pad)),
            _ => shared(0).or_else(|| shared(1)),
        }
    }

    fn input(&mut self, cx: &mut Context, input: Option<Input>) {
        match (&mut self.phase, input) {
            (Phase::Playing, Some(input)) => self.session.input(cx, input),
            (Phase::Countdown(countdown), Some(input)) => {
                countdown.note(input, self.session.run.setup().cartridge())
            }
            _ => {}
        }
        self.keep_up(cx);
    }

    /// Follows a change to the game: it may have ended, or need a new hint.
    fn keep_up(&mut self, cx: &mut Context) {
        if matches!(self.phase, Phase::Playing) && self.session.run.is_over() {
            self.end(cx);
        } else if let Some(adviser) = self.adviser.as_mut().filter(|_| self.phase.is_live()) {
            adviser.keep_up(&self.session.run);
        }
    }

    /// Whether a key is the player still playing, in a menu that they have not noticed yet.
    fn is_stray(&mut self, is_play_key: bool, command: Option<Command>) -> bool {
        if is_play_key && self.unsettled_for > 0 {
            self.unsettled_for = self.unsettled_for.max(CALM);
        }
        let decides = matches!(command, Some(Command::Confirm | Command::Back));
        self.unsettled_for > 0
            && match self.phase {
                Phase::Over(_) => is_play_key || decides,
                _ => is_play_key && decides,
            }
    }

    fn advance_phase(&mut self, cx: &mut Context, ms: Millis) {
        match &mut self.phase {
            Phase::Playing => self.session.advance(cx, ms),
            Phase::Countdown(countdown) => {
                if let Some(waiting) = countdown.advance(cx, ms) {
                    waiting.into_iter().for_each(|input| self.session.input(cx, input));
                    self.phase = Phase::Playing;
                }
            }
            Phase::Rewinding { held_for: Some(held_for) } if ms > 0 => {
                let before = std::mem::replace(held_for, held_for.saturating_add(ms));
                if before.div_ceil(REWIND_SOUND_EVERY) != held_for.div_ceil(REWIND_SOUND_EVERY) {
                    cx.sounds.push(Sound::Rewind);
                }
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
            Phase::Countdown(countdown) => {
                overlays::still_game(ui, &self.session, self.adviser.as_ref());
                countdown.draw(ui, self.session.replaces_saved_game(ui.cx));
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
            Phase::Asking(_) => overlays::ANSWERS.to_vec(),
            Phase::Rewinding { .. } => vec![Prompt::confirm("prompt.go-on")],
            Phase::Over(_) => Results::PROMPTS.to_vec(),
            Phase::Playing | Phase::Countdown(_) => Vec::new(),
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
        if let Some(press) = press.filter(|_| self.phase.is_live()) {
            let input = self.keyboard.press(device, key, press);
            self.input(cx, input);
            return Some(Go::Stay);
        }
        // A menu's own keys come first, whatever else they are bound to.
        let command = Command::of(key, &self.prompts(cx)).filter(|_| !self.phase.is_live());
        match command {
            _ if self.is_stray(press.is_some(), command) => Some(Go::Stay),
            Some(_) => None,
            None => self.action(cx, cx.settings.action(key)?),
        }
    }

    fn key_up(&mut self, cx: &mut Context, device: Device, key: Key) {
        let input = self.keyboard.release(device, key);
        self.input(cx, input);
        match (cx.settings.action(key), &self.phase) {
            (Some(Action::Retry), _) if self.retry_held_for.take().is_some() => {
                cx.notices.answer(Message::new("notice.hold-retry", &[&cx.caps.cap(key)]));
            }
            (Some(Action::Rewind), Phase::Rewinding { held_for: Some(_) }) => {
                self.stop_rewinding(cx)
            }
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Go {
        self.unsettled_for = self.unsettled_for.saturating_sub(ms);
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
        (self.retry_held_for, self.unsettled_for) = (None, 0);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.session.save(cx);
        cx.store.suspend();
    }

    fn has_footer(&self) -> bool {
        matches!(self.phase, Phase::Paused(_))
    }

    fn sound_of(&self, command: Command) -> Option<Sound> {
        (!self.phase.is_live()).then(|| menu_sound(command))
    }

    fn tune(&self) -> Option<&'static str> {
        matches!(self.phase, Phase::Playing).then_some(self.session.run.setup().cartridge().id)
    }

    fn run(&self) -> Option<&Run> {
        Some(&self.session.run)
    }

    fn shows_field(&self) -> bool {
        self.phase.is_live()
    }

    fn is_game(&self) -> bool {
        true
    }
}
