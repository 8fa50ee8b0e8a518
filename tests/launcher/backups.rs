//! Backing up and restoring, from the settings and from the command line.

use gridcade::app::Opening;
use gridcade::platform::files::{backup_at, dropped};

use crate::driver::{Driver, Machine};

fn storage_screen(machine: &Machine) -> Driver {
    let mut driver = machine.launch();
    driver.keys("[Settings] [Backup and storage] 50");
    driver
}

/// A machine on which Zoë has played a game, and the backup that she made there.
fn backed_up() -> (Machine, std::path::PathBuf) {
    let machine = Machine::new();
    machine.write("settings.json", r#"{"name": "Zoë"}"#);
    machine.tetris().top_out();
    storage_screen(&machine).keys("[Back up everything] 50 50").sees("Saved as");
    let zip = std::fs::read_dir(machine.path("exports")).expect("exports").flatten().next();
    (machine, zip.expect("a backup").path())
}

#[test]
fn a_backup_in_the_downloads_is_offered_and_makes_a_new_machine_the_old_one() {
    let ((old, zip), new) = (backed_up(), Machine::new());
    storage_screen(&new).choose("Restore a backup").sees("There is no backup");
    new.write("exports/Gridcade backup (1).ZIP", std::fs::read(zip).unwrap());
    let mut driver = storage_screen(&new);
    driver.keys("[Restore a backup] Down Enter 50 50").sees("New games: 1");
    driver.keys("Esc Esc").sees("Playing|Zoë");
    assert_eq!(new.scores(), old.scores());
}

#[test]
fn a_backup_that_is_dropped_on_the_window_is_restored_only_after_asking() {
    let ((_old, zip), new) = (backed_up(), Machine::new());
    let mut driver = new.launch();
    driver.signal(dropped(&zip)).wait(50).sees("Restore a backup?").keys("Esc 50");
    assert_eq!(new.scores(), []);
    Machine::new().open(Opening::Backup(backup_at(&zip).unwrap())).sees("Restore a backup?");
    driver.signal(dropped(&zip)).keys("50 Down Enter 50 50").sees("New games: 1");
}

#[test]
fn the_replays_of_games_given_up_are_cleared_after_asking() {
    let machine = Machine::new();
    for _ in 0..2 {
        machine.play("tetris", "sprint", &[]).keys("900 Space 100 Esc [End the game]");
    }
    let replays = || std::fs::read_dir(machine.path("replays")).unwrap().count();
    let mut driver = storage_screen(&machine);
    driver.keys("[Clear replays] Enter 50");
    assert_eq!(replays(), 2);
    driver.keys("[Clear replays] [Clear them] 50");
    assert_eq!((replays(), machine.history().len()), (0, 2));
}
