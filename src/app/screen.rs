//! What a screen is.

use gridcade_kit::launcher::keyboard::Device;
use gridcade_kit::paint::Rect;
use gridcade_kit::{Key, Millis, Run};

use super::context::Context;
use super::input::{Command, Prompt};
use super::navigation::{Answer, Transition};
use super::ui::Ui;
use crate::audio::{MENU_TUNE, Sound};
use crate::frontend::{Finger, Signal, Timestamp};
use crate::store::Slot;

/// A plain menu needs only `draw` and `command`.
pub(crate) trait Screen {
    fn draw(&self, ui: &mut Ui);

    /// The keys that the screen takes at the moment.
    fn prompts(&self, _cx: &Context) -> Vec<Prompt> {
        vec![Prompt::CHOOSE, Prompt::SELECT, Prompt::BACK]
    }

    fn command(&mut self, cx: &mut Context, command: Command) -> Transition;

    /// What the screen is at the moment.
    fn info<'a>(&'a self, _cx: &'a Context) -> ScreenInfo<'a> {
        ScreenInfo::MENU
    }

    fn sound_of(&self, command: Command) -> Option<Sound> {
        Some(menu_sound(command))
    }

    /// Sees a key before it becomes a command, and returns `None` to pass it on.
    fn key_down(&mut self, _cx: &mut Context, _device: Device, _key: Key) -> Option<Transition> {
        None
    }

    fn key_up(&mut self, _cx: &mut Context, _device: Device, _key: Key) {}

    /// Sees a finger before it works the menu, and returns `None` to pass it on.
    fn finger(&mut self, _cx: &mut Context, _finger: Finger) -> Option<Transition> {
        None
    }

    /// Sees the mouse before it becomes a command, and returns whether it has dealt with it. A finger
    /// that lands where the screen deals with the mouse is taken for the mouse.
    fn pointer(&mut self, _cx: &mut Context, _signal: &Signal) -> bool {
        false
    }

    /// Text arrived. An input method's is not final until the player accepts it.
    fn typed(&mut self, _cx: &mut Context, _text: &str, _is_final: bool) {}

    /// Time has passed while the screen was on top.
    fn advance(&mut self, _cx: &mut Context, _ms: Millis) -> Transition {
        Transition::Stay
    }

    /// The player is no longer there, or has lost their controls.
    fn interrupt(&mut self, _cx: &mut Context) {}

    /// The canvas has another size, so fingers that are down are no longer where they were.
    fn resized(&mut self, _cx: &mut Context) {}

    /// The dialog that the screen opened has closed.
    fn answered(&mut self, _cx: &mut Context, _answer: Answer) -> Transition {
        Transition::Stay
    }

    /// The screen has come to the top.
    fn reveal(&mut self, _cx: &mut Context) {}

    /// The screen is about to be dropped.
    fn leave(&mut self, _cx: &mut Context) {}
}

/// All that the launcher needs to know about a screen.
#[derive(Clone, Copy)]
pub(crate) struct ScreenInfo<'a> {
    pub(crate) kind: Kind,
    pub(crate) keys: Keys,
    /// The game or replay that the screen shows.
    pub(crate) run: Option<&'a Run>,
    /// Whether the run is being played, so that each of its ticks needs a frame.
    pub(crate) is_running: bool,
    /// Whether the run is all that the screen shows, so that the game can paint a part by itself.
    pub(crate) shows_only_the_game: bool,
    /// The score of the screen's music.
    pub(crate) tune: Option<&'static str>,
    /// Whether the launcher prints its prompts along the bottom.
    pub(crate) has_footer: bool,
    /// When a finger next presses a button of the game, if it stays where it is.
    pub(crate) gesture_due: Option<Timestamp>,
}

impl ScreenInfo<'_> {
    pub(crate) const MENU: Self = Self {
        kind: Kind::Menu,
        keys: Keys::Commands,
        run: None,
        is_running: false,
        shows_only_the_game: false,
        tune: Some(MENU_TUNE),
        has_footer: true,
        gesture_due: None,
    };

    pub(crate) fn is_live(&self) -> bool {
        self.keys == Keys::Buttons
    }
}

/// Decides which screens close when another opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Menu,
    /// Shows the player's own levels, and so closes before the shelf opens again.
    Levels,
    /// Closes before it opens again, for a backup that was dropped or picked.
    Storage,
    /// Holds the connection. Its matches are played above it.
    Lobby,
    /// The game being played. Closing an unfinished one saves it for later, in its slot.
    Game {
        saved_in: Option<Slot>,
    },
}

/// What keys do on a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keys {
    Commands,
    /// Keys are a game's buttons, and are debounced. Notices go at the bottom, clear of new pieces.
    Buttons,
    /// Keys type into this box.
    Text(Rect),
}

/// The tune of a run: one of its game's, which the seed picks.
pub(crate) fn tune_of(run: &Run) -> &'static str {
    let music = run.setup().cartridge().music;
    run.seed().checked_rem(music.len() as u64).map_or(MENU_TUNE, |index| music[index as usize])
}

pub(crate) const fn menu_sound(command: Command) -> Sound {
    use Command::*;
    match command {
        Confirm | Race | TakeOver | Done | More | Edit | Shelve | Help | Scores => Sound::Confirm,
        Back | EndGame => Sound::Back,
        _ => Sound::Select,
    }
}
