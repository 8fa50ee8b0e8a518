//! Painting in Practice, looking for a perfect clear, and drills of chosen placements.

use std::pin::Pin;

use gridcade_kit::bot::Role;
use gridcade_kit::coach::Hint;
use gridcade_kit::task::{self, block_on};
use gridcade_kit::{Cell, Change};
use serde_json::json;

use crate::{Given, Played, given};

impl Played {
    fn stroke(mut self, cells: &[(i16, i16)]) -> Self {
        for cell in cells.iter().map(|&(x, y)| Some(Cell::new(x, y))).chain([None]) {
            self.0.change(Change::Brush { cell });
        }
        self
    }

    fn perfect_clear(&self) -> Hint {
        let coach = self.0.game().coach_for("perfect").expect("Practice has the tool");
        coach.hint(self.0.game()).expect("a piece is in play")
    }

    fn coloured_board(&self) -> serde_json::Value {
        let workshop = self.0.setup().cartridge().workshop.expect("Tetris has one");
        workshop.position_of(self.0.game()).expect("the well is ten wide")["board"].clone()
    }
}

#[test]
fn a_stroke_fills_or_erases_by_its_first_cell_and_is_undone_whole() {
    let game = given("practice", "O").play("").stroke(&[(0, 0), (1, 0), (2, 0), (-1, 0), (0, 30)]);
    let mut game = game.stroke(&[(2, 0), (3, 0), (1, 0)]).has(json!({"board": ["#........."]}));
    assert!(game.0.undo());
    assert_eq!(game.board(), ["###......."]);
}

#[test]
fn a_stroke_in_the_shape_of_a_piece_takes_its_colour() {
    let game = given("practice", "O").play("").stroke(&[(0, 1), (0, 0), (1, 0), (2, 0)]);
    assert_eq!(game.coloured_board(), json!(["J.........", "JJJ......."]));
}

#[test]
fn the_piece_in_play_is_not_painted_over_and_lands_on_what_is() {
    let game = given("practice", "O").play("").stroke(&[(4, 19), (4, 9)]).then("hard");
    assert_eq!(game.board()[..3], ["....##....", "....##....", "....#....."]);
    assert!(!given("zen", "").play("").0.change(Change::Brush { cell: Some(Cell::new(0, 0)) }));
}

#[test]
fn a_perfect_clear_is_shown_piece_by_piece() {
    let gap = given("practice", "SIIZZZ").board(&["######...."; 2]);
    let hint = gap.play("").perfect_clear();
    assert_eq!(
        (hint.note, hint.cells[0], hint.later.len()),
        (Some("hint.hold"), Cell::new(6, 0), 1)
    );
    assert_eq!(gap.part("queue", "SZSZSZ").play("").perfect_clear().note, Some("perfect.no"));
}

#[test]
fn a_typed_queue_is_searched_to_its_end_in_short_steps() {
    let game = given("practice", "IOJLSZTIOJL").play("");
    let coach = game.0.game().coach_for("perfect").unwrap();
    let mut search = coach.hint_in_steps(game.0.game().cloned());
    assert!(task::step(search.as_mut()).is_pending());
    let game = given("practice", "OOIIIIJJLL").play("");
    let hint = block_on(coach.hint_in_steps(game.0.game().cloned())).unwrap();
    assert_eq!(hint.later.len() % 5, 4);
}

#[test]
fn the_hint_the_bot_and_the_review_of_a_hard_puzzle_think_in_short_steps() {
    fn takes_many_steps<T>(mut work: Pin<Box<dyn Future<Output = T> + Send + '_>>) -> bool {
        (0..20).all(|_| task::step(work.as_mut()).is_pending())
    }
    let run = given("puzzle", &"SZ".repeat(10)).part("goal", json!({"perfect": true})).play("").0;
    let game = run.game();
    assert!(takes_many_steps(game.coach().unwrap().hint_in_steps(game.cloned())));
    assert!(takes_many_steps(game.bot(0, Role::Best).unwrap().plan_in_steps(game.cloned())));
    assert!(takes_many_steps(run.review("").unwrap()));
}

#[test]
fn a_search_that_is_not_sure_does_not_say_no() {
    let floating = given("practice", "SSSSSS").board(&["######....", ".........."]);
    assert_eq!(floating.play("").perfect_clear().note, Some("perfect.unknown"));
}

#[test]
fn a_hint_for_a_spin_has_its_presses() {
    let slot = ["####......", "###...####", "####.#####"];
    let game = given("practice", "TOOOOO").part("hold", "O").board(&slot).play("");
    let hint = game.0.game().coach().unwrap().hint(game.0.game()).unwrap();
    let name = |button: u8| match game.0.setup().cartridge().buttons[usize::from(button)].id {
        "soft" => "+soft 2000 -soft",
        id => id,
    };
    let script: Vec<_> = hint.presses.into_iter().map(name).collect();
    game.then(&script.join(" ")).has(json!({"lines": 2, "attack": 4}));
}

#[test]
fn the_placements_that_cost_finesse_are_drilled_and_a_missed_one_comes_sooner() {
    let script = "left left left left hard right left hard +right 500 -right hard 10";
    let played = given("sprint", "OTI").play(script);
    let drill = block_on(played.0.drill("").unwrap()).expect("two placements had faults");
    let position = drill.exercise().position;
    assert_eq!(position["targets"], json!(["O00", "T03"]));
    assert!(block_on(given("sprint", "O").play("hard 10").0.drill("").unwrap()).is_none());

    let targets = json!({"targets": ["O04", "T03", "I03", "S03"]});
    let game = Given(json!({"game": "tetris", "mode": "finesse", "position": targets})).play("");
    let missed = game.get("piece");
    let game = game.then("left hard hard hard").has(json!({"piece": missed, "placed": 2}));
    game.then(&"hard ".repeat(10)).has(json!({"outcome": "won", "placed": 12}));
}
