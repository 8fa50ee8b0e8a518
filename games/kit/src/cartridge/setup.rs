//! Makes and changes a [`Setup`], which stays one that its game can start.

use super::{Cartridge, Positions, Setup};
use crate::basics::{Cause, Learnt, OptionSpec, Purpose, SetupError, State, Summary, find_by_id};
use crate::config::{Config, Occupant};
use crate::game::Game;
use crate::protocol::BotProtocol;
use crate::specs::{Medal, Medals, Preset, Ranking};

const MAX_NAME: usize = 64;

impl Setup {
    /// The game's first mode, with default options.
    pub fn new(cartridge: &'static Cartridge) -> Self {
        Self::at(cartridge, 0)
    }

    /// The mode called `mode` in any letter case, with default options.
    pub fn for_mode(cartridge: &'static Cartridge, mode: &str) -> Result<Self, SetupError> {
        find_by_id("mode", cartridge.modes, |mode| mode.id, mode)
            .map(|index| Self::at(cartridge, index))
    }

    /// The daily challenge, `day` days after 1 January 1970.
    pub fn daily(cartridge: &'static Cartridge, day: u32) -> Result<Self, SetupError> {
        let mut setup = Self::for_mode(cartridge, cartridge.daily_mode)?;
        for (option, value) in
            cartridge.daily_options.map(|options| options(day)).unwrap_or_default()
        {
            setup.set(option, value)?;
        }
        Ok(setup)
    }

    /// Every mode of a game, with default options.
    pub fn all(cartridge: &'static Cartridge) -> impl Iterator<Item = Self> {
        (0..cartridge.modes.len()).map(move |index| Self::at(cartridge, index))
    }

    fn at(cartridge: &'static Cartridge, mode_index: usize) -> Self {
        let Cartridge { modes, rules_version, .. } = *cartridge;
        Self { cartridge, config: Config::new(modes, mode_index, rules_version) }
    }

    /// `config` as a setup, unless the game refuses its position.
    pub(crate) fn checked(
        cartridge: &'static Cartridge,
        config: Config,
    ) -> Result<Self, SetupError> {
        let setup = Self { cartridge, config };
        if setup.position().is_some() {
            setup.start(0)?;
        }
        Ok(setup)
    }

    pub(crate) fn start(&self, seed: u64) -> Result<Box<dyn Game>, SetupError> {
        match self.position() {
            Some(position) => match self.cartridge.arrange()? {
                Positions::Plain(arrange) => arrange(self, seed, position).map_err(Cause::verbatim),
                Positions::Translated(arrange) => arrange(self, seed, position),
            }
            .map_err(SetupError::BadPosition),
            None => Ok((self.cartridge.start)(self, seed)),
        }
    }

    /// Applies `change`, unless it fails or the game then refuses the position.
    fn edit(
        &mut self,
        change: impl FnOnce(&mut Config) -> Result<(), SetupError>,
    ) -> Result<(), SetupError> {
        let mut config = self.config.clone();
        change(&mut config)?;
        *self = Self::checked(self.cartridge, config)?;
        Ok(())
    }

