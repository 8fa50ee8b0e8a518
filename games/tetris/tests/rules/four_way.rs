//! Matches of three and four: targets, knock-outs, and that no seat is favoured.

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::{Change, Cue, Occupant, Run, Setup, suite};
use gridcade_tetris::CARTRIDGE;
use serde_json::{Value, json};

use crate::{FOUR_ROWS, Given, Played, by, given, top_out};

/// Four people, each of whom can send 4 rows, and then 5 or more three times over.
fn four() -> Given {
    let board = [vec!["#........."], vec!["#########."; 16]].concat();
    given("versus", "IIII").board(&board).option("wells", 4).option("people", 4)
}

/// One field of every well.
fn each(game: &Played, field: &str) -> Value {
    game.get("wells")
        .as_array()
        .expect("more than two play")
        .iter()
        .map(|well| well[field].clone())
        .collect()
}

fn setup(options: &[(&str, &str)]) -> Setup {
    let mut setup = Setup::for_mode(&CARTRIDGE, "versus").expect("a mode");
    options.iter().for_each(|(option, value)| setup.set(option, value).expect("an option"));
    setup
}

#[test]
fn people_take_the_first_seats_and_bots_the_rest() {
    let seats = |options| {
        let setup = setup(options);
        Vec::from_iter((0..setup.seats()).map(|seat| setup.bot_level_of(seat)))
    };
    assert_eq!(seats(&[]), [None, Some(2)]);
    assert_eq!(seats(&[("opponent", "human")]), [None, None]);
    assert_eq!(seats(&[("people", "4")]), [None, None]);
    assert_eq!(seats(&[("wells", "3"), ("opponent", "5")]), [None, Some(5), Some(5)]);
    assert_eq!(seats(&[("wells", "4"), ("people", "3")]), [None, None, None, Some(2)]);
    assert_eq!(seats(&[("wells", "4"), ("opponent", "human")]), [None, None, Some(2), Some(2)]);
}

#[test]
fn attacks_go_to_each_rival_in_turn() {
    let mut game = four().play("");
    assert_eq!(each(&game, "target"), json!([2, 3, 4, 1]));
    for (target, hit) in [(3, 1), (4, 2), (2, 3)] {
        game = game.then(FOUR_ROWS).then("1");
        let waiting: Vec<u32> = serde_json::from_value(each(&game, "waiting")).unwrap();
        assert_eq!(Vec::from_iter((0..4).filter(|&it| waiting[it] > 0)), Vec::from_iter(1..=hit));
        assert_eq!(each(&game, "target"), json!([target, 3, 4, 1]));
    }
}

#[test]
fn attacks_of_one_millisecond_cancel_only_between_two_who_aim_at_each_other() {
    let all = [1, 2, 3, 4].map(|seat| by(seat, FOUR_ROWS)).concat();
    assert_eq!(each(&four().play(&all).then("1"), "waiting"), json!([4, 4, 4, 4]));
    let facing = four().play(&top_out(2)).then(&top_out(4)).then("1");
    assert_eq!(each(&facing.then(&all).then("1"), "waiting"), json!([0, 0, 0, 0]));
}

#[test]
fn an_attack_passes_over_a_well_that_tops_out_in_the_same_millisecond() {
    let game = four().play(FOUR_ROWS).then(&top_out(2)).then("1");
    assert_eq!(each(&game, "waiting"), json!([0, 0, 4, 0]));
    assert_eq!(each(&game, "alive"), json!([true, false, true, true]));
}

#[test]
fn the_last_one_standing_takes_the_round_and_the_next_starts_with_other_targets() {
    let game = four().play(&top_out(1)).then("100").then(&top_out(4)).then("100");
    let game = game.has(json!({"rounds": [0, 0, 0, 0]})).then(&top_out(2)).then("2501");
    assert_eq!(each(&game, "alive"), json!([true, true, true, true]));
    assert_eq!(each(&game, "target"), json!([3, 4, 1, 2]));
    game.has(json!({"rounds": [0, 0, 1, 0], "board": []}));
}

