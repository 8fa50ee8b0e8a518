//! All that a bot or the coach may know: what the screen shows a player about their own well.

use crate::movegen::RotationSystem;
use crate::rules::attack::Streak;
use crate::rules::handling::Handling;
use crate::rules::level::Level;
use crate::rules::queue::MOST_PREVIEWS;
use crate::rules::ruleset::Rules;
use crate::rules::stack::Stack;
use crate::rules::tetromino::Kind;
use crate::rules::totals::Totals;
use crate::rules::well::{Dig, Falling};
use crate::state::tetris::Tetris;

/// One seat at one moment. It has no seed, no bag, no rival, and not the holes of
/// coming garbage.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Observation {
    pub(crate) rules: Rules,
    pub(crate) handling: Handling,
    pub(crate) stack: Stack,
    pub(crate) falling: Falling,
    pub(crate) held: Option<Kind>,
    pub(crate) previews: [Kind; MOST_PREVIEWS],
    pub(crate) streak: Streak,
    /// The garbage meter, with what is still on its way.
    pub(crate) incoming: u32,
    pub(crate) dig: Dig,
    pub(crate) level: Level,
    pub(crate) totals: Totals,
}

impl Observation {
    /// What `seat` sees, if it has a modern piece in play.
    pub(crate) fn of(game: &Tetris, seat: u8) -> Option<Self> {
        let seat = game.seats.get(usize::from(seat)).filter(|_| game.rules.is_modern())?;
        let well = &seat.well;
        Some(Self {
            rules: game.rules,
            handling: seat.handling,
            stack: well.stack,
            falling: *well.falling()?,
            held: well.hold,
            previews: well.previews().collect::<Vec<_>>().try_into().ok()?,
            streak: well.streak,
            incoming: well.garbage.waiting(),
            dig: well.dig,
            level: well.level,
            totals: well.totals,
        })
    }

    /// How its pieces rotate, with or without the 180.
    pub(crate) const fn rotation_system(&self, flip: bool) -> RotationSystem {
        RotationSystem { kicks: self.handling.kicks, flip }
    }

    /// The piece that can be played out of turn. With nothing in hold that is the one in play, and
    /// the [`queue`](Self::queue) starts with the first preview: the choice is the same.
    pub(crate) fn reserve(&self) -> Kind {
        self.held.unwrap_or(self.falling.piece.kind)
    }

    /// The other pieces in sight, in order.
    pub(crate) fn queue(&self) -> impl Iterator<Item = Kind> + use<> {
        self.held.map(|_| self.falling.piece.kind).into_iter().chain(self.previews)
    }

    /// The piece that hold would bring, if it is allowed, has room and makes a difference.
    pub(crate) fn swap(&self) -> Option<Kind> {
        let kind = self.held.unwrap_or(self.previews[0]);
        let has_room = self.stack.fits(self.rules.new_piece(kind));
        (self.falling.may_hold && has_room && kind != self.falling.piece.kind).then_some(kind)
    }
}
