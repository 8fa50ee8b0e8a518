//! Games in play, paused, at their end and as replays.

use gridcade::app::Opening;
use gridcade::frontend::Signal;
use gridcade::import::{self, Import};
use gridcade_kit::Setup;

use super::{Look, name_player, stock_records};
use crate::driver::Machine;

const LATE_ON_THE_TIMELINE: i32 = 385;

pub(super) fn walk(machine: &Machine, name: &str, look: Look) {
    name_player(machine, name);
    stock_records(machine, name);
    party(machine, look);
    race(machine, look);
    displaced_in_play(machine, look);
    tetris(machine, look);
    snake(machine, look);
    modes(machine, look);
    rivals(machine, look);
    touch(machine, look);
}

fn party(machine: &Machine, look: Look) {
    let mut driver = machine.launch();
    driver.game(1).choose("mode.party").signal(Signal::PadAdded(0)).keys("W Up Pad_A Up");
    look("play-party", driver.keys("Enter 900 300"));
    look("countdown-resumed", driver.keys("Esc 500 Esc 100"));
    look("results-party", driver.until(|driver| driver.wait(2000).run().is_over()).keys("1500"));
    look("results-party-details", driver.choose("results.details"));
    driver.keys("R").until(|driver| driver.wait(2000).run().is_over());
    look("results-party-rematch", driver.keys("1500"));
}

fn race(machine: &Machine, look: Look) {
    let mut driver = machine.launch();
    driver.keys("[scores.title] Enter Down Right");
    look("race", driver.keys("Left R 900").play_like_a_bot(20_000).rested_in_play());
    look(
        "results-race",
        driver.keys("Left Left 900 Space 1500 Right Space Esc [pause.end] [pause.end] 3000"),
    );
}

fn displaced_in_play(machine: &Machine, look: Look) {
    let mut driver = Machine { locale: machine.locale, ..Machine::new() }.launch();
    driver.game(0).keys("Enter 900").play_like_a_bot(12_000).keys("Esc");
    look("displace-in-play", driver.paste("https://example.org/#play/tetris/marathon"));
}

fn tetris(machine: &Machine, look: Look) {
    let mut driver = machine.launch();
    look("countdown", driver.game(0).keys("Enter 100"));
    look("play-tetris", driver.keys("800").play_like_a_bot(75_000).keys("1400"));
    look("retry", driver.keys("+R 300"));
    look("notice-in-play", driver.keys("-R"));
    look("pause", driver.keys("3000 Esc"));
    look("countdown-hidden", driver.keys("Esc 100"));
    drop(driver);

    let mut driver = machine.launch();
    look("menu-saved", driver.game(0));
    look("displace", driver.keys("Enter"));
    drop(driver);
    let mut driver = machine.launch();
    look("home-continue", driver.settled());
    driver.keys("Enter 900");
    while !driver.run().is_over() {
        driver.keys("Space 150");
    }
    look("results-record", driver.keys("1300"));
    look("results", driver.keys("2000").rested());
    look("results-details", driver.choose("results.details").rested());
    look("owner-results", driver.choose("results.owner"));
    look("rename-results", driver.keys("Esc [results.rename]"));
    look("replay", driver.keys("Esc Esc [results.watch] Up Up Up 6000 Down Down Down 100"));
    look("ask-rewind", driver.keys("Esc Backspace"));
    look("rewind-ready", driver.keys("Enter"));
    look("rewind", driver.keys("+Backspace 2000"));
    look("hint-tetris", driver.keys("-Backspace 900 H").rested_in_play());
    look("pause-sure", driver.keys("Esc [pause.end]"));
    look("results-practice", driver.keys("[pause.end] 1000"));

    driver
        .choose("results.menu")
        .choose("game.name")
        .keys("[mode.practice] 900")
        .play_like_a_bot(9000);
    look("undo", driver.keys("U"));
    look("tool-typing", driver.keys("Q").signal(Signal::Typed("TSZI".into())));
    look("pause-tools", driver.keys("Enter Esc"));
    driver.keys("[pause.end]");
}

fn snake(machine: &Machine, look: Look) {
    let mut driver = machine.launch();
    look("waiting", driver.game(1).choose("mode.classic"));
    look("waiting-notice", driver.keys("M M"));
    look("play-snake", driver.play_like_a_bot(60_060));
    look("results-snake", driver.keys("12000"));
    look("ask-hint", driver.keys("R Up H"));
    look("hint-snake", driver.keys("Enter Up 50").rested_in_play());
    look(
        "results-daily",
        driver
            .keys("Esc [pause.end] 1000 Esc [daily.title]")
            .play_like_a_bot(9000)
            .keys("Esc [pause.end] 3000"),
    );
    driver.choose("results.details").choose("scores.title");
    look("race-snake", driver.keys("R Left 300"));
    driver.keys("Esc [pause.end]");
    drop(driver);

    let daily = |day| Machine { day, ..machine.clone() }.open(Opening::Daily(machine.games[1]));
    daily(14).play_like_a_bot(3000);
    look("displace-daily", daily(15).keys("100"));
    daily(15).keys("Down Enter Up 100 Esc [pause.end]");
}

