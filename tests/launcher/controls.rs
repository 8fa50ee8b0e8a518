//! Rebinding, handling, the gamepad, the mouse and two people at once.

use gridcade::app::Opening;
use gridcade::frontend::{Frontend, Signal};
use gridcade::games::GAMES;
use gridcade_kit::Setup;
use gridcade_kit::launcher::keyboard::Device;

use crate::driver::{Machine, key};

#[test]
fn keys_are_replaced_added_and_removed_and_that_is_remembered() {
    let machine = Machine::new();
    let mut driver = machine.launch();
    driver.keys("[Settings] [Controls] [Left] W Left Enter N").sees("Left|W|J|N|←");
    driver.keys("Down Right Backspace").sees("Right|→|→").keys("Left Backspace").sees("No key");
    drop(driver);
    assert!(machine.tetris().keys("+W").run().is_held(0, 0));
}

#[test]
fn a_conflict_is_explained_and_the_key_moves_only_when_asked_twice() {
    let mut driver = Machine::new().launch();
    driver.keys("[Settings] [Controls] [Left] R").sees("R is already Retry (Anywhere)");
    driver.keys("Esc").sees("Left|←|J|←").keys("Enter R R").sees("Left|R|J|←");
    driver.keys("Up Left").sees("No key").choose("controls.reset").sees("Retry|R|");
    driver.keys("Tab").sees("Left|J|←");
}

#[test]
fn handling_can_be_tried_and_applies_to_the_next_game() {
    let machine = Machine::new();
    let mut driver = machine.launch();
    driver.keys("[Settings] [Tetris] Left Left").sees("165 ms").keys("Enter Space");
    assert_eq!(driver.run().state()["pieces"], 1);
    drop(driver);
    assert_eq!(machine.tetris().run().setup().number("das"), Some(165));
}

#[test]
fn handling_can_be_typed_within_its_range() {
    let machine = Machine::new();
    let mut driver = machine.launch();
    driver.keys("[Settings] [Tetris] T").enter("83").sees("83 ms");
    driver.keys("T").enter("99999").sees("A whole number from").sees("83 ms");
    drop(driver);
    assert_eq!(machine.tetris().run().setup().number("das"), Some(83));
}

#[test]
fn a_tools_key_is_never_taken_in_silence_and_can_be_rebound() {
    let machine = Machine::new();
    let mut driver = machine.launch();
    driver.keys("[Settings] [Controls] [Left] U").sees("U is already Undo").keys("U");
    driver.keys("Tab Tab Tab Tab Tab").sees("Practice tools").sees("No key").keys("Left Enter N");
    drop(driver);
    let mut driver = machine.play("tetris", "practice", &[]);
    assert_eq!(driver.keys("Space 100 U").run().state()["pieces"], 1);
    assert_eq!(driver.keys("N").run().state()["pieces"], 0);
}

#[test]
fn settings_apply_at_once() {
    let mut driver = Machine::new().launch();
    let arcade = driver.app.palette().clone();
    driver
        .choose("Settings")
        .choose("Language")
        .sees("Automatic · English")
        .choose("简体中文")
        .sees("设置")
        .highlight("主题")
        .keys("Right");
    assert_ne!(*driver.app.palette(), arcade);
    assert_eq!(driver.highlight("音乐").keys("Right").app.requests().mix.music_volume, 7);
    assert_eq!(driver.keys("M").app.requests().mix.music_volume, 0);
    assert!(driver.keys("F11").app.requests().full_screen);
}

#[test]
fn a_gamepad_alone_plays_a_game_and_enters_a_name() {
    let machine = Machine::new();
    let mut driver = machine.launch();
    driver
        .signal(Signal::PadAdded(0))
        .keys("Pad_A Pad_A 900 Pad_Up Pad_Start 500")
        .keys("Pad_Down Pad_Down Pad_Down Pad_A 1000");
    driver.keys("Pad_Up Pad_A Pad_Down Pad_A");
    driver
        .keys("Pad_Right Pad_A Pad_A Pad_X Pad_Down Pad_Down Pad_Down Pad_A Pad_Start")
        .sees("A first score for Bo");
    assert_eq!(machine.scores()[0].name, "Bo");
}

#[test]
fn the_mouse_works_the_menus() {
    let mut driver = Machine::new().launch();
    driver.click("Snake").sees("Wrap").click("24x18").sees("30x30");
    driver.signal(Signal::Wheel(-1)).signal(Signal::BackClick).sees("History");
    driver
        .click("Snake")
        .click("Wrap")
        .signal(Signal::Pointer(60, 200))
        .sees("edge")
        .click("Classic");
    assert_eq!(driver.click("Play").run().setup().word("size"), Some("30x30"));
}

#[test]
fn each_of_two_people_has_their_own_keys_and_gamepad() {
    let mut setup = Setup::for_mode(GAMES[0], "versus").unwrap();
    setup.set("opponent", "human").unwrap();
    let mut driver = Machine::new().open(Opening::Game(setup, None));
    driver
        .keys("A Left")
        .signal(Signal::PadAdded(0))
        .keys("Pad_Left")
        .signal(Signal::PadAdded(1))
        .keys("Pad_Left");
    driver.signal(Signal::KeyDown(Device::Pad(1), key("Pad_Left").1));
    let seats = driver
        .run()
        .log()
        .iter()
        .filter(|record| record.input.pressed)
        .map(|record| record.input.seat);
    assert_eq!(seats.collect::<Vec<_>>(), [0, 1, 1, 0, 1]);
}

#[test]
fn a_match_against_a_bot_is_recorded_like_any_game() {
    let machine = Machine::new();
    let mut driver = machine.launch();
    driver
        .click("Snake")
        .click("Duel")
        .keys("Enter 900 Up")
        .until(|driver| driver.wait(100).run().is_over())
        .keys("1000")
        .sees("The bot wins")
        .sees("0|Player|3|");
    let replay = machine.replay(&machine.history()[0].id);
    assert_eq!(replay.state(), driver.run().state());
}
