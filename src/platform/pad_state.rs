//! Turns a gamepad's buttons, stick and triggers into key signals.

use std::collections::BTreeSet;

use gridcade_kit::Key;
use gridcade_kit::launcher::keyboard::Device;

use crate::frontend::Signal;

/// How far, out of 32,767, a stick or trigger must travel to press its key.
const PRESS: i32 = 16_000;
/// How far back the control must come to release the key. The gap keeps a trembling thumb from chattering.
const RELEASE: i32 = 10_000;
/// How far the stick must lean past a diagonal to change direction.
const DIAGONAL_MARGIN: i32 = 5_000;

const DIRECTIONS: [Key; 4] = [Key::PadLeft, Key::PadRight, Key::PadUp, Key::PadDown];
const TRIGGERS: [Key; 2] = [Key::PadLT, Key::PadRT];

/// A plain joystick's buttons, by their numbers. The named keys come first, since the menus and the
/// default bindings use them.
#[rustfmt::skip]
pub const JOYSTICK_BUTTONS: [Key; 28] = {
    use Key::*;
    [
        PadA, PadB, PadX, PadY, PadLB, PadRB, PadBack, PadStart, PadLS, PadRS, PadLT, PadRT,
        Pad1, Pad2, Pad3, Pad4, Pad5, Pad6, Pad7, Pad8,
        Pad9, Pad10, Pad11, Pad12, Pad13, Pad14, Pad15, Pad16,
    ]
};

/// A change in one control of a gamepad.
#[derive(Clone, Copy, Debug)]
pub enum Motion {
    /// A button or a side of the d-pad went down (`true`) or came up.
    Button(Key, bool),
    /// A joystick's hat is pushed to these sides: left, right, up and down.
    Hat([bool; 4]),
    /// The left stick is this far to the right.
    StickX(i16),
    /// The left stick is this far down.
    StickY(i16),
    /// The left trigger is this far in.
    LeftTrigger(i16),
    /// The right trigger is this far in.
    RightTrigger(i16),
}

/// Where every control of one gamepad is.
#[derive(Debug, Default)]
pub struct PadState {
    pub number: u8,
    buttons: BTreeSet<Key>,
    hat: [bool; 4],
    stick: (i32, i32),
    /// An index into `DIRECTIONS`. The stick holds only one direction, so a slanted push left never drops a piece.
    direction: Option<usize>,
    triggers: [bool; 2],
}

impl PadState {
    /// The gamepad with this `number`, at rest.
    pub fn new(number: u8) -> Self {
        Self { number, ..Self::default() }
    }

    /// Applies `motion`. Returns the keys that came up, and then those that went down.
    pub fn apply(&mut self, motion: Motion) -> Vec<Signal> {
        let before = self.held();
        match motion {
            Motion::Button(key, true) => _ = self.buttons.insert(key),
            Motion::Button(key, false) => _ = self.buttons.remove(&key),
            Motion::Hat(sides) => self.hat = sides,
            Motion::StickX(x) => self.set_stick(x.into(), self.stick.1),
            Motion::StickY(y) => self.set_stick(self.stick.0, y.into()),
            Motion::LeftTrigger(depth) => self.set_trigger(0, depth),
            Motion::RightTrigger(depth) => self.set_trigger(1, depth),
        }
        let (after, device) = (self.held(), Device::Pad(self.number));
        let released = before.difference(&after).map(|&key| Signal::KeyUp(device, key));
        released.chain(after.difference(&before).map(|&key| Signal::KeyDown(device, key))).collect()
    }

    /// Releases every key, and says that the gamepad has gone.
    pub fn unplug(self) -> Vec<Signal> {
        let released =
            self.held().into_iter().map(|key| Signal::KeyUp(Device::Pad(self.number), key));
        released.chain([Signal::PadRemoved(self.number)]).collect()
    }

    /// The keys that are down. The stick, the hat and the d-pad share theirs.
    pub fn held(&self) -> BTreeSet<Key> {
        let triggers = (0..2).filter(|&side| self.triggers[side]).map(|side| TRIGGERS[side]);
        let sides = (0..4).filter(|&side| self.hat[side] || self.direction == Some(side));
        let directions = sides.map(|side| DIRECTIONS[side]);
        triggers.chain(directions).chain(self.buttons.iter().copied()).collect()
    }

    fn set_stick(&mut self, x: i32, y: i32) {
        let reach = [-x, x, -y, y];
        let furthest = x.abs().max(y.abs());
        let stays =
            |&held: &usize| reach[held] > RELEASE && reach[held] + DIAGONAL_MARGIN > furthest;
        let fresh = reach.iter().position(|&far| far == furthest && far > PRESS);
        self.direction = self.direction.filter(stays).or(fresh);
        self.stick = (x, y);
    }

    fn set_trigger(&mut self, side: usize, depth: i16) {
        self.triggers[side] = i32::from(depth) > if self.triggers[side] { RELEASE } else { PRESS };
    }
}

#[cfg(test)]
mod tests {
    use super::Motion::*;
    use super::*;

    fn keys(motions: &[Motion]) -> String {
        let mut state = PadState::default();
        let changes = motions.iter().flat_map(|&motion| state.apply(motion));
        let word = |signal| match signal {
            Signal::KeyDown(_, key) => key.name().replace("Pad ", "+"),
            Signal::KeyUp(_, key) => key.name().replace("Pad ", "-"),
            other => panic!("{other:?} is no key"),
        };
        changes.map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_trembling_stick_or_trigger_presses_once() {
        let tremble = [9_000, 17_000, 15_000, 17_000, 11_000, 17_000, 9_000, 15_000];
        assert_eq!(keys(&tremble.map(StickX)), "+Right -Right");
        assert_eq!(keys(&tremble.map(LeftTrigger)), "+LT -LT");
        assert_eq!(keys(&tremble.map(RightTrigger)), "+RT -RT");
    }

    #[test]
    fn the_stick_and_the_d_pad_hold_a_key_together() {
        let left = Key::PadLeft;
        let both = [StickX(i16::MIN), Button(left, true), StickX(0), Button(left, false)];
        assert_eq!(keys(&both[..3]), "+Left");
        assert_eq!(keys(&both), "+Left -Left");
    }

    #[test]
    fn a_slanted_stick_presses_one_direction_at_a_time() {
        let roll = [StickX(-23_000), StickY(-24_000), StickX(-12_000), StickY(i16::MAX)];
        assert_eq!(keys(&roll[..2]), "+Left");
        assert_eq!(keys(&roll), "+Left -Left +Up -Up +Down");
    }
}
