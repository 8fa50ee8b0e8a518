//! The choices that decide a game, as plain data.

mod seats;

use std::sync::Arc;

pub use seats::Occupant;
pub(crate) use seats::Seat;

use crate::basics::{Cause, Learnt, OptionSpec, Purpose, SetupError, State, Value, find_by_id};
use crate::specs::{Mode, Preset, Ranking};

/// A mode, a valid value for each of its options, the version of the rules, who sits in each seat, and
/// where the game starts. The game may not have accepted that position yet: a [`Setup`](crate::Setup)
/// is a config that it has.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    mode: &'static Mode,
    mode_index: usize,
    pub(crate) values: Vec<Value>,
    pub(crate) rules_version: u32,
    pub(crate) seats: Box<[Seat; Mode::MAX_SEATS as usize]>,
    position: Option<Arc<State>>,
    pub(crate) learnt: Learnt,
}

impl Config {
    /// No position is larger than this, as compact JSON.
    const MAX_POSITION_BYTES: usize = 256 << 10;

    pub(crate) fn new(modes: &'static [Mode], mode_index: usize, rules_version: u32) -> Self {
        let mode = &modes[mode_index];
        let values = mode.options.iter().map(OptionSpec::default_value).collect();
        let (seats, learnt) = Default::default();
        Self { mode, mode_index, values, rules_version, seats, position: None, learnt }
    }

    /// The mode.
    pub const fn mode(&self) -> &'static Mode {
        self.mode
    }

    /// Whether there is a high-score table for it.
    pub fn is_ranked(&self) -> bool {
        self.mode.ranking != Ranking::Unranked
            && self.position.is_none()
            && self
                .options()
                .all(|(spec, value)| spec.purpose != Purpose::Table || spec.offers(value))
    }

    /// An empty `position` means the usual start.
    pub(crate) fn set_position(&mut self, position: State) -> Result<(), SetupError> {
        if position.is_empty() {
            self.position = None;
            return Ok(());
        }
        // Writing to a slice fails as soon as it is full.
        let mut room = vec![0; Self::MAX_POSITION_BYTES];
        if serde_json::to_writer(room.as_mut_slice(), &position).is_err() {
            let parts: Vec<_> = position.keys().take(8).map(|part| format!("{part:.20}")).collect();
            let parts = parts.join(", ");
            let most = Self::MAX_POSITION_BYTES >> 10;
            let detail = format!("the position ({parts}) is past the limit of {most} KiB");
            let cause = Cause::new("cause.limit-kib", &[&"position", &most], detail);
            return Err(SetupError::BadPosition(cause));
        }
        self.position = Some(Arc::new(position));
        Ok(())
    }

    pub(crate) fn set(&mut self, option: &str, value: &str) -> Result<(), SetupError> {
        let options = self.mode().options;
        let index = find_by_id("option", options, |option| option.id, option)?;
        self.values[index] = options[index].parse(value)?;
        Ok(())
    }

    /// Where it starts, in the game's own terms. Its part `goal`, if any, says what wins.
    pub fn position(&self) -> Option<&State> {
        self.position.as_deref()
    }

    /// What its player had [learnt](crate::Game::learnt) in earlier games of this mode.
    pub const fn learnt(&self) -> &Learnt {
        &self.learnt
    }

    /// The mode's place in [`Cartridge::modes`](crate::Cartridge::modes), for looking up its rules in a table.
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
        self.number_for(0, option)
    }

    /// The value of a word option, if the mode has it.
    pub fn word(&self, option: &str) -> Option<&str> {
        self.word_for(0, option)
    }

    /// Whether the mode has this option, and it is `on`.
    pub fn is_on(&self, option: &str) -> bool {
        self.word(option) == Some("on")
    }

    /// The value of an option, if the mode has it.
    pub fn value(&self, option: &str) -> Option<&Value> {
        self.options().find(|(spec, _)| spec.id == option).map(|(_, value)| value)
    }

    /// Whether any preset of the mode sets `option`.
    pub(crate) fn is_in_presets(&self, option: &str) -> bool {
        self.mode().presets.iter().flat_map(|preset| preset.values).any(|(id, _)| *id == option)
    }

    /// Gives the options that presets set the values of `preset`.
    pub(crate) fn apply_preset(&mut self, preset: &Preset) {
        for (index, spec) in self.mode().options.iter().enumerate() {
            if self.is_in_presets(spec.id) {
                let own = preset.values.iter().find(|(id, _)| *id == spec.id);
                let own = own.and_then(|(_, value)| spec.parse(value).ok());
                self.values[index] = own.unwrap_or_else(|| spec.default_value());
            }
        }
    }

    /// The preset that its options are, if any.
    pub fn preset(&self) -> Option<&'static Preset> {
        self.mode().presets.iter().find(|preset| {
            let mut other = self.clone();
            other.apply_preset(preset);
            other.values == self.values
        })
    }
}
