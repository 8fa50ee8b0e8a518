//! Modern timing: auto-shift, soft and hard drop, and lock delay.

use gridcade_kit::{Button, Millis};

use super::repeat::AutoShift;
use crate::rules::buttons::{CCW, CW, FLIP, HARD, HOLD, LEFT, RIGHT, SOFT};
use crate::rules::event::WellEvent;
use crate::rules::handling::Handling;
use crate::rules::ruleset::Version::V2;
use crate::rules::tetromino::Rotation;
use crate::rules::well::Well;

/// How long a piece rests before it locks.
pub(crate) const LOCK_DELAY: Millis = 500;
/// A hard drop this soon after a piece locked by itself was meant for that piece, and is ignored.
const HARD_DROP_GUARD: Millis = 100;

const ALL_THE_WAY: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Modern {
    pub(super) auto_shift: AutoShift,
    is_soft_held: bool,
    guard_left: Millis,
}

impl Modern {
    pub(super) fn new(handling: Handling) -> Self {
        let mut timing =
            Self { auto_shift: AutoShift::new(handling), is_soft_held: false, guard_left: 0 };
        timing.on_new_piece();
        timing
    }

    pub(super) fn press(&mut self, button: Button, well: &mut Well) {
        let kicks = self.auto_shift.handling.kicks;
        match button {
            LEFT | RIGHT => self.auto_shift.press(button, well),
            SOFT => {
                self.is_soft_held = true;
                self.fall(1, well);
            }
            HARD if self.guard_left == 0 => self.hard_drop(well),
            CW => well.rotate(well.rules.clockwise, kicks),
            CCW => well.rotate(Rotation::CounterClockwise, kicks),
            FLIP => well.rotate(Rotation::Half, kicks),
            HOLD => self.hold(well),
            _ => {}
        }
    }

    #[inline]
    pub(super) fn release(&mut self, button: Button) {
        match button {
            LEFT | RIGHT => self.auto_shift.release(button),
            SOFT => self.is_soft_held = false,
            _ => {}
        }
    }

    /// Applies the handling options `cut` and `carry`.
    #[inline]
    pub(super) fn on_new_piece(&mut self) {
        self.auto_shift.rest();
        self.is_soft_held &= self.auto_shift.handling.carries_soft_drop;
    }

    /// The last tick of a batch shifts, then falls, then locks. Before it only timers run.
    #[inline]
    pub(super) fn advance(&mut self, ms: Millis, well: &mut Well) {
        self.guard_left = self.guard_left.saturating_sub(ms);
        let rows = self.run_timers(ms, well);
        let repeats = self.auto_shift.repeats(ms);
        let is_resting = well.falling().is_some_and(|falling| falling.is_resting);
        if rows > 0 || repeats > 0 || is_resting || self.is_soft_held {
            self.move_piece(rows, repeats, well);
        }
    }

    /// Not inlined, because most batches move nothing and run faster without this code.
    #[inline(never)]
    fn move_piece(&mut self, rows: u32, repeats: u32, well: &mut Well) {
        if repeats > 0 && self.auto_shift.handling.arr == 0 && well.rules.version >= V2 {
            self.slide(rows, well);
        } else {
            self.auto_shift.shift(repeats, well);
            self.fall(rows, well);
        }
        if well.falling().is_some_and(|falling| falling.is_resting && falling.rested >= LOCK_DELAY)
        {
            well.lock_and_spawn();
            self.on_new_piece();
            self.guard_left = HARD_DROP_GUARD;
        }
    }

    /// Returns the rows that gravity asks for in the last tick.
    #[inline]
    fn run_timers(&self, ms: Millis, well: &mut Well) -> u32 {
        let has_gravity = well.rules.has_gravity;
        let Some(falling) = well.falling_mut() else { return 0 };
        if !has_gravity && (falling.is_resting || !self.is_soft_held) {
            return 0;
        }
        if falling.is_resting {
            falling.rested += ms;
        }
        falling.gravity.timer.advance((ms - 1) * self.gravity_factor());
        falling.gravity.timer.advance(self.gravity_factor())
    }

    /// An instant shift goes a cell at a time, and after each the piece falls as it would in a tick.
    fn slide(&mut self, mut rows: u32, well: &mut Well) {
        loop {
            let has_moved = self.auto_shift.shift(1, well);
            self.fall(rows, well);
            let Some(falling) = well.falling().filter(|_| has_moved) else { return };
            rows = falling.gravity.whole_rows_a_tick(self.gravity_factor());
        }
    }

    /// Lets the piece fall by `rows`, or all the way in a sonic drop.
    #[inline]
    fn fall(&mut self, rows: u32, well: &mut Well) {
        if !self.is_soft_held {
            well.fall(rows);
            return;
        }
        let fallen = if self.is_sonic_dropping() { self.sonic_drop(well) } else { well.fall(rows) };
        if fallen > 0 {
            well.totals.earn(fallen.into());
            well.events.push(WellEvent::SoftDropped);
        }
    }

    /// A piece that auto-shift presses against something turns into the first gap on its way down.
    fn sonic_drop(&mut self, well: &mut Well) -> u32 {
        let Some(dx) = self.auto_shift.repeating_direction().filter(|_| well.rules.version >= V2)
        else {
            return well.fall(ALL_THE_WAY);
        };
        let mut fallen = 0;
        loop {
            let is_pressed = !well.can_shift(dx);
            if well.fall(1) == 0 {
                return fallen;
            }
            fallen += 1;
            if is_pressed {
                self.auto_shift.shift(1, well);
            }
        }
    }

    fn hard_drop(&mut self, well: &mut Well) {
        let rows = well.fall(ALL_THE_WAY);
        if let Some(piece) = well.falling().map(|falling| falling.piece) {
            well.totals.earn(2 * u64::from(rows));
            well.events.push(WellEvent::HardDropped { piece, rows: rows as i16 });
            well.lock_and_spawn();
            self.on_new_piece();
        }
    }

    fn hold(&mut self, well: &mut Well) {
        if well.swap_hold() {
            self.on_new_piece();
        }
    }

    #[inline]
    pub(super) fn quiet_for(&self, well: &Well) -> Millis {
        let Some(falling) = well.falling() else { return Millis::MAX };
        let own = if !well.rules.has_gravity && (falling.is_resting || !self.is_soft_held) {
            Millis::MAX
        } else if falling.is_resting {
            LOCK_DELAY.saturating_sub(falling.rested).max(1)
        } else if self.is_sonic_dropping() {
            1
        } else if self.is_soft_held {
            falling.gravity.timer.remaining().div_ceil(self.gravity_factor())
        } else {
            falling.gravity.timer.remaining()
        };
        own.min(self.auto_shift.quiet_for(well))
    }

    /// Whether a soft drop that goes all the way is held.
    const fn is_sonic_dropping(&self) -> bool {
        self.is_soft_held && self.auto_shift.handling.soft == 0
    }

    fn gravity_factor(&self) -> u32 {
        if self.is_soft_held { self.auto_shift.handling.soft.max(1) } else { 1 }
    }
}
