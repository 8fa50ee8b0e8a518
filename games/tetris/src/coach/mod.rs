//! The coach of the modern modes: a review, and hints for one player.

mod demonstration;
mod finesse;
mod hash;
mod history;
mod objective;
mod perfect;
mod placement_result;
mod reason;
mod review;
#[cfg(test)]
mod tests;

use gridcade_kit::Game;
use gridcade_kit::coach::{Coach, Hint};
use gridcade_kit::task::{Steps, block_on};

use crate::bot::observation::Observation;
use crate::state::tetris::Tetris;
pub(crate) use demonstration::Comparison;
pub(crate) use finesse::finesse_drill;
pub(crate) use hash::hash_of;
pub(crate) use history::{Turn, seat_in, turns};
pub(crate) use objective::Objective;
pub(crate) use perfect::PerfectCoach;
pub(crate) use review::lessons;

/// Whether the mode is reviewed.
pub(crate) fn teaches(game: &Tetris) -> bool {
    game.rules.is_modern() && !game.rules.is_drill() && game.trainer.is_none()
}

/// Teaches what the best bot would do.
pub(crate) struct TetrisCoach;

impl Coach for TetrisCoach {
    fn hint_key(&self, game: &dyn Game) -> u64 {
        let seen = history::observe(game, 0);
        hash_of(
            seen.map(|it| {
                (it.stack, it.falling.piece.kind, it.falling.may_hold, it.held, it.previews)
            }),
        )
    }

    fn hint(&self, game: &dyn Game) -> Option<Hint> {
        block_on(best_hint(history::observe(game, 0)?))
    }

    fn hint_in_steps(&'static self, game: Box<dyn Game>) -> Steps<Option<Hint>> {
        let observation = history::observe(&*game, 0);
        Box::pin(async move { best_hint(observation?).await })
    }
}

async fn best_hint(observation: Observation) -> Option<Hint> {
    Some(objective::best_choice(&observation, &objective::search_for(&observation)).await?.hint())
}
