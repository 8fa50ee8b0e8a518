//! The messages. Unknown types and fields are ignored, as the protocol asks.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::location::Move;
use crate::rules::tetromino::Kind;

/// What a game says to a bot.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum ToBot {
    Rules {
        #[serde(skip_deserializing)]
        randomizer: &'static str,
    },
    Start(Start),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Kind,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

/// The position to think from.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Start {
    /// The rows from the bottom. A cell is a piece's letter, `G` or nothing.
    pub(super) board: Vec<Vec<Option<char>>>,
    /// The piece in play, and then the previews.
    pub(super) queue: Vec<Kind>,
    pub(super) hold: Option<Kind>,
    #[serde(default)]
    pub(super) combo: u32,
    #[serde(default)]
    pub(super) back_to_back: bool,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub(super) randomizer: Option<Randomizer>,
}

/// How the pieces after the queue are dealt.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Randomizer {
    SevenBag { bag_state: Vec<Kind> },
}

/// What a bot says to a game.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum ToGame {
    /// Who a bot is. The game has no use for it, so it reads none of it.
    Info,
    Ready,
    Error,
    Suggestion {
        /// The best first.
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

/// The message on `line`, or `None` if it is blank.
pub(super) fn read<M: DeserializeOwned>(line: &str) -> serde_json::Result<Option<M>> {
    match line.trim_start_matches('\u{feff}').trim() {
        "" => Ok(None),
        json => serde_json::from_str(json).map(Some),
    }
}

pub(super) fn to_line(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message has only names for keys")
}
