//! What the screen remembers of recent events. The rules never read it.

use gridcade_kit::Millis;

use crate::rules::event::{Lock, WellEvent};
use crate::rules::piece::Piece;
use crate::rules::spin::Spin;

/// When each kind of thing last happened in one well, and what there is to show of it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effects {
    /// Where a piece landed, and how many rows it fell.
    pub(crate) hard_drop: Option<(Millis, Piece, i16)>,
    pub(crate) lock: Option<(Millis, Lock)>,
    /// The latest lock that cleared rows or was a spin. It outlasts the plain locks that follow.
    pub(crate) notable_lock: Option<(Millis, Lock)>,
    pub(crate) level_up: Option<Millis>,
    pub(crate) promotion: Option<Millis>,
    /// The latest try in a drill, and whether it passed.
    pub(crate) drilled: Option<(Millis, bool)>,
    pub(crate) attack: Option<(Millis, u32)>,
    pub(crate) garbage: Option<Millis>,
    pub(crate) emptied: Option<Millis>,
    pub(crate) stopped: Option<Millis>,
}

impl Effects {
    #[inline]
    pub(crate) fn note(&mut self, event: &WellEvent, now: Millis) {
        match *event {
            WellEvent::HardDropped { piece, rows } => self.hard_drop = Some((now, piece, rows)),
            WellEvent::Locked(lock) => {
                self.lock = Some((now, lock));
                if lock.cleared != 0 || lock.clear.spin != Spin::None {
                    self.notable_lock = self.lock;
                }
            }
            WellEvent::LevelledUp => self.level_up = Some(now),
            WellEvent::Promoted => self.promotion = Some(now),
            WellEvent::Drilled { has_passed } => self.drilled = Some((now, has_passed)),
            WellEvent::Attacked(rows) => self.attack = Some((now, rows)),
            // The piece that just locked is no longer where it locked.
            WellEvent::GarbageRose => {
                self.garbage = Some(now);
                self.lock = None;
            }
            WellEvent::Emptied => {
                self.emptied = Some(now);
                self.lock = None;
            }
            WellEvent::Stopped => self.stopped = Some(now),
            WellEvent::Shifted
            | WellEvent::Bumped
            | WellEvent::Rotated
            | WellEvent::SoftDropped
            | WellEvent::Held
            | WellEvent::Split
            | WellEvent::Endangered => {}
        }
    }
}
