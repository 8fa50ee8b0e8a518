//! Runs any frontend on the real platform, a step at a time, with no display and with SDL's
//! virtual gamepads.
//!
//! ```no_run
//! # use gridcade::{net::Networked, platform::testing::Rig};
//! # use gridcade_kit::Key;
//! # fn test(launcher: impl Networked) -> Result<(), String> {
//! let mut rig = Rig::new(launcher)?;
//! let pad = rig.plug_in()?;
//! rig.tap(&pad, Key::PadA)?;
//! rig.unplug(pad)?;
//! // Now look at `rig.frontend`.
//! # Ok(()) }
//! ```
#![allow(unsafe_code, reason = "the sdl2 crate does not wrap virtual joysticks")]

use std::net::Ipv4Addr;
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use gridcade_kit::Key;
use sdl2::controller::Axis;
use sdl2::{hint, sys};

use super::EventLoop;
use super::pad_layouts::GAMEPAD_BUTTONS;
use crate::mutex::locked;
use crate::net::Networked;
use crate::platform::network::Sockets;

const AXIS_COUNT: i32 = sys::SDL_GameControllerAxis::SDL_CONTROLLER_AXIS_MAX as i32;
const BUTTON_COUNT: i32 = sys::SDL_GameControllerButton::SDL_CONTROLLER_BUTTON_MAX as i32;

/// SDL belongs to one thread at a time, so tests take turns.
static TURN: Mutex<()> = Mutex::new(());

/// A frontend in an unseen window.
pub struct Rig<F> {
    /// What runs in it.
    pub frontend: F,
    pub(super) event_loop: EventLoop,
    _turn: MutexGuard<'static, ()>,
}

/// A virtual gamepad that is plugged in.
#[derive(Debug)]
pub struct VirtualPad(sys::SDL_JoystickID);

impl<F: Networked> Rig<F> {
    /// Opens the window and shows the first frame. `SDL_VIDEODRIVER` and `SDL_AUDIODRIVER`, if set,
    /// choose other drivers than the dummy ones.
    pub fn new(mut frontend: F) -> Result<Self, String> {
        let turn = locked(&TURN);
        hint::set("SDL_VIDEODRIVER", "dummy");
        hint::set("SDL_AUDIODRIVER", "dummy");
        // Keeps out whatever is really plugged in: a virtual pad has no vendor or product.
        hint::set("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000");
        let event_loop =
            EventLoop::open(&mut frontend, Sockets::new((Ipv4Addr::LOCALHOST, 0).into()))?;
        let mut rig = Self { event_loop, frontend, _turn: turn };
        rig.settle()?;
        Ok(rig)
    }

    /// Delivers what has happened, without waiting.
    pub fn settle(&mut self) -> Result<(), String> {
        // A pad is opened in one turn, and first read in the next.
        (0..2).try_for_each(|_| self.event_loop.step(&mut self.frontend, Duration::ZERO))
    }

    /// Runs in real time until `is_done`, and fails if that takes half a minute.
    pub fn run_until(&mut self, mut is_done: impl FnMut(&F) -> bool) -> Result<(), String> {
        self.run_until_rig(|rig| is_done(&rig.frontend))
    }

    pub(super) fn run_until_rig(
        &mut self,
        mut is_done: impl FnMut(&Self) -> bool,
    ) -> Result<(), String> {
        let start = Instant::now();
        while !is_done(self) {
            if start.elapsed() > Duration::from_secs(30) {
                return Err("what the test waited for did not happen".into());
            }
            self.event_loop.step(&mut self.frontend, Duration::from_millis(50))?;
        }
        Ok(())
    }

    /// Plugs in a new gamepad.
    pub fn plug_in(&mut self) -> Result<VirtualPad, String> {
        self.attach(sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER, BUTTON_COUNT, 0)
    }

