//! Replay files: opening one, and pruning the oldest.

use std::collections::HashSet;
use std::path::Path;

use gridcade_kit::Run;
use gridcade_kit::host::{Label, Leaderboard, Replay, ReplayError};

use super::history::History;
use super::{Places, files};
use crate::games::Games;
use crate::words::Message;

/// How many replays are kept, besides those that a score table uses.
pub const REPLAYS_KEPT: usize = 200;

/// Reads a replay and plays it to its end.
pub fn open_replay(games: Games, path: &Path) -> Result<(Run, Label), Message> {
    let bytes = files::read(path, Replay::MAX_BYTES).map_err(files::not_read(path))?;
    let bytes = bytes.ok_or_else(|| Message::new("replay.missing", &[&files::name_of(path)]))?;
    let played =
        Replay::parse(games, &bytes).and_then(|replay| Ok((replay.run()?, replay.label().clone())));
    played.map_err(|error| refusal(path, &error))
}

pub(super) fn refusal(path: &Path, error: &ReplayError) -> Message {
    let name = files::name_of(path);
    match error {
        ReplayError::NotAReplay => Message::new("replay.not-a-replay", &[&name]),
        ReplayError::Newer => Message::new("replay.newer", &[&name]),
        ReplayError::TooLarge => Message::new("replay.too-large", &[&name]),
        ReplayError::CutShort => Message::new("replay.cut-short", &[&name]),
        ReplayError::Damaged(line) => Message::new("replay.damaged", &[&name, line]),
        ReplayError::Drift(time) => {
            Message::new("replay.drift", &[&name, &gridcade_kit::hud::clock(*time)])
        }
        other => Message::new("notice.not-read", &[&name, other]),
    }
}

/// Removes the replays of all but the latest games, unless `board` uses them. Only a file that
/// the history knows is ever removed, since any other was put there by the player.
pub(super) fn prune(places: &Places, board: &Leaderboard) {
    let mut unused: HashSet<String> =
        files::ids_in(&places.replays(), ".replay").into_iter().collect();
    board.entries().iter().for_each(|entry| _ = unused.remove(&entry.id));
    if unused.len() > REPLAYS_KEPT {
        let games = History::read(places).unwrap_or_default().games;
        for game in games.iter().rev().skip(REPLAYS_KEPT).filter(|game| unused.contains(&game.id)) {
            let _ = std::fs::remove_file(places.replay(&game.id));
        }
    }
}
