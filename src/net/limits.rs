//! Every limit of time, size and rate. `docs/protocol.md` states them.

use gridcade_kit::Millis;
pub use gridcade_relay::MAX_DATAGRAM;

use crate::frontend::Timestamp;

/// After this much silence, play freezes.
pub const FREEZE_AFTER: Timestamp = 500;
/// After this much silence, a guest is shown as away.
pub const AWAY_AFTER: Timestamp = 1500;
/// After this much silence, both sides drop their link, and the guest asks for a new one.
pub const RECONNECT_AFTER: Timestamp = 2000;
/// A match waits this long for a guest who has a seat in it.
pub const SEAT_KEPT: Timestamp = 30_000;
/// A room waits this long for a guest, for its host and for its server.
pub const ROOM_KEPT: Timestamp = 150_000;
/// A guest that has not been let in within this time gives up.
pub const JOIN_WITHIN: Timestamp = 8000;
/// The countdown before play starts or goes on.
pub const COUNTDOWN: Millis = 2100;

/// The most people in a room, with its host.
pub const MAX_PEOPLE: usize = 8;
/// A guest stores no more watched matches than this until its player next says that they are ready.
/// Watching needs no consent, so a host could otherwise fill the guest's disk.
pub const MAX_WATCHED: u32 = 10;
/// No message is larger.
pub const MAX_MESSAGE: usize = 8 << 10;
/// A peer that leaves more than this unacknowledged is dropped. A whole match must fit.
pub const MAX_BACKLOG: usize = 2 << 20;
/// The most moves that one seat makes in any second of game time.
pub const MAX_MOVES_A_SECOND: usize = 300;
/// No clock runs further than this ahead of what is confirmed.
pub const MAX_PREDICTION: Millis = 3000;
/// Play freezes for a clock that is this far behind.
pub const MAX_LAG: Millis = 1500;
