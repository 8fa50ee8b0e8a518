//! Sending the worker its jobs, and taking in its reports.

use std::collections::{HashMap, HashSet};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::task::Poll;

use gridcade_kit::launcher::journal::Tracker;
use gridcade_kit::task::Executor;

use super::operation::Operation;
use super::peek;
use crate::frontend::Timestamp;
use crate::games::Games;
use crate::mutex::locked;
use crate::settings::Settings;
use crate::store::backup::Progress;
use crate::store::files::names::{CACHE, HISTORY, REPLAYS, SETTINGS, TRANSACTION, UNFINISHED};
use crate::store::files::{Files, Lock, Result, Storage};
use crate::store::levels::OwnLevel;
use crate::store::records::cached_scores;
use crate::store::worker::{Backlog, Change, Job, Report, Saver, Snapshot, Worker};
use crate::words::Message;

/// What could not be saved is tried again this often.
const RETRY_EVERY: Timestamp = 3000;
/// The worker does not wake the launcher, which looks this often while it is busy.
const POLL_EVERY: Timestamp = 16;

/// All that is stored. A change shows at once, and is written in the background. What goes wrong
/// never stops play: it is told, and tried again.
pub struct Store {
    pub(super) files: Files,
    pub(super) games: Games,
    pub(super) snapshot: Snapshot,
    pub(super) playing: Option<Playing>,
    pub(super) levels: Vec<OwnLevel>,
    /// The job that last changed `snapshot`. The worker's snapshots from before that job are stale.
    pub(super) snapshot_changed_by: usize,
    /// The job that last changed each level, by its file.
    pub(super) unsaved_levels: HashMap<String, usize>,
    /// All jobs up to this one are wholly saved.
    pub(super) jobs_saved: usize,
    /// The settings as the worker was last told of them.
    pub(super) settings: Settings,
    pub(super) saver: Saver,
    pub(super) notices: Vec<Message>,
    /// Held while the room's file is this copy's.
    pub(super) room_lock: Option<(u8, Lock)>,
    worker: Arc<Mutex<Worker>>,
    executor: Arc<dyn Executor>,
    jobs: Sender<Job>,
    reports: Receiver<Report>,
    jobs_sent: usize,
    jobs_done: usize,
    has_new_snapshot: bool,
    /// What a restore has changed in the settings, until the launcher's have followed.
    restored_settings: Vec<(Settings, Settings)>,
    /// Every reading of the files meets the same damage, which is told once.
    told: HashSet<Message>,
    failures: Vec<Message>,
    losses: Vec<Message>,
    retry_at: Option<Timestamp>,
}

/// The game being played.
pub(super) struct Playing {
    pub(super) id: String,
    /// How much of it the worker has been told.
    pub(super) tracker: Tracker,
    /// The date in its journal.
    pub(super) date: Option<String>,
    /// The present names of its players, or `None` once they are all removed.
    pub(super) seats: Option<Vec<String>>,
}

impl Store {
    /// Reads the settings, the cached scores and the unfinished games. It changes no file until it
    /// is first [updated](Self::update), since there may turn out to be no display.
    pub fn open(
        storage: Arc<dyn Storage>,
        executor: Arc<dyn Executor>,
        games: Games,
    ) -> (Self, Settings) {
        let files = Files::new(storage);
        let settled = peek::settled(&files);
        let (settings, notices) = peek::read_settings(&settled, games);
        let ((jobs, inbox), (outbox, reports)) = (channel(), channel());
        let mut backlog = Backlog::new(&files, games, &settings.name, outbox);
        // The worker meets any fault again, and reports it.
        let scores = cached_scores(&settled, games).unwrap_or_default();
        let unfinished = backlog.list_unfinished(&settled).unwrap_or_default();
        let worker = Worker::new(backlog, inbox);
        let store = Self {
            files,
            games,
            snapshot: Snapshot { scores, unfinished },
            playing: None,
            levels: Vec::new(),
            snapshot_changed_by: 0,
            unsaved_levels: HashMap::new(),
            jobs_saved: 0,
            settings: settings.clone(),
            saver: worker.saver.clone(),
            notices,
            room_lock: None,
            worker: Arc::new(Mutex::new(worker)),
            executor,
            jobs,
            reports,
            jobs_sent: 0,
            jobs_done: 0,
            has_new_snapshot: false,
            restored_settings: Vec::new(),
            told: HashSet::new(),
            failures: Vec::new(),
            losses: Vec::new(),
            retry_at: None,
        };
        (store, settings)
    }

    /// Returns the number of the job.
    fn submit(&mut self, job: Job) -> usize {
        // The first job finishes whatever a kill interrupted, and brings old files up to date.
        let first = (self.jobs_sent == 0).then(|| Job::Now(Box::new(Backlog::refresh)));
        for job in first.into_iter().chain([job]) {
            self.jobs_sent += usize::from(self.jobs.send(job).is_ok());
        }
        let worker = Arc::downgrade(&self.worker);
        let step =
            move || worker.upgrade().map_or(Poll::Ready(()), |worker| locked(&worker).step());
        self.executor.spawn(Box::new(step));
        self.jobs_sent
    }

