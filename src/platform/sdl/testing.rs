//! Runs any [`Frontend`] on the real platform, a step at a time, with no display and with SDL's
//! virtual gamepads.
//!
//! ```no_run
//! # use gridcade::{frontend::Frontend, platform::testing::Rig};
//! # fn test(launcher: impl Frontend) -> Result<(), String> {
//! let mut rig = Rig::new(launcher)?;
//! let pad = rig.plug_in()?;
//! rig.tap(&pad, "Pad A")?;
//! rig.unplug(pad)?;
//! // Now look at `rig.frontend`.
//! # Ok(()) }
//! ```
#![allow(unsafe_code, reason = "the sdl2 crate does not wrap virtual joysticks")]

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use sdl2::controller::Axis;
use sdl2::{hint, sys};

use super::Machine;
use super::gamepads::BUTTONS;
use crate::frontend::Frontend;

const AXIS_COUNT: i32 = sys::SDL_GameControllerAxis::SDL_CONTROLLER_AXIS_MAX as i32;
const BUTTON_COUNT: i32 = sys::SDL_GameControllerButton::SDL_CONTROLLER_BUTTON_MAX as i32;

/// SDL belongs to one thread at a time, so tests take turns.
static TURN: Mutex<()> = Mutex::new(());

/// A frontend in an unseen window.
pub struct Rig<F> {
    /// What runs in it.
    pub frontend: F,
    pub(super) machine: Machine,
    _turn: MutexGuard<'static, ()>,
}

/// A virtual gamepad that is plugged in.
#[derive(Debug)]
pub struct VirtualPad(sys::SDL_JoystickID);

impl<F: Frontend> Rig<F> {
    /// Opens the window and shows the first frame. `SDL_VIDEODRIVER` and `SDL_AUDIODRIVER`, if set,
    /// choose other drivers than the dummy ones.
    pub fn new(mut frontend: F) -> Result<Self, String> {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        hint::set("SDL_VIDEODRIVER", "dummy");
        hint::set("SDL_AUDIODRIVER", "dummy");
        // Keeps out whatever is really plugged in: a virtual pad has no vendor or product.
        hint::set("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000");
        let mut rig = Self { machine: Machine::open(&mut frontend)?, frontend, _turn: turn };
        rig.settle()?;
        Ok(rig)
    }

    /// Delivers what has happened, without waiting.
    pub fn settle(&mut self) -> Result<(), String> {
        // A pad is opened in one turn, and first read in the next.
        (0..2).try_for_each(|_| self.machine.turn(&mut self.frontend, Duration::ZERO))
    }

    /// Runs in real time until `is_done`, and fails if that takes ten seconds.
    pub fn run_until(&mut self, mut is_done: impl FnMut(&F) -> bool) -> Result<(), String> {
        let start = Instant::now();
        while !is_done(&self.frontend) {
            if start.elapsed() > Duration::from_secs(10) {
                return Err("what the test waited for did not happen".into());
            }
            self.machine.turn(&mut self.frontend, Duration::from_millis(50))?;
        }
        Ok(())
    }

    /// Plugs in a new gamepad.
    pub fn plug_in(&mut self) -> Result<VirtualPad, String> {
        let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // SAFETY: SDL is running on this thread, and both calls check their plain arguments.
        let id = unsafe {
            let index = sys::SDL_JoystickAttachVirtual(kind, AXIS_COUNT, BUTTON_COUNT, 0);
            sys::SDL_JoystickGetDeviceInstanceID(index)
        };
        self.check(id).map(|()| VirtualPad(id))
    }

    /// Pulls a gamepad out.
    pub fn unplug(&mut self, pad: VirtualPad) -> Result<(), String> {
        // SAFETY: as in `plug_in`.
        let status = unsafe {
            let index = (0..sys::SDL_NumJoysticks())
                .find(|&index| sys::SDL_JoystickGetDeviceInstanceID(index) == pad.0);
            sys::SDL_JoystickDetachVirtual(index.unwrap_or(-1))
        };
        self.check(status)
    }

    /// Presses and releases the control called `name`, such as `Pad A` or `Pad LT`.
    pub fn tap(&mut self, pad: &VirtualPad, name: &str) -> Result<(), String> {
        self.hold(pad, name, true)?;
        self.hold(pad, name, false)
    }

    /// Presses (`true`) or releases the control called `name`.
    pub fn hold(&mut self, pad: &VirtualPad, name: &str, is_down: bool) -> Result<(), String> {
        let depth = if is_down { i16::MAX } else { i16::MIN };
        let &(button, _) = match name {
            "Pad LT" => return self.move_axis(pad, Axis::TriggerLeft, depth),
            "Pad RT" => return self.move_axis(pad, Axis::TriggerRight, depth),
            _ => BUTTONS.iter().find(|(_, known)| *known == name).ok_or("no such control")?,
        };
        // SAFETY: SDL refuses the null pointer that it gives for a pad that is gone.
        let status = unsafe {
            let joystick = sys::SDL_JoystickFromInstanceID(pad.0);
            sys::SDL_JoystickSetVirtualButton(joystick, button as i32, is_down.into())
        };
        self.check(status)
    }

    /// Moves the left stick. It rests at 0, and `y` grows downward.
    pub fn tilt(&mut self, pad: &VirtualPad, x: i16, y: i16) -> Result<(), String> {
        self.move_axis(pad, Axis::LeftX, x)?;
        self.move_axis(pad, Axis::LeftY, y)
    }

    fn move_axis(&mut self, pad: &VirtualPad, axis: Axis, value: i16) -> Result<(), String> {
        // SAFETY: as in `hold`.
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
