//! Held buttons: which direction wins, and when it repeats.

use gridcade_kit::{Button, Millis};

use crate::rules::buttons::{LEFT, RIGHT};
use crate::rules::event::WellEvent;
use crate::rules::handling::Handling;
use crate::rules::well::Well;

/// The repeats of one press.
#[derive(Clone, Copy, Debug)]
pub(super) struct Repeat {
    until_next: Millis,
    interval: Millis,
}

impl Repeat {
    pub(super) const fn new(handling: Handling) -> Self {
        Self { until_next: handling.das, interval: handling.arr }
    }

    /// Lets `ms` pass, and returns how often it repeated, which is without end if `arr` is 0.
    pub(super) fn advance(&mut self, ms: Millis) -> u32 {
        let Some(overdue) = ms.checked_sub(self.until_next).filter(|_| ms > 0) else {
            self.until_next -= ms;
            return 0;
        };
        self.until_next = self.interval - overdue.checked_rem(self.interval).unwrap_or(0);
        overdue.checked_div(self.interval).map_or(u32::MAX, |more| 1 + more)
    }

    pub(super) fn remaining(&self) -> Millis {
        self.until_next.max(1)
    }
}

/// What a press of left or right adds to x.
pub(super) const fn direction_of(button: Button) -> i16 {
    if button == LEFT { -1 } else { 1 }
}

/// Left and right. The latest one pressed wins for as long as it is held.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct HeldDirection {
    latest: Option<Button>,
    is_other_held: bool,
}

impl HeldDirection {
    pub(super) fn press(&mut self, button: Button) {
        self.is_other_held |= self.latest.is_some_and(|latest| latest != button);
        self.latest = Some(button);
    }

    /// Notes a release, and returns whether the direction changed.
    pub(super) fn release(&mut self, button: Button) -> bool {
        let was_winning = self.latest == Some(button);
        if was_winning {
            self.latest = self.is_other_held.then_some(if button == LEFT { RIGHT } else { LEFT });
        }
        self.is_other_held = false;
        was_winning
    }

    pub(super) fn direction(self) -> Option<i16> {
        self.latest.map(direction_of)
    }
}

/// Shifts the piece when left or right is pressed, and again while it is held.
#[derive(Clone, Copy, Debug)]
pub(super) struct AutoShift {
    pub(super) handling: Handling,
    held_direction: HeldDirection,
    repeat: Repeat,
    /// Whether the repeats have begun.
    is_charged: bool,
    /// What is left of the rest after a new piece.
    rest_left: Millis,
    /// Whether the last shift was blocked, so that leaning on a wall beeps only once.
    has_bumped: bool,
}

impl AutoShift {
    pub(super) fn new(handling: Handling) -> Self {
        let (held_direction, repeat) = (HeldDirection::default(), Repeat::new(handling));
        Self {
            handling,
            held_direction,
            repeat,
            is_charged: false,
            rest_left: 0,
            has_bumped: false,
        }
    }

    pub(super) fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
        self.repeat.interval = handling.arr;
    }

    #[inline]
    pub(super) fn press(&mut self, button: Button, well: &mut Well) {
        self.held_direction.press(button);
        self.start_again();
        self.shift(1, well);
    }

    #[inline]
    pub(super) fn release(&mut self, button: Button) {
        if self.held_direction.release(button) {
            self.start_again();
        }
    }

    fn start_again(&mut self) {
        self.repeat.until_next = self.handling.das.max(self.rest_left);
        self.is_charged = false;
        self.has_bumped = false;
    }

    /// Skips the wait before the first repeat. Returns whether a direction is held.
    pub(super) fn charge(&mut self) -> bool {
        let is_held = self.held_direction.direction().is_some();
        if is_held {
            self.repeat.until_next = self.rest_left;
        }
        is_held
    }

    /// Puts off the next repeat until the handling's `cut` has passed.
    #[inline]
    pub(super) fn rest(&mut self) {
        if self.handling.cut > 0 {
            self.rest_left = self.handling.cut;
            self.repeat.until_next = self.repeat.until_next.max(self.rest_left);
            self.is_charged = false;
        }
    }

    /// The way in which it pushes the piece, once the repeats have begun.
    pub(super) fn repeating_direction(&self) -> Option<i16> {
        self.held_direction.direction().filter(|_| self.is_charged)
    }

    /// Lets `ms` pass, and returns the repeats of the last tick. Only those can find room.
    #[inline]
    pub(super) fn repeats(&mut self, ms: Millis) -> u32 {
        self.rest_left = self.rest_left.saturating_sub(ms);
        if self.held_direction.direction().is_none() {
            return 0;
        }
        let blocked = self.repeat.advance(ms - 1);
        let repeats = self.repeat.advance(1);
        self.is_charged |= blocked > 0 || repeats > 0;
        repeats
    }

    /// Shifts the piece so many `times` in the direction held, and returns whether nothing blocked it.
    #[inline]
    pub(super) fn shift(&mut self, times: u32, well: &mut Well) -> bool {
        let Some(dx) = self.held_direction.direction() else { return false };
        for _ in 0..times {
            if !well.shift(dx) {
                if well.rules.beeps && !self.has_bumped {
                    well.events.push(WellEvent::Bumped);
                }
                self.has_bumped = true;
                return false;
            }
            self.has_bumped = false;
        }
        true
    }

    #[inline]
    pub(super) fn quiet_for(&self, well: &Well) -> Millis {
        match self.held_direction.direction() {
            Some(dx) if !self.has_bumped || well.can_shift(dx) => self.repeat.remaining(),
            _ => Millis::MAX,
        }
    }
}
