//! Looking at what is stored, without changing any file.

use std::sync::Arc;

use gridcade_kit::replay::Replay;
use gridcade_kit::task::block_on;

use crate::games::Games;
use crate::settings::Settings;
use crate::store::amendment::seats_of;
use crate::store::files::names::{HISTORY, Part};
use crate::store::files::{Files, Result, Storage, transaction};
use crate::store::history::last_game;
use crate::store::journal::stored_ids;
use crate::store::records::{Records, Scores, cached_scores};
use crate::store::settings_file;
use crate::words::Message;

/// A scratch copy of `files`, in which any change that a kill interrupted is finished.
pub(super) fn settled(files: &Files) -> Files {
    block_on(transaction::settled(files)).unwrap_or_else(|_| files.scratch_copy())
}

/// The settings, and what is wrong with their file.
pub fn peek_settings(storage: Arc<dyn Storage>, games: Games) -> (Settings, Vec<Message>) {
    read_settings(&settled(&Files::new(storage)), games)
}

pub(super) fn read_settings(files: &Files, games: Games) -> (Settings, Vec<Message>) {
    settings_file::read(files, games, || played_last(files, games))
}

/// The first player of the latest game, finished or not.
fn played_last(files: &Files, games: Games) -> Option<String> {
    let modified = |name: &str| Some(files.stat(name).ok()??.modified);
    let finished =
        last_game(files).and_then(|game| Some((modified(HISTORY)?, game.names().next()?.into())));
    let unfinished = stored_ids(files).unwrap_or_default().into_iter().find_map(|id| {
        let name = Part::Journal.of(&id);
        let (game, _) = Replay::parse_journal(games, &files.read(&name).ok()??).ok()?;
        Some((modified(&name)?, seats_of(game.setup()).into_iter().find(|it| !it.is_empty())?))
    });
    finished
        .into_iter()
        .chain(unfinished)
        .max_by_key(|(modified, _)| *modified)
        .map(|(_, name)| name)
}

/// What the records add up to, and what is wrong with them.
pub fn peek_scores(storage: Arc<dyn Storage>, games: Games) -> (Scores, Option<Message>) {
    peek_records(storage, games, |records| Ok(records.into_scores()))
}

/// The same with the table of every day's challenge, for which it may read the whole history.
pub fn peek_all_scores(storage: Arc<dyn Storage>, games: Games) -> (Scores, Option<Message>) {
    peek_records(storage, games, |records| block_on(records.into_all_scores()))
}

fn peek_records(
    storage: Arc<dyn Storage>,
    games: Games,
    scores_of: fn(Records) -> Result<Scores>,
) -> (Scores, Option<Message>) {
    let files = settled(&Files::new(storage));
    let read = block_on(Records::load(&files, games)).and_then(|records| {
        let fault = records.damage.first().map(|damage| damage.message(false));
        Ok((scores_of(records)?, fault))
    });
    read.unwrap_or_else(|problem| (cached_scores(&files, games).unwrap_or_default(), Some(problem)))
}
