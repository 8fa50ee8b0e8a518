//! What players have seen go wrong with keys and gamepads in other games.

use gridcade::frontend::{Frontend, Signal};
use gridcade_kit::host::Device;

use crate::driver::{Machine, key};

#[test]
fn text_input_is_on_only_while_a_name_is_typed() {
    let mut driver = Machine::new().tetris();
    assert_eq!(driver.app.wishes().typing, None);
    assert_eq!(driver.top_out().keys("2000").app.wishes().typing, None);
    assert!(driver.keys("Down Enter").app.wishes().typing.is_some());
    assert_eq!(driver.keys("Esc").app.wishes().typing, None);
}

#[test]
fn an_input_method_keeps_its_keys_until_it_is_done() {
    let machine = Machine::new();
    let mut driver = machine.tetris();
    driver
        .top_out()
        .keys("2000 Down Enter")
        .signal(Signal::Composing("long".into()))
        .keys("M Backspace Enter")
        .sees("long");
    driver.signal(Signal::Typed("龙".into())).keys("Enter").sees("New record for 龙");
    assert_eq!(machine.scores()[0].name, "龙");
    assert!(driver.app.wishes().mix.music_volume > 0);
}

#[test]
fn bindings_follow_the_key_and_labels_follow_the_layout() {
    let mut driver = Machine::new().tetris();
    driver
        .signal(Signal::Layout(vec![(key("Z").1, 'w'), (key("C").1, 'с')]))
        .sees("W|Turn left")
        .sees("С|Hold");
    driver.keys("Caps_Lock Z");
    assert_eq!(driver.run().log().len(), 2);
}

#[test]
fn a_button_stays_held_while_either_of_its_keys_is() {
    let mut driver = Machine::new().tetris();
    assert!(driver.keys("+Left +J -Left").run().is_held(0, 0));
    assert!(!driver.keys("-J").run().is_held(0, 0));
}

#[test]
fn losing_focus_pauses_and_releases_the_keys() {
    let mut driver = Machine::new().tetris();
    driver.keys("+Left").signal(Signal::Focused(false)).sees("Paused");
    assert!(!driver.signal(Signal::Focused(true)).keys("Esc 1000").run().is_held(0, 0));
    assert!(driver.keys("+Left").run().is_held(0, 0));
}

#[test]
fn play_keys_do_nothing_while_paused_and_going_on_counts_down() {
    let mut driver = Machine::new().tetris();
    let paused = driver.keys("500 Esc").sees("End this game?").does_not_see("Next").run().state();
    assert_eq!(driver.keys("Space Left X C 5000 F2 800").run().state(), paused);
    assert_eq!(driver.keys("300").run().time(), 700);
}

#[test]
fn a_key_held_through_the_countdown_acts_when_it_ends() {
    let mut driver = Machine::new().tetris();
    driver.keys("Esc Esc Space +Left 900");
    assert_eq!(driver.run().log().len(), 1);
    assert!(driver.run().is_held(0, 0));
}

#[test]
fn retry_is_instant_at_first_and_must_be_held_after_ten_seconds() {
    let mut driver = Machine::new().tetris();
    assert_eq!(driver.keys("9000 R").run().time(), 0);
    assert_eq!(driver.keys("900 10000 +R 200 -R 1000").run().time(), 11_200);
    assert_eq!(driver.keys("+R 700").run().time(), 0);
}

#[test]
fn brushing_hint_or_rewind_costs_nothing() {
    let machine = Machine::new();
    let mut driver = machine.tetris();
    driver
        .keys("Space 500 H")
        .sees("becomes practice")
        .keys("Space Esc 900 +Backspace 500 -Backspace")
        .sees("becomes practice");
    assert_eq!(driver.keys("Esc 900").run().time(), 500);
    driver.top_out();
    assert_eq!(machine.scores().len(), 1);
}

#[test]
fn hammering_keys_as_the_game_ends_leaves_the_results_up() {
    let machine = Machine::new();
    let mut driver = machine.tetris();
    driver.top_out();
    for _ in 0..20 {
        driver.keys("Space Down Pad_A Pad_B Enter 150").signal(Signal::Typed("x".into()));
    }
    driver.sees("Game over").sees("New record for Player");
    assert!(!driver.keys("600 Enter").run().is_over());
}

#[test]
fn keys_and_signals_that_mean_nothing_are_ignored() {
    let mut driver = Machine::new().tetris();
    let before = driver.run().state();
    driver
        .keys("F7 -Q Pad_RT")
        .signal(Signal::KeyUp(Device::Pad(9), key("Pad_A").1))
        .signal(Signal::Pointer(-5, 9999));
    assert_eq!(driver.signal(Signal::Click(true)).does_not_see("Paused").run().state(), before);
}

#[test]
fn unplugging_a_gamepad_pauses_and_it_works_once_it_is_back() {
    let mut driver = Machine::new().tetris();
    driver
        .signal(Signal::PadAdded(0))
        .keys("+Pad_Left")
        .signal(Signal::PadRemoved(0))
        .sees("Paused");
    assert!(!driver.run().is_held(0, 0));
    assert!(driver.signal(Signal::PadAdded(0)).keys("Pad_Start 900 +Pad_Left").run().is_held(0, 0));
}

#[test]
fn a_gamepads_play_buttons_do_not_answer_a_menu_that_came_up_by_accident() {
    let mut driver = Machine::new().tetris();
    driver.keys("11000 Pad_RS 30 Pad_A 200 Pad_A").sees("becomes practice").keys("500 Pad_B 900");
    driver.keys("Pad_Start 100 Pad_Down 300 Pad_A 300 Pad_Y Pad_B").sees("Paused");
    assert_eq!(driver.run().time(), 11_000);
}

#[test]
fn a_turn_tapped_during_the_countdown_steers_the_snake() {
    let mut driver = Machine::new().launch();
    assert_eq!(driver.keys("Right Enter Enter Down 300 Up 600 140").run().state()["heading"], "up");
}

#[test]
fn a_menu_keeps_its_keys_whatever_else_they_are_bound_to() {
    let machine = Machine::new();
    machine.write("settings.json", r#"{"keys": {"pause": ["Enter"]}}"#);
    machine
        .tetris()
        .keys("Space Enter")
        .sees("Paused")
        .keys("Down Down Enter 100")
        .sees("Game ended");
}
