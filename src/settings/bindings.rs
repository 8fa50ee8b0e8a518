//! Looking keys up and binding them. A key never has two meanings for one player.

use gridcade_kit::launcher::Keymap;
use gridcade_kit::{Button, Cartridge, Key};

use super::household::Settings;
use super::key_sets::{Action, KeySet, Seating};

impl Settings {
    /// The keys of `button` in `set`.
    pub fn keys(&self, set: KeySet, button: Button) -> &[Key] {
        self.keys_for(self.playing(), set, button)
    }

    /// The button of `key` in `set`.
    pub fn button(&self, set: KeySet, key: Key) -> Option<Button> {
        self.keymap(self.playing(), set)?.button(key)
    }

    /// What `key` does anywhere. Esc always pauses, so that no binding can trap the player in a game.
    pub fn action(&self, key: Key) -> Option<Action> {
        if key == Key::Esc {
            return Some(Action::Pause);
        }
        self.button(KeySet::Anywhere, key).map(|button| Action::ALL[usize::from(button)])
    }

    /// The name of the tool of `game` that `key` is bound to.
    pub fn tool(&self, game: &Cartridge, key: Key) -> Option<&'static str> {
        let set = KeySet::Tools(self.index_of(game));
        self.button(set, key).map(|button| set.buttons(self.games)[usize::from(button)].id)
    }

    /// The keys of the tool of `game` that is called `id`.
    pub fn tool_keys(&self, game: &Cartridge, id: &str) -> &[Key] {
        let set = KeySet::Tools(self.index_of(game));
        let button = set.buttons(self.games).iter().position(|tool| tool.id == id);
        button.map_or(&[], |button| self.keys(set, button as Button))
    }

    /// The buttons that would lose `key` if it were bound in `set`.
    pub fn conflicts(&self, set: KeySet, key: Key) -> Vec<(KeySet, Button)> {
        let rivals = self.rivals(set, key).into_iter();
        rivals.filter_map(|other| Some((other, self.button(other, key)?))).collect()
    }

    /// Gives `key` to a button, and takes it from those that it conflicts with.
    pub fn bind(&mut self, set: KeySet, button: Button, key: Key) {
        self.bind_for(self.playing(), set, button, key);
    }

    /// Takes `key` out of `set`.
    pub fn unbind(&mut self, set: KeySet, key: Key) {
        self.unbind_for(self.playing(), set, key);
    }

    /// Gives a button exactly `keys`.
    pub fn rebind(&mut self, set: KeySet, button: Button, keys: &[Key]) {
        self.rebind_for(self.playing(), set, button, keys);
    }

    /// Gives `set` its default keys back.
    pub fn reset_keys(&mut self, set: KeySet) {
        let defaults = set.defaults(self.games);
        for button in 0..set.buttons(self.games).len() as Button {
            self.rebind(set, button, defaults.keys(button));
        }
    }

    fn keys_for(&self, player: usize, set: KeySet, button: Button) -> &[Key] {
        self.keymap(player, set).map_or(&[], |keymap| keymap.keys(button))
    }

    pub(super) fn rebind_for(&mut self, player: usize, set: KeySet, button: Button, keys: &[Key]) {
        let old_keys = self.keys_for(player, set, button).to_vec();
        if old_keys == keys {
            return;
        }
        for key in old_keys {
            self.unbind_for(player, set, key);
        }
        for &key in keys {
            self.bind_for(player, set, button, key);
        }
    }

    fn bind_for(&mut self, player: usize, set: KeySet, button: Button, key: Key) {
        for other in self.rivals(set, key) {
            self.unbind_for(player, other, key);
        }
        if set.is_shared() {
            // Anyone may be playing when the keyboard is shared.
            for anyone in 0..self.players.len() {
                self.unbind_for(anyone, KeySet::Anywhere, key);
            }
        }
        if let Some(keymap) = self.keymap_to_change(player, set, button) {
            keymap.bind(button, key);
        }
    }

    fn unbind_for(&mut self, player: usize, set: KeySet, key: Key) {
        if let Some(button) = self.keymap(player, set).and_then(|keymap| keymap.button(key))
            && let Some(keymap) = self.keymap_to_change(player, set, button)
        {
            keymap.unbind(key);
        }
    }

    /// The sets that cannot have `key` while `set` has it.
    fn rivals(&self, set: KeySet, key: Key) -> Vec<KeySet> {
        let mut sets = KeySet::all(self.games);
        sets.retain(|&other| set.competes_with(other, key));
        sets
    }

    fn keymap(&self, player: usize, set: KeySet) -> Option<&Keymap> {
        self.shared_keymaps.get(&set).or_else(|| self.players[player].profile.keymaps.get(&set))
    }

    /// The keymap in which the keys of `button` are about to change, so that it counts as unused.
    fn keymap_to_change(
        &mut self,
        player: usize,
        set: KeySet,
        button: Button,
    ) -> Option<&mut Keymap> {
        if set.is_shared() {
            return self.shared_keymaps.get_mut(&set);
        }
        let profile = self.players[player].profile_mut();
        if let KeySet::Game(game, Seating::Alone) = set {
            profile.choices.get_mut(game)?.used.remove(&button);
        }
        profile.keymaps.get_mut(&set)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GAMES;

    const ALONE: KeySet = KeySet::Game(0, Seating::Alone);
    const SHARED: KeySet = KeySet::Game(0, Seating::Shared(1));

    #[test]
    fn no_default_key_has_two_meanings() {
        let settings = Settings::new(GAMES);
        for set in KeySet::all(GAMES) {
            for button in 0..set.buttons(GAMES).len() as Button {
                assert!(!settings.keys(set, button).is_empty(), "{set:?} {button}");
                for &key in settings.keys(set, button) {
                    assert_eq!(settings.conflicts(set, key), [(set, button)]);
                }
            }
        }
    }

    #[test]
    fn each_action_is_the_reserved_button_of_its_name() {
        for action in Action::ALL {
            let name = format!("button.{action:?}").to_lowercase();
            assert_eq!(action.phrase().replace('_', ""), name);
        }
    }

    #[test]
    fn a_players_keys_are_their_own_and_a_shared_keyboards_are_everyones() {
        let mut settings = Settings::new(GAMES);
        settings.switch_to("Ann");
        settings.bind(ALONE, 0, Key::M);
        settings.bind(SHARED, 0, Key::R);
        for other in ["Player", "Newcomer"] {
            settings.switch_to(other);
            assert_eq!(settings.button(ALONE, Key::M), None);
            assert_eq!(settings.action(Key::M), Some(Action::Mute));
            assert_eq!(settings.conflicts(SHARED, Key::R), [(SHARED, 0)]);
        }
    }

    #[test]
    fn a_button_whose_keys_change_counts_as_unused() {
        let mut settings = Settings::new(GAMES);
        for button in 0..3 {
            settings.mark_used(GAMES[0], button);
        }
        settings.bind(ALONE, 0, settings.keys(ALONE, 1)[0]);
        assert_eq!(
            [0, 1, 2].map(|button| settings.has_used(GAMES[0], button)),
            [false, false, true]
        );
    }
}
