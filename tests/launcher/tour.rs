//! A walk through every screen. The layout tests and the screenshots both take it.

use gridcade::app::Opening;
use gridcade::frontend::Signal;
use gridcade::store::{Store, open_replay};
use gridcade_kit::host::{Label, Origin};
use gridcade_kit::{Run, Setup};

use crate::driver::{Driver, Machine, bot_game};

const LATE_ON_THE_TIMELINE: i32 = 385;

pub(crate) type Look<'a> = &'a mut dyn FnMut(&str, &mut Driver);

/// Shows `look` every screen, with scores saved under `name`.
pub(crate) fn tour(machine: &Machine, name: &str, look: Look) {
    empty_screens(machine, look);
    stock_records(machine, name);
    menus(machine, look);
    tetris(machine, name, look);
    snake(machine, look);
    modes(machine, look);
    settings(machine, look);
}

fn settled_home(machine: &Machine) -> Driver {
    let mut driver = machine.launch();
    driver
        .signal(Signal::Focused(false))
        .until(|driver| driver.wait(1).sleep.is_none())
        .signal(Signal::Focused(true));
    driver
}

fn empty_screens(machine: &Machine, look: Look) {
    let mut driver = settled_home(machine);
    look("home-first", &mut driver);
    look("scores-empty", driver.keys("Down Enter"));
    look("history-empty", driver.keys("Esc Right Enter"));
    look("progress-empty", driver.keys("Esc Right Enter"));
}

/// A fortnight of games of Marathon, by a bot that stops a little later each day.
fn stock_records(machine: &Machine, name: &str) {
    let (mut store, _) = Store::open(machine.places(), machine.games);
    for (day, seconds) in (1..).zip([9, 14, 11, 20, 16, 24, 19, 30, 27, 22, 36, 31, 42, 38]) {
        let run = bot_game(Run::new(Setup::new(machine.games[0]), day), seconds * 1000);
        let origin = if day == 11 { Origin::Race } else { Origin::Fresh };
        store.finish(
            &format!("202701{day:02}-stock"),
            name,
            &run,
            Label::new(format!("2027-01-{day:02}T19:{seconds:02}:00+00:00"), origin),
        );
    }
}

fn menus(machine: &Machine, look: Look) {
    let mut driver = settled_home(machine);
    look("home", &mut driver);
    for game in machine.games {
        driver.keys("Enter");
        for mode in game.modes.iter().map(|mode| mode.id).chain(["daily"]) {
            look(&format!("menu-{}-{mode}", game.id), &mut driver);
            for option in 2..4 {
                look(&format!("menu-{}-{mode}-option-{option}", game.id), driver.keys("Tab"));
            }
            driver.keys("Down");
        }
        look(&format!("help-{}-last", game.id), driver.keys("Up Up F1"));
        look(&format!("help-{}", game.id), driver.keys("Esc Down Down F1"));
        driver.keys("Esc Esc Right");
    }
    look("scores", driver.keys("Down Enter Down Down Down"));
    look("race", driver.keys("R 900").play_like_a_bot(20_000));
    look("results-race", driver.keys("Left Left 900 Space 1500 Right Space Esc F1 3000"));
    look("review", driver.keys("Up Up Up Up Enter").until(|driver| driver.sleep != Some(0)));
    look("history", driver.keys("Esc Esc Esc Right Enter"));
    look("progress", driver.keys("Esc Right Enter"));
    for (screen, way_there) in [("progress", ""), ("scores", "Esc Left Left Enter")] {
        driver.keys(way_there);
        for game in 0..machine.games.len() {
            driver.keys("Down");
            for mode in 0..machine.games.iter().map(|game| game.modes.len()).max().unwrap_or(0) {
                look(&format!("{screen}-{game}-{mode}"), driver.keys("Right"));
            }
            driver.keys("Up Right");
        }
    }
}

