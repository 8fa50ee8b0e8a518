//! The launcher itself: opening, following the time, and closing.

use std::sync::Arc;

use gridcade_kit::launcher::keyboard::Device;
use gridcade_kit::paint::Rect;
use gridcade_kit::{Cartridge, Key, Millis, Run, Setup};

use super::autosave::Autosave;
use super::narration::Narrator;
use super::stack::Stack;
use crate::app::context::{Context, Environment};
use crate::app::input::{Command, MenuInput};
use crate::app::navigation::{Route, Transition};
use crate::app::screen::ScreenInfo;
use crate::app::services::launch::{self, Launch, Start};
use crate::app::services::room;
use crate::frontend::Timestamp;
use crate::games::Games;
use crate::import::{Import, InputFile};
use crate::net::{Code, Intent};
use crate::store::{Storage, Store};
use crate::words::Message;

/// Waking this much later than asked is a stall, which pauses the game instead of being caught up.
const STALL: Timestamp = 500;

/// What the window shows first.
pub enum Opening {
    /// The menu, or the room that the last launch has only just ended in.
    Menu,
    /// A game, on a chosen seed or a fresh one.
    Game(Setup, Option<u64>),
    /// Today's challenge of a game.
    Daily(&'static Cartridge),
    /// A replay, a level or a fumen.
    Import(Import),
    /// A file that should be one of those. If it is not, the menu says why.
    File(InputFile),
    /// The question whether to restore the backup at this place.
    Backup(String),
    /// A lobby. If there never is one, the launcher quits, and has a [`refusal`](App::refusal).
    Lobby(Intent, Code),
}

/// The launcher.
pub struct App {
    pub(super) cx: Context,
    pub(super) stack: Stack,
    pub(super) autosave: Autosave,
    pub(super) menu: MenuInput,
    pub(super) narrator: Narrator,
    /// An offer that waits for the main menu, with whether the page can install itself.
    pub(super) safekeeping: Option<bool>,
    /// The finger that the top screen takes for the mouse.
    pub(super) pointing_finger: Option<u64>,
    /// The opening waits for the window: without a display, nothing stored must change.
    opening: Option<Opening>,
    /// When the last frame asked to be woken.
    pub(super) due: Option<Timestamp>,
    /// Until then, nothing changes on the screen but by a tick, or in a part that the game has named.
    pub(super) steady_until: Timestamp,
    /// The first tick of the game that the screen does not show yet.
    pub(super) tick_due: Option<Timestamp>,
    pub(super) repainted: Rect,
}

impl App {
    /// A launcher for `games`, which stores things in `storage`.
    pub fn new(
        games: Games,
        storage: Arc<dyn Storage>,
        environment: Environment,
        opening: Opening,
    ) -> Self {
        let (store, mut settings) = Store::open(storage, environment.executor.clone(), games);
        store.adopt_players(&mut settings);
        let mut cx = Context::new(games, store, settings, environment);
        if cx.store.is_new() {
            cx.settings.rename_player(&cx.settings.name.clone(), &cx.text.get("name.first"));
        }
        room::recall(&mut cx);
        Self {
            autosave: Autosave::new(&cx.settings),
            cx,
            stack: Stack::default(),
            menu: MenuInput::default(),
            narrator: Narrator::default(),
            safekeeping: None,
            pointing_finger: None,
            opening: Some(opening),
            due: None,
            steady_until: 0,
            tick_due: None,
            repainted: Rect::default(),
        }
    }

    /// Saves everything, waits for the disk, and returns what could not be saved.
    pub fn close(&mut self) -> Vec<Message> {
        if self.opening.is_none() {
            self.go(Transition::Quit);
        }
        self.cx.store.close()
    }

    /// Makes `name` the one who is playing, and a new player if need be.
    pub fn play_as(&mut self, name: &str) {
        let name = self.cx.settings.find_player(name).unwrap_or(name).to_owned();
        self.cx.settings.switch_to(&name);
    }

    /// Shows the controls for a finger or those for keys, until the player next uses the other.
    pub const fn set_uses_touch(&mut self, uses_touch: bool) {
        self.cx.uses_touch = uses_touch;
        self.steady_until = 0;
    }

    /// Whether the controls for a finger show.
    pub const fn uses_touch(&self) -> bool {
        self.cx.uses_touch
    }

    /// The places in the last frame that answer a click or a tap. Later ones lie over earlier ones.
    pub fn hotspots(&self) -> Vec<Rect> {
        let answering =
            self.menu.hotspots.iter().filter(|it| it.entry.is_some() || it.command.is_some());
        answering.map(|spot| spot.area).collect()
    }

    /// Says that the platform listens on an address that the player chose for this launch alone.
    pub const fn listen_narrowly(&mut self) {
        self.cx.network.listens_narrowly = true;
    }

    /// Waits until the disk has caught up.
    pub fn flush(&mut self) {
        self.cx.store.flush();
    }

    /// Why the lobby that the launcher was opened for could not be hosted or joined.
    pub fn refusal(&self) -> Option<&Message> {
        self.cx.network.refusal.as_ref()
    }

    /// The game or replay that is open, if any.
    pub fn run(&self) -> Option<&Run> {
        self.stack.run(&self.cx)
    }

    /// What the top screen says of itself.
    pub(super) fn info(&self) -> ScreenInfo<'_> {
        self.stack.top().info(&self.cx)
    }

