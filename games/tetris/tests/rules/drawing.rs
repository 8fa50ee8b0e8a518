//! What the pictures must do. How they look is for eyes to judge.

use std::collections::BTreeSet;

use gridcade_kit::coach::Hint;
use gridcade_kit::paint::{Canvas, Rect};
use gridcade_kit::{Cell, Language, Run, Scene, Setup, Text};
use gridcade_tetris::CARTRIDGE;

use crate::{FOUR_ROWS, READY_FOR_FOUR, english, given};

/// The whole screen, in a scene that `adjust` may change.
pub(crate) fn painted(run: &Run, adjust: impl FnOnce(&mut Scene)) -> Canvas {
    let (text, mut canvas) = (english(), Canvas::default());
    let mut scene = run.scene(&text);
    adjust(&mut scene);
    run.game().draw(&mut canvas, &scene);
    canvas
}

fn field(run: &Run, area: Rect, hint: Option<&Hint>) -> Canvas {
    let (text, mut canvas) = (english(), Canvas::default());
    let mut scene = run.scene(&text);
    scene.hint = hint;
    run.game().draw_field(&mut canvas, area, &scene);
    canvas
}

/// The x and y of each pixel that differs.
fn changes(one: &Canvas, other: &Canvas) -> Vec<(i32, i32)> {
    let pairs = (0..).zip(one.pixels().iter().zip(other.pixels()));
    pairs.filter(|(_, (one, other))| one != other).map(|(at, _)| (at % 640, at / 640)).collect()
}

#[test]
fn a_falling_piece_is_all_that_changes_in_the_well() {
    let at = |script| painted(&given("marathon", "O").play(script).0, |_| {});
    let (well, path) = (Rect::new(240, 24, 160, 320), Rect::new(304, 72, 32, 48));
    let mut changed = changes(&at("4100"), &at("5600"));
    changed.retain(|&(x, y)| well.contains(x, y));
    assert!(!changed.is_empty() && changed.iter().all(|&(x, y)| path.contains(x, y)));
}

#[test]
fn effects_ask_for_frames_only_while_they_run() {
    let game = given("marathon", "I").board(&READY_FOR_FOUR).play(FOUR_ROWS);
    assert_eq!(painted(&game.0, |_| {}).take_next_change(), Some(0));
    assert_eq!(painted(&game.then("2000").0, |_| {}).take_next_change(), None);
}

#[test]
fn a_top_out_comes_to_rest() {
    let lost = given("marathon", "").play(&"hard ".repeat(30));
    let after = |ms| painted(&lost.0, |scene| scene.now += ms);
    assert_ne!(after(300).pixels(), after(700).pixels());
    assert_eq!(after(700).pixels(), after(9000).pixels());
}

#[test]
fn with_reduced_motion_a_drop_does_not_flash() {
    let game = given("marathon", "O").play("hard");
    let after = |ms| {
        painted(&game.0, |scene| {
            scene.look.reduced_motion = true;
            scene.now += ms;
        })
    };
    assert_eq!(after(20).pixels(), after(500).pixels());
}

#[test]
fn a_field_stays_in_its_area_and_shows_advice_and_mistakes_apart() {
    let cells = vec![Cell::new(0, 10), Cell::new(1, 10)];
    let (advice, mistake) = (Hint::advice(cells.clone()), Hint::mistake(cells));
    for setup in Setup::all(&CARTRIDGE) {
        let run = Run::new(setup, 1);
        for area in [Rect::new(50, 50, 96, 160), Rect::new(50, 50, 290, 150)] {
            let [plain, advised, warned] =
                [None, Some(&advice), Some(&mistake)].map(|hint| field(&run, area, hint));
            assert!(changes(&plain, &Canvas::default()).iter().all(|&(x, y)| area.contains(x, y)));
            assert_ne!(plain.pixels(), advised.pixels());
            assert_ne!(advised.pixels(), warned.pixels());
        }
    }
}

#[test]
fn the_eight_bit_colours_change_with_the_level() {
    let area = Rect::new(0, 0, 200, 360);
    let at = |level| field(&given("8-bit", "J").option("level", level).play("").0, area, None);
    assert_ne!(at(0).pixels(), at(1).pixels());
    assert_eq!(at(0).pixels(), at(10).pixels());
}

#[test]
fn the_note_of_a_hint_fits_beside_or_under_a_field_of_any_shape() {
    let run = given("marathon", "").play("").0;
    let hint = Hint::advice(Vec::new()).with_note("hint.hold");
    for language in Language::all() {
        for area in [Rect::new(50, 50, 96, 160), Rect::new(50, 50, 290, 230)] {
            let (text, mut canvas) = (Text::new(language, &[CARTRIDGE.phrases]), Canvas::audited());
            let mut scene = run.scene(&text);
            scene.hint = Some(&hint);
            run.game().draw_field(&mut canvas, area, &scene);
            let audit = canvas.audit().unwrap();
            assert!(audit.faults.is_empty() && !audit.lines.is_empty(), "{audit:?}");
        }
    }
}

