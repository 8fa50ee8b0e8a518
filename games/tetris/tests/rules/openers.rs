//! The opener trainer, on small diagrams of a player's own.

use gridcade_kit::bot::Role;
use gridcade_kit::launcher::InputSources;
use gridcade_kit::replay::{self, Label, Replay};
use gridcade_kit::{Learnt, Run, Setup};
use gridcade_tetris::CARTRIDGE;
use serde_json::{Value, json};

use crate::{Given, Played};

const LEFT_WALL: &str = "+left 400 -left ";
/// An O on an I, both where they fall by themselves.
const TOWER: [&str; 3] = ["....OO....", "....OO....", "...IIII..."];

fn own(diagrams: Value) -> Given {
    let position = json!({"diagrams": diagrams});
    Given(json!({"game": "tetris", "mode": "openers", "position": position}))
        .option("side", "normal")
}

/// A game of `diagrams` whose first pieces are `pieces`.
fn dealt(diagrams: Value, pieces: &str) -> Played {
    let games = (0..2000).map(|seed| own(diagrams.clone()).seed(seed).play(""));
    games.into_iter().find(|game| game.pieces().starts_with(pieces)).expect("some seed deals that")
}

impl Played {
    fn pieces(&self) -> String {
        ["piece", "next"]
            .map(|part| self.get(part).as_str().unwrap_or_default().to_owned())
            .concat()
    }

    /// Lets the bot finish the build, and waits for the next.
    fn built(mut self) -> Self {
        let (builds, mut sources) = (self.get("builds"), InputSources::bots(&self.0, Role::Best));
        while self.get("builds") == builds {
            sources.advance(&mut self.0, 20);
        }
        self.then("1000")
    }

    fn learnt(&self) -> Vec<u8> {
        self.0.summary().learnt.into_values().collect()
    }
}

#[test]
fn a_wrong_piece_is_taken_back_at_once() {
    let game = dealt(json!([TOWER]), "IO").then(LEFT_WALL).then("hard");
    let game = game.has(json!({"board": [], "piece": "I", "misses": 1, "fault": "place"}));
    game.then("hard hard").has(json!({"builds": 1, "score": 0, "fault": null}));
}

#[test]
fn a_piece_that_would_shut_another_out_is_too_early() {
    let game = dealt(json!([["#.IIII####", "#.OO.#####", "#.OO.#####"]]), "IO");
    let game = game.then("left hard").has(json!({"fault": "order", "piece": "I"}));
    game.then("hold left left hard hold left hard").has(json!({"builds": 1, "misses": 1}));
}

#[test]
fn a_piece_with_nothing_under_it_yet_is_too_early() {
    dealt(json!([TOWER]), "OI").then("hard").has(json!({"fault": "order", "board": []}));
}

#[test]
fn a_right_place_is_wrong_if_the_queue_cannot_finish_from_it() {
    // The I has no place, so it must be the piece that is held.
    let diagram = ["OO.......L", "OO.....LLL"];
    let game = dealt(json!([diagram]), "OI");
    assert_eq!(game.pieces().as_bytes()[2], b'L');
    game.then("hold").has(json!({"fault": "hold", "hold": null, "piece": "O"}));

    // Two variations, of which only one can have its second piece.
    let variations = json!([["OO........", "OOIIII...."], ["J...OO....", "JJJ.OO...."]]);
    let games = (0..500).map(|seed| own(variations.clone()).seed(seed).play(""));
    let mut games =
        games.filter(|it| it.pieces().starts_with("OI") && !it.pieces()[..4].contains('J'));
    let game = games.next().expect("some seed deals that").then("hard");
    game.has(json!({"board": [], "misses": 1, "fault": "queue"}));
}

#[test]
fn a_t_that_can_spin_must() {
    let game = dealt(json!([["####......", "###TTT####", "####T#####"]]), "T");
    let game = game.then("cw hard").has(json!({"misses": 1}));
    game.then("cw +soft 2000 -soft cw hard").has(json!({"builds": 1, "lines": 2}));
}

#[test]
fn a_follow_up_starts_where_its_diagram_does_and_can_be_left_out() {
    let diagrams = json!([["...IIII..."], ["....OO....", "....OO....", "...####..."]]);
    let game = dealt(diagrams.clone(), "IO");
    assert_eq!(game.get("outline").as_array().map(Vec::len), Some(1));
    game.then("hard").has(json!({"builds": 0})).then("hard").has(json!({"builds": 1}));
    assert_eq!(own(diagrams).option("bags", "first").play("").built().get("pieces"), 1);
}

