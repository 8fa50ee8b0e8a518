//! Carries one copy's changes over to settings that an editor or another copy may have changed too.

use gridcade_kit::Button;

use super::game_choices::GameChoices;
use super::household::Settings;
use super::key_sets::KeySet;
use super::player::Player;
use super::preferences::stored_preferences;

impl Settings {
    /// Makes each change that leads from `before` to `after`, and leaves the rest as it is.
    pub fn apply_changes(&mut self, before: &Self, after: &Self) {
        for preference in stored_preferences() {
            let value = (preference.get)(after);
            if value != (preference.get)(before) {
                (preference.set)(self, value);
            }
        }
        if after.window_size != before.window_size {
            self.window_size = after.window_size;
        }
        if after.rival != before.rival {
            self.rival.clone_from(&after.rival);
        }
        if after.site != before.site {
            self.site.clone_from(&after.site);
        }
        for (set, button) in self.all_buttons().filter(|(set, _)| set.is_shared()) {
            let keys = after.keys(set, button);
            if keys != before.keys(set, button) {
                self.rebind(set, button, keys);
            }
        }
        self.change_players(before, after);
        if after.counterpart_of(before, before.playing()) != Some(after.playing()) {
            let player =
                before.player_called(&after.name).and_then(|old| self.match_of(before, old));
            let name = player.map_or(&after.name, |player| &self.players[player].name).clone();
            self.switch_to(&name);
        }
    }

    /// Whether `other` differs in more than which buttons have been used, and which game last.
    pub fn differs_by_choice_from(&self, other: &Self) -> bool {
        let without_use = |settings: &Self| {
            let mut settings = settings.clone();
            for profile in settings.players.iter_mut().map(Player::profile_mut) {
                profile.last_game = 0;
                profile.choices.iter_mut().for_each(|choices| choices.used.clear());
            }
            settings
        };
        without_use(self) != without_use(other)
    }

    fn change_players(&mut self, before: &Self, after: &Self) {
        let mut is_newcomer = vec![true; after.players.len()];
        let mut gone = Vec::new();
        for (index, old) in before.players.iter().enumerate() {
            let own = self.match_of(before, index);
            let Some(successor) = after.counterpart_of(before, index) else {
                gone.extend(own.map(|own| self.players[own].name.clone()));
                continue;
            };
            let new = &after.players[successor];
            // Someone who was removed elsewhere comes back only if they were changed here.
            is_newcomer[successor] = own.is_none() && new != old;
            if let Some(own) = own.filter(|_| new != old) {
                self.change_player(own, old, new);
            }
        }
        // Removals come first, to make room in a full household. The last player can go only afterwards.
        gone.retain(|name| !self.remove_player(name));
        for (new, _) in after.players.iter().zip(is_newcomer).filter(|&(_, is_new)| is_new) {
            self.admit(new);
        }
        for name in gone {
            self.remove_player(&name);
        }
    }

    /// The index of the player who has `index` in `other`. The first may have been renamed here.
    fn match_of(&self, other: &Self, index: usize) -> Option<usize> {
        match index {
            0 => self.counterpart_of(other, 0),
            _ => self.player_called(&other.players[index].name),
        }
    }

    /// Adds `new`. If another copy has added them too, what they chose in either is kept,
    /// and so is the colour that they have here.
    pub(super) fn admit(&mut self, new: &Player) {
        let is_new = self.player_called(&new.name).is_none();
        if let Some(own) = self.find_or_add(&new.name, Self::default_profile) {
            let untouched = Player { profile: self.default_profile().into(), ..new.clone() };
            self.change_player(own, &untouched, new);
            if is_new {
                self.players[own].hue = new.hue;
            }
        }
    }

    fn change_player(&mut self, own: usize, old: &Player, new: &Player) {
        if new.hue != old.hue {
            self.players[own].hue = new.hue;
        }
        for (set, button) in self.all_buttons().filter(|(set, _)| !set.is_shared()) {
            let keys = new.profile.keymaps[&set].keys(button);
            if keys != old.profile.keymaps[&set].keys(button) {
                self.rebind_for(own, set, button, keys);
            }
        }
        for (game, choices) in self.players[own].profile_mut().choices.iter_mut().enumerate() {
            change_choices(choices, &old.profile.choices[game], &new.profile.choices[game]);
        }
        if new.profile.last_game != old.profile.last_game {
            self.players[own].profile_mut().last_game = new.profile.last_game;
        }
        if new.name != old.name {
            self.rename_player(&self.players[own].name.clone(), &new.name);
        }
    }

    fn all_buttons(&self) -> impl Iterator<Item = (KeySet, Button)> + use<> {
        let games = self.games;
        KeySet::all(games).into_iter().flat_map(move |set| {
            (0..set.buttons(games).len() as Button).map(move |button| (set, button))
        })
    }
}

fn change_choices(own: &mut GameChoices, old: &GameChoices, new: &GameChoices) {
    if new.mode != old.mode {
        own.mode = new.mode;
    }
    for (mode, setup) in new.setups.iter().enumerate() {
        for (option, value) in setup.options() {
            if old.setups[mode].value(option.id) != Some(value) {
                own.choose(mode, option, value);
            }
        }
    }
    for (index, look) in new.looks.iter().enumerate() {
        if *look != old.looks[index] {
            own.looks[index] = look.clone();
        }
    }
    for (&mode, &rung) in
        new.beaten.iter().filter(|(mode, rung)| old.beaten.get(mode) != Some(rung))
    {
        own.note_win(mode, rung);
    }
    own.used.retain(|button| new.used.contains(button) || !old.used.contains(button));
    own.used.extend(new.used.difference(&old.used));
}
