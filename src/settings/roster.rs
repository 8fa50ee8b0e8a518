//! Adding, finding, renaming and removing players.

use std::sync::Arc;

use gridcade_kit::Button;
use gridcade_kit::paint::Hue;

use super::household::Settings;
use super::key_sets::KeySet;
use super::player::{HUES, Player, Profile};
use crate::words::{as_name, composed};

impl Settings {
    /// A household has no more players than this.
    pub const MAX_PLAYERS: usize = 200;

    /// Everyone, in the order in which they came. There is always someone.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The name of the player who is meant by `typed`: exactly that, or else in another letter case.
    pub fn find_player(&self, typed: &str) -> Option<&str> {
        let typed = &composed(typed);
        let folded = |name: &str| name.trim().to_lowercase();
        let names = || self.players.iter().map(|player| player.name.as_str());
        let exact = names().find(|name| *name == typed);
        exact.or_else(|| names().find(|name| folded(name) == folded(typed)))
    }

    /// The colour of the player called `name`. A stranger's is grey.
    pub fn hue_of(&self, name: &str) -> Hue {
        self.player_called(name).map_or(Hue::Grey, |player| self.players[player].hue)
    }

    /// A different colour for each seat of a match: that of the player who sits there if it is still
    /// free, or else the seat's usual one, or any. None is grey, which is for those who are out.
    pub fn seat_hues(&self, names: [Option<&str>; 4]) -> [Hue; 4] {
        let mut hues = [Hue::Grey; 4];
        for (seat, name) in names.into_iter().enumerate() {
            hues[seat] = name
                .map(|name| self.hue_of(name))
                .filter(|own| !hues.contains(own))
                .unwrap_or(Hue::Grey);
        }
        for seat in 0..hues.len() {
            let free =
                [Hue::SEATS[seat]].into_iter().chain(Hue::SEATS).find(|hue| !hues.contains(hue));
            if let Some(free) = free.filter(|_| hues[seat] == Hue::Grey) {
                hues[seat] = free;
            }
        }
        hues
    }

    /// Changes a player's colour.
    pub fn set_hue(&mut self, name: &str, hue: Hue) {
        if let Some(player) = self.player_called(name) {
            self.players[player].hue = hue;
        }
    }

    /// Makes sure that there is a player called `name`. A new one has the defaults and the least
    /// used colour. Returns false if the name is blank, or the household is full.
    pub fn add_player(&mut self, name: &str) -> bool {
        self.find_or_add(name, Self::default_profile).is_some()
    }

    /// Lets `name` play from now on. They are [added](Self::add_player) if new.
    pub fn switch_to(&mut self, name: &str) -> bool {
        let player = self.find_or_add(name, Self::default_profile);
        if let Some(player) = player {
            self.name = self.players[player].name.clone();
        }
        player.is_some()
    }

    /// Adds a name that was found in records from before there were players. All such names shared
    /// the keys and handling that are now the first player's, so it gets those.
    pub fn adopt(&mut self, name: &str) {
        self.find_or_add(name, |settings| {
            let mut profile = Profile::clone(&settings.players[0].profile);
            for choices in &mut profile.choices {
                choices.used.clear();
            }
            profile
        });
    }

    /// Renames a player. If `new` is taken, the two become one, who has the settings of `new`.
    pub fn rename_player(&mut self, old: &str, new: &str) {
        let new = as_name(new);
        let Some(player) = self.player_called(old) else { return };
        if new.is_empty() || new == old {
            return;
        }
        if self.name == old {
            self.name.clone_from(&new);
        }
        if self.player_called(&new).is_some() {
            self.players.remove(player);
        } else {
            self.players[player].name = new;
        }
    }

    /// Removes a player, but never the last, and returns whether it did. If they were playing, the
    /// first player takes over.
    pub fn remove_player(&mut self, name: &str) -> bool {
        let Some(player) = self.player_called(name).filter(|_| self.players.len() > 1) else {
            return false;
        };
        self.players.remove(player);
        if self.name == name {
            self.name = self.players[0].name.clone();
        }
        true
    }

    /// The index of the player called `name`, who is added with `profile` if new.
    pub(super) fn find_or_add(
        &mut self,
        name: &str,
        profile: impl FnOnce(&Self) -> Profile,
    ) -> Option<usize> {
        let name = as_name(name);
        if let Some(known) = self.player_called(&name) {
            return Some(known);
        }
        if name.is_empty() || self.players.len() >= Self::MAX_PLAYERS {
            return None;
        }
        let player = Player { name, hue: self.least_used_hue(), profile: Arc::new(profile(self)) };
        self.players.push(player);
        Some(self.players.len() - 1)
    }

