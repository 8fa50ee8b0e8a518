//! `gridcade scores`.

use serde_json::{Value as Json, json};

use super::{gridcade, json_lines, run};
use crate::driver::Machine;

/// A machine whose tables hold a game of Marathon for each of `games`, with its fields changed.
fn machine_with(games: impl IntoIterator<Item = Json>) -> Machine {
    let usual = json!({"time": 60_000, "date": "2027-01-15T20:30:00+00:00"});
    let machine = Machine::new();
    let entries = machine.write_history(&usual, games);
    machine.write("scores.json", json!({"version": 1, "scores": entries}).to_string());
    machine
}

/// One field of each entry that is printed.
fn column(machine: &Machine, arguments: &str, field: &str) -> Json {
    let (status, output, errors) = run(machine, &format!("scores --json {arguments}"));
    assert_eq!(status, 0, "{errors}");
    let entries = json_lines(&output).remove(0);
    entries.as_array().into_iter().flatten().map(|entry| entry[field].clone()).collect()
}

#[test]
fn scores_prints_each_entry_with_a_replay_that_verifies() {
    let machine = Machine::new();
    assert_eq!(run(&machine, "scores --json").1.trim(), "[]");
    let state = machine.tetris().top_out().run().state();
    let entry = &json_lines(&run(&machine, "scores Tetris MARATHON --json").1)[0][0];
    assert_eq!(
        (&entry["rank"], &entry["score"], &entry["options"]["level"]),
        (&json!(1), &state["score"], &json!(1))
    );
    let verified = gridcade(&machine, "replay --verify")
        .arg(entry["replay"].as_str().unwrap())
        .output()
        .unwrap();
    assert_eq!(json_lines(&String::from_utf8_lossy(&verified.stdout)), [json!(state)]);
    assert_eq!(run(&machine, "scores snake").1, "No scores yet.\n");
    assert_eq!(run(&machine, "scores --data-dir elsewhere").1, "No scores yet.\n");
}

#[test]
fn a_players_entries_keep_their_ranks_and_their_best_is_shown_from_any_place() {
    let game = |name, score| json!({"name": name, "score": score});
    let first = [game("Зоя", 900), game("ЗОЯ", 800), game("Зоя", 700), game("Bo", 1)];
    let machine = machine_with(first.into_iter().chain(vec![game("Ann", 500); 7]));
    assert_eq!(column(&machine, "--player Зоя", "rank"), json!([1, 3]));
    assert_eq!(column(&machine, "--player ЗОЯ", "rank"), json!([2]));
    assert_eq!(column(&machine, "--player bo", "rank"), json!([null]));
    assert_eq!(run(&machine, "scores --player Cy").1, "No scores by Cy yet.\n");
}

#[test]
fn an_entry_has_its_medal_and_the_version_of_its_rules() {
    let machine = machine_with([json!({"score": 999_999_999, "rules": 2}), json!({"score": 1})]);
    assert_eq!(column(&machine, "", "medal"), json!(["gold", null]));
    assert_eq!(column(&machine, "", "rules"), json!([2, 1]));
    assert!(run(&machine, "scores").1.contains("gold"));
}

#[test]
fn a_daily_challenge_is_ranked_within_its_day_and_that_of_tetris_in_ultra_too() {
    let game = |game, mode, day: u8, score: u8| {
        let day = format!("2027-01-{day:02}");
        json!({"game": game, "mode": mode, "options": {}, "origin": "daily", "day": day, "score": score})
    };
    let of = |id, mode| [(1, 90), (2, 20), (2, 30)].map(|(day, score)| game(id, mode, day, score));
    let machine = machine_with([of("snake", "remix"), of("tetris", "ultra")].concat());
    assert_eq!(column(&machine, "snake", "day"), json!(["2027-01-02", "2027-01-02", "2027-01-01"]));
    assert_eq!(column(&machine, "snake", "rank"), json!([1, 2, 1]));
    assert_eq!(column(&machine, "tetris", "daily"), json!([false, false, false, true, true, true]));
    assert_eq!(column(&machine, "tetris", "score"), json!([90, 30, 20, 30, 20, 90]));
    assert!(run(&machine, "scores").1.contains("snake remix (daily challenge of 2027-01-02)\n"));

    let month = machine_with((1..=31).map(|day| game("snake", "remix", day, 5)));
    assert_eq!(column(&month, "", "rank"), json!(vec![1; 31]));
}

#[test]
fn the_daily_challenge_takes_no_mode_seed_or_option() {
    for more in ["sprint", "--seed 1", "--set level=2"] {
        let (status, _, errors) = run(&Machine::new(), &format!("play tetris --daily {more}"));
        assert!(status == 2 && errors.contains("cannot be used with"), "{errors}");
    }
}

#[test]
fn nothing_in_a_file_reaches_the_terminal_as_a_control_code() {
    let codes = ['\u{1b}', '\u{7f}', '\u{9b}', '\u{61c}', '\u{2028}', '\u{202e}', '\u{2066}'];
    let text = String::from_iter(codes) + "龙";
    let machine = machine_with([json!({"name": text, "options": {"level": 1, "odd": text}})]);
    machine.write("odd.json", json!({"game": "snake", text.clone(): 1}).to_string());
    for command in ["scores", "scores --json", "sim odd.json"] {
        let printed = run(&machine, command).1;
        assert!(printed.contains('龙') && !printed.contains(codes), "{printed:?}");
    }
    assert_eq!(column(&machine, "", "options")[0]["odd"], text);
}