    /// Plugs in a joystick that SDL has no mapping for, with a hat and this many buttons.
    pub fn plug_in_joystick(&mut self, buttons: u8) -> Result<VirtualPad, String> {
        self.attach(sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_UNKNOWN, buttons.into(), 1)
    }

    fn attach(
        &mut self,
        kind: sys::SDL_JoystickType,
        buttons: i32,
        hats: i32,
    ) -> Result<VirtualPad, String> {
        // SAFETY: SDL is running on this thread, and both calls check their plain arguments.
        let id = unsafe {
            let index = sys::SDL_JoystickAttachVirtual(kind, AXIS_COUNT, buttons, hats);
            sys::SDL_JoystickGetDeviceInstanceID(index)
        };
        self.check(id).map(|()| VirtualPad(id))
    }

    /// Pulls a gamepad out.
    pub fn unplug(&mut self, pad: VirtualPad) -> Result<(), String> {
        // SAFETY: as in `attach`.
        let status = unsafe {
            let index = (0..sys::SDL_NumJoysticks())
                .find(|&index| sys::SDL_JoystickGetDeviceInstanceID(index) == pad.0);
            sys::SDL_JoystickDetachVirtual(index.unwrap_or(-1))
        };
        self.check(status)
    }

    /// Presses and releases the control of a gamepad that is `key`.
    pub fn tap(&mut self, pad: &VirtualPad, key: Key) -> Result<(), String> {
        self.hold(pad, key, true)?;
        self.hold(pad, key, false)
    }

    /// Presses (`true`) or releases the control of a gamepad that is `key`.
    pub fn hold(&mut self, pad: &VirtualPad, key: Key, is_down: bool) -> Result<(), String> {
        let depth = if is_down { i16::MAX } else { i16::MIN };
        let &(button, _) = match key {
            Key::PadLT => return self.move_axis(pad, Axis::TriggerLeft, depth),
            Key::PadRT => return self.move_axis(pad, Axis::TriggerRight, depth),
            _ => {
                GAMEPAD_BUTTONS.iter().find(|&&(_, known)| known == key).ok_or("no such control")?
            }
        };
        self.hold_button(pad, button as u8, is_down)
    }

    /// Presses (`true`) or releases a button by its number.
    pub fn hold_button(
        &mut self,
        pad: &VirtualPad,
        number: u8,
        is_down: bool,
    ) -> Result<(), String> {
        // SAFETY: SDL refuses the null pointer that it gives for a pad that is gone.
        let status = unsafe {
            let joystick = sys::SDL_JoystickFromInstanceID(pad.0);
            sys::SDL_JoystickSetVirtualButton(joystick, number.into(), is_down.into())
        };
        self.check(status)
    }

    /// Moves a joystick's hat.
    #[cfg(test)]
    pub(super) fn push_hat(
        &mut self,
        pad: &VirtualPad,
        state: sdl2::joystick::HatState,
    ) -> Result<(), String> {
        // SAFETY: as in `hold_button`.
        let status = unsafe {
            let joystick = sys::SDL_JoystickFromInstanceID(pad.0);
            sys::SDL_JoystickSetVirtualHat(joystick, 0, state.to_raw())
        };
        self.check(status)
    }

    /// Moves the left stick. It rests at 0, and `y` grows downward.
    pub fn tilt(&mut self, pad: &VirtualPad, x: i16, y: i16) -> Result<(), String> {
        self.move_axis(pad, Axis::LeftX, x)?;
        self.move_axis(pad, Axis::LeftY, y)
    }

    fn move_axis(&mut self, pad: &VirtualPad, axis: Axis, value: i16) -> Result<(), String> {
        // SAFETY: as in `hold_button`.
        let status = unsafe {
            let joystick = sys::SDL_JoystickFromInstanceID(pad.0);
            sys::SDL_JoystickSetVirtualAxis(joystick, axis as i32, value)
        };
        self.check(status)
    }

    fn check(&mut self, status: i32) -> Result<(), String> {
        if status < 0 { Err(sdl2::get_error()) } else { self.settle() }
    }
}