/// Each mode in play, paused, at its end and as a replay, and each match between two people.
fn modes(machine: &Machine, look: Look) {
    for setup in machine.games.iter().flat_map(|game| Setup::all(game)) {
        let name = format!("{}-{}", setup.cartridge().id, setup.mode().id);
        let stored = format!("{}/tests/stored/modes/{name}.replay", env!("CARGO_MANIFEST_DIR"));
        let bytes = std::fs::read(stored).expect("a stored file");
        let (run, label) = import::replay(machine.games, "", &bytes).expect("a stored replay");
        let mut driver = machine.open(Opening::Import(Import::Replay(Box::new(run), label)));
        driver
            .keys("Space")
            .signal(Signal::Pointer(LATE_ON_THE_TIMELINE, 353))
            .signal(Signal::Click(true));
        look(&format!("replay-{name}"), &mut driver);
        look(&format!("mode-{name}"), driver.keys("T 900"));
        look(&format!("pause-{name}"), driver.keys("Esc"));
        look(&format!("results-{name}"), driver.keys("[pause.end] 1000"));
        look(&format!("details-{name}"), driver.choose("results.details"));
        drop(driver);

        let mut shared = setup.clone();
        if shared.set("opponent", "human").is_ok() {
            let mut driver = machine.open(Opening::Game(shared, Some(7)));
            look(&format!("shared-{name}"), driver.keys("300"));
            look(&format!("shared-{name}-pad"), driver.signal(Signal::PadAdded(0)).keys("Pad_Up"));
            look(&format!("shared-{name}-rewind"), driver.keys("Backspace"));
            look(&format!("shared-{name}-results"), driver.keys("Esc Esc 500 [pause.end] 1000"));
            look(&format!("shared-{name}-replay"), driver.choose("results.watch"));
            look(
                &format!("shared-{name}-join"),
                driver.keys("Esc [results.details] [game-actions.title] [seed] Enter"),
            );
        }
    }
    let mut four = Setup::for_mode(machine.games[0], "versus").expect("a mode");
    four.set("wells", "4").expect("an option");
    let mut driver = machine.open(Opening::Game(four.clone(), Some(7)));
    look("four-way", driver.keys("1500"));
    driver.keys("Esc [pause.end] 1000");
    drop(driver);
    four.set("people", "4").expect("an option");
    let mut driver = machine.open(Opening::Game(four, Some(7)));
    look("four-people", driver.keys("300"));
    look("four-people-results", driver.keys("Esc 500 [pause.end] 1000"));
    look("four-people-details", driver.choose("results.details"));
    look("four-people-join", driver.keys("[game-actions.title] [seed] Enter"));
}

fn rivals(machine: &Machine, look: Look) {
    let mut driver = machine.launch();
    driver.keys("[game.name] [mode.versus]").until(|it| it.keys("Space 400").run().is_over());
    look("results-ladder", driver.keys("3000"));
    driver.choose("results.menu").choose("game.name").keys("O");
    look("program-typing", driver.choose("program").signal(Signal::Typed("bots/crashing".into())));
    look("program", driver.keys("Enter"));
    // A program thinks in real time, so the player must not lose before it is asked for a move.
    driver.choose("prompt.play").until(|it| it.wait(20).run().is_over());
    look("results-forfeit", driver.keys("3000"));
}

/// Each kind of controls in play.
fn touch(machine: &Machine, look: Look) {
    for (kind, settings) in [
        ("gestures", "{}"),
        ("buttons", r#"{"touch_buttons": true}"#),
        ("left", r#"{"left_handed": true, "all_figures": true}"#),
        ("left-buttons", r#"{"touch_buttons": true, "left_handed": true, "all_figures": true}"#),
    ] {
        let machine = Machine { locale: machine.locale, ..Machine::new() };
        machine.write("settings.json", settings);
        for (game, mode) in
            [(0, "marathon"), (0, "console"), (0, "versus"), (1, "classic"), (1, "party")]
        {
            let setup = Setup::for_mode(machine.games[game], mode).expect("a mode");
            let mut driver = machine.open(Opening::Game(setup, Some(1)));
            let name = format!("touch-{kind}-{mode}");
            look(&name, driver.tap_at(0, 0));
            if kind == "gestures" {
                driver.keys("Left Space 200").tap_at(0, 0).wait(400);
                look(&format!("{name}-pause"), driver.tap("button.pause").wait(400));
                look(&format!("{name}-results"), driver.tap("pause.end").wait(100));
                look(&format!("{name}-replay"), driver.tap("results.watch").tap_at(320, 180));
            }
        }
    }
}
