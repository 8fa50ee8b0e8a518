//! Does all the writing, in order, on a thread of its own, so that saving never delays a frame.

use std::sync::mpsc::Sender;

use gridcade_kit::host::{Entry, Journal, Label, Replay};
use gridcade_kit::{Run, Setup};

use super::history::{self, History};
use super::unfinished::{Claim, claim_all};
use super::{Places, Scores, files, replays};
use crate::games::Games;
use crate::words::Message;

/// What the clerk sends back.
pub(super) enum Report {
    Problem(Message),
    /// What `scores.json` holds after the game with this id, if any, went in.
    Scores(Scores, Vec<String>),
    JobDone,
}

/// A finished game on its way to the disk.
pub(super) struct Finished {
    pub(super) setup: Setup,
    pub(super) entry: Entry,
    pub(super) replay: String,
}

impl Finished {
    pub(super) fn new(id: String, name: &str, run: &Run, label: Label) -> Self {
        let replay = Journal::replay(run, &label);
        Self { setup: run.setup().clone(), entry: Entry::new(id, name.into(), run, label), replay }
    }
}

pub(super) struct Clerk {
    pub(super) places: Places,
    games: Games,
    reports: Sender<Report>,
    /// The game being played.
    playing: Option<Claim>,
    journal_failed: bool,
    /// Games that could not be saved yet. Each save tries them again.
    waiting: Vec<(Finished, Option<Claim>)>,
}

impl Clerk {
    pub(super) fn new(places: Places, games: Games, reports: Sender<Report>) -> Self {
        Self { places, games, reports, playing: None, journal_failed: false, waiting: Vec::new() }
    }

    pub(super) fn report(&self, report: Report) {
        // Nobody listens once the launcher has gone.
        let _ = self.reports.send(report);
    }

    pub(super) fn tell(&self, message: Option<Message>) {
        message.into_iter().for_each(|message| self.report(Report::Problem(message)));
    }

    /// Takes up the journal of a game, or with `None` leaves it for another day.
    pub(super) fn play(&mut self, claim: Option<Claim>) {
        (self.playing, self.journal_failed) = (claim, false);
    }

    /// Writes to the journal. A failure is told once a game, not once a second.
    pub(super) fn write_journal(&mut self, write: impl FnOnce(&mut Claim) -> std::io::Result<()>) {
        if let Some(Err(error)) = self.playing.as_mut().map(write)
            && !std::mem::replace(&mut self.journal_failed, true)
        {
            self.tell(Some(Message::new("notice.game-not-saved", &[&error])));
        }
    }

    pub(super) fn finish_playing(&mut self, game: Finished) {
        let mut claim = self.playing.take();
        // Only a journal tells the next launch that this save may be incomplete. If none can be
        // written, the steps that follow will say so.
        let _ = claim
            .as_mut()
            .filter(|claim| !claim.is_stored())
            .map(|claim| claim.rewrite(game.replay.clone()));
        self.finish(game, claim);
    }

    /// Ends each stored game that `should_end` picks, under `name`, and keeps its score and replay.
    /// A game whose replay exists had ended, and its saving was interrupted; that is always completed.
    pub(super) fn end_unfinished(&mut self, name: &str, should_end: impl Fn(&Replay) -> bool) {
        for claim in claim_all(&self.places) {
            let ended = super::open_replay(self.games, &self.places.replay(&claim.id)).ok();
            if let Some((run, label)) = ended.or_else(|| self.play_through(&claim, &should_end)) {
                self.finish(Finished::new(claim.id.clone(), name, &run, label), Some(claim));
            }
        }
    }

    fn play_through(
        &self,
        claim: &Claim,
        is_wanted: impl Fn(&Replay) -> bool,
    ) -> Option<(Run, Label)> {
        let (replay, problem) = claim.read(self.games);
        self.tell(problem);
        let replay = replay.filter(is_wanted)?;
        let run = claim.play(&replay).map_err(|problem| self.tell(Some(problem))).ok()?;
        Some((run, replay.label().clone()))
    }

    /// The replay goes first and the journal last, so that a kill at any moment leaves enough to
    /// finish the job at the next launch. Every step can be repeated.
    fn finish(&mut self, game: Finished, claim: Option<Claim>) {
        self.waiting.push((game, claim));
        self.save_waiting();
    }

    pub(super) fn save_waiting(&mut self) {
        if self.waiting.is_empty() {
            return;
        }
        let replays_written = self.waiting.iter().try_for_each(|(game, _)| {
            let path = self.places.replay(&game.entry.id);
            let written = if path.exists() {
                Ok(())
            } else {
                files::write_atomically(&path, game.replay.as_bytes())
            };
            written.map_err(files::not_saved(&path))
        });
        match self.enter_waiting().and_then(|scores| replays_written.map(|()| scores)) {
            Ok(scores) => {
                self.waiting.drain(..).filter_map(|(_, claim)| claim).for_each(Claim::discard);
                replays::prune(&self.places, &scores.board);
                [self.places.data(), &self.places.replays(), &self.places.unfinished()]
                    .into_iter()
                    .for_each(files::sweep);
            }
            Err(problem) => self.tell(Some(problem)),
        }
    }

    fn enter_waiting(&self) -> Result<Scores, Message> {
        let _lock = self.lock_records()?;
        let (scores, mended) = Scores::update(&self.places, |scores| {
            self.waiting.iter().for_each(|(game, _)| _ = scores.enter(&game.setup, &game.entry));
        })?;
        self.tell(mended);
        self.report(Report::Scores(
            scores.clone(),
            self.waiting.iter().map(|(game, _)| game.entry.id.clone()).collect(),
        ));
        self.waiting.iter().try_for_each(|(game, _)| history::append(&self.places, &game.entry))?;
        Ok(scores)
    }

    pub(super) fn rename(&mut self, id: &str, name: &str) {
        self.waiting
            .iter_mut()
            .filter(|(game, _)| game.entry.id == id)
            .for_each(|(game, _)| game.entry.name = name.into());
        self.change_scores(|scores| scores.board.rename(id, name));
    }

    /// Changes `scores.json`, mending it first if it needs that.
    pub(super) fn change_scores(&self, change: impl FnOnce(&mut Scores)) {
        match self.lock_records().and_then(|_lock| Scores::update(&self.places, change)) {
            Ok((scores, mended)) => {
                self.tell(mended);
                self.report(Report::Scores(scores, Vec::new()));
            }
            Err(problem) => self.tell(Some(problem)),
        }
    }

    pub(super) fn mend_history(&self) {
        self.tell(
            self.lock_records().and_then(|_lock| History::mend(&self.places)).unwrap_or_else(Some),
        );
    }

    fn lock_records(&self) -> Result<std::fs::File, Message> {
        files::lock(&self.places.records_lock()).map_err(files::not_saved(&self.places.scores()))
    }
}
