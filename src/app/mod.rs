//! The launcher as a value: a stack of screens, of which the top one gets the input and paints.

// Floors, from the bottom: input, shared, buttons, ladder, launch, online, shelf, route, ui, screen, play, screens, stack.
mod buttons;
mod input;
mod ladder;
mod launch;
mod online;
mod play;
mod route;
mod screen;
mod screens;
mod shared;
mod shelf;
mod stack;
mod ui;

use std::path::PathBuf;

use gridcade_kit::keyboard::Device;
use gridcade_kit::paint::{Canvas, Palette};
use gridcade_kit::{Key, Millis, Run, Setup};

use input::{Chord, Command, MenuInput};
use launch::{Launch, Start};
use route::{Go, Route};
use shared::{ChangesSettings, Host, View};
pub use shared::{MatchHook, World};
use stack::Stack;
use ui::Ui;

use crate::audio::{Mix, Sound};
use crate::frontend::{Frontend, Instant, Signal, Wishes};
use crate::games::Games;
use crate::net::{Code, Intent, Mailbox, Networked};
use crate::settings::{Action, KeySet, Settings};
use crate::store::{Import, Places};
use crate::words::Message;

/// Waking this much later than asked is a stall, which pauses the game instead of being caught up.
const STALL: Instant = 500;

/// What the window shows first.
pub enum Opening {
    /// The menu.
    Menu,
    /// A game, on a chosen seed or a fresh one.
    Game(Setup, Option<u64>),
    /// A replay, a level or a fumen.
    Import(Import),
    /// A file that should be one of those. If it is not, the menu says why.
    File(PathBuf),
    /// A lobby. If there never is one, the launcher quits, and has a [`refusal`](App::refusal).
    Lobby(Intent, Code),
}

/// The launcher.
pub struct App {
    host: Host,
    stack: Stack,
    /// It waits for the window: without a display, nothing stored must change.
    opening: Option<Opening>,
    menu: MenuInput,
    /// When the last frame asked to be woken.
    due: Option<Instant>,
}

impl ChangesSettings for App {}

impl App {
    /// A launcher for `games`, which stores things in `places`.
    pub fn new(games: Games, places: Places, world: World, opening: Opening) -> Self {
        let mut host = Host::new(games, places, world);
        host.adopt_names();
        Self {
            host,
            stack: Stack::new(),
            opening: Some(opening),
            menu: MenuInput::default(),
            due: None,
        }
    }

    /// Saves everything, waits for the disk, and returns what could not be saved.
    pub fn close(&mut self) -> Vec<Message> {
        self.go(Go::Quit);
        self.host.view().store.close()
    }

    /// Makes `name` the one who is playing, and a new player if need be.
    pub fn play_as(&mut self, name: &str) {
        self.settings().switch_to(name);
    }

    /// Waits until the disk has caught up.
    pub fn flush(&mut self) {
        self.host.view().store.flush();
    }

    /// Why it could not host or join as it was opened to.
    pub fn refusal(&self) -> Option<&Message> {
        self.view().network.refusal.as_ref()
    }

    /// The game or replay that is open, if any.
    pub fn run(&self) -> Option<&Run> {
        self.stack.run(self.view())
    }

    fn view(&self) -> &View {
        &self.host.0
    }

    fn settings(&mut self) -> &mut Settings {
        self.host.0.edit_settings::<Self>()
    }

    fn open(&mut self, opening: Opening) {
        let cx = &mut self.host.0;
        let go = match opening {
            Opening::Menu => Go::Home,
            Opening::Game(setup, seed) => {
                // It keeps the handling that it was given, which the command line may have set.
                let mut setup = launch::with_bots(setup);
                setup.set_name(0, cx.player());
                Go::play(Launch { start: Start::AtOnce, ..Launch::new(cx, setup, seed) })
            }
            Opening::Import(import) => Go::import(cx, import),
            Opening::File(path) => {
                self.go(Go::Home);
                return self.import(Import::open(self.view().games, &path));
            }
            Opening::Lobby(intent, code) => {
                self.host.view().network.is_from_command = true;
                Go::Open(Route::Together(Box::new(intent), code))
            }
        };
        // Saving them, changed or not, leaves a file for the player to find.
        self.settings();
        self.go(go);
    }

    fn go(&mut self, go: Go) {
        if self.stack.go(&mut self.host.0, go) {
            self.menu.forget_screen();
            self.host.save_settings();
        }
    }

