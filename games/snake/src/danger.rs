//! How near to losing the first seat is. Only the music and a warning follow it.

use crate::rules::{Goal, LEVEL_COUNT, Play, ROUNDS_TO_WIN, SHORTEST_STEP};
use crate::search::Reach;

/// The room round the head is measured once in this many steps.
const LOOK_EVERY: u32 = 4;
/// A head with this many cells to move in is not shut in, however long its body.
const AMPLE_ROOM: usize = 40;
/// What being shut in adds to the danger. It fades by 1 a step, so that the tempo does not flicker.
const FRIGHT: u8 = 40;

/// The fright of having been shut in lately.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Danger {
    fright: u8,
}

impl Danger {
    /// Looks at the game after a step. Returns whether a calm snake has just been shut in.
    pub(crate) fn watch(&mut self, play: &Play) -> bool {
        let was_calm = self.fright == 0;
        self.fright = self.fright.saturating_sub(1);
        if play.steps.is_multiple_of(LOOK_EVERY) {
            let needed = play.field.snakes[0].len().min(AMPLE_ROOM);
            if Reach::up_to(needed, &play.field, 0).room() < needed {
                self.fright = FRIGHT;
            }
        }
        was_calm && self.fright > 0
    }

    /// From 0 to 100: the fright, on top of the worst of the pressures that build up slowly.
    pub(crate) fn level(self, play: &Play) -> u8 {
        let (rules, floor) = (&play.rules, play.field.board.floor_count());
        let crowding = (150 * (floor - play.field.free_count()) / floor).min(80);
        let haste = 90 * (rules.step - play.step_time()) / (rules.step - SHORTEST_STEP);
        let stakes = match rules.goal {
            Goal::FillField => 0,
            Goal::ClearLevels => 60 * play.stage / LEVEL_COUNT,
            Goal::WinRounds => 90 * usize::from(play.tally.wins[1]) / usize::from(ROUNDS_TO_WIN),
        };
        (crowding.max(haste as usize).max(stakes) as u8 + self.fright).min(100)
    }
}
