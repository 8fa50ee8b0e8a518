//! Looking at past games, amending them, and backing them up.

use std::collections::HashSet;
use std::io::Write;

use gridcade_kit::launcher::leaderboard::{Entry, Table};
use gridcade_kit::replay::{Label, Replay};
use gridcade_kit::{Run, Setup};
use jiff::civil::Date;

use super::operation::Operation;
use super::store::Store;
use crate::daily::{Days, Span, Streak};
use crate::import;
use crate::settings::Settings;
use crate::store::amendment::Amendment;
use crate::store::backup::{self, Archive, Restored};
use crate::store::files::Result;
use crate::store::files::names::{self, file_name};
use crate::store::history::{History, Row};
use crate::store::journal::Unfinished;
use crate::store::records::{Scores, Tables, Usage};
use crate::store::settings_file;
use crate::store::worker::Change;
use crate::words::{Message, as_name};

impl Store {
    /// The scores and streaks.
    pub const fn scores(&self) -> &Scores {
        &self.snapshot.scores
    }

    /// How the daily challenges of the player `name` stand in `game`.
    pub fn streak(&self, name: &str, game: &str, today: Date) -> Streak {
        self.days_played(name, game).streak(today)
    }

    /// The days on which `name` has played the challenge of `game`. A saved try counts once it has scored.
    pub(crate) fn days_played(&self, name: &str, game: &str) -> Days {
        let mut days = self.scores().days_of(name, game).cloned().unwrap_or_default();
        for saved in self.unfinished() {
            if let Some((day, score)) = saved.daily_score
                && saved.setup.cartridge().id == game
                && saved.is_played_by(name)
            {
                days.add(Span::of(day), Some(score));
            }
        }
        days
    }

    /// The high-score tables.
    pub const fn board(&self) -> &Tables {
        &self.snapshot.scores.board
    }

    /// Everyone who has a game in the history, and then those who only have an unfinished one.
    pub fn names(&self) -> Vec<String> {
        let (mut names, mut seen) = (self.scores().names(), HashSet::new());
        names.extend(self.unfinished().iter().flat_map(Unfinished::names));
        names.retain(|name| seen.insert(name.clone()));
        names
    }

    /// The game `id`, if it is in a top ten or is a player's best.
    pub fn entry(&self, id: &str) -> Option<&Entry> {
        self.board().entries().into_iter().find(|entry| entry.id == id)
    }

    /// The rank of the game `id` in its top ten, from 1. It may fall a moment after the game was
    /// recorded, when another copy's scores have been read.
    pub fn rank_of(&self, id: &str) -> Option<usize> {
        let entry = self.entry(id)?;
        let table = Table::of(&entry.setup(self.games)?, &entry.label);
        self.board().top(&table).iter().position(|entry| entry.id == id).map(|index| index + 1)
    }

    /// Whether the replay of the game `id` is there.
    pub fn has_replay(&self, id: &str) -> bool {
        self.files.exists(&names::replay(id)).unwrap_or(false)
    }

    /// A closure that reads the replay of the game `id`, for use on any thread.
    pub fn replay_reader(&self, id: &str) -> impl FnOnce() -> Result<Vec<u8>> + Send + use<> {
        let (files, name) = (self.files.clone(), names::replay(id));
        move || {
            let missing = || Message::new("replay.missing", &[&file_name(&name)]);
            files.read(&name)?.ok_or_else(missing)
        }
    }

    /// The replay of the game `id`, played to its end.
    pub fn replay(&self, id: &str) -> Result<(Run, Label)> {
        import::replay(self.games, file_name(&names::replay(id)), &self.replay_reader(id)()?)
    }

    /// Starts reading every game, in the order played. The file's order differs for a saved game
    /// that a new one ended.
    pub fn history_by_date(&mut self) -> Operation<History> {
        self.ask(|saver, progress| async move {
            let mut rows = saver.fold_history(Vec::new(), Vec::push, progress).await?;
            rows.sort_by(|one, other| one.date.cmp(&other.date));
            Ok(rows)
        })
    }

    /// Starts folding every game into `empty`, in the order of the history. `add` runs in the
    /// background, so a screen that needs only a sum never holds or walks all the games.
    pub fn fold_history<T: Clone + Send + 'static>(
        &mut self,
        empty: T,
        add: impl Fn(&mut T, Row) + Send + Sync + 'static,
    ) -> Operation<T> {
        self.ask(|saver, progress| saver.fold_history(empty, add, progress))
    }

    /// A closure that reads a game's setup from its replay, which alone says who sat in every seat.
    pub fn setup_reader(&self) -> impl Fn(&str) -> Option<Setup> + Send + Sync + use<> {
        let (files, games) = (self.files.clone(), self.games);
        move |id| {
            let bytes = files.read(&names::replay(id)).ok()??;
            Some(Replay::parse(games, &bytes).ok()?.setup().clone())
        }
    }

    /// Starts measuring the space in use, and how much of it `player` could clear.
    pub fn usage(&mut self, player: &str) -> Operation<Usage> {
        let player = player.to_owned();
        self.ask(move |saver, _| saver.measure_usage(player))
    }

    /// Deletes the replays of the games that `player` gave up. Their scores stay, and so does any best's replay.
    pub fn clear_abandoned_replays(&mut self, player: &str) {
        self.change(Change::ClearReplays(player.into()));
    }

    /// Starts writing all that is stored into `zip`, which it hands back at the end.
    pub fn back_up<W: Write + Send + 'static>(&mut self, zip: W) -> Operation<W> {
        self.ask(
            |saver, progress| async move { backup::back_up(&saver.files, zip, &*progress).await },
        )
    }

    /// Starts merging a backup in.
    pub fn restore(&mut self, archive: Box<dyn Archive>) -> Operation<Restored> {
        self.ask(|saver, progress| saver.restore(archive, progress))
    }

    /// Renames a player in `settings` and in all their games. If `new` is taken, the two become one.
    pub fn rename_player(&mut self, settings: &mut Settings, old: &str, new: &str) -> Result<()> {
        let (name, to) = (as_name(old), as_name(new));
        if name == to || name.is_empty() || to.is_empty() {
            return Ok(());
        }
        self.amend_player(settings, Amendment::Rename { name, to })
    }

    /// Removes a player from `settings`, with all their games. A match stays with its other players.
    pub fn remove_player(&mut self, settings: &mut Settings, name: &str) -> Result<()> {
        self.amend_player(settings, Amendment::Remove { name: as_name(name) })
    }

    /// Refuses while `settings.json` cannot be changed, since the amendment would be half done.
    fn amend_player(&mut self, settings: &mut Settings, amendment: Amendment) -> Result<()> {
        settings_file::check_writable(&self.files, settings)?;
        self.save_settings(settings);
        amendment.apply_to_settings(settings);
        self.amend(amendment);
        self.settings.clone_from(settings);
        Ok(())
    }

    /// Gives the game `id` to the player `name`. In a match, they replace its first person.
    pub fn move_game(&mut self, id: &str, name: &str) {
        let to = as_name(name);
        if !to.is_empty() {
            self.amend(Amendment::Move { of: id.into(), to });
        }
    }

    /// Deletes the game `id`, with its score and its replay.
    pub fn delete_game(&mut self, id: &str) {
        self.amend(Amendment::Delete { of: id.into() });
    }

    fn amend(&mut self, amendment: Amendment) {
        if let Some(playing) = &mut self.playing {
            playing.seats.take_if(|seats| !amendment.apply(&playing.id, seats));
        }
        self.change(Change::Amendment(amendment, Box::new(self.settings.clone())));
    }
}
