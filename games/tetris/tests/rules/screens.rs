//! What each screen says, and what it leaves out.

use gridcade_kit::paint::{Canvas, Color, Hue, Rect};
use gridcade_kit::{Language, Lead, Ranking, Scene, Setup, Text, Value, hud};
use gridcade_tetris::CARTRIDGE;

use crate::drawing::painted;
use crate::{FOUR_ROWS, Played, READY_FOR_FOUR, english, given};

fn words(game: &Played, all_figures: bool) -> Vec<String> {
    let (text, mut canvas) = (english(), Canvas::audited());
    let mut scene = game.0.scene(&text);
    scene.look.all_figures = all_figures;
    game.0.game().draw(&mut canvas, &scene);
    canvas.audit().expect("the canvas is audited").lines.clone()
}

fn says(game: &Played, word: &str) -> bool {
    words(game, false).iter().any(|line| line == word)
}

fn pixels(canvas: &Canvas, area: Rect) -> Vec<u8> {
    let places = (0..).zip(canvas.pixels());
    places.filter(|(at, _)| area.contains(at % 640, at / 640)).map(|(_, &pixel)| pixel).collect()
}

fn knocked_out() -> Played {
    given("versus", "").play(&format!("{} 1", "hard ".repeat(20)))
}

#[test]
fn a_mode_shows_what_it_is_about_and_the_expert_gets_more() {
    let sprint = given("sprint", "").play("");
    let about = ["Sprint", "Lines to go", "40", "Time", "0:00.00", "Hold", "Next"];
    assert_eq!(words(&sprint, false), about);
    for setup in Setup::all(&CARTRIDGE) {
        let game = Played(gridcade_kit::Run::new(setup, 1));
        let [plain, all] = [false, true].map(|all_figures| words(&game, all_figures));
        let figures = plain.iter().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        assert!(figures.count() <= 4, "{plain:?}");
        assert!(all.len() > plain.len() && plain.iter().all(|line| all.contains(line)), "{all:?}");
    }
}

#[test]
fn versus_counts_incoming_garbage_while_there_is_any() {
    let ready = given("versus", "I").board(&READY_FOR_FOUR);
    assert!(!says(&ready.play(""), "Incoming"));
    let sent = ready.play(FOUR_ROWS).then("1");
    assert!(says(&sent, "Incoming") && says(&sent, "4") && says(&sent, "4 sent"));
}

#[test]
fn versus_names_people_in_their_own_colours() {
    let (game, hues) = (given("versus", "").play(""), [Hue::Pink, Hue::Green, Hue::Red, Hue::Blue]);
    let (text, mut canvas) = (english(), Canvas::audited());
    let mut scene = game.0.scene(&text);
    scene.seat_hues = Some(hues);
    game.0.game().draw(&mut canvas, &scene);
    let inks = &canvas.audit().unwrap().inks;
    assert!(hues[..2].iter().all(|hue| inks.contains(&(hue.ink(), Color::PANEL))));
}

#[test]
fn a_later_round_shows_its_queue_and_counts_down() {
    let mut game = knocked_out();
    assert!(says(&game, "K.O.") && says(&game, "Win!"));
    game = game.then("500");
    let queue = |game: &Played| pixels(&painted(&game.0, |_| {}), Rect::new(274, 42, 56, 150));
    let (old, new) = (queue(&game), queue(&knocked_out().then("2500")));
    assert_ne!(old, new);
    for count in ["3", "2", "1"] {
        game = game.then("500");
        assert!(says(&game, count) && says(&game, "Round 2") && !says(&game, "K.O."));
        assert_eq!(queue(&game), new);
        assert_eq!(painted(&game.0, |_| {}).take_next_change(), Some(500));
    }
}

