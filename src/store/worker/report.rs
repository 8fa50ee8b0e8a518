//! What the worker tells the launcher.

use super::change::Change;
use crate::games::Games;
use crate::settings::Settings;
use crate::store::journal::Unfinished;
use crate::store::records::Scores;
use crate::words::Message;

/// `after` is how many jobs the worker had taken by then.
pub(crate) enum Report {
    Notice(Message),
    Snapshot {
        after: usize,
        snapshot: Box<Snapshot>,
    },
    /// A restore has changed the settings from the first to the second.
    Settings(Box<(Settings, Settings)>),
    /// All that can be done is done. `failures` say why there are `losses`, unless those are saved later.
    Idle {
        after: usize,
        failures: Vec<Message>,
        losses: Vec<Message>,
    },
}

/// The records as they stand, with every waiting change.
#[derive(Default)]
pub(crate) struct Snapshot {
    pub(crate) scores: Scores,
    pub(crate) unfinished: Vec<Unfinished>,
}

impl Snapshot {
    /// Shows a change that is not written yet.
    pub(crate) fn preview(&mut self, games: Games, change: &Change) {
        match change {
            Change::Game { entry, .. } => self.scores.count_game(games, entry),
            Change::Amendment(amendment, _) => {
                self.scores.preview(games, amendment);
                self.unfinished.retain_mut(|game| game.amend(amendment));
            }
            Change::ClearReplays(_) | Change::Settings { .. } | Change::Level(_) => {}
        }
    }
}
