//! A disk that is full, a folder that cannot be written, and other copies that run at the same time.

use std::fs::File;
use std::sync::Arc;

use gridcade::games::GAMES;
use gridcade::store::{Store, open_replay};
use gridcade_kit::Outcome;
use gridcade_kit::replay::{Label, Origin};

use super::failing_disk::{FailingDisk, Room};
use super::home::{Home, Steps, dropped, label, lost, tetris};

/// Saves the start of a game, fills the disk, loses the game and quits. Returns the last words.
fn lose_on_a_full_disk(home: &Home, room: Room) -> Vec<String> {
    let disk = Arc::new(FailingDisk::default());
    let mut store = home.open_on(&disk);
    let mut run = lost(tetris("marathon", &["Ann"]));
    run.seek(250);
    store.start("game", run.setup());
    store.save(&run, &label());
    store.flush();

    disk.leave_room(room);
    run.seek(run.length());
    store.record("game", &run, Label::new("2027-01-15T20:45:00+00:00".into(), Origin::Fresh));
    assert!(store.complaints().contains("history.jsonl was not saved"));
    assert_eq!(store.rank_of("game"), Some(1));
    store.close().iter().map(ToString::to_string).collect()
}

#[test]
fn on_a_full_disk_the_ending_is_appended_and_the_game_is_recorded_later() {
    let home = Home::new();
    lose_on_a_full_disk(&home, Room::InJournals);
    let store = home.open();
    let summary = &store.entry("game").unwrap().summary;
    assert_eq!(*summary, lost(tetris("marathon", &["Ann"])).summary());
    assert_eq!(summary.outcome, Some(Outcome::Lost));
    assert!(store.unfinished().is_empty() && home.has_replay("game"));
}

#[test]
fn if_not_even_the_ending_fits_that_is_said_on_leaving_and_the_game_is_not_continued() {
    let home = Home::new();
    let last_words = lose_on_a_full_disk(&home, Room::None);
    assert!(last_words.iter().any(|words| words.contains("history.jsonl was not saved")));
    let store = home.open();
    assert!(store.unfinished().is_empty());
    assert_eq!(store.entry("game").unwrap().summary.time, 250, "it counts as it was last saved");
}

#[test]
fn a_game_that_found_no_room_is_written_once_there_is_some() {
    let (home, disk) = (Home::new(), Arc::new(FailingDisk::default()));
    let mut store = home.open_on(&disk);
    disk.leave_room(Room::None);
    store.score("first", "Ann", 1);
    store.rename_player("Ann", "Bea");
    assert_eq!(store.history_ids(), ["first"]);
    store.complaints();
    disk.leave_room(Room::Plenty);
    assert_eq!(store.close(), []);
    assert_eq!(home.open().top_ten(), ["first Bea"]);
}

#[test]
fn while_another_process_holds_the_lock_the_next_game_has_its_journal() {
    let home = Home::new();
    let mut store = home.open();
    let lock = File::create(home.path("scores.lock")).unwrap();
    lock.lock().unwrap();
    store.record("first", &dropped(tetris("marathon", &["Ann"]), 1), label());
    let next = dropped(tetris("marathon", &["Ann"]), 2);
    store.start("next", next.setup());
    store.save(&next, &label());
    assert!(store.complaints().contains("another program holds scores.lock"));
    assert!(home.read("unfinished/next.journal").contains("play 200 "));
    assert_eq!(home.read("history.jsonl"), "");

    // Wine reports an error, though it does unlock.
    _ = lock.unlock();
    assert_eq!(store.close(), []);
    let store = home.open();
    assert_eq!((store.top_ten(), store.unfinished_ids()), (vec!["first Ann".into()], vec!["next"]));
}

