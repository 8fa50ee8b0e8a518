//! Network play, for any game with several seats. `docs/network.md` describes it.
//!
//! Nothing here opens a socket or reads a clock. A [`Connection`] is a value: datagrams and the time go
//! in, and datagrams come out. The launcher, the command line and the tests each drive one.

// Floors, from the bottom.
mod code;
pub mod limits;
mod mailbox;

mod rollback;
mod wire;

mod contest;
mod lobby;
mod room;

mod guest;
mod host;

mod connection;

#[cfg(test)]
mod tests;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

pub use code::Code;
pub use connection::{Connection, Intent};
pub use contest::{Contest, Flow};
pub use lobby::{Lobby, Player, for_network, playable_modes};
pub use mailbox::{Advert, Mailbox, Networked, News, Sighting, Socket, Wanted};
pub use room::{Closed, Notice, Room};
pub use wire::{Datagram, Ending, Member, version};

/// The UDP port on which a host listens unless it is told otherwise.
pub const PORT: u16 = 24733;
/// That port, on every interface.
pub const EVERYWHERE: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), PORT);
