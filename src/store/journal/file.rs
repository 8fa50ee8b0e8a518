//! One game's journal. Only the process that holds its lock reads or writes it.

use std::borrow::Cow;

use gridcade_kit::Run;
use gridcade_kit::launcher::journal::{Edit, Journal, Update};
use gridcade_kit::replay::{self, Replay, ReplayError};

use crate::games::Games;
use crate::import::replay_refusal;
use crate::store::amendment::{Amendment, seats_of};
use crate::store::files::names::{self, Part, UNFINISHED, file_name};
use crate::store::files::transaction::Transaction;
use crate::store::files::{Files, Lock, Result};
use crate::words::Message;
use crate::words::text_file::decode_lossy;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Playing,
    /// The journal is closed once it is saved.
    Suspended,
    /// The journal is removed once its game is recorded.
    Ended,
    /// The journal is removed, and its game is not recorded.
    Discarded,
}

pub(crate) struct JournalFile {
    pub(crate) id: String,
    pub(crate) stage: Stage,
    files: Files,
    games: Games,
    lock: Option<Lock>,
    /// The file is a [`Part::Journal`] until its game ends, and then [`Part::Ended`].
    part: Part,
    writer: Journal,
    /// The journal as the writer has it.
    text: String,
    /// The seats that have other names since, or `None` once all its players are removed.
    renames: Option<Vec<(u8, String)>>,
    /// How many bytes of the file are right, if any are known to be.
    saved: Option<usize>,
    is_dirty: bool,
    unsaved_rival: Option<String>,
}

/// The ids of all stored journals, the most recently played first.
pub(crate) fn stored_ids(files: &Files) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for name in files.list(UNFINISHED)? {
        if let Some((Part::Journal | Part::Ended, id)) = Part::named(&name) {
            found.push((files.stat(&name)?.map(|stat| stat.modified), id.to_owned()));
        }
    }
    found.sort_by(|one, other| other.cmp(one));
    Ok(found.into_iter().map(|(_, id)| id).collect())
}

impl JournalFile {
    /// The journal of a new game. Its lock is taken when it is first saved.
    pub(crate) fn new(files: &Files, games: Games, id: &str) -> Self {
        Self {
            id: id.into(),
            stage: Stage::Playing,
            files: files.clone(),
            games,
            lock: None,
            part: Part::Journal,
            writer: Journal::default(),
            text: String::new(),
            renames: Some(Vec::new()),
            saved: None,
            is_dirty: false,
            unsaved_rival: None,
        }
    }

    /// A stored journal, unless it is gone or another copy has it.
    pub(crate) fn open(files: &Files, games: Games, id: &str) -> Result<Option<Self>> {
        let mut journal = Self { stage: Stage::Suspended, ..Self::new(files, games, id) };
        match files.try_lock(&Part::Lock.of(id)) {
            Ok(None) => return Ok(None),
            // In a read-only folder nobody can lock, and the game can still be played.
            lock => journal.lock = lock.ok().flatten(),
        }
        if files.exists(&Part::Ended.of(id))? {
            journal.part = Part::Ended;
        }
        let Some(bytes) = files.read(&journal.name())? else {
            return files.remove(&Part::Lock.of(id)).map(|()| None);
        };
        journal.text = decode_lossy(&bytes);
        // A replay is written only for a game that is over, even if the journal could not be renamed.
        if journal.part == Part::Ended || files.exists(&names::replay(id))? {
            journal.stage = Stage::Ended;
        }
        Ok(Some(journal))
    }

    fn name(&self) -> String {
        self.part.of(&self.id)
    }

