//! A game's buttons on the screen.

use gridcade::frontend::FingerPhase::{Moved, Up};
use gridcade::games::Games;

use super::{NOTICED, marathon, phones};
use crate::catch;
use crate::driver::Machine;
use crate::tour::SHAPES;

const BUTTONS: &str = r#"{"touch_buttons": true}"#;

#[test]
fn buttons_take_several_fingers_and_either_hand() {
    let machine = Machine::new();
    machine.write("settings.json", BUTTONS);
    let mut driver = marathon(&machine);
    driver.land_on(1, "Left").land_on(2, "Soft drop").land_on(3, "180").finger(2, Up, (0, 0));
    assert!(driver.holds("left") && driver.holds("flip") && !driver.holds("soft"));
    let (right, drop) = (driver.place_of("Right"), driver.place_of("Hard drop"));
    driver.finger(1, Moved, (right.x, right.y)).finger(1, Moved, (drop.x, drop.y));
    assert_eq!(driver.flick().presses(), "left soft flip right");
    assert!(!driver.pause().sees("Paused").holds("right"));
    assert!(right.x < 320);
    driver.tap("Settings").scroll_to("Left-handed touch");
    let row = driver.place_of("setting.left_handed");
    driver.tap_at(340, row.y).tap("Back").tap("Resume").wait(900);
    assert!(driver.place_of("Right").x > 320 && !driver.holds("right"));
}

#[test]
fn a_button_held_through_the_countdown_acts_as_it_ends() {
    let machine = Machine::new();
    machine.write("settings.json", BUTTONS);
    let mut driver = machine.launch();
    assert!(driver.tap("Tetris").tap("Play").land_on(1, "Left").wait(900).holds("left"));
}

#[test]
fn a_game_without_gestures_gets_buttons_once_a_finger_is_used() {
    static CATCH: Games = &[&catch::CARTRIDGE];
    let mut driver = Machine { games: CATCH, ..Machine::new() }.play("catch", "shower", &[]);
    driver.sees("Esc");
    assert_eq!(driver.tap_at(30, 320).does_not_see("Esc").tap("Left").presses(), "");
    assert_eq!(driver.wait(NOTICED).tap("Left").tap("Right").presses(), "left right");
    driver.keys("Z").sees("Esc");
}

#[test]
fn practice_has_its_undo_and_its_aids_beside_pause() {
    for machine in phones() {
        let mut driver = machine.play("tetris", "practice", &[]);
        let before = driver.run().state()["board"].clone();
        assert_ne!(driver.flick().wait(NOTICED).run().state()["board"], before);
        assert_eq!(driver.tap("tool.undo").run().state()["board"], before);
        let field = driver.tap("tool.paint").field().area;
        assert_ne!(driver.tap_at(field.x + 2, field.bottom() - 2).run().state()["board"], before);
    }
}

#[test]
fn no_button_lies_on_what_the_game_paints() {
    let modes = [("tetris", "marathon"), ("tetris", "versus"), ("snake", "party")];
    for ((shape, window), choice) in SHAPES.into_iter().flat_map(|it| [0, 1, 2, 3].map(|n| (it, n)))
    {
        let machine = Machine { window, ..Machine::new() };
        let (buttons, left) = (choice & 1 == 1, choice & 2 == 2);
        let settings = serde_json::json!({"touch_buttons": buttons, "left_handed": left,
            "all_figures": true, "plain_backdrop": true});
        machine.write("settings.json", settings.to_string());
        for (game, mode) in modes {
            let mut driver = machine.play(game, mode, &[]);
            let (spots, mut canvas) = (driver.tap_at(1, 1).app.hotspots(), driver.canvas.clone());
            let run = driver.run();
            let text =
                gridcade_kit::Text::new(Default::default(), &[run.setup().cartridge().phrases]);
            let mut scene = run.scene(&text);
            (scene.look.all_figures, scene.look.plain_backdrop) = (true, true);
            run.game().draw(&mut canvas, &scene);
            let pixel = |x, y| canvas.pixels()[(y * canvas.area().w + x) as usize];
            let is_bare = |spot: &gridcade_kit::paint::Rect| {
                (spot.y..spot.bottom()).all(|y| {
                    (spot.x..spot.right()).all(|x| pixel(x, y) == pixel(0, canvas.area().h - 1))
                })
            };
            assert!(!spots.is_empty() && spots.iter().all(is_bare), "{shape} {mode} {settings}");
        }
    }
}
