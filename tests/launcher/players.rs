//! A household: each player has their own games, bests, streaks and keys, and the tables are shared.

use gridcade::frontend::{Frontend, Signal};

use crate::driver::{Driver, Machine};

const NAMES: [&str; 3] = ["Zoë", "김민준", "../Дима"];

/// The home screen of a household whose last player is playing.
fn household(machine: &Machine) -> Driver {
    let mut driver = machine.launch();
    driver.keys("Tab N").enter(NAMES[0]);
    for name in &NAMES[1..] {
        driver.click("+ New player").enter(name);
    }
    driver.keys("Esc");
    driver
}

fn drop_pieces(driver: &mut Driver, pieces: usize) -> &mut Driver {
    driver.keys("900").keys(&"Space 100 ".repeat(pieces))
}

#[test]
fn a_gamepad_or_a_finger_can_type_a_name_in_each_script_of_its_language() {
    let mut driver = Machine { locale: "ja", ..Machine::new() }.launch();
    driver.keys("Tab N Pad_Right Pad_A Pad_Y Pad_A Pad_Y Pad_A Pad_Y Pad_A Pad_Start");
    driver.sees("あアAあ").keys("N").tap("か").tap("name.more").tap("ン").keys("Tab").click("Z");
    driver.keys("Enter").sees("かンZ");
}

#[test]
fn three_players_take_turns_and_each_finds_their_own_game_best_and_streak() {
    let home = Machine::new();
    drop(household(&home));
    let mut bests = Vec::new();
    for (turn, name) in NAMES.into_iter().enumerate() {
        for day in 0..=turn {
            let mut driver = Machine { day: 15 - (turn - day) as i8, ..home.clone() }.launch();
            driver.keys(if day == 0 { "Tab" } else { "" }).sees(&format!("Playing|{name}"));
            drop_pieces(driver.click("Tetris").click("Daily challenge").keys("Enter"), 1)
                .keys("Esc [End the game]");
        }
        let mut driver = home.launch();
        drop_pieces(driver.click("Tetris").keys("Enter"), turn + 2).keys("Esc [End the game] 100");
        bests.push(driver.run().game().score());
        drop_pieces(driver.keys("R"), 1).wait(1000 * (turn as u32 + 1));
    }

    let mut driver = home.launch();
    for (turn, name) in NAMES.into_iter().enumerate() {
        let text = driver.keys("Tab").sees(&format!("Playing|{name}")).text();
        assert_eq!(text.matches("Continue").count(), 1, "{text}");
        driver.sees(&format!("Continue: Tetris · Marathon · 0:0{}", turn + 1));
        driver.sees(&format!("Best|{}|Daily streak|{}", bests[turn], turn + 1));
    }
    driver.click("High scores").keys("Enter");
    NAMES.into_iter().for_each(|name| _ = driver.sees(name));
}

#[test]
fn launch_to_playing_is_two_keys_in_a_household_too() {
    let machine = Machine::new();
    drop(household(&machine));
    assert_eq!(machine.launch().keys("Enter Enter 1000").run().setup().name(0), Some(NAMES[2]));
}

#[test]
fn keys_and_handling_belong_to_the_player() {
    let mut driver = household(&Machine::new());
    driver.click("Settings").keys("[Controls] [Left] W Esc [Tetris] Left Esc Esc");
    assert!(driver.click("Tetris").keys("Enter 900 +W").run().is_held(0, 0));
    assert_eq!(driver.run().setup().number("das"), Some(166));
    driver.keys("-W Esc [Save for later] Tab").click("Tetris").keys("Enter 900 +W");
    assert!(!driver.run().is_held(0, 0));
    assert_eq!(driver.run().setup().number("das"), Some(167));
}