    /// The game.
    pub const fn cartridge(&self) -> &'static Cartridge {
        self.cartridge
    }

    /// Sets an option from text.
    pub fn set(&mut self, option: &str, value: &str) -> Result<(), SetupError> {
        if self.position().is_none() {
            // No copy is needed to undo a refusal, which matters when a long history is read.
            return self.config.set(option, value);
        }
        self.edit(|config| config.set(option, value))
    }

    /// Chooses the version of the rules, from 1 to the game's latest.
    pub(crate) fn set_rules_version(&mut self, version: u32) -> Result<(), SetupError> {
        let latest = self.cartridge.rules_version;
        if !(1..=latest).contains(&version) {
            let expected = format!("a version from 1 to {latest}");
            return Err(SetupError::BadValue {
                option: "rules",
                value: version.to_string(),
                expected,
            });
        }
        self.edit(|config| {
            config.rules_version = version;
            Ok(())
        })
    }

    /// Makes it start from `position`, or as usual if that is empty. It is at most 256 KiB as JSON.
    /// The game checks it against the options, so set those first.
    pub fn set_position(&mut self, position: State) -> Result<(), SetupError> {
        self.edit(|config| config.set_position(position))
    }

    /// Gives the options that presets set the values of `preset`, unless the position does not allow them.
    pub fn apply_preset(&mut self, preset: &Preset) {
        let mut config = self.config.clone();
        config.apply_preset(preset);
        if let Ok(setup) = Self::checked(self.cartridge, config) {
            *self = setup;
        }
    }

    /// Says who sits in `seat`, whatever the options say. A seat that no mode has is ignored.
    pub fn set_occupant(&mut self, seat: u8, occupant: Occupant) {
        if let Some(seat) = self.config.seats.get_mut(usize::from(seat)) {
            seat.occupant = Some(occupant);
        }
    }

    /// Sets the [`people_option`](Config::people_option) so that `count` people play, if it can say
    /// that. Seats that were given an [occupant](Self::set_occupant) keep theirs.
    pub fn set_people(&mut self, count: usize) {
        let Some(option) = self.people_option() else { return };
        let choices = option.menu_values().into_iter().filter_map(|value| {
            let mut other = self.clone();
            other.set(option.id, &value.to_string()).ok().map(|()| other)
        });
        let mut candidates = std::iter::once(self.clone()).chain(choices);
        if let Some(fitting) = candidates.find(|setup| setup.people().count() == count) {
            *self = fitting;
        }
    }

    /// Names whoever sits in `seat`. Control codes, and all after 64 characters, are dropped.
    pub fn set_name(&mut self, seat: u8, name: &str) {
        if let Some(seat) = self.config.seats.get_mut(usize::from(seat)) {
            seat.name = name.chars().filter(|letter| !letter.is_control()).take(MAX_NAME).collect();
        }
    }

    /// Says what its player has learnt so far.
    pub fn set_learnt(&mut self, learnt: Learnt) {
        self.config.learnt = learnt;
    }

    /// Sets a handling option for `seat`. A seat that is given none has the first seat's.
    pub fn set_handling(&mut self, seat: u8, option: &str, value: &str) -> Result<(), SetupError> {
        self.config.set_handling(seat, option, value)
    }

    /// The same mode as the menu first offers it: with each suggested value, and its first preset.
    pub fn suggested(&self) -> Self {
        let mut setup = Self::at(self.cartridge, self.mode_index());
        setup.config.values = self.mode().options.iter().map(OptionSpec::suggested_value).collect();
        if let Some(preset) = self.mode().presets.first() {
            setup.apply_preset(preset);
        }
        setup
    }

    /// The same game, mode, options and position with nobody seated, by the latest rules that allow the
    /// position and read it in the same way.
    pub fn afresh(&self) -> Self {
        let mut setup = self.clone();
        setup.config.seats = Default::default();
        let changed_in = self.cartridge.position_version(self);
        let is_older = self.rules_version() < changed_in;
        let latest = if is_older { changed_in - 1 } else { self.cartridge.rules_version };
        // The search leaves `setup` with the version that it finds.
        (1..=latest).rfind(|&version| setup.set_rules_version(version).is_ok());
        setup
    }

    /// The targets of its table, if it has any.
    pub fn medals(&self) -> Option<Medals> {
        self.is_ranked().then(|| (self.cartridge.medals)(self)).flatten()
    }

    /// The best of those medals that a game which ended in `summary` has earned.
    pub fn medal_for(&self, summary: &Summary) -> Option<Medal> {
        self.medals()?.earned(self.mode().ranking, summary)
    }

    /// Whether `other` is of the same game and mode, whatever its options.
    pub fn has_mode_of(&self, other: &Self) -> bool {
        self.cartridge == other.cartridge && self.mode_index() == other.mode_index()
    }

    /// One setup for each high-score table of this mode. A game from a position is in none.
    pub fn tables(&self) -> Vec<Self> {
        let has_tables = self.mode().ranking != Ranking::Unranked && self.position().is_none();
        let mut tables = Vec::from_iter(has_tables.then(|| self.clone()));
        let options = self.mode().options.iter().enumerate();
        for (index, option) in options.filter(|(_, option)| option.purpose == Purpose::Table) {
            let with_each_value = |table: Self| {
                option.menu_values().into_iter().map(move |value| {
                    let mut table = table.clone();
                    table.config.values[index] = value;
                    table
                })
            };
            tables = tables.into_iter().flat_map(with_each_value).collect();
        }
        tables
    }

    /// The game's bot protocol, if this mode has a seat for another program.
    pub fn bot_protocol(&self) -> Option<&'static dyn BotProtocol> {
        self.cartridge.protocol.filter(|protocol| protocol.has_seat(self))
    }
}
