//! Whole journeys through the launcher. All but those in `window` run without a display.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod browser;
#[path = "../../games/kit/examples/catch.rs"]
mod catch;
mod circle;
#[path = "../../games/kit/tests/kit/dash.rs"]
mod dash;
mod driver;
mod samples;
mod tour;

mod backups;
mod causes;
mod command_line;
mod controls;
mod daily;
mod damaged_files;
mod game_actions;
mod games;
mod journal;
mod keyboard;
mod kills;
mod layout;
mod levels;
mod links;
mod matches;
mod motion;
mod network;
mod one_thread;
mod openers;
mod pausing;
mod phrases;
mod players;
mod records;
mod released_files;
mod replays;
mod results;
mod resume;
mod review;
mod rivals;
mod settings_file;
mod shapes;
mod standings;
mod storage;
mod time;
mod touch;
mod training;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;

use gridcade::store::{History, names, peek_scores};
use gridcade_kit::Run;
use gridcade_kit::launcher::leaderboard::Entry;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value as Json;

use driver::{Driver, Machine};
use storage::home::{Sitting, released};

impl Machine {
    /// A game of Marathon, just after its countdown.
    fn tetris(&self) -> Driver {
        let mut driver = self.launch();
        driver.keys("[Tetris] Enter");
        if driver.text().contains("You have a saved game") {
            driver.choose("Start a new game");
        }
        driver.keys("900");
        driver
    }

    /// The entries of every table, as the disk has them.
    fn scores(&self) -> Vec<Entry> {
        peek_scores(self.disk(), self.games).0.board.entries().into_iter().cloned().collect()
    }

    fn history(&self) -> History {
        Sitting::with_games(self.disk(), self.games).games()
    }

    /// Writes a history as the first release did, and returns its games. Each is a lost Marathon of
    /// Ann's, with the fields of `usual` and then those of one of `changes`.
    fn write_history(&self, usual: &Json, changes: impl IntoIterator<Item = Json>) -> Vec<Json> {
        let game = |(number, changes): (usize, Json)| {
            let mut game = released(&format!("game-{number}"), "Ann", 100);
            for (field, value) in
                [usual, &changes].into_iter().filter_map(Json::as_object).flatten()
            {
                game[field] = value.clone();
            }
            game
        };
        let games: Vec<Json> = changes.into_iter().enumerate().map(game).collect();
        self.write(
            "history.jsonl",
            games.iter().map(|game| format!("{game}\n")).collect::<String>(),
        );
        games
    }

    fn replay(&self, id: &str) -> Run {
        released_files::open_replay(self.path(names::replay(id))).0
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }
}

impl Driver {
    /// Drops pieces until the game is lost, and lets the disk catch up.
    fn top_out(&mut self) -> &mut Self {
        while !self.run().is_over() {
            assert!(self.now < 600_000, "the game does not end: {}", self.text());
            self.keys("Space 20");
        }
        self.app.flush();
        self
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not on the screen: {text}");
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(words), "{words:?} is on the screen: {text}");
        self
    }
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
