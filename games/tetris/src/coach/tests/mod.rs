mod truth;

use gridcade_kit::bot::{Playback, Role};
use gridcade_kit::coach::{Coach, Hint, Lesson};
use gridcade_kit::task::{self, block_on};
use gridcade_kit::{Cell, Change, Input, Language, Run, Setup, Text, scenario};
use serde_json::{Value, json};

use super::reason::reason;
use super::{TetrisCoach, history, review};
use crate::CARTRIDGE;
use crate::bot::tests::play;
use crate::movegen::Placement;
use crate::rules::buttons::HARD;
use crate::rules::finesse::left_column;
use crate::rules::piece::Piece;
use crate::rules::spin::Spin;
use crate::rules::tetromino::{Facing, Kind};
use crate::trials::{start, tetris};

const WELL: [&str; 4] = ["#########."; 4];
const SLOT: [&str; 3] = ["####......", "###...####", "####.#####"];

fn played(position: Value, script: &str) -> Run {
    let scenario = json!({"game": "tetris", "position": position, "script": script});
    scenario::run(&[&CARTRIDGE], &scenario).unwrap()
}

fn cells(list: [(i16, i16); 4]) -> Vec<Cell> {
    list.map(|(x, y)| Cell::new(x, y)).into()
}

fn wasted(board: &[&str], queue: &str, script: &str) -> u64 {
    let counts = played(json!({"board": board, "queue": queue}), script).game().counts();
    counts.iter().find(|count| count.id == "finesse").unwrap().value
}

fn first_lesson(position: Value, script: &str) -> Lesson {
    lessons(&played(position, script)).remove(0)
}

fn lessons(run: &Run) -> Vec<Lesson> {
    block_on(run.review("").expect("the mode has a review"))
}

fn turns(run: &Run) -> Vec<history::Turn> {
    block_on(history::turns(&mut run.clone(), 0))
}

#[test]
fn only_modern_one_player_modes_are_coached() {
    let runs = Setup::all(&CARTRIDGE).map(|setup| Run::new(setup, 0));
    let coached = runs.filter(|run| run.game().coach().is_some()).map(|run| run.setup().mode().id);
    assert_eq!(
        coached.collect::<Vec<_>>(),
        ["marathon", "sprint", "ultra", "dig", "zen", "survival", "practice", "puzzle"]
    );
}

#[test]
fn a_hint_says_when_it_needs_hold() {
    let hint = |queue, hold| {
        let run = played(json!({"board": WELL, "queue": queue, "hold": hold}), "");
        let hint = TetrisCoach.hint(run.game()).unwrap();
        assert_eq!(hint.cells, cells([(9, 0), (9, 1), (9, 2), (9, 3)]));
        hint.note
    };
    assert_eq!(hint("IOOOOO", "S"), None);
    assert_eq!(hint("SOOOOO", "I"), Some("hint.hold"));
}

#[test]
fn a_hint_stands_until_the_piece_changes() {
    let question = |script| TetrisCoach.hint_key(played(json!({}), script).game());
    assert_eq!(question(""), question("left cw 1500"));
    assert_ne!(question(""), question("hold"));
    assert_ne!(question("left hard"), question("right hard"));
}

#[test]
fn a_lesson_shows_both_placements_from_when_the_piece_appeared() {
    let position = json!({"board": SLOT, "queue": "OTOOOOO", "hold": "O"});
    let lesson = first_lesson(position, "100 +right 500 -right hard 250 left left left hard 50");
    assert_eq!((lesson.at.time, lesson.reason), (600, "miss.spin.2"));
    assert_eq!(lesson.played.cells, cells([(0, 3), (1, 3), (1, 4), (2, 3)]));
    assert_eq!(lesson.better.cells, cells([(3, 1), (4, 0), (4, 1), (5, 1)]));
}

#[test]
fn a_lesson_names_the_fault() {
    let board = [&["#........."], &WELL[..]].concat();
    let reason = |queue, script| {
        first_lesson(json!({"board": board, "queue": queue, "hold": "O"}), script).reason
    };
    assert_eq!(reason("IOOOOO", "100 hard"), "miss.tetris");
    assert_eq!(reason("OISZSZ", "+right 500 hard"), "miss.tetris");
    assert_eq!(reason("OSZISZ", "+right 500 hard"), "lesson.hole");
}

