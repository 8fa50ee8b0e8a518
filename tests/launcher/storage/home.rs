//! A data folder, a store that is open on it, and short games to put in it.

use std::io::Cursor;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use gridcade::games::{GAMES, Games};
use gridcade::settings::Settings;
use gridcade::store::{History, MemoryStorage, Operation, Restored, Storage, Store, names};
use gridcade::words::Message;
use gridcade_kit::launcher::leaderboard::Table;
use gridcade_kit::level::Level;
use gridcade_kit::replay::{Label, Origin};
use gridcade_kit::task::Queue;
use gridcade_kit::{Occupant, Run, Setup, scenario};
use jiff::civil::{Date, date};
use serde_json::{Value as Json, json};

use crate::released_files::{stored, stored_folder};

#[derive(Clone)]
pub(crate) struct Home(pub(crate) Arc<dyn Storage>);

impl Home {
    pub(crate) fn new() -> Self {
        Self(Arc::new(MemoryStorage::default()))
    }

    /// A copy of a folder of `tests/stored`.
    pub(crate) fn from_stored(folder: &str) -> Self {
        let home = Self::new();
        stored_folder(folder).into_iter().for_each(|(name, bytes)| home.write(&name, bytes));
        home
    }

    pub(crate) fn copy(&self) -> Self {
        Self(Arc::new(MemoryStorage::over(self.0.clone())))
    }

    /// A store that has finished its work at launch.
    pub(crate) fn open(&self) -> Sitting {
        let mut sitting = Sitting::open(self.0.clone());
        sitting.complaints = sitting.complaints();
        sitting
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        self.0.write(name, 0, bytes.as_ref()).expect("a writable folder");
    }

    pub(crate) fn bytes(&self, name: &str) -> Vec<u8> {
        self.0.read(name, 0, usize::MAX).unwrap_or_default()
    }

    pub(crate) fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.bytes(name)).into()
    }

    /// Replaces the first `old` in a file.
    #[track_caller]
    pub(crate) fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{old} is not in {text}");
        self.write(name, text.replacen(old, new, 1));
    }

    pub(crate) fn remove(&self, name: &str) {
        self.0.remove(name).expect("a writable folder");
    }

    pub(crate) fn has_replay(&self, id: &str) -> bool {
        self.0.stat(&names::replay(id)).expect("a readable folder").is_some()
    }

    pub(crate) fn files_in(&self, folder: &str) -> Vec<String> {
        let mut names = self.0.list(folder).expect("a readable folder");
        names.retain(|name| !name.ends_with(".lock") && !name.ends_with(".saving"));
        names.sort();
        names
    }

    /// Every file with its text, staged ones too.
    pub(crate) fn all_files(&self) -> Vec<(String, String)> {
        let folders = ["", "replays/", "unfinished/", "levels/", "staged/"];
        let folders = ["", "staged/backup/"].map(|root| folders.map(|it| format!("{root}{it}")));
        let names = folders.as_flattened().iter().flat_map(|folder| self.files_in(folder));
        names.map(|name| (name.clone(), self.read(&name))).collect()
    }

    /// The files that have `words` in their name or text.
    pub(crate) fn mentions_of(&self, words: &str) -> Vec<String> {
        let files = self.all_files().into_iter();
        files
            .filter(|(name, text)| name.contains(words) || text.contains(words))
            .map(|it| it.0)
            .collect()
    }

    /// Adds games to the history as the first release did, each with a file for its replay.
    pub(crate) fn add_released(&self, games: impl IntoIterator<Item = Json>) {
        let mut history = self.read("history.jsonl");
        for game in games {
            history += &format!("{game}\n");
            self.write(&names::replay(game["id"].as_str().expect("an id")), "");
        }
        self.write("history.jsonl", history);
    }

    /// Writes `scores.json` as the first release did.
    pub(crate) fn write_released_scores(&self, daily: &Json, scores: &[Json]) {
        self.write(
            "scores.json",
            json!({ "version": 1, "daily": daily, "scores": scores }).to_string(),
        );
    }
}

/// A store with its settings. It has one thread, so it does nothing until it is flushed.
pub(crate) struct Sitting {
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    complaints: String,
}

impl Deref for Sitting {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

impl DerefMut for Sitting {
    fn deref_mut(&mut self) -> &mut Store {
        &mut self.store
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        self.store.close();
    }
}

/// Each of these steps waits for the disk.
impl Sitting {
    pub(crate) fn open(storage: Arc<dyn Storage>) -> Self {
        Self::with_games(storage, GAMES)
    }

    pub(crate) fn with_games(storage: Arc<dyn Storage>, games: Games) -> Self {
        let (store, settings) = Store::open(storage, Arc::new(Queue::default()), games);
        Self { store, settings, complaints: String::new() }
    }

    /// All that has gone wrong since this was last asked, in English.
    pub(crate) fn complaints(&mut self) -> String {
        self.flush();
        let notices = self.store.update(&mut self.settings, 0);
        std::mem::take(&mut self.complaints) + &in_english(&notices)
    }

    pub(crate) fn last_words(&mut self) -> String {
        in_english(&self.close())
    }

    pub(crate) fn play(&mut self, id: &str, run: &Run) {
        self.record(id, run, label());
        self.flush();
    }

