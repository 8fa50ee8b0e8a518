//! Gamepads and plain joysticks, as they come and go.

use std::time::Duration;

use gridcade_kit::Key;
use gridcade_kit::launcher::keyboard::Device;
use sdl2::controller::GameController;
use sdl2::event::Event;
use sdl2::joystick::Joystick;
use sdl2::{GameControllerSubsystem, JoystickSubsystem, Sdl, hint};

use super::pad_layouts::{gamepad_motion, joystick_motion};
use crate::frontend::Signal;
use crate::platform::pad_state::PadState;

/// A gamepad cannot wake the loop, so it is polled. This is the interval while it is in use.
const BUSY_POLL: Duration = Duration::from_millis(4);
/// The interval while a gamepad lies idle. A quick tap still lasts longer.
const IDLE_POLL: Duration = Duration::from_millis(50);
/// How long after its last press a gamepad counts as idle, while the picture moves.
const IDLE_AFTER: Duration = Duration::from_secs(60);
/// The same delay while the picture stands still.
const IDLE_AFTER_WHEN_STILL: Duration = Duration::from_secs(2);

/// SDL reports a pad's controls only while it is open.
enum Handle {
    /// SDL knows which control is which.
    Gamepad(GameController),
    /// SDL has only the controls' numbers.
    Joystick(Joystick),
}

struct Pad {
    controls: PadState,
    handle: Handle,
}

impl Handle {
    /// SDL's id for the pad. No id is ever used twice.
    fn id(&self) -> u32 {
        match self {
            Self::Gamepad(gamepad) => gamepad.instance_id(),
            Self::Joystick(joystick) => joystick.instance_id(),
        }
    }
}

/// The gamepads that are plugged in. If SDL cannot look for any, there are none.
#[derive(Default)]
pub(super) struct Gamepads {
    pads: Vec<Pad>,
    systems: Option<(GameControllerSubsystem, JoystickSubsystem)>,
    last_used: Option<Duration>,
}

impl Gamepads {
    pub(super) fn open(sdl: &Sdl) -> Self {
        // Left to itself, SDL polls a thousand times a second whenever a pad is plugged in.
        hint::set("SDL_AUTO_UPDATE_JOYSTICKS", "0");
        // Without this, SDL would not know what is down when the window comes back to the front.
        hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        Self { systems: sdl.game_controller().ok().zip(sdl.joystick().ok()), ..Self::default() }
    }

    /// Puts what the gamepads did into the event queue, plugging and unplugging included.
    pub(super) fn poll(&self) {
        if let Some((gamepads, _)) = &self.systems {
            gamepads.update();
        }
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.pads.is_empty()
    }

    pub(super) fn are_in_use(&self, now: Duration) -> bool {
        self.last_used.is_some_and(|used| now < used + IDLE_AFTER)
    }

    /// How soon to poll again, if a pad is plugged in.
    pub(super) fn interval(&self, now: Duration, is_moving: bool) -> Option<Duration> {
        let idle_after = if is_moving { IDLE_AFTER } else { IDLE_AFTER_WHEN_STILL };
        let is_busy = self.last_used.is_some_and(|used| now < used + idle_after);
        (!self.pads.is_empty()).then_some(if is_busy { BUSY_POLL } else { IDLE_POLL })
    }

    /// Every control that is down.
    pub(super) fn held(&self) -> Vec<(Device, Key)> {
        let mut held = Vec::new();
        for pad in &self.pads {
            held.extend(
                pad.controls.held().into_iter().map(|key| (Device::Pad(pad.controls.number), key)),
            );
        }
        held
    }

    pub(super) fn translate(&mut self, event: &Event, now: Duration) -> Vec<Signal> {
        // A gamepad is a joystick too, and SDL tells of it in both ways.
        match *event {
            Event::JoyDeviceAdded { which, .. } => Vec::from_iter(self.add(which)),
            Event::JoyDeviceRemoved { which, .. } => self.remove(which),
            _ => self.follow(event, now),
        }
    }

    fn follow(&mut self, event: &Event, now: Duration) -> Vec<Signal> {
        let moved = self.pads.iter_mut().find_map(|pad| {
            let (id, motion) = match pad.handle {
                Handle::Gamepad(_) => gamepad_motion(event)?,
                Handle::Joystick(_) => joystick_motion(event)?,
            };
            (id == pad.handle.id()).then_some((pad, motion))
        });
        let Some((pad, motion)) = moved else { return Vec::new() };
        let changes = pad.controls.apply(motion);
        if !changes.is_empty() {
            self.last_used = Some(now);
        }
        changes
    }

    fn add(&mut self, index: u32) -> Option<Signal> {
        let (gamepads, joysticks) = self.systems.as_ref()?;
        let handle = if gamepads.is_game_controller(index) {
            Handle::Gamepad(gamepads.open(index).ok()?)
        } else {
            // A laptop's tilt sensor calls itself a joystick, but has no buttons.
            Handle::Joystick(joysticks.open(index).ok().filter(|stick| stick.num_buttons() > 0)?)
        };
        if self.pads.iter().any(|pad| pad.handle.id() == handle.id()) {
            return None;
        }
        let number =
            (0..=u8::MAX).find(|&free| self.pads.iter().all(|pad| pad.controls.number != free))?;
        self.pads.push(Pad { controls: PadState::new(number), handle });
        Some(Signal::PadAdded(number))
    }

    fn remove(&mut self, id: u32) -> Vec<Signal> {
        let gone = self.pads.extract_if(.., |pad| pad.handle.id() == id);
        gone.flat_map(|pad| pad.controls.unplug()).collect()
    }
}
