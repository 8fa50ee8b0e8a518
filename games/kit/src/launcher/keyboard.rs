//! Which keys are physically down.

use crate::basics::Key;

/// Where a key is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// The keyboard.
    Keyboard,
    /// A gamepad, numbered from 0. A new one takes the lowest free number.
    Pad(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum KeyState {
    Down,
    /// Released so soon after the press that it may be a bounce.
    Releasing,
    /// Released a moment ago, so a press now is a bounce.
    Up,
}

#[derive(Clone, Copy, Debug)]
struct Switch {
    device: Device,
    key: Key,
    state: KeyState,
    since: u64,
    /// Whether a menu has used the press, so that the key does not count as held.
    is_consumed: bool,
}

/// The keys and gamepad controls that are down, with the chatter of worn switches taken out.
///
/// Times are in ms on any steady clock. A press always counts at once, and so does the release of any
/// press that lasted longer than a bounce.
#[derive(Clone, Debug, Default)]
pub struct Keyboard {
    /// The keys that are down or were just released, in the order pressed.
    switches: Vec<Switch>,
    bounce: u64,
}

impl Keyboard {
    /// The usual bounce time, in ms. No finger presses a key again this soon after letting go of it.
    pub const BOUNCE: u64 = 15;

    /// From now on, a key that goes down within `ms` of coming up has only bounced. 0 turns debouncing off.
    pub const fn set_bounce(&mut self, ms: u64) {
        self.bounce = ms;
    }

    /// A key went down. Returns whether that is a new press.
    pub fn press(&mut self, device: Device, key: Key, now: u64) -> bool {
        let bounce = self.bounce;
        self.switches.retain(|switch| {
            switch.state != KeyState::Up || bounce > 0 && now <= switch.since + bounce
        });
        let Some(switch) = self.find(device, key) else {
            self.switches.push(Switch {
                device,
                key,
                state: KeyState::Down,
                since: now,
                is_consumed: false,
            });
            return true;
        };
        if switch.state == KeyState::Releasing {
            switch.state = KeyState::Down;
            switch.since = now;
        }
        false
    }

    /// A key came up. Returns whether that ends a press now. If not, [`settle`](Self::settle) may later.
    pub fn release(&mut self, device: Device, key: Key, now: u64) -> bool {
        let bounce = self.bounce;
        let Some(switch) = self.find(device, key).filter(|switch| switch.state == KeyState::Down)
        else {
            return false;
        };
        let is_debounced = now >= switch.since + bounce;
        switch.state = if is_debounced { KeyState::Up } else { KeyState::Releasing };
        switch.since = now;
        is_debounced
    }

    /// When [`settle`](Self::settle) will next return a key.
    pub fn due(&self) -> Option<u64> {
        let releasing = self.switches.iter().filter(|switch| switch.state == KeyState::Releasing);
        releasing.map(|switch| switch.since + self.bounce + 1).min()
    }

    /// Ends one very short press whose release can no longer be a bounce, and returns its key.
    pub fn settle(&mut self, now: u64) -> Option<(Device, Key)> {
        let bounce = self.bounce;
        let is_over = |switch: &&mut Switch| {
            switch.state == KeyState::Releasing && now > switch.since + bounce
        };
        let switch = self.switches.iter_mut().find(is_over)?;
        switch.state = KeyState::Up;
        Some((switch.device, switch.key))
    }

    /// Leaves a key out of [`held`](Self::held) until it is pressed anew, since a menu has used its press.
    pub fn consume(&mut self, device: Device, key: Key) {
        if let Some(switch) = self.find(device, key) {
            switch.is_consumed = true;
        }
    }

    /// Forgets every key of a device that is gone, or has lost the focus.
    pub fn forget(&mut self, device: Device) {
        self.switches.retain(|switch| switch.device != device);
    }

    /// The keys that are down and not consumed, in the order pressed.
    pub fn held(&self) -> impl Iterator<Item = (Device, Key)> {
        let held = self
            .switches
            .iter()
            .filter(|switch| switch.state != KeyState::Up && !switch.is_consumed);
        held.map(|switch| (switch.device, switch.key))
    }

    fn find(&mut self, device: Device, key: Key) -> Option<&mut Switch> {
        self.switches.iter_mut().find(|switch| (switch.device, switch.key) == (device, key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What counts of a key that goes down and up in turn at `times`.
    fn heard(times: &[u64]) -> String {
        let mut keyboard = Keyboard::default();
        keyboard.set_bounce(Keyboard::BOUNCE);
        let mut heard = String::new();
        for now in 0..200 {
            if keyboard.settle(now).is_some() {
                heard += &format!("-{now} ");
            }
            match times.iter().position(|&time| time == now).map(|index| index % 2 == 0) {
                Some(true) if keyboard.press(Device::Keyboard, Key::Space, now) => {
                    heard += &format!("+{now} ")
                }
                Some(false) if keyboard.release(Device::Keyboard, Key::Space, now) => {
                    heard += &format!("-{now} ")
                }
                _ => {}
            }
        }
        heard.trim_end().into()
    }

    #[test]
    fn clean_presses_count_at_once() {
        assert_eq!(heard(&[0, 40, 56, 100]), "+0 -40 +56 -100");
    }

    #[test]
    fn a_key_that_bounces_going_down_is_pressed_once_and_stays_held() {
        assert_eq!(heard(&[0, 3, 18, 120]), "+0 -120");
    }

    #[test]
    fn a_key_that_bounces_coming_up_is_not_pressed_again() {
        assert_eq!(heard(&[0, 60, 75, 78]), "+0 -60");
    }

    #[test]
    fn a_very_short_tap_ends_once_it_cannot_be_a_bounce() {
        assert_eq!(heard(&[0, 2]), "+0 -18");
    }
}
