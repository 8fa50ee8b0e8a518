//! Finds the placements that cost most: a quick search of every turn, then a deep one of the worst.

use std::cmp::Reverse;

use gridcade_kit::coach::Lesson;
use gridcade_kit::task::yield_now;
use gridcade_kit::{Outcome, Timeline};

use super::demonstration::Comparison;
use super::history::Turn;
use super::objective::{Objective, SLOW_DROP, best_choice, search_for};
use super::placement_result::PlacementResult;
use super::reason::{SLOT, TOO_HIGH, marks, reason};
use crate::bot::node::DEFEAT;
use crate::bot::observation::Observation;
use crate::bot::search::{FirstMove, Line, Search, SearchRoot};
use crate::movegen::Placement;
use crate::rules::spin::Spin;

const LESSONS: usize = 3;
/// The deep search ends after this many turns, or when it has confirmed enough to choose from.
const CANDIDATES: usize = 48;
const ENOUGH: usize = 8;
/// A smaller loss than this, about two rows of attack, is a matter of taste.
const LEAST_COST: i32 = 200;
/// The cost of a placement after which the game could hardly be saved.
const FATAL: i32 = -DEFEAT / 2;
/// In a race that was finished, this many pieces at the end are not reviewed: an untidy stack cost nothing.
const HOME_STRETCH: usize = 5;
/// A T-spin that takes more pieces than this is too far off to be a lesson.
const FORESIGHT: usize = 3;

/// A turn, what would have been better, why, and by how much.
pub(super) struct Mistake<'a> {
    turn: &'a Turn,
    /// The best play, and how many of its pieces reach the gain.
    line: Vec<Placement>,
    to_gain: usize,
    reason: &'static str,
    pub(super) cost: i32,
}

impl<'a> Mistake<'a> {
    /// The mistake of `turn`. There is none if the search agrees, if no reason can be shown, or if the game was past saving.
    async fn find(turn: &'a Turn, search: &Search) -> Option<Self> {
        let Turn { observation, played, .. } = turn;
        let better = best_choice(observation, search).await?;
        let reason = reason(observation, *played, better.route.placement)?;
        let line = best_line(observation, search, better.route.placement).await;
        let Line { placements, value, .. } = line.filter(|line| line.value > DEFEAT / 2)?;
        let instead = best_line(observation, search, *played).await?;
        let to_gain = match reason {
            SLOT if pieces_to_spin(turn, &instead.placements).is_some() => return None,
            SLOT => pieces_to_spin(turn, &placements).filter(|it| (2..=FORESIGHT).contains(it))?,
            _ => 1,
        };
        let cost = (value - instead.value).min(FATAL);
        Some(Self { turn, line: placements, to_gain, reason, cost })
    }

    fn lesson(&self, run: &Timeline, seat: u8) -> Option<Lesson> {
        let Self {
            turn: &Turn { at, played, ref observation, .. }, ref line, to_gain, reason, ..
        } = *self;
        let mut lesson =
            Comparison { at, played: played.piece, line, to_gain, reason }.lesson(run, seat)?;
        let [of_played, of_better] = marks(reason, observation, [played, line[0]]);
        lesson.played.marks = of_played;
        lesson.better.marks.extend(of_better);
        Some(lesson)
    }
}

/// The best play that starts with `placement`.
async fn best_line(
    observation: &Observation,
    search: &Search,
    placement: Placement,
) -> Option<Line> {
    let is_slow = Objective::of(observation) == Objective::Speed
        && PlacementResult::of(observation, placement).is_tucked;
    let first_move = FirstMove { placement, bias: -SLOW_DROP * i32::from(is_slow) };
    search.line(&SearchRoot::of(observation), &[first_move]).await
}

/// How many pieces `line` takes to clear rows with a T-spin.
fn pieces_to_spin(turn: &Turn, line: &[Placement]) -> Option<usize> {
    let mut stack = turn.observation.stack;
    line.iter().position(|it| stack.lock(it.piece) != 0 && it.spin == Spin::Full).map(|it| it + 1)
}

/// The lessons among the `turns` of `seat` in `run`, the costliest first.
pub(crate) async fn lessons(mut run: Timeline, seat: u8, mut turns: &[Turn]) -> Vec<Lesson> {
    run.seek(run.length());
    let is_race =
        turns.last().is_some_and(|turn| Objective::of(&turn.observation) != Objective::Points);
    if is_race && run.game().outcome() == Some(Outcome::Won) {
        turns = &turns[..turns.len().saturating_sub(HOME_STRETCH)];
    }
    let mut lessons: Vec<Lesson> = Vec::new();
    for mistake in mistakes(turns).await {
        let is_repeat =
            mistake.reason == TOO_HIGH && lessons.iter().any(|it| it.reason == TOO_HIGH);
        if lessons.len() < LESSONS && !is_repeat {
            yield_now().await;
            lessons.extend(mistake.lesson(&run, seat));
        }
    }
    lessons
}

pub(super) async fn mistakes(turns: &[Turn]) -> Vec<Mistake<'_>> {
    let quick_search = |turn: &Turn| Search { depth: 3, width: 6, ..deep_search(turn) };
    let mut candidates = worst_first(turns.iter().collect(), quick_search, usize::MAX).await;
    keep_fatal(&mut candidates, CANDIDATES / 4);
    let candidates = candidates.iter().take(CANDIDATES).map(|candidate| candidate.turn).collect();
    let mut mistakes = worst_first(candidates, deep_search, ENOUGH).await;
    keep_fatal(&mut mistakes, 1);
    mistakes.retain(|mistake| mistake.cost >= LEAST_COST);
    mistakes
}

/// The search for the worst turns. With a reward for finishing, the last pieces of a race would take every lesson.
fn deep_search(turn: &Turn) -> Search {
    let mut search = search_for(&turn.observation);
    search.weights.finish = 0;
    search
}

/// Fatal mistakes all tell the same story, so only the last `count` stay. They are at the front.
fn keep_fatal(mistakes: &mut Vec<Mistake>, count: usize) {
    let fatal = mistakes.partition_point(|mistake| mistake.cost == FATAL);
    mistakes.drain(..fatal.saturating_sub(count));
}

/// The mistakes that `search` finds among `turns`. It stops when it has
/// as many as are `wanted` that are worth a lesson and not fatal.
async fn worst_first(
    turns: Vec<&Turn>,
    search: fn(&Turn) -> Search,
    mut wanted: usize,
) -> Vec<Mistake<'_>> {
    let mut mistakes = Vec::new();
    for turn in turns {
        let mistake = Mistake::find(turn, &search(turn)).await;
        wanted -=
            usize::from(mistake.as_ref().is_some_and(|it| (LEAST_COST..FATAL).contains(&it.cost)));
        mistakes.extend(mistake);
        if wanted == 0 {
            break;
        }
        yield_now().await;
    }
    mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
    mistakes
}