    /// What the file should hold. It is `None` once its players are removed.
    fn contents(&self) -> Option<Cow<'_, str>> {
        Some(match self.renames.as_deref()? {
            [] => Cow::Borrowed(&self.text),
            renames => replay::with_names(&self.text, renames).into(),
        })
    }

    /// The game so far. What [`mend`](Self::mend) would change is changed only in memory.
    pub(crate) fn read(&mut self, default_name: &str) -> Result<Option<Replay>> {
        self.read_and_repair(default_name).map(|(game, _)| game)
    }

    /// Like [`read`](Self::read), but a damaged journal is kept aside, and cut back to its whole lines.
    pub(crate) fn mend(
        &mut self,
        default_name: &str,
        tell: impl Fn(Message),
    ) -> Result<Option<Replay>> {
        let (game, damage) = self.read_and_repair(default_name)?;
        if let Some(damage) = damage {
            tell(self.keep_aside(&damage)?);
        }
        match game {
            Some(_) => self.save()?,
            None => self.discard()?,
        }
        Ok(game)
    }

    fn read_and_repair(
        &mut self,
        default_name: &str,
    ) -> Result<(Option<Replay>, Option<ReplayError>)> {
        let text = self.contents().unwrap_or_default().into_owned();
        let (game, fault) = match Replay::parse_journal(self.games, text.as_bytes()) {
            Ok(read) => read,
            Err(error @ (ReplayError::Newer | ReplayError::UnknownSetup(_))) => {
                return Err(replay_refusal(file_name(&self.name()), &error));
            }
            Err(error) => return Ok((None, Some(error))),
        };
        // Version 1 wrote the whole replay over the journal of a game that was over.
        if fault.is_none() || game.setup().is_networked() {
            self.stage = Stage::Ended;
        }
        let damage = fault.filter(|fault| *fault != ReplayError::CutShort);
        if let Some(ReplayError::Damaged(line)) = damage {
            self.replace_text(text.split_inclusive('\n').take(line.saturating_sub(1)).collect());
        }
        // A journal of version 1 names nobody.
        let is_nameless = seats_of(game.setup()).iter().all(String::is_empty);
        let Some(seat) = game.setup().people().next().filter(|_| is_nameless) else {
            return Ok((Some(game), damage));
        };
        self.replace_text(replay::with_names(&self.text, &[(seat, default_name.into())]));
        Ok((Replay::parse_journal(self.games, self.text.as_bytes()).ok().map(|it| it.0), damage))
    }

    /// Plays this journal's `game` to its end. If that does not verify, the journal is moved aside.
    pub(crate) fn play(&self, game: &Replay) -> Result<Run> {
        game.run().or_else(|damage| {
            let notice = self.keep_aside(&damage)?;
            self.discard().and(Err(notice))
        })
    }

    /// Keeps a copy of the file, and returns what to tell the player.
    fn keep_aside(&self, damage: &ReplayError) -> Result<Message> {
        let aside = self.files.keep_aside(&self.name())?;
        Ok(Message::new("notice.kept-aside", &[&file_name(&self.name())])
            .because(damage.clone())
            .and(&aside))
    }

    fn replace_text(&mut self, text: String) {
        (self.text, self.saved, self.is_dirty) = (text, None, true);
    }

    /// Makes it the journal of the game being played, whose first update writes it afresh.
    pub(crate) fn resume(&mut self) {
        (self.stage, self.writer) = (Stage::Playing, Journal::default());
    }

    pub(crate) fn update(&mut self, update: Update) {
        match self.writer.update(update) {
            Edit::Append(more) => {
                self.is_dirty |= !more.is_empty();
                self.text += &more;
            }
            Edit::Replace(text) => self.replace_text(text),
        }
    }

    /// Takes the last update of its game, and returns the text of the replay.
    pub(crate) fn end(&mut self, ending: Update) -> String {
        self.stage = Stage::Ended;
        std::mem::take(&mut self.writer).end(ending)
    }

    pub(crate) fn set_rival(&mut self, text: String) {
        self.unsaved_rival = Some(text);
    }

    /// Brings the files up to date. What fails is tried again the next time.
    pub(crate) fn save(&mut self) -> Result<()> {
        if self.stage == Stage::Discarded {
            return self.discard();
        }
        let written = if self.is_dirty { self.write() } else { Ok(()) };
        // A new name needs no room on the disk, so a game that is over is never offered again.
        if self.stage == Stage::Ended
            && self.part == Part::Journal
            && self.files.exists(&self.name())?
        {
            self.files.rename(&self.name(), &Part::Ended.of(&self.id))?;
            self.part = Part::Ended;
            self.files.sync([self.name().as_str()])?;
        }
        written?;
        if let Some(text) = &self.unsaved_rival {
            self.files.replace(&Part::Rival.of(&self.id), text.as_bytes())?;
            self.unsaved_rival = None;
        }
        Ok(())
    }

    fn write(&mut self) -> Result<()> {
        if self.lock.is_none() {
            // A journal without a lock is better than none.
            self.lock = self.files.try_lock(&Part::Lock.of(&self.id)).ok().flatten();
        }
        let Some(text) = self.contents() else { return Ok(()) };
        // On a full disk an append may still fit, where a new file cannot.
        let append =
            |from: usize| self.files.write(&self.name(), from as u64, &text.as_bytes()[from..]);
        if self.saved.is_none_or(|from| append(from).is_err()) {
            self.files.replace(&self.name(), text.as_bytes())?;
        }
        (self.saved, self.is_dirty) = (Some(text.len()), false);
        Ok(())
    }

    /// The seats that `amendment` renames, or `None` if the game goes. A journal that cannot be read stays.
    fn renames_by(&self, amendment: &Amendment) -> Option<Vec<(u8, String)>> {
        match Replay::parse_journal(self.games, self.contents()?.as_bytes()) {
            Ok((game, _)) => amendment.renames(&self.id, game.setup()),
            Err(_) => Some(Vec::new()),
        }
    }

    /// Adds to `transaction` what `amendment` does to this game's files.
    pub(crate) fn stage(&self, transaction: &mut Transaction, amendment: &Amendment) -> Result<()> {
        let Some((renames, text)) = self.renames_by(amendment).zip(self.contents()) else {
            Part::ALL.into_iter().for_each(|part| transaction.remove(part.of(&self.id)));
            return Ok(());
        };
        if !renames.is_empty() {
            transaction.put(&self.name(), replay::with_names(&text, &renames).as_bytes())?;
        }
        // Version 2 left the players' names in the replay that is raced.
        let rival = Part::Rival.of(&self.id);
        if let Some(text) = self.files.read(&rival)?.map(|it| decode_lossy(&it))
            && let nameless = replay::with_names(&text, &[(0, String::new())])
            && nameless != text
        {
            transaction.put(&rival, nameless.as_bytes())?;
        }
        Ok(())
    }

    /// Follows an amendment that has been committed.
    pub(crate) fn amend(&mut self, amendment: &Amendment) {
        let more = self.renames_by(amendment);
        self.renames = self.renames.take().zip(more).map(|(old, new)| [old, new].concat());
        self.saved = None;
    }

    /// Removes the files of a game that is recorded, or is not to be.
    pub(crate) fn discard(&self) -> Result<()> {
        Part::ALL.into_iter().try_for_each(|part| self.files.remove(&part.of(&self.id)))
    }
}
