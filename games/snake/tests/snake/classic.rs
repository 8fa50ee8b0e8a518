//! The rules that every mode starts from.

use gridcade_kit::bot::Role;
use gridcade_kit::{Cell, Cue, Outcome};
use serde_json::json;

use crate::support::*;

fn classic(rows: &[&str], script: &str) -> gridcade_kit::Run {
    drawn("classic", rows, script)
}

#[test]
fn the_snake_starts_four_long_in_the_middle_heading_left() {
    let run = play(json!({"options": {"size": "13x9"}}));
    assert_eq!(run.state()["body"], json!([[6, 4], [7, 4], [8, 4], [9, 4]]));
    assert_eq!(run.state()["heading"], "left");
}

#[test]
fn it_steps_on_the_very_tick_of_the_timer() {
    for (speed, step) in [("slow", 180), ("normal", 135), ("fast", 90)] {
        let mut run = play(json!({"options": {"speed": speed}}));
        assert_eq!(run.game().quiet_for(), step);
        run.advance(step - 1);
        go_on(&mut run, "up");
        assert_eq!((run.state()["steps"].as_u64(), run.game().quiet_for()), (Some(0), 1));
        run.advance(1);
        assert_eq!(body(&run)[0], Cell::new(12, 10));
    }
}

#[test]
fn a_step_adds_a_head_and_removes_the_tail() {
    assert_shows(&classic(&["..>>>@.."], "135"), &["...>>>@."]);
}

#[test]
fn eating_keeps_the_tail_and_scores_one() {
    let mut run = classic(&[".>>>@*.."], "135");
    assert_shows(&run, &[".>>>>@.."]);
    assert_eq!((run.game().score(), cues(&mut run)), (1, vec![Cue::Eat]));
}

#[test]
fn a_wall_loses_and_leaves_the_snake_as_it_was() {
    let run = classic(&[".>>>@..."], "135 down 500");
    assert_shows(&run, &["..>>>@.."]);
    assert_eq!((run.game().outcome(), run.time()), (Some(Outcome::Lost), 2 * STEP));
    assert_eq!((&run.state()["heading"], &run.state()["steps"]), (&json!("right"), &json!(1)));
}

#[test]
fn the_body_loses() {
    let run = classic(&["..@<....", ".>>^...."], "down 135");
    assert_eq!(run.game().outcome(), Some(Outcome::Lost));
}

#[test]
fn the_cell_that_the_tail_leaves_is_free() {
    let run = classic(&["..@<....", "..>^...."], "down 135");
    assert_shows(&run, &["..v<....", "..@^...."]);
    assert_eq!(run.game().outcome(), None);
}

#[test]
fn two_turns_wait_and_a_third_is_ignored() {
    let run = classic(&["........", ".>>>@..."], "up left down 405");
    assert_shows(&run, &["..@<<...", "....^..."]);
}

#[test]
fn a_press_that_repeats_or_reverses_the_last_queued_turn_is_ignored() {
    let mut run = classic(&["........", ".>>>@..."], "right left up up down right 270");
    assert_shows(&run, &["....>@..", "...>^..."]);
    assert_eq!(cues(&mut run), [Cue::Turn, Cue::Turn]);
}

#[test]
fn holding_or_releasing_a_key_does_not_steer_again() {
    let run = classic(&[".>>>@..."], "+up 135 right 135 -up 135");
    assert_shows(&run, &["....>>@.", "....^..."]);
}

#[test]
fn filling_the_field_wins() {
    let position = json!({"body": winding(1)});
    let run = play(json!({"options": {"size": "8x8"}, "position": position, "script": "999"}));
    assert_eq!((run.game().outcome(), run.time(), food(&run)), (Some(Outcome::Won), STEP, None));
}

#[test]
fn every_free_cell_is_as_likely_to_get_the_food() {
    let mut tally = [0; 4];
    for seed in 0..1000 {
        let position = json!({"body": winding(4)});
        let run = play(json!({"seed": seed, "options": {"size": "8x8"}, "position": position}));
        tally[food(&run).unwrap().x as usize] += 1;
    }
    assert!(tally.iter().all(|count| (200..300).contains(count)), "{tally:?}");
}

/// Stored replays depend on these.
#[test]
fn the_first_foods_and_the_checksum_of_a_seed_never_change() {
    let mut run = play(json!({"seed": 1}));
    assert_eq!(run.checksum(), 2_660_005_446);
    let foods = [0, 1, 2, 3].map(|score| {
        bots_play(&mut run, Role::Demo, |run| run.game().score() == score);
        food(&run).map(|cell| (cell.x, cell.y))
    });
    assert_eq!(foods, [(6, 1), (8, 3), (4, 10), (23, 2)].map(Some));
}

#[test]
fn the_tenth_food_is_a_milestone() {
    let food: Vec<_> = (2..12).rev().map(|x| [x, 9]).collect();
    let mut run = play(json!({"position": {"food": food}, "script": "1215"}));
    assert_eq!(cues(&mut run), [Cue::Eat; 9]);
    run.advance(STEP);
    assert_eq!(cues(&mut run), [Cue::Eat, Cue::Milestone]);
    let counts: Vec<_> =
        run.game().counts().into_iter().map(|count| (count.id, count.value)).collect();
    assert_eq!(counts, [("food".into(), 10), ("length".into(), 14)]);
}

#[test]
fn danger_leaps_when_the_snake_is_shut_in() {
    let mut run = classic(&[">>>>>>>v", "v<<<<<<<", ">>@....."], "");
    let calm = run.game().danger();
    go_on(&mut run, "540");
    assert!(cues(&mut run).contains(&Cue::Warning) && run.game().danger() > calm + 30);
}
