//! What the pictures promise.

use gridcade_kit::bot::Role;
use gridcade_kit::coach::Hint;
use gridcade_kit::paint::{Canvas, Rect};
use gridcade_kit::{Cell, Cue, Language, Run, Scene, Setup, Text, hud};
use gridcade_snake::CARTRIDGE;
use serde_json::json;

use crate::support::*;

fn stage_area() -> Rect {
    hud::Layout::of(&Canvas::default()).stage
}

fn text(language: Language) -> Text {
    Text::new(language, &[CARTRIDGE.phrases])
}

/// The field of `run` in `area`, in a scene that `adjust` has changed.
fn field<'a>(
    run: &'a Run,
    area: Rect,
    hint: Option<&'a Hint>,
    adjust: impl Fn(&mut Scene),
) -> Canvas {
    let (mut canvas, text) = (Canvas::default(), text(Language::ENGLISH));
    let mut scene = run.scene(&text);
    scene.hint = hint;
    adjust(&mut scene);
    run.game().draw_field(&mut canvas, area, &scene);
    canvas
}

fn stage(run: &Run, adjust: impl Fn(&mut Scene)) -> Vec<u8> {
    field(run, stage_area(), None, adjust).pixels().to_vec()
}

#[test]
fn the_eyes_answer_a_key_at_once_at_every_size() {
    for size in ["12x10", "24x18", "30x30", "40x30", "28x20", "8x8"] {
        let mut run = play(json!({"options": {"size": size}, "script": "150"}));
        let before = stage(&run, |_| {});
        go_on(&mut run, "up");
        assert!(before != stage(&run, |_| {}), "{size}");
    }
}

#[test]
fn the_snake_glides_and_a_step_makes_no_jump() {
    let mut run = play(json!({"mode": "wrap", "position": {"food": [[0, 0]]}, "script": "135"}));
    for _ in 0..20 {
        let (start, end) = (stage(&run, |_| {}), stage(&run, |scene| scene.now += STEP));
        let middle = stage(&run, |scene| scene.now += STEP / 2);
        run.advance(STEP);
        // The outline of a head overhangs its cell, and appears at once beyond an edge.
        let jump = end.iter().zip(stage(&run, |_| {})).filter(|&(old, new)| *old != new).count();
        assert!(start != middle && middle != end && jump < 16, "{jump}");
    }
}

#[test]
fn the_picture_comes_to_rest_within_a_second_of_the_end() {
    let lost = play(json!({"script": "9999"}));
    let won = play(
        json!({"options": {"size": "8x8"}, "position": {"body": winding(1)}, "script": "135"}),
    );
    for run in [lost, won] {
        let asks =
            |delay| field(&run, stage_area(), None, |scene| scene.now += delay).take_next_change();
        assert_eq!((asks(600), asks(1000)), (Some(0), None));
    }
}

#[test]
fn with_reduced_motion_a_crash_does_not_shake_the_field() {
    let run = play(json!({"script": "9999"}));
    let top = |delay, reduced_motion| {
        let picture = stage(&run, |scene| {
            (scene.now, scene.look.reduced_motion) = (scene.now + delay, reduced_motion)
        });
        picture[..640 * 40].to_vec()
    };
    assert!(top(40, true) == top(1000, true) && top(40, false) != top(1000, false));
}

#[test]
fn the_field_stays_in_its_area_and_shows_hints_and_patterns_at_any_size() {
    let route = vec![Cell::new(1, 1), Cell::new(2, 1), Cell::new(3, 1)];
    let hints = [Hint::advice(route.clone()), Hint::mistake(route)];
    for setup in Setup::all(&CARTRIDGE) {
        let mut run = Run::new(setup, 0);
        run.advance(200);
        for side in (80..=400).step_by(23) {
            let area = Rect::new(50, 10, side, side.min(336));
            let plain = field(&run, area, None, |_| {});
            let mut painted = (0..).zip(plain.pixels()).filter(|&(_, &pixel)| pixel != 0);
            assert!(painted.all(|(index, _)| area.contains(index % 640, index / 640)));
            let [advice, mistake] =
                hints.each_ref().map(|hint| field(&run, area, Some(hint), |_| {}));
            let patterned = field(&run, area, None, |scene| scene.look.patterns = true);
            assert!(
                [&advice, &mistake, &patterned]
                    .iter()
                    .all(|other| other.pixels() != plain.pixels())
            );
            assert!(advice.pixels() != mistake.pixels());
        }
    }
}

#[test]
fn every_screen_between_rounds_and_levels_has_its_words() {
    let mut canvas = Canvas::audited();
    let duels =
        ["1", "2", "3", "human"].map(|who| json!({"mode": "duel", "options": {"opponent": who}}));
    let party = json!({"mode": "party", "options": {"size": "12x10", "field": "maze"}});
    for scenario in duels.into_iter().chain([json!({"mode": "maze"}), party]) {
        let mut run = play(scenario);
        let is_break = |run: &Run| {
            run.marks().iter().any(|mark| matches!(mark.cue, Cue::RoundOver | Cue::LevelUp))
        };
        bots_play(&mut run, Role::Demo, is_break);
        for wait in [100, 1400] {
            run.advance(wait);
            for language in Language::all() {
                run.game().draw(&mut canvas, &run.scene(&text(language)));
            }
        }
    }
    assert_eq!(canvas.audit().unwrap().faults.first(), None);
}

