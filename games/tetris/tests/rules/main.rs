//! The rules, tested from outside: a board drawn in text, a few buttons, and what results.

mod corrections;
mod drawing;
mod eight_bit;
mod figures;
mod four_way;
mod goals;
mod handling;
mod master;
mod openers;
mod positions;
mod properties;
mod rotation;
mod sandbox;
mod scoring;
mod screens;
mod shapes;
mod training;
mod versus;
mod vintage;

use gridcade_kit::{Cue, Language, Run, Text, scenario};
use gridcade_tetris::CARTRIDGE;
use serde_json::{Value, json};

fn english() -> Text {
    Text::new(Language::ENGLISH, &[CARTRIDGE.phrases])
}

/// A scenario in the making.
#[derive(Clone)]
struct Given(Value);

/// A game of `mode` whose first pieces are `queue`.
fn given(mode: &str, queue: &str) -> Given {
    Given(json!({"game": "tetris", "mode": mode, "position": {"queue": queue}}))
}

impl Given {
    fn seed(mut self, seed: u64) -> Self {
        self.0["seed"] = seed.into();
        self
    }

    fn rules(mut self, version: u32) -> Self {
        self.0["rules"] = version.into();
        self
    }

    fn option(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.0["options"][name] = value.into();
        self
    }

    fn part(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.0["position"][name] = value.into();
        self
    }

    fn board(self, rows: &[&str]) -> Self {
        self.part("board", rows)
    }

    fn start(&self) -> Result<Played, String> {
        scenario::run(&[&CARTRIDGE], &self.0).map(Played).map_err(|error| error.to_string())
    }

    #[track_caller]
    fn play(&self, script: &str) -> Played {
        self.start().expect("the scenario is valid").then(script)
    }
}

/// A game after a script.
struct Played(Run);

impl Played {
    #[track_caller]
    fn then(mut self, script: &str) -> Self {
        scenario::try_perform(&mut self.0, script).expect("the script is valid");
        self
    }

    fn get(&self, field: &str) -> Value {
        self.0.state()[field].clone()
    }

    /// Asserts that the state has these fields, among others.
    #[track_caller]
    fn has(self, fields: Value) -> Self {
        for (name, expected) in fields.as_object().expect("fields are an object") {
            assert_eq!(&self.get(name), expected, "{name}");
        }
        self
    }

    fn cells(&self) -> Vec<[i64; 2]> {
        serde_json::from_value(self.get("cells")).expect("cells are pairs")
    }

    /// The column of the piece's leftmost cell.
    fn left(&self) -> i64 {
        self.cells()[0][0]
    }

    /// The row of the piece's lowest cell.
    fn bottom(&self) -> i64 {
        self.cells().iter().map(|cell| cell[1]).fold(i64::MAX, i64::min)
    }

    fn board(&self) -> Vec<String> {
        serde_json::from_value(self.get("board")).expect("rows are strings")
    }

    fn cues(&mut self) -> Vec<Cue> {
        self.0.take_events().map(|event| event.cue).collect()
    }
}

/// Four rows that an upright I clears after [`FOUR_ROWS`], under a cell that stays.
const READY_FOR_FOUR: [&str; 5] =
    ["#.........", "#########.", "#########.", "#########.", "#########."];
const FOUR_ROWS: &str = "cw right right right right hard ";

/// `script`, played by the seat with that number, from 1.
fn by(seat: u8, script: &str) -> String {
    let prefix = if seat > 1 { format!("{seat}:") } else { String::new() };
    script.split_whitespace().map(|button| format!("{prefix}{button} ")).collect()
}

fn top_out(seat: u8) -> String {
    by(seat, &"hard ".repeat(20))
}

#[test]
fn every_mode_passes_the_shared_suite() {
    assert_eq!(gridcade_kit::suite::check(&CARTRIDGE), Ok(()));
}

#[test]
fn the_first_pieces_of_a_seed_never_change() {
    let first = |mode| given(mode, "").seed(1).play("");
    first("marathon").has(json!({"piece": "J", "next": "LZSOI"}));
    first("classic").has(json!({"piece": "T", "next": "I"}));
    first("console").has(json!({"piece": "J", "next": "I"}));
    first("8-bit").has(json!({"piece": "T", "next": "J"}));
    assert_eq!(first("dig").board()[..2], ["#######.##", "##.#######"]);
}
