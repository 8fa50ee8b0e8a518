//! The screen on which any game is played, from its countdown to its results.

// Layers, from the bottom: best, rival, program, hints, brush, countdown, pad; touch, session;
// exits, overlays; pause, results; phase; flow; actions; fingers.
mod actions;
mod best;
mod brush;
mod countdown;
mod exits;
mod fingers;
mod flow;
mod hints;
mod overlays;
mod pad;
mod pause;
mod phase;
mod program;
mod results;
mod rival;
mod session;
mod touch;

use gridcade_kit::launcher::keyboard::Device;
use gridcade_kit::{Key, Millis};

use flow::INPUT_GUARD;
pub(crate) use flow::Play;

use phase::Phase;
use results::Results;

use super::context::Context;
use super::input::{Command, Prompt};
use super::navigation::{Answer, Transition};
use super::screen::{Keys, Kind, Screen, ScreenInfo, tune_of};
use super::services::buttons;
use super::ui::{POLL, Ui};

use crate::frontend::{Finger, Signal};
use crate::settings::Action;
use crate::store::Slot;
use crate::words::Message;

impl Play {
    /// Whether a key is the player still playing, in a menu that they have not noticed yet.
    fn is_stray(&mut self, is_play_key: bool, command: Option<Command>) -> bool {
        if is_play_key && self.input_guard > 0 {
            self.input_guard = self.input_guard.max(INPUT_GUARD);
        }
        let decides = matches!(command, Some(Command::Confirm | Command::Back));
        self.input_guard > 0
            && match self.phase {
                Phase::Over(_) => is_play_key || decides,
                _ => is_play_key && decides,
            }
    }
}

impl Screen for Play {
    fn draw(&self, ui: &mut Ui) {
        let (session, hints) = (&self.session, self.hints.as_ref());
        let pad = self.place_pad(ui);
        match &self.phase {
            Phase::Paused(pause) => pause.draw(ui, session),
            Phase::Asking(action) => overlays::question(ui, session, *action),
            Phase::Over(results) => results.draw(ui, session),
            Phase::Playing => {
                overlays::game(ui, session, hints, 0);
                ui.canvas.changes_in(session.quiet_for().max(POLL));
            }
            Phase::Countdown(countdown) => {
                match countdown.hides_field {
                    true => overlays::scenery(ui, session),
                    false => overlays::still_game(ui, session, hints, true),
                }
                countdown.draw(ui, session.shown(ui.cx).time() == 0);
            }
            Phase::Waiting { held_keys_act_in } => {
                overlays::still_game(ui, session, hints, false);
                overlays::waiting(ui, session);
                if let Some(wait) = *held_keys_act_in {
                    ui.canvas.changes_in(wait);
                }
            }
            Phase::Frozen { seat, silent_for } => {
                overlays::still_game(ui, session, None, false);
                overlays::frozen(ui, session, *seat, *silent_for);
            }
            Phase::Rewinding { held_for } => {
                overlays::still_game(ui, session, None, false);
                overlays::rewinding(ui, pad.as_ref(), *held_for);
            }
        }
        let pad = pad.filter(|_| self.phase.is_live());
        if let Some(pad) = &pad {
            self.draw_touch_controls(ui, pad);
        }
        self.pad.replace(pad);
        self.field.set(ui.canvas.landmarks().field.or(self.field.get()));
        if let Some(held_for) = self.retry_held_for {
            overlays::retrying(ui, held_for, self.retry_hold(ui.cx));
        }
    }

    fn info<'a>(&'a self, cx: &'a Context) -> ScreenInfo<'a> {
        let (session, run) = (&self.session, self.session.shown(cx));
        let has_extras = self.hints.is_some() || session.rival.is_some() || session.is_networked;
        let has_music = match self.phase {
            Phase::Playing => true,
            Phase::Paused(_) => session.is_networked,
            // Each undo waits for a press, and the music plays on through that.
            Phase::Waiting { .. } => run.setup().mode().has_undo,
            _ => false,
        };
        let is_unfinished = session.has_begun() && !session.has_ended;
        let slot = Slot::of(run.setup(), session.label.origin);
        ScreenInfo {
            kind: Kind::Game { saved_in: is_unfinished.then_some(slot) },
            keys: if self.phase.is_live() { Keys::Buttons } else { Keys::Commands },
            run: Some(run),
            is_running: matches!(self.phase, Phase::Playing),
            shows_only_the_game: matches!(self.phase, Phase::Playing)
                && !has_extras
                && self.retry_held_for.is_none(),
            tune: has_music.then(|| tune_of(run)),
            // For a finger, the pause menu has all that its footer would offer.
            has_footer: matches!(self.phase, Phase::Paused(_)) && !cx.uses_touch,
            gesture_due: self.touch.due(cx.now),
        }
    }

