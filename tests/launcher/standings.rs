//! The record between people in a match mode, and the ladder of its bots.

use gridcade::program::Program;
use gridcade::store::names;
use gridcade_kit::replay;
use gridcade_kit::{Occupant, Run, Setup};
use serde_json::{Value as Json, json};

use crate::driver::{Driver, Machine};
use crate::released_files::stored;
use crate::storage::home::{Sitting, label, lost, tetris};

/// A machine on which Ann is playing. Each of `games` changes the fields of a Versus that she won.
fn machine_with(games: impl IntoIterator<Item = Json>) -> Machine {
    let usual = json!({"mode": "versus", "options": {"opponent": "human"}, "outcome": "won", "rounds": [3, 1]});
    let machine = Machine::new();
    machine.write("settings.json", r#"{"name": "Ann"}"#);
    machine.write_history(&usual, games);
    machine
}

fn write_replay(machine: &Machine, id: &str, setup: Setup) {
    machine.write(&names::replay(id), replay::write(&Run::new(setup, 1), &label()));
}

fn menu(machine: &Machine) -> Driver {
    let mut driver = machine.launch();
    driver.choose("Tetris").highlight("Versus").frame();
    driver
}

#[test]
fn a_record_counts_finished_matches_from_either_seat_and_either_machine() {
    let machine = machine_with([
        json!({"others": ["Bob"]}),
        json!({"name": "Bob", "others": ["Ann"]}),
        json!({"name": "", "others": ["Ann"], "remote": ["Bob"], "outcome": "lost", "rounds": [0, 3]}),
        json!({"others": ["Bob"], "outcome": null}),
        json!({"others": ["Bob"], "practice": true}),
        json!({"name": "Cid", "others": ["Bob"]}),
        json!({}),
    ]);
    let mut driver = menu(&machine);
    driver.sees("2 - 1|Ann|Bob").keys("S");
    driver.sees("2 - 1|Ann|Bob|1 - 0|Ann|Guest|1 - 0|Cid|Bob");
}

#[test]
fn an_older_match_takes_its_opponent_from_its_replay() {
    let machine = machine_with([json!({})]);
    write_replay(&machine, "game-0", tetris("versus", &["Ann", "Zed"]));
    menu(&machine).keys("S").sees("1 - 0|Ann|Zed");
    machine.launch().choose("Players").does_not_see("Zed");
}

#[test]
fn a_new_line_names_a_remote_opponent_without_its_replay() {
    let machine = machine_with([]);
    let mut setup = tetris("versus", &["Ann", "Zed"]);
    setup.set_occupant(1, Occupant::Remote);
    Sitting::open(machine.disk()).play("away", &lost(setup));
    std::fs::remove_file(machine.path(names::replay("away"))).unwrap();
    assert!(machine.read("history.jsonl").contains(r#""remote":["","Zed"]"#));
    menu(&machine).keys("S").sees("0 - 1|Ann|Zed");
    machine.launch().choose("History").sees("Versus vs Zed");
}

#[test]
fn a_party_counts_between_each_two_people_and_not_against_its_bots() {
    let sides = [1, 3, 0, 2].map(|rounds| json!({"rounds": rounds}));
    let machine = machine_with([json!({
        "game": "snake", "mode": "party", "options": {"people": 3}, "others": ["Bob", "Cid"],
        "outcome": "lost", "rounds": null, "sides": sides,
    })]);
    let mut driver = machine.launch();
    driver.choose("Snake").highlight("Party").keys("S");
    driver.sees("0 - 1|Ann|Bob|1 - 0|Ann|Cid|1 - 0|Bob|Cid").does_not_see("Guest");
}

#[test]
fn a_player_stands_at_the_highest_bot_that_they_have_beaten() {
    let against = |rung: &str| json!({"opponent": rung});
    let machine = machine_with([
        json!({"options": against("2")}),
        json!({"options": against("1")}),
        json!({"options": against("3"), "outcome": "lost", "rounds": [0, 3]}),
        json!({"options": against("4"), "name": "Bob"}),
        json!({"options": against("5")}),
    ]);
    let mut setup = tetris("versus", &["Ann"]);
    Program::at("rival").unwrap().take_seat(&mut setup);
    write_replay(&machine, "game-4", setup);
    let mut driver = menu(&machine);
    driver.sees("Bob|beat Expert").keys("S");
    driver.sees("Casual|Ann|Regular|Your next opponent").sees("Expert|Bob");
}

#[test]
fn the_stored_lines_of_a_network_match_and_a_late_challenge_open() {
    let machine = machine_with([]);
    machine.write("history.jsonl", std::fs::read(stored("history-2/history.jsonl")).unwrap());
    menu(&machine).keys("S").sees("0 - 1|Ann|Zed");
    machine.launch().keys("D Left").sees("Nobody played that day|Ann|Late · 72");
}
