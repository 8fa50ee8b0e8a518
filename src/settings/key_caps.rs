//! What the screen calls a key. Bindings follow the physical key, and caps follow the layout.

use gridcade_kit::paint::Font;
use gridcade_kit::{Button, Key, KeyHint, Millis, Run, Setup, Text};

use super::household::Settings;
use super::key_sets::{Action, KeySet, Seating};

/// A tap in a replay stays lit this long, or it could not be seen.
const LIT_FOR: Millis = 90;

#[rustfmt::skip]
const SIGNS: [(&str, &str); 19] = [
    ("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓"),
    ("Minus", "-"), ("Equals", "="), ("Left Bracket", "["), ("Right Bracket", "]"), ("Backslash", "\\"),
    ("Hash", "#"), ("Semicolon", ";"), ("Quote", "'"), ("Grave", "`"), ("Comma", ","), ("Period", "."),
    ("Slash", "/"), ("Star", "*"), ("Plus", "+"), ("Extra Backslash", "<"),
];

/// The caps that are words. Letters, digits and such as `F1` and `LB` are the same in every language.
#[rustfmt::skip]
const WORDS: [(&str, &str); 23] = [
    ("Space", "key.space"), ("Enter", "key.enter"), ("Esc", "key.esc"), ("Tab", "key.tab"),
    ("Backspace", "key.backspace"), ("Caps Lock", "key.caps-lock"), ("Print Screen", "key.print-screen"),
    ("Scroll Lock", "key.scroll-lock"), ("Num Lock", "key.num-lock"), ("Pause", "key.pause"),
    ("Insert", "key.insert"), ("Delete", "key.delete"), ("Home", "key.home"), ("End", "key.end"),
    ("Page Up", "key.page-up"), ("Page Down", "key.page-down"), ("Menu", "key.menu"),
    ("Ctrl", "key.ctrl"), ("Shift", "key.shift"), ("Alt", "key.alt"), ("Super", "key.super"),
    ("Back", "key.back"), ("Start", "key.start"),
];

