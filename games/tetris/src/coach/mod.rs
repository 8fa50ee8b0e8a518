//! The coach of the modern one-player modes: hints, a review, and a count of wasted presses.

pub(crate) mod finesse;
mod history;
mod reason;
mod review;
#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hash, Hasher};

use gridcade_kit::coach::{Coach, Hint, Lesson};
use gridcade_kit::{Game, Run};

use crate::bot::choice::Choice;
use crate::bot::rehearsal::Rehearsal;
use crate::bot::search::Search;
use crate::bot::style::Style;
use crate::bot::view::View;
use crate::game::Tetris;

/// Whether the mode has a coach.
pub(crate) fn teaches(game: &Tetris) -> bool {
    game.rules.is_modern() && game.seats.len() == 1
}

/// Teaches what the best bot would do.
pub(crate) struct Teacher;

impl Coach for Teacher {
    fn question(&self, game: &dyn Game) -> u64 {
        let mut hasher = DefaultHasher::new();
        if let Some(View { stack, falling, held, previews, .. }) = view_of(game) {
            (stack, falling.piece.kind, falling.may_hold, held, previews).hash(&mut hasher);
        }
        hasher.finish()
    }

    fn hint(&self, game: &dyn Game) -> Option<Hint> {
        let view = view_of(game)?;
        best_choice(&view, &search_for(&view)).as_ref().map(advice)
    }

    fn review(&self, run: &Run) -> Vec<Lesson> {
        review::lessons(&history::turns(run))
    }
}

fn view_of(game: &dyn Game) -> Option<View> {
    View::of(game.downcast()?, 0)
}

/// The best bot's search, without the half turn, which many players never use.
fn search_for(view: &View) -> Search {
    Search { flip: false, ..Style::best(view.rules.goal).search }
}

fn best_choice(view: &View, search: &Search) -> Option<Choice> {
    let mut choices = Choice::all(view, &Rehearsal::after(view, 0), search.flip);
    let openings: Vec<_> = choices.iter().map(Choice::opening).collect();
    Some(choices.swap_remove(search.choose(view, &openings)?))
}

fn advice(choice: &Choice) -> Hint {
    let hint = Hint::advice(choice.route.placement.piece.cells().into());
    if choice.uses_hold { hint.with_note("hint.hold") } else { hint }
}