#[test]
fn each_card_of_a_match_of_four_names_its_target() {
    let game = given("versus", "I").board(&READY_FOR_FOUR).option("wells", 4);
    let aims = |game: &Played| {
        let words = words(game, false);
        Vec::from_iter(words.windows(3).filter(|it| it[1] == "→").map(|it| it.concat()))
    };
    assert_eq!(aims(&game.play("")), ["1→2", "2→3", "3→4", "4→1"]);
    assert_eq!(aims(&game.play(FOUR_ROWS).then("1"))[0], "1→3");
    let out = game.play(&"hard ".repeat(20)).then("1");
    assert_eq!(aims(&out), ["2→3", "3→4", "4→2"]);
    assert!(says(&out, "K.O.") && says(&out, "Sudden death"));
}

#[test]
fn a_big_moment_reaches_the_edge_of_the_screen_unless_motion_is_reduced() {
    let tetris = given("marathon", "I").board(&READY_FOR_FOUR).play(FOUR_ROWS);
    let perfect = given("marathon", "I").board(&READY_FOR_FOUR[1..]).play(FOUR_ROWS);
    for game in [tetris, perfect, knocked_out()] {
        for reduced_motion in [false, true] {
            let edge = |age| {
                let adjust = |scene: &mut Scene| {
                    scene.look.reduced_motion = reduced_motion;
                    scene.now += age;
                };
                pixels(&painted(&game.0, adjust), Rect::new(638, 0, 2, 360))
            };
            assert_eq!(edge(200) == edge(5000), reduced_motion);
        }
    }
}

#[test]
fn every_skin_shows_patterns() {
    let (game, text) = (given("zen", "").play(""), english());
    let blocks = CARTRIDGE.looks.iter().find(|look| look.id == "blocks").unwrap();
    for skin in blocks.menu_values() {
        let [plain, patterned] = [false, true].map(|patterns| {
            let (looks, mut canvas) = ([(blocks.id, skin.clone())], Canvas::default());
            let mut scene = game.0.scene(&text);
            (scene.looks, scene.look.patterns) = (&looks, patterns);
            game.0.game().draw(&mut canvas, &scene);
            canvas
        });
        assert!(plain.pixels() != patterned.pixels(), "{skin}");
    }
}

#[test]
fn a_grade_is_called_one() {
    let game = given("master", "").play("");
    assert!(says(&game, "Grade 9") && !says(&game, "9"));
    let text = english();
    assert_eq!(hud::measure(&text, Ranking::Grade, 0), "Grade 9");
}

#[test]
fn a_lead_of_nothing_has_no_sign_and_no_colour() {
    let text = Text::new(Language::ENGLISH, &[]);
    assert_eq!(hud::lead(&text, Lead::Progress(0)), ("0".into(), Color::MUTED));
    assert_eq!(hud::lead(&text, Lead::Time(40)), ("0.0".into(), Color::MUTED));
}

#[test]
fn faults_of_finesse_are_called_faults() {
    let all = words(&given("sprint", "O").play("left right hard"), true);
    assert!(all.windows(2).any(|pair| pair == ["Faults", "2"]), "{all:?}");
}

#[test]
fn a_puzzle_of_one_piece_has_few_figures_and_no_empty_trays() {
    let puzzle =
        given("puzzle", "I").board(&READY_FOR_FOUR).part("goal", serde_json::json!({"lines": 4}));
    assert!(!says(&puzzle.play(""), "Next") && !says(&puzzle.play(""), "Hold"));
    let counts = puzzle.play(FOUR_ROWS).0.summary().counts;
    assert_eq!(Vec::from_iter(counts.iter().map(|count| &*count.id)), ["pieces", "lines"]);
}

#[test]
fn instant_soft_drop_lies_beyond_the_fastest() {
    let soft = CARTRIDGE.modes[0].options.iter().find(|option| option.id == "soft").unwrap();
    let values = soft.menu_values();
    assert_eq!(values[0], Value::Number(1));
    assert_eq!(values[99..], [100, 0].map(Value::Number));
}
