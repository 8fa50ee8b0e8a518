//! Which keys do what: the launcher's own, and each game's for one player and for two.

use gridcade_kit::host::{Key, Keymap};
use gridcade_kit::{Button, ButtonSpec};

use super::Settings;
use crate::games::Games;

/// What a key of the launcher does, in any game.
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
    const ALL: [Self; 6] =
        [Self::Pause, Self::Retry, Self::Rewind, Self::Hint, Self::Mute, Self::FullScreen];
    const BUTTONS: &[ButtonSpec] = &[
        ButtonSpec::new("pause", &["Esc", "P", "Pad Start"]),
        ButtonSpec::new("retry", &["R", "Pad Back"]),
        ButtonSpec::new("rewind", &["Backspace", "Pad LT"]),
        ButtonSpec::new("hint", &["H", "Pad RS"]),
        ButtonSpec::new("mute", &["M", "Pad LS"]),
        ButtonSpec::new("full_screen", &["F11"]),
    ];

    /// The key of its phrase.
    pub fn phrase(self) -> String {
        format!("button.{}", Self::BUTTONS[self as usize].id)
    }
}

/// Who is at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seating {
    /// One person.
    Alone,
    /// This seat, of two people.
    Shared(u8),
}

/// One set of bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeySet {
    /// For the game with this place in the menu.
    Game(usize, Seating),
    /// The launcher's actions.
    Anywhere,
}

impl KeySet {
    /// Every set that `games` need.
    pub fn all(games: Games) -> Vec<Self> {
        let of_game = |index: usize| {
            let has_matches = games[index].modes.iter().any(|mode| mode.seats > 1);
            let seatings = [Seating::Alone, Seating::Shared(0), Seating::Shared(1)];
            seatings
                .into_iter()
                .take(if has_matches { 3 } else { 1 })
                .map(move |seating| Self::Game(index, seating))
        };
        (0..games.len()).flat_map(of_game).chain([Self::Anywhere]).collect()
    }

    /// The buttons that it binds.
    pub fn buttons(self, games: Games) -> &'static [ButtonSpec] {
        match self {
            Self::Game(index, _) => games[index].buttons,
            Self::Anywhere => Action::BUTTONS,
        }
    }

    /// Its default keys.
    pub fn defaults(self, games: Games) -> Keymap {
        let seat = if let Self::Game(_, Seating::Shared(seat)) = self { Some(seat) } else { None };
        Keymap::defaults(self.buttons(games), seat)
    }

    /// Whether `key` could be meant for both sets at once. Each seat has its own gamepad.
    fn competes_with(self, other: Self, key: Key) -> bool {
        match (self, other) {
            (Self::Game(one, Seating::Shared(_)), Self::Game(another, Seating::Shared(_)))
                if self != other =>
            {
                one == another && !key.is_pad()
            }
            (Self::Anywhere, _) | (_, Self::Anywhere) => true,
            _ => self == other,
        }
    }
}

impl Settings {
    /// The keys of `button` in `set`.
    pub fn keys(&self, set: KeySet, button: Button) -> &[Key] {
        self.keymaps.get(&set).map_or(&[], |keymap| keymap.keys(button))
    }

    /// The button of `key` in `set`.
    pub fn button(&self, set: KeySet, key: Key) -> Option<Button> {
        self.keymaps.get(&set)?.button(key)
    }

    /// What `key` does anywhere. Esc always pauses, so that no binding can trap the player in a game.
    pub fn action(&self, key: Key) -> Option<Action> {
        let bound =
            self.button(KeySet::Anywhere, key).map(|button| Action::ALL[usize::from(button)]);
        if key.name() == "Esc" { Some(Action::Pause) } else { bound }
    }

    /// The buttons that would lose `key` if it were bound in `set`.
    pub fn conflicts(&self, set: KeySet, key: Key) -> Vec<(KeySet, Button)> {
        let rivals = self.keymaps.iter().filter(|(other, _)| set.competes_with(**other, key));
        rivals.filter_map(|(&other, keymap)| Some((other, keymap.button(key)?))).collect()
    }

    /// Gives `key` to a button, and takes it from those that it conflicts with.
    pub fn bind(&mut self, set: KeySet, button: Button, key: Key) {
        self.conflicts(set, key).into_iter().for_each(|(other, _)| self.unbind(other, key));
        self.keymaps.entry(set).and_modify(|keymap| keymap.bind(button, key));
    }

    /// Takes `key` out of `set`.
    pub fn unbind(&mut self, set: KeySet, key: Key) {
        self.keymaps.entry(set).and_modify(|keymap| keymap.unbind(key));
    }

    /// Gives a button exactly `keys`.
    pub fn rebind(&mut self, set: KeySet, button: Button, keys: &[Key]) {
        self.keys(set, button).to_vec().into_iter().for_each(|old| self.unbind(set, old));
        keys.iter().for_each(|&key| self.bind(set, button, key));
    }

    /// Gives `set` its default keys back.
    pub fn reset_keys(&mut self, set: KeySet) {
        let defaults = set.defaults(self.games);
        (0..set.buttons(self.games).len() as Button)
            .for_each(|button| self.rebind(set, button, defaults.keys(button)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GAMES;

    #[test]
    fn no_default_key_has_two_meanings() {
        let settings = Settings::new(GAMES);
        for set in KeySet::all(GAMES) {
            for button in 0..set.buttons(GAMES).len() as Button {
                assert!(!settings.keys(set, button).is_empty(), "{set:?} {button}");
                settings
                    .keys(set, button)
                    .iter()
                    .for_each(|&key| assert_eq!(settings.conflicts(set, key), [(set, button)]));
            }
        }
    }
}
