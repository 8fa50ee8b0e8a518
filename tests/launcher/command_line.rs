//! The program itself, with no display.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value as Json, json};

use crate::driver::Machine;
use crate::released_files::stored;

pub(crate) fn gridcade(machine: &Machine, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridcade"));
    command
        .args(arguments.split_whitespace())
        .current_dir(machine.path(""))
        .env("GRIDCADE_HOME", machine.path(""));
    ["DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"]
        .iter()
        .for_each(|name| _ = command.env_remove(name));
    command
}

/// The exit status, the output and the errors.
fn run(machine: &Machine, arguments: &str) -> (i32, String, String) {
    let output =
        gridcade(machine, arguments).stdin(Stdio::null()).output().expect("the program starts");
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (output.status.code().unwrap_or(-1), text(&output.stdout), text(&output.stderr))
}

fn json_lines(text: &str) -> Vec<Json> {
    serde_json::Deserializer::from_str(text).into_iter().map_while(Result::ok).collect()
}

#[test]
fn list_names_the_games_modes_and_options() {
    let listed = &json_lines(&run(&Machine::new(), "list --json").1)[0];
    assert_eq!(
        (&listed[0]["id"], &listed[0]["modes"][0]["id"]),
        (&json!("tetris"), &json!("marathon"))
    );
    assert!(run(&Machine::new(), "list").1.contains("speed=slow|normal|fast [normal]"));
}

#[test]
fn wrong_usage_exits_with_2_and_lists_what_is_right() {
    let cases = [
        ("play pong", "tetris, snake"),
        ("scores TETRIS fast", "marathon"),
        ("play tetris --set level=99", "1 to 15"),
        ("play snake --set colour=red", "size, speed"),
        ("play snake --set size", "KEY=VALUE"),
        ("bot tetris console", "has no bot"),
        ("bot snake duel --set opponent=human", "must be a bot"),
        ("bot snake --games 0", "--games"),
    ];
    for (arguments, cause) in cases {
        let (status, _, errors) = run(&Machine::new(), arguments);
        assert!(status == 2 && errors.contains(cause), "{arguments}: {status} {errors}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_in_one_line_and_ends_no_game() {
    let machine = Machine::new();
    machine.tetris().keys("Space 500");
    let (status, _, errors) = run(&machine, "play tetris");
    assert!(status == 1 && errors.lines().count() == 1 && errors.contains("display"), "{errors}");
    machine.launch().sees("Continue");
}

#[test]
fn scores_prints_each_entry_with_a_replay_that_verifies() {
    let machine = Machine::new();
    assert_eq!(run(&machine, "scores --json").1.trim(), "[]");
    let state = machine.tetris().top_out().run().state();
    let entry = &json_lines(&run(&machine, "scores Tetris MARATHON --json").1)[0][0];
    assert_eq!(
        (&entry["rank"], &entry["score"], &entry["options"]),
        (&json!(1), &state["score"], &json!({"level": 1}))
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
fn a_name_in_a_file_never_reaches_the_terminal_as_a_control_code() {
    let machine = Machine::new();
    machine.tetris().top_out();
    machine
        .write("scores.json", machine.read("scores.json").replace("Player", "\\u001b[2J\\u009b龙"));
    let printed = run(&machine, "scores").1;
    assert!(printed.contains("[2J龙") && !printed.contains(['\u{1b}', '\u{9b}']), "{printed:?}");
}

#[test]
fn sim_answers_every_line_and_fails_if_one_is_bad() {
    let machine = Machine::new();
    let lines = "\u{feff}{\"game\": \"snake\", \"script\": \"135\"}\r\n\r\nnonsense\r\n{\"game\": \"tetris\"}";
    for bytes in
        [lines.as_bytes().to_vec(), lines.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        machine.write("cases.jsonl", bytes);
        let (status, output, _) = run(&machine, "sim cases.jsonl");
        let states = json_lines(&output);
        assert!(
            status == 1
                && states[0]["steps"] == 1
                && states[1]["error"].is_string()
                && states[2]["pieces"] == 0
        );
    }
    assert!(run(&machine, "sim missing.jsonl").2.contains("missing.jsonl"));
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let machine = Machine::new();
    let mut child = gridcade(&machine, "sim")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{}", json!({"game": "snake"})).unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    writeln!(input, "{}", json!({"game": "snake"})).unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn bot_counts_its_seeds_up_and_records_games_that_are_not_ranked() {
    let machine = Machine::new();
    let states = json_lines(
        &run(&machine, "bot snake --games 2 --seed 4 --set size=8x8 --record games --json").1,
    );
    assert!(states.iter().all(|state| state["outcome"] == "won") && states[0] != states[1]);
    assert_eq!(
        json_lines(&run(&machine, "replay games/snake-classic-5.replay --verify").1),
        states[1..]
    );
    assert_eq!(machine.scores(), []);
}

#[test]
fn a_replay_becomes_a_gif_and_a_cut_one_is_refused() {
    let (machine, replay) =
        (Machine::new(), std::fs::read(stored("modes/snake-wrap.replay")).unwrap());
    machine.write("whole.replay", &replay);
    assert_eq!(run(&machine, "replay whole.replay --gif out.gif --from 1 --until 3").0, 0);
    let decoder = gif::DecodeOptions::new()
        .read_info(std::fs::File::open(machine.path("out.gif")).unwrap())
        .unwrap();
    assert_eq!((decoder.width(), decoder.into_iter().flatten().count()), (640, 51));

    assert_eq!(run(&machine, "replay whole.replay --gif ./whole.replay").0, 2);
    machine.write("cut.replay", &replay[..replay.len() / 2]);
    assert_eq!(
        run(&machine, "replay cut.replay --verify"),
        (1, String::new(), "gridcade: cut.replay is cut short\n".into())
    );
}

#[test]
fn the_manual_and_the_completions_know_the_flags() {
    ["manual", "completions bash"]
        .iter()
        .for_each(|command| assert!(run(&Machine::new(), command).1.contains("verify")));
}