#[test]
fn when_replays_cannot_be_written_five_games_write_five_lines_and_their_replays_come_later() {
    let home = Home::new();
    home.write("replays", "a file where the folder should be");
    for game in 1..=5 {
        let mut store = home.open();
        store.score(&game.to_string(), "Ann", game);
        assert!(store.complaints().contains(".replay was not saved"));
        assert!(store.unfinished().is_empty());
    }
    assert_eq!(home.read("history.jsonl").lines().count(), 5);

    home.remove("replays");
    let store = home.open();
    assert_eq!((home.read("history.jsonl").lines().count(), store.top_ten().len()), (5, 5));
    for entry in store.board().entries() {
        let (run, _) = open_replay(GAMES, &home.places().replay(&entry.id)).unwrap();
        assert_eq!(run.summary(), entry.summary);
    }
    assert_eq!(home.files_in("unfinished"), [""; 0]);
}

#[test]
fn when_the_records_cannot_be_written_the_score_is_shown_and_goes_in_later() {
    let home = Home::new();
    home.open().score("old", "Ann", 1);
    let before = home.read("scores.json");
    // Permissions do not stop root, and this stops everyone.
    home.remove("scores.lock");
    std::fs::create_dir(home.path("scores.lock")).unwrap();
    let mut store = home.open();
    store.score("new", "Ann", 2);
    assert!(store.complaints().contains("scores.json was not saved"));
    assert_eq!((store.rank_of("new"), home.read("scores.json")), (Some(1), before));
    drop(store);

    std::fs::remove_dir(home.path("scores.lock")).unwrap();
    assert_eq!(home.open().top_ten(), ["new Ann", "old Ann"]);
}

#[test]
fn released_records_that_cannot_be_written_to_are_shown_without_complaint() {
    let home = Home::from_stored("format-1");
    std::fs::create_dir(home.path("scores.lock")).unwrap();
    let mut store = home.open();
    assert_eq!((store.board().entries().len(), store.close()), (3, vec![]));
}

#[test]
fn a_copy_ranks_its_game_against_what_the_other_has_written() {
    let home = Home::new();
    let (mut one, mut other) = (home.open(), home.open());
    other.score("better", "Bob", 5);
    one.record("worse", &dropped(tetris("marathon", &["Ann"]), 1), label());
    assert_eq!(one.rank_of("worse"), Some(1), "it knows no better yet");
    one.flush();
    assert_eq!(one.rank_of("worse"), Some(2));
    other.refresh();
    other.flush();
    assert_eq!(other.top_ten(), ["better Bob", "worse Ann"]);
}

#[test]
fn two_copies_that_save_at_the_same_moment_keep_all_their_games() {
    let home = Home::new();
    let mut stores: [Store; 2] = [home.open(), home.open()];
    let run = dropped(tetris("marathon", &["Ann"]), 1);
    for game in 0..40 {
        stores[game % 2].record(&game.to_string(), &run, label());
    }
    drop(stores);
    assert_eq!(home.open().history().len(), 40);
    assert_eq!(home.read("history.jsonl").lines().count(), 40);
}

#[test]
#[cfg(unix)]
fn a_file_that_is_replaced_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    home.open().score("first", "Ann", 1);
    std::fs::set_permissions(home.path("scores.json"), PermissionsExt::from_mode(0o600)).unwrap();
    home.open().score("second", "Ann", 2);
    assert!(home.read("scores.json").contains("second"));
    assert_eq!(home.path("scores.json").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
#[cfg(windows)]
fn a_file_that_another_program_holds_for_a_moment_is_saved_once_it_lets_go() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARED_FOR_READING: u32 = 1;
    let home = Home::new();
    home.open().score("first", "Ann", 1);
    let mut store = home.open();
    let held = ["scores.json", "history.jsonl"].map(|name| {
        let mut options = std::fs::File::options();
        options.read(true).share_mode(SHARED_FOR_READING).open(home.path(name)).unwrap()
    });
    store.record("second", &dropped(tetris("marathon", &["Ann"]), 2), label());
    std::thread::sleep(std::time::Duration::from_millis(300));
    drop(held);
    store.flush();
    assert_eq!(store.take_problems(), []);
    assert!(["scores.json", "history.jsonl"].iter().all(|name| home.read(name).contains("second")));
}
