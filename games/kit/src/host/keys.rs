//! Physical keys and gamepad controls, and their stored names.

/// A physical key or a gamepad control. [`ButtonSpec`](crate::ButtonSpec) explains the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u8);

/// The USB usage number of the first name below. The rest follow without gaps.
const FIRST_USAGE: u16 = 4;
const FIRST_MODIFIER_USAGE: u16 = 224;
const FIRST_MODIFIER: u8 = 98;
const FIRST_PAD: u8 = FIRST_MODIFIER + 8;

#[rustfmt::skip]
const NAMES: [&str; FIRST_PAD as usize + 16] = [
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "Enter", "Esc", "Backspace", "Tab", "Space", "Minus", "Equals", "Left Bracket", "Right Bracket",
    "Backslash", "Hash", "Semicolon", "Quote", "Grave", "Comma", "Period", "Slash", "Caps Lock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Print Screen", "Scroll Lock", "Pause", "Insert", "Home", "Page Up", "Delete", "End", "Page Down",
    "Right", "Left", "Down", "Up", "Num Lock",
    "Keypad Slash", "Keypad Star", "Keypad Minus", "Keypad Plus", "Keypad Enter",
    "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8",
    "Keypad 9", "Keypad 0", "Keypad Period", "Extra Backslash", "Menu",
    "Left Ctrl", "Left Shift", "Left Alt", "Left Super", "Right Ctrl", "Right Shift", "Right Alt", "Right Super",
    "Pad A", "Pad B", "Pad X", "Pad Y", "Pad Up", "Pad Down", "Pad Left", "Pad Right",
    "Pad LB", "Pad RB", "Pad LT", "Pad RT", "Pad LS", "Pad RS", "Pad Back", "Pad Start",
];

impl Key {
    /// The key called `name`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        NAMES
            .iter()
            .position(|known| known.eq_ignore_ascii_case(name))
            .map(|index| Self(index as u8))
    }

    /// The key with this USB usage number (which SDL calls a scancode), if it is a known one.
    pub fn from_usage(usage: u16) -> Option<Self> {
        let within = |first_usage: u16, keys: std::ops::Range<u8>| {
            keys.into_iter().nth(usize::from(usage.checked_sub(first_usage)?)).map(Self)
        };
        within(FIRST_USAGE, 0..FIRST_MODIFIER)
            .or_else(|| within(FIRST_MODIFIER_USAGE, FIRST_MODIFIER..FIRST_PAD))
    }

    /// Its stored name.
    pub const fn name(self) -> &'static str {
        NAMES[self.0 as usize]
    }

    /// Whether it is on a gamepad.
    pub const fn is_pad(self) -> bool {
        self.0 >= FIRST_PAD
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usage_numbers_match_the_usb_table() {
        let name = |usage| Key::from_usage(usage).map(Key::name);
        let known =
            [(4, "A"), (41, "Esc"), (68, "F11"), (82, "Up"), (101, "Menu"), (225, "Left Shift")];
        known.into_iter().for_each(|(usage, expected)| assert_eq!(name(usage), Some(expected)));
        [0, 102, 232, 9999].into_iter().for_each(|usage| assert_eq!(name(usage), None));
    }

    #[test]
    fn names_match_in_any_case() {
        assert!(Key::named("pad a").unwrap().is_pad());
        assert!(!Key::named("RIGHT SUPER").unwrap().is_pad());
    }
}
