//! What the launcher knows about Snake: its modes, options and buttons.

use std::ops::RangeInclusive;

use gridcade_kit::{
    Button, ButtonSpec, Cartridge, Direction, Game, Mode, OptionSpec, Phrases, Purpose, Ranking,
    Setup, State,
};

use crate::draw::HELP;
use crate::game::SnakeGame;
use crate::position;
use crate::rules::{Goal, Play, Rules};

/// Snake, ready for a launcher.
pub static CARTRIDGE: Cartridge = Cartridge::new("snake", &MODES, &BUTTONS, PHRASES, start)
    .with_positions(arrange)
    .with_help(&HELP)
    .with_daily_mode("rush");

const PHRASES: Phrases =
    Phrases::new(include_str!("../text/en.txt")).with_chinese(include_str!("../text/zh.txt"));

/// In the order of [`Direction::ALL`].
const BUTTONS: [ButtonSpec; 4] = [
    ButtonSpec::new("up", &["Up", "W", "Pad Up"]).shared(&["W"], &["Up"]).buffered(),
    ButtonSpec::new("down", &["Down", "S", "Pad Down"]).shared(&["S"], &["Down"]).buffered(),
    ButtonSpec::new("left", &["Left", "A", "Pad Left"]).shared(&["A"], &["Left"]).buffered(),
    ButtonSpec::new("right", &["Right", "D", "Pad Right"]).shared(&["D"], &["Right"]).buffered(),
];

const WIDTHS: RangeInclusive<i16> = 8..=40;
const HEIGHTS: RangeInclusive<i16> = 8..=30;

/// The maze has levels for these sizes and no others.
const MENU_SIZE: OptionSpec =
    OptionSpec::word("size", Purpose::Table, &["12x10", "24x18", "30x30"], "24x18");
const SIZE: OptionSpec = MENU_SIZE.or_else(any_size);
const SPEED: OptionSpec =
    OptionSpec::word("speed", Purpose::Table, &["slow", "normal", "fast"], "normal");
const OPPONENT: OptionSpec =
    OptionSpec::word("opponent", Purpose::Shown, &["1", "2", "3", "human"], "1");

const MODES: [Mode; 5] = [
    Mode::new("classic", Ranking::Score).with_options(&[SIZE, SPEED]),
    Mode::new("wrap", Ranking::Score).with_options(&[SIZE, SPEED]),
    Mode::new("rush", Ranking::Score).with_options(&[SIZE, SPEED]),
    Mode::new("maze", Ranking::Score).with_options(&[MENU_SIZE, SPEED]),
    Mode::new("duel", Ranking::Unranked).with_options(&[OPPONENT, SIZE, SPEED]).for_two(),
];

/// The rules of each of [`MODES`], before options.
const RULES: [Rules; MODES.len()] = [
    Rules::CLASSIC,
    Rules { wraps: true, ..Rules::CLASSIC },
    Rules { speed_up: 2, ..Rules::CLASSIC },
    Rules { goal: Goal::ClearLevels, ..Rules::CLASSIC },
    Rules { goal: Goal::WinRounds, ..Rules::CLASSIC },
];

/// The button that steers towards `direction`.
pub(crate) const fn button(direction: Direction) -> Button {
    direction as Button
}

fn start(setup: &Setup, seed: u64) -> Box<dyn Game> {
    Box::new(SnakeGame::new(Play::new(rules(setup), seed), setup.bot_level(), seed))
}

fn arrange(setup: &Setup, seed: u64, parts: &State) -> Result<Box<dyn Game>, String> {
    let play = position::arrange(rules(setup), seed, parts)?;
    Ok(Box::new(SnakeGame::new(play, setup.bot_level(), seed)))
}

fn rules(setup: &Setup) -> Rules {
    let mode = RULES[setup.mode_index()];
    let step = match setup.word("speed") {
        Some("slow") => 180,
        Some("fast") => 90,
        _ => mode.step,
    };
    Rules { size: setup.word("size").and_then(parse_size).unwrap_or(mode.size), step, ..mode }
}

fn parse_size(word: &str) -> Option<(i16, i16)> {
    let (width, height) = word.split_once('x')?;
    let (width, height) = (width.parse().ok()?, height.parse().ok()?);
    (WIDTHS.contains(&width) && HEIGHTS.contains(&height)).then_some((width, height))
}

fn any_size(word: &str) -> Result<String, String> {
    let (width, height) = parse_size(word).ok_or("WIDTHxHEIGHT from 8x8 to 40x30")?;
    Ok(format!("{width}x{height}"))
}
