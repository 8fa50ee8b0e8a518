//! The sets of keys that can be bound: the launcher's own, each game's for each seat, and its tools'.

use std::borrow::Cow;
use std::collections::BTreeMap;

use gridcade_kit::launcher::Keymap;
use gridcade_kit::{ButtonSpec, Cartridge, Key, Tool};

use crate::games::Games;

pub(super) type Keymaps = BTreeMap<KeySet, Keymap>;

/// The name of undoing among a game's tools.
pub const UNDO: &str = "undo";
/// The name of redoing among a game's tools.
pub const REDO: &str = "redo";

/// What a key of the launcher does, in any game. They are in the order of [`ButtonSpec::RESERVED`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Action {
    Pause,
    Retry,
    Rewind,
    Hint,
    Mute,
    FullScreen,
}

impl Action {
    pub(super) const ALL: [Self; ButtonSpec::RESERVED.len()] =
        [Self::Pause, Self::Retry, Self::Rewind, Self::Hint, Self::Mute, Self::FullScreen];

    /// The key of its phrase.
    pub fn phrase(self) -> String {
        format!("button.{}", ButtonSpec::RESERVED[self as usize].id)
    }
}

/// Who is at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seating {
    /// One person.
    Alone,
    /// This seat, from 0, of up to four people.
    Shared(u8),
}

/// One set of bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeySet {
    /// For the game with this place in the menu.
    Game(usize, Seating),
    /// Undo, redo and the tools of the game with this place in the menu.
    Tools(usize),
    /// The launcher's actions.
    Anywhere,
}

impl KeySet {
    /// Every set that `games` need.
    pub fn all(games: Games) -> Vec<Self> {
        let mut sets = Vec::new();
        for (index, game) in games.iter().enumerate() {
            let seats = game.modes.iter().map(|mode| mode.seats).filter(|&seats| seats > 1).max();
            let shared = (0..seats.unwrap_or(0)).map(Seating::Shared);
            sets.push(Self::Game(index, Seating::Alone));
            sets.extend(shared.map(|seating| Self::Game(index, seating)));
            sets.extend((!tools(game).is_empty()).then_some(Self::Tools(index)));
        }
        sets.push(Self::Anywhere);
        sets
    }

    /// The buttons that it binds.
    pub fn buttons(self, games: Games) -> Cow<'static, [ButtonSpec]> {
        match self {
            Self::Game(index, _) => games[index].buttons.into(),
            Self::Tools(index) => {
                tools(games[index]).iter().map(|&(id, _)| ButtonSpec::new(id, &[])).collect()
            }
            Self::Anywhere => ButtonSpec::RESERVED.into(),
        }
    }

    /// Its default keys.
    pub fn defaults(self, games: Games) -> Keymap {
        let seat = if let Self::Game(_, Seating::Shared(seat)) = self { Some(seat) } else { None };
        let mut keymap = Keymap::defaults(&self.buttons(games), seat);
        if let Self::Tools(index) = self {
            (0..).zip(tools(games[index])).for_each(|(button, (_, key))| keymap.bind(button, key));
        }
        keymap
    }

    /// Whether it is for a shared keyboard, and so belongs to the household and not to a player.
    pub const fn is_shared(self) -> bool {
        matches!(self, Self::Game(_, Seating::Shared(_)))
    }

    /// The defaults of every set that is `wanted`.
    pub(super) fn default_keymaps(games: Games, wanted: impl Fn(Self) -> bool) -> Keymaps {
        let sets = Self::all(games).into_iter().filter(|&set| wanted(set));
        sets.map(|set| (set, set.defaults(games))).collect()
    }

    /// Whether `key` could be meant for both sets at once. Each seat has its own gamepad.
    pub(super) fn competes_with(self, other: Self, key: Key) -> bool {
        match (self, other) {
            (Self::Game(one, Seating::Shared(_)), Self::Game(another, Seating::Shared(_)))
                if self != other =>
            {
                one == another && !key.is_pad()
            }
            (Self::Anywhere, _) | (_, Self::Anywhere) => true,
            (Self::Tools(one), Self::Game(another, Seating::Alone))
            | (Self::Game(one, Seating::Alone), Self::Tools(another)) => one == another,
            _ => self == other,
        }
    }
}

/// The name and the default key of undo, redo and each tool, as far as a mode of `game` has them.
fn tools(game: &Cartridge) -> Vec<(&'static str, Key)> {
    let mut tools = Vec::new();
    if game.modes.iter().any(|mode| mode.has_undo) {
        tools.extend([(UNDO, Tool::UNDO_KEY), (REDO, Tool::REDO_KEY)]);
    }
    for tool in game.modes.iter().flat_map(|mode| mode.tools) {
        if tools.iter().all(|&(id, _)| id != tool.id) {
            tools.push((tool.id, tool.key));
        }
    }
    tools
}
