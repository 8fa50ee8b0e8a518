//! Unfinished games: a journal each, locked by the copy of Gridcade that is playing it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::time::Duration;

use gridcade_kit::host::{Edit, Replay, ReplayError};
use gridcade_kit::{Cartridge, Run};

use super::{Places, files, replays};
use crate::games::Games;
use crate::words::Message;

/// A game that can be continued.
#[derive(Clone, Debug)]
pub struct Unfinished {
    /// The game's id.
    pub id: String,
    /// What its journal holds.
    pub replay: Replay,
    /// Whether it is in fact over, and its saving was interrupted.
    pub(super) has_ended: bool,
}

impl Unfinished {
    /// Whether it is a game of `game`.
    pub fn is_of(&self, game: &Cartridge) -> bool {
        self.replay.setup().cartridge() == game
    }
}

/// The sole right to one unfinished game, for as long as this value lives.
#[derive(Debug)]
pub(super) struct Claim {
    places: Places,
    pub(super) id: String,
    lock: Option<files::Lock>,
    /// The whole journal, from which the file is written again after a failed append.
    text: String,
    file_matches: bool,
}

impl Claim {
    /// The right to a new game. Its lock is taken when it is first saved.
    pub(super) fn new(places: &Places, id: String) -> Self {
        Self { places: places.clone(), id, lock: None, text: String::new(), file_matches: false }
    }

    /// The right to a stored game, unless a running copy has it.
    pub(super) fn take(places: &Places, id: &str) -> Option<Self> {
        // In a read-only folder nobody can lock, and the game can still be played.
        let lock =
            files::try_lock(&places.journal_lock(id)).map_or(Some(None), |lock| lock.map(Some))?;
        let claim = Self { lock, ..Self::new(places, id.into()) };
        if places.journal(id).exists() {
            return Some(claim);
        }
        claim.discard();
        None
    }

    /// The same, allowing for someone who only has it for a look.
    pub(super) fn wait_for(places: &Places, id: &str) -> Option<Self> {
        (0..40).find_map(|attempt| {
            std::thread::sleep(Duration::from_millis(attempt.min(5)));
            Self::take(places, id)
        })
    }

    /// As much of the journal as is whole. A journal that is of no use is moved aside.
    pub(super) fn read(&self, games: Games, mut tell: impl FnMut(Message)) -> Option<Unfinished> {
        let path = self.places.journal(&self.id);
        let bytes = files::read(&path, Replay::MAX_BYTES)
            .map_err(files::not_read(&path))
            .map_err(&mut tell);
        let bytes = bytes.ok()?.unwrap_or_default();
        let (replay, fault) = Replay::parse_journal(games, &bytes)
            .map_err(|error| match error {
                ReplayError::Newer | ReplayError::UnknownSetup(_) => {
                    tell(replays::refusal(&path, &error))
                }
                _ => tell(self.move_aside(&error)),
            })
            .ok()?;
        if let Some(error) = fault.as_ref().filter(|&error| *error != ReplayError::CutShort) {
            tell(self.keep_whole_lines(&bytes, error));
        }
        Some(Unfinished { id: self.id.clone(), replay, has_ended: fault.is_none() })
    }

    /// Plays the journal to its end. One that no longer gives the same game is moved aside.
    pub(super) fn play(&self, replay: &Replay) -> Result<Run, Message> {
        replay.run().map_err(|error| self.move_aside(&error))
    }

    fn keep_whole_lines(&self, bytes: &[u8], error: &ReplayError) -> Message {
        let whole = if let ReplayError::Damaged(line) = error { line - 1 } else { usize::MAX };
        let kept: String =
            String::from_utf8_lossy(bytes).split_inclusive('\n').take(whole).collect();
        super::document::mend(&self.places.journal(&self.id), &error.to_string(), &kept)
            .unwrap_or_else(|failure| failure)
    }

    fn move_aside(&self, error: &ReplayError) -> Message {
        let path = self.places.journal(&self.id);
        match files::keep_aside(&path) {
            Ok(aside) => {
                let _ =
                    (fs::remove_file(&path), fs::remove_file(self.places.journal_lock(&self.id)));
                Message::new("notice.kept-aside", &[&files::name_of(&path), error, &aside])
            }
            Err(_) => replays::refusal(&path, error),
        }
    }

    /// Changes the journal.
    pub(super) fn write(&mut self, edit: Edit) -> io::Result<()> {
        match edit {
            Edit::Append(more) => self.append(&more),
            Edit::Replace(text) => {
                (self.text, self.file_matches) = (text, false);
                self.append("")
            }
        }
    }

    fn append(&mut self, more: &str) -> io::Result<()> {
        let path = self.places.journal(&self.id);
        self.text += more;
        let appended = || File::options().append(true).open(&path)?.write_all(more.as_bytes());
        if std::mem::take(&mut self.file_matches) && appended().is_ok() {
            self.file_matches = true;
            return Ok(());
        }
        if self.lock.is_none() {
            self.lock = Some(files::lock(&self.places.journal_lock(&self.id))?);
        }
        files::write_atomically(&path, self.text.as_bytes()).inspect(|()| self.file_matches = true)
    }

    /// Removes the journal of a game that is over.
    pub(super) fn discard(self) {
        let _ = fs::remove_file(self.places.rival(&self.id));
        let _ = fs::remove_file(self.places.journal(&self.id));
        let _ = fs::remove_file(self.places.journal_lock(&self.id));
    }
}

/// Every stored game that no running copy is playing, the most recent first.
pub(super) fn claim_all(places: &Places) -> Vec<Claim> {
    files::ids_in(&places.unfinished(), ".journal")
        .iter()
        .filter_map(|id| Claim::take(places, id))
        .collect()
}

/// Of those, the latest of each game.
pub(super) fn list(
    places: &Places,
    games: Games,
    mut tell: impl FnMut(Message),
) -> Vec<Unfinished> {
    let mut found: Vec<Unfinished> = Vec::new();
    for game in claim_all(places).iter().filter_map(|claim| claim.read(games, &mut tell)) {
        if !game.has_ended
            && !found.iter().any(|newer| newer.is_of(game.replay.setup().cartridge()))
        {
            found.push(game);
        }
    }
    found
}
