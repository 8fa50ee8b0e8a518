//! Scenarios, and fields drawn in text.
//!
//! A drawing shows the bottom rows of an 8x8 field. `@` is the head, each of `^v<>` is a part of
//! the body that points to the next one towards the head, and `*` is the food.

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::{Cell, Cue, Direction, Run, scenario};
use gridcade_snake::CARTRIDGE;
use serde_json::{Value as Json, json};

/// The time between steps at the default speed.
pub(crate) const STEP: u32 = 135;
pub(crate) const SWITCHES: [&str; 6] = ["wrap", "walls", "portals", "poison", "twin", "cheese"];
const ARROWS: [char; 4] = ['^', 'v', '<', '>'];

pub(crate) fn attempt(mut scenario: Json) -> Result<Run, String> {
    scenario["game"] = json!("snake");
    scenario::run(&[&CARTRIDGE], &scenario).map_err(|error| error.to_string())
}

pub(crate) fn play(scenario: Json) -> Run {
    attempt(scenario).expect("a good scenario")
}

/// The options that turn `switches` on, for a field of `size`.
pub(crate) fn blend(size: &str, switches: &[&str]) -> Json {
    let on = switches.iter().map(|&switch| (switch, "on"));
    on.chain([("size", size)]).collect()
}

/// Each of the 64 blends of Remix.
pub(crate) fn blends() -> impl Iterator<Item = Vec<&'static str>> {
    (0..64).map(|bits| (0..6).filter(|bit| bits >> bit & 1 == 1).map(|bit| SWITCHES[bit]).collect())
}

pub(crate) fn go_on(run: &mut Run, script: &str) {
    scenario::try_perform(run, script).expect("a good script");
}

/// Plays `script` in `mode`, from a drawn field.
pub(crate) fn drawn(mode: &str, rows: &[&str], script: &str) -> Run {
    let marks: Vec<(Cell, char)> = ((0..).zip(rows.iter().rev()))
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (Cell::new(x, y), mark)))
        .collect();
    let find = |wanted| marks.iter().find(|&&(_, mark)| mark == wanted).map(|&(cell, _)| cell);
    let follower = |&ahead: &Cell| {
        let points_here = |(way, arrow): (Direction, char)| {
            Some(ahead.step(way.opposite())).filter(|&cell| marks.contains(&(cell, arrow)))
        };
        Direction::ALL.into_iter().zip(ARROWS).find_map(points_here)
    };
    let body: Vec<Cell> = std::iter::successors(find('@'), follower).collect();
    let food: Vec<Cell> = find('*').into_iter().chain([Cell::new(7, 7)]).collect();
    let position = json!({"body": body, "food": food});
    play(json!({"mode": mode, "options": {"size": "8x8"}, "position": position, "script": script}))
}

/// Checks the bottom rows of an 8x8 field against a drawing.
#[track_caller]
pub(crate) fn assert_shows(run: &Run, expected: &[&str]) {
    let body = body(run);
    let mark = |cell: Cell| match body.iter().position(|&part| part == cell) {
        Some(0) => '@',
        Some(index) => {
            let leads_on = |way| {
                let next = cell.step(way);
                Cell::new(next.x.rem_euclid(8), next.y.rem_euclid(8)) == body[index - 1]
            };
            Direction::ALL.into_iter().position(leads_on).map_or('?', |way| ARROWS[way])
        }
        None if food(run) == Some(cell) => '*',
        None => '.',
    };
    let row = |y| (0..8).map(|x| mark(Cell::new(x, y))).collect::<String>();
    assert_eq!((0..expected.len() as i16).rev().map(row).collect::<Vec<_>>(), expected);
}

pub(crate) fn cell(json: &Json) -> Option<Cell> {
    Some(Cell::new(json[0].as_i64()? as i16, json[1].as_i64()? as i16))
}

pub(crate) fn cells(json: &Json) -> Vec<Cell> {
    json.as_array().into_iter().flatten().filter_map(cell).collect()
}

pub(crate) fn body(run: &Run) -> Vec<Cell> {
    cells(&run.state()["body"])
}

pub(crate) fn food(run: &Run) -> Option<Cell> {
    cell(&run.state()["food"])
}

pub(crate) fn cues(run: &mut Run) -> Vec<Cue> {
    run.take_events().map(|event| event.cue).collect()
}

/// Lets bots in `role` play every seat until `is_done`, or the game is over.
pub(crate) fn bots_play(run: &mut Run, role: Role, is_done: impl Fn(&Run) -> bool) {
    let mut sources = InputSources::bots(run, role);
    while !run.is_over() && !is_done(run) {
        sources.advance(run, run.game().quiet_for());
    }
}

/// A body that winds over all of an 8x8 field but for `spare` cells, which are ahead of it.
pub(crate) fn winding(spare: usize) -> Vec<[i16; 2]> {
    let row = |y| (0..8).map(move |x| [if y % 2 == 0 { x } else { 7 - x }, y]);
    (0..8).flat_map(row).skip(spare).collect()
}