#[test]
fn a_drop_at_time_0_is_shown_before_it_is_made() {
    let marathon = json!({"game": "tetris", "position": {"board": WELL, "queue": "IOOOOO"}});
    let puzzle = json!({
        "game": "tetris", "mode": "puzzle", "position": {"board": WELL, "queue": "IO", "goal": {"lines": 4}},
    });
    for mut scenario in [marathon, puzzle] {
        scenario["script"] = "hard hard 100".into();
        let mut run = scenario::run(&[&CARTRIDGE], &scenario).unwrap();
        let lesson = lessons(&run).into_iter().min_by_key(|lesson| lesson.at).unwrap();
        run.jump_to(lesson.at);
        assert_eq!(run.state()["board"], json!(WELL));
        assert_eq!(lesson.played.cells, cells([(3, 4), (4, 4), (5, 4), (6, 4)]));
    }
}

#[test]
fn a_missed_perfect_clear_is_one_lesson_that_shows_every_piece() {
    let position = json!({"board": vec!["######...."; 2], "queue": "IIZSZSZ", "hold": "S"});
    let mut run = played(position, "100 cw +left 300 hard 50");
    let [lesson] = lessons(&run).try_into().unwrap();
    assert_eq!(lesson.reason, "miss.perfect");
    // The second piece falls to the floor, but is drawn in the row that it clears.
    assert_eq!(lesson.better.later, [cells([(6, 1), (7, 1), (8, 1), (9, 1)])]);
    run.jump_to(lesson.at);
    Playback::new(lesson.line, run.time()).carry_out(&mut run, 9000);
    assert_eq!(run.state()["board"], json!([]));
}

#[test]
fn the_better_line_can_be_played_out() {
    let mut run =
        played(json!({"board": SLOT, "queue": "TOOOOO", "hold": "O"}), "+left 300 hard 50");
    let lesson = lessons(&run).remove(0);
    run.jump_to(lesson.at);
    run.release_seat(0);
    let mut presses = Playback::new(lesson.line, run.time());
    while tetris(&run).well().totals.pieces == 0 {
        presses.carry_out(&mut run, 16);
    }
    assert_eq!(run.state()["last"]["spin"], "full");
}

#[test]
fn the_costlier_mistake_comes_first_whenever_it_was_made() {
    let mut run = start("marathon", 3);
    scenario::try_perform(
        &mut run,
        &"100 left left hard 100 cw hard 100 +right 400 -right hard ".repeat(5),
    )
    .unwrap();
    let turns = turns(&run);
    let costs: Vec<i32> =
        block_on(review::mistakes(&turns)).iter().map(|mistake| -mistake.cost).collect();
    assert!(costs.len() > 3 && costs.is_sorted(), "{costs:?}");
    assert!(!lessons(&run).is_sorted_by_key(|lesson| lesson.at.time));
}

#[test]
fn a_careless_game_has_three_lessons_that_can_be_sought_and_read() {
    let mut run = start("marathon", 1);
    while !run.is_over() {
        run.advance(300);
        run.input(Input::press(HARD));
        run.input(Input::release(HARD));
    }
    let (lessons, text) = (lessons(&run), Text::new(Language::ENGLISH, &[CARTRIDGE.phrases]));
    assert_eq!(lessons.len(), 3);
    for lesson in lessons {
        run.jump_to(lesson.at);
        let well = tetris(&run).well();
        assert_eq!(lesson.played.cells, well.stack.dropped(well.piece().unwrap()).cells());
        assert_ne!(lesson.played.cells, lesson.better.cells);
        assert!(text.find(lesson.reason).is_some());
    }
}

#[test]
fn a_review_reads_and_judges_each_piece_in_a_step_of_its_own() {
    let mut run = start("zen", 1);
    run.advance(100_000);
    let mut review = run.review("").unwrap();
    let steps = std::iter::from_fn(|| task::step(review.as_mut()).is_pending().then_some(()));
    assert!(steps.count() >= 2 * turns(&run).len().max(1));
}

#[test]
fn pieces_that_lock_by_themselves_are_reviewed() {
    let mut run = start("zen", 1);
    run.advance(100_000);
    assert!(!lessons(&run).is_empty());
}

#[test]
fn a_turn_in_which_garbage_rose_is_judged_on_the_board_that_it_began_with() {
    let scenario = json!({
        "game": "tetris", "mode": "survival", "script": "1500 hard 10",
        "position": {"board": WELL, "queue": "IOOOOO", "hold": "O"},
    });
    let turns = turns(&scenario::run(&[&CARTRIDGE], &scenario).unwrap());
    assert_eq!(turns[0].played.piece.cells().to_vec(), cells([(3, 4), (4, 4), (5, 4), (6, 4)]));
}