#[test]
fn a_saved_game_stays_with_whoever_played_it_through_a_rename() {
    let mut driver = household(&Machine::new());
    drop_pieces(driver.keys("Enter Enter"), 2).keys("Esc [Save for later]");
    driver.click("Players").keys("N").enter("Dmitri").keys("Esc").sees("Continue");
    driver.keys("Tab").does_not_see("Continue").keys("Tab Tab Enter 900 Esc [End the game] 100");
    driver.sees("A first score for Dmitri");
}

#[test]
fn the_menus_and_the_game_say_who_is_playing_and_what_they_left() {
    let machine = Machine::new();
    let mut driver = machine.launch();
    driver.keys("Tab N").enter("Ann").keys("Esc [Snake]").sees("Playing|Ann").does_not_see("Saved");
    driver
        .keys("Enter Up 300")
        .sees("|Ann")
        .keys("Esc 500 [Save for later] [Snake]")
        .sees("Classic|Saved");
    driver.keys("Enter [Start a new game] Up 100 Esc 500 [End the game]");
    drop(driver);
    machine.launch().keys("Enter").sees("Wrap");
}

#[test]
fn removing_a_player_asks_first_and_takes_only_their_scores() {
    let machine = Machine::new();
    let mut driver = household(&machine);
    for _ in 0..2 {
        drop_pieces(driver.click("Tetris").keys("Enter"), 2)
            .keys("Esc [End the game] 100")
            .click("Main menu")
            .keys("Tab");
    }
    driver.click("Players").keys("Up Delete").sees("Remove Zoë?").keys("Enter").sees("Zoë");
    assert_eq!(machine.scores().len(), 2);
    driver.keys("Delete [remove.yes]").does_not_see("Zoë");
    drop(driver);
    assert_eq!(
        machine.scores().iter().map(|entry| entry.name.as_str()).collect::<Vec<_>>(),
        [NAMES[2]]
    );
    machine.launch().click("Players").does_not_see("Zoë");
}

#[test]
fn the_results_can_give_a_game_to_another_player_who_then_plays_on() {
    let machine = Machine::new();
    let mut driver = household(&machine);
    drop_pieces(driver.keys("Enter Enter"), 2)
        .keys("Esc [End the game] 100")
        .click("Details")
        .click("Give this game away")
        .click("Zoë");
    assert_eq!(driver.sees("A first score for Zoë").keys("R").run().setup().name(0), Some("Zoë"));
    assert_eq!(machine.scores()[0].name, "Zoë");
}

#[test]
fn each_name_in_released_data_becomes_a_player() {
    let machine = Machine::new();
    let history = include_str!("../stored/format-1/history.jsonl");
    let earlier =
        history.lines().next().unwrap().replace("Zoë 龙", "Ann").replace("f86127ff", "00000000");
    machine.write("history.jsonl", format!("{earlier}\n{history}"));
    machine.launch().wait(20).click("Players").sees("Ann").sees("Zoë 龙");
}

#[test]
fn the_history_is_filtered_by_player_game_and_mode() {
    let mut driver = household(&Machine::new());
    for mode in ["Marathon", "Marathon", "Sprint"] {
        drop_pieces(driver.keys("Tab").click("Tetris").choose(mode), 1);
        driver.keys("Esc [End the game] 100").click("Main menu");
    }
    driver.click("Snake").keys("Enter Up 5000").click("Main menu");
    driver
        .click("History")
        .sees("4 games")
        .keys("Left")
        .sees("2 games")
        .keys("Right Tab Right")
        .sees("3 games");
    driver
        .keys("Tab Right")
        .sees("2 games")
        .keys("Right")
        .sees("1 game|")
        .keys("Right")
        .sees("No game passes");
}

#[test]
fn a_name_is_cut_to_its_limit_and_loses_its_control_codes() {
    let mut driver = Machine::new().launch();
    driver.keys("Tab N").signal(Signal::Typed("\u{1b}Nguyễn Thị Minh Khai".into()));
    assert!(driver.app.requests().typing.is_some());
    driver.keys("Enter Esc").sees("Playing|Nguyễn Thị M|");
}
