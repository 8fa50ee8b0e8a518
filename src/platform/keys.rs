//! Filters key signals, so that each key that goes down comes up exactly once.

use gridcade_kit::Key;
use gridcade_kit::launcher::keyboard::Device;

use crate::frontend::Signal;

/// The keys that the launcher has been told are down, and whether the window has the keyboard.
#[derive(Debug, Default)]
pub struct KeyTracker {
    down: Vec<(Device, Key)>,
    /// False at first, since with no window manager no focus event comes, and keys arrive all the same.
    pub has_lost_focus: bool,
}

impl KeyTracker {
    /// The signals to pass on for `signal`. Losing the focus releases everything first, and
    /// gamepads are ignored until it is back.
    pub fn filter(&mut self, signal: Signal) -> Vec<Signal> {
        let mut passed = Vec::new();
        let is_change = match signal {
            Signal::KeyDown(device, key) | Signal::KeyHeld(device, key) => self.press(device, key),
            Signal::KeyUp(device, key) => self.release(device, key),
            Signal::Focused(is_focused) => {
                if !is_focused {
                    passed.extend(self.down.drain(..).map(|(from, key)| Signal::KeyUp(from, key)));
                }
                std::mem::replace(&mut self.has_lost_focus, !is_focused) == is_focused
            }
            _ => true,
        };
        passed.extend(is_change.then_some(signal));
        passed
    }

    /// Whether `key` of the keyboard is down.
    pub fn is_down(&self, key: Key) -> bool {
        self.down.contains(&(Device::Keyboard, key))
    }

    fn press(&mut self, device: Device, key: Key) -> bool {
        let is_for_another_program = self.has_lost_focus && key.is_pad();
        let is_change = !is_for_another_program && !self.down.contains(&(device, key));
        if is_change {
            self.down.push((device, key));
        }
        is_change
    }

    fn release(&mut self, device: Device, key: Key) -> bool {
        let place = self.down.iter().position(|&down| down == (device, key));
        place.map(|place| self.down.remove(place)).is_some()
    }
}

/// The label of a key that types `written`, unless that character is invisible.
pub fn cap_of(written: char) -> Option<char> {
    let mut capitals = written.to_uppercase();
    let capital = if capitals.len() == 1 { capitals.next()? } else { written };
    (!capital.is_control() && !capital.is_whitespace()).then_some(capital)
}

#[cfg(test)]
mod tests {
    use super::Signal::{Focused, KeyDown, KeyHeld, KeyUp};
    use super::*;

    const BOARD: Device = Device::Keyboard;
    const PAD: Device = Device::Pad(0);

    fn passed(signals: &[Signal]) -> Vec<Signal> {
        let mut keys = KeyTracker::default();
        signals.iter().flat_map(|signal| keys.filter(signal.clone())).collect()
    }

    #[test]
    fn a_key_goes_down_once_and_up_once() {
        let [down, held, up] = [KeyDown, KeyHeld, KeyUp].map(|signal| signal(BOARD, Key::A));
        let told = [&up, &down, &held, &down, &up, &up].map(Signal::clone);
        assert_eq!(passed(&told), [down, up]);
    }

    #[test]
    fn losing_the_focus_releases_everything_and_silences_gamepads() {
        let [down, up] = [KeyDown, KeyUp].map(|signal| signal(BOARD, Key::A));
        let [pad_down, pad_up] = [KeyDown, KeyUp].map(|signal| signal(PAD, Key::PadA));
        let [lost, back] = [false, true].map(Focused);
        let told = [&back, &down, &pad_down, &lost, &lost, &up, &pad_up, &pad_down, &back, &pad_up];
        assert_eq!(passed(&told.map(Signal::clone)), [down, pad_down, up, pad_up, lost, back]);
    }
}
