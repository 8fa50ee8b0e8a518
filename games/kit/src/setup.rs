//! A checked choice of game, mode and options.

use std::collections::BTreeMap;

use crate::cartridge::find_by_id;
use crate::{Cartridge, Mode, OptionSpec, Purpose, Ranking, Value};

/// A game, one of its modes and a valid value for each option. A game can trust all of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    cartridge: &'static Cartridge,
    mode_index: usize,
    values: Vec<Value>,
    pub(crate) rules_version: u32,
}

impl Setup {
    /// The game's first mode, with default options.
    pub fn new(cartridge: &'static Cartridge) -> Self {
        Self::at(cartridge, 0)
    }

    /// The mode called `mode` in any letter case, with default options.
    pub fn for_mode(cartridge: &'static Cartridge, mode: &str) -> Result<Self, String> {
        find_by_id("mode", cartridge.modes, |mode| mode.id, mode)
            .map(|index| Self::at(cartridge, index))
    }

    /// A mode with stored options. Those not given have their defaults.
    #[doc(hidden)]
    pub fn with_options(
        cartridge: &'static Cartridge,
        mode: &str,
        options: &BTreeMap<String, Value>,
    ) -> Result<Self, String> {
        let mut setup = Self::for_mode(cartridge, mode)?;
        options.iter().try_for_each(|(option, value)| setup.set(option, &value.to_string()))?;
        Ok(setup)
    }

    /// Every mode of a game, with default options.
    pub fn all(cartridge: &'static Cartridge) -> impl Iterator<Item = Self> {
        (0..cartridge.modes.len()).map(move |index| Self::at(cartridge, index))
    }

    fn at(cartridge: &'static Cartridge, mode_index: usize) -> Self {
        let values =
            cartridge.modes[mode_index].options.iter().map(OptionSpec::default_value).collect();
        Self { cartridge, mode_index, values, rules_version: cartridge.rules_version }
    }

    /// Sets an option from text. The error names the option and lists what would be right.
    pub fn set(&mut self, option: &str, value: &str) -> Result<(), String> {
        let options = self.mode().options;
        let index = find_by_id("option", options, |option| option.id, option)?;
        self.values[index] = options[index].parse(value)?;
        Ok(())
    }

    /// The game.
    pub const fn cartridge(&self) -> &'static Cartridge {
        self.cartridge
    }

    /// The mode.
    pub const fn mode(&self) -> &'static Mode {
        &self.cartridge.modes[self.mode_index]
    }

    /// The mode's place in [`Cartridge::modes`], for looking up its rules in a table.
    pub const fn mode_index(&self) -> usize {
        self.mode_index
    }

    /// The version of the rules to play by: the game's latest, except in an older replay.
    pub const fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// Every option of the mode, with its value.
    pub fn options(&self) -> impl Iterator<Item = (&'static OptionSpec, &Value)> {
        self.mode().options.iter().zip(&self.values)
    }

    /// The value of a number option, if the mode has it.
    pub fn number(&self, option: &str) -> Option<u32> {
        match self.value(option)? {
            Value::Number(number) => Some(*number),
            Value::Word(_) => None,
        }
    }

    /// The value of a word option, if the mode has it.
    pub fn word(&self, option: &str) -> Option<&str> {
        match self.value(option)? {
            Value::Word(word) => Some(word),
            Value::Number(_) => None,
        }
    }

    /// The level of the bot in the second seat: the word option `opponent`, if that is a number.
    pub fn bot_level(&self) -> Option<u8> {
        self.word("opponent")?.parse().ok()
    }

    fn value(&self, option: &str) -> Option<&Value> {
        self.options().find(|(spec, _)| spec.id == option).map(|(_, value)| value)
    }

    /// One setup for each high-score table of this mode.
    #[doc(hidden)]
    pub fn tables(&self) -> Vec<Self> {
        let mut tables =
            if self.mode().ranking == Ranking::Unranked { vec![] } else { vec![self.clone()] };
        let options = self.mode().options.iter().enumerate();
        for (index, option) in options.filter(|(_, option)| option.purpose == Purpose::Table) {
            let with_each_value = |table: Self| {
                option.menu_values().into_iter().map(move |value| {
                    let mut table = table.clone();
                    table.values[index] = value;
                    table
                })
            };
            tables = tables.into_iter().flat_map(with_each_value).collect();
        }
        tables
    }

    /// Whether there is a high-score table for it.
    pub fn is_ranked(&self) -> bool {
        self.mode().ranking != Ranking::Unranked
            && (self.options()).all(|(spec, value)| {
                spec.purpose != Purpose::Table || spec.menu_values().contains(value)
            })
    }
}