    fn prompts(&self, _: &Context) -> Vec<Prompt> {
        match self.phase {
            Phase::Paused(ref pause) => pause.prompts(&self.session),
            Phase::Asking(_) => overlays::answers(&self.session).to_vec(),
            Phase::Rewinding { .. } => vec![overlays::RESUME],
            Phase::Over(_) => Results::PROMPTS.to_vec(),
            _ => Vec::new(),
        }
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition {
        match (&mut self.phase, command) {
            (Phase::Paused(pause), _) => {
                let choice = pause.command(cx, &self.session, command);
                return choice.map_or(Transition::Stay, |choice| self.choose(cx, choice));
            }
            (_, Command::Act(Action::Retry)) => return self.retry(cx),
            (_, Command::Act(Action::Rewind)) => self.rewind_a_step(cx),
            (Phase::Over(results), _) => return results.command(cx, &self.session, command),
            (&mut Phase::Asking(action), Command::Confirm) => self.help(cx, action, false),
            (Phase::Asking(_), Command::Back) => self.resume(cx),
            (Phase::Rewinding { .. }, Command::Confirm) => self.stop_rewinding(cx),
            (_, Command::Back) => self.pause(cx),
            _ => {}
        }
        Transition::Stay
    }

    fn key_down(&mut self, cx: &mut Context, device: Device, key: Key) -> Option<Transition> {
        let is_play_key =
            buttons::press_of(cx, self.session.run.setup(), &self.session.pads, device, key)
                .is_some();
        if is_play_key && self.phase.is_live() {
            self.game_key(cx, device, key, true);
            return Some(Transition::Stay);
        }
        // A menu's own keys come first, whatever else they are bound to.
        let command = Command::of(key, &self.prompts(cx)).filter(|_| !self.phase.is_live());
        match (command, cx.settings.action(key)) {
            _ if self.is_stray(is_play_key, command) => Some(Transition::Stay),
            (Some(_), _) => None,
            (None, Some(action)) => self.action(cx, action),
            (None, None) => self.choice_of(cx, key).map(|choice| self.choose(cx, choice)),
        }
    }

    fn key_up(&mut self, cx: &mut Context, device: Device, key: Key) {
        self.game_key(cx, device, key, false);
        match (cx.settings.action(key), &self.phase) {
            (Some(Action::Retry), _) if self.retry_held_for.take().is_some() => {
                cx.notify(Message::new("notice.hold-retry", &[&cx.caps.cap(&cx.text, key)]));
            }
            (Some(Action::Rewind), Phase::Rewinding { held_for: Some(_) }) => {
                self.stop_rewinding(cx)
            }
            _ => {}
        }
    }

    fn finger(&mut self, cx: &mut Context, finger: Finger) -> Option<Transition> {
        if self.paint(cx, |brush| brush.finger(finger)) {
            return Some(Transition::Stay);
        }
        if self.phase.is_live() {
            return Some(self.game_finger(cx, finger));
        }
        self.is_stray_finger(finger).then_some(Transition::Stay)
    }

    fn pointer(&mut self, cx: &mut Context, signal: &Signal) -> bool {
        self.paint(cx, |brush| brush.mouse(signal))
    }

    fn advance(&mut self, cx: &mut Context, ms: Millis) -> Transition {
        self.input_guard = self.input_guard.saturating_sub(ms);
        self.touch_guard = self.touch_guard.saturating_sub(ms);
        self.advance_phase(cx, ms);
        self.update_touch(cx);
        self.update(cx);
        self.retry_held_for = self.retry_held_for.map(|held_for| held_for.saturating_add(ms));
        match self.retry_held_for {
            Some(held_for) if held_for >= self.retry_hold(cx) => self.retry(cx),
            _ => Transition::Stay,
        }
    }

    fn answered(&mut self, cx: &mut Context, answer: Answer) -> Transition {
        match (self.awaited_tool.take(), answer) {
            (Some(tool), Answer::Text(text)) => {
                self.use_tool(cx, tool, text);
                self.update(cx);
            }
            // The results have renamed its player, or given it to another.
            (None, Answer::Text(name)) => {
                self.session.run.rename(0, &name);
                if let Phase::Over(results) = &mut self.phase {
                    results.show_first_page();
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn interrupt(&mut self, cx: &mut Context) {
        self.retry_held_for = None;
        if self.session.is_networked {
            self.advance_phase(cx, 0);
        } else {
            self.pause(cx);
        }
    }

    fn resized(&mut self, cx: &mut Context) {
        self.lift_fingers(cx);
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.session.follow_owner(cx);
        self.retry_held_for = None;
        (self.input_guard, self.touch_guard) = (0, 0);
        self.forget_fingers();
    }

    fn leave(&mut self, cx: &mut Context) {
        self.session.leave(cx);
    }
}
