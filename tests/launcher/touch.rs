//! The launcher and its games under a finger, with no key pressed.

mod buttons;
mod gestures;
mod menus;

use gridcade::frontend::FingerPhase::{Down, Moved, Up};
use gridcade_kit::paint::Tiles;

use crate::driver::{Driver, Machine};

/// A phone of 360x640 points, held either way.
const PHONES: [(u32, u32); 2] = [(640, 360), (360, 640)];
/// A button counts once it has been in sight for this long.
const NOTICED: u32 = 400;

fn phones() -> [Machine; 2] {
    PHONES.map(|window| Machine { window, ..Machine::new() })
}

impl Driver {
    fn field(&self) -> Tiles {
        self.canvas.landmarks().field.expect("a field")
    }

    fn pause(&mut self) -> &mut Self {
        self.tap("Pause").wait(NOTICED)
    }

    /// The buttons that have been pressed in the game, by name.
    fn presses(&self) -> String {
        let presses = self.run().log().iter().filter(|record| record.input.pressed);
        let buttons = self.run().setup().cartridge().buttons;
        presses.map(|it| buttons[usize::from(it.input.button)].id).collect::<Vec<_>>().join(" ")
    }

    fn holds(&self, button: &str) -> bool {
        self.run().is_held(0, self.run().setup().cartridge().button(button).expect("a button"))
    }

    /// Lands a finger at the first point, and takes it to each of the others in `ms`.
    fn drag(&mut self, ms: u32, points: &[(i32, i32)]) -> &mut Self {
        self.finger(0, Down, points[0]);
        let samples = ms as i32 / 20;
        for leg in points.windows(2) {
            for sample in 1..=samples {
                let along = |from: i32, to: i32| from + (to - from) * sample / samples;
                let point = (along(leg[0].0, leg[1].0), along(leg[0].1, leg[1].1));
                self.wait(20).finger(0, Moved, point);
            }
        }
        self
    }

    fn stroke(&mut self, ms: u32, points: &[(i32, i32)]) -> &mut Self {
        self.drag(ms, points).finger(0, Up, points[points.len() - 1]).wait(20)
    }

    fn flick(&mut self) -> &mut Self {
        self.stroke(60, &[(220, 100), (225, 190)])
    }

    /// Drags the list up until it shows `words`.
    fn scroll_to(&mut self, words: &str) -> &mut Self {
        for _ in 0..20 {
            if self.text().contains(words) {
                break;
            }
            self.stroke(100, &[(60, 220), (60, 100), (60, 100)]);
        }
        self.sees(words)
    }

    fn land_on(&mut self, id: u64, name: &str) -> &mut Self {
        let place = self.place_of(name);
        self.finger(id, Down, (place.x, place.y))
    }
}

fn marathon(machine: &Machine) -> Driver {
    let mut driver = machine.launch();
    driver.tap("Tetris").tap("Play").wait(900);
    driver
}

#[test]
fn tetris_is_played_from_launch_to_the_high_scores() {
    for machine in phones() {
        let mut driver = marathon(&machine);
        while !driver.run().is_over() {
            assert!(driver.now < 10_000, "flicks drop nothing");
            driver.flick();
        }
        let score = driver.run().game().score();
        driver.wait(900 + NOTICED).tap("scores.title").sees("High scores").sees("Player");
        assert!(score > 0 && machine.scores()[0].summary.score == score);
        assert_eq!(machine.replay(&machine.scores()[0].id).game().score(), score);
    }
}

#[test]
fn snake_is_played_from_launch_to_the_high_scores() {
    for machine in phones() {
        let mut driver = machine.launch();
        driver.tap("Snake").tap("Play").sees("Swipe to start");
        let mut last = None;
        while driver.run().game().score() == 0 {
            assert!(driver.now < 30_000 && !driver.run().is_over(), "the snake eats nothing");
            let state = driver.run().game().state();
            let cell =
                |list: &str| [0, 1].map(|axis| state[list][0][axis].as_i64().expect("a cell"));
            let ([x, y], [apple_x, apple_y]) = (cell("body"), cell("foods"));
            let way = if y == apple_y { (apple_x - x, 0) } else { (0, y - apple_y) };
            let way = (30 * way.0.signum() as i32, 30 * way.1.signum() as i32);
            if last.replace(way) != Some(way) {
                driver.stroke(20, &[(150, 150), (150 + way.0, 150 + way.1)]);
            }
            driver.wait(20);
        }
        driver.wait(9000).tap("scores.title").sees("High scores").sees("Player");
        assert!(machine.scores()[0].summary.score > 0);
    }
}
