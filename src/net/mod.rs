//! Network play, for any game with several seats. `docs/protocol.md` describes it.
//!
//! Nothing here opens a socket or reads a clock. A [`Connection`] is a value: datagrams, the time and
//! random bytes go in, and datagrams come out.
//! The launcher, the command line and the tests each drive one.

// Layers, from the bottom.
pub mod limits;
mod mailbox;
mod random;

mod code;
mod relay;

mod intent;
mod rollback;
mod wire;

mod live_match;
mod lobby;
mod room;
mod transport;

mod guest;
mod host;

mod saved;

mod connection;

#[cfg(test)]
mod tests;

pub use code::Code;
pub use connection::Connection;
pub use intent::Intent;
pub use live_match::{Match, MatchPhase};
pub use lobby::{Lobby, LocalPlayer, for_network, playable_modes, shared_options};
pub use mailbox::{
    Advert, Datagram, DiscoveredHost, HostSecret, Mailbox, Networked, Peer, Reach, RelayRefusal,
    RelayRoom, RelayState, RoomName, SocketEvent, SocketRequests, SocketRole,
};
pub use random::SecureRandom;
pub use relay::{Relay, WebSocket, WebSocketEvent};
pub use room::{JOINED, REPLACED, Room};
pub use saved::{SavedMatch, SavedRoom};
pub use wire::{Colour, MatchEnd, Member, Player, version};
