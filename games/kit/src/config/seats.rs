//! Who sits in each seat, under what name and with what handling.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Config;
use crate::basics::{OptionSpec, SetupError, Value};

/// Who presses a seat's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Occupant {
    /// A person at this machine.
    Person,
    /// One of the game's own bots.
    Bot {
        /// Its level, if the game's bots have levels.
        level: Option<u8>,
    },
    /// Another program.
    Program,
    /// A person at another machine. Only a journal has this, since every machine saves the same replay.
    Remote,
}

/// What a launcher has set for a seat. Whatever it has not set follows from the options.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seat {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) occupant: Option<Occupant>,
    /// The handling that differs from the first seat's, which is among the options.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) handling: BTreeMap<String, Value>,
}

impl Config {
    /// How many play.
    pub fn seats(&self) -> u8 {
        let mode = self.mode();
        let chosen = mode.seat_options.seats.and_then(|option| self.as_u8(option));
        chosen.map_or(mode.seats, |seats| seats.clamp(1, mode.seats))
    }

    /// Who sits in `seat`: whoever the launcher put there, or else whoever the options say.
    pub fn occupant(&self, seat: u8) -> Occupant {
        self.seat(seat).and_then(|seat| seat.occupant).unwrap_or_else(|| {
            let people = self.mode().seat_options.people.and_then(|option| self.as_u8(option));
            let people = match self.chosen_level() {
                Some(_) => people.or(Some(1)),
                None => people.map(|people| people.max(2)),
            };
            match people {
                Some(people) if seat >= people => Occupant::Bot { level: self.opponent_level() },
                _ => Occupant::Person,
            }
        })
    }

    /// Whether people join before it starts, and bots take the seats that are left.
    pub fn is_party(&self) -> bool {
        self.mode().is_party() || self.seats() > 2
    }

    /// Whether another machine has a seat.
    pub fn is_networked(&self) -> bool {
        (0..self.seats()).any(|seat| self.occupant(seat) == Occupant::Remote)
    }

    /// The level of the bots, if the options give one. A party whose options ask for a human
    /// opponent has bots of the default level in its other seats.
    pub fn opponent_level(&self) -> Option<u8> {
        self.chosen_level().or_else(|| {
            let option = self.mode().level_option().filter(|_| self.is_party())?;
            self.level_of(&option.default_value())
        })
    }

    fn chosen_level(&self) -> Option<u8> {
        self.level_of(self.value(self.mode().seat_options.bot_level)?)
    }

    fn level_of(&self, value: &Value) -> Option<u8> {
        let word = value.to_string();
        let rung = self.mode().ladder.iter().find(|rung| rung.value == word);
        rung.map(|rung| rung.level).or_else(|| word.parse().ok())
    }

    /// The index in the mode's ladder of the rung that the options choose.
    pub fn rung(&self) -> Option<usize> {
        let chosen = self.word(self.mode().seat_options.bot_level)?;
        self.mode().ladder.iter().position(|rung| rung.value == chosen)
    }

    /// The seats of the people at this machine.
    pub fn people(&self) -> impl Iterator<Item = u8> {
        (0..self.seats()).filter(|&seat| self.occupant(seat) == Occupant::Person)
    }

    /// The level of the built-in bot in `seat`, if there is one.
    pub fn bot_level_of(&self, seat: u8) -> Option<u8> {
        match self.occupant(seat) {
            Occupant::Bot { level } => level,
            _ => None,
        }
    }

    /// The name of whoever sits in `seat`, if it was given. It is only ever text to show.
    pub fn name(&self, seat: u8) -> Option<&str> {
        self.seat(seat).map(|seat| seat.name.as_str()).filter(|name| !name.is_empty())
    }

    /// The value of an option for `seat`. Only handling differs from seat to seat.
    pub fn value_for(&self, seat: u8, option: &str) -> Option<&Value> {
        self.seat(seat).and_then(|seat| seat.handling.get(option)).or_else(|| self.value(option))
    }

    /// [`number`](Self::number), with the handling of `seat`.
    pub fn number_for(&self, seat: u8, option: &str) -> Option<u32> {
        match self.value_for(seat, option)? {
            Value::Number(number) => Some(*number),
            Value::Word(_) => None,
        }
    }

    /// [`word`](Self::word), with the handling of `seat`.
    pub fn word_for(&self, seat: u8, option: &str) -> Option<&str> {
        match self.value_for(seat, option)? {
            Value::Word(word) => Some(word),
            Value::Number(_) => None,
        }
    }

    /// The option that says how many of the seats are people's, if the mode has one.
    pub fn people_option(&self) -> Option<&'static OptionSpec> {
        let ids = self.mode().seat_options;
        let id = ids.people.unwrap_or(ids.bot_level);
        self.mode().options.iter().find(|option| option.id == id)
    }

    pub(crate) fn set_handling(
        &mut self,
        seat: u8,
        option: &str,
        value: &str,
    ) -> Result<(), SetupError> {
        let (id, parsed) = self.mode().read_handling(option, value)?;
        match self.seats.get_mut(usize::from(seat)) {
            Some(own) if seat > 0 => _ = own.handling.insert(id.into(), parsed),
            Some(_) => self.set(id, value)?,
            None => {}
        }
        Ok(())
    }

    /// Changes a checked handling option for `seat` and no other.
    pub(crate) fn change_handling(&mut self, seat: u8, option: &str, value: &Value) {
        for other in (0..self.seats()).rev() {
            let own = if other == seat { Some(value) } else { self.value_for(other, option) };
            if let Some(own) = own.map(Value::to_string) {
                // Both the old values and the new one have been checked.
                let _ = self.set_handling(other, option, &own);
            }
        }
    }

    fn seat(&self, seat: u8) -> Option<&Seat> {
        self.seats.get(usize::from(seat))
    }

    /// The value of an option that is a number, or a word that spells one.
    fn as_u8(&self, option: &str) -> Option<u8> {
        match self.value(option)? {
            Value::Number(number) => u8::try_from(*number).ok(),
            Value::Word(word) => word.parse().ok(),
        }
    }
}
