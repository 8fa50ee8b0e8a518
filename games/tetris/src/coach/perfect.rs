//! Answers whether the pieces that the player knows of can make a perfect clear.

use gridcade_kit::Game;
use gridcade_kit::coach::{Coach, Hint};
use gridcade_kit::task::{Steps, block_on};

use super::hash::hash_of;
use crate::movegen::line::{Hand, NoLine, outlines};
use crate::movegen::route::{entered, route_to};
use crate::movegen::{Placement, RotationSystem, perfect};
use crate::rules::rotation::Kicks;
use crate::rules::spin::Spin;
use crate::rules::stack::Stack;
use crate::rules::tetromino::Kind;
use crate::state::tetris::Tetris;

/// No perfect clear that the search can find takes more pieces.
const LONGEST_QUEUE: usize = 50;

#[derive(Hash)]
struct Question {
    stack: Stack,
    hand: Hand,
    queue: Vec<Kind>,
    kicks: Kicks,
}

impl Question {
    fn of(game: &dyn Game) -> Option<Self> {
        let seat = game.downcast::<Tetris>()?.seats.first()?;
        let (well, falling) = (&seat.well, seat.well.falling()?);
        let queue = [falling.piece.kind].into_iter().chain(well.known_pieces());
        let uses_hold = (!falling.may_hold).then_some(false);
        let hand = Hand { held: well.hold, index: 0, uses_hold };
        let queue = queue.take(LONGEST_QUEUE).collect();
        Some(Self { stack: well.stack, hand, queue, kicks: seat.handling.kicks })
    }

    async fn answer(self) -> Hint {
        let Self { stack, hand, queue, kicks } = self;
        let line = match perfect::find(stack, hand, &queue, kicks).await {
            Ok(line) => line,
            Err(NoLine::Exhausted) => return Hint::default().with_note("perfect.no"),
            Err(NoLine::OutOfBudget) => return Hint::default().with_note("perfect.unknown"),
        };
        let (uses_hold, first) = line.moves[0];
        let way = |flip, spin| {
            let (start, piece) = (entered(&stack, first.piece.kind), first.piece);
            route_to(&stack, start, RotationSystem { kicks, flip }, Placement { piece, spin })
        };
        let mut ways = [false, true].into_iter().flat_map(|flip| {
            [Spin::None, Spin::Full, Spin::Mini].into_iter().filter_map(move |spin| way(flip, spin))
        });
        let mut later = outlines(stack, line.moves.iter().map(|(_, next)| next.piece));
        let hint = Hint::advice(later.remove(0));
        Hint {
            note: Some(if uses_hold { "hint.hold" } else { "aim.perfect" }),
            presses: ways.next().map(|route| route.presses_to_show(uses_hold)).unwrap_or_default(),
            later,
            ..hint
        }
    }
}

pub(crate) struct PerfectCoach;

impl Coach for PerfectCoach {
    fn hint_key(&self, game: &dyn Game) -> u64 {
        hash_of(Question::of(game))
    }

    fn hint(&self, game: &dyn Game) -> Option<Hint> {
        Some(block_on(Question::of(game)?.answer()))
    }

    fn hint_in_steps(&'static self, game: Box<dyn Game>) -> Steps<Option<Hint>> {
        let question = Question::of(&*game);
        Box::pin(async move { Some(question?.answer().await) })
    }
}