fn tetris(machine: &Machine, name: &str, look: Look) {
    let mut driver = machine.launch();
    look("countdown", driver.keys("Enter Enter 100"));
    look("play-tetris", driver.keys("800").play_like_a_bot(75_000).keys("1400"));
    look("retry", driver.keys("+R 300"));
    look("notice-in-play", driver.keys("-R"));
    look("pause", driver.keys("3000 Esc"));
    drop(driver);

    look("countdown-replacing", machine.launch().keys("Down Enter Enter 100"));
    let mut driver = settled_home(machine);
    look("home-continue", &mut driver);
    driver.keys("Enter 900");
    while !driver.run().is_over() {
        driver.keys("Space 150");
    }
    look("results-record", driver.keys("1300"));
    look("results", driver.keys("2000"));
    look("name", driver.keys("Down Enter").signal(Signal::Typed(name.into())));
    look("name-pad", driver.keys("Pad_Right"));
    look("review-top-out", driver.keys("Enter Down Enter").until(|driver| driver.sleep != Some(0)));
    look("replay", driver.keys("Esc Down Enter Up Up Up 6000 Down Down Down 100"));
    look("ask-rewind", driver.keys("Esc Backspace"));
    look("rewind-ready", driver.keys("Enter"));
    look("rewind", driver.keys("+Backspace 2000"));
    look("hint-tetris", driver.keys("-Backspace 900 H").until(|driver| driver.sleep != Some(4)));
    look("results-practice", driver.keys("Esc F1 1000"));
}

fn snake(machine: &Machine, look: Look) {
    let mut driver = machine.launch();
    look("play-snake", driver.keys("Right Enter Enter 900").play_like_a_bot(60_060));
    look("results-snake", driver.keys("12000"));
    look("review-snake", driver.keys("Down Down Enter").until(|driver| driver.sleep != Some(0)));
    look("ask-hint", driver.keys("Esc R 900 H"));
    look("hint-snake", driver.keys("Enter 950").until(|driver| driver.sleep != Some(4)));
    look(
        "results-daily",
        driver.keys("Esc F1 1000 Esc Up Enter 900").play_like_a_bot(9000).keys("Esc F1 3000"),
    );
}

/// Each mode in play, at its end and as a replay, and each match between two people.
fn modes(machine: &Machine, look: Look) {
    for setup in machine.games.iter().flat_map(|game| Setup::all(game)) {
        let name = format!("{}-{}", setup.cartridge().id, setup.mode().id);
        let stored = format!("{}/tests/stored/modes/{name}.replay", env!("CARGO_MANIFEST_DIR"));
        let (run, label) = open_replay(machine.games, stored.as_ref()).expect("a stored replay");
        let mut driver = machine.open(Opening::Replay(Box::new(run), label));
        driver
            .keys("Space")
            .signal(Signal::Pointer(LATE_ON_THE_TIMELINE, 353))
            .signal(Signal::Click(true));
        look(&format!("replay-{name}"), &mut driver);
        look(&format!("mode-{name}"), driver.keys("T 900"));
        look(&format!("results-{name}"), driver.keys("Esc F1 1000"));
        drop(driver);

        let mut shared = setup.clone();
        if shared.set("opponent", "human").is_ok() {
            let mut driver = machine.open(Opening::Game(shared, Some(7)));
            look(&format!("shared-{name}"), driver.keys("300"));
            look(&format!("shared-{name}-pad"), driver.signal(Signal::PadAdded(0)).keys("Pad_Up"));
            look(&format!("shared-{name}-results"), driver.keys("Esc F1 1000"));
            look(&format!("shared-{name}-replay"), driver.keys("Down Enter"));
        }
    }
}

fn settings(machine: &Machine, look: Look) {
    let mut driver = machine.launch();
    look("settings", driver.keys("Down Down Left Left Enter"));
    look("controls", driver.keys("Enter Down"));
    look("controls-listening", driver.keys("Enter"));
    look("controls-conflict", driver.keys("Z"));
    driver.keys("Esc");
    for page in 2..8 {
        look(&format!("controls-{page}"), driver.keys("Tab"));
    }
    look("handling", driver.keys("Esc Down Enter"));
    look("handling-try", driver.keys("Enter Left Left Space Right Space 600"));
    driver.keys("Esc Esc");
    for row in 3..13 {
        look(&format!("settings-{row}"), driver.keys("Down"));
    }
    look("notice", driver.signal(Signal::Dropped(machine.path("scores.json"))));
}
