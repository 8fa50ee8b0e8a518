//! What the launcher does with each signal: keys, the mouse, fingers, pastes, and news of the window.

use gridcade_kit::Key;
use gridcade_kit::launcher::keyboard::Device;

use super::app::App;
use crate::app::input::{Chord, Command};
use crate::app::navigation::{Route, Transition};
use crate::frontend::{Finger, FingerPhase, Signal};
use crate::import::Import;
use crate::settings::{Action, KeySet};
use crate::words::Message;

impl App {
    pub(super) fn take_signal(&mut self, signal: Signal) {
        let interrupts = matches!(
            signal,
            Signal::Focused(false) | Signal::Visible(false) | Signal::PadRemoved(_)
        );
        let changes_settings =
            matches!(signal, Signal::Resized(..) | Signal::Maximized(_) | Signal::FullScreen(_));
        let cx = &mut self.cx;
        match signal {
            Signal::KeyDown(device, key) => self.key_down(device, key),
            Signal::KeyHeld(device, key) => _ = cx.keyboard.press(device, key, cx.now),
            Signal::KeyUp(device, key) => {
                if cx.keyboard.release(device, key, cx.now) {
                    self.key_up(device, key);
                }
            }
            Signal::Typed(text) => self.stack.top_mut().typed(cx, &text, true),
            Signal::Composing(text) => self.stack.top_mut().typed(cx, &text, false),
            Signal::Layout(layout) => cx.caps.layout = layout,
            Signal::Pointer(..) | Signal::Click(_) | Signal::BackClick | Signal::Wheel(_) => {
                self.pointer(&signal);
            }
            Signal::Finger(finger) => self.finger(finger),
            Signal::PadAdded(pad) => cx.caps.pads.push(pad),
            Signal::PadRemoved(pad) => {
                cx.caps.remove_pad(pad);
                cx.keyboard.forget(Device::Pad(pad));
            }
            Signal::Focused(is_focused) => {
                cx.is_focused = is_focused;
                if !is_focused {
                    cx.keyboard.forget(Device::Keyboard);
                }
            }
            Signal::Visible(is_visible) => cx.is_visible = is_visible,
            Signal::Resized(width, height) => cx.settings.resize(width, height),
            Signal::Maximized(is_maximized) => cx.settings.maximized = is_maximized,
            Signal::FullScreen(is_full) => cx.settings.full_screen = is_full,
            Signal::Dropped(file) => self.import(Import::open(self.cx.games, file)),
            Signal::DroppedBackup(_) if cx.network.is_busy() => {
                cx.refuse(Message::new("online.no-import", &[]));
            }
            Signal::DroppedBackup(place) => {
                self.interrupt();
                self.go(Transition::Open(Route::Storage(Some(place))));
            }
            Signal::Pasted(text) => self.paste(&text),
            Signal::Link(address) => self.follow_link(&address),
            Signal::Quit => self.go(Transition::Quit),
        }
        if interrupts {
            self.interrupt();
        }
        if changes_settings {
            self.autosave.update(&mut self.cx);
        }
    }

    /// Whether `key` is one of the player's own: in the game that is open, or else in any.
    pub(super) fn is_bound(&self, key: Key) -> bool {
        let settings = &self.cx.settings;
        let open = self.info().run.map(|run| settings.index_of(run.setup().cartridge()));
        let applies = |set: &KeySet| match *set {
            KeySet::Game(game, _) | KeySet::Tools(game) => open.is_none_or(|open| open == game),
            KeySet::Anywhere => true,
        };
        let mut sets = KeySet::all(self.cx.games).into_iter().filter(applies);
        sets.any(|set| settings.button(set, key).is_some())
    }

