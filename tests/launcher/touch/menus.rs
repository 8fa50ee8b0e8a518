//! Menus, lists and the editor under a finger.

use gridcade::frontend::FingerPhase::Up;

use super::{NOTICED, marathon, phones};
use crate::driver::Machine;

#[test]
fn a_tap_lands_on_no_menu_that_has_just_appeared() {
    for machine in phones() {
        let mut driver = marathon(&machine);
        driver.tap("Pause").wait(100).tap("End the game").sees("Paused");
        driver.wait(NOTICED).tap("Resume").wait(900);
        while !driver.run().is_over() {
            driver.flick();
        }
        assert!(driver.wait(1000).tap("results.again").run().is_over());
    }
}

#[test]
fn a_finger_gets_hints_and_rewinds_from_the_pause_menu() {
    for machine in phones() {
        let mut driver = marathon(&machine);
        let (time, field) = (driver.wait(3000).run().time(), driver.field());
        driver.pause().tap("Rewind").tap("Yes, as practice").tap("Rewind").tap("Rewind");
        assert_eq!((driver.run().time(), driver.field()), (time - 2000, field));
        driver.tap("Resume").wait(900).pause().tap("Show hints").wait(900);
        driver.pause().tap("Hide hints").wait(900).pause().sees("Show hints");
    }
}

#[test]
fn taps_that_go_on_after_the_end_choose_nothing() {
    let mut driver = marathon(&Machine::new());
    while !driver.run().is_over() {
        driver.flick();
    }
    for _ in 0..10 {
        driver.wait(200).tap_at(380, 260);
    }
    assert!(driver.run().is_over());
    assert!(!driver.wait(500).tap("results.again").run().is_over());
}

#[test]
fn a_drag_scrolls_a_list_and_chooses_nothing() {
    let mut driver = Machine::new().launch();
    driver.tap("Settings").does_not_see("Hold to retry");
    driver.scroll_to("Hold to retry").does_not_see("Controls");
    driver.stroke(200, &[(60, 60), (60, 900)]).sees("Controls").does_not_see("Hold to retry");
    driver.stroke(200, &[(60, 60), (60, 30)]).sees("Language");
}

#[test]
fn a_flicked_list_glides_on_until_it_is_caught_but_not_with_reduced_motion() {
    let flicked = |settings: &str| {
        let machine = Machine::new();
        machine.write("settings.json", settings);
        let mut driver = machine.launch();
        driver.tap("Settings").stroke(60, &[(60, 220), (60, 130)]).does_not_see("Hold to retry");
        driver
    };
    flicked("{}").wait(1000).sees("Hold to retry");
    flicked(r#"{"reduced_motion": true}"#).wait(1000).does_not_see("Hold to retry");
    let mut driver = flicked("{}");
    let caught = driver.text();
    assert_eq!(driver.tap_at(330, 100).wait(1000).text(), caught);
}

#[test]
fn two_taps_start_a_game_on_a_phone_and_two_more_choose_any_mode() {
    let phone = || Machine { window: (360, 640), ..Machine::new() }.launch();
    assert_eq!(phone().tap("Play").tap("Play").run().setup().mode().id, "marathon");
    let mut driver = phone();
    driver.tap("Tetris").does_not_see("Console").tap("Retro").tap("Console");
    assert!(driver.app.run().is_none());
    assert_eq!(driver.tap("Play").run().setup().mode().id, "console");
}

#[test]
fn a_footer_is_tapped_with_the_launchers_keys() {
    let machine = Machine::new();
    let mut driver = machine.launch();
    driver.tap("Mute").sees("Sound is off").does_not_see("Select").tap("Snake").sees("Wrap");
    driver.tap("Back").tap("Tetris").tap("Play").wait(900).flick().wait(3000);
    let length = driver.pause().tap("End the game").wait(100).run().time();
    driver.tap("Rewind").tap("Yes, as practice").tap("Rewind");
    assert_eq!(driver.run().time(), length - 1000);
}

#[test]
fn the_timeline_is_dragged() {
    let mut driver = marathon(&Machine::new());
    driver.flick().wait(5000).pause().tap("End the game").wait(100).tap("results.watch");
    let length = driver.tap("Pause").run().length();
    assert_eq!(driver.drag(100, &[(170, 345), (329, 300)]).run().time(), length / 2);
    driver.finger(0, Up, (329, 300)).tap("←");
    assert_eq!(driver.run().time(), 0);
}

#[test]
fn a_finger_zooms_in_on_the_editors_cells_before_it_paints_them() {
    let machine = Machine { window: (360, 640), ..Machine::new() };
    let mut driver = machine.launch();
    driver.tap("Levels").tap("Tetris · Clears").scroll_to("Tetris · Your own");
    driver.tap("Tetris · Your own").tap("New level").tap_at(150, 380).sees("Zoom out");
    // The stroke goes on past the edge of the view.
    driver.stroke(100, &[(20, 385), (85, 385), (85, 440)]).tap_at(55, 355).tap("Undo");
    driver.tap_at(275, 385).tap("Zoom out").tap_at(150, 100).tap("Back");
    drop(driver);
    let board = machine.levels()[0].config().position().expect("a position")["board"].clone();
    assert_eq!(board, serde_json::json!(["###......#"]));
}

#[test]
fn a_finger_reads_what_an_entry_does_and_picks_a_level_without_opening_either() {
    let mut driver = Machine { window: (360, 640), ..Machine::new() }.launch();
    let row = driver.tap("Settings").place_of("setting.storage");
    driver.tap_at(270, row.y).sees("Back everything up").sees("Language");
    driver.tap("Back").tap("Levels").tap_at(220, 140);
    assert!(driver.sees("Paste").app.run().is_none());
    assert!(driver.tap_at(220, 140).app.run().is_some());
}
