//! Does the work of storage, in order, on a thread of its own, so that the disk never delays a frame.

use std::sync::mpsc::Sender;

use gridcade_kit::host::{Edit, Entry, Journal, News};
use gridcade_kit::{Cartridge, Setup};

use super::history::{self, History};
use super::unfinished::{self, Claim, Unfinished, claim_all};
use super::{Places, Scores, files, replays, settings_file};
use crate::games::Games;
use crate::settings::Settings;
use crate::words::Message;

/// What the clerk sends back.
pub(super) enum Report {
    Problem(Message),
    /// What `scores.json` holds, and the ids of the games that have just been counted in it.
    Scores(Scores, Vec<String>),
    Unfinished(Vec<Unfinished>),
    History(Vec<Entry>),
    JobDone,
}

/// A finished game on its way to the disk.
struct Finished {
    setup: Setup,
    entry: Entry,
    replay: String,
}

pub(super) struct Clerk {
    places: Places,
    games: Games,
    /// The settings as this copy last read or wrote them.
    stored_settings: Settings,
    reports: Sender<Report>,
    /// The game being played.
    playing: Option<Claim>,
    journal: Journal,
    journal_failed: bool,
    /// Games that could not be saved yet. Each save tries them again.
    waiting: Vec<(Finished, Option<Claim>)>,
}

impl Clerk {
    pub(super) fn new(
        places: Places,
        games: Games,
        stored_settings: Settings,
        reports: Sender<Report>,
    ) -> Self {
        Self {
            places,
            games,
            stored_settings,
            reports,
            playing: None,
            journal: Journal::default(),
            journal_failed: false,
            waiting: Vec::new(),
        }
    }

    pub(super) fn report(&self, report: Report) {
        // Nobody listens once the launcher has gone.
        let _ = self.reports.send(report);
    }

    fn tell(&self, message: Option<Message>) {
        message.into_iter().for_each(|message| self.report(Report::Problem(message)));
    }

    /// Takes up the journal of a game, or with `None` leaves it for another day.
    pub(super) fn play(&mut self, claim: Option<Claim>) {
        (self.playing, self.journal_failed) = (claim, false);
    }

    pub(super) fn update_journal(&mut self, news: News) {
        let edit = self.journal.update(news);
        self.write_playing(|claim| claim.write(edit));
    }

    /// A failure is told once a game, not once a second.
    fn write_playing(&mut self, write: impl FnOnce(&mut Claim) -> std::io::Result<()>) {
        if let Some(Err(error)) = self.playing.as_mut().map(write)
            && !std::mem::replace(&mut self.journal_failed, true)
        {
            self.tell(Some(Message::new("notice.game-not-saved", &[&error])));
        }
    }

    pub(super) fn keep_rival(&mut self, replay: &str) {
        let places = self.places.clone();
        self.write_playing(|claim| {
            files::write_atomically(&places.rival(&claim.id), replay.as_bytes())
        });
    }

    /// The journal gets the ending first and is removed last, so that a kill at any moment leaves
    /// enough to finish the job at the next launch. Every step between can be repeated.
    pub(super) fn finish_playing(&mut self, setup: Setup, entry: Entry, news: News) {
        let game = Finished { setup, entry, replay: std::mem::take(&mut self.journal).end(news) };
        let mut claim = self.playing.take();
        // If this fails, so will the steps that follow, and they say so.
        let _ = claim.as_mut().map(|claim| claim.write(Edit::Replace(game.replay.clone())));
        self.waiting.push((game, claim));
        self.save_waiting();
    }

    /// Ends the stored games of `game` under `name`, and keeps their scores and replays. Any whose
    /// saving was interrupted is completed too.
    pub(super) fn end_unfinished(&mut self, name: &str, game: Option<&Cartridge>) {
        for claim in claim_all(&self.places) {
            let stored = claim.read(self.games, |problem| self.tell(Some(problem)));
            let to_end = stored
                .filter(|stored| stored.has_ended || game.is_some_and(|game| stored.is_of(game)));
            let Some(Unfinished { id, replay, .. }) = to_end else { continue };
            match claim.play(&replay) {
                Ok(run) => {
                    let game = Finished {
                        setup: run.setup().clone(),
                        entry: Entry::new(id, name.into(), &run, replay.label().clone()),
                        replay: Journal::replay(&run, replay.label()),
                    };
                    self.waiting.push((game, Some(claim)));
                }
                Err(problem) => self.tell(Some(problem)),
            }
        }
        self.save_waiting();
    }

    pub(super) fn list_unfinished(&self) {
        self.report(Report::Unfinished(unfinished::list(&self.places, self.games, |problem| {
            self.tell(Some(problem))
        })));
    }

    pub(super) fn save_settings(&mut self, settings: Settings) {
        let written =
            settings_file::write(&self.places, self.games, &self.stored_settings, &settings);
        if written.is_ok() {
            self.stored_settings = settings;
        }
        self.tell(written.unwrap_or_else(Some));
    }

    pub(super) fn save_waiting(&mut self) {
        if self.waiting.is_empty() {
            return;
        }
        let replays_written = self.waiting.iter().try_for_each(|(game, _)| {
            let path = self.places.replay(&game.entry.id);
            files::write_atomically(&path, game.replay.as_bytes()).map_err(files::not_saved(&path))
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
        let (scores, mended) = Scores::update(&self.places, self.games, |scores| {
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
        match self.lock_records().and_then(|_lock| Scores::update(&self.places, self.games, change))
        {
            Ok((scores, mended)) => {
                self.tell(mended);
                self.report(Report::Scores(scores, Vec::new()));
            }
            Err(problem) => self.tell(Some(problem)),
        }
    }

    /// Reads the scores again, for what another copy has added.
    pub(super) fn read_scores(&self) {
        if let (scores, None) = Scores::peek(&self.places) {
            self.report(Report::Scores(scores, Vec::new()));
        }
    }

    pub(super) fn read_history(&self) {
        let history = History::read(&self.places)
            .map_err(|problem| self.tell(Some(problem)))
            .unwrap_or_default();
        self.report(Report::History(history.games));
        if history.first_bad_line.is_some() {
            self.tell(
                self.lock_records()
                    .and_then(|_lock| History::mend(&self.places))
                    .unwrap_or_else(Some),
            );
        }
    }

    fn lock_records(&self) -> Result<files::Lock, Message> {
        files::lock(&self.places.records_lock()).map_err(files::not_saved(&self.places.scores()))
    }
}
