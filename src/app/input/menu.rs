//! Turns keys, gamepad controls, the mouse and a finger into commands.

use gridcade_kit::Key;
use gridcade_kit::paint::Rect;

use super::command::{Command, Prompt};
use super::gesture::TAP_SLOP;
use super::scrolling::ListDrag;
use crate::frontend::{Finger, FingerPhase, Signal, Timestamp};

const FIRST_REPEAT: Timestamp = 320;
const SLOWEST_REPEAT: Timestamp = 80;
const FASTEST_REPEAT: Timestamp = 16;
/// A finger that misses every hotspot takes the nearest within this many pixels.
const REACH: i32 = 8;

/// A place that answers the pointer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hotspot {
    pub(crate) area: Rect,
    /// The entry that pointing here highlights.
    pub(crate) entry: Option<usize>,
    /// What a click does.
    pub(crate) command: Option<Command>,
}

impl Hotspot {
    fn command_at(self, x: i32) -> Option<Command> {
        match self.command {
            Some(Command::Slide(_)) => Some(Command::Slide(
                ((x - self.area.x).min(self.area.w).max(0) * 1000 / self.area.w.max(1)) as u32,
            )),
            command => command,
        }
    }
}

/// The one finger that works a menu.
#[derive(Clone, Copy)]
struct Touch {
    id: u64,
    drag: ListDrag,
    /// What it landed on.
    spot: Option<Hotspot>,
    has_strayed: bool,
}

struct Held {
    key: Key,
    command: Command,
    next: Timestamp,
    interval: Timestamp,
}

#[derive(Default)]
pub(crate) struct MenuInput {
    /// What the last frame offered to the pointer.
    pub(crate) hotspots: Vec<Hotspot>,
    pub(crate) uses_pointer: bool,
    held: Option<Held>,
    pointer: (i32, i32),
    hovered: Option<usize>,
    dragged: Option<Hotspot>,
    touch: Option<Touch>,
    /// The drag that a flick has left going.
    glide: Option<ListDrag>,
}

impl MenuInput {
    /// The command of `key` on a screen with `prompts`.
    pub(crate) fn press(
        &mut self,
        key: Key,
        prompts: &[Prompt],
        now: Timestamp,
    ) -> Option<Command> {
        let command = Command::of(key, prompts)?;
        self.held = command.repeats().then_some(Held {
            key,
            command,
            next: now + FIRST_REPEAT,
            interval: SLOWEST_REPEAT,
        });
        self.hovered = None;
        self.stop_glide();
        Some(command)
    }

    pub(crate) fn release(&mut self, key: Key) {
        self.held.take_if(|held| held.key == key);
    }

    pub(crate) fn release_all(&mut self) {
        self.held = None;
        self.release_pointer();
    }

    /// Ends whatever the mouse or a finger has begun.
    pub(crate) const fn release_pointer(&mut self) {
        self.touch = None;
        self.glide = None;
        self.dragged = None;
    }

    /// Drops held keys and hotspots, so that input meant for one screen never reaches the next.
    pub(crate) fn forget_screen(&mut self) {
        self.release_all();
        self.hotspots.clear();
        self.hovered = None;
    }

    /// The command of a held key, when it is due again. It speeds up, for long lists and ranges.
    pub(crate) fn repeated(&mut self, now: Timestamp) -> Option<Command> {
        let held = self.held.as_mut().filter(|held| held.next <= now)?;
        held.next = now + held.interval;
        held.interval = (held.interval - 2).max(FASTEST_REPEAT);
        Some(held.command)
    }

    pub(crate) fn next_repeat(&self) -> Option<Timestamp> {
        self.held.as_ref().map(|held| held.next)
    }

    /// The topmost hotspot that is at most `reach` from a point.
    fn spot_within(&self, reach: i32, x: i32, y: i32) -> Option<Hotspot> {
        self.hotspots.iter().rev().find(|spot| spot.area.inset(-reach).contains(x, y)).copied()
    }

    /// The commands of a finger. Landing highlights, and only leaving from the same place chooses,
    /// since it may have come to scroll. A new finger takes over from the last.
    pub(crate) fn finger(&mut self, finger: Finger, now: Timestamp) -> Vec<Command> {
        let Finger { id, phase, x, y } = finger;
        if phase == FingerPhase::Down {
            let spot = (0..=REACH).find_map(|reach| self.spot_within(reach, x, y));
            // A finger that catches a gliding list only stops it.
            let catches = self.glide.take().and_then(|glide| glide.at(now)).is_some();
            let spot = spot.filter(|_| !catches);
            let drag = ListDrag::new((x, y), now);
            self.touch = Some(Touch { id, drag, spot, has_strayed: false });
        }
        let Some(touch) = self.touch.as_mut().filter(|touch| touch.id == id) else {
            return Vec::new();
        };
        touch.drag.move_to(y, now);
        touch.has_strayed |=
            touch.drag.distance.abs().max((x - touch.drag.start.0).abs()) > TAP_SLOP;
        let Touch { spot, has_strayed, drag, .. } = *touch;
        if phase == FingerPhase::Up {
            self.touch = None;
            self.glide = drag.flicked(now).filter(|_| has_strayed);
        }
        let focus = spot.and_then(|spot| spot.entry).filter(|_| phase == FingerPhase::Down);
        let command = spot.and_then(|spot| spot.command_at(x)).filter(|command| {
            matches!(command, Command::Slide(_)) || phase == FingerPhase::Up && !has_strayed
        });
        focus.map(Command::Focus).into_iter().chain(command).collect()
    }

    pub(crate) fn list_drag(&self, now: Timestamp) -> Option<ListDrag> {
        let held = self.touch.filter(|touch| touch.has_strayed).map(|touch| touch.drag);
        held.or(self.glide)?.at(now)
    }

    pub(crate) const fn stop_glide(&mut self) {
        self.glide = None;
    }

    /// The commands of a signal from the mouse.
    pub(crate) fn pointer(&mut self, signal: &Signal) -> Vec<Command> {
        self.uses_pointer = true;
        if let Signal::Pointer(x, y) = *signal {
            self.pointer = (x, y);
        }
        let (x, y) = self.pointer;
        let spot = self.spot_within(0, x, y);
        match *signal {
            Signal::Pointer(..) => {
                let entry = spot.and_then(|spot| spot.entry);
                let has_moved = std::mem::replace(&mut self.hovered, entry) != entry;
                let focus = entry.filter(|_| has_moved).map(Command::Focus);
                self.dragged.and_then(|slider| slider.command_at(x)).or(focus).into_iter().collect()
            }
            Signal::Click(true) => {
                self.dragged = spot.filter(|spot| matches!(spot.command, Some(Command::Slide(_))));
                spot.into_iter()
                    .flat_map(|spot| [spot.entry.map(Command::Focus), spot.command_at(x)])
                    .flatten()
                    .collect()
            }
            Signal::Wheel(notches) => vec![
                if notches > 0 { Command::Up } else { Command::Down };
                notches.unsigned_abs().min(5) as usize
            ],
            Signal::BackClick => vec![Command::Back],
            _ => {
                self.dragged = None;
                Vec::new()
            }
        }
    }
}
