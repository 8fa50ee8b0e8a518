//! What a game is told when it is asked to paint itself.

use crate::coach::Hint;
use crate::{Button, Millis, Run, Setup, Summary, Text};

/// The player's choices about how things are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// Whatever differs by colour must also differ by pattern.
    pub patterns: bool,
    /// Nothing may shake or flash.
    pub reduced_motion: bool,
}

/// A key as the screen prints it, with the player's bindings and layout.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

/// Everything that a picture depends on, apart from the game itself.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Scene<'a> {
    /// The game's phrases, in the player's language.
    pub text: &'a Text,
    /// What is being played.
    pub setup: &'a Setup,
    /// The game time, for the clock.
    pub time: Millis,
    /// The game time, but running on after the end, so that effects can finish.
    pub now: Millis,
    /// The player's choices.
    pub look: Look,
    /// The top entry of this game's table.
    pub best: Option<&'a Summary>,
    /// The keys to print.
    pub keys: &'a [KeyHint],
    /// The coach's advice, to be drawn on the field.
    pub hint: Option<&'a Hint>,
}

impl<'a> Scene<'a> {
    /// The plainest scene for a run as it is now.
    pub fn new(text: &'a Text, run: &'a Run) -> Self {
        let (setup, time) = (run.setup(), run.time());
        Self {
            text,
            setup,
            time,
            now: time,
            look: Look::default(),
            best: None,
            keys: &[],
            hint: None,
        }
    }
}
