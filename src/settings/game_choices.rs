//! What one player last chose in one game.

use std::collections::{BTreeMap, BTreeSet};

use gridcade_kit::{Button, Cartridge, OptionSpec, Purpose, Setup, Value};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct GameChoices {
    /// The index of the mode that the menu offers first.
    pub(super) mode: usize,
    /// Every mode with its options. Handling is the same in all of them.
    pub(super) setups: Vec<Setup>,
    /// A value for each of the cartridge's `looks`.
    pub(super) looks: Vec<(&'static str, Value)>,
    /// The buttons that the player has pressed since they were last bound.
    pub(super) used: BTreeSet<Button>,
    /// The highest rung that the player has beaten, by the index of its mode.
    pub(super) beaten: BTreeMap<usize, usize>,
}

impl GameChoices {
    pub(super) fn new(game: &'static Cartridge) -> Self {
        Self {
            mode: 0,
            setups: Setup::all(game).map(|setup| setup.suggested()).collect(),
            looks: game.looks.iter().map(|look| (look.id, look.suggested_value())).collect(),
            used: BTreeSet::new(),
            beaten: BTreeMap::new(),
        }
    }

    /// Every handling option of any mode, and then the looks.
    pub(super) fn game_options(&self) -> Vec<(&'static OptionSpec, Value)> {
        let mut options: Vec<(&'static OptionSpec, Value)> = Vec::new();
        for (option, value) in self.setups.iter().flat_map(handling_in) {
            if options.iter().all(|(known, _)| known.id != option.id) {
                options.push((option, value));
            }
        }
        let looks = self.setups[0].cartridge().looks.iter().zip(&self.looks);
        options.extend(looks.map(|(look, (_, value))| (look, value.clone())));
        options
    }

    /// Sets an option for the mode with the index `mode`, or for all if it is handling or a look.
    pub(super) fn choose(&mut self, mode: usize, option: &OptionSpec, value: &Value) {
        if matches!(option.purpose, Purpose::Handling | Purpose::Look) {
            self.choose_for_game(option, value);
        } else {
            // A value that the option refuses changes nothing.
            let _ = self.setups[mode].set(option.id, &value.to_string());
        }
    }

    /// Notes a win over `rung` in the mode with the index `mode`, unless there is a higher one.
    pub(super) fn note_win(&mut self, mode: usize, rung: usize) {
        let highest = self.beaten.entry(mode).or_default();
        *highest = rung.max(*highest);
    }

    /// Sets a look, or a handling option in every mode that has it.
    pub(super) fn choose_for_game(&mut self, option: &OptionSpec, value: &Value) {
        let text = value.to_string();
        if option.purpose == Purpose::Handling {
            for setup in &mut self.setups {
                // A mode that lacks this option refuses it, as it should.
                let _ = setup.set_handling(0, option.id, &text);
            }
        } else if let Some((_, own)) = self.looks.iter_mut().find(|(id, _)| *id == option.id)
            && let Ok(value) = option.parse(&text)
        {
            *own = value;
        }
    }
}

/// The handling options of `setup`, with their values.
pub(super) fn handling_in(setup: &Setup) -> impl Iterator<Item = (&'static OptionSpec, Value)> {
    let handling = setup.options().filter(|(option, _)| option.purpose == Purpose::Handling);
    handling.map(|(option, value)| (option, value.clone()))
}
