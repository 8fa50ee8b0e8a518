//! Keeps one record of a network match, however often this machine has left it and come in again.

use gridcade_kit::Millis;
use gridcade_kit::launcher::leaderboard::Entry;
use gridcade_kit::replay::Replay;

use super::rewrite::Rewrite;
use crate::games::Games;
use crate::store::files::names;
use crate::store::files::transaction::Transaction;
use crate::store::files::{Files, Result};
use crate::store::history::{Line, Lines};

/// The seat of this machine's player, unless they only watched.
fn own_seat(entry: &Entry) -> Option<usize> {
    entry.names().next().map(|_| entry.others.len())
}

/// How much of its match a record has. One that has the result is complete.
const fn extent(entry: &Entry) -> Millis {
    if entry.summary.outcome.is_some() { Millis::MAX } else { entry.summary.time }
}

/// The line that the history already has for the match of `entry` and `replay`, if that is a network
/// match. Two people who play each other from one folder each keep their own.
pub(crate) async fn earlier_record(
    files: &Files,
    games: Games,
    entry: &Entry,
    replay: &str,
) -> Result<Option<Entry>> {
    if entry.remote.is_empty() {
        return Ok(None);
    }
    let seed_of = |bytes: &[u8]| Replay::parse(games, bytes).ok().map(|it| it.seed());
    let mut lines = Lines::open(files, 0)?;
    while let Some(old) = lines.next_game().await? {
        let is_alike = old.label.date == entry.label.date
            && (&old.game, &old.mode) == (&entry.game, &entry.mode)
            && own_seat(&old).zip(own_seat(entry)).is_none_or(|(one, other)| one == other);
        let has_same_seed = || {
            let stored = files.read(&names::replay(&old.id)).ok().flatten();
            let seed = stored.and_then(|bytes| seed_of(&bytes));
            seed.is_some() && seed == seed_of(replay.as_bytes())
        };
        if old.id == entry.id || is_alike && has_same_seed() {
            return Ok(Some(old));
        }
    }
    Ok(None)
}

/// Stages the history with one line for `old` and `new`: whichever has more of the match, with the
/// seat that the player had in either. `replay` is that of `new`.
pub(crate) async fn stage_merger(
    mut rewrite: Rewrite,
    old: &Entry,
    new: &Entry,
    replay: &str,
) -> Result<Transaction> {
    let has_more = extent(new) > extent(old);
    let (mut kept, other) = if has_more { (new.clone(), old) } else { (old.clone(), new) };
    if own_seat(&kept).is_none() {
        kept.name.clone_from(&other.name);
        kept.others.clone_from(&other.others);
        kept.remote.clone_from(&other.remote);
    }
    if has_more {
        rewrite.transaction.put(&names::replay(&new.id), replay.as_bytes())?;
        if old.id != new.id {
            rewrite.transaction.remove(names::replay(&old.id));
        }
    }
    let (kept, mut lines) = (Line::Game(Box::new(kept)), Lines::open(&rewrite.files, 0)?);
    while let Some(line) = lines.next().await? {
        match &line {
            Line::Game(entry) if entry.id == old.id => rewrite.add(&kept)?,
            _ => rewrite.copy(&line, &lines.text)?,
        }
    }
    rewrite.finish()
}
