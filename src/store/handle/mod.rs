//! The launcher's side of storage.

mod playing;
mod records;
mod shelf;

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

pub use playing::Resumed;

use super::claim::Claim;
use super::history::{History, Line};
use super::levels::OwnLevel;
use super::places::Places;
use super::problem::Problem;
use super::saver::{Job, Report, Saver};
use super::scores::{Care, Ledger, Scores};
use super::settings_file::read_settings;
use super::unfinished::Unfinished;
use crate::games::Games;
use crate::settings::Settings;
use crate::words::Message;

/// All that is stored. A change shows at once, and is written on another thread. What goes wrong
/// comes back through [`take_problems`](Self::take_problems), and never stops play.
pub struct Store {
    places: Places,
    games: Games,
    thread: Option<JoinHandle<()>>,
    jobs: Sender<Job>,
    reports: Receiver<Report>,
    jobs_sent: usize,
    jobs_done: usize,
    scores: Scores,
    /// The lines that `scores` counts and the saver's scores may not, each with the number of its job.
    unconfirmed: VecDeque<(usize, Line)>,
    unfinished: Vec<Unfinished>,
    /// The job that last changed `unfinished`. A list from before it is out of date.
    unfinished_changed_by: usize,
    playing: Option<playing::Playing>,
    history: Option<History>,
    history_asked_by: usize,
    levels: Vec<OwnLevel>,
    levels_changed_by: usize,
    problems: Vec<Message>,
}

impl Store {
    /// Reads the settings, the scores and the unfinished games. Bringing old files up to date, and
    /// completing a save that a kill interrupted, wait for its first use: there may be no display.
    pub fn open(places: Places, games: Games) -> (Self, Settings) {
        let (settings, problems) = read_settings(&places, games);
        let default_name = settings.name.as_str();
        // The saver meets the same faults, and reports them.
        let scores = Ledger::read(&places, games, default_name, &[], Care::Quick)
            .map_or_else(|_| Ledger::without_history(&places), |ledger| ledger.scores);

        let (jobs, inbox) = channel();
        let (outbox, reports) = channel();
        let saver = Saver::new(places.clone(), games, settings.clone(), outbox);
        // If there can be no thread, the channel closes and each save says that it failed.
        let thread = thread::Builder::new().name("saver".into()).spawn(move || saver.work(&inbox));
        let mut store = Self {
            places,
            games,
            thread: thread.ok(),
            jobs,
            reports,
            jobs_sent: 0,
            jobs_done: 0,
            scores,
            unconfirmed: VecDeque::new(),
            unfinished: Vec::new(),
            unfinished_changed_by: 0,
            playing: None,
            history: None,
            history_asked_by: 0,
            levels: Vec::new(),
            levels_changed_by: 0,
            problems,
        };
        store.read_unfinished(default_name);
        (store, settings)
    }

    /// The first frame already offers them.
    fn read_unfinished(&mut self, default_name: &str) {
        for id in Claim::stored_ids(&self.places) {
            if let Some(mut claim) = Claim::take(&self.places, &id)
                && let Some(replay) =
                    claim.read(self.games, |problem| self.problems.push(problem.into()))
                && !claim.has_ended
                && !self.scores.has_counted(&id)
            {
                self.unfinished.push(Unfinished::new(id, replay, default_name));
            }
        }
    }

    fn wake_the_saver(&mut self) {
        if self.jobs_sent == 0 && self.jobs.send(Box::new(Saver::start)).is_ok() {
            self.jobs_sent = 1;
        }
    }

    /// Returns the number of the job.
    fn send(&mut self, job: impl FnOnce(&mut Saver) + Send + 'static) -> usize {
        self.wake_the_saver();
        match self.jobs.send(Box::new(job)) {
            Ok(()) => self.jobs_sent += 1,
            Err(error) => {
                self.problems.push(Problem::GameNotSaved { cause: error.to_string() }.into())
            }
        }
        self.jobs_sent
    }

    /// Shows `line` in the scores, until the saver has done `job` and can say better.
    fn show(&mut self, job: usize, line: Line) {
        self.scores.count_line(self.games, &line);
        self.unconfirmed.push_back((job, line));
    }

    fn receive(&mut self, report: Report) {
        match report {
            Report::Problem(message) if !self.problems.contains(&message) => {
                self.problems.push(message)
            }
            Report::Done { after } => self.jobs_done = after,
            Report::Scores { after, scores } => {
                self.scores = *scores;
                self.unconfirmed.retain(|&(job, _)| job > after);
                for (_, line) in &self.unconfirmed {
                    self.scores.count_line(self.games, line);
                }
            }
            Report::Unfinished { after, games } if after >= self.unfinished_changed_by => {
                self.unfinished = games;
            }
            Report::History { after, history } if after >= self.history_asked_by => {
                self.history = Some(history);
            }
            Report::Problem(_) | Report::Unfinished { .. } | Report::History { .. } => {}
        }
    }

    /// Waits until everything that can be written has been.
    pub fn flush(&mut self) {
        self.wake_the_saver();
        while self.is_busy() {
            match self.reports.recv() {
                Ok(report) => self.receive(report),
                Err(_) => self.jobs_done = self.jobs_sent,
            }
        }
    }

    /// Whether something is still being read or written, so that news may yet come.
    pub const fn is_busy(&self) -> bool {
        self.jobs_done < self.jobs_sent
    }

    /// Takes in the saver's news, and returns what has gone wrong since this was last called.
    pub fn take_problems(&mut self) -> Vec<Message> {
        self.wake_the_saver();
        while let Ok(report) = self.reports.try_recv() {
            self.receive(report);
        }
        std::mem::take(&mut self.problems)
    }

    /// Tries once more to write all that is waiting. Returns the problems not yet taken, and why
    /// anything is still unsaved, even if that was said before.
    pub fn close(&mut self) -> Vec<Message> {
        if self.jobs_sent == 0 {
            return std::mem::take(&mut self.problems);
        }
        self.suspend();
        self.send(Saver::save_and_tell_all);
        self.flush();
        self.take_problems()
    }

    /// Where things are stored.
    pub const fn places(&self) -> &Places {
        &self.places
    }

    /// Brings the scores and the unfinished games up to date with what another copy has done.
    pub fn refresh(&mut self) {
        self.send(Saver::refresh);
    }

    /// Stores what has changed in the settings. If nothing has, it only makes sure that there is a
    /// readable file for the player to find.
    pub fn save_settings(&mut self, settings: &Settings) {
        let settings = settings.clone();
        self.send(|saver| saver.save_settings(settings));
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
        // With nobody to give it jobs, the saver stops and lets go of its locks.
        self.jobs = channel().0;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
