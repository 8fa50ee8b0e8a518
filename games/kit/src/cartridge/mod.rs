//! A [`Cartridge`] describes a game and starts it from a [`Setup`], which is a choice among its modes.

mod setup;

use std::ops::Deref;

use crate::basics::{Button, Cause, OptionSpec, SetupError, State, find_by_id};
use crate::coach::{Drill, Lesson};
use crate::config::Config;
use crate::game::Game;
use crate::protocol::BotProtocol;
use crate::scene::HelpCard;
use crate::specs::{ButtonSpec, Medals, Mode};
use crate::task::Steps;
use crate::text::Phrases;
use crate::timeline::Timeline;
use crate::workshop::Workshop;

type Start = fn(&Setup, u64) -> Box<dyn Game>;
type Arrange<E> = fn(&Setup, u64, &State) -> Result<Box<dyn Game>, E>;
type Review = fn(Timeline, u8) -> Steps<Vec<Lesson>>;
type FindDrill = fn(Timeline, u8) -> Steps<Option<Box<dyn Drill>>>;
type DailyOptions = fn(u32) -> Vec<(&'static str, &'static str)>;

/// How a game starts from a position, by the kind of its refusals.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Positions {
    Plain(Arrange<String>),
    Translated(Arrange<Cause>),
}

/// A game as the launcher sees it: names, modes, buttons and a way to start one.
///
/// Its phrases must hold `game.name` and `game.about`, and those that its parts name.
#[derive(Debug)]
pub struct Cartridge {
    /// Its lower-case name on the command line and in stored files.
    pub id: &'static str,
    /// Its modes, at least one. The first is the default.
    pub modes: &'static [Mode],
    /// Its buttons, at most 13. Replays store their indices, so new ones go last.
    pub buttons: &'static [ButtonSpec],
    /// Its text.
    pub phrases: Phrases,
    /// The version of its rules. Replays carry it.
    pub rules_version: u32,
    /// The pictures on its how-to-play page.
    pub help: &'static [HelpCard],
    /// The mode of its daily challenge.
    pub(crate) daily_mode: &'static str,
    /// Its options about drawing, which are the same in every mode.
    pub looks: &'static [OptionSpec],
    /// Its tunes, as text scores. With none, the launcher plays its own.
    pub music: &'static [&'static str],
    /// Its part in making and sharing levels, if it has one.
    pub workshop: Option<&'static dyn Workshop>,
    /// The protocol by which other programs play it, if it has one.
    pub protocol: Option<&'static dyn BotProtocol>,
    pub(crate) review: Option<Review>,
    pub(crate) drill: Option<FindDrill>,
    position_version: fn(&State) -> u32,
    medals: fn(&Setup) -> Option<Medals>,
    daily_options: Option<DailyOptions>,
    start: Start,
    arrange: Option<Positions>,
}

impl Cartridge {
    /// A game that `start` begins from a setup and a seed.
    pub const fn new(
        id: &'static str,
        modes: &'static [Mode],
        buttons: &'static [ButtonSpec],
        phrases: Phrases,
        start: Start,
    ) -> Self {
        assert!(!modes.is_empty() && buttons.len() <= 13);
        let daily_mode = modes[0].id;
        Self {
            id,
            modes,
            buttons,
            phrases,
            rules_version: 1,
            help: &[],
            daily_mode,
            looks: &[],
            music: &[],
            workshop: None,
            protocol: None,
            review: None,
            drill: None,
            position_version: |_| 1,
            medals: |_| None,
            daily_options: None,
            start,
            arrange: None,
        }
    }

    /// Lets a run start from a [position](Config::position). An error names the part at fault.
    /// Whether `arrange` refuses a position must not depend on the seed, the handling or who is seated.
    pub const fn with_positions(self, arrange: Arrange<String>) -> Self {
        Self { arrange: Some(Positions::Plain(arrange)), ..self }
    }

    /// [`with_positions`](Self::with_positions), for a game that refuses in the player's language.
    pub const fn with_translated_positions(self, arrange: Arrange<Cause>) -> Self {
        Self { arrange: Some(Positions::Translated(arrange)), ..self }
    }

