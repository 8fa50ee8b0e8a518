//! What the screen remembers of recent happenings. The rules never read it.

use gridcade_kit::Millis;

use crate::rules::happening::{Happening, Lock};
use crate::rules::piece::Piece;
use crate::rules::turning::Spin;

/// When each kind of thing last happened in one well, and what there is to show of it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effects {
    /// Where a piece landed, and how many rows it fell.
    pub(super) hard_drop: Option<(Millis, Piece, i16)>,
    pub(super) lock: Option<(Millis, Lock)>,
    /// The latest lock that cleared rows or was a spin. It outlasts the plain locks that follow.
    pub(super) feat: Option<(Millis, Lock)>,
    pub(super) level_up: Option<Millis>,
    pub(super) attack: Option<(Millis, u32)>,
    pub(super) garbage: Option<(Millis, u32)>,
    pub(super) emptied: Option<Millis>,
    pub(super) stopped: Option<Millis>,
}

impl Effects {
    #[inline]
    pub(crate) fn note(&mut self, happening: &Happening, now: Millis) {
        match *happening {
            Happening::HardDropped { piece, rows } => self.hard_drop = Some((now, piece, rows)),
            Happening::Locked(lock) => {
                self.lock = Some((now, lock));
                if lock.cleared != 0 || lock.clear.spin != Spin::None {
                    self.feat = self.lock;
                }
            }
            Happening::LevelledUp => self.level_up = Some(now),
            Happening::Attacked(rows) => self.attack = Some((now, rows)),
            // The piece that just locked is no longer where it locked.
            Happening::GarbageRose(rows) => (self.garbage, self.lock) = (Some((now, rows)), None),
            Happening::Emptied => (self.emptied, self.lock) = (Some(now), None),
            Happening::Stopped => self.stopped = Some(now),
            Happening::Shifted
            | Happening::Bumped
            | Happening::Turned
            | Happening::SoftDropped
            | Happening::Held
            | Happening::Split
            | Happening::Endangered => {}
        }
    }
}