#[test]
fn a_turn_in_which_a_tool_was_used_is_not_judged() {
    let mut run = start("practice", 1);
    run.advance(100);
    run.change(Change::Tool { tool: "queue".into(), text: "OO".into() });
    scenario::try_perform(&mut run, "100 hard 100 hard 100").unwrap();
    assert_eq!(turns(&run).iter().map(|turn| turn.at.time).collect::<Vec<_>>(), [200]);
}

#[test]
fn topping_out_again_and_again_is_one_lesson() {
    let mut run = start("zen", 2);
    scenario::try_perform(&mut run, &"100 hard ".repeat(900)).unwrap();
    let turns = turns(&run);
    let costs: Vec<i32> =
        block_on(review::mistakes(&turns)).iter().map(|mistake| mistake.cost).collect();
    assert!(costs[0] > 10 * costs[1], "{costs:?}");
}

#[test]
fn there_is_nothing_to_learn_from_no_game_or_a_good_one() {
    let mut run = start("sprint", 1);
    assert_eq!(lessons(&run), []);
    play(&mut run, Role::Best, 5000);
    assert_eq!(lessons(&run), []);
}

#[test]
fn every_reason_has_a_title() {
    let text = Text::new(Language::ENGLISH, &[CARTRIDGE.phrases]);
    let is_reason = |key: &&str| {
        (key.starts_with("lesson.") || key.starts_with("miss."))
            && !(key.ends_with(".title") || key.ends_with(".name"))
    };
    for key in CARTRIDGE.phrases.lines("en").map(|(key, _)| key).filter(is_reason) {
        let lesson = Lesson::new(Default::default(), Hint::default(), Hint::default(), key);
        assert!(lesson.title(&text).is_some(), "{key}");
    }
}

#[test]
fn the_fewest_presses_waste_nothing() {
    for script in
        ["hard", "+left 500 -left hard", "+left 500 -left right hard", "cw cw hard", "flip hard"]
    {
        assert_eq!(wasted(&[], "T", script), 0, "{script}");
    }
}

#[test]
fn presses_beyond_the_fewest_are_wasted() {
    assert_eq!(wasted(&[], "T", "left left left hard"), 2);
    assert_eq!(wasted(&[], "T", "cw cw cw hard"), 2);
    assert_eq!(wasted(&[], "OO", "cw hard left right hard"), 3);
    assert_eq!(wasted(&[], "S", "cw cw hard"), 2);
    assert_eq!(wasted(&[], "Z", "ccw right hard"), 1);
    assert_eq!(wasted(&WELL, "I", "cw right right right right hard"), 3);
}

#[test]
fn hold_starts_the_count_again() {
    assert_eq!(wasted(&[], "TO", "left left hold hard"), 0);
}

#[test]
fn tucks_and_spins_are_not_judged() {
    let roof = ["####......", "..........", ".........."];
    assert_eq!(wasted(&roof, "O", "left right +soft 1100 -soft left left hard"), 0);
    assert_eq!(wasted(&SLOT, "T", "left right cw +soft 1000 -soft cw hard"), 0);
}

/// The reason why dropping `played` at a column is worse than dropping `better`, each rotated so often.
fn reason_on(board: &[&str], moves: [(char, usize, i16); 2]) -> Option<&'static str> {
    let run = played(json!({"board": board}), "");
    let observation = history::observe(run.game(), 0).unwrap();
    let [own, better] = moves.map(|(letter, turns, x)| {
        let piece =
            Piece { facing: Facing::ALL[turns], ..Piece::modern(Kind::named(letter).unwrap()) };
        let piece = observation.stack.dropped(piece.moved(x - left_column(piece) as i16, 5));
        Placement { piece, spin: Spin::None }
    });
    reason(&observation, own, better)
}

#[test]
fn a_hole_that_the_next_piece_can_still_open_is_no_lesson() {
    let board = ["#########.", "#.########"];
    assert_eq!(reason_on(&board, [('I', 0, 3), ('I', 1, 9)]), Some("lesson.open"));
    assert_eq!(reason_on(&board, [('O', 0, 3), ('I', 1, 9)]), None);
}

#[test]
fn near_the_top_no_lesson_roofs_a_well_or_builds_a_tower() {
    let high = vec!["#######..."; 15];
    assert_eq!(reason_on(&high, [('I', 1, 0), ('O', 0, 8)]), Some("lesson.fatal"));
    assert_eq!(reason_on(&high, [('I', 1, 0), ('O', 0, 6)]), None);
    assert_eq!(reason_on(&high, [('O', 0, 6), ('O', 0, 8)]), Some("lesson.hole"));
    assert_eq!(reason_on(&high, [('O', 0, 6), ('I', 1, 0)]), None);
}
