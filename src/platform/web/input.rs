//! Turns the page's keys, pointers and gamepads into signals.

use std::collections::BTreeMap;

use gridcade_kit::Key;
use gridcade_kit::launcher::keyboard::Device;

use super::picture::Picture;
use super::protocol::{InputEvent, Pad};
use crate::frontend::{Finger, FingerPhase, Signal};
use crate::platform::keys::{KeyTracker, cap_of};
use crate::platform::pad_state::{JOYSTICK_BUTTONS, Motion, PadState};

/// Runs of `KeyboardEvent.code`s, each from the USB usage number of its first.
const CODES: [(u16, &str); 2] = [
    (
        4,
        "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR \
         KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 \
         Digit8 Digit9 Digit0 Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight \
         Backslash IntlHash Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 \
         F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown \
         ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract \
         NumpadAdd NumpadEnter Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 \
         Numpad9 Numpad0 NumpadDecimal IntlBackslash ContextMenu",
    ),
    (224, "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight"),
];

/// The buttons of the Gamepad API's standard layout, by their numbers.
#[rustfmt::skip]
const STANDARD_BUTTONS: [Key; 16] = {
    use Key::*;
    [
        PadA, PadB, PadX, PadY, PadLB, PadRB, PadLT, PadRT,
        PadBack, PadStart, PadLS, PadRS, PadUp, PadDown, PadLeft, PadRight,
    ]
};

#[derive(Default)]
pub(super) struct Input {
    keys: KeyTracker,
    pads: BTreeMap<u8, PadState>,
}

impl Input {
    pub(super) fn translate(&mut self, event: InputEvent, picture: &Picture) -> Vec<Signal> {
        let keyed = |code: &str, signal: fn(Device, Key) -> Signal| {
            Vec::from_iter(key(code).map(|key| signal(Device::Keyboard, key)))
        };
        let finger = |id: u32, phase, x, y| {
            let (x, y) = picture.to_canvas(x, y);
            vec![Signal::Finger(Finger { id: id.into(), phase, x, y })]
        };
        let signals = match event {
            InputEvent::KeyDown(code) => keyed(&code, Signal::KeyDown),
            InputEvent::KeyHeld(code) => keyed(&code, Signal::KeyHeld),
            InputEvent::KeyUp(code) => keyed(&code, Signal::KeyUp),
            InputEvent::Layout(layout) => {
                let cap = |(code, text): &(String, String)| {
                    Some((key(code)?, cap_of(text.parse().ok()?)?))
                };
                vec![Signal::Layout(layout.iter().filter_map(cap).collect())]
            }
            InputEvent::Typed(text) => vec![Signal::Typed(text)],
            InputEvent::Composing(text) => vec![Signal::Composing(text)],
            InputEvent::Pasted(text) => vec![Signal::Pasted(text)],
            InputEvent::Link(address) => vec![Signal::Link(address)],
            InputEvent::Pointer(x, y) => {
                let (x, y) = picture.to_canvas(x, y);
                vec![Signal::Pointer(x, y)]
            }
            InputEvent::Click(is_down) => vec![Signal::Click(is_down)],
            InputEvent::BackClick => vec![Signal::BackClick],
            InputEvent::Wheel(notches) => vec![Signal::Wheel(notches)],
            InputEvent::FingerDown(id, x, y) => finger(id, FingerPhase::Down, x, y),
            InputEvent::FingerMoved(id, x, y) => finger(id, FingerPhase::Moved, x, y),
            InputEvent::FingerUp(id, x, y) => finger(id, FingerPhase::Up, x, y),
            InputEvent::Pad(pad) => self.move_pad(&pad),
            InputEvent::PadRemoved(number) => {
                self.pads.remove(&number).map(PadState::unplug).unwrap_or_default()
            }
            InputEvent::Focused(is_focused) => vec![Signal::Focused(is_focused)],
            InputEvent::Visible(is_visible) => vec![Signal::Visible(is_visible)],
            InputEvent::FullScreen(is_full) => vec![Signal::FullScreen(is_full)],
        };
        signals.into_iter().flat_map(|signal| self.keys.filter(signal)).collect()
    }

    fn move_pad(&mut self, pad: &Pad) -> Vec<Signal> {
        let added = (!self.pads.contains_key(&pad.number)).then_some(Signal::PadAdded(pad.number));
        let state = self.pads.entry(pad.number).or_insert_with(|| PadState::new(pad.number));
        let layout: &[Key] = if pad.is_standard { &STANDARD_BUTTONS } else { &JOYSTICK_BUTTONS };
        let buttons =
            layout.iter().zip(&pad.buttons).map(|(&key, &down)| Motion::Button(key, down));
        let reach = |share: f32| (share * f32::from(i16::MAX)) as i16;
        let stick = [Motion::StickX(reach(pad.stick.0)), Motion::StickY(reach(pad.stick.1))];
        let changes = buttons.chain(stick).flat_map(|motion| state.apply(motion));
        added.into_iter().chain(changes).collect()
    }
}

fn key(code: &str) -> Option<Key> {
    let mut known = CODES.into_iter().flat_map(|(first, codes)| (first..).zip(codes.split(' ')));
    Key::from_usage(known.find(|&(_, known)| known == code)?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_name_the_same_keys_as_on_the_desktop() {
        let codes = ["KeyZ", "Escape", "Backquote", "ArrowUp", "ContextMenu", "MetaRight"];
        let keys = [Key::Z, Key::Esc, Key::Grave, Key::Up, Key::Menu, Key::RightSuper];
        assert_eq!(codes.map(key), keys.map(Some));
        assert_eq!(["", "AudioVolumeUp"].map(key), [None, None]);
    }
}