    fn open(&mut self, opening: Opening) {
        let cx = &mut self.cx;
        let transition = match opening {
            Opening::Menu if cx.network.recalled.is_some() => Transition::Open(Route::LastLobby),
            Opening::Menu => Transition::Home,
            Opening::Game(setup, seed) => {
                // The setup keeps its handling, which the command line may have set.
                let mut setup = launch::with_bots(setup);
                setup.set_name(0, cx.player());
                Transition::play(Launch { start: Start::AtOnce, ..Launch::new(cx, setup, seed) })
            }
            Opening::Daily(game) => Transition::import(cx, Import::Daily(game)),
            Opening::Import(import) => Transition::import(cx, import),
            Opening::File(file) => {
                self.go(Transition::Home);
                return self.import(Import::open(self.cx.games, file));
            }
            Opening::Backup(place) => Transition::Open(Route::Storage(Some(place))),
            Opening::Lobby(intent, code) => {
                cx.network.is_from_command = true;
                Transition::Open(Route::Lobby(Box::new(intent), code))
            }
        };
        self.go(transition);
    }

    pub(super) fn go(&mut self, transition: Transition) {
        if self.stack.go(&mut self.cx, transition) {
            self.menu.forget_screen();
            self.pointing_finger = None;
            self.autosave.flush(&mut self.cx);
            if let Some(can_install) = self.safekeeping.take_if(|_| self.stack.is_home()) {
                self.go(Transition::Open(Route::Safekeeping(can_install)));
            }
        }
    }

    /// Brings everything up to `now`.
    pub(super) fn update(&mut self, now: Timestamp) {
        if let Some(opening) = self.opening.take() {
            self.cx.now = now;
            self.open(opening);
            room::release_unused(&mut self.cx);
        }
        let before = self.cx.now;
        let has_stalled = self.due.is_some_and(|due| now > due.max(before) + STALL);
        self.cx.now = now.max(before);
        self.update_store();
        self.update_network();
        if has_stalled {
            self.interrupt();
        } else {
            let elapsed = Millis::try_from(now.saturating_sub(before)).unwrap_or(Millis::MAX);
            let transition = self.stack.top_mut().advance(&mut self.cx, elapsed);
            self.go(transition);
        }
        while let Some((device, key)) = self.cx.keyboard.settle(now) {
            self.key_up(device, key);
        }
        if let Some(command) = self.menu.repeated(now) {
            self.command(command);
        }
        // Frames in play are spared the comparison of all the settings.
        if !self.info().is_live() || self.autosave.due.is_some() {
            self.autosave.update(&mut self.cx);
        }
    }

    fn update_store(&mut self) {
        let Context { store, settings, notices, now, .. } = &mut self.cx;
        store.update(settings, *now).into_iter().for_each(|notice| notices.report(notice));
    }

    /// Keeps the connection going whichever screen is on top, and opens each match as it begins.
    fn update_network(&mut self) {
        if let Some(launch) = room::update(&mut self.cx) {
            self.go(Transition::play(launch));
        } else if self.refusal().is_some() {
            self.go(Transition::Quit);
        }
        room::save(&mut self.cx);
    }

    pub(super) fn interrupt(&mut self) {
        self.menu.release_all();
        self.pointing_finger = None;
        self.stack.top_mut().interrupt(&mut self.cx);
    }

    pub(super) fn command(&mut self, command: Command) {
        if !self.info().is_live() {
            self.cx.sounds.extend(self.stack.top().sound_of(command));
        }
        let transition = self.stack.top_mut().command(&mut self.cx, command);
        self.go(transition);
    }

    pub(super) fn key_up(&mut self, device: Device, key: Key) {
        self.menu.release(key);
        let checksum = |app: &Self| app.run().map(|run| run.checksum());
        let before = checksum(self);
        self.stack.top_mut().key_up(&mut self.cx, device, key);
        if checksum(self) != before {
            self.steady_until = 0;
        }
        self.tick_due = self.tick_due.into_iter().chain(self.next_tick()).min();
    }

    /// When the rules of the running game next do something by themselves.
    pub(super) fn next_tick(&self) -> Option<Timestamp> {
        let info = self.info();
        let run = info.run.filter(|_| info.is_running)?;
        Some(self.cx.now + Timestamp::from(run.game().quiet_for()))
    }

    pub(super) fn import(&mut self, import: Result<Import, Message>) {
        let open = self.cx.network.connection.as_ref().filter(|it| it.room().closed.is_none());
        match import {
            // A page that is reloaded has the link of the room that it has gone back to.
            Ok(Import::Room(link)) if open.is_some_and(|it| it.is_room_of(&link)) => {
                let waiting = self.cx.network.connection.as_mut();
                let waiting = waiting.filter(|it| !it.is_host() && !it.is_connected());
                if let Some((connection, code)) = waiting.zip(Code::parse(&link.code)) {
                    connection.room_mut().code = code;
                }
            }
            _ if self.cx.network.is_busy() => {
                self.cx.refuse(Message::new("online.no-import", &[]));
            }
            Ok(import) => {
                self.interrupt();
                let transition = Transition::import(&mut self.cx, import);
                self.go(transition);
            }
            Err(refusal) => self.cx.refuse(refusal),
        }
    }
}
