//! Modern points and attack.

use gridcade_kit::Cue;
use serde_json::json;

use crate::{FOUR_ROWS, READY_FOR_FOUR, given};

#[test]
fn rows_score_by_the_table_times_the_level() {
    for (rows, points, attack) in [(1, 100, 0), (2, 300, 1), (3, 500, 2), (4, 800, 4)] {
        let game = given("marathon", "I").option("level", 2).board(&READY_FOR_FOUR[..=rows]);
        game.play(FOUR_ROWS).has(json!({"score": 2 * 17 + 2 * points, "attack": attack}));
    }
}

#[test]
fn the_level_is_the_one_before_the_clear() {
    let game = given("marathon", "I").board(&READY_FOR_FOUR).part("lines", 8);
    game.play(FOUR_ROWS).has(json!({"score": 34 + 800, "level": 2}));
}

#[test]
fn back_to_back_outlasts_a_quiet_lock_but_a_combo_does_not() {
    let deep = given("marathon", "IOI").board(&["#########."; 8]);
    let game = deep.play(FOUR_ROWS).then("hard").then(FOUR_ROWS);
    game.has(json!({"score": 34 + 800 + 30 + 34 + 1200, "attack": 4 + 5}));
}

#[test]
fn a_lesser_clear_ends_back_to_back() {
    let board = [["#########."; 5].as_slice(), &["########.#"; 4]].concat();
    let game = given("marathon", "III").board(&board).play(&FOUR_ROWS.repeat(2));
    // Four, one, four: the last earns 4, and 1 for the combo, but nothing for back-to-back.
    game.then("cw right right right hard").has(json!({"lines": 9, "attack": 4 + 4 + 1}));
}

#[test]
fn a_combo_grows_with_each_clearing_lock() {
    let mut game = given("zen", &"I".repeat(13)).board(&["###....###"; 14]).play("");
    let mut earned = 0;
    for bonus in [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5] {
        earned += bonus;
        game = game.then("hard").has(json!({"attack": earned}));
    }
    let combo_points: u64 = (0..13).map(|combo| 50 * combo).sum();
    game.has(json!({"score": 13 * (38 + 100) + combo_points}));
}

#[test]
fn a_perfect_clear_sends_ten_in_place_of_the_rest() {
    let two_fours = given("marathon", "II").board(&["#########."; 8]).play(&FOUR_ROWS.repeat(2));
    two_fours.has(json!({"board": [], "attack": 14, "score": 68 + 800 + 1200 + 50 + 3200}));
}

#[test]
fn a_lock_is_heard_with_all_that_it_achieved() {
    let game = given("marathon", "I").board(&["###....###"]).part("lines", 9);
    let cues = game.play("hard").cues();
    assert_eq!(cues, [Cue::HardDrop, Cue::Lock, Cue::Clear(1), Cue::Perfect, Cue::LevelUp]);
}
