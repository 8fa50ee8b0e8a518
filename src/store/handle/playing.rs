//! A game's way through storage: started or resumed, saved, and suspended or recorded.

use gridcade_kit::launcher::journal::Tracker;
use gridcade_kit::replay::{self, Label, Origin};
use gridcade_kit::{Millis, Occupant, Run, Setup};

use super::store::{Playing, Store};
use crate::import;
use crate::store::amendment::{changed_seats, seats_of, set_seats};
use crate::store::files::Result;
use crate::store::files::names::{self, Part};
use crate::store::history::entry_of;
use crate::store::journal::{Stage, Unfinished};
use crate::words::Message;

/// An unfinished game that has been taken up.
pub struct Resumed {
    /// The game, where it was left.
    pub run: Run,
    /// When and how it was played.
    pub label: Label,
    /// The run that it is raced against.
    pub rival: Option<Run>,
}

impl Store {
    /// How often a game is to be [saved](Self::save). A kill loses at most this much play.
    pub const SAVE_EVERY: Millis = 1000;

    /// The games that can be continued, the most recent first. One that is being played is left out.
    pub fn unfinished(&self) -> &[Unfinished] {
        &self.snapshot.unfinished
    }

    /// The unfinished game that starting `setup` would end: one in the same slot, with a player in common.
    pub fn displaced_by(&self, setup: &Setup, origin: Origin) -> Option<&Unfinished> {
        self.unfinished().iter().find(|game| game.is_displaced_by(setup, origin))
    }

    /// Begins the journal of a new game. The game that it [displaces](Self::displaced_by) is recorded as it stands.
    pub fn start(&mut self, id: &str, setup: &Setup, origin: Origin) {
        if let Some(displaced) = self.displaced_by(setup, origin).map(|game| game.id.clone()) {
            self.snapshot.unfinished.retain(|game| game.id != displaced);
            self.snapshot_changed_by = self.send(move |backlog| backlog.end_unfinished(&displaced));
        }
        self.play(id, setup);
    }

    /// Makes `id` the game being played, and ends no other.
    pub(crate) fn play(&mut self, id: &str, setup: &Setup) {
        self.suspend();
        let seats = Some(seats_of(setup));
        self.playing =
            Some(Playing { id: id.into(), tracker: Tracker::default(), date: None, seats });
    }

    /// Takes up the unfinished game `id`, which from now on no other copy can.
    pub fn resume(&mut self, id: &str) -> Result<Resumed> {
        self.refresh();
        self.flush();
        let listed = self.snapshot.unfinished.extract_if(.., |game| game.id == id).next();
        let listed = listed.ok_or_else(|| Message::new("notice.taken", &[]))?;
        let (mut run, label) = self.saver.backlog().resume(id)?;
        // A rename may not be written yet.
        self.play(id, &listed.setup);
        self.rename_seats(&mut run);
        let rival = self.files.read(&Part::Rival.of(id)).ok().flatten();
        let rival = rival.and_then(|bytes| import::replay(self.games, id, &bytes).ok());
        Ok(Resumed { run, label, rival: rival.map(|(run, _)| run) })
    }

    /// Gives `run`, which is the game being played, the names that its players have now.
    pub fn rename_seats(&self, run: &mut Run) {
        if let Some(playing) = &self.playing {
            let seats = playing.seats.as_deref().unwrap_or_default();
            for (seat, name) in changed_seats(&seats_of(run.setup()), seats) {
                run.rename(seat, &name);
            }
        }
    }

    /// Keeps the run that the game being played is raced against, for when that is continued.
    pub fn keep_rival(&mut self, mut rival: Run) {
        let Some(id) = self.playing.as_ref().map(|playing| playing.id.clone()) else { return };
        self.send(move |backlog| {
            rival.seek(rival.length());
            // Its player may be removed before this game is over.
            rival.rename(0, "");
            backlog.journal(&id).set_rival(replay::write(&rival, &Label::default()));
        });
    }

    /// Brings the journal of the game being played up to the present.
    pub fn save(&mut self, run: &Run, label: &Label) {
        if let Some(playing) = self.playing.as_mut().filter(|playing| playing.seats.is_some()) {
            playing.date = Some(label.date.clone());
            let (id, update) = (playing.id.clone(), playing.tracker.diff(run, label));
            self.send(move |backlog| backlog.journal(&id).update(update));
        }
    }

    /// Leaves the game being played, to be continued another time.
    pub fn suspend(&mut self) {
        if let Some(Playing { id, .. }) = self.playing.take() {
            self.send(move |backlog| {
                backlog.journal(&id).stage = Stage::Suspended;
                backlog.refresh();
            });
        }
    }

    /// Ends the game being played, and keeps nothing of it.
    pub fn discard(&mut self) {
        if let Some(Playing { id, .. }) = self.playing.take() {
            self.send(move |backlog| backlog.journal(&id).stage = Stage::Discarded);
        }
    }

    /// Ends the game being played: it gets its replay, its line of history and its score. One in
    /// which nobody made a move leaves no trace, unless another machine has it too.
    pub fn record(&mut self, id: &str, run: &Run, label: Label) {
        if self.playing.as_ref().is_none_or(|playing| playing.id != id) {
            self.play(id, run.setup());
        }
        let Some(Playing { id, mut tracker, date, seats }) = self.playing.take() else { return };
        let Some(seats) = seats.filter(|_| run.has_moves() || run.setup().is_networked()) else {
            self.send(move |backlog| backlog.journal(&id).stage = Stage::Discarded);
            return;
        };
        // The journal has the names with which the game began.
        let renames: Vec<_> = (0..)
            .zip(seats.clone())
            .filter(|&(seat, _)| run.setup().occupant(seat) == Occupant::Person)
            .collect();
        let mut entry = entry_of(&id, run, label);
        set_seats(&mut entry, seats);
        // With another date the journal would be written afresh, for which a full disk has no room.
        let mut journal_label = entry.label.clone();
        journal_label.date = date.unwrap_or(journal_label.date);
        let last = tracker.diff(run, &journal_label);
        let ending = tracker.diff(run, &entry.label);
        self.snapshot.scores.count_game(self.games, &entry);
        let files = self.files.clone();
        self.snapshot_changed_by = self.send(move |backlog| {
            backlog.journal(&id).update(last);
            let text = backlog.journal(&id).end(ending);
            // A player can return to a match that was already recorded after a kill.
            let may_be_listed = files.exists(&names::replay(&id)).unwrap_or(true);
            backlog.record(entry, &text, &renames, may_be_listed);
        });
    }
}
