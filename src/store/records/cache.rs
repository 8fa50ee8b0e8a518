//! `scores.json`, which spares a launch and an ending from reading the whole history. It can be
//! thrown away.

use gridcade_kit::launcher::leaderboard::{Entry, Leaderboard};
use serde::{Deserialize, Serialize};

use super::scores::Scores;
use crate::games::Games;
use crate::store::files::names::{CACHE, HISTORY};
use crate::store::files::{Files, Result};
use crate::store::history::{Line, Lines};
use crate::words::text_file::decode_lossy;

/// Versions 1 and 2 were no cache, and are read by the migration.
const VERSION: u32 = 3;
pub(crate) const MAX_BYTES: usize = 256 << 20;
/// This much of the end of a history tells it from any other.
const EXCERPT_BYTES: u64 = 4096;

/// How much of which history is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub(super) bytes: u64,
    checksum: u32,
}

impl Bookmark {
    /// The place after `bytes` of the history in the file `name`.
    pub(super) fn at(files: &Files, name: &str, bytes: u64) -> Result<Self> {
        let start = bytes.saturating_sub(EXCERPT_BYTES);
        let excerpt = match bytes {
            0 => Vec::new(),
            _ => files.read_at(name, start, (bytes - start) as usize)?,
        };
        Ok(Self { bytes, checksum: crc32fast::hash(&excerpt) })
    }
}

#[derive(Default)]
pub(super) struct Cache {
    pub(super) scores: Scores,
    pub(super) bookmark: Bookmark,
}

/// What is in place of the cache.
pub(super) enum Found {
    /// No file, or a cache that was edited, lacks a part or is of a build with other modes.
    Nothing,
    Cache(Box<Cache>),
    /// The text of another version's file.
    Other(String),
}

#[derive(Serialize, Deserialize)]
struct Body<S, E> {
    history: Bookmark,
    totals: S,
    scores: Vec<E>,
}

impl Cache {
    pub(super) fn read(files: &Files, games: Games) -> Result<Found> {
        let Some(bytes) = files.read_up_to(CACHE, MAX_BYTES)? else { return Ok(Found::Nothing) };
        let text = decode_lossy(&bytes);
        let Some((first_line, rest)) = text.split_once('\n').filter(|_| text.starts_with(&start()))
        else {
            return Ok(Found::Other(text));
        };
        Ok(match serde_json::from_str::<Body<Scores, Entry>>(&format!("{{{rest}")) {
            Ok(Body { history, mut totals, scores }) if first_line == seal(games, rest) => {
                totals.board.all_time = Leaderboard::new(scores);
                Found::Cache(Box::new(Self { scores: totals, bookmark: history }))
            }
            _ => Found::Nothing,
        })
    }

    pub(super) fn to_text(&self, games: Games) -> String {
        let scores = self.scores.board.all_time.entries();
        let body = Body { history: self.bookmark, totals: &self.scores, scores };
        let json = serde_json::to_string(&body).unwrap_or_default() + "\n";
        format!("{}\n{}", seal(games, &json[1..]), &json[1..])
    }

    /// Whether the history still has what is counted.
    pub(super) fn matches_history(&self, files: &Files) -> Result<bool> {
        Ok(self.bookmark.bytes <= files.size(HISTORY)?
            && Bookmark::at(files, HISTORY, self.bookmark.bytes)? == self.bookmark)
    }

    /// Counts the games that were appended since, and returns whether nothing else was.
    pub(super) async fn count_new_games(&mut self, files: &Files, games: Games) -> Result<bool> {
        let mut lines = Lines::open(files, self.bookmark.bytes)?;
        while let Some(line) = lines.next().await? {
            let Line::Game(entry) = line else { return Ok(false) };
            self.scores.count_game(games, &entry);
        }
        if lines.end > self.bookmark.bytes && lines.takes_appends {
            self.bookmark = Bookmark::at(files, HISTORY, lines.end)?;
        }
        Ok(lines.takes_appends)
    }
}

fn start() -> String {
    format!("{{\"version\":{VERSION},\"seal\":")
}

/// The file's first line. Its checksum also covers the modes, since a build with others adds the
/// history up differently.
fn seal(games: Games, rest: &str) -> String {
    let mut hasher = crc32fast::Hasher::new();
    for game in games {
        for mode in game.modes {
            let options = mode.options.iter().map(|option| option.id);
            [game.id, mode.id]
                .into_iter()
                .chain(options)
                .for_each(|id| hasher.update(id.as_bytes()));
        }
    }
    hasher.update(rest.as_bytes());
    format!("{}{},", start(), hasher.finalize())
}
