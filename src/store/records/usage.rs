//! How much space the files take, and which replays a player can do without.

use std::collections::HashSet;

use gridcade_kit::task::yield_now;

use super::scores::Scores;
use crate::games::Games;
use crate::store::files::names::{self, FOLDERS, REPLAYS};
use crate::store::files::{Files, Result};
use crate::store::history::Lines;

/// The space that is in use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// The size of all files.
    pub bytes: u64,
    /// How many replays there are.
    pub replays: u64,
    /// How many of those are of the player's abandoned games, and can be cleared.
    pub abandoned: u64,
    /// The size of those.
    pub abandoned_bytes: u64,
}

impl Usage {
    pub(crate) async fn measure(
        files: &Files,
        games: Games,
        scores: &Scores,
        player: &str,
    ) -> Result<Self> {
        let abandoned = abandoned_replays(files, games, scores, player).await?;
        let mut usage = Self::default();
        for folder in FOLDERS {
            for name in files.list(folder)? {
                let size = files.size(&name).unwrap_or(0);
                usage.bytes += size;
                usage.replays +=
                    u64::from(folder == REPLAYS && names::id_of_replay(&name).is_some());
                if abandoned.contains(&name) {
                    usage.abandoned += 1;
                    usage.abandoned_bytes += size;
                }
                yield_now().await;
            }
        }
        Ok(usage)
    }
}

/// The replays of the games that `player` alone played and gave up, but for bests, top tens and
/// daily challenges, whose older tables are not at hand.
pub(crate) async fn abandoned_replays(
    files: &Files,
    games: Games,
    scores: &Scores,
    player: &str,
) -> Result<HashSet<String>> {
    let ranked: HashSet<String> =
        scores.board.entries().into_iter().map(|it| it.id.clone()).collect();
    let (mut found, mut lines) = (HashSet::new(), Lines::open(files, 0)?);
    while let Some(entry) = lines.next_game().await? {
        if entry.summary.outcome.is_none()
            && entry.names().eq([player])
            && !ranked.contains(&entry.id)
            && entry.label.day.is_none()
            && entry.setup(games).is_some_and(|setup| !setup.mode().is_endless)
        {
            found.insert(names::replay(&entry.id));
        }
    }
    Ok(found)
}
