//! Scores, history and streaks, as the launcher shows them.

use gridcade::app::Opening;
use gridcade::frontend::Signal;
use gridcade::games::GAMES;
use gridcade::words::PHRASES;
use gridcade_kit::{Language, Setup, Text, hud};
use serde_json::{Value as Json, json};

use crate::driver::{Driver, Machine};

impl Driver {
    /// Steers into the top wall, round after round.
    fn lose_a_match(&mut self) {
        while !self.run().is_over() {
            assert!(self.now < 600_000, "the match does not end: {}", self.text());
            self.keys("Up 500");
        }
    }
}

#[test]
fn the_tables_start_empty() {
    Machine::new().launch().choose("High scores").sees("No scores yet");
}

#[test]
fn a_game_that_is_lost_won_or_ended_is_recorded_once_before_any_name_is_asked() {
    let machine = Machine::new();
    let mut driver = machine.tetris();
    driver.top_out();
    assert_eq!(machine.scores().len(), 1);
    driver.keys("2000 Enter 900 Space Esc [End the game]").app.flush();
    assert_eq!(machine.scores().len(), 2);
    driver.keys("1000 Esc [Sprint] 900").play_like_a_bot(300_000).keys("1000").sees("40 lines");
    drop(driver);
    machine.launch().does_not_see("Continue");
    assert_eq!((machine.scores().len(), machine.history().len()), (3, 3));
}

#[test]
fn a_lower_score_or_another_modes_leaves_the_best() {
    let machine = Machine::new();
    let best = machine.tetris().top_out().run().game().score();
    machine
        .tetris()
        .keys("Space Esc [End the game] 1000")
        .sees("Rank 2")
        .keys("Esc [Ultra] 900 Space Esc [End the game]");
    machine.launch().keys("[Tetris] [Marathon]").sees(&format!("Best|{best}|"));
}

#[test]
fn a_score_is_saved_under_the_last_name_and_can_be_renamed() {
    let machine = Machine::new();
    let name = "Zoë \"方\" ../";
    machine
        .tetris()
        .top_out()
        .keys("2000 [Details] [Rename this player]")
        .signal(Signal::Typed(format!("\u{1b}{name}")))
        .keys("Enter");
    machine.tetris().top_out();
    assert!(machine.scores().iter().all(|entry| entry.name == name));
    machine.launch().keys("[High scores] Enter").sees(name).sees("2027-01-15");
}

#[test]
fn a_game_from_the_command_line_counts_and_says_that_its_seed_was_chosen() {
    let machine = Machine::new();
    machine.open(Opening::Game(Setup::new(GAMES[0]), Some(3))).top_out();
    machine.launch().keys("[High scores] Enter").sees("Chosen seed");
}

#[test]
fn a_hinted_game_and_one_that_scores_nothing_are_recorded_but_not_ranked() {
    let machine = Machine::new();
    machine.tetris().keys("H Enter 900").top_out().keys("1000").sees("Practice is not ranked");
    machine.tetris().keys("Left 100 Esc [End the game] 1000").sees("No score to rank");
    assert_eq!((machine.scores().len(), machine.history().len()), (0, 2));
}

#[test]
fn two_copies_keep_both_their_scores() {
    let machine = Machine::new();
    let (mut one, mut other) = (machine.tetris(), machine.tetris());
    one.keys("Space 1100").app.flush();
    other.top_out();
    one.top_out();
    assert_eq!(machine.scores().len(), 2);
}

#[test]
fn the_daily_challenge_is_the_same_for_everyone_and_counts_a_streak() {
    let machine = Machine::new();
    let play = |machine: &Machine, day, streak: &str| {
        let mut driver = Machine { day, ..machine.clone() }.launch();
        driver
            .keys("[Tetris] [Daily challenge] 900 Space Esc [End the game] 1000")
            .sees(streak)
            .run()
            .seed()
    };
    let first = play(&machine, 1, "1 day in a row");
    assert_eq!(play(&Machine::new(), 1, "1 day in a row"), first);
    assert_ne!(play(&machine, 2, "2 days in a row"), first);
    play(&machine, 4, "1 day in a row");
}

#[test]
fn progress_adds_up_every_game() {
    let machine = Machine::new();
    machine.tetris().keys("Space Space Esc [End the game] 1000 Enter 900 Space Esc [End the game]");
    let mut driver = machine.launch();
    driver
        .choose("Progress")
        .does_not_see("No results")
        .keys("Left")
        .sees("Games|2")
        .sees("Pieces|3");
}

#[test]
fn the_history_names_a_bot_and_the_winner() {
    let machine = Machine::new();
    machine.play("snake", "duel", &[]).lose_a_match();
    let setup = machine.history()[0].setup().clone();
    let text = Text::new(Language::ENGLISH, &[PHRASES, GAMES[1].phrases]);
    let bot = hud::seat_name(&text, &setup, 1);
    machine.launch().choose("History").sees(&format!("Snake · Duel vs {bot}|{bot} won|0 - 3"));
}

#[test]
fn namesakes_in_a_match_are_numbered() {
    let mut setup = Machine::new().play("snake", "party", &[]).run().setup().clone();
    (0..).zip(["Ada", "Bo", "Ada"]).for_each(|(seat, name)| setup.set_name(seat, name));
    let text = Text::new(Language::ENGLISH, &[PHRASES]);
    assert_eq!([0, 1, 2].map(|seat| hud::seat_name(&text, &setup, seat)), ["Ada", "Bo", "Ada 2"]);
}

/// A machine whose history has a game for each of `games`, which change the fields of a Sprint.
fn machine_with(games: impl IntoIterator<Item = Json>) -> Machine {
    let usual = json!({"name": "Player", "mode": "sprint", "options": {}, "outcome": "won"});
    let machine = Machine::new();
    machine.write_history(&usual, games);
    machine
}

#[test]
fn sprint_is_charted_on_an_axis_that_shows_a_gain_and_by_its_pace() {
    let sprint = |(time, speed)| json!({"time": time, "counts": [{"id": "speed", "value": speed, "kind": "rate"}]});
    let machine = machine_with([(61_200, 163), (58_900, 170)].map(sprint));
    let mut driver = machine.launch();
    driver.choose("Progress").sees("|0:58|0:59|1:00|1:01|1:02|").does_not_see("|0:00|");
    driver.keys("Right").sees("Pieces/s|Latest|1.70").sees("|1.62|1.64|");
    driver.keys("Esc [High scores] Enter").sees("Result|Pieces/s").sees("0:58.900|1.70");
}

#[test]
fn a_match_is_charted_by_the_share_of_its_rounds_against_each_bot() {
    let versus = |(opponent, rounds)| json!({"mode": "versus", "options": {"opponent": opponent}, "rounds": rounds});
    let machine = machine_with([("1", [3, 0]), ("2", [3, 1])].map(versus));
    let mut driver = machine.launch();
    driver.choose("Progress").sees("Rounds won|Latest|75%").keys("Down").sees("Latest|100%");
}

#[test]
fn challenges_whose_rules_differ_are_charted_against_each_days_gold() {
    let setup = Setup::for_mode(GAMES[1], "remix").unwrap();
    let (_, gold) = setup.medals().unwrap().targets().last().unwrap();
    let daily = json!({"game": "snake", "mode": "remix", "origin": "daily", "score": 2 * gold});
    machine_with([daily]).launch().choose("Progress").sees("Daily challenge").sees("Latest|200%");
}
