//! A play, with what sound and picture need to remember of it.

use std::any::Any;

use gridcade_kit::{Cue, Direction, Events, Game, Millis, Setup};

use super::danger::Danger;
use super::play::{Phase, Play};
use super::recent::Recent;
use crate::rules::{Happening, MOST_SNAKES};

/// A fanfare marks each split, and every so many apples.
const MILESTONE: u32 = 10;

/// A game of Snake.
#[derive(Clone, Debug)]
pub(crate) struct SnakeGame {
    pub(crate) play: Play,
    pub(crate) recent: Recent,
    danger: Danger,
    /// The sound of a turn answers a key at this machine, so other seats' are silent.
    is_heard: [bool; MOST_SNAKES],
}

impl SnakeGame {
    pub(crate) fn new(play: Play) -> Self {
        Self { play, recent: Recent::default(), danger: Danger::default(), is_heard: [true; _] }
    }

    /// The same, as the people of `setup` hear it.
    pub(crate) fn seated(play: Play, setup: &Setup) -> Self {
        let is_heard =
            std::array::from_fn(|seat| setup.people().any(|own| usize::from(own) == seat));
        Self { is_heard, ..Self::new(play) }
    }

    /// What the kit hands to a bot, a coach or a race, if it is a game of Snake.
    pub(crate) fn within(game: &dyn Game) -> Option<&Self> {
        (game as &dyn Any).downcast_ref()
    }

    pub(crate) fn press(&mut self, seat: usize, key: Direction, events: &mut Events) {
        if self.play.steer(seat, key) && self.is_heard[seat] {
            events.emit(Cue::Turn);
        }
    }

    #[inline]
    pub(crate) fn pass_time(&mut self, ms: Millis, events: &mut Events) {
        let steps = self.play.steps;
        self.play.advance(ms, &mut |happening| tell(happening, &mut self.recent, events));
        let has_moved = self.play.steps > steps && self.play.phase == Phase::Moving;
        if has_moved && self.danger.watch(&self.play) {
            events.emit(Cue::Warning);
        }
    }

    /// Takes `seat` out of a match, and returns whether it was in one.
    pub(crate) fn leave(&mut self, seat: usize, events: &mut Events) -> bool {
        self.play.leave(seat, &mut |happening| tell(happening, &mut self.recent, events))
    }

    /// How near to losing the first seat is, from 0 to 100.
    pub(crate) fn danger_level(&self) -> u8 {
        self.danger.level(&self.play)
    }
}

#[inline]
fn tell(happening: Happening, recent: &mut Recent, events: &mut Events) {
    recent.note(happening, events.now());
    let cue = match happening {
        Happening::Ate { seat: 0, total, .. } if total.is_multiple_of(MILESTONE) => {
            events.emit(Cue::Eat);
            Cue::Milestone
        }
        Happening::Split { score } if !score.is_multiple_of(MILESTONE) => Cue::Milestone,
        Happening::Ate { .. } => Cue::Eat,
        Happening::Warped { .. } => Cue::Portal,
        Happening::Poisoned { .. } => Cue::Poison,
        Happening::Reversed { .. } => Cue::Swap,
        Happening::Threaded { .. } => Cue::Pass,
        Happening::BlockLaid { .. } => Cue::Build,
        Happening::BonusAppeared => Cue::Hold,
        Happening::BonusTaken { .. } => Cue::Bonus,
        Happening::Stalled => Cue::Blocked,
        Happening::Shed { .. } => Cue::Shift,
        Happening::DroppedOut { .. } => Cue::Crash,
        Happening::LevelCleared => Cue::LevelUp,
        Happening::LifeLost => {
            events.emit(Cue::Crash);
            Cue::RoundOver
        }
        Happening::RoundOver => Cue::RoundOver,
        Happening::Moved { .. }
        | Happening::Crashed { .. }
        | Happening::Split { .. }
        | Happening::LaidOut => return,
    };
    events.emit(cue);
}