#[test]
fn help_cards_are_still_pictures_that_all_differ() {
    let (run, text) = (play(json!({})), text(Language::ENGLISH));
    let cards = CARTRIDGE.help.iter().map(|card| {
        let mut canvas = Canvas::default();
        (card.draw)(&mut canvas, Rect::new(0, 0, 184, 76), &run.scene(&text));
        assert_eq!(canvas.take_next_change(), None);
        canvas.pixels().to_vec()
    });
    assert_eq!(cards.collect::<std::collections::BTreeSet<_>>().len(), CARTRIDGE.help.len());
}

#[test]
fn a_snake_of_one_or_two_cells_is_painted_even_in_a_tiny_area() {
    let position = json!({"body": [[2, 0]], "food": [[0, 0]]});
    let mut run = play(json!({"options": {"size": "40x30"}, "position": position}));
    while !run.is_over() {
        run.advance(45);
        for area in [Rect::new(0, 0, 42, 32), Rect::new(0, 0, 96, 160), stage_area()] {
            let canvas = field(&run, area, Some(&Hint::default()), |_| {});
            assert!(canvas.pixels().iter().any(|&pixel| pixel != 0));
        }
    }
}

#[test]
fn each_modes_help_fits_on_a_page() {
    for mode in CARTRIDGE.modes {
        let cards = CARTRIDGE.help.iter().filter(|card| card.is_in(mode.id));
        assert!([3, 4, 5, 6].contains(&cards.count()), "{}", mode.id);
    }
}

#[test]
fn the_picture_at_the_very_end_of_a_won_game_shows_the_last_step() {
    let position = json!({"body": winding(1)});
    let run = play(json!({"options": {"size": "8x8"}, "position": position, "script": "135"}));
    let (at_the_end, at_rest) = (stage(&run, |_| {}), stage(&run, |scene| scene.now += 2000));
    // The last apple was in the bottom-left cell.
    let corner = |picture: &[u8]| -> Vec<u8> {
        (310..335).flat_map(|y| picture[y * 640 + 160..][..15].to_vec()).collect()
    };
    assert_eq!(corner(&at_the_end), corner(&at_rest));
    let before = play(json!({"options": {"size": "8x8"}, "position": position}));
    assert_ne!(corner(&at_the_end), corner(&stage(&before, |_| {})));
}

#[test]
fn each_colour_and_fruit_looks_different() {
    let (run, text) = (play(json!({})), text(Language::ENGLISH));
    for option in CARTRIDGE.looks {
        let values = option.menu_values();
        let pictures = values.iter().map(|value| {
            let (mut canvas, looks) = (Canvas::default(), [(option.id, value.clone())]);
            let mut scene = run.scene(&text);
            scene.looks = &looks;
            run.game().draw_field(&mut canvas, stage_area(), &scene);
            canvas.pixels().to_vec()
        });
        assert_eq!(pictures.collect::<std::collections::BTreeSet<_>>().len(), values.len());
    }
}

#[test]
fn a_race_shows_its_ghost_on_the_field_unless_it_is_a_match() {
    let text = text(Language::ENGLISH);
    let race = |mode: &str, ghosts_script: &str| {
        let run = play(json!({"mode": mode, "script": "600"}));
        let ghost = play(json!({"mode": mode, "script": ghosts_script}));
        let mut canvas = Canvas::default();
        let is_painted = run.game().draw_race(ghost.game(), &mut canvas, &run.scene(&text));
        is_painted.then(|| canvas.pixels().to_vec())
    };
    assert!(
        race("classic", "up 600").is_some()
            && race("classic", "up 600") != race("classic", "down 600")
    );
    assert_eq!(race("duel", "600"), None);
}

#[test]
fn the_backdrop_is_still_and_differs_by_mode_and_level() {
    let text = text(Language::ENGLISH);
    let modes =
        ["classic", "wrap", "rush", "maze", "zen", "duel"].map(|mode| json!({"mode": mode}));
    let others = [
        json!({"mode": "remix", "options": {"twin": "on"}}),
        json!({"mode": "maze", "options": {"level": 2}}),
    ];
    let pictures = modes.into_iter().chain(others).map(|scenario| {
        let (run, mut canvas) = (play(scenario), Canvas::default());
        run.game().draw_backdrop(&mut canvas, &run.scene(&text));
        assert_eq!(canvas.take_next_change(), None);
        canvas.pixels().to_vec()
    });
    assert_eq!(pictures.collect::<std::collections::BTreeSet<_>>().len(), 8);
}