    fn key_down(&mut self, device: Device, key: Key) {
        let chord = Chord::of(key, &self.cx.keyboard, |modifier| self.is_bound(modifier));
        let bounce = if self.info().is_live() { self.cx.environment.key_bounce } else { 0 };
        // In a shared game, the keys may be another person's.
        let is_shared = self.info().run.is_some_and(|run| run.setup().people().count() > 1);
        self.cx.uses_touch &= is_shared && self.info().is_live();
        let cx = &mut self.cx;
        cx.keyboard.set_bounce(bounce);
        if !cx.keyboard.press(device, key, cx.now) {
            return;
        }
        cx.caps.shows_pad = key.is_pad();
        self.menu.uses_pointer = false;
        let prompts = self.stack.top().prompts(cx);
        let command = Command::of(key, &prompts);
        // People hold Ctrl to undo, from habit.
        let undoes = matches!(command, Some(Command::Undo | Command::Redo));
        if let Some(chord) = chord.filter(|_| !undoes) {
            cx.keyboard.consume(device, key);
            return self.act((chord == Chord::FullScreen).then_some(Action::FullScreen));
        }
        if command.is_some_and(|command| !command.repeats()) {
            // The button that starts or resumes a game must not also act in it.
            cx.keyboard.consume(device, key);
        }
        if let Some(transition) = self.stack.top_mut().key_down(cx, device, key) {
            return self.go(transition);
        }
        match self.menu.press(key, &prompts, cx.now) {
            Some(command) => self.command(command),
            None => self.act(self.cx.settings.action(key)),
        }
    }

    /// Carries out the actions that mean the same on every screen.
    fn act(&mut self, action: Option<Action>) {
        let cx = &mut self.cx;
        match action {
            Some(Action::FullScreen) => cx.settings.full_screen ^= true,
            Some(Action::Mute) => {
                cx.settings.muted ^= true;
                let phrase = if cx.settings.muted { "notice.muted" } else { "notice.unmuted" };
                cx.notify(Message::new(phrase, &[]));
            }
            _ => return,
        }
        self.autosave.flush(cx);
    }

    fn pointer(&mut self, signal: &Signal) {
        self.cx.uses_touch &= *signal != Signal::Click(true);
        let commands = self.menu.pointer(signal);
        if !self.stack.top_mut().pointer(&mut self.cx, signal) {
            self.pointed_at(commands);
        }
    }

    fn finger(&mut self, finger: Finger) {
        match self.stack.top_mut().finger(&mut self.cx, finger) {
            Some(transition) => self.go(transition),
            None => self.finger_in_menu(finger),
        }
        self.cx.uses_touch = true;
        self.menu.uses_pointer = false;
    }

    fn finger_in_menu(&mut self, finger: Finger) {
        let (screen, place) = (self.stack.top_mut(), Signal::Pointer(finger.x, finger.y));
        match (self.pointing_finger, finger.phase) {
            (Some(id), _) if id != finger.id => return,
            (Some(_), _) => _ = screen.pointer(&mut self.cx, &place),
            (None, FingerPhase::Down) if screen.pointer(&mut self.cx, &place) => {
                self.pointing_finger = Some(finger.id);
                screen.pointer(&mut self.cx, &Signal::Click(true));
            }
            (None, _) => {
                let commands = self.menu.finger(finger, self.cx.now);
                self.pointed_at(commands);
            }
        }
        if finger.phase == FingerPhase::Up {
            self.pointing_finger = None;
            self.stack.top_mut().pointer(&mut self.cx, &Signal::Click(false));
        }
    }

    /// Carries out what was clicked or tapped.
    fn pointed_at(&mut self, commands: Vec<Command>) {
        for command in commands {
            match command {
                Command::Act(action @ (Action::Mute | Action::FullScreen)) => {
                    self.act(Some(action))
                }
                _ => self.command(command),
            }
        }
    }

    fn follow_link(&mut self, address: &str) {
        let Some(start) = address.find('#').filter(|start| start + 1 < address.len()) else {
            return;
        };
        // Of the part before the fragment, only a room's link needs anything.
        let start = if address[start..].starts_with("#room/") { 0 } else { start };
        let name = self.cx.text.get("import.address");
        self.import(Import::read(self.cx.games, &name, &address.as_bytes()[start..]));
    }

    fn paste(&mut self, text: &str) {
        // Ctrl+V may have pressed a screen's own key for pasting too.
        self.cx.wants_paste = false;
        let name = self.cx.text.get("import.pasted");
        self.import(Import::read(self.cx.games, &name, text.as_bytes()));
    }
}