    pub(super) fn send(&mut self, job: impl FnOnce(&mut Backlog) + Send + 'static) -> usize {
        self.submit(Job::Now(Box::new(job)))
    }

    /// Shows `change` at once, and has it written.
    pub(super) fn change(&mut self, change: Change) {
        self.snapshot.preview(self.games, &change);
        self.snapshot_changed_by = self.send(|backlog| backlog.push(change));
    }

    pub(super) fn ask<T: Send + 'static, Work>(
        &mut self,
        work: impl FnOnce(Saver, Box<Progress>) -> Work,
    ) -> Operation<T>
    where
        Work: Future<Output = Result<T>> + Send + 'static,
    {
        let (operation, job) = Operation::of(|progress| work(self.saver.clone(), progress));
        self.submit(job);
        operation
    }

    fn receive_reports(&mut self) {
        while let Ok(report) = self.reports.try_recv() {
            match report {
                Report::Notice(notice) if self.told.insert(notice.clone()) => {
                    self.notices.push(notice)
                }
                Report::Snapshot { after, snapshot } if after >= self.snapshot_changed_by => {
                    (self.snapshot, self.has_new_snapshot) = (*snapshot, true);
                }
                Report::Notice(_) | Report::Snapshot { .. } => {}
                Report::Settings(change) => self.restored_settings.push(*change),
                Report::Idle { after, failures, losses } => {
                    self.notices
                        .extend(failures.iter().filter(|it| !self.failures.contains(it)).cloned());
                    if failures.is_empty() {
                        self.jobs_saved = after;
                    }
                    (self.jobs_done, self.failures, self.losses) = (after, failures, losses);
                }
            }
        }
    }

    /// Takes in the worker's news, and returns what there is to tell the player. Everyone in the
    /// records becomes a player in `settings`.
    pub fn update(&mut self, settings: &mut Settings, now: Timestamp) -> Vec<Message> {
        self.receive_reports();
        for (before, after) in std::mem::take(&mut self.restored_settings) {
            settings.apply_changes(&before, &after);
            self.settings.apply_changes(&before, &after);
        }
        if std::mem::take(&mut self.has_new_snapshot) {
            self.adopt_players(settings);
        }
        if self.failures.is_empty() || self.is_busy() {
            self.retry_at = None;
        } else if *self.retry_at.get_or_insert(now + RETRY_EVERY) <= now {
            self.retry_at = None;
            self.send(Backlog::retry);
        }
        if self.jobs_sent == 0 {
            self.refresh();
        }
        std::mem::take(&mut self.notices)
    }

    /// Makes a player of every name in the records that is not one yet.
    pub fn adopt_players(&self, settings: &mut Settings) {
        self.names().iter().for_each(|name| settings.adopt(name));
    }

    /// Whether nothing is stored that names a player.
    pub(crate) fn is_new(&self) -> bool {
        let is_absent = |name| matches!(self.files.stat(name), Ok(None));
        [SETTINGS, HISTORY, CACHE, TRANSACTION].into_iter().all(is_absent)
            && [REPLAYS, UNFINISHED]
                .into_iter()
                .all(|it| self.files.list(it).is_ok_and(|it| it.is_empty()))
    }

    /// When it next wants to be [updated](Self::update), if ever.
    pub fn next_update(&self, now: Timestamp) -> Option<Timestamp> {
        if self.is_busy() { Some(now + POLL_EVERY) } else { self.retry_at }
    }

    /// Whether something is still being read or written, so that news may yet come.
    pub const fn is_busy(&self) -> bool {
        self.jobs_done < self.jobs_sent
    }

    /// Does the worker's work on this thread, until all that can be written has been.
    pub fn flush(&mut self) {
        if self.jobs_sent == 0 {
            self.refresh();
        }
        while locked(&self.worker).step().is_pending() {}
        self.receive_reports();
    }

    /// Tries once more to write all that is waiting. Returns what has not been told yet, and then
    /// all that stays unsaved, with the reasons.
    pub fn close(&mut self) -> Vec<Message> {
        if self.jobs_sent > 0 {
            self.suspend();
            self.send(Backlog::retry);
            self.flush();
        }
        let mut messages = std::mem::take(&mut self.notices);
        messages.retain(|notice| !self.failures.contains(notice));
        for message in self.failures.iter().chain(&self.losses) {
            if !messages.contains(message) {
                messages.push(message.clone());
            }
        }
        messages
    }

    /// Brings the scores and the unfinished games up to date with what another copy has done.
    pub fn refresh(&mut self) {
        self.send(Backlog::refresh);
    }

    /// Stores what has changed in the settings. If nothing has, it only makes sure that there is a
    /// file for the player to find.
    pub fn save_settings(&mut self, settings: &Settings) {
        let before = Box::new(std::mem::replace(&mut self.settings, settings.clone()));
        let after = Box::new(settings.clone());
        self.send(|backlog| backlog.push(Change::Settings { before, after }));
    }
}
