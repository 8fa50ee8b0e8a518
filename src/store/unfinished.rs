//! A game that can be continued, and who is playing it.

use gridcade_kit::replay::{Label, Replay};
use gridcade_kit::{Millis, Run, Setup};

use super::history::Amendment;
use crate::words::as_name;

/// A game that can be continued.
#[derive(Clone, Debug)]
pub struct Unfinished {
    /// The game's id.
    pub id: String,
    /// What its journal holds.
    pub replay: Replay,
    /// That of the journal, with the names that its players have now.
    setup: Setup,
}

impl Unfinished {
    /// A journal that names nobody, as none of format 1 does, belongs to `default_name`.
    pub(super) fn new(id: String, replay: Replay, default_name: &str) -> Self {
        let mut setup = replay.setup().clone();
        let first_person = setup.people().next();
        if let Some(seat) = first_person.filter(|_| players(&setup).next().is_none()) {
            setup.set_name(seat, default_name);
        }
        Self { id, replay, setup }
    }

    /// What is being played, and by whom.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// When and how it was played.
    pub const fn label(&self) -> &Label {
        self.replay.label()
    }

    /// Its game time so far.
    pub fn length(&self) -> Millis {
        self.replay.length()
    }

    /// Whether the player `name` has a seat in it.
    pub fn is_played_by(&self, name: &str) -> bool {
        self.names().any(|own| own == name)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = String> {
        players(&self.setup)
    }

    /// Whether a player cannot have both unfinished. They have one game of each mode, and one more
    /// from a position.
    pub fn share_a_place(one: &Setup, other: &Setup) -> bool {
        let place = |it: &Setup| (it.cartridge(), it.mode_index(), it.position().is_some());
        place(one) == place(other)
    }

    pub(super) fn is_displaced_by(&self, setup: &Setup) -> bool {
        Self::share_a_place(&self.setup, setup)
            && players(setup).any(|name| self.is_played_by(&name))
    }

    /// Renames its players, and returns whether they are all still there.
    pub(super) fn amend(&mut self, amendment: &Amendment) -> bool {
        for seat in self.setup.people().collect::<Vec<_>>() {
            let Some(mut name) = self.setup.name(seat).map(as_name) else { continue };
            amendment.apply_to_name(&mut name);
            if name.is_empty() {
                return false;
            }
            self.setup.set_name(seat, &name);
        }
        true
    }

    /// Whether its journal has other names than its players have now.
    pub(super) fn is_renamed(&self) -> bool {
        self.setup != *self.replay.setup()
    }

    /// The game `as_stored`, under the names that its players have now.
    pub(super) fn with_present_names(&self, as_stored: Run) -> Run {
        if self.is_renamed() { play_again(&as_stored, self.setup.clone()) } else { as_stored }
    }
}

fn players(setup: &Setup) -> impl Iterator<Item = String> {
    setup.people().filter_map(|seat| setup.name(seat)).map(as_name)
}

/// A run's setup is fixed, so other names take another run with the same log.
fn play_again(run: &Run, setup: Setup) -> Run {
    let mut copy = Run::new(setup, run.seed());
    let advance_to = |copy: &mut Run, time: Millis| copy.advance(time.saturating_sub(copy.time()));
    let mut changes = run.changes().iter().peekable();
    for inputs in 0..=run.log().len() {
        while let Some(timed) = changes.next_if(|timed| timed.after_inputs <= inputs) {
            advance_to(&mut copy, timed.time);
            copy.change(timed.change.clone());
        }
        if let Some(record) = run.log().get(inputs) {
            advance_to(&mut copy, record.time);
            copy.input(record.input);
        }
    }
    advance_to(&mut copy, run.time());
    copy.take_events().for_each(drop);
    copy
}
