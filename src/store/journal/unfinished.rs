//! A game that can be continued, and who is playing it.

use gridcade_kit::replay::{Label, Origin, Replay};
use gridcade_kit::{Millis, Setup};
use jiff::civil::Date;

use crate::store::amendment::{Amendment, seats_of};

/// Where a game is saved. A player has one place for each mode, one more from a position, and for each
/// game's challenge one for today's and one for a past day's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    game: &'static str,
    mode: &'static str,
    is_from_position: bool,
    is_daily: bool,
    is_late: bool,
}

impl Slot {
    /// The place of a game of `setup`, whose seed is from `origin`.
    pub fn of(setup: &Setup, origin: Origin) -> Self {
        Self {
            game: setup.cartridge().id,
            mode: setup.mode().id,
            is_from_position: setup.position().is_some(),
            is_daily: origin == Origin::Daily,
            is_late: origin == Origin::Late,
        }
    }
}

/// A game that can be continued.
#[derive(Clone, Debug)]
pub struct Unfinished {
    /// The game's id.
    pub id: String,
    /// What is being played, and by whom.
    pub setup: Setup,
    /// When and how it was played.
    pub label: Label,
    /// Its game time so far.
    pub length: Millis,
    /// The day and the score so far, if it is a daily challenge that has scored unaided.
    pub(crate) daily_score: Option<(Date, u64)>,
}

impl Unfinished {
    pub(crate) fn new(id: &str, journal: &Replay) -> Self {
        let (setup, label) = (journal.setup().clone(), journal.label().clone());
        Self {
            id: id.into(),
            setup,
            label,
            length: journal.length(),
            daily_score: daily_score(journal),
        }
    }

    /// Whether the player `name` has a seat in it.
    pub fn is_played_by(&self, name: &str) -> bool {
        self.names().any(|own| own == name)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = String> {
        seats_of(&self.setup).into_iter().filter(|name| !name.is_empty())
    }

    /// Where it is saved. A new game there ends it.
    pub fn slot(&self) -> Slot {
        Slot::of(&self.setup, self.label.origin)
    }

    pub(crate) fn is_displaced_by(&self, setup: &Setup, origin: Origin) -> bool {
        self.slot() == Slot::of(setup, origin)
            && !setup.is_networked()
            && seats_of(setup).iter().any(|name| self.is_played_by(name))
    }

    /// Renames its players, and returns whether it stays.
    pub(in crate::store) fn amend(&mut self, amendment: &Amendment) -> bool {
        let renames = amendment.renames(&self.id, &self.setup);
        renames.iter().flatten().for_each(|(seat, name)| self.setup.set_name(*seat, name));
        renames.is_some()
    }
}

/// Only a daily challenge is played through, since no other saved game's score is needed.
fn daily_score(journal: &Replay) -> Option<(Date, u64)> {
    let label = journal.label();
    let counts = label.is_unaided() && label.origin != Origin::Late;
    let day = label.day.as_ref().filter(|_| counts)?.parse().ok()?;
    let summary = journal.run().ok()?.summary();
    journal.setup().mode().ranking.measure(&summary).map(|_| (day, summary.score))
}
