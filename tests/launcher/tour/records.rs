//! High scores, the history and progress.

use gridcade::app::Opening;

use super::{Look, name_player, name_site, stock_records};
use crate::driver::Machine;

pub(super) fn walk(machine: &Machine, name: &str, look: Look) {
    empty(machine, look);
    name_player(machine, name);
    name_site(machine);
    stock_records(machine, name);
    records(machine, look);
    daily(machine, look);
}

fn empty(machine: &Machine, look: Look) {
    let mut driver = machine.launch();
    look("scores-empty", driver.choose("scores.title"));
    look("history-empty", driver.keys("Esc").choose("history.title"));
    look("progress-empty", driver.keys("Esc").choose("progress.title"));
}

fn records(machine: &Machine, look: Look) {
    let mut driver = machine.launch();
    look("overview", driver.choose("scores.title"));
    look("scores", driver.keys("Enter Down"));
    look("scores-next", driver.keys("Right"));
    look("history", driver.keys("Esc Esc").choose("history.title"));
    look("history-filtered", driver.keys("Right Tab Right Tab Right"));
    look("history-none", driver.keys("Left Left"));
    driver.keys("Right Right O");
    for entry in 0..10 {
        look(&format!("game-actions-{entry}"), &mut driver);
        driver.keys("Down");
    }
    look(
        "game-actions-saved",
        driver.choose("game-actions.save").until(|driver| driver.sleep.is_none()),
    );
    look("game-actions-gif", driver.choose("game-actions.gif"));
    look("seed", driver.keys("Esc").choose("seed"));
    look("owner", driver.keys("Esc").choose("game-actions.move"));
    look("delete", driver.keys("Esc").choose("game-actions.delete"));
    look("progress", driver.keys("Esc Esc Esc").choose("progress.title").keys("Down"));
    look("progress-figure", driver.keys("Right"));
}

fn daily(machine: &Machine, look: Look) {
    let mut driver = machine.open(Opening::Daily(machine.games[1]));
    driver.play_like_a_bot(9000).keys("Esc [pause.end] 3000");
    look("game-actions-daily", driver.keys("[results.details] [game-actions.title]"));
    look("scores-daily", driver.keys("Esc [scores.title]"));
    std::fs::remove_dir_all(machine.path("replays")).expect("the replays");
    look("game-actions-gone", driver.keys("O"));
}
