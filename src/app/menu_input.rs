//! Turns keys, gamepad controls and the mouse into commands.

use gridcade_kit::host::Key;

use super::screen::{Command, Prompt};
use super::ui::Spot;
use crate::frontend::{Instant, Signal};

const FIRST_REPEAT: Instant = 320;
const SLOWEST_REPEAT: Instant = 80;
const FASTEST_REPEAT: Instant = 16;

struct Held {
    key: Key,
    command: Command,
    next: Instant,
    interval: Instant,
}

#[derive(Default)]
pub(super) struct MenuInput {
    /// What the last frame offered to the pointer.
    pub(super) spots: Vec<Spot>,
    pub(super) uses_pointer: bool,
    held: Option<Held>,
    pointer: (i32, i32),
    hovered: Option<usize>,
    dragged: Option<Spot>,
}

impl MenuInput {
    /// The command of `key` on a screen with `prompts`.
    pub(super) fn press(&mut self, key: Key, prompts: &[Prompt], now: Instant) -> Option<Command> {
        let command = Command::of(key, prompts)?;
        self.held = command.repeats().then_some(Held {
            key,
            command,
            next: now + FIRST_REPEAT,
            interval: SLOWEST_REPEAT,
        });
        self.hovered = None;
        Some(command)
    }

    pub(super) fn release(&mut self, key: Key) {
        self.held.take_if(|held| held.key == key);
    }

    pub(super) fn release_all(&mut self) {
        (self.held, self.dragged) = (None, None);
    }

    /// Nothing that was aimed at one screen may reach the next.
    pub(super) fn forget_screen(&mut self) {
        self.release_all();
        self.spots.clear();
        self.hovered = None;
    }

    /// The command of a held key, when it is due again. It speeds up, for long lists and ranges.
    pub(super) fn repeated(&mut self, now: Instant) -> Option<Command> {
        let held = self.held.as_mut().filter(|held| held.next <= now)?;
        (held.next, held.interval) = (now + held.interval, (held.interval - 2).max(FASTEST_REPEAT));
        Some(held.command)
    }

    pub(super) fn next_repeat(&self) -> Option<Instant> {
        self.held.as_ref().map(|held| held.next)
    }

    /// The commands of a signal from the mouse.
    pub(super) fn pointer(&mut self, signal: &Signal) -> Vec<Command> {
        self.uses_pointer = true;
        if let Signal::Pointer(x, y) = *signal {
            self.pointer = (x, y);
        }
        let (x, y) = self.pointer;
        let spot = self.spots.iter().rev().find(|spot| spot.area.contains(x, y)).copied();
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