#[test]
fn a_knock_out_is_heard_though_the_round_goes_on() {
    let cues = four().play(&top_out(3)).then("1").cues();
    assert!(cues.contains(&Cue::Crash) && !cues.contains(&Cue::RoundOver));
}

#[test]
fn the_last_two_topping_out_together_is_a_draw() {
    let game = four().play(&top_out(1)).then(&top_out(2)).then("100");
    let game = game.then(&top_out(3)).then(&top_out(4)).then("3000");
    game.has(json!({"rounds": [0, 0, 0, 0], "board": []}));
}

#[test]
fn first_to_says_how_many_rounds_win() {
    for rounds in [1, 9] {
        let round = top_out(2) + "3000 ";
        let game = given("versus", "").option("first_to", rounds).play(&round.repeat(rounds - 1));
        let game = game.has(json!({"outcome": null})).then(&round);
        game.has(json!({"outcome": "won", "rounds": [rounds, 0]}));
    }
}

#[test]
fn the_others_play_on_without_whoever_leaves_until_one_is_left() {
    let mut game = four().play("100");
    assert!(game.0.change(Change::Leave { seat: 1 }));
    let mut game = game.then(&top_out(1)).then(&top_out(3)).then("3000");
    assert_eq!(each(&game, "alive"), json!([true, false, true, true]));
    assert_eq!(game.get("rounds"), json!([0, 0, 0, 1]));
    assert!(game.0.change(Change::Leave { seat: 3 }) && !game.0.is_over());
    assert!(game.0.change(Change::Leave { seat: 0 }));
    assert_eq!(game.0.summary().winner(), Some(2));
}

#[test]
fn bots_that_are_left_alone_soon_finish_the_round() {
    let mut game = given("versus", "").option("wells", 4).option("first_to", 1).play(&top_out(1));
    let mut sources = InputSources::bots(&game.0, Role::Opponent);
    sources.advance(&mut game.0, 3000);
    assert!(!game.0.is_over());
    sources.advance(&mut game.0, 12_000);
    game.has(json!({"outcome": "lost"}));
}

/// The presses of `run`, each made one seat further round, and those of a millisecond from the last seat first.
fn moved_round(run: &Run) -> Run {
    let mut moved = Run::new(run.setup().clone(), run.seed());
    let mut log = run.log().to_vec();
    log.sort_by_key(|record| (record.time, std::cmp::Reverse(record.input.seat)));
    for record in log {
        moved.advance(record.time - moved.time());
        moved.input(record.input.by((record.input.seat + 1) % run.setup().seats()));
    }
    moved.advance(run.time() - moved.time());
    moved
}

/// Everyone attacks, tops out or waits as the seed says, and often in the same millisecond.
fn brawl(wells: u8, seed: u64) -> Run {
    let mut random = gridcade_kit::Random::new(seed, "brawl");
    let mut game = four().seed(seed).option("wells", wells).play("");
    for _ in 0..12 {
        let seat = 1 + random.below(wells.into()) as u8;
        let script = if random.below(4) == 0 { "hard" } else { FOUR_ROWS };
        game = game.then(&by(seat, script)).then(&random.below(2).to_string());
    }
    game.then("1").0
}

#[test]
fn moving_everyone_a_seat_round_moves_the_game_round() {
    for (wells, seed) in [3, 4].into_iter().flat_map(|wells| (0..40).map(move |it| (wells, it))) {
        let mut setup = setup(&[("wells", &wells.to_string()), ("garbage", "paced")]);
        (0..wells).for_each(|seat| setup.set_occupant(seat, Occupant::Person));
        let run = if seed < 4 { suite::random_run(setup, seed) } else { brawl(wells, seed) };
        let (mut state, moved) = (run.state(), moved_round(&run).state());
        for well in state["wells"].as_array_mut().unwrap() {
            well["target"] = json!(well["target"].as_u64().unwrap() % u64::from(wells) + 1);
        }
        for field in ["wells", "rounds"] {
            state[field].as_array_mut().unwrap().rotate_right(1);
            assert_eq!(state[field], moved[field], "{wells} wells, seed {seed}");
        }
    }
}
