//! Gamepads, as they come and go.

use std::time::Duration;

use gridcade_kit::host::{Device, Key};
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

use crate::frontend::Signal;
use crate::platform::controls::{Controls, Motion};

/// A gamepad cannot wake the loop, so it is polled: this often while it is in use,
const BUSY_POLL: Duration = Duration::from_millis(4);
/// and this often while it lies idle. A quick tap still lasts longer.
const IDLE_POLL: Duration = Duration::from_millis(50);
/// How long after its last press a gamepad counts as idle, while the picture moves,
const IDLE_AFTER: Duration = Duration::from_secs(60);
/// and while it stands still.
const IDLE_AFTER_WHEN_STILL: Duration = Duration::from_secs(2);

pub(super) const BUTTONS: [(Button, &str); 14] = [
    (Button::A, "Pad A"),
    (Button::B, "Pad B"),
    (Button::X, "Pad X"),
    (Button::Y, "Pad Y"),
    (Button::DPadUp, "Pad Up"),
    (Button::DPadDown, "Pad Down"),
    (Button::DPadLeft, "Pad Left"),
    (Button::DPadRight, "Pad Right"),
    (Button::LeftShoulder, "Pad LB"),
    (Button::RightShoulder, "Pad RB"),
    (Button::LeftStick, "Pad LS"),
    (Button::RightStick, "Pad RS"),
    (Button::Back, "Pad Back"),
    (Button::Start, "Pad Start"),
];

struct Pad {
    number: u8,
    /// SDL's name for it, which is never used again.
    id: u32,
    controls: Controls,
    /// SDL reports a gamepad's buttons only while it is open.
    _open: GameController,
}

/// The gamepads that are plugged in. If SDL cannot look for any, there are none.
#[derive(Default)]
pub(super) struct Gamepads {
    pads: Vec<Pad>,
    system: Option<GameControllerSubsystem>,
    last_used: Option<Duration>,
}

impl Gamepads {
    pub(super) fn open(sdl: &Sdl) -> Self {
        // Left to itself, SDL polls a thousand times a second whenever a pad is plugged in.
        sdl2::hint::set("SDL_AUTO_UPDATE_JOYSTICKS", "0");
        Self { system: sdl.game_controller().ok(), ..Self::default() }
    }

    /// Puts what the gamepads did into the event queue, plugging and unplugging included.
    pub(super) fn poll(&self) {
        if let Some(system) = &self.system {
            system.update();
        }
    }

    pub(super) fn are_in_use(&self, now: Duration) -> bool {
        self.last_used.is_some_and(|used| now < used + IDLE_AFTER)
    }

    /// How soon to poll again, if a pad is plugged in.
    pub(super) fn interval(&self, now: Duration, is_moving: bool) -> Option<Duration> {
        let patience = if is_moving { IDLE_AFTER } else { IDLE_AFTER_WHEN_STILL };
        let is_busy = self.last_used.is_some_and(|used| now < used + patience);
        (!self.pads.is_empty()).then_some(if is_busy { BUSY_POLL } else { IDLE_POLL })
    }

    pub(super) fn translate(&mut self, event: &Event, now: Duration) -> Vec<Signal> {
        let (id, motion) = match *event {
            Event::ControllerDeviceAdded { which, .. } => return Vec::from_iter(self.add(which)),
            Event::ControllerDeviceRemoved { which, .. } => return self.remove(which),
            Event::ControllerButtonDown { which, button, .. } => (which, pressed(button, true)),
            Event::ControllerButtonUp { which, button, .. } => (which, pressed(button, false)),
            Event::ControllerAxisMotion { which, axis, value, .. } => (which, moved(axis, value)),
            _ => return Vec::new(),
        };
        let Some((pad, motion)) = self.pads.iter_mut().find(|pad| pad.id == id).zip(motion) else {
            return Vec::new();
        };
        let changes = pad.controls.apply(motion);
        if !changes.is_empty() {
            self.last_used = Some(now);
        }
        let device = Device::Pad(pad.number);
        let signal = |(key, is_down)| match is_down {
            true => Signal::KeyDown(device, key),
            false => Signal::KeyUp(device, key),
        };
        changes.into_iter().map(signal).collect()
    }

    fn add(&mut self, index: u32) -> Option<Signal> {
        let controller = self.system.as_ref()?.open(index).ok()?;
        let id = controller.instance_id();
        if self.pads.iter().any(|pad| pad.id == id) {
            return None;
        }
        let number = (0..=u8::MAX).find(|&free| self.pads.iter().all(|pad| pad.number != free))?;
        self.pads.push(Pad { number, id, controls: Controls::default(), _open: controller });
        Some(Signal::PadAdded(number))
    }

    fn remove(&mut self, id: u32) -> Vec<Signal> {
        let Some(place) = self.pads.iter().position(|pad| pad.id == id) else { return Vec::new() };
        let Pad { number, controls, .. } = self.pads.remove(place);
        let releases =
            controls.held().into_iter().map(|key| Signal::KeyUp(Device::Pad(number), key));
        releases.chain([Signal::PadRemoved(number)]).collect()
    }
}

fn pressed(button: Button, is_down: bool) -> Option<Motion> {
    let &(_, name) = BUTTONS.iter().find(|&&(known, _)| known == button)?;
    Some(Motion::Button(Key::named(name)?, is_down))
}

const fn moved(axis: Axis, value: i16) -> Option<Motion> {
    match axis {
        Axis::LeftX => Some(Motion::StickX(value)),
        Axis::LeftY => Some(Motion::StickY(value)),
        Axis::TriggerLeft => Some(Motion::LeftTrigger(value)),
        Axis::TriggerRight => Some(Motion::RightTrigger(value)),
        Axis::RightX | Axis::RightY => None,
    }
}
