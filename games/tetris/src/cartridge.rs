//! What the launcher is told about the game.

use gridcade_kit::{ButtonSpec, Cartridge, Gesture, Phrases};

use crate::coach::finesse_drill;
use crate::draw;
use crate::game::review;
use crate::modes::options::{BLOCKS, GHOST, GRID};
use crate::modes::{medals, position, table};
use crate::rules::ruleset::Version;
use crate::state::tetris::Tetris;
use crate::tbp::Tbp;
use crate::workshop::{TetrisWorkshop, usual_position};

/// In the order of [`buttons`](crate::rules::buttons). The fourth person has letters as well as the
/// keypad, which a laptop lacks.
const BUTTONS: [ButtonSpec; 8] = [
    ButtonSpec::new("left", &["Left", "J", "Pad Left"])
        .shared(&["A"], &["Left"])
        .shared_by_four(&["J"], &["V", "Keypad 4"])
        .with_gesture(Gesture::DragLeft),
    ButtonSpec::new("right", &["Right", "L", "Pad Right"])
        .shared(&["D"], &["Right"])
        .shared_by_four(&["L"], &["N", "Keypad 6"])
        .with_gesture(Gesture::DragRight),
    ButtonSpec::new("soft", &["Down", "I", "Pad Down"])
        .shared(&["S"], &["Down"])
        .shared_by_four(&["K"], &["B", "Keypad 5"])
        .with_gesture(Gesture::PullDown),
    ButtonSpec::new("hard", &["Space", "Pad Up"])
        .shared(&["Space"], &["Enter"])
        .shared_by_four(&["Semicolon"], &["X", "Keypad 0"])
        .with_gesture(Gesture::FlickDown),
    ButtonSpec::new("cw", &["Up", "X", "Pad A"])
        .shared(&["W"], &["Up"])
        .shared_by_four(&["I"], &["G", "Keypad 8"])
        .with_gesture(Gesture::TapRight),
    ButtonSpec::new("ccw", &["Z", "K", "Pad B"])
        .shared(&["Q"], &["Period"])
        .shared_by_four(&["U"], &["F", "Keypad 7"])
        .with_gesture(Gesture::TapLeft),
    ButtonSpec::new("flip", &["A", "Pad Y"])
        .shared(&["E"], &["Comma"])
        .shared_by_four(&["O"], &["T", "Keypad 9"]),
    ButtonSpec::new("hold", &["C", "Left Shift", "Right Shift", "Pad LB", "Pad RB", "Pad X"])
        .shared(&["C", "Left Shift"], &["Slash", "Right Shift"])
        .shared_by_four(&["Quote"], &["Y", "Keypad Plus"])
        .with_gesture(Gesture::PullUp)
        .first(),
];

const TUNES: &[&str] = &[
    include_str!("../music/keystone.txt"),
    include_str!("../music/night-shift.txt"),
    include_str!("../music/clock-tower.txt"),
];

const PHRASES: Phrases = gridcade_kit::phrases!("$CARGO_MANIFEST_DIR/text");

/// Tetris, ready to be listed in a launcher.
pub static CARTRIDGE: Cartridge =
    Cartridge::new("tetris", &table::MODES, &BUTTONS, PHRASES, |setup, seed| {
        Box::new(Tetris::new(setup, seed, &usual_position(setup)))
    })
    .with_translated_positions(|setup, seed, parts| {
        let position = position::read(&table::rules_of(setup), parts)?;
        Ok(Box::new(Tetris::new(setup, seed, &position)))
    })
    .with_workshop(&TetrisWorkshop)
    .with_review(review)
    .with_drill(finesse_drill)
    .with_protocol(&Tbp)
    .with_rules_version(Version::LATEST as u32)
    .with_position_versions(position::first_version_for)
    .with_medals(medals::medals_of)
    .with_looks(&[GHOST, GRID, BLOCKS])
    .with_music(TUNES)
    .with_help(&draw::HELP)
    .with_daily_mode("ultra");
