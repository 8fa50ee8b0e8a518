//! Reviews, the opener trainer, and Practice as a sandbox.

use gridcade::app::Opening;

use super::Look;
use crate::driver::{Machine, bot_game};
use crate::samples::{FLAT_I, missed_tetris};

pub(super) fn walk(machine: &Machine, _: &str, look: Look) {
    reviews(machine, look);
    openers(machine, look);
    sandbox(machine, look);
}

fn reviews(machine: &Machine, look: Look) {
    let mut driver = machine.play("tetris", "ultra", &[]);
    driver.wait(3000).play_like_a_bot(20_000).rested_in_play();
    driver.keys("Left Left 900 Space 1500 Right Space Esc [pause.end] [pause.end] 3000");
    look("review", driver.choose("review.title").rested());
    look("review-finesse", driver.keys("Up"));
    drop(driver);

    let mut driver = machine.play("tetris", "marathon", &[]);
    while !driver.run().is_over() {
        driver.keys("Space 150");
    }
    look("review-top-out", driver.keys("3300 [review.title]").rested());
    look("review-line", driver.keys("P 1500"));
    drop(driver);

    let mut driver = machine.launch();
    driver.game(1).choose("mode.classic").play_like_a_bot(20_000).keys("12000");
    look("review-snake", driver.choose("review.title").rested());
    drop(driver);

    let mut driver = machine.play("tetris", "sprint", &[]);
    look("review-nothing", driver.keys("3000 Space Esc [pause.end] 3000 [review.title]").rested());
    drop(driver);

    let mut driver = machine.open(Opening::Import(missed_tetris()));
    look("review-miss", driver.keys("V").rested().keys("Down"));
}

fn openers(machine: &Machine, look: Look) {
    let mut driver = machine.play("tetris", "openers", &[("opener", "mountainous")]);
    look("opener", driver.wait(3000));
    look("opener-wrong", driver.keys("Up Up Left Space 400"));
    for (name, pieces) in [("opener-second-bag", 8), ("opener-spin", 13), ("opener-finish", 15)] {
        let (now, mut model) = (driver.run().time(), bot_game(driver.run().clone(), 20_000));
        model.seek(now);
        while model.state()["pieces"] != pieces && model.play_next() {}
        driver.play_like_a_bot(model.time() - now + 1);
        look(name, driver.wait(1500));
    }
    drop(driver);

    let mut driver = machine.launch();
    driver.paste(FLAT_I).keys("[positions.drill] 3000");
    for build in 0..9 {
        let hold = if driver.run().state()["piece"] == "I" { "" } else { "C" };
        if [5, 6, 8].contains(&build) {
            look(&format!("opener-fading-{build}"), &mut driver);
        }
        driver.keys(hold).keys("Space 400");
        if build == 0 {
            look("opener-clean", &mut driver);
        }
        driver.wait(600);
    }
}

fn sandbox(machine: &Machine, look: Look) {
    let mut driver = machine.play("tetris", "practice", &[]);
    driver.keys("3000 Q").enter("SZSZSZ").keys("F").rested_in_play();
    look("sandbox-no", driver.wait(500));
    driver.keys("Q").enter("OIJIJS").rested_in_play();
    look("sandbox-perfect", driver.wait(500));
    look("sandbox-brush", driver.keys("B"));
}