#[test]
fn either_side_may_be_built_when_both_are_asked_for() {
    let start = |seed| own(json!([["IIII......"]])).option("side", "both").seed(seed).play("");
    for game in (0..40).map(start).filter(|game| game.get("piece") == "I") {
        game.then(LEFT_WALL).then("hard").has(json!({"score": 1}));
    }
}

#[test]
fn diagrams_that_no_bags_build_get_just_their_pieces() {
    let game = own(json!([["OOOOOOOO..", "OOOOOOOO.."]])).play("");
    assert!(game.pieces().starts_with("OOOO"));
    game.built().has(json!({"score": 1}));
}

#[test]
fn a_bag_that_was_missed_comes_back_after_one_other() {
    let game = dealt(json!([TOWER]), "IO");
    let missed = game.pieces();
    let game = game.then("left hard").built();
    assert_ne!(game.pieces(), missed);
    assert_eq!(game.built().pieces(), missed);
}

#[test]
fn clean_builds_are_learnt_and_a_miss_sets_that_back() {
    let game = own(json!([TOWER])).play("").built().built().built();
    assert_eq!(game.learnt(), [3]);
    let game = game.then(LEFT_WALL).then("hard").then(LEFT_WALL).then("hard").built();
    assert_eq!(game.learnt(), [2]);
    let game = (0..6).fold(game, |game, _| game.built());
    assert_eq!(game.has(json!({"outcome": "won", "score": 9})).learnt(), [4]);
}

#[test]
fn the_side_that_is_known_least_comes_most_and_a_replay_knows_why() {
    let mut setup = Setup::for_mode(&CARTRIDGE, "openers").unwrap();
    setup.set("opener", "mix").unwrap();
    setup.set("bags", "first").unwrap();
    let ids = setup.mode().options[0].menu_values();
    let sides = ids.iter().flat_map(|id| ['d', 'm'].map(|side| format!("{id}/{side}1")));
    setup.set_learnt(Learnt::from_iter(
        sides.map(|key| (key.clone(), 4 * u8::from(!key.starts_with("mko")))),
    ));
    let firsts = (0..60).map(|seed| Run::new(setup.clone(), seed));
    let weak = firsts.filter(|run| run.state()["opener"] == "mko").count();
    assert!(weak > 15, "{weak}");

    let run = Played(Run::new(setup, 1)).built().0;
    let text = replay::write(&run, &Label::default());
    let copy = Replay::parse(&[&CARTRIDGE], text.as_bytes()).unwrap().run().unwrap();
    assert_eq!((copy.state(), copy.summary()), (run.state(), run.summary()));
}

#[test]
fn diagrams_that_cannot_be_built_are_refused_with_the_cause() {
    let refusal = |diagrams| own(diagrams).start().err().expect("it is refused");
    assert!(refusal(json!([TOWER, ["IIIII....."]])).contains("diagram 2 has cells of I"));
    assert!(refusal(json!([["IIII......", ".........."]])).contains("cannot be placed"));
    assert!(refusal(json!([["####......"]])).contains("no pieces"));
    assert!(refusal(json!([])).contains("1 to 32"));
}

/// The game that drills the fumen of `run`, or of its first position.
fn drill_of(run: &Run, is_whole: bool) -> Played {
    let notation = CARTRIDGE.workshop.and_then(|it| it.notation()).expect("it has fumens");
    let text =
        if is_whole { notation.write_run(run) } else { notation.write_position(run.setup()) };
    let pages = notation.read(&text.expect("it is written")).expect("a fumen").expect("it reads");
    let position = pages.drill(0).expect("it has pieces").position;
    own(position["diagrams"].clone()).play("")
}

#[test]
fn a_fumen_is_drilled_whether_it_is_drawn_in_colour_or_a_piece_at_a_time() {
    let drawn = crate::given("practice", "").board(&TOWER).play("");
    drill_of(&drawn.0, false).built().has(json!({"pieces": 2, "score": 1}));

    let tki = Given(json!({"game": "tetris", "mode": "openers"})).play("").built();
    drill_of(&tki.0, true).built().has(json!({"pieces": 15, "lines": 6, "score": 1}));
}
