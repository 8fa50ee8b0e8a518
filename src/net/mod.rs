//! Network play, for any game with several seats. `docs/network.md` describes it.
//!
//! Nothing here opens a socket or reads a clock. A [`Peer`] is a value: datagrams and the time go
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

mod peer;

pub use code::Code;
pub use contest::{Contest, Flow};
pub use lobby::{Lobby, Player, for_network};
pub use mailbox::{Advert, Mailbox, News, Sighting, Socket, Wanted};
pub use peer::Peer;
pub use room::{Closed, Notice, Room};
pub use wire::{Datagram, Ending, Member, version};

/// The UDP port on which a host listens unless it is told otherwise.
pub const PORT: u16 = 24733;
