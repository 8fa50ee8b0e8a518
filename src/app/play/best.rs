//! The player's best run in the table of a game, and how this one compares.

use std::task::Poll;

use gridcade_kit::launcher::ProgressCurve;
use gridcade_kit::launcher::leaderboard::{Entry, Table};
use gridcade_kit::replay::Replay;
use gridcade_kit::task::{Task, block_on};
use gridcade_kit::{Lead, Medal, Ranking, Run, Summary};

use crate::app::context::Context;

/// A player's best as it was when the game began.
pub(super) struct Best {
    /// Whose best it is, and so whose game.
    pub(super) owner: String,
    pub(super) table: Table,
    pub(super) summary: Option<Summary>,
    /// The best run's progress, once its replay has been loaded and played through.
    pub(super) pace: Option<ProgressCurve>,
    pub(super) own_pace: ProgressCurve,
    loading: Option<Task<Option<ProgressCurve>>>,
    /// Every player's best before this game, which may be given to any of them.
    earlier: Vec<Entry>,
}

impl Best {
    pub(super) fn new(cx: &Context, table: Table, run: &Run) -> Self {
        let players = cx.settings.players().iter().filter(|_| table.setup().is_ranked());
        let bests = players.filter_map(|player| cx.store.board().best_of(&table, &player.name));
        let mut best = Self {
            owner: run.setup().name(0).unwrap_or(cx.player()).into(),
            earlier: bests.cloned().collect(),
            table,
            summary: None,
            pace: None,
            own_pace: ProgressCurve::default(),
            loading: None,
        };
        best.load(cx, run);
        best
    }

    /// Follows the game to `owner`, who was given it or is its player under a new name.
    pub(super) fn follow(&mut self, cx: &Context, run: &Run, owner: &str) {
        if owner == self.owner {
            return;
        }
        let former = std::mem::replace(&mut self.owner, owner.into());
        if cx.settings.players().iter().all(|player| player.name != former) {
            let renamed = self.earlier.iter_mut().filter(|entry| entry.name == former);
            renamed.for_each(|entry| entry.name = owner.into());
        }
        self.load(cx, run);
    }

    fn load(&mut self, cx: &Context, run: &Run) {
        let ranking = self.table.setup().mode().ranking;
        let measure = |entry: &Entry| ranking.measure(&entry.summary).unwrap_or(0);
        // Two players who were made one have a best each.
        let own = self.earlier.iter().filter(|entry| entry.name == self.owner);
        let best =
            own.reduce(
                |one, other| {
                    if ranking.reaches(measure(one), measure(other)) { one } else { other }
                },
            );
        (self.summary, self.pace, self.loading) = (best.map(|it| it.summary.clone()), None, None);
        let Some(best) = best else { return };
        let (games, read_replay) = (cx.games, cx.store.replay_reader(&best.id));
        self.own_pace = block_on(ProgressCurve::of(run.clone()));
        self.loading = Some(Task::from_future(&*cx.environment.executor, async move {
            let best =
                Replay::parse(games, &read_replay().ok()?).ok()?.run_in_steps().await.ok()?;
            Some(ProgressCurve::of(best).await)
        }));
    }

    pub(super) fn update(&mut self, run: &Run) {
        if let Some(Poll::Ready(pace)) = self.loading.as_ref().map(Task::poll) {
            self.pace = pace.flatten();
            self.loading = None;
        }
        if self.summary.is_some() {
            self.own_pace.note(run);
        }
    }

    pub(super) const fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// Whether nobody here had a score in the table.
    pub(super) const fn is_first_game(&self) -> bool {
        self.earlier.is_empty()
    }

    pub(super) fn medal(&self) -> Option<Medal> {
        self.table.setup().medal_for(self.summary.as_ref()?)
    }

    /// By how much a finished game has beaten the best or missed it, if it has a result that differs.
    pub(super) fn margin(&self, summary: &Summary) -> Option<Lead> {
        let ranking = self.table.setup().mode().ranking;
        let signed = |summary| i64::try_from(ranking.measure(summary)?).ok();
        let more = signed(summary)? - signed(self.summary.as_ref()?)?;
        match ranking {
            Ranking::Score if more != 0 => Some(Lead::Progress(more)),
            Ranking::Time if more != 0 => Some(Lead::Time(-more)),
            _ => None,
        }
    }

    /// How `run` stands against the best at the same moment.
    pub(super) fn lead(&self, run: &Run) -> Option<Lead> {
        Some(self.own_pace.lead_over(self.pace.as_ref()?, run.time(), run.setup().mode().ranking))
    }
}