#[test]
fn no_label_or_effect_covers_a_block() {
    let mut board = vec!["#.#######."; 12];
    board.extend(["#########."; 4]);
    for (mode, corner, size) in [("marathon", (240, 24), 16), ("versus", (108, 24), 16)] {
        let game = given(mode, "I").board(&board).part("lines", 8).play(FOUR_ROWS).then("1");
        assert_eq!(game.get("level"), 2);
        let settled = painted(&game.0, |scene| scene.now += 5000);
        for age in (0..1400).step_by(35) {
            let changed = changes(&painted(&game.0, |scene| scene.now += age), &settled);
            let is_on_a_block = |&(x, y): &(i32, i32)| {
                let (column, row) =
                    ((x - corner.0).div_euclid(size), (y - corner.1).div_euclid(size));
                (8..20).contains(&row) && (column == 0 || (2..9).contains(&column))
            };
            assert!(
                !changed.is_empty() && !changed.iter().any(is_on_a_block),
                "{mode} at {age} ms"
            );
        }
    }
}

#[test]
fn the_scenery_changes_with_the_level_and_with_nothing_else() {
    let scenery = |run: &Run| {
        let (text, mut canvas) = (english(), Canvas::default());
        run.game().draw_backdrop(&mut canvas, &run.scene(&text));
        assert_eq!(canvas.take_next_change(), None);
        canvas.pixels().to_vec()
    };
    for (mode, part, next_level) in [
        ("marathon", "lines", 10),
        ("zen", "lines", 10),
        ("8-bit", "lines", 10),
        ("master", "pieces", 100),
    ] {
        let first = scenery(&given(mode, "").play("").0);
        assert!(first == scenery(&given(mode, "").seed(7).play("left hard 3000").0), "{mode}");
        assert!(first != scenery(&given(mode, "").part(part, next_level).play("").0), "{mode}");
    }
}

#[test]
fn a_plain_backdrop_is_one_colour_in_every_mode() {
    for setup in Setup::all(&CARTRIDGE) {
        let (run, text, mut canvas) = (Run::new(setup, 0), english(), Canvas::default());
        let mut scene = run.scene(&text);
        scene.look.plain_backdrop = true;
        run.game().draw_backdrop(&mut canvas, &scene);
        assert_eq!(BTreeSet::from_iter(canvas.pixels()).len(), 1);
    }
}

#[test]
fn each_value_of_a_look_option_looks_different() {
    let (run, text) = (given("marathon", "T").play("").0, english());
    for option in CARTRIDGE.looks {
        let picture = |value| {
            let (looks, mut canvas) = ([(option.id, value)], Canvas::default());
            let mut scene = run.scene(&text);
            scene.looks = &looks;
            run.game().draw(&mut canvas, &scene);
            canvas.pixels().to_vec()
        };
        let pictures: BTreeSet<_> = option.menu_values().into_iter().map(picture).collect();
        assert_eq!(pictures.len(), option.menu_values().len(), "{}", option.id);
    }
}

#[test]
fn only_console_asks_its_question_on_the_pause_screen() {
    for setup in Setup::all(&CARTRIDGE) {
        let (run, text, mut canvas) = (Run::new(setup, 1), english(), Canvas::audited());
        run.game().draw_pause(&mut canvas, Rect::new(160, 8, 320, 48), &run.scene(&text));
        let asks = canvas.audit().unwrap().lines.concat().contains("End this game?");
        assert_eq!(asks, run.setup().mode().id == "console");
    }
}

#[test]
fn a_lesson_has_no_ghost_and_shows_cells_above_the_well() {
    let text = english();
    let picture = |script, cells| {
        let (run, hint) = (given("marathon", "O").play(script).0, Hint::mistake(cells));
        let (mut scene, mut canvas) = (run.scene(&text), Canvas::default());
        scene.hint = Some(&hint);
        run.game().draw_field(&mut canvas, Rect::new(0, 0, 228, 246), &scene);
        canvas.pixels().to_vec()
    };
    let (plain, under_the_piece) = (picture("", Vec::new()), 100 * Canvas::WIDE.0 as usize);
    assert!(plain[under_the_piece..] == picture("left", Vec::new())[under_the_piece..]);
    assert!(plain != picture("", vec![gridcade_kit::Cell::new(0, 23)]));
}
