use std::collections::BTreeSet;

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::{Cell, Direction, Millis, Outcome, Random, Run, scenario};
use serde_json::{Value as Json, json};

use super::lanes::{Lanes, Spot};
use super::planner::Planner;
use super::trail::Trail;
use crate::CARTRIDGE;
use crate::rules::{Apple, Field, Rules, Snake};
use crate::state::SnakeGame;

fn start(mut scenario: Json) -> Run {
    scenario["game"] = json!("snake");
    scenario::run(&[&CARTRIDGE], &scenario).unwrap()
}

fn let_bot_play(run: &mut Run, ms: Millis) {
    InputSources::bots(run, Role::Best).advance(run, ms);
}

fn steps_to_fill(scenario: Json) -> u64 {
    let mut run = start(scenario.clone());
    let_bot_play(&mut run, Run::MAX_TIME);
    assert_eq!(run.game().outcome(), Some(Outcome::Won), "{scenario}");
    run.state()["steps"].as_u64().unwrap()
}

fn spots(lanes: &Lanes, cells: &[(i16, i16)]) -> Vec<Spot> {
    cells.iter().map(|&(x, y)| lanes.spot(Cell::new(x, y))).collect()
}

/// Checks that the body lies on a round trip of the whole field.
fn assert_invariant(size: (i16, i16), snake: &Snake) {
    let both_ways = [false, true].map(|clockwise| Lanes::new(size, clockwise));
    let body: Vec<Spot> = snake.cells().rev().map(|cell| both_ways[0].spot(cell)).collect();
    let trail = both_ways.iter().find_map(|lanes| Trail::new(lanes, &body)).unwrap();
    let (trip, lanes) = (trail.round_trip(&body), trail.lanes);
    assert_eq!(trip.len(), lanes.round_trip(), "{size:?}");
    assert_eq!(trip.iter().collect::<BTreeSet<_>>().len(), trip.len());
    let mut steps = trip.iter().zip(trip.iter().cycle().skip(1));
    assert!(steps.all(|(&from, to)| lanes.at(from).exits.contains(to)), "{size:?}");
}

/// Fills a field on which `spawn_apples` picks each food from the free cells, nearest the head first.
fn fill_with_food_from(size: (i16, i16), mut spawn_apples: impl FnMut(&[Cell]) -> Cell) {
    let (mut field, mut planner) =
        (Rules { size, ..Rules::CLASSIC }.lay_out(0, 0), Planner::new(size));
    while !field.is_full() {
        let (snake, mut free) = (&field.snakes[0], field.vacant_cells());
        assert_invariant(size, snake);
        free.sort_by_key(|cell| field.board.gap(*cell, snake.head()));
        let food = spawn_apples(&free);
        let route = planner.route(snake, &[food]).unwrap();
        field.apples.push(Apple::at(food));
        route.into_iter().for_each(|cell| step_to(&mut field, cell));
        assert_eq!(field.apples, []);
    }
}

fn step_to(field: &mut Field, cell: Cell) {
    let way: Direction = field.board.direction(field.snakes[0].head(), cell).unwrap();
    field.snakes[0].steer(way);
    assert!(field.step(&mut |_| {}));
    assert_eq!(field.snakes[0].head(), cell);
}

#[test]
fn it_fills_the_menu_sizes_by_a_short_route() {
    for (size, games, most_steps) in
        [("12x10", 20, 1_500), ("24x18", 3, 13_000), ("30x30", 2, 42_000)]
    {
        let steps = |seed| steps_to_fill(json!({"seed": seed, "options": {"size": size}}));
        let mean = (0..games).map(steps).sum::<u64>() / games;
        assert!(mean < most_steps, "{size} took {mean} steps");
    }
}

#[test]
fn it_fills_even_and_odd_sizes_in_every_mode_that_can_be_filled() {
    for mode in ["classic", "wrap", "rush"] {
        for (seed, size) in
            ["8x8", "9x8", "8x11", "11x9", "10x10", "40x8", "9x15"].iter().enumerate()
        {
            for apples in [1, 3 + seed % 2 * 2] {
                let options = json!({"size": size, "speed": "fast", "apples": apples});
                steps_to_fill(json!({"mode": mode, "seed": seed, "options": options}));
            }
        }
    }
}

#[test]
fn the_start_lies_on_a_round_trip_at_every_size() {
    for size in (8..=40).flat_map(|width| (8..=30).map(move |height| (width, height))) {
        assert_invariant(size, &Rules { size, ..Rules::CLASSIC }.lay_out(0, 0).snakes[0]);
    }
}

#[test]
fn the_invariant_holds_wherever_food_appears() {
    let mut random = Random::new(1, "food");
    for size in (8..=11).flat_map(|width| (8..=11).map(move |height| (width, height))) {
        fill_with_food_from(size, |free| free[0]);
        fill_with_food_from(size, |free| free[free.len() - 1]);
        fill_with_food_from(size, |free| *free.iter().max().unwrap());
        fill_with_food_from(size, |free| random.pick(free).unwrap());
    }
}

#[test]
fn a_body_that_cuts_the_field_in_two_is_not_tidy() {
    let lanes = Lanes::new((8, 8), false);
    let row = spots(&lanes, &[0, 1, 2, 3, 4, 5, 6, 7].map(|x| (x, 2)));
    assert!(Trail::new(&lanes, &row[..7]).is_some());
    assert!(Trail::new(&lanes, &row).is_none());
}

#[test]
fn a_route_need_only_be_tidy_at_its_end() {
    let lanes = Lanes::new((8, 8), false);
    let body = spots(&lanes, &[0, 1, 2, 3, 4, 5, 6].map(|x| (x, 2)));
    let trail = Trail::new(&lanes, &body).unwrap();
    assert!(trail.after(&spots(&lanes, &[(7, 2)])).is_none());
    assert!(trail.after(&spots(&lanes, &[(7, 2), (7, 3)])).is_some());
}

#[test]
fn the_food_to_come_does_not_change_a_route() {
    let presses = |seed| {
        let mut run = start(json!({"seed": seed, "position": {"food": [[0, 0]]}}));
        let_bot_play(&mut run, 20 * Rules::CLASSIC.step);
        assert_eq!(run.game().score(), 0);
        run.log().to_vec()
    };
    assert!(!presses(0).is_empty());
    assert!((1..10).all(|seed| presses(seed) == presses(0)));
}

#[test]
fn it_can_be_seated_just_before_a_step() {
    steps_to_fill(json!({"options": {"size": "12x10"}, "script": "134"}));
}

#[test]
fn it_fills_the_field_from_a_body_that_is_off_the_lanes() {
    let body = [[4, 5], [4, 4], [3, 4], [3, 3], [2, 3], [2, 4], [2, 5]];
    for mode in ["classic", "wrap"] {
        let mut run =
            start(json!({"mode": mode, "options": {"size": "8x8"}, "position": {"body": body}}));
        let field = &run.game().downcast::<SnakeGame>().unwrap().state.field;
        assert_eq!(Planner::new((8, 8)).route(&field.snakes[0], &[Cell::new(0, 0)]), None);
        let_bot_play(&mut run, Run::MAX_TIME);
        assert_eq!(run.game().outcome(), Some(Outcome::Won), "{mode}");
    }
}
