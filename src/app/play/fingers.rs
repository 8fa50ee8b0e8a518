//! What fingers do to a game in play, and the controls that they see.

use gridcade_kit::{Button, Gesture, Input, Millis, ToolKind};

use super::flow::{INPUT_GUARD, Play};
use super::pad::{self, Pad};
use super::pause::Choice;
use super::touch::Touch;
use crate::app::context::Context;
use crate::app::input::Command;
use crate::app::navigation::Transition;
use crate::app::ui::{Ui, gestures};
use crate::frontend::{Finger, FingerPhase};
use crate::settings::Action;

/// What a drag counts as a cell, in a game that does not mark its field.
const USUAL_CELL: i32 = 20;

impl Play {
    /// Takes a finger, while the phase is live.
    pub(super) fn game_finger(&mut self, cx: &mut Context, finger: Finger) -> Transition {
        if !cx.uses_touch {
            self.touch_guard = INPUT_GUARD;
        }
        let (buttons, shortcuts) = (self.session.run.setup().cartridge().buttons, self.shortcuts());
        // A finger cannot have meant a button that has only just come into sight.
        let pad = self.pad.get_mut().as_ref().filter(|_| self.touch_guard == 0);
        let is_on_pause = pad.is_some_and(|pad| pad.pause.contains(finger.x, finger.y));
        let places = pad.map(|pad| pad.shortcuts(shortcuts.len())).unwrap_or_default();
        let shortcut = places.iter().position(|place| place.contains(finger.x, finger.y));
        if let Some(index) = shortcut.filter(|_| finger.phase == FingerPhase::Down) {
            return self.choose(cx, shortcuts[index]);
        }
        match (finger.phase, pad.and_then(|pad| pad.button_at(finger))) {
            (FingerPhase::Down, _) if is_on_pause => {
                return self.action(cx, Action::Pause).unwrap_or(Transition::Stay);
            }
            (FingerPhase::Down, Some(button)) => self.touch.press_key(finger, button),
            (FingerPhase::Down, None) if cx.settings.touch_buttons => {}
            (FingerPhase::Down, None) => {
                let cell = self.field.get().map_or(USUAL_CELL, |tiles| tiles.size);
                let middle = cx.screen.x + cx.screen.w / 2;
                self.touch.begin_stroke(finger, buttons, (middle, cell), cx.now);
            }
            _ => self.touch.follow(finger, buttons, pad, cx.now),
        }
        self.update_touch(cx);
        Transition::Stay
    }

    /// The entries of the pause menu that are used too often to pause for.
    fn shortcuts(&self) -> Vec<Choice> {
        let mode = self.session.run.setup().mode();
        let is_aid = |kind| matches!(kind, ToolKind::Brush | ToolKind::Question);
        let aids = mode.tools.iter().filter(|tool| is_aid(tool.kind)).map(Choice::Tool);
        mode.has_undo.then_some(Choice::Undo).into_iter().chain(aids).collect()
    }

    /// Lets go of all that fingers hold. Those that are down count for nothing more.
    pub(super) fn lift_fingers(&mut self, cx: &mut Context) {
        self.touch = Touch::default();
        self.update_touch(cx);
    }

    /// Brings the game's buttons in step with the fingers.
    pub(super) fn update_touch(&mut self, cx: &mut Context) {
        let buttons = self.session.run.setup().cartridge().buttons;
        self.hold_by_touch(cx, self.touch.held(buttons, cx.now));
        if let Some(button) = self.touch.take_tap(cx.now) {
            self.hold_by_touch(cx, [self.touch.held(buttons, cx.now), vec![button]].concat());
            self.hold_by_touch(cx, self.touch.held(buttons, cx.now));
        }
    }

    /// Fingers play for the first person at this machine.
    fn hold_by_touch(&mut self, cx: &mut Context, buttons: Vec<Button>) {
        let Some(seat) = self.session.run.setup().people().next() else { return };
        let held: Vec<Input> = buttons.into_iter().map(|it| Input::press(it).by(seat)).collect();
        let before = std::mem::replace(&mut self.session.touched, held.clone());
        for press in before.iter().filter(|press| !held.contains(press)) {
            self.game_input(cx, Input::release(press.button).by(seat));
        }
        for press in held.into_iter().filter(|press| !before.contains(press)) {
            self.session.touched_before.insert(press.button);
            self.game_input(cx, press);
        }
    }

    /// Whether `finger` is the player still playing, on a menu that has just appeared.
    pub(super) fn is_stray_finger(&mut self, finger: Finger) -> bool {
        let is_stray = finger.phase == FingerPhase::Down && self.touch_guard > 0;
        if is_stray {
            self.touch_guard = self.touch_guard.max(INPUT_GUARD);
        }
        is_stray
    }

    /// Lays the buttons out, if a finger is in use, and leaves the game the rest of the room.
    pub(super) fn place_pad(&self, ui: &mut Ui) -> Option<Pad> {
        let setup = Some(self.session.run.setup()).filter(|_| ui.cx.uses_touch)?;
        let is_crowded = setup.seats() > 1 || self.session.rival.is_some();
        let pad = Pad::new(ui.cx, setup, ui.canvas, is_crowded);
        pad.make_room(ui.canvas);
        Some(pad)
    }

    /// Paints the buttons, and shortcuts or the gestures still to be learnt. The pause menu lists them all.
    pub(super) fn draw_touch_controls(&self, ui: &mut Ui, pad: &Pad) {
        let (cx, session) = (ui.cx, &self.session);
        let mut hints = gestures::hints(cx, session.run.setup());
        hints.retain(|hint| {
            hint.button.is_some_and(|(_, button)| {
                !session.known.contains(&button) && !session.touched_before.contains(&button)
            })
        });
        // A phone has room for about four, so those that a game cannot do without come first.
        hints.sort_by_key(|hint| {
            let gesture = |(_, button)| gestures::gesture_of(cx, session.run.setup(), button);
            matches!(hint.button.and_then(gesture), Some(Gesture::PullDown | Gesture::TapLeft))
        });
        let (shortcuts, text) = (self.shortcuts(), cx.text_of(session.run.setup().cartridge()));
        for (index, place) in pad.shortcuts(shortcuts.len()).into_iter().enumerate() {
            let label = text.get(&shortcuts[index].phrase(session));
            pad::button(ui, place, &label, Command::Focus(index));
        }
        if shortcuts.is_empty() && !pad.spare.is_empty() {
            gestures::draw(ui, pad.spare, &hints);
        }
        let is_held = |button| session.touched.iter().any(|press| press.button == button);
        pad.draw(ui, &cx.text.get(session.pause_phrase()), is_held);
        if let Some(due) = self.touch.due(cx.now) {
            ui.canvas.changes_in(due.saturating_sub(cx.now) as Millis);
        }
    }
}
