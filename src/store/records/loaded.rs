//! The records, brought up to date and ready to be added to.

use gridcade_kit::launcher::leaderboard::Entry;
use gridcade_kit::replay::Origin;

use super::cache::{Bookmark, Cache, Found};
use super::migration::{Migration, OtherScores};
use super::rebuild::{Damage, Rebuild};
use super::rewrite::Rewrite;
use super::scores::Scores;
use crate::games::Games;
use crate::store::files::names::{self, CACHE, HISTORY};
use crate::store::files::{Files, Result};
use crate::store::history::{Line, Lines};

/// The records of a folder. They stay valid only while its lock is held, or in a scratch copy.
pub(crate) struct Records {
    pub(crate) files: Files,
    games: Games,
    cache: Cache,
    /// Whether the cache is this version's to write.
    has_cache: bool,
    /// What was found wrong on the way.
    pub(crate) damage: Vec<Damage>,
}

/// The scores as they were last cached, which is quick, and nearly always the whole truth.
pub(crate) fn cached_scores(files: &Files, games: Games) -> Option<Scores> {
    match Cache::read(files, games).ok()? {
        Found::Cache(cache) => Some(cache.scores),
        Found::Nothing | Found::Other(_) => None,
    }
}

impl Records {
    /// Reads no more of the history than the cache has missed.
    pub(crate) async fn load(files: &Files, games: Games) -> Result<Self> {
        Self::read(files, games, true).await
    }

    /// Reads all of the history, and so finds damage anywhere in it.
    pub(crate) async fn verify(files: &Files, games: Games) -> Result<Self> {
        Self::read(files, games, false).await
    }

    async fn read(files: &Files, games: Games, trusts_cache: bool) -> Result<Self> {
        let (cache, damage) = (Cache::default(), Vec::new());
        let mut records = Self { files: files.clone(), games, cache, has_cache: true, damage };
        let (mut has_lost_lines, mut old_scores, mut cached) = (false, None, None);
        match Cache::read(files, games)? {
            Found::Nothing => has_lost_lines = !files.exists(CACHE)?,
            Found::Cache(cache) if !cache.matches_history(files)? => has_lost_lines = true,
            Found::Cache(cache) => cached = Some(*cache).filter(|_| trusts_cache),
            Found::Other(text) => {
                old_scores = records.accept_other_version(OtherScores::parse(&text))?
            }
        }
        if let Some(mut cache) = cached {
            let counted = cache.bookmark;
            if cache.count_new_games(files, games).await? {
                records.cache = cache;
                if records.cache.bookmark != counted {
                    records.write_cache();
                }
                return Ok(records);
            }
        }
        let (migration, has_cache) = (Migration::new(old_scores), records.has_cache);
        let damage = &mut records.damage;
        let rebuild = Rebuild { files, games, migration, has_lost_lines, has_cache, damage };
        records.cache = rebuild.run().await?;
        if records.cache.bookmark.bytes > 0 || files.exists(CACHE)? {
            records.write_cache();
        }
        Ok(records)
    }

    /// Handles a `scores.json` that is no cache. Returns an earlier version's scores, for the migration.
    fn accept_other_version(&mut self, other: OtherScores) -> Result<Option<serde_json::Value>> {
        match other {
            OtherScores::Old(json) => return Ok(Some(json)),
            OtherScores::Newer => {
                self.has_cache = false;
                self.damage.push(Damage::Newer(CACHE));
            }
            // It may be of version 1, and know something that the history does not.
            OtherScores::Damaged(reason) => {
                let aside = self.files.keep_aside(CACHE)?;
                self.damage.push(Damage::KeptAside { file: CACHE, reason, aside });
            }
        }
        Ok(None)
    }

    fn write_cache(&self) {
        if self.has_cache {
            // Without it the next launch is slower, and nothing is lost.
            let _ = self.files.replace(CACHE, self.cache.to_text(self.games).as_bytes());
        }
    }

    pub(crate) const fn scores(&self) -> &Scores {
        &self.cache.scores
    }

    /// The scores with the table of every day's challenge. Those that the cache lacks come from the history.
    pub(crate) async fn into_all_scores(self) -> Result<Scores> {
        let mut scores = self.cache.scores;
        if scores.board.lacks_days() {
            let mut lines = Lines::open(&self.files, 0)?;
            while let Some(entry) = lines.next_game().await? {
                if entry.label.origin == Origin::Daily
                    && let Some(setup) = entry.setup(self.games)
                {
                    scores.board.enter_on_any_day(&setup, &entry);
                }
            }
        }
        Ok(scores)
    }

    pub(crate) fn into_scores(self) -> Scores {
        self.cache.scores
    }

    /// Records a game: first its replay, then its line. After a failure or a kill it can be done again.
    pub(crate) async fn add_game(
        &mut self,
        entry: &Entry,
        replay: &str,
        may_be_listed: bool,
    ) -> Result<()> {
        self.files.replace(&names::replay(&entry.id), replay.as_bytes())?;
        if may_be_listed && Lines::all_ids(&self.files).await?.contains(entry.id.as_str()) {
            return self.files.sync([HISTORY]);
        }
        let (start, text) = (self.cache.bookmark.bytes, Line::text_of(entry) + "\n");
        self.files.write(HISTORY, start, text.as_bytes())?;
        self.files.sync([HISTORY])?;
        self.cache.scores.count_game(self.games, entry);
        self.cache.bookmark = Bookmark::at(&self.files, HISTORY, start + text.len() as u64)?;
        self.write_cache();
        Ok(())
    }

    /// Starts a new history in place of this one.
    pub(crate) fn rewrite(self) -> Result<Rewrite> {
        Rewrite::new(&self.files, self.games, self.has_cache)
    }
}
