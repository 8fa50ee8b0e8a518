//! Puts the kit's refusals into the player's language. Each names the kind of thing and the cause.

use gridcade_kit::hud;
use gridcade_kit::level::LevelError;
use gridcade_kit::replay::ReplayError;
use gridcade_kit::scenario::ScenarioError;
use gridcade_kit::workshop::PagesError;

use crate::words::Message;

/// Why the replay called `name` does not open.
pub fn replay_refusal(name: &str, error: &ReplayError) -> Message {
    match error {
        ReplayError::NotAReplay => Message::new("replay.not-a-replay", &[&name]),
        ReplayError::Newer => Message::new("replay.newer", &[&name]),
        ReplayError::TooLarge => Message::new("replay.too-large", &[&name]),
        ReplayError::CutShort => Message::new("replay.cut-short", &[&name]),
        ReplayError::Damaged(line) => Message::new("replay.damaged", &[&name, line]),
        ReplayError::Drift(time) => Message::new("replay.drift", &[&name, &hud::clock(*time)]),
        ReplayError::UnknownSetup(cause) => {
            Message::new("replay.refused", &[&name]).because(cause.clone())
        }
    }
}

pub(super) fn level_refusal(name: &str, error: &LevelError) -> Message {
    match error {
        LevelError::TooLarge => Message::new("level.too-large", &[&name]),
        LevelError::CutShort => Message::new("level.cut-short", &[&name]),
        LevelError::NotJson(line, column) => Message::new("level.not-json", &[&name, line, column]),
        LevelError::Scenario(ScenarioError::Newer(_)) => Message::new("level.newer", &[&name]),
        LevelError::Scenario(cause) => {
            Message::new("level.refused", &[&name]).because(cause.clone())
        }
    }
}

pub(super) fn pages_refusal(name: &str, error: PagesError) -> Message {
    match error {
        PagesError::TooLarge => Message::new("fumen.too-large", &[&name]),
        PagesError::TooManyPages(most) => Message::new("fumen.too-many-pages", &[&name, &most]),
        PagesError::UnknownVersion(version) => Message::new("fumen.version", &[&name, &version]),
        PagesError::CutShort(page) => Message::new("fumen.cut-short", &[&name, &page]),
        PagesError::Damaged(page) => Message::new("fumen.damaged", &[&name, &page]),
    }
}