/// The cap of the key with this stored name, on a US keyboard.
fn cap_of(text: &Text, name: &str) -> String {
    let find = |table: &[(&str, &'static str)]| {
        table.iter().find(|(known, _)| *known == name).map(|&(_, found)| found)
    };
    match (find(&SIGNS), find(&WORDS), name.split_once(' ')) {
        (Some(sign), ..) => sign.into(),
        (_, Some(phrase), _) => text.get(phrase),
        (.., Some(("Pad", control))) => cap_of(text, control),
        (.., Some(("Keypad", key))) => text.fill("key.keypad", &[&cap_of(text, key)]),
        (.., Some(("Left", key))) => text.fill("key.left", &[&cap_of(text, key)]),
        (.., Some(("Right", key))) => text.fill("key.right", &[&cap_of(text, key)]),
        _ => name.into(),
    }
}

/// What is known about the player's keyboard and gamepads.
#[derive(Clone, Debug, Default)]
pub struct KeyCaps {
    pub(crate) layout: Vec<(Key, char)>,
    pub(crate) pads: Vec<u8>,
    /// Whether the last key was a gamepad's, so that its controls are printed.
    pub(crate) shows_pad: bool,
}

impl KeyCaps {
    pub(crate) fn remove_pad(&mut self, pad: u8) {
        self.pads.retain(|&other| other != pad);
        self.shows_pad &= !self.pads.is_empty();
    }

    /// The seat of a gamepad when several people play: the one that it `joined`, or else one of those
    /// left, counting from the last. So a lone gamepad is the second player's.
    pub(crate) fn seat_of_pad(&self, pad: u8, setup: &Setup, joined: &[(u8, u8)]) -> Option<u8> {
        if let Some(&(_, seat)) = joined.iter().find(|&&(known, _)| known == pad) {
            return Some(seat);
        }
        let has_pad =
            |seat: u8| joined.iter().any(|(pad, own)| *own == seat && self.pads.contains(pad));
        let seats: Vec<u8> = setup.people().filter(|&seat| !has_pad(seat)).collect();
        let others =
            self.pads.iter().filter(|&&other| joined.iter().all(|&(known, _)| known != other));
        let spare = others.clone().count().clamp(1, seats.len().max(1));
        let place = others.filter(|&&other| other < pad).count();
        seats.get(seats.len().checked_sub(spare)? + place).copied()
    }

    /// What the cap of `key` says.
    pub(crate) fn cap(&self, text: &Text, key: Key) -> String {
        let is_on_keypad = key.name().starts_with("Keypad");
        let typed = self.layout.iter().find(|(known, character)| {
            *known == key && !is_on_keypad && !character.is_whitespace()
        });
        typed
            .map(|(_, character)| character.to_uppercase().to_string())
            .filter(|cap| Font::Body.can_show(cap))
            .unwrap_or_else(|| cap_of(text, key.name()))
    }

    /// The cap of the first of `keys` on the device in use.
    fn first_cap(&self, text: &Text, keys: &[Key], on_pad: bool) -> String {
        keys.iter()
            .find(|key| key.is_pad() == on_pad)
            .map_or_else(|| "-".into(), |&key| self.cap(text, key))
    }

    /// The key of one of the launcher's actions.
    pub(crate) fn action(&self, settings: &Settings, text: &Text, action: Action) -> KeyHint {
        KeyHint::new(
            self.first_cap(text, settings.keys(KeySet::Anywhere, action as Button), self.shows_pad),
            text.get(&action.phrase()),
        )
    }

    /// The keys that a mode prints for someone playing alone.
    pub(crate) fn legend(&self, settings: &Settings, text: &Text, setup: &Setup) -> Vec<KeyHint> {
        let seat = setup.people().next().unwrap_or(0);
        self.legend_of(settings, text, setup, (seat, Seating::Alone), self.shows_pad)
    }

    /// The keys that a mode prints for the person in one seat.
    pub(crate) fn legend_of(
        &self,
        settings: &Settings,
        text: &Text,
        setup: &Setup,
        (seat, seating): (u8, Seating),
        on_pad: bool,
    ) -> Vec<KeyHint> {
        let (game, legend) = (setup.cartridge(), setup.mode().legend);
        let hint = |button: Button, phrase: &str, preferred: Option<&str>| {
            let keys = settings.keys(KeySet::Game(settings.index_of(game), seating), button);
            let preferred = preferred.and_then(Key::named).filter(|key| keys.contains(key));
            let keys: Vec<Key> = preferred.into_iter().chain(keys.iter().copied()).collect();
            let mut hint = KeyHint::new(self.first_cap(text, &keys, on_pad), text.get(phrase));
            hint.button = Some((seat, button));
            hint
        };
        if legend.is_empty() {
            (0..)
                .zip(game.buttons)
                .map(|(button, spec)| hint(button, &format!("button.{}", spec.id), None))
                .collect()
        } else {
            legend.iter().map(|line| hint(line.button, line.phrase, line.preferred_key)).collect()
        }
    }

    /// The keys of each person who plays `setup`, with the gamepads that have `joined`.
    pub(crate) fn legends(
        &self,
        settings: &Settings,
        text: &Text,
        setup: &Setup,
        joined: &[(u8, u8)],
    ) -> Vec<KeyHint> {
        if setup.people().count() < 2 {
            return self.legend(settings, text, setup);
        }
        let of_seat = |seat| {
            let on_pad =
                self.pads.iter().any(|&pad| self.seat_of_pad(pad, setup, joined) == Some(seat));
            self.legend_of(settings, text, setup, (seat, Seating::Shared(seat)), on_pad)
        };
        setup.people().flat_map(of_seat).collect()
    }

    /// The keys of a replay, lit as they were pressed.
    pub fn pressed_buttons(&self, settings: &Settings, text: &Text, run: &Run) -> Vec<KeyHint> {
        let until = |time: Millis| run.log().partition_point(|record| record.time <= time);
        let recent = &run.log()[until(run.time().saturating_sub(LIT_FOR))..until(run.time())];
        let mut hints = self.legends(settings, text, run.setup(), &[]);
        for hint in &mut hints {
            let was_tapped = recent.iter().any(|record| {
                record.input.pressed
                    && hint.button == Some((record.input.seat, record.input.button))
            });
            hint.lit = !run.is_over()
                && (was_tapped
                    || hint.button.is_some_and(|(seat, button)| run.is_held(seat, button)));
        }
        hints
    }
}
