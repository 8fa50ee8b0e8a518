//! The file of the room that this copy is in, and the journal of a match that it may come back to.

use gridcade_kit::Run;
use gridcade_kit::launcher::journal::Tracker;
use gridcade_kit::replay::Label;

use super::store::Store;
use crate::store::files::names::{ROOM, ROOM_LOCK, is_id};

impl Store {
    /// Makes the room's file this copy's, unless another copy is in a room.
    pub fn claim_room(&mut self) {
        self.lock_room(0);
    }

    /// The same under the lock `number`, and returns whether this copy has that. The usual one is 0.
    /// A tab that takes over from another needs a spare, since a frozen tab lets go of nothing.
    pub fn lock_room(&mut self, number: u8) -> bool {
        if self.room_lock() != Some(number) {
            let name = if number == 0 { ROOM_LOCK.into() } else { format!("{number}.{ROOM_LOCK}") };
            let Ok(Some(lock)) = self.files.try_lock(&name) else { return false };
            self.room_lock = Some((number, lock));
        }
        true
    }

    /// The number of the lock under which the room's file is this copy's, if it is.
    pub fn room_lock(&self) -> Option<u8> {
        self.room_lock.as_ref().map(|(number, _)| *number)
    }

    /// The room's file, whoever has it, if there is one. One that cannot be read is empty.
    pub fn read_room(&self, limit: usize) -> Option<Vec<u8>> {
        self.files.read_up_to(ROOM, limit).unwrap_or_else(|_| Some(Vec::new()))
    }

    /// Writes the room's file, if that is this copy's. A failure costs only the way back after a kill.
    pub fn save_room(&mut self, text: String) {
        if self.room_lock.is_some() {
            let files = self.files.clone();
            self.send(move |backlog| {
                let before = backlog.match_in_room();
                let _ = files.replace(ROOM, text.as_bytes());
                // A match that the file no longer names can be recorded.
                if before.is_some() && before != backlog.match_in_room() {
                    backlog.refresh();
                }
            });
        }
    }

    /// Removes the room's file, if that is this copy's.
    pub fn forget_room(&mut self) {
        if self.room_lock.is_some() {
            let files = self.files.clone();
            self.send(move |backlog| {
                let _ = files.remove(ROOM);
                backlog.refresh();
            });
        }
        self.release_room();
    }

    /// Leaves the room's file as it is, for another copy.
    pub fn release_room(&mut self) {
        self.room_lock = None;
    }

    /// The network match `id` as a kill left it. It is not recorded until it is
    /// [released](Self::release_journal), or played on and ended.
    pub fn hold_journal(&mut self, id: &str) -> Option<(Run, Label)> {
        is_id(id).then(|| self.saver.backlog().hold(id))?
    }

    /// Has a held match recorded as it stands.
    pub fn release_journal(&mut self, id: String) {
        self.send(move |backlog| backlog.release(&id));
    }

    /// Has the next save write the journal afresh, for a run that does not follow from the last.
    pub fn restart_journal(&mut self) {
        if let Some(playing) = &mut self.playing {
            playing.tracker = Tracker::default();
        }
    }
}