    /// The defaults, without any of the launcher's keys that a shared keyboard has taken.
    pub(super) fn default_profile(&self) -> Profile {
        let mut profile = Profile::new(self.games);
        let Some(actions) = profile.keymaps.get_mut(&KeySet::Anywhere) else { return profile };
        for (set, keymap) in &self.shared_keymaps {
            let buttons = 0..set.buttons(self.games).len() as Button;
            for &key in buttons.flat_map(|button| keymap.keys(button)) {
                actions.unbind(key);
            }
        }
        profile
    }

    /// The index here of the player who has `index` in `other`. Two names in the same place, each
    /// unknown to the other side, are one player who was renamed.
    pub(super) fn counterpart_of(&self, other: &Self, index: usize) -> Option<usize> {
        self.player_called(&other.players[index].name).or_else(|| {
            let name = &self.players.get(index)?.name;
            other.player_called(name).is_none().then_some(index)
        })
    }

    fn least_used_hue(&self) -> Hue {
        let uses = |hue: &Hue| self.players.iter().filter(|player| player.hue == *hue).count();
        HUES.into_iter().map(|(hue, _)| hue).min_by_key(uses).unwrap_or(Hue::Grey)
    }
}

#[cfg(test)]
mod tests {
    use gridcade_kit::Key;

    use super::*;
    use crate::games::GAMES;

    fn names(settings: &Settings) -> Vec<&str> {
        settings.players().iter().map(|player| player.name.as_str()).collect()
    }

    fn with_mute_on_f5() -> Settings {
        let mut settings = Settings::new(GAMES);
        settings.rebind(KeySet::Anywhere, 4, &[Key::F5]);
        settings
    }

    #[test]
    fn a_new_player_has_the_defaults_and_an_adopted_one_the_first_players_keys() {
        let mut settings = with_mute_on_f5();
        settings.switch_to("Ann");
        settings.adopt("Bo");
        settings.adopt("Ann");
        assert_eq!(settings.action(Key::F5), None);
        settings.switch_to("Bo");
        assert!(settings.action(Key::F5).is_some());
        assert_eq!(names(&settings), ["Player", "Ann", "Bo"]);
    }

    #[test]
    fn a_new_player_gets_the_least_used_colour() {
        let mut settings = Settings::new(GAMES);
        settings.set_hue("Player", Hue::Orange);
        settings.add_player("Ann");
        settings.add_player("Bo");
        assert_eq!(["Ann", "Bo"].map(|name| settings.hue_of(name)), [Hue::Cyan, Hue::Green]);
    }

    #[test]
    fn each_seat_has_a_colour_of_its_own_and_a_player_keeps_theirs() {
        let mut settings = Settings::new(GAMES);
        for name in ["Ann", "Bo"] {
            settings.add_player(name);
            settings.set_hue(name, Hue::Green);
        }
        assert_eq!(
            settings.seat_hues([None, Some("Ann"), Some("Bo"), Some("Player")]),
            [Hue::Blue, Hue::Green, Hue::Orange, Hue::Cyan]
        );
    }

    #[test]
    fn a_rename_keeps_the_players_place_and_one_onto_another_merges_them() {
        let mut settings = with_mute_on_f5();
        settings.add_player("Bo");
        settings.rename_player("Player", "Ann");
        assert_eq!((names(&settings), settings.name.as_str()), (vec!["Ann", "Bo"], "Ann"));
        assert!(settings.action(Key::F5).is_some());
        settings.rename_player("Ann", "Bo");
        assert_eq!((names(&settings), settings.name.as_str()), (vec!["Bo"], "Bo"));
        assert_eq!(settings.action(Key::F5), None);
    }

    #[test]
    fn there_is_always_someone_playing() {
        let mut settings = Settings::new(GAMES);
        settings.switch_to("Ann");
        assert!(settings.remove_player("Ann") && !settings.remove_player("Player"));
        assert!(!settings.switch_to(" \u{1b}"));
        assert_eq!((names(&settings), settings.name.as_str()), (vec!["Player"], "Player"));
    }

    #[test]
    fn a_typed_name_matches_exactly_before_it_matches_in_another_case() {
        let mut settings = Settings::new(GAMES);
        settings.add_player("Зоя");
        settings.add_player("ЗОЯ");
        let found = ["ЗОЯ", "зоя ", "Zoya"].map(|typed| settings.find_player(typed));
        assert_eq!(found, [Some("ЗОЯ"), Some("Зоя"), None]);
    }
}
