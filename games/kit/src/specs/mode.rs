//! The ways to play a game.

use super::button::Legend;
use super::ladder::Rung;
use super::ranking::Ranking;
use super::tool::{Tool, ToolKind};
use crate::basics::{Millis, OptionSpec, Purpose, SetupError, Value, find_by_id};

/// One way to play a game. Its phrases are `mode.<id>` and `mode.<id>.about`, and optionally
/// `mode.<id>.won` for the headline of a win and `mode.<id>.score` for what its score counts.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    /// Its lower-case name on the command line and in stored files.
    pub id: &'static str,
    /// What orders its table.
    pub ranking: Ranking,
    /// What can be chosen before it starts.
    pub options: &'static [OptionSpec],
    /// How many play at most: 1 to 4. [`Config::seats`](crate::Config::seats) says how many do.
    pub seats: u8,
    /// Whether only the player can end it.
    pub is_endless: bool,
    /// The keys that its screen prints. If empty, every button is printed.
    pub legend: &'static [Legend],
    /// The heading that it stands under in the menu, as the phrase `group.<id>`.
    pub group: Option<&'static str>,
    /// Named choices of its options, which the menu offers first.
    pub presets: &'static [Preset],
    /// What the player can do to it besides pressing buttons.
    pub tools: &'static [Tool],
    /// Whether its steps can be undone and redone.
    pub has_undo: bool,
    /// Whether its clock stands still until the first press.
    pub waits_for_a_press: bool,
    /// Whether it cannot be played without a level, so that the menu opens the shelf for it.
    pub needs_a_level: bool,
    /// Whether its pause menu ends the game at F1 and goes on at F2. Otherwise F1 is help.
    pub has_function_keys: bool,
    /// How long `gridcade bot` plays it, if a bot might never lose.
    pub bot_time_limit: Option<Millis>,
    /// The bots that its options can choose, the weakest first.
    pub ladder: &'static [Rung],
    pub(crate) seat_options: SeatOptions,
    is_party: bool,
}

impl Mode {
    /// No mode has more seats than this.
    pub const MAX_SEATS: u8 = 4;

    /// A one-player mode with no options.
    pub const fn new(id: &'static str, ranking: Ranking) -> Self {
        Self {
            id,
            ranking,
            options: &[],
            seats: 1,
            is_endless: false,
            legend: &[],
            group: None,
            presets: &[],
            tools: &[],
            has_undo: false,
            waits_for_a_press: false,
            needs_a_level: false,
            has_function_keys: false,
            bot_time_limit: None,
            ladder: &[],
            seat_options: SeatOptions { seats: None, people: None, bot_level: "opponent" },
            is_party: false,
        }
    }

    /// Gives it options.
    pub const fn with_options(self, options: &'static [OptionSpec]) -> Self {
        Self { options, ..self }
    }

    /// Makes it a match between two seats. If it has an option `opponent` whose value is a number,
    /// a bot of that level takes the second.
    pub const fn for_two(self) -> Self {
        Self { seats: 2, ..self }
    }

    /// Makes it a match between up to four seats. The option `seats` says how many there are. People
    /// take the first `people` of them, and bots of the level `bot_level` the rest. If that
    /// option has a value that is no level, such as `human`, at least two people play.
    pub const fn for_up_to_four(
        self,
        seats: &OptionSpec,
        people: &OptionSpec,
        bot_level: &OptionSpec,
    ) -> Self {
        let seat_options =
            SeatOptions { seats: Some(seats.id), people: Some(people.id), bot_level: bot_level.id };
        Self { seats: Self::MAX_SEATS, seat_options, ..self }
    }

    /// The same as [`for_up_to_four`](Self::for_up_to_four), but people always join before it starts.
    pub const fn for_party(
        self,
        seats: &OptionSpec,
        people: &OptionSpec,
        bot_level: &OptionSpec,
    ) -> Self {
        Self { is_party: true, ..self.for_up_to_four(seats, people, bot_level) }
    }

    /// Orders its bots. The option that chooses their level takes the value of each rung.
    pub const fn with_ladder(self, ladder: &'static [Rung]) -> Self {
        Self { ladder, ..self }
    }

    /// The option that chooses the level of its bots, if it has one.
    pub fn level_option(&self) -> Option<&'static OptionSpec> {
        self.options.iter().find(|option| option.id == self.seat_options.bot_level)
    }

    /// Whether it was made [`for_party`](Self::for_party), so that people join before it starts.
    pub const fn is_party(&self) -> bool {
        self.is_party
    }

    /// Puts it under a heading in the menu. Groups stand in the order of their first modes.
    pub const fn in_group(self, group: &'static str) -> Self {
        Self { group: Some(group), ..self }
    }

    /// Gives it named choices of options. The menu starts a player on the first.
    pub const fn with_presets(self, presets: &'static [Preset]) -> Self {
        Self { presets, ..self }
    }

    /// Gives it tools, whose uses arrive in [`Game::change`](crate::Game::change).
    pub const fn with_tools(self, tools: &'static [Tool]) -> Self {
        Self { tools, ..self }
    }

    /// Whether its field can be painted.
    pub fn has_brush(&self) -> bool {
        self.tools.iter().any(|tool| tool.kind == ToolKind::Brush)
    }

    /// Lets the player undo and redo the steps that the game marks with
    /// [`Events::end_step`](crate::Events::end_step). The mode must be unranked.
    pub const fn with_undo(self) -> Self {
        Self { has_undo: true, ..self }
    }

    /// Makes the launcher hold the clock until the first press, in place of a countdown.
    pub const fn waiting_for_a_press(self) -> Self {
        Self { waits_for_a_press: true, ..self }
    }

    /// Makes the menu open the shelf of levels in place of starting it.
    pub const fn needing_a_level(self) -> Self {
        Self { needs_a_level: true, ..self }
    }

    /// Makes its pause menu take F1 to end the game and F2 to go on, as a text-mode game's prompt does.
    pub const fn with_function_keys(self) -> Self {
        Self { has_function_keys: true, ..self }
    }

    /// Makes `gridcade bot` stop after `ms`, in a mode that a bot might never lose.
    pub const fn stopping_bots_after(self, ms: Millis) -> Self {
        Self { bot_time_limit: Some(ms), ..self }
    }

    /// Says that only the player can end it.
    pub const fn endless(self) -> Self {
        Self { is_endless: true, ..self }
    }

    /// Chooses the keys that its screen prints.
    pub const fn with_legend(self, legend: &'static [Legend]) -> Self {
        Self { legend, ..self }
    }

    /// The id and the value of one of its handling options.
    pub(crate) fn read_handling(
        &self,
        option: &str,
        value: &str,
    ) -> Result<(&'static str, Value), SetupError> {
        let handling: Vec<_> =
            self.options.iter().filter(|spec| spec.purpose == Purpose::Handling).collect();
        let spec = handling[find_by_id("handling option", &handling, |spec| spec.id, option)?];
        Ok((spec.id, spec.parse(value)?))
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// A named choice of options. Its phrases are `preset.<id>` and `preset.<id>.about`.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    /// Its name in the phrases.
    pub id: &'static str,
    /// Ids of options, with their values. One that only other presets name has its default.
    pub(crate) values: &'static [(&'static str, &'static str)],
}

impl Preset {
    /// A preset that sets `values`.
    pub const fn new(id: &'static str, values: &'static [(&'static str, &'static str)]) -> Self {
        Self { id, values }
    }
}

/// The ids of the options that say who plays a match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SeatOptions {
    pub(crate) seats: Option<&'static str>,
    pub(crate) people: Option<&'static str>,
    pub(crate) bot_level: &'static str,
}
