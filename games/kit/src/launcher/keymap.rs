//! Which button each key is.

use crate::basics::{Button, Key};
use crate::specs::ButtonSpec;

/// The keys of each button. A key belongs to at most one button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(Vec<Vec<Key>>);

impl Keymap {
    /// The default keys for someone playing alone, or for a seat when several people play.
    pub fn defaults(buttons: &[ButtonSpec], shared_seat: Option<u8>) -> Self {
        let keys = |names: &'static [&str]| names.iter().filter_map(|name| Key::named(name));
        let of_button = |button: &ButtonSpec| match shared_seat
            .map(|seat| button.keys_of_seat(seat))
        {
            Some(own) => keys(own).chain(keys(button.keys).filter(|key| key.is_pad())).collect(),
            None => keys(button.keys).collect(),
        };
        Self(buttons.iter().map(of_button).collect())
    }

    /// The keys of `button`.
    pub fn keys(&self, button: Button) -> &[Key] {
        self.0.get(usize::from(button)).map_or(&[], Vec::as_slice)
    }

    /// The button of `key`.
    pub fn button(&self, key: Key) -> Option<Button> {
        self.0.iter().position(|keys| keys.contains(&key)).map(|index| index as Button)
    }

    /// Adds `key` to `button`, taking it from any other.
    pub fn bind(&mut self, button: Button, key: Key) {
        self.unbind(key);
        if let Some(keys) = self.0.get_mut(usize::from(button)) {
            keys.push(key);
        }
    }

    /// Takes `key` from its button.
    pub fn unbind(&mut self, key: Key) {
        self.0.iter_mut().for_each(|keys| keys.retain(|&bound| bound != key));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn binding_a_key_takes_it_from_its_old_button() {
        let buttons = [ButtonSpec::new("a", &["A"]), ButtonSpec::new("b", &["B"])];
        let mut keymap = Keymap::defaults(&buttons, None);
        keymap.bind(1, Key::A);
        assert_eq!((keymap.keys(0), keymap.keys(1)), (&[][..], &[Key::B, Key::A][..]));
    }
}
