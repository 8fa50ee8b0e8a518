//! The border between the launcher and the sockets, which stay outside it as the window does.

use std::net::SocketAddr;

use crate::frontend::Frontend;

/// What the launcher wants of the network. By default it is nothing, and no socket is open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    /// The socket of a match.
    pub socket: Option<Socket>,
    /// What to announce, on the interface on which that socket listens.
    pub advert: Option<Advert>,
    /// Whether to look for hosts on the local network.
    pub browses: bool,
}

/// The one UDP socket of a host or a guest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Socket {
    /// A host's, on this address.
    Listen(SocketAddr),
    /// A guest's, for the host at this name or address, with or without a port.
    Dial(String),
}

/// What a host says about itself to the local network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advert {
    /// The host's player.
    pub name: String,
    /// The game's id.
    pub game: String,
    /// The mode's id.
    pub mode: String,
}

/// A host on the local network. Nothing in it is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    /// Where it listens.
    pub address: SocketAddr,
    /// What it says.
    pub advert: Advert,
}

/// Something that happened on the network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// A host's socket is open, and guests can reach it at these addresses.
    Listening(Vec<SocketAddr>),
    /// A guest's socket is open, and the host is to be sought here.
    Dialled(SocketAddr),
    /// The socket could not be opened, for this reason.
    Failed(String),
    /// A datagram came from there.
    Datagram(SocketAddr, Vec<u8>),
}

/// What passes the border. Whoever holds the sockets fills and empties it around every frame.
#[derive(Debug, Default)]
pub struct Mailbox {
    /// What the launcher wants.
    pub wanted: Wanted,
    /// What it has not read yet.
    pub inbox: Vec<News>,
    /// The hosts in sight, while it browses.
    pub sightings: Vec<Sighting>,
    /// Datagrams to send, before `wanted` is looked at.
    pub outbox: Vec<(SocketAddr, Vec<u8>)>,
}

/// A frontend that can use the network. A datagram does not wake it, so it sleeps only briefly
/// while it wants anything.
pub trait Networked: Frontend {
    /// What it wants of the network, and what passes to and fro.
    fn mailbox(&mut self) -> &mut Mailbox;
}
