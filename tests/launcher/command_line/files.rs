//! Replays in, and replays and GIFs out.

use std::fs;

use gridcade::export::Gif;
use gridcade::games::GAMES;
use gridcade_kit::replay::{self, Label};
use gridcade_kit::scenario;
use serde_json::json;

use super::run;
use crate::driver::Machine;
use crate::released_files::stored;

fn machine_with_a_replay() -> Machine {
    let machine = Machine::new();
    fs::copy(stored("modes/snake-wrap.replay"), machine.path("a.replay")).expect("a stored replay");
    machine
}

fn frames_in(gif: &[u8]) -> usize {
    gif::DecodeOptions::new().read_info(gif).expect("a GIF").into_iter().flatten().count()
}

#[test]
fn a_replay_opens_however_it_was_pasted_or_saved() {
    let machine = machine_with_a_replay();
    let (text, expected) = (machine.read("a.replay"), run(&machine, "replay a.replay --verify"));
    let behind = |margin: &str| text.lines().map(|line| format!("{margin}{line}\r\n")).collect();
    let pasted: [String; 6] = [
        format!("\n{text}"),
        behind("    "),
        behind("> > "),
        format!("Beat this:\n```text\n{text}```\n"),
        format!("\u{feff}{text}\n-- \nSent from my phone\n"),
        format!("{}\n{}", &text[..90], &text[90..]),
    ];
    let wide = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let saved = [wide(&pasted[4], u16::to_le_bytes), wide(&pasted[4], u16::to_be_bytes)];
    assert_eq!(expected.0, 0);
    for (index, form) in pasted.map(String::into_bytes).into_iter().chain(saved).enumerate() {
        machine.write("sent.replay", form);
        assert_eq!(run(&machine, "replay sent.replay --verify"), expected, "form {index}");
    }
}

#[test]
fn a_replay_that_was_cut_is_refused_with_that_cause() {
    let machine = machine_with_a_replay();
    let text = machine.read("a.replay");
    machine.write("cut.replay", &text[..text.len() / 2]);
    assert_eq!(
        run(&machine, "replay cut.replay --verify"),
        (1, String::new(), "gridcade: cut.replay: the replay is cut short\n".into())
    );
}

#[test]
fn a_gif_can_be_exported_again_but_replaces_nothing_else() {
    let machine = machine_with_a_replay();
    let export = |out: &str, until: u32| {
        run(&machine, &format!("replay a.replay --gif {out} --from 1 --until {until}"))
    };
    machine.write("empty.gif", "");
    assert_eq!(["out.gif", "out.gif", "empty.gif"].map(|out| export(out, 2).0), [0; 3]);
    let gif = fs::read(machine.path("out.gif")).unwrap();
    assert_eq!((frames_in(&gif), &fs::read(machine.path("empty.gif")).unwrap()), (26, &gif));

    machine.write("b.replay", machine.read("a.replay"));
    for other in ["out.gif", "b.replay"] {
        let (status, _, errors) = export(other, 3);
        assert!(status == 1 && errors.contains("holds something else"), "{errors}");
    }
    assert_eq!(export("./a.replay", 2).0, 2);
    assert_eq!(fs::read(machine.path("out.gif")).unwrap(), gif);
    assert_eq!(machine.read("a.replay"), machine.read("b.replay"));
}

#[test]
fn a_run_from_a_position_becomes_the_same_gif_a_frame_at_a_time() {
    let scenario =
        json!({"game": "tetris", "position": {"board": ["####..####"]}, "script": "100"});
    let played = scenario::run(GAMES, &scenario).unwrap();
    let machine = Machine::new();
    machine.write("a.replay", replay::write(&played, &Label::default()));
    assert_eq!(run(&machine, "replay a.replay --gif out.gif").0, 0);

    let phrases = [gridcade::words::PHRASES, played.setup().cartridge().phrases];
    let text = gridcade_kit::Text::new(gridcade_kit::Language::ENGLISH, &phrases);
    let mut gif = Gif::new(played, 0, 100, text, Vec::new()).unwrap();
    assert_eq!(gif.frames(), 43);
    (0..gif.frames()).for_each(|_| gif.write_frame().unwrap());
    assert_eq!(gif.finish().unwrap(), fs::read(machine.path("out.gif")).unwrap());
}

#[test]
fn recording_again_keeps_the_same_file_and_other_options_get_another() {
    let machine = Machine::new();
    let record = |speed: &str| {
        run(
            &machine,
            &format!("bot snake --set size=8x8 --set speed={speed} --record games --json"),
        )
    };
    machine.write("games/snake-classic-0.replay", "my notes");
    let results = ["slow", "fast", "slow", "fast"].map(record);
    assert!(results[..2] == results[2..] && results[1].2.contains("snake-classic-0-3.replay"));
    assert_eq!(machine.read("games/snake-classic-0.replay"), "my notes");
    assert_eq!(fs::read_dir(machine.path("games")).unwrap().count(), 3);
    for (number, (_, state, _)) in (2..).zip(&results[..2]) {
        let verify = format!("replay games/snake-classic-0-{number}.replay --verify");
        assert_eq!(run(&machine, &verify).1, *state);
    }
}

#[test]
fn a_review_prints_a_lesson_a_line_and_names_a_mode_that_has_none() {
    let machine = Machine::new();
    let board = ["#.........", "#########.", "#########.", "#########.", "#########."];
    let review = |mode, position| {
        let scenario =
            json!({"game": "tetris", "mode": mode, "position": position, "script": "hard 50"});
        let game = scenario::run(GAMES, &scenario).unwrap();
        machine.write(
            "a.replay",
            replay::write(&game, &Label::new(String::new(), replay::Origin::Chosen)),
        );
        run(&machine, "replay a.replay --review")
    };
    let (status, output, _) = review("marathon", json!({"board": board, "queue": "IOOOOO"}));
    let lesson = json!({
        "time": 0, "seat": 0, "reason": "tetris", "title": "Missed Tetris",
        "text": "A Tetris was there to be had.", "board": board, "later": [],
        "played": [[3, 4], [4, 4], [5, 4], [6, 4]], "better": [[9, 0], [9, 1], [9, 2], [9, 3]],
    });
    assert_eq!((status, super::json_lines(&output)), (0, vec![lesson]));
    let refusal = "gridcade: tetris classic has no review\n";
    assert_eq!(review("classic", json!({})), (1, String::new(), refusal.into()));
}

#[test]
fn a_review_prints_the_board_of_the_seat_that_it_is_about() {
    let machine = Machine::new();
    let board = ["#.........", "#########.", "#########.", "#########.", "#########."];
    let scenario = json!({
        "game": "tetris", "mode": "versus", "options": {"opponent": "human", "wells": 3, "people": 3},
        "position": {"board": board, "queue": "IOOOOO"}, "script": "hard 2:hard 50 3:hard 50",
    });
    let mut game = scenario::run(GAMES, &scenario).unwrap();
    game.rename(2, "Player");
    machine.write("a.replay", replay::write(&game, &Label::default()));
    let lesson = &super::json_lines(&run(&machine, "replay a.replay --review").1)[0];
    assert_eq!((&lesson["seat"], &lesson["board"]), (&json!(2), &json!(board)));
}
