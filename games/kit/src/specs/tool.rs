//! What a player can do to a game besides pressing its buttons.

use crate::basics::Key;

/// Something that the player can do to a game besides pressing buttons, such as clearing the field.
/// It has a key and a place in the pause menu. Its phrase is `tool.<id>`. If it takes text,
/// `tool.<id>.about` says what to type.
#[derive(Clone, Copy, Debug)]
pub struct Tool {
    /// Its lower-case name in replays.
    pub id: &'static str,
    /// Its key, which no button of the game may have.
    pub key: Key,
    /// The capitals or digits that can be typed for it. It is empty if it takes no text.
    pub letters: &'static str,
    /// What it does.
    pub kind: ToolKind,
}

/// What a [`Tool`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ToolKind {
    /// It changes the game, by a [`Change::Tool`](crate::Change::Tool).
    Edit,
    /// It lets a finger paint, by [`Change::Brush`](crate::Change::Brush). The mouse always does.
    Brush,
    /// It copies the position, in the game's [notation](crate::workshop::Notation).
    Copy,
    /// It turns the hints of [another coach](crate::Game::coach_for) on or off.
    Question,
}

impl Tool {
    /// The key that undoes a step, in a mode that can.
    pub const UNDO_KEY: Key = Key::U;
    /// The key that redoes a step.
    pub const REDO_KEY: Key = Key::Y;
    /// No more letters than this can be typed for a tool.
    pub const MAX_LETTERS: usize = 28;

    /// A tool that acts at once.
    pub const fn new(id: &'static str, key: Key) -> Self {
        Self { id, key, letters: "", kind: ToolKind::Edit }
    }

    /// Makes it do something other than change the game.
    pub const fn of_kind(self, kind: ToolKind) -> Self {
        Self { kind, ..self }
    }

    /// Makes it ask for at least one of `letters` first.
    pub const fn typing(self, letters: &'static str) -> Self {
        Self { letters, ..self }
    }

    pub(crate) fn takes(&self, text: &str) -> bool {
        self.kind == ToolKind::Edit
            && text.is_empty() == self.letters.is_empty()
            && text.chars().count() <= Self::MAX_LETTERS
            && text.chars().all(|letter| self.letters.contains(letter))
    }
}
