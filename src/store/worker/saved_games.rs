//! The journals that are on the disk: listing them, resuming one, and recording those that have ended.

use gridcade_kit::Run;
use gridcade_kit::replay::{self, Label, Replay};

use super::backlog::Backlog;
use super::change::Change;
use crate::import;
use crate::store::amendment::{Amendment, changed_seats, seats_of, set_seats};
use crate::store::files::names::{self, TRANSACTION};
use crate::store::files::{Files, Result};
use crate::store::history::entry_of;
use crate::store::journal::{JournalFile, Stage, Unfinished, stored_ids};
use crate::words::Message;
use crate::words::text_file::decode_lossy;

impl Backlog {
    /// The stored journals that no copy has open, the most recently played first.
    pub(super) fn closed_journals(&self, files: &Files) -> Result<Vec<JournalFile>> {
        let mut ids = stored_ids(files)?;
        ids.retain(|id| self.journals.iter().all(|journal| journal.id != *id));
        let open = |id: &String| JournalFile::open(files, self.games, id).transpose();
        ids.iter().filter_map(open).collect()
    }

    /// The games that can be continued, the most recently played first.
    pub(crate) fn list_unfinished(&mut self, files: &Files) -> Result<Vec<Unfinished>> {
        let mut closed = self.closed_journals(files)?;
        let list = |journal: &mut JournalFile| {
            let is_suspended = |journal: &JournalFile| journal.stage == Stage::Suspended;
            let game = is_suspended(journal).then(|| journal.read(&self.default_name))?.ok()??;
            is_suspended(journal).then(|| Unfinished::new(&journal.id, &game))
        };
        Ok(self.journals.iter_mut().rev().chain(&mut closed).filter_map(list).collect())
    }

    /// The id of the journal that the saved room names.
    pub(crate) fn match_in_room(&self) -> Option<String> {
        let bytes = self.files.read(names::ROOM).ok()??;
        let room: serde_json::Value = serde_json::from_slice(&bytes).ok()?;
        room["unfinished"]["game"].as_str().map(Into::into)
    }

    /// Mends the stored journals, and records the games whose ending was interrupted.
    pub(super) fn recover_journals(&mut self) -> Result<()> {
        // A page that is reloading may return to the match that the saved room names.
        let awaited = self.match_in_room();
        let mut closed = self.closed_journals(&self.files)?;
        closed.retain(|journal| Some(&journal.id) != awaited.as_ref());
        for mut journal in closed.into_iter().rev() {
            match journal.mend(&self.default_name, |notice| self.tell(notice)) {
                Ok(Some(game)) if journal.stage == Stage::Ended => {
                    self.record_stored(journal, &game)?
                }
                Ok(_) => {}
                Err(problem) => self.tell(problem),
            }
        }
        Ok(())
    }

    /// Takes the journal of the unfinished game `id`, which from now on no other copy can.
    fn claim(&mut self, id: &str) -> Result<(JournalFile, Replay)> {
        let taken = || Message::new("notice.taken", &[]);
        let own =
            self.journals.extract_if(.., |it| it.id == id && it.stage == Stage::Suspended).next();
        let mut journal = match own {
            Some(journal) => journal,
            None => JournalFile::open(&self.files, self.games, id)?.ok_or_else(taken)?,
        };
        let game = journal.read(&self.default_name)?.filter(|_| journal.stage == Stage::Suspended);
        Ok((journal, game.ok_or_else(taken)?))
    }

    /// Makes the unfinished game `id` the one being played.
    pub(crate) fn resume(&mut self, id: &str) -> Result<(Run, Label)> {
        if self.files.exists(TRANSACTION)? {
            return Err(Message::new("notice.mid-transaction", &[]));
        }
        let (mut journal, game) = self.claim(id)?;
        let run = journal.play(&game)?;
        journal.resume();
        self.journals.push(journal);
        Ok((run, game.label().clone()))
    }

    /// Opens the stored journal of the network match `id`, which keeps it from being recorded.
    pub(crate) fn hold(&mut self, id: &str) -> Option<(Run, Label)> {
        let journal = JournalFile::open(&self.files, self.games, id).ok()??;
        let mut journal = Some(journal).filter(|journal| journal.stage == Stage::Suspended)?;
        let game = journal.read(&self.default_name).ok()?.filter(|it| it.setup().is_networked())?;
        let run = game.run().ok()?;
        journal.resume();
        self.journals.push(journal);
        Some((run, game.label().clone()))
    }

    /// Lets go of a journal that was held.
    pub(crate) fn release(&mut self, id: &str) {
        self.journals.retain(|journal| journal.id != id);
        self.refresh();
    }

    /// Ends the unfinished game `id` as it stands. If that fails, it can still be continued.
    pub(crate) fn end_unfinished(&mut self, id: &str) {
        if let Err(problem) = self.claim(id).and_then(|(it, game)| self.record_stored(it, &game)) {
            self.tell(problem);
        }
        self.refresh();
    }

    fn record_stored(&mut self, mut journal: JournalFile, game: &Replay) -> Result<()> {
        // If the replay was written, it has the true ending, which the journal may lack.
        let written = self.files.read(&names::replay(&journal.id))?;
        let as_written = written.and_then(|bytes| {
            Some((import::replay(self.games, &journal.id, &bytes).ok()?, decode_lossy(&bytes)))
        });
        let ((run, label), text) = match as_written {
            Some(found) => found,
            None => match journal.play(game) {
                Ok(run) => {
                    let text = replay::write(&run, game.label());
                    ((run, game.label().clone()), text)
                }
                Err(problem) => {
                    self.tell(problem);
                    return Ok(());
                }
            },
        };
        let (id, mut seats) = (journal.id.clone(), seats_of(game.setup()));
        if !run.has_moves() || !self.amendments().all(|amendment| amendment.apply(&id, &mut seats))
        {
            return journal.discard();
        }
        journal.stage = Stage::Ended;
        // If this fails, the replay will show that the game is over.
        let _ = journal.save();
        self.journals.push(journal);
        let mut entry = entry_of(&id, &run, label);
        let renames = changed_seats(&seats_of(game.setup()), &seats);
        set_seats(&mut entry, seats);
        self.record(entry, &text, &renames, true);
        Ok(())
    }

    /// The amendments that are not written yet, in order.
    fn amendments(&self) -> impl Iterator<Item = &Amendment> {
        self.changes.iter().filter_map(|change| match change {
            Change::Amendment(amendment, _) => Some(amendment),
            _ => None,
        })
    }
}