    fn catch_up(&mut self, now: Instant) {
        if let Some(opening) = self.opening.take() {
            self.host.view().now = now;
            self.open(opening);
        }
        let before = self.view().now;
        let has_stalled = self.due.is_some_and(|due| now > due.max(before) + STALL);
        self.host.view().now = now.max(before);
        if self.host.hear_from_store() {
            self.host.adopt_names();
        }
        if online::keep_up(&mut self.host.0) {
            self.go(Go::ToGame);
        } else if self.refusal().is_some() {
            self.go(Go::Quit);
        }
        if has_stalled {
            self.interrupt();
        } else {
            let elapsed = Millis::try_from(now.saturating_sub(before)).unwrap_or(Millis::MAX);
            let go = self.stack.top_mut().advance(&mut self.host.0, elapsed);
            self.go(go);
        }
        while let Some((device, key)) = self.host.view().keyboard.settle(now) {
            self.key_up(device, key);
        }
        if let Some(command) = self.menu.repeated(now) {
            self.command(command);
        }
        self.host.catch_up();
    }

    fn interrupt(&mut self) {
        self.menu.release_all();
        self.stack.top_mut().interrupt(&mut self.host.0);
    }

    fn command(&mut self, command: Command) {
        if let Some(sound) = self.stack.top().sound_of(command) {
            self.host.0.sound(sound);
        }
        let go = self.stack.top_mut().command(&mut self.host.0, command);
        self.go(go);
    }

    /// Whether a modifier is one of the player's own keys: in the game that is open, or else in any.
    fn is_bound(&self, modifier: Key) -> bool {
        let View { settings, games, .. } = self.view();
        let open =
            self.stack.top().run(self.view()).map(|run| settings.index_of(run.setup().cartridge()));
        let applies = |set: &KeySet| match *set {
            KeySet::Game(game, _) => open.is_none_or(|open| open == game),
            KeySet::Anywhere => true,
        };
        KeySet::all(games)
            .into_iter()
            .filter(applies)
            .any(|set| settings.button(set, modifier).is_some())
    }

    fn key_down(&mut self, device: Device, key: Key) {
        let chord = Chord::of(key, &self.view().keyboard, |modifier| self.is_bound(modifier));
        let is_live = self.stack.top().is_live();
        let view = self.host.view();
        view.keyboard.set_bounce(if is_live { view.world.key_bounce } else { 0 });
        if !view.keyboard.press(device, key, view.now) {
            return;
        }
        view.caps.shows_pad = key.is_pad();
        self.menu.uses_pointer = false;
        let prompts = self.stack.top().prompts(self.view());
        // People hold Ctrl to undo, from habit.
        let undoes = matches!(Command::of(key, &prompts), Some(Command::Undo | Command::Redo));
        if let Some(chord) = chord.filter(|_| !undoes) {
            self.host.view().keyboard.spend(device, key);
            return self.act((chord == Chord::FullScreen).then_some(Action::FullScreen));
        }
        if Command::of(key, &prompts).is_some_and(|command| !command.repeats()) {
            // The button that starts or resumes a game must not also act in it.
            self.host.view().keyboard.spend(device, key);
        }
        if let Some(go) = self.stack.top_mut().key_down(&mut self.host.0, device, key) {
            return self.go(go);
        }
        match self.menu.press(key, &prompts, self.view().now) {
            Some(command) => self.command(command),
            None => self.act(self.view().settings.action(key)),
        }
    }

    fn key_up(&mut self, device: Device, key: Key) {
        self.menu.release(key);
        self.stack.top_mut().key_up(&mut self.host.0, device, key);
    }

    /// Carries out the actions that mean the same on every screen.
    fn act(&mut self, action: Option<Action>) {
        match action {
            Some(Action::FullScreen) => self.settings().full_screen ^= true,
            Some(Action::Mute) => {
                self.settings().muted ^= true;
                let phrase =
                    if self.view().settings.muted { "notice.muted" } else { "notice.unmuted" };
                self.host.0.remark(Message::new(phrase, &[]));
            }
            _ => return,
        }
        self.host.save_settings();
    }

    fn pointer(&mut self, signal: &Signal) {
        let commands = self.menu.pointer(signal);
        if !self.stack.top_mut().pointer(&mut self.host.0, signal) {
            commands.into_iter().for_each(|command| self.command(command));
        }
    }

    fn paste(&mut self, text: &str) {
        // Ctrl+V may have pressed a screen's own key for pasting too.
        self.host.take_paste_request();
        let name = self.view().text.get("import.pasted");
        self.import(Import::read(self.view().games, name.as_ref(), text));
    }

