//! Every mode, on screens of every shape.

use gridcade_kit::bot::Role;
use gridcade_kit::paint::{Canvas, Rect};
use gridcade_kit::{KeyHint, Language, Run, Setup, Summary, Text, hud};
use gridcade_snake::CARTRIDGE;
use serde_json::json;

use crate::support::*;

/// A canvas, and what the launcher's buttons take of its width and its height.
type Shape = ((i32, i32), (i32, i32));

const SHAPES: [Shape; 9] = [
    ((640, 360), (0, 0)),
    ((640, 480), (0, 0)),
    ((840, 360), (0, 0)),
    ((300, 500), (0, 0)),
    ((300, 533), (0, 0)),
    ((300, 666), (0, 0)),
    ((375, 500), (0, 0)),
    ((640, 360), (122, 0)),
    ((300, 533), (0, 144)),
];

/// The keys of everyone who plays, and the launcher's.
fn keys(run: &Run) -> Vec<KeyHint> {
    let of_seat = |seat| {
        let caps = (0..).zip(["W", "S", "A", "D"]);
        caps.map(move |(it, cap)| KeyHint { button: Some((seat, it)), ..KeyHint::new(cap, "Down") })
    };
    let launcher = [("Esc", "Pause"), ("R", "Retry"), ("Bksp", "Rewind")];
    let launcher = launcher.map(|(key, label)| KeyHint::new(key, label));
    run.setup().people().flat_map(of_seat).chain(launcher).collect()
}

/// The screen of `run` with all its figures, in a race against itself unless it is a match.
fn paint(run: &Run, (size, taken): Shape, language: Language) -> Canvas {
    let (mut canvas, text) =
        (Canvas::new(size).with_audit(), Text::new(language, &[CARTRIDGE.phrases]));
    let room = canvas.room();
    canvas.set_room(Rect { w: room.w - taken.0, h: room.h - taken.1, ..room });
    let keys = if taken == (0, 0) { keys(run) } else { Vec::new() };
    if keys.is_empty() {
        hud::omit_key_column(&mut canvas);
    }
    hud::reserve_keys(&mut canvas, &keys);
    let (best, mut scene) = (Summary { score: 888, ..Summary::default() }, run.scene(&text));
    (scene.keys, scene.best, scene.look.all_figures) = (&keys, Some(&best), true);
    if !run.game().draw_race(run.game(), &mut canvas, &scene) {
        run.game().draw(&mut canvas, &scene);
    }
    canvas
}

/// Each mode on each field of the menu, the oddest fields, every switch, and a full party.
fn games() -> Vec<Run> {
    let sized = |mode: &str, size| play(json!({"mode": mode, "options": {"size": size}}));
    let modes = Setup::all(&CARTRIDGE).map(|setup| setup.mode().id);
    let usual = modes.flat_map(|mode| ["12x10", "24x18", "30x30"].map(|size| sized(mode, size)));
    let odd = ["8x8", "40x8", "8x30", "40x30"].map(|size| sized("classic", size));
    let others = [
        json!({"mode": "remix", "options": blend("24x18", &SWITCHES)}),
        json!({"mode": "maze", "options": {"lives": 3, "level": 12}}),
        json!({"mode": "party", "options": {"people": 4, "field": "maze"}}),
    ];
    usual.chain(odd).chain(others.map(play)).collect()
}

#[test]
fn every_mode_fits_every_shape_and_its_field_stays_in_place() {
    for start in games() {
        let mut later = start.clone();
        bots_play(&mut later, Role::Demo, |run| run.game().score() > 10 || run.time() > 20_000);
        for shape in SHAPES {
            let pictures = Language::all().into_iter().map(|language| (language, &later));
            let pictures = pictures.chain([(Language::ENGLISH, &start)]);
            let fields = Vec::from_iter(pictures.map(|(language, run)| {
                let (canvas, mode) = (paint(run, shape, language), run.setup().mode().id);
                assert_eq!(canvas.audit().unwrap().faults.first(), None, "{mode} {shape:?}");
                let field = canvas.landmarks().field.expect("a field");
                assert_eq!(field.area.intersection(canvas.room()), field.area, "{mode} {shape:?}");
                field
            }));
            assert!(fields.iter().all(|field| *field == fields[0]));
        }
    }
}

#[test]
fn an_upright_field_takes_the_full_width() {
    for (size, columns) in [("12x10", 12), ("24x18", 24), ("30x30", 30)] {
        for mode in ["classic", "maze", "party"] {
            let run = play(json!({"mode": mode, "options": {"size": size}}));
            for shape in SHAPES.into_iter().filter(|&((width, _), _)| width == 300) {
                let field = paint(&run, shape, Language::ENGLISH).landmarks().field.unwrap();
                assert_eq!(field.size, 294 / columns, "{mode} {size} {shape:?}");
            }
        }
    }
}

#[test]
fn the_landmarks_stand_in_the_lower_corners_of_any_canvas() {
    let text = Text::new(Language::ENGLISH, &[CARTRIDGE.phrases]);
    // The crown of the orchard's tree.
    let crown = |size: (i32, i32)| {
        let (run, mut canvas) = (play(json!({})), Canvas::new(size));
        run.game().draw_backdrop(&mut canvas, &run.scene(&text));
        let row = |y| canvas.pixels()[(y * size.0 + size.0 - 70) as usize..][..40].to_vec();
        Vec::from_iter((size.1 - 130..size.1 - 100).map(row))
    };
    assert!(SHAPES.iter().all(|&(size, _)| crown(size) == crown(Canvas::WIDE)));
}
