//! The loop that runs a [`Frontend`] in a window.

mod gamepads;
mod icon;
mod input;
mod presenter;
mod speaker;
pub mod testing;
#[cfg(test)]
mod tests;
mod window;

use std::time::Duration;

use gridcade_kit::paint::Canvas;
use sdl2::event::Event;
use sdl2::{EventPump, Sdl};

use self::gamepads::Gamepads;
use self::speaker::Speaker;
use self::window::Window;
use super::time::{Clock, Pace};
use crate::audio::Mix;
use crate::frontend::{Frontend, Instant, Signal, Wishes};

/// Bounds the wait for a termination signal that arrives just as the loop falls asleep.
const LONGEST_SLEEP: Duration = Duration::from_secs(1);
/// An input method answers on a channel that does not wake the loop.
const TYPING_POLL: Duration = Duration::from_millis(25);

/// Opens the window and runs `frontend` in it, until it wishes to quit.
pub fn run(frontend: &mut dyn Frontend) -> Result<(), String> {
    let mut machine = Machine::open(frontend)?;
    while !machine.wishes.quit {
        machine.turn(frontend, LONGEST_SLEEP)?;
    }
    Ok(())
}

struct Machine {
    window: Window,
    gamepads: Gamepads,
    speaker: Speaker,
    events: EventPump,
    sdl: Sdl,
    canvas: Canvas,
    clock: Clock,
    pace: Pace,
    wishes: Wishes,
}

impl Machine {
    /// Shows the first frame, and only then starts the devices that are slow to start.
    fn open(frontend: &mut dyn Frontend) -> Result<Self, String> {
        let (sdl, wishes) = (sdl2::init()?, frontend.wishes());
        let mut machine = Self {
            window: Window::open(&sdl, &wishes)?,
            gamepads: Gamepads::default(),
            speaker: Speaker::default(),
            events: sdl.event_pump()?,
            sdl,
            canvas: Canvas::default(),
            clock: Clock::start(),
            pace: Pace::default(),
            wishes,
        };
        frontend.signal(input::layout(), 0);
        machine.show_frame(frontend)?;
        machine.window.set_icon();
        machine.gamepads = Gamepads::open(&machine.sdl);
        Ok(machine)
    }

    /// Sleeps until there is something to do, but no longer than `limit`, and does it.
    fn turn(&mut self, frontend: &mut dyn Frontend, limit: Duration) -> Result<(), String> {
        let now = self.clock.now();
        let nap = self.nap(now).min(limit).as_micros().div_ceil(1000);
        let mut event = self.events.wait_event_timeout(nap as u32);
        self.gamepads.poll();
        let mut is_urgent = false;
        while let Some(next) = event.take().or_else(|| self.events.poll_event()) {
            is_urgent |= self.deliver(next, frontend);
        }
        if self.window.is_stale() {
            self.pace.hurry();
        }
        let now = self.clock.now();
        if is_urgent || self.pace.is_due(now) {
            self.show_frame(frontend)?;
        }
        self.speaker.rest(now);
        self.window.keep_awake(self.gamepads.are_in_use(now));
        Ok(())
    }

    fn nap(&self, now: Duration) -> Duration {
        let frame = self.pace.due().map(|due| due.saturating_sub(now));
        let pads = self.window.is_in_front().then(|| self.gamepads.interval(now, frame.is_some()));
        let typing = self.wishes.typing.map(|_| TYPING_POLL);
        [frame, pads.flatten(), typing].into_iter().flatten().fold(LONGEST_SLEEP, Duration::min)
    }

    /// Tells `frontend` what `event` means. Returns whether that must be shown at once.
    fn deliver(&mut self, event: Event, frontend: &mut dyn Frontend) -> bool {
        let now = self.clock.now();
        let signals = match event {
            Event::Window { win_event, .. } => Vec::from_iter(self.window.notice(win_event)),
            Event::AudioDeviceAdded { .. } | Event::AudioDeviceRemoved { .. } => {
                self.speaker.reconsider();
                Vec::new()
            }
            _ if event.is_controller() => self.gamepads.translate(&event, now),
            _ => input::translate(event, &self.window),
        };
        let mut is_urgent = false;
        for signal in signals {
            match signal {
                // A mouse may report a thousand times a second.
                Signal::Pointer(..) | Signal::Resized(..) => self.pace.hurry(),
                _ => is_urgent = true,
            }
            frontend.signal(signal, now.as_millis() as Instant);
        }
        is_urgent
    }

    fn show_frame(&mut self, frontend: &mut dyn Frontend) -> Result<(), String> {
        let now = self.clock.now();
        let sleep = frontend.frame(&mut self.canvas, now.as_millis() as Instant);
        self.wishes = frontend.wishes();
        self.window.present(&self.canvas, frontend.palette(), &self.events)?;
        self.window.obey(&self.wishes);
        self.pace.painted(now, sleep, self.window.frame_period());
        let tune = self.wishes.mix.tune.filter(|_| self.window.is_visible());
        self.speaker.play(&self.sdl, Mix { tune, ..self.wishes.mix }, &frontend.take_sounds(), now);
        Ok(())
    }
}
