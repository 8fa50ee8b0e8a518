//! The modes, options, handling and looks that a player has chosen.

use gridcade_kit::{Button, Cartridge, OptionSpec, Preset, Setup, Value};

use super::game_choices::{GameChoices, handling_in};
use super::household::Settings;

impl Settings {
    /// The place in the menu of the game that was last played.
    pub fn last_game(&self) -> usize {
        self.players[self.playing()].profile.last_game
    }

    /// Makes `game` the one that the home screen offers first.
    pub fn remember_game(&mut self, game: &Cartridge) {
        let (player, game) = (self.playing(), self.index_of(game));
        self.players[player].profile_mut().last_game = game;
    }

    /// The mode of `game` that was last played, with its options.
    pub fn last_setup(&self, game: &Cartridge) -> &Setup {
        let choices = self.choices(game);
        &choices.setups[choices.mode]
    }

    /// Every mode of `game`, with the options last chosen for it, or else the suggested ones.
    pub fn setups(&self, game: &Cartridge) -> &[Setup] {
        &self.choices(game).setups
    }

    /// Makes the mode of `setup` the one that the menu offers first.
    pub fn remember_mode(&mut self, setup: &Setup) {
        self.choices_mut(setup.cartridge()).mode = setup.mode_index();
    }

    /// Sets an option for the mode of `setup`, or for all its game's modes if it is handling.
    pub fn choose(&mut self, setup: &Setup, option: &OptionSpec, value: &Value) {
        self.choices_mut(setup.cartridge()).choose(setup.mode_index(), option, value);
    }

    /// Gives the mode of `setup` the options of `preset`.
    pub fn choose_preset(&mut self, setup: &Setup, preset: &Preset) {
        self.choices_mut(setup.cartridge()).setups[setup.mode_index()].apply_preset(preset);
    }

    /// Every handling option of any mode of `game`, and then its looks, with their values.
    pub fn game_options(&self, game: &Cartridge) -> Vec<(&'static OptionSpec, Value)> {
        self.choices(game).game_options()
    }

    /// Sets one of the [`game_options`](Self::game_options).
    pub fn choose_for_game(&mut self, game: &Cartridge, option: &OptionSpec, value: &Value) {
        self.choices_mut(game).choose_for_game(option, value);
    }

    /// The value of each of the looks of `game`, as a scene takes them.
    pub fn looks(&self, game: &Cartridge) -> &[(&'static str, Value)] {
        &self.choices(game).looks
    }

    /// The handling that `name` has in the mode of `setup`. A stranger has a new player's.
    pub fn handling_of(&self, name: &str, setup: &Setup) -> Vec<(&'static OptionSpec, Value)> {
        let Some(player) = self.player_called(name) else {
            return handling_in(&setup.suggested()).collect();
        };
        let choices = &self.players[player].profile.choices[self.index_of(setup.cartridge())];
        handling_in(&choices.setups[setup.mode_index()]).collect()
    }

    /// `setup` with the player's handling.
    pub fn with_handling(&self, mut setup: Setup) -> Setup {
        for (option, value) in handling_in(&self.setups(setup.cartridge())[setup.mode_index()]) {
            // It is the same mode, so it takes the same values.
            let _ = setup.set(option.id, &value.to_string());
        }
        setup
    }

    /// The mode in which handling is set and tried out: of those with the most handling options,
    /// an endless one for a single player if there is one. `None` if the game has no handling.
    pub fn handling_setup(&self, game: &Cartridge) -> Option<&Setup> {
        let count = |setup: &Setup| handling_in(setup).count();
        let candidates = self.setups(game).iter().filter(|setup| count(setup) > 0);
        candidates
            .max_by_key(|setup| (count(setup), setup.mode().seats == 1, setup.mode().is_endless))
    }

    /// Whether the player has pressed `button` of `game` since its keys last changed.
    pub fn has_used(&self, game: &Cartridge, button: Button) -> bool {
        self.choices(game).used.contains(&button)
    }

    /// Notes that the player has pressed `button` of `game`.
    pub fn mark_used(&mut self, game: &Cartridge, button: Button) {
        if usize::from(button) < game.buttons.len() && !self.has_used(game, button) {
            self.choices_mut(game).used.insert(button);
        }
    }

    /// The highest rung of the ladder of `setup` that the player has beaten.
    pub fn highest_win(&self, setup: &Setup) -> Option<usize> {
        self.choices(setup.cartridge()).beaten.get(&setup.mode_index()).copied()
    }

    /// Notes a win over `rung` of the ladder of `setup`, and says whether it is the player's highest.
    pub fn note_win(&mut self, setup: &Setup, rung: usize) -> bool {
        let is_highest = Some(rung) > self.highest_win(setup);
        if is_highest {
            self.choices_mut(setup.cartridge()).note_win(setup.mode_index(), rung);
        }
        is_highest
    }

    fn choices(&self, game: &Cartridge) -> &GameChoices {
        &self.players[self.playing()].profile.choices[self.index_of(game)]
    }

    fn choices_mut(&mut self, game: &Cartridge) -> &mut GameChoices {
        let (player, game) = (self.playing(), self.index_of(game));
        &mut self.players[player].profile_mut().choices[game]
    }
}
