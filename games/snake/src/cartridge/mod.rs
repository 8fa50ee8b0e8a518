//! What the launcher knows about Snake.

mod blends;
mod medals;
mod modes;
mod options;

use gridcade_kit::{ButtonSpec, Cartridge, Cause, Direction, Game, Gesture, Setup, State, phrases};

use crate::coach;
use crate::draw::{HELP, LOOKS};
use crate::state::{GameState, SnakeGame, position};
use crate::workshop::SnakeWorkshop;

/// Snake, ready for a launcher.
pub static CARTRIDGE: Cartridge =
    Cartridge::new("snake", &modes::MODES, &BUTTONS, phrases!("$CARGO_MANIFEST_DIR/text"), start)
        .with_translated_positions(arrange)
        .with_workshop(&SnakeWorkshop)
        .with_review(|run, _| Box::pin(coach::lessons(run)))
        .with_help(&HELP)
        .with_music(TUNES)
        .with_looks(&LOOKS)
        .with_medals(|setup| Some(medals::of(&modes::rules(setup))))
        .with_daily_mode("remix")
        .with_daily_options(blends::of_the_day);

/// In the order of [`Direction::ALL`]. The fourth person has letters
/// as well as the keypad, which a laptop lacks.
const BUTTONS: [ButtonSpec; 4] = [
    ButtonSpec::new("up", &["Up", "W", "Pad Up"])
        .shared(&["W"], &["Up"])
        .shared_by_four(&["I"], &["G", "Keypad 8"])
        .with_gesture(Gesture::Swipe(Direction::Up))
        .buffered(),
    ButtonSpec::new("down", &["Down", "S", "Pad Down"])
        .shared(&["S"], &["Down"])
        .shared_by_four(&["K"], &["B", "Keypad 5", "Keypad 2"])
        .with_gesture(Gesture::Swipe(Direction::Down))
        .buffered(),
    ButtonSpec::new("left", &["Left", "A", "Pad Left"])
        .shared(&["A"], &["Left"])
        .shared_by_four(&["J"], &["V", "Keypad 4"])
        .with_gesture(Gesture::Swipe(Direction::Left))
        .buffered(),
    ButtonSpec::new("right", &["Right", "D", "Pad Right"])
        .shared(&["D"], &["Right"])
        .shared_by_four(&["L"], &["N", "Keypad 6"])
        .with_gesture(Gesture::Swipe(Direction::Right))
        .buffered(),
];

const TUNES: &[&str] = &[
    include_str!("../../music/long-grass.txt"),
    include_str!("../../music/apple-cart.txt"),
    include_str!("../../music/moon-pond.txt"),
];

fn start(setup: &Setup, seed: u64) -> Box<dyn Game> {
    Box::new(SnakeGame::seated(GameState::new(modes::rules(setup), seed), setup))
}

fn arrange(setup: &Setup, seed: u64, parts: &State) -> Result<Box<dyn Game>, Cause> {
    Ok(Box::new(SnakeGame::seated(position::arrange(modes::rules(setup), seed, parts)?, setup)))
}