    /// Gives it levels, with the shelf and the editor. It must take [positions](Self::with_positions).
    pub const fn with_workshop(self, workshop: &'static dyn Workshop) -> Self {
        Self { workshop: Some(workshop), ..self }
    }

    /// Lets a finished run be reviewed, in a mode that [has a review](Game::has_review). `review` finds
    /// up to seven lessons for a seat.
    pub const fn with_review(self, review: Review) -> Self {
        Self { review: Some(review), ..self }
    }

    /// Lets a review also offer a drill, which `drill` makes from the habits of a seat.
    pub const fn with_drill(self, drill: FindDrill) -> Self {
        Self { drill: Some(drill), ..self }
    }

    /// Lets other programs play it.
    pub const fn with_protocol(self, protocol: &'static dyn BotProtocol) -> Self {
        Self { protocol: Some(protocol), ..self }
    }

    /// Gives it a how-to-play page.
    pub const fn with_help(self, help: &'static [HelpCard]) -> Self {
        Self { help, ..self }
    }

    /// Chooses the mode of its daily challenge.
    pub const fn with_daily_mode(self, daily_mode: &'static str) -> Self {
        Self { daily_mode, ..self }
    }

    /// Makes the daily challenge differ from day to day, and keeps it out of its mode's tables. `options`
    /// gets the days since 1 January 1970, and returns ids and values. Its answers must never change.
    pub const fn with_daily_options(self, options: DailyOptions) -> Self {
        Self { daily_options: Some(options), ..self }
    }

    /// Gives it options about drawing, each with [`Purpose::Look`](crate::Purpose::Look). They are no
    /// part of a setup or a replay, and arrive in [`Scene::look_word`](crate::Scene::look_word).
    pub const fn with_looks(self, looks: &'static [OptionSpec]) -> Self {
        Self { looks, ..self }
    }

    /// Gives it tunes, in the format of `docs/sound.md`.
    pub const fn with_music(self, music: &'static [&'static str]) -> Self {
        Self { music, ..self }
    }

    /// Gives its tables medals. `medals` is asked only about ranked setups.
    pub const fn with_medals(self, medals: fn(&Setup) -> Option<Medals>) -> Self {
        Self { medals, ..self }
    }

    /// Whether its daily challenges are ranked only within their days, and not in their mode's tables too.
    pub const fn has_daily_table(&self) -> bool {
        self.daily_options.is_some()
    }

    /// Raises the version of its rules. Replays of earlier ones still start, and the game must then
    /// play by [`Config::rules_version`].
    pub const fn with_rules_version(self, rules_version: u32) -> Self {
        Self { rules_version, ..self }
    }

    /// Says that some positions mean something else since a version of the rules. `version` gives the
    /// first that reads a position as the latest does. A level of earlier rules then stays with those.
    pub const fn with_position_versions(self, version: fn(&State) -> u32) -> Self {
        Self { position_version: version, ..self }
    }

    /// The version of the rules that gave the position of `config` its present meaning.
    pub(crate) fn position_version(&self, config: &Config) -> u32 {
        config.position().map_or(1, self.position_version)
    }

    /// The game called `id` among `games`, in any letter case.
    pub fn find(games: &[&'static Self], id: &str) -> Result<&'static Self, SetupError> {
        find_by_id("game", games, |game| game.id, id).map(|index| games[index])
    }

    /// The button called `id`, in any letter case.
    pub fn button(&self, id: &str) -> Result<Button, SetupError> {
        find_by_id("button", self.buttons, |button| button.id, id).map(|index| index as Button)
    }

    /// The function that starts it from a position.
    pub(crate) fn arrange(&self) -> Result<Positions, SetupError> {
        self.arrange.ok_or(SetupError::TakesNoPosition(self.id))
    }
}

impl PartialEq for Cartridge {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// All that decides a game but its seed and its buttons. A replay carries it whole.
///
/// A setup can always be started: a change that the game would refuse is an error, and changes nothing.
/// It is read through its [`Config`].
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    cartridge: &'static Cartridge,
    pub(crate) config: Config,
}

impl Deref for Setup {
    type Target = Config;

    fn deref(&self) -> &Config {
        &self.config
    }
}
