//! The daily challenge under a clock that the tests set.

mod page;

use std::sync::{Arc, Mutex};

use gridcade::app::{Environment, Opening};
use gridcade::games::GAMES;
use gridcade::store::peek_all_scores;
use gridcade_kit::launcher::leaderboard::Table;
use jiff::ZonedDateTime;
use jiff::tz::{TimeZone, offset};

use crate::driver::{Driver, Machine};
use crate::storage::home::{Home, january, tetris};

const SCORE_AND_END: &str = "Space Esc [End the game] 1000";

/// An hour of a day in January, so many hours east of Greenwich.
fn moment(day: i8, hour: i8, east: i8) -> ZonedDateTime {
    let zone = TimeZone::fixed(offset(east));
    january(day).at(hour, 0, 0, 0).to_zoned_datetime(zone).expect("a real date")
}

impl Machine {
    fn on(&self, day: i8) -> Self {
        Self { day, ..self.clone() }
    }

    /// Tetris's challenge, as `gridcade play tetris --daily` opens it.
    fn daily(&self) -> Driver {
        self.open(Opening::Daily(GAMES[0]))
    }

    /// The same from `start`, with what sets its clock.
    fn daily_from(&self, start: ZonedDateTime) -> (Driver, impl Fn(ZonedDateTime) + use<>) {
        let now = Arc::new(Mutex::new(start));
        let shared = now.clone();
        let clock = Box::new(move || shared.lock().expect("a clock").clone());
        let environment = Environment { clock, ..self.environment() };
        let driver = self.open_in(environment, Opening::Daily(GAMES[0]));
        (driver, move |later| *now.lock().expect("a clock") = later)
    }
}

fn table(day: i8) -> Table {
    Table::daily(tetris("ultra", &[]), january(day).to_string())
}

#[test]
fn the_command_line_starts_the_same_challenge_as_the_menu() {
    let seed = Machine::new().launch().keys("[Tetris] [Daily challenge]").run().seed();
    assert_eq!(Machine::new().daily().keys("100").run().seed(), seed);
}

#[test]
fn a_challenge_that_ends_after_midnight_is_of_the_day_on_which_it_began() {
    let machine = Machine::new();
    let (mut driver, set_clock) = machine.daily_from(moment(15, 23, 0));
    driver.keys("Space 1000");
    set_clock(moment(16, 0, 0));
    driver.keys(SCORE_AND_END).sees("Daily 2027-01-15").sees("1 day in a row");
    driver.keys("[Details] [High scores]").sees("|2027-01-15").does_not_see("2027-01-16");
    drop(driver);
    let mut driver = machine.on(16).launch();
    driver.sees("Daily streak|1|Today's daily|Not yet");
    driver.keys("[Tetris]").highlight("Daily challenge").sees("No scores yet");
}

#[test]
fn a_change_of_time_zone_neither_ends_a_streak_nor_moves_a_score() {
    let machine = Machine::new();
    let (mut driver, set_clock) = machine.daily_from(moment(16, 1, 12));
    driver.keys("Space 1000");
    set_clock(moment(15, 6, -8));
    driver.keys(SCORE_AND_END).sees("Daily 2027-01-16").sees("1 day in a row");
    driver.keys("Enter 900").keys(SCORE_AND_END).sees("Daily 2027-01-15").sees("2 days in a row");
}

#[test]
fn a_try_that_has_scored_counts_while_it_is_unfinished_and_a_missed_day_ends_the_streak() {
    let machine = Machine::new();
    machine.on(14).daily().keys(SCORE_AND_END);
    machine.daily().keys("Space 100");
    machine.launch().sees("Daily streak|2|Today's daily|Done");
    machine.on(16).launch().sees("Daily streak|2|Today's daily|Not yet");
    machine.on(17).launch().does_not_see("Daily streak");
}

#[test]
fn an_unfinished_try_does_not_count_without_a_score_or_with_help() {
    for keys in ["Left 100", "Space H Enter 900"] {
        let machine = Machine::new();
        machine.daily().keys(keys);
        machine.launch().sees("Continue").does_not_see("Daily streak");
    }
}

#[test]
fn the_challenge_and_its_mode_each_have_a_saved_game() {
    let machine = Machine::new();
    machine.play("tetris", "ultra", &[]).keys("Space 2000");
    machine.daily().does_not_see("You have a saved game").keys("Space 1000");
    machine.launch().sees("Ultra · 0:02").sees("Daily 01-15 · 0:01");
    assert_eq!(machine.daily().sees("You have a saved game").keys("Enter").run().time(), 1000);
}

#[test]
fn enter_starts_todays_challenge_when_yesterdays_is_saved() {
    let machine = Machine::new();
    machine.daily().keys("Space 1000");
    let mut driver = machine.on(16).daily();
    driver.sees("2027-01-15").keys("Enter").keys(SCORE_AND_END);
    driver.sees("Daily 2027-01-16").sees("2 days in a row");
}

#[test]
fn each_day_of_snake_has_its_own_table() {
    let machine = Machine::new();
    for day in [15, 16] {
        let mut driver = machine.on(day).open(Opening::Daily(GAMES[1]));
        driver.play_like_a_bot(6000).keys("Esc [End the game]");
    }
    let board = peek_all_scores(machine.disk(), GAMES).0.board;
    let tables = board.tables(GAMES);
    let days: Vec<_> = tables.iter().map(|table| (table.day(), board.top(table).len())).collect();
    assert_eq!(days, [(Some("2027-01-16"), 1), (Some("2027-01-15"), 1)]);
    let mut driver = machine.on(16).launch();
    driver.choose("High scores").sees("Daily 2027-01-16").does_not_see("2027-01-15");
    driver.keys("Enter Right").sees("Daily 2027-01-15");
}

#[test]
fn the_cache_stops_growing_and_every_day_is_still_ranked() {
    let home = Home::new();
    let mut store = home.open();
    let mut sizes = Vec::new();
    for day in 1..=31 {
        store.play_daily(&format!("ann-{day:02}"), "Ann", january(day));
        sizes.push(home.read("scores.json").len());
    }
    assert!(sizes[30] < sizes[19] + sizes[0] / 2, "{sizes:?}");
    store.play_daily("late", "Bob", january(2));
    assert_eq!(store.rank_of("late"), None, "alone in a new table, it would be first");

    let board = peek_all_scores(home.0.clone(), GAMES).0.board;
    let ids = |day| board.top(&table(day)).iter().map(|it| it.id.as_str()).collect::<Vec<_>>();
    assert_eq!([ids(2), ids(31)], [vec!["ann-02", "late"], vec!["ann-31"]]);
    assert_eq!(board.tables(GAMES).len(), 1 + 31);
}

#[test]
fn today_keeps_its_table_after_a_clock_that_was_ahead_and_among_old_days() {
    for days in [[20, 21, 22, 23, 24, 25, 26, 27, 15], [15, 1, 2, 3, 4, 5, 6, 7, 8]] {
        let home = Home::new();
        let mut store = home.open();
        for day in days {
            store.play_daily(&format!("day-{day}"), "Ann", january(day));
        }
        assert_eq!(home.open().board().top(&table(15)).len(), 1);
    }
}

#[test]
fn a_cache_without_the_days_tables_is_rebuilt() {
    let store = Home::from_stored("format-3").open();
    assert_eq!(store.board().top(&table(15))[0].name, "Cid");
}
