//! A game's buttons, with their keys and gestures.

use crate::basics::{Button, Direction};

/// What a finger does to press a button. A game has either swipes or the others, since one
/// movement cannot be both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// It sets off this way, or turns this way in mid-stroke.
    Swipe(Direction),
    /// It drags to the left. There is a press for each step of about a cell.
    DragLeft,
    /// The same to the right.
    DragRight,
    /// It drags down. The button is held until the finger turns or leaves.
    PullDown,
    /// It drags up, which ends the stroke.
    PullUp,
    /// It leaves while it moves quickly down.
    FlickDown,
    /// It taps the left half of the screen.
    TapLeft,
    /// It taps the right half.
    TapRight,
}

/// A button and its default keys. Its label is the phrase `button.<id>`.
///
/// A key is named after what it says on a US keyboard, whatever the layout: `A` to `Z`, `0` to
/// `9`, `F1` to `F12`, `Left`, `Space`, `Enter`, `Left Shift`, `Comma`, `Keypad 4` and so on.
/// Gamepad controls are `Pad` and one of `A`, `B`, `X`, `Y`, `Up`, `Down`, `Left`, `Right`, `LB`,
/// `RB`, `LT`, `RT`, `LS`, `RS`, `Back` and `Start`, or a number from 1 to 16 for a plain joystick's other buttons.
#[derive(Clone, Copy, Debug)]
pub struct ButtonSpec {
    /// Its lower-case name in scripts and settings.
    pub id: &'static str,
    /// Keys and gamepad controls for someone playing alone.
    pub(crate) keys: &'static [&'static str],
    /// Whether a tap during the countdown still counts.
    pub is_buffered: bool,
    /// Whether it acts before other buttons that were held through the countdown.
    pub goes_first: bool,
    /// Its gesture. Without one, a finger gets a button on the screen.
    pub gesture: Option<Gesture>,
    /// Keys for each seat at one keyboard. Every seat also gets the gamepad controls in `keys`.
    shared_keys: [&'static [&'static str]; 4],
}

impl ButtonSpec {
    /// The launcher's own buttons. No game's may have their keys.
    pub const RESERVED: &[Self] = &[
        Self::new("pause", &["Esc", "P", "Pad Start"]),
        Self::new("retry", &["R", "Pad Back"]),
        Self::new("rewind", &["Backspace", "Pad LT"]),
        Self::new("hint", &["H", "Pad RS"]),
        Self::new("mute", &["M", "Pad LS"]),
        Self::new("full_screen", &["F11"]),
    ];

    /// A button on `keys`.
    pub const fn new(id: &'static str, keys: &'static [&'static str]) -> Self {
        Self {
            id,
            keys,
            shared_keys: [&[]; 4],
            is_buffered: false,
            goes_first: false,
            gesture: None,
        }
    }

    /// Lets a finger press it by `gesture`.
    pub const fn with_gesture(self, gesture: Gesture) -> Self {
        Self { gesture: Some(gesture), ..self }
    }

    /// Lets a tap during the countdown count when that ends. It suits steering, and nothing final.
    pub const fn buffered(self) -> Self {
        Self { is_buffered: true, ..self }
    }

    /// Gives it keys for two people at one keyboard.
    pub const fn shared(
        self,
        first: &'static [&'static str],
        second: &'static [&'static str],
    ) -> Self {
        let [.., third, fourth] = self.shared_keys;
        Self { shared_keys: [first, second, third, fourth], ..self }
    }

    /// Gives it keys for a third and a fourth person at that keyboard.
    pub const fn shared_by_four(
        self,
        third: &'static [&'static str],
        fourth: &'static [&'static str],
    ) -> Self {
        let [first, second, ..] = self.shared_keys;
        Self { shared_keys: [first, second, third, fourth], ..self }
    }

    /// Lets it act before other buttons that were held through the countdown, as a hold must before a turn.
    pub const fn first(self) -> Self {
        Self { goes_first: true, ..self }
    }

    /// The keys of the person in `seat`, when several share a keyboard.
    pub fn keys_of_seat(&self, seat: u8) -> &'static [&'static str] {
        self.shared_keys.get(usize::from(seat)).copied().unwrap_or_default()
    }
}

/// One line of the keys that a mode's screen prints.
#[derive(Clone, Copy, Debug)]
pub struct Legend {
    /// The button.
    pub button: Button,
    /// The phrase that says what it does.
    pub phrase: &'static str,
    /// The key to print, as long as it is bound to the button.
    pub preferred_key: Option<&'static str>,
}

impl Legend {
    /// Prints the first key of `button` beside `phrase`.
    pub const fn new(button: Button, phrase: &'static str) -> Self {
        Self { button, phrase, preferred_key: None }
    }

    /// Prints `key` rather than the first one.
    pub const fn preferring(self, key: &'static str) -> Self {
        Self { preferred_key: Some(key), ..self }
    }
}
