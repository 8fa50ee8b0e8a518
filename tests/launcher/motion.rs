//! A frame that paints only what moves leaves the same picture as one that paints everything.

use std::sync::Arc;

use gridcade::app::{App, Environment, Opening};
use gridcade::frontend::{FingerPhase, Frontend};
use gridcade::games::GAMES;
use gridcade::store::MemoryStorage;
use gridcade_kit::paint::{Canvas, Rect};
use gridcade_kit::task::Queue;
use gridcade_kit::{Random, Setup};

use crate::driver::{Driver, Machine};

/// Plays 300 frames, with `keys_at` each, and returns how many painted only a part.
fn parts_painted(
    open: impl Fn() -> Driver,
    keys_at: impl Fn(&Driver, u64) -> &'static str,
) -> usize {
    let (mut sparing, mut thorough) = (open(), open());
    let mut parts = 0;
    for frame in 0..300 {
        let keys = keys_at(&sparing, frame);
        for driver in [&mut sparing, &mut thorough] {
            driver.keys(keys).now += 16;
        }
        sparing.frame();
        thorough.canvas = Canvas::new(thorough.canvas.size());
        thorough.frame();
        let mode = sparing.run().setup().mode().id;
        assert!(sparing.canvas.pixels() == thorough.canvas.pixels(), "{mode}, frame {frame}");
        parts += usize::from(sparing.app.repainted() != sparing.canvas.area());
    }
    parts
}

/// A game whose bots think in the same frames each time.
fn on_one_thread(setup: &Setup) -> Driver {
    let (machine, queue) = (Machine::new(), Arc::new(Queue::default()));
    let environment = Environment { executor: queue.clone(), ..machine.environment() };
    let opening = Opening::Game(setup.clone(), Some(1));
    let app = App::new(GAMES, Arc::new(MemoryStorage::default()), environment, opening);
    Driver::new(app, machine, Some(queue))
}

/// Heads for the apple.
fn chase(driver: &Driver, _: u64) -> &'static str {
    let state = driver.run().state();
    let gap = |axis: usize| Some(state["food"][axis].as_i64()? - state["body"][0][axis].as_i64()?);
    let way = match (gap(0), gap(1)) {
        (_, Some(1..)) => "Up",
        (_, Some(..=-1)) => "Down",
        (Some(1..), _) => "Right",
        _ => "Left",
    };
    let is_heading = state["heading"].as_str().is_some_and(|it| way.eq_ignore_ascii_case(it));
    if is_heading && driver.run().time() > 0 { "" } else { way }
}

#[test]
fn a_snake_that_glides_and_eats() {
    let blend = [("wrap", "on"), ("portals", "on"), ("twin", "on"), ("cheese", "on")];
    for (mode, options) in [("zen", &[("size", "12x10")][..]), ("wrap", &[]), ("remix", &blend)] {
        for window in [(1280, 720), (360, 640)] {
            let open = || Machine { window, ..Machine::new() }.play("snake", mode, options);
            assert!(parts_painted(open, chase) > 50, "{mode} {window:?}");
        }
    }
}

#[test]
fn a_finger_that_moves_and_presses_nothing_costs_no_whole_picture() {
    for (game, mode) in [("snake", "wrap"), ("tetris", "sprint")] {
        for window in [(640, 360), (360, 640)] {
            let [mut sparing, mut thorough] = [(); 2].map(|()| {
                let mut driver = Machine { window, ..Machine::new() }.play(game, mode, &[]);
                driver.keys("Up").finger(0, FingerPhase::Down, (100, 100));
                driver
            });
            let mut parts = 0;
            for frame in 0..100 {
                thorough.canvas = Canvas::new(thorough.canvas.size());
                for driver in [&mut sparing, &mut thorough] {
                    driver.now += 16;
                    driver.finger(0, FingerPhase::Moved, (100 + frame / 2, 100));
                }
                assert!(sparing.canvas.pixels() == thorough.canvas.pixels(), "{game} {frame}");
                let Rect { w, h, .. } = sparing.app.repainted();
                parts += usize::from(w * h < 20_000);
            }
            assert!(parts > 60, "{game} {window:?}: {parts}");
        }
    }
}

#[test]
fn a_stopwatch_beside_a_piece_that_shifts_when_a_release_says() {
    for locale in ["en", "zh"] {
        let keys_at = |_: &Driver, frame| match frame {
            50 => "+Left +Right",
            80 => "-Right",
            120 => "-Left M",
            _ => "",
        };
        let open = || Machine { locale, ..Machine::new() }.play("tetris", "sprint", &[]);
        assert!(parts_painted(open, keys_at) > 100);
    }
}

#[test]
fn a_release_that_moves_nothing_paints_nothing() {
    let mut driver = Machine::new().play("tetris", "marathon", &[]);
    driver.keys("300 +Left 40 -Left");
    assert!(driver.app.repainted().is_empty());
    assert!(driver.sleep > Some(200), "the auto-shift is no longer waited for");
}

#[test]
fn any_presses_and_releases_in_any_mode_of_tetris() {
    let keys = ["+Left", "-Left", "+Right", "-Right", "+Down", "-Down", "+Up", "-Up", "+C", "-C"];
    let keys_at = |_: &Driver, frame| {
        keys.get(Random::new(frame, "keys").below(30)).copied().unwrap_or_default()
    };
    let mut parts = 0;
    for mut setup in Setup::all(GAMES[0]) {
        parts += parts_painted(|| on_one_thread(&setup), keys_at);
        // Some modes have no handling.
        ["das", "arr", "soft"].iter().for_each(|option| _ = setup.set(option, "0"));
        parts += parts_painted(|| on_one_thread(&setup), keys_at);
    }
    assert!(parts > 3000, "{parts}");
}
