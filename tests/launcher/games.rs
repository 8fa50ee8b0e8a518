//! What holds for every registered game, and for one that is added.

use gridcade::frontend::{Frontend, Signal};
use gridcade::games::{GAMES, Games};
use gridcade_kit::host::{Device, Key};
use gridcade_kit::{Random, suite};

use crate::catch;
use crate::driver::{Machine, key};

#[test]
fn every_registered_game_passes_the_shared_suite() {
    GAMES.iter().for_each(|game| assert_eq!(suite::check(game), Ok(())));
    assert_eq!(catch::main(), Ok(()));
}

#[test]
fn the_example_game_gets_menus_scores_replays_resume_and_rewind() {
    static WITH_CATCH: Games =
        &[&gridcade_tetris::CARTRIDGE, &gridcade_snake::CARTRIDGE, &catch::CARTRIDGE];
    let machine = Machine { games: WITH_CATCH, ..Machine::new() };
    let mut driver = machine.launch();
    driver.sees("Catch").keys("Left Enter").sees("Shower").keys("Enter 900");
    while driver.run().game().score() == 0 {
        driver.keys(if driver.run().is_over() { "1000 R 900" } else { "500" });
    }
    drop(driver);

    let mut driver = machine.launch();
    driver.sees("Continue: Catch").keys("Enter 120000").sees("New record");
    assert_eq!(machine.scores()[0].game, "catch");
    driver
        .keys("Down Down Enter")
        .sees("Replay")
        .keys("Esc Backspace Enter +Backspace 300 -Backspace");
    assert!(!driver.sees("Practice").run().is_over());
}

#[test]
fn no_input_in_any_order_makes_the_launcher_panic() {
    let names = "Enter Enter Enter Esc Esc Up Down Down Down Left Right Space Tab R H S Backspace F1 F2 Comma Period \
                 Left_Bracket Right_Bracket Pad_A Pad_B Pad_X Pad_Y Pad_Start Pad_Down";
    let keys: Vec<(Device, Key)> = names.split_whitespace().map(key).collect();
    for seed in 0..6 {
        let (machine, mut random) = (Machine::new(), Random::new(seed, "monkey"));
        let mut driver = machine.launch();
        for _ in 0..1200 {
            let (device, key) = keys[random.below(keys.len())];
            let signals = match random.below(16) {
                0 => vec![
                    Signal::Pointer(random.below(700) as i32 - 30, random.below(400) as i32 - 20),
                    Signal::Click(true),
                ],
                1 => vec![Signal::Click(false), Signal::Wheel(random.below(9) as i32 - 4)],
                2 => vec![Signal::Typed("é方\u{1b}".into()), Signal::Focused(random.below(4) > 0)],
                3 => vec![Signal::KeyDown(device, key)],
                _ => vec![Signal::KeyDown(device, key), Signal::KeyUp(device, key)],
            };
            signals.into_iter().for_each(|signal| driver.app.signal(signal, driver.now));
            driver.frame();
            driver.wait([1, 1, 30, 400][random.below(4)]);
            if driver.app.wishes().quit {
                drop(driver);
                driver = machine.launch();
            }
        }
        assert_eq!(driver.app.close(), []);
    }
}

#[test]
fn the_guide_to_adding_a_game_quotes_the_example_as_it_is() {
    let words = |code: &str| code.split_whitespace().collect::<Vec<_>>().join(" ");
    let example = include_str!("../../games/kit/examples/catch.rs");
    let quotes = include_str!("../../docs/adding-a-game.md").split("```rust").skip(1);
    for quote in quotes.filter_map(|rest| rest.split("```").next()) {
        assert!(words(example).contains(&words(quote)), "{quote}");
    }
    assert!(example.lines().count() <= 200);
}
