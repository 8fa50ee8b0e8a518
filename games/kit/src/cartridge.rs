//! Everything that a launcher needs to know about a game before one is played.

use crate::paint::{Canvas, Rect};
use crate::{Button, Game, OptionSpec, Phrases, Scene, Setup, State};

type Start = fn(&Setup, u64) -> Box<dyn Game>;
type Arrange = fn(&Setup, u64, &State) -> Result<Box<dyn Game>, String>;

/// A game as the launcher sees it: names, modes, buttons and a way to start one.
///
/// Its phrases must hold `game.name` and `game.about`, and those that its parts name.
#[derive(Debug)]
#[non_exhaustive]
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
    pub daily_mode: &'static str,
    pub(crate) start: Start,
    pub(crate) arrange: Option<Arrange>,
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
            start,
            arrange: None,
        }
    }

    /// Lets scenarios start from a `position`. An error names the part at fault.
    pub const fn with_positions(self, arrange: Arrange) -> Self {
        Self { arrange: Some(arrange), ..self }
    }

    /// Gives it a how-to-play page.
    pub const fn with_help(self, help: &'static [HelpCard]) -> Self {
        Self { help, ..self }
    }

    /// Chooses the mode of its daily challenge.
    pub const fn with_daily_mode(self, daily_mode: &'static str) -> Self {
        Self { daily_mode, ..self }
    }

    /// Raises the version of its rules. Replays of earlier ones still start, and the game must then
    /// play by [`Setup::rules_version`].
    pub const fn with_rules_version(self, rules_version: u32) -> Self {
        Self { rules_version, ..self }
    }

    /// The game called `id` among `games`, in any letter case.
    pub fn find(games: &[&'static Self], id: &str) -> Result<&'static Self, String> {
        find_by_id("game", games, |game| game.id, id).map(|index| games[index])
    }

    /// The button called `id`, in any letter case.
    pub fn button(&self, id: &str) -> Result<Button, String> {
        find_by_id("button", self.buttons, |button| button.id, id).map(|index| index as Button)
    }
}

impl PartialEq for Cartridge {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// The index of the item called `wanted`, or a message that lists the right names.
pub(crate) fn find_by_id<T>(
    kind: &str,
    items: &[T],
    id: impl Fn(&T) -> &str,
    wanted: &str,
) -> Result<usize, String> {
    items.iter().position(|item| id(item).eq_ignore_ascii_case(wanted)).ok_or_else(|| {
        match items.iter().map(id).collect::<Vec<_>>().join(", ") {
            known if known.is_empty() => format!("unknown {kind} {wanted:?}; there are none here"),
            known => format!("unknown {kind} {wanted:?}; choose from {known}"),
        }
    })
}

/// What orders a mode's high-score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ranking {
    /// The highest score comes first.
    Score,
    /// The shortest time comes first, and only won games count.
    Time,
    /// The mode has no table.
    Unranked,
}

/// One way to play a game. Its phrases are `mode.<id>` and `mode.<id>.about`, and optionally
/// `mode.<id>.won` for the headline of a win.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Mode {
    /// Its lower-case name on the command line and in stored files.
    pub id: &'static str,
    /// What orders its table.
    pub ranking: Ranking,
    /// What can be chosen before it starts.
    pub options: &'static [OptionSpec],
    /// How many play: 1 or 2.
    pub seats: u8,
    /// Whether only the player can end it.
    pub is_endless: bool,
    /// The keys that its screen prints. If empty, every button is printed.
    pub legend: &'static [Legend],
}

impl Mode {
    /// A one-player mode with no options.
    pub const fn new(id: &'static str, ranking: Ranking) -> Self {
        Self { id, ranking, options: &[], seats: 1, is_endless: false, legend: &[] }
    }

    /// Gives it options.
    pub const fn with_options(self, options: &'static [OptionSpec]) -> Self {
        Self { options, ..self }
    }

    /// Makes it a match between two seats.
    pub const fn for_two(self) -> Self {
        Self { seats: 2, ..self }
    }

    /// Says that only the player can end it.
    pub const fn endless(self) -> Self {
        Self { is_endless: true, ..self }
    }

    /// Chooses the keys that its screen prints.
    pub const fn with_legend(self, legend: &'static [Legend]) -> Self {
        Self { legend, ..self }
    }
}

/// A button and its default keys. Its label is the phrase `button.<id>`.
///
/// A key is named after what it says on a US keyboard, whatever the layout: `A` to `Z`, `0` to
/// `9`, `F1` to `F12`, `Left`, `Space`, `Enter`, `Left Shift`, `Comma`, `Keypad 4` and so on.
/// Gamepad controls are `Pad` and one of `A`, `B`, `X`, `Y`, `Up`, `Down`, `Left`, `Right`, `LB`,
/// `RB`, `LT`, `RT`, `LS`, `RS`, `Back` and `Start`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ButtonSpec {
    /// Its lower-case name in scripts and settings.
    pub id: &'static str,
    /// Keys and gamepad controls for someone playing alone.
    pub keys: &'static [&'static str],
    /// Keys for each of two people at one keyboard. Both also get the gamepad controls in `keys`.
    pub shared_keys: [&'static [&'static str]; 2],
    /// Whether a tap during the countdown still counts.
    pub is_buffered: bool,
}

impl ButtonSpec {
    /// A button on `keys`.
    pub const fn new(id: &'static str, keys: &'static [&'static str]) -> Self {
        Self { id, keys, shared_keys: [&[], &[]], is_buffered: false }
    }

    /// Lets a tap during the countdown count when that ends. It suits steering, and nothing final.
    pub const fn buffered(self) -> Self {
        Self { is_buffered: true, ..self }
    }

    /// Gives it keys for two people at one keyboard.
    pub const fn shared(
        self,
        first: &'static [&'static str],
        second: &'static [&'static str],
    ) -> Self {
        Self { shared_keys: [first, second], ..self }
    }
}

/// One line of the keys that a mode's screen prints.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Legend {
    /// The button.
    pub button: Button,
    /// The phrase that says what it does.
    pub phrase: &'static str,
    /// The key to print, as long as it is bound to the button.
    pub preferred_key: Option<&'static str>,
}

impl Legend {
    /// Prints the first key of `button` beside `phrase`.
    pub const fn new(button: Button, phrase: &'static str) -> Self {
        Self { button, phrase, preferred_key: None }
    }

    /// Prints `key` rather than the first one.
    pub const fn preferring(self, key: &'static str) -> Self {
        Self { preferred_key: Some(key), ..self }
    }
}

/// A picture on the how-to-play page. Its phrases are `help.<id>` and `help.<id>.about`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct HelpCard {
    /// Its name in the phrases.
    pub id: &'static str,
    /// Paints it into an area of 184x76, which is already filled with the field's colour.
    pub draw: fn(&mut Canvas, Rect, &Scene),
    /// The modes whose page leaves it out.
    pub not_in: &'static [&'static str],
}

impl HelpCard {
    /// A card that `draw` paints.
    pub const fn new(id: &'static str, draw: fn(&mut Canvas, Rect, &Scene)) -> Self {
        Self { id, draw, not_in: &[] }
    }

    /// Leaves it out for `modes`, which lack what it explains.
    pub const fn except_in(self, modes: &'static [&'static str]) -> Self {
        Self { not_in: modes, ..self }
    }
}
