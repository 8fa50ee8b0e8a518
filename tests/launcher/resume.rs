//! An unfinished game is there at the next launch.

use crate::driver::Machine;

#[test]
fn a_closed_game_goes_on_where_it_was_and_is_still_ranked() {
    let machine = Machine::new();
    let left = machine.tetris().keys("Space 700 Left X 650").run().state();
    let mut driver = machine.launch();
    assert_eq!(
        driver.sees("Continue: Tetris · Marathon · 0:01").keys("Enter 800").run().state(),
        left
    );
    driver.keys("100").top_out().keys("1000").sees("New record");
    drop(driver);
    machine.launch().does_not_see("Continue");
}

#[test]
fn a_kill_loses_at_most_a_second() {
    let (machine, after_the_kill) = (Machine::new(), Machine::new());
    let mut driver = machine.tetris();
    driver.keys("Space +Left 5900").app.flush();
    for file in std::fs::read_dir(machine.path("unfinished")).unwrap().flatten() {
        after_the_kill.write(
            &format!("unfinished/{}", file.file_name().display()),
            std::fs::read(file.path()).unwrap(),
        );
    }
    let mut resumed = after_the_kill.launch();
    assert!(resumed.keys("Enter").run().time() >= 4900);
    assert!(!resumed.run().is_held(0, 0));
}

#[test]
fn each_game_keeps_its_own() {
    let machine = Machine::new();
    machine.tetris().keys("1500");
    machine.launch().keys("Down Right Enter Enter 1200");
    machine.launch().sees("Continue: Tetris").sees("Continue: Snake");
}

#[test]
fn a_running_copy_locks_its_own() {
    let machine = Machine::new();
    machine.tetris().keys("Space 1500");
    let (mut first, mut second) = (machine.launch(), machine.launch());
    first.keys("Enter").app.flush();
    second
        .keys("Enter")
        .sees("another window")
        .does_not_see("Continue")
        .keys("Enter Enter 1000")
        .app
        .flush();
    assert_eq!(machine.history().len(), 0);
}

#[test]
fn starting_a_new_game_ends_the_old_one_and_keeps_its_score_and_replay() {
    let machine = Machine::new();
    let score = machine.tetris().keys("Space Space 500").run().game().score();
    machine.tetris().keys("100");
    assert_eq!(machine.scores()[0].summary.score, score);
    assert!(machine.places().replay(&machine.scores()[0].id).exists());
}

#[test]
fn practice_is_still_practice_when_it_is_continued() {
    let machine = Machine::new();
    machine.tetris().keys("Space 1500 H Enter");
    machine.launch().keys("Enter 900").top_out().keys("1000").sees("Practice is not ranked");
}

#[test]
fn save_for_later_offers_the_game_in_the_menu() {
    let mut driver = Machine::new().tetris();
    assert_eq!(driver.keys("2000 Esc Up Enter").sees("Continue").keys("Enter").run().time(), 2000);
}

#[test]
fn backing_out_of_a_countdown_leaves_the_saved_game_alone() {
    let machine = Machine::new();
    machine.tetris().keys("Space 2000");
    let mut driver = machine.launch();
    driver.keys("Down Enter Enter 500").sees("Your saved game ends").keys("Esc Up Enter");
    assert_eq!(driver.sees("Continue").keys("Up Enter").run().time(), 2000);
}

#[test]
fn the_highlight_follows_a_list_that_has_shrunk() {
    let machine = Machine::new();
    machine.launch().keys("Right Enter Enter 1200");
    machine.tetris().keys("1500");
    let mut driver = machine.launch();
    driver.keys("Right Down Right Enter Enter 1000 Esc F1 1000 Up Enter Up Enter");
    assert_eq!(driver.run().setup().cartridge().id, "tetris");
}

#[test]
fn a_race_goes_on_with_its_rival() {
    let machine = Machine::new();
    machine.tetris().keys("Space 5000 Esc F1");
    machine.launch().keys("Down Enter Down Down R 2000");
    machine.launch().keys("Enter").sees("You trail").keys("Esc F1");
    assert_eq!(std::fs::read_dir(machine.path("unfinished")).unwrap().count(), 0);
}
