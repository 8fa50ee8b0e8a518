//! All that is not on the disk yet: the open journals, and the changes that wait their turn.

use std::sync::mpsc::Sender;

use gridcade_kit::launcher::leaderboard::Entry;
use gridcade_kit::replay;

use super::change::Change;
use super::report::Report;
use crate::games::Games;
use crate::store::files::Files;
use crate::store::journal::{JournalFile, Stage};
use crate::words::Message;

pub(crate) struct Backlog {
    pub(super) files: Files,
    pub(super) games: Games,
    /// The player of any journal that names nobody.
    pub(super) default_name: String,
    pub(super) journals: Vec<JournalFile>,
    pub(super) changes: Vec<Change>,
    /// Whether there is anything new to write, or to try again.
    pub(super) is_due: bool,
    /// Whether the records are to be read again.
    pub(super) needs_refresh: bool,
    /// While a transaction is decided and not finished, the journals that it may yet replace. They wait.
    pub(super) held_journals: Option<Vec<String>>,
    pub(super) jobs_taken: usize,
    /// Why changes are still waiting.
    pub(super) failures: Vec<Message>,
    /// The journals that are behind, each with the reason.
    journal_failures: Vec<(String, Message)>,
    reports: Sender<Report>,
}

impl Backlog {
    pub(crate) fn new(files: &Files, games: Games, player: &str, reports: Sender<Report>) -> Self {
        Self {
            files: files.clone(),
            games,
            default_name: player.into(),
            journals: Vec::new(),
            changes: Vec::new(),
            is_due: false,
            needs_refresh: false,
            held_journals: None,
            jobs_taken: 0,
            failures: Vec::new(),
            journal_failures: Vec::new(),
            reports,
        }
    }

    pub(super) fn report(&self, report: Report) {
        // Nobody listens once the launcher has gone.
        let _ = self.reports.send(report);
    }

    pub(super) fn tell(&self, notice: Message) {
        self.report(Report::Notice(notice));
    }

    pub(super) fn report_idle(&self) {
        let mut losses: Vec<Message> = self.changes.iter().filter_map(Change::loss).collect();
        let is_settled = losses.is_empty() && self.held_journals.is_none();
        let mut failures = if is_settled { Vec::new() } else { self.failures.clone() };
        for (id, cause) in &self.journal_failures {
            failures.push(cause.clone());
            losses.push(Message::new("unsaved.journal", &[id]));
        }
        self.report(Report::Idle { after: self.jobs_taken, failures, losses });
    }

    pub(crate) fn push(&mut self, change: Change) {
        self.changes.push(change);
        self.is_due = true;
    }

    /// Has everything that waits tried again.
    pub(crate) const fn retry(&mut self) {
        self.is_due = true;
    }

    /// The same, and has the records read again, which another copy may have changed.
    pub(crate) const fn refresh(&mut self) {
        (self.is_due, self.needs_refresh) = (true, true);
    }

    /// The open journal of the game `id`, which is begun if there is none.
    pub(crate) fn journal(&mut self, id: &str) -> &mut JournalFile {
        let index =
            self.journals.iter().position(|journal| journal.id == id).unwrap_or_else(|| {
                self.journals.push(JournalFile::new(&self.files, self.games, id));
                self.journals.len() - 1
            });
        &mut self.journals[index]
    }

    /// Writes the open journals, and lets go of the suspended ones that are saved.
    pub(super) fn save_journals(&mut self) {
        self.journal_failures.clear();
        for mut journal in std::mem::take(&mut self.journals) {
            let saved = match self.held_journals.iter().flatten().any(|id| *id == journal.id) {
                true => Err(Message::new("notice.mid-transaction", &[])),
                false => journal.save(),
            };
            match (saved, journal.stage) {
                (Ok(()), Stage::Suspended | Stage::Discarded) => {
                    self.refresh();
                    continue;
                }
                (Err(cause), Stage::Playing | Stage::Suspended | Stage::Discarded) => {
                    self.journal_failures.push((journal.id.clone(), cause));
                }
                // The record of a game that has ended is its own change, which says if it fails.
                _ => {}
            }
            self.journals.push(journal);
        }
    }

    /// Queues the record of a game, whose replay is `text` but for `renames`.
    pub(crate) fn record(
        &mut self,
        entry: Entry,
        text: &str,
        renames: &[(u8, String)],
        may_be_listed: bool,
    ) {
        let replay = replay::with_names(text, renames);
        self.push(Change::Game { entry: Box::new(entry), replay, may_be_listed });
    }
}
