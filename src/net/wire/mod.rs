//! What travels between machines: packets, the handshake, the link and its messages.

// Floors, from the bottom.
mod message;
mod packet;
mod secure;
mod throttle;

mod gate;
mod knock;
mod link;

pub(super) use gate::{Gate, Visit};
pub(super) use knock::{Answer, Knock};
pub(super) use link::{Broken, Link};
pub use message::{Ending, Member, version};
pub(super) use message::{
    Fate, FromGuest, FromHost, GuestStatus, Handling, HostStatus, Progress, Tempo,
};
pub use packet::Datagram;
pub(super) use packet::{Body, Packet, Refusal};
