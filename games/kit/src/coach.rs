//! Hints during a game, and lessons after it.
//!
//! [`Game::coach`](crate::Game::coach) gives the hints, and
//! [`Cartridge::with_review`](crate::Cartridge::with_review) the lessons.

use crate::basics::State;
pub use crate::game::Coach;
use crate::paint::{Canvas, Rect};
use crate::plan::Plan;
pub use crate::scene::Hint;
use crate::scene::Scene;
use crate::text::Text;
pub use crate::timeline::Cursor;

/// A moment of a finished game at which something better was possible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Where to [jump to](crate::Timeline::jump_to), both to show it and to try again from there.
    pub at: Cursor,
    /// What was played.
    pub played: Hint,
    /// What would have been better.
    pub better: Hint,
    /// The key of a phrase that says why, in a line. With `.title` added, it is the key of the title.
    pub reason: &'static str,
    /// The key of a phrase that admits what the better move costs.
    pub cost: Option<&'static str>,
    /// The presses that play out the better line, once every button is let go. There may be none.
    pub line: Plan,
    /// The chance that was missed, if it can become a level.
    pub miss: Option<Miss>,
}

/// A missed chance, as a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    /// The key of a phrase that names what was missed.
    pub name: &'static str,
    /// The position before the move, with the chance as its goal.
    pub position: State,
}

/// Habits that a finished game shows, and an exercise that mends them.
pub trait Drill: Send {
    /// Its title, and a line that counts the faults.
    fn heading(&self, text: &Text) -> [String; 2];

    /// What it shows, in a sentence or two.
    fn explanation(&self, text: &Text) -> String;

    /// Paints as many of the habits as fit in `area`, the worst first.
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene);

    /// What to play.
    fn exercise(&self) -> Exercise;
}

/// A game that practises what a [`Drill`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The id of its mode.
    pub mode: &'static str,
    /// Ids of options, with their values. The others are as the player last chose them.
    pub options: &'static [(&'static str, &'static str)],
    /// Where it starts.
    pub position: State,
}

impl Lesson {
    /// A lesson about the move that was made from `at`.
    pub const fn new(at: Cursor, played: Hint, better: Hint, reason: &'static str) -> Self {
        Self { at, played, better, reason, cost: None, line: Plan::EMPTY, miss: None }
    }

    /// Adds the presses that play out the better line.
    pub fn with_line(self, line: Plan) -> Self {
        Self { line, ..self }
    }

    /// Its title, if the game gives it one.
    pub fn title(&self, text: &Text) -> Option<String> {
        text.find(&format!("{}.title", self.reason)).map(str::to_owned)
    }

    /// Its reason, and then its cost.
    pub fn explanation(&self, text: &Text) -> String {
        let phrases = [self.reason].into_iter().chain(self.cost);
        phrases.map(|key| text.get(key)).collect::<Vec<_>>().join(" ")
    }
}