    fn import(&mut self, import: Result<Import, Message>) {
        match import {
            _ if self.view().network.connection.is_some() => {
                self.host.0.refuse(Message::new("online.no-import", &[]));
            }
            Ok(import) => {
                self.interrupt();
                let go = Go::import(&mut self.host.0, import);
                self.go(go);
            }
            Err(refusal) => self.host.0.refuse(refusal),
        }
    }
}

impl Frontend for App {
    fn signal(&mut self, signal: Signal, now: Instant) {
        self.catch_up(now);
        let interrupts = matches!(
            signal,
            Signal::Focused(false) | Signal::Visible(false) | Signal::PadRemoved(_)
        );
        let view = self.host.view();
        match signal {
            Signal::KeyDown(device, key) => self.key_down(device, key),
            Signal::KeyHeld(device, key) => _ = view.keyboard.press(device, key, view.now),
            Signal::KeyUp(device, key) => {
                if view.keyboard.release(device, key, view.now) {
                    self.key_up(device, key);
                }
            }
            Signal::Typed(text) => self.stack.top_mut().typed(&text, true),
            Signal::Composing(text) => self.stack.top_mut().typed(&text, false),
            Signal::Layout(layout) => view.caps.layout = layout,
            Signal::Pointer(..) | Signal::Click(_) | Signal::BackClick | Signal::Wheel(_) => {
                self.pointer(&signal);
            }
            Signal::PadAdded(pad) => view.caps.pads.push(pad),
            Signal::PadRemoved(pad) => {
                view.caps.remove_pad(pad);
                view.keyboard.forget(Device::Pad(pad));
            }
            Signal::Focused(is_focused) => {
                view.is_focused = is_focused;
                if !is_focused {
                    view.keyboard.forget(Device::Keyboard);
                }
            }
            Signal::Visible(is_visible) => view.is_visible = is_visible,
            Signal::Resized(width, height) => self.settings().resize(width, height),
            Signal::Maximized(is_maximized) => self.settings().maximized = is_maximized,
            Signal::FullScreen(is_full) => self.settings().full_screen = is_full,
            Signal::Dropped(path) => self.import(Import::open(self.view().games, &path)),
            Signal::Pasted(text) => self.paste(&text),
            Signal::Quit => self.go(Go::Quit),
        }
        if interrupts {
            self.interrupt();
        }
    }

    fn frame(&mut self, canvas: &mut Canvas, now: Instant) -> Option<Millis> {
        self.catch_up(now);
        if self.view().is_visible && !self.stack.has_quit {
            let screen = self.stack.top();
            let mut ui = Ui::new(canvas, &self.host.0);
            screen.draw(&mut ui);
            if screen.has_footer() {
                ui.footer(&screen.prompts(ui.view), &[]);
            }
            self.menu.spots = ui.into_spots();
            self.host.draw_notices(canvas, screen.is_live());
        }
        let after = |moment: Instant| moment.saturating_sub(now) as Millis;
        let waits = [
            canvas.take_next_change(),
            self.menu.next_repeat().map(after),
            self.host.next_chore().map(after),
        ];
        let sleep = waits.into_iter().flatten().min();
        self.due = sleep.map(|sleep| now + Instant::from(sleep));
        sleep
    }

    fn palette(&self) -> &Palette {
        &self.view().palette
    }

    fn take_sounds(&mut self) -> Vec<Sound> {
        self.host.take_sounds()
    }

    fn take_copied(&mut self) -> Option<String> {
        self.host.take_copied()
    }

    fn take_paste_request(&mut self) -> bool {
        self.host.take_paste_request()
    }

    fn wishes(&self) -> Wishes {
        let (settings, screen) = (&self.view().settings, self.stack.top());
        let volume = |volume| if settings.muted { 0 } else { volume };
        Wishes {
            window_size: settings.window_size,
            maximized: settings.maximized,
            whole_pixels: settings.whole_pixels,
            full_screen: settings.full_screen,
            vsync: settings.vsync,
            typing: screen.typing(),
            takes_pastes: !screen.is_live(),
            hide_pointer: !self.menu.uses_pointer,
            mix: Mix {
                tune: screen.tune(self.view()).filter(|_| self.view().is_in_front()),
                danger: screen.run(self.view()).map_or(0, |run| run.game().danger()),
                music_volume: volume(settings.music_volume),
                effects_volume: volume(settings.effects_volume),
            },
            quit: self.stack.has_quit,
        }
    }
}

impl Networked for App {
    fn mailbox(&mut self) -> &mut Mailbox {
        &mut self.host.view().network.mailbox
    }
}
