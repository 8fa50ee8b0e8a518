//! Several people at one machine: joining, seats, results and rematches.

use gridcade::frontend::{Frontend, Signal};
use gridcade::games::Games;
use gridcade_kit::Occupant;
use gridcade_kit::launcher::keyboard::Device;
use serde_json::json;

use crate::dash;
use crate::driver::{Driver, Machine, key};

static DASH: Games = &[&dash::CARTRIDGE];

/// The joining screen of a four-seat game, in a household of two.
fn joining() -> Driver {
    let machine = Machine { games: DASH, ..Machine::new() };
    let mut driver = machine.launch();
    driver
        .keys("Tab N")
        .enter("Ann")
        .click("+ New player")
        .enter("Bo")
        .keys("Esc Tab [Dash] [Heat]");
    driver.sees("Who is playing?");
    driver
}

fn tap_pad(driver: &mut Driver, pad: u8) -> &mut Driver {
    let (device, key) = (Device::Pad(pad), key("Pad_A").1);
    driver.signal(Signal::KeyDown(device, key)).signal(Signal::KeyUp(device, key))
}

#[test]
fn people_join_by_their_keys_or_a_gamepad_and_bots_take_the_rest() {
    let mut driver = joining();
    driver.signal(Signal::PadAdded(0)).signal(Signal::PadAdded(1)).keys("F S");
    tap_pad(&mut driver, 1).keys("Enter 900 S F F");
    let setup = driver.run().setup();
    assert_eq!([0, 1, 2, 3].map(|seat| setup.name(seat)), [None, Some("Bo"), None, Some("Ann")]);
    assert_eq!(
        [0, 2].map(|seat| setup.occupant(seat)),
        [Occupant::Person, Occupant::Bot { level: Some(1) }]
    );
    (0..3).for_each(|_| _ = tap_pad(&mut driver, 1));
    assert_eq!(driver.run().state()["metres"], json!([3, 1, 0, 2]));
    driver.until(|driver| driver.wait(100).run().state()["metres"][2] != 0);
}

#[test]
fn the_results_show_every_side_and_a_rematch_keeps_the_seats_and_the_tally() {
    let mut driver = joining();
    driver.keys("A S D F Enter 900").keys(&"S ".repeat(20)).keys("1500");
    driver
        .sees("Bo wins!")
        .sees("|1|Bo|")
        .choose("Details")
        .sees("Metres|Ann|0|Bo|20|Player 3|0|Player 4|0")
        .keys("Esc");
    driver.click("Rematch").keys("900").keys(&"F ".repeat(20)).keys("1500");
    driver.sees("Player 4 wins!").sees("Player 4|1 win").sees("Bo|1 win");
    driver.click("Main menu").click("History").sees("Ann, Bo").keys("Left").sees("2 games");
}

#[test]
fn a_match_of_four_is_saved_and_continued_with_its_seats() {
    let mut driver = joining();
    driver.keys("A F Enter 900 A F F 100");
    let (machine, setup) = (driver.machine.clone(), driver.run().setup().clone());
    drop(driver);
    let mut driver = machine.launch();
    assert_eq!(*driver.keys("Enter 900 F").run().setup(), setup);
    assert_eq!(driver.run().state()["metres"], json!([1, 0, 0, 3]));
}

#[test]
fn each_player_brings_their_own_handling_to_a_match() {
    let mut driver = joining();
    driver.keys("Esc Esc").click("Settings").keys("[Dash] Right Right Esc Esc").click("Dash");
    assert_eq!(driver.keys("Enter D S Enter 900 D S").run().state()["metres"], json!([0, 1, 3, 0]));
}

#[test]
fn one_player_cannot_wipe_or_rewind_a_match_by_brushing_a_key() {
    let mut driver = Machine::new().play("tetris", "versus", &[("opponent", "human")]);
    assert_eq!(driver.keys("Space 500 R 500").run().time(), 1000);
    driver.keys("+Backspace 500 -Backspace").sees("every player").keys("Esc 900");
    assert_eq!(driver.run().time(), 1000);
    assert_eq!(driver.keys("+R 700").run().time(), 0);
}

fn party_of_two() -> Driver {
    let mut driver = Machine::new().launch();
    driver.keys("[Snake] [Party] I G Enter 900 300");
    driver
}

#[test]
fn the_keys_between_two_seats_do_nothing_in_a_party() {
    let mut driver = party_of_two();
    assert_ne!(driver.keys("M H").sees("Round 1").app.requests().mix.music_volume, 0);
    assert_eq!(driver.keys("Esc M").app.requests().mix.music_volume, 0);
}

#[test]
fn a_continued_party_counts_down_beside_its_field() {
    let machine = party_of_two().machine.clone();
    let mut driver = machine.launch();
    let saved_at = driver.choose("Continue").sees("Get ready: 3").run().time();
    assert_eq!(driver.keys("800").sees("Get ready: 1").run().time(), saved_at);
    driver.keys("100").until(|driver| driver.wait(50).run().time() > saved_at);
}

#[test]
fn four_snakes_share_one_keyboard() {
    let mut driver = Machine::new().launch();
    let first_button = &driver.machine.games[1].buttons[0];
    let key_of = |seat| first_button.keys_of_seat(seat)[0].replace(' ', "_");
    driver.click("Snake").click("Party").click("Play");
    driver.keys(&[0, 1, 2, 3].map(key_of).join(" ")).keys("Enter 900");
    assert_eq!(driver.run().setup().people().count(), 4);
    for seat in 0..4 {
        driver.keys(&key_of(seat));
        assert_eq!(driver.run().log().last().map(|record| record.input.seat), Some(seat));
    }
}

#[test]
fn people_join_a_versus_of_four_by_their_keys_and_bots_take_the_rest() {
    let mut driver = Machine::new().launch();
    driver.click("Tetris").click("Versus").keys("Tab Tab Right Right Enter");
    driver.keys("A J V Enter 900");
    assert_eq!(Vec::from_iter(driver.run().setup().people()), [0, 2, 3]);
    for (key, seat) in [("Space", 0), ("Semicolon", 2), ("X", 3), ("Keypad_0", 3)] {
        let pieces = |driver: &Driver| driver.run().state()["wells"][seat]["pieces"].as_u64();
        let before = pieces(&driver).unwrap();
        assert_eq!(pieces(driver.keys(key)), Some(before + 1), "{key}");
    }
}