    /// Records a Marathon of so many `pieces`.
    pub(crate) fn score(&mut self, id: &str, name: &str, pieces: usize) {
        self.play(id, &dropped(tetris("marathon", &[name]), pieces));
    }

    pub(crate) fn play_daily(&mut self, id: &str, name: &str, day: Date) {
        let mut label = Label::new(format!("{day}T20:30:00+00:00"), Origin::Daily);
        label.day = Some(day.to_string());
        self.record(id, &dropped(tetris("ultra", &[name]), 1), label);
        self.flush();
    }

    pub(crate) fn begin(&mut self, id: &str, run: &Run) {
        self.start(id, run.setup(), Origin::Fresh);
        self.save(run, &label());
        self.flush();
    }

    pub(crate) fn leave_unfinished(&mut self, id: &str, run: &Run) {
        self.begin(id, run);
        self.suspend();
        self.flush();
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.store.save_settings(&self.settings);
        self.flush();
    }

    pub(crate) fn rename(&mut self, old: &str, new: &str) -> Result<(), Message> {
        self.store.rename_player(&mut self.settings, old, new).map(|()| self.flush())
    }

    pub(crate) fn remove(&mut self, name: &str) -> Result<(), Message> {
        self.store.remove_player(&mut self.settings, name).map(|()| self.flush())
    }

    pub(crate) fn finish<T: Send + 'static>(
        &mut self,
        operation: Operation<T>,
    ) -> Result<T, Message> {
        self.flush();
        operation.take().expect("a result")
    }

    pub(crate) fn games(&mut self) -> History {
        let reading = self.fold_history(Vec::new(), Vec::push);
        self.finish(reading).expect("a history")
    }

    pub(crate) fn history_ids(&mut self) -> Vec<String> {
        self.games().iter().map(|row| row.id.to_string()).collect()
    }

    pub(crate) fn backup(&mut self) -> Vec<u8> {
        let writing = self.back_up(Vec::new());
        self.finish(writing).expect("a backup")
    }

    pub(crate) fn restore_from(&mut self, zip: &[u8]) -> Result<Restored, Message> {
        let restoring = self.restore(Box::new(Cursor::new(zip.to_vec())));
        let restored = self.finish(restoring);
        self.complaints = self.complaints();
        restored
    }

    pub(crate) fn unfinished_ids(&self) -> Vec<&str> {
        let mut ids: Vec<_> = self.unfinished().iter().map(|game| game.id.as_str()).collect();
        ids.sort_unstable();
        ids
    }

    /// Marathon's top ten, each as its id and its name.
    pub(crate) fn top_ten(&self) -> Vec<String> {
        let top = self.board().top(&marathon());
        top.iter().map(|entry| format!("{} {}", entry.id, entry.name)).collect()
    }

    pub(crate) fn players(&self) -> Vec<&str> {
        self.settings.players().iter().map(|player| player.name.as_str()).collect()
    }
}

fn in_english(messages: &[Message]) -> String {
    messages.iter().map(|message| format!("{message}\n")).collect()
}

/// A lost Marathon, as the first release stored it.
pub(crate) fn released(id: &str, name: &str, score: u64) -> Json {
    json!({
        "version": 1, "id": id, "game": "tetris", "mode": "marathon", "options": { "level": 1 },
        "name": name, "outcome": "lost", "time": 9000, "score": score,
        "date": "2026-12-01T10:00:00+00:00", "origin": "fresh", "practice": false,
    })
}

/// A mode of Tetris with people of these names in its seats.
pub(crate) fn tetris(mode: &str, names: &[&str]) -> Setup {
    let mut setup = Setup::for_mode(GAMES[0], mode).expect("a mode");
    for (seat, name) in (0..).zip(names) {
        setup.set_occupant(seat, Occupant::Person);
        setup.set_name(seat, name);
    }
    setup
}

pub(crate) fn marathon() -> Table {
    Table::new(tetris("marathon", &[]))
}

/// A game that goes on after so many hard drops, up to 8. Each adds to the score.
pub(crate) fn dropped(setup: Setup, pieces: usize) -> Run {
    let mut run = Run::new(setup, 1);
    drop_more(&mut run, pieces);
    run
}

pub(crate) fn drop_more(run: &mut Run, pieces: usize) {
    scenario::try_perform(run, &"hard 100 ".repeat(pieces)).expect("a script");
}

/// A game that is played until it is lost.
pub(crate) fn lost(setup: Setup) -> Run {
    let mut run = Run::new(setup, 1);
    while !run.is_over() {
        drop_more(&mut run, 1);
    }
    run
}

/// A level with a solution.
pub(crate) fn won_level(title: &str) -> Level {
    let text = std::fs::read_to_string(stored("levels-1/tetris.gridcade")).expect("a stored level");
    Level::parse(GAMES, &text).expect("a level").with_title(title)
}

/// The same after "Clear the field".
pub(crate) fn cleared(level: &Level) -> Level {
    let mut editor = gridcade_kit::launcher::Editor::new(level.clone()).expect("a draft");
    editor.clear();
    editor.level().clone()
}

pub(crate) fn label() -> Label {
    Label::new("2027-01-15T20:30:00+00:00".into(), Origin::Fresh)
}

pub(crate) fn january(day: i8) -> Date {
    date(2027, 1, day)
}
