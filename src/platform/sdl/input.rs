//! Turns the keyboard's, the mouse's and the system's events into signals.

use gridcade_kit::host::{Device, Key};
use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Scancode};
use sdl2::mouse::MouseButton;
use sdl2::sys::SDL_EventType;

use super::window::Window;
use crate::frontend::Signal;

/// The `sdl2` crate has no name for this event.
const KEYMAP_CHANGED: u32 = SDL_EventType::SDL_KEYMAPCHANGED as u32;

/// What `event` means to the launcher, which is often nothing.
pub(super) fn translate(event: Event, window: &Window) -> Vec<Signal> {
    let pointer = |x, y| {
        let (x, y) = window.to_canvas(x, y);
        Signal::Pointer(x, y)
    };
    match event {
        Event::KeyDown { scancode, repeat: false, .. } => keyed(scancode, Signal::KeyDown),
        Event::KeyUp { scancode, .. } => keyed(scancode, Signal::KeyUp),
        Event::TextInput { text, .. } if window.is_typing() => vec![Signal::Typed(text)],
        Event::TextEditing { text, .. } if window.is_typing() => vec![Signal::Composing(text)],
        Event::Unknown { type_: KEYMAP_CHANGED, .. } => vec![layout()],
        Event::MouseMotion { x, y, .. } => vec![pointer(x, y)],
        Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
            vec![pointer(x, y), Signal::Click(true)]
        }
        Event::MouseButtonUp { mouse_btn: MouseButton::Left, .. } => vec![Signal::Click(false)],
        Event::MouseButtonDown { mouse_btn: MouseButton::Right | MouseButton::X1, .. } => {
            vec![Signal::BackClick]
        }
        Event::MouseWheel { y, .. } if y != 0 => vec![Signal::Wheel(y)],
        Event::DropFile { filename, .. } => vec![Signal::Dropped(filename.into())],
        Event::Quit { .. } | Event::AppTerminating { .. } => vec![Signal::Quit],
        _ => Vec::new(),
    }
}

/// What the keys that write a character say in the current layout.
pub(super) fn layout() -> Signal {
    let main_block = Scancode::A as i32..=Scancode::Slash as i32;
    let scancodes =
        main_block.chain([Scancode::NonUsBackslash as i32]).filter_map(Scancode::from_i32);
    Signal::Layout(scancodes.filter_map(|code| Some((key(code)?, cap(code)?))).collect())
}

fn keyed(scancode: Option<Scancode>, signal: fn(Device, Key) -> Signal) -> Vec<Signal> {
    Vec::from_iter(scancode.and_then(key).map(|key| signal(Device::Keyboard, key)))
}

fn key(scancode: Scancode) -> Option<Key> {
    Key::from_usage(scancode as u16)
}

fn cap(scancode: Scancode) -> Option<char> {
    let written = char::from_u32(Keycode::from_scancode(scancode)?.into_i32() as u32)?;
    let mut capitals = written.to_uppercase();
    let capital = if capitals.len() == 1 { capitals.next()? } else { written };
    (!capital.is_control() && !capital.is_whitespace()).then_some(capital)
}
