//! What each event of a well sounds like.

use gridcade_kit::{Cue, Events};

use crate::rules::attack::Clear;
use crate::rules::event::WellEvent;
use crate::rules::spin::Spin;

#[inline]
pub(super) fn sound(event: &WellEvent, events: &mut Events) {
    let cue = match event {
        WellEvent::Shifted => Cue::Shift,
        WellEvent::Bumped => Cue::Blocked,
        WellEvent::Rotated => Cue::Turn,
        WellEvent::SoftDropped => Cue::SoftDrop,
        WellEvent::HardDropped { .. } => Cue::HardDrop,
        WellEvent::Held => Cue::Hold,
        WellEvent::Locked(lock) => return sound_lock(lock.clear, events),
        WellEvent::Drilled { has_passed: true } => Cue::Clear(1),
        WellEvent::Drilled { has_passed: false } => Cue::Blocked,
        WellEvent::LevelledUp | WellEvent::Promoted => Cue::LevelUp,
        WellEvent::Split => Cue::Milestone,
        WellEvent::GarbageRose => Cue::Garbage,
        WellEvent::Endangered => Cue::Warning,
        WellEvent::Emptied => Cue::RoundOver,
        WellEvent::Attacked(_) | WellEvent::Stopped => return,
    };
    events.emit(cue);
}

fn sound_lock(clear: Clear, events: &mut Events) {
    events.emit(Cue::Lock);
    if clear.rows > 0 {
        events.emit(Cue::Clear(clear.rows));
    }
    if clear.spin != Spin::None {
        events.emit(Cue::Spin);
    }
    if clear.combo > 0 {
        events.emit(Cue::Combo(clear.combo.try_into().unwrap_or(u8::MAX)));
    }
    if clear.is_perfect {
        events.emit(Cue::Perfect);
    }
}
