//! Merges in the settings of a backup.

use gridcade_kit::{Language, Text};

use super::household::Settings;
use super::player::Player;
use crate::words::PHRASES;

impl Settings {
    /// Adds the players of `backup` who are not here, and everyone's wins on the ladders. These
    /// settings win, but a household that `is_unused` keeps only what it has chosen. A rival program
    /// or a site is never taken: a backup from someone else must not choose what is run or trusted.
    pub fn restore(&mut self, backup: &Self, is_unused: bool) {
        if is_unused {
            return self.replace_with(backup);
        }
        for theirs in &backup.players {
            match self.player_called(&theirs.name) {
                Some(own) => add_wins(&mut self.players[own], theirs),
                None => self.admit(theirs),
            }
        }
    }

    /// Becomes `backup`, with the choices that were made here on top.
    fn replace_with(&mut self, backup: &Self) {
        let (window_size, maximized) = (self.window_size, self.maximized);
        let mut defaults = Self::new(self.games);
        if is_first_name(&self.players[0].name) {
            defaults.rename_player(&defaults.name.clone(), &self.players[0].name);
        }
        let local = std::mem::replace(
            self,
            Self { window_size, maximized, rival: None, site: None, ..backup.clone() },
        );
        let (name, players) = (defaults.name.clone(), defaults.players.clone());
        self.apply_changes(&defaults, &Self { name, players, ..local.clone() });
        for player in local.players.iter().filter(|player| **player != defaults.players[0]) {
            self.admit(player);
        }
        if local.name != defaults.name {
            self.switch_to(&local.name);
        }
    }
}

/// Whether the first player is given `name` in some language, and so has not chosen it.
fn is_first_name(name: &str) -> bool {
    Language::all().into_iter().any(|it| Text::new(it, &[PHRASES]).get("name.first") == name)
}

fn add_wins(own: &mut Player, theirs: &Player) {
    for (choices, their_choices) in
        own.profile_mut().choices.iter_mut().zip(&theirs.profile.choices)
    {
        for (&mode, &rung) in &their_choices.beaten {
            choices.note_win(mode, rung);
        }
    }
}
