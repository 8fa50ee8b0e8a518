//! What a game is told when it is asked to paint itself.

use crate::basics::{Button, Cell, Lead, Millis, OptionSpec, Summary, Value};
use crate::config::Config;
use crate::paint::look::Look;
use crate::paint::{Canvas, Hue, Rect};
use crate::specs::{Medals, Mode};
use crate::text::Text;

/// A key as the screen prints it, with the player's bindings and layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHint {
    /// What the key cap says.
    pub key: String,
    /// What the key does.
    pub label: String,
    /// The seat and button, or `None` for a key of the launcher such as pause.
    pub button: Option<(u8, Button)>,
    /// Whether to show it as pressed.
    pub lit: bool,
}

impl KeyHint {
    /// A key of the launcher.
    pub fn new(key: impl Into<String>, label: impl Into<String>) -> Self {
        Self { key: key.into(), label: label.into(), button: None, lit: false }
    }
}

/// Cells that the game draws over its field, such as a placement or a route.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hint {
    /// The cells, in an order that means something to the game.
    pub cells: Vec<Cell>,
    /// The key of a short phrase that goes with them.
    pub note: Option<&'static str>,
    /// Whether they show what went wrong, rather than what to do.
    pub mistake: bool,
    /// The cells of each move that follows, where a lesson's gain comes later.
    pub later: Vec<Vec<Cell>>,
    /// Other cells that a lesson speaks of.
    pub marks: Vec<Cell>,
    /// The buttons that make the move, in order, if they are hard to guess.
    pub presses: Vec<Button>,
    /// Whose field it is for.
    pub seat: u8,
}

impl Hint {
    /// What to do.
    pub fn advice(cells: Vec<Cell>) -> Self {
        Self { cells, ..Self::default() }
    }

    /// What went wrong.
    pub fn mistake(cells: Vec<Cell>) -> Self {
        Self { cells, mistake: true, ..Self::default() }
    }

    /// Adds the key of a short phrase.
    pub fn with_note(self, note: &'static str) -> Self {
        Self { note: Some(note), ..self }
    }
}

/// Everything that a picture depends on, apart from the game itself.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The game's phrases, in the player's language.
    pub text: &'a Text,
    /// What is being played.
    pub config: &'a Config,
    /// The targets of this game's table, if it has any.
    pub medals: Option<Medals>,
    /// The game time, for the clock.
    pub time: Millis,
    /// The game time, but running on after the end, so that effects can finish.
    pub now: Millis,
    /// The player's choices.
    pub look: Look,
    /// The player's best in this game's table.
    pub best: Option<&'a Summary>,
    /// The keys to print.
    pub keys: &'a [KeyHint],
    /// The player's key for each button, printed or not. A finger has none.
    pub buttons: &'a [KeyHint],
    /// The coach's advice, to be drawn on the field.
    pub hint: Option<&'a Hint>,
    /// How far this run is ahead of the player's best.
    pub lead: Option<Lead>,
    /// What the player chose of the game's [`looks`](crate::Cartridge::with_looks), by id.
    pub looks: &'a [(&'static str, Value)],
    /// The colour of each seat, in a match whose players have their own. No two are alike.
    pub seat_hues: Option<[Hue; Mode::MAX_SEATS as usize]>,
    /// The seat whose field comes first and largest. Without one, all are shown alike.
    pub viewer: Option<u8>,
    /// Whether time stands still while the launcher counts down, so that players can find their places.
    pub is_counting_down: bool,
    pub(crate) look_specs: &'static [OptionSpec],
}

impl Scene<'_> {
    /// The value of a look option that is a word, if the game has it.
    pub fn look_word(&self, option: &str) -> Option<String> {
        let spec = self.look_specs.iter().find(|spec| spec.id == option)?;
        let chosen = self.looks.iter().find(|(id, _)| *id == option);
        match chosen.map_or_else(|| spec.default_value(), |(_, value)| value.clone()) {
            Value::Word(word) => Some(word),
            Value::Number(_) => None,
        }
    }
}

/// A picture on the how-to-play page. Its phrases are `help.<id>` and `help.<id>.about`.
#[derive(Clone, Copy, Debug)]
pub struct HelpCard {
    /// Its name in the phrases.
    pub id: &'static str,
    /// Paints it into an area of 184x76, which is already filled with the field's colour.
    pub draw: fn(&mut Canvas, Rect, &Scene),
    not_in: &'static [&'static str],
    only_in: &'static [&'static str],
}

impl HelpCard {
    /// A card that `draw` paints.
    pub const fn new(id: &'static str, draw: fn(&mut Canvas, Rect, &Scene)) -> Self {
        Self { id, draw, not_in: &[], only_in: &[] }
    }

    /// Leaves it out for `modes`, which lack what it explains.
    pub const fn except_in(self, modes: &'static [&'static str]) -> Self {
        Self { not_in: modes, ..self }
    }

    /// Leaves it out for all but `modes`.
    pub const fn only_in(self, modes: &'static [&'static str]) -> Self {
        Self { only_in: modes, ..self }
    }

    /// Whether the page of `mode` has it.
    pub fn is_in(&self, mode: &str) -> bool {
        !self.not_in.contains(&mode) && (self.only_in.is_empty() || self.only_in.contains(&mode))
    }
}
