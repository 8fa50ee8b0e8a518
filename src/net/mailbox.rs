//! What passes between the launcher and the platform's sockets.

use gridcade_kit::Cause;
pub use gridcade_relay::{HostSecret, Reach, Refusal as RelayRefusal, RoomName};

use crate::frontend::Frontend;
use crate::import::Site;

/// The other end of a datagram. Only the platform knows what the two numbers mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peer {
    /// Peers on one machine share this number, and so share the limits on wrong codes.
    pub machine: u128,
    /// Tells the peers of one machine apart.
    pub endpoint: u64,
}

/// Bytes, and the peer that they go to or came from.
pub type Datagram = (Peer, Vec<u8>);

/// What the launcher wants of the network. By default it is nothing, and no socket is open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SocketRequests {
    /// The socket of a match.
    pub socket: Option<SocketRole>,
    /// What to announce, on the interface on which that socket listens.
    pub advert: Option<Advert>,
    /// Whether to look for hosts on the local network.
    pub browses: bool,
}

/// What the one socket of a host or a guest is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketRole {
    /// To take guests. The platform chooses the address.
    Listen,
    /// To reach the host at this name or address, as the player typed it.
    Dial(String),
    /// To host or join a room on a server. A guest's [`Peer::endpoint`] outlasts its reconnecting,
    /// and alone decides where a datagram goes.
    Relay(RelayRoom),
}

/// A room on a `gridcade-server`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayRoom {
    /// The server.
    pub site: Site,
    /// The room.
    pub name: RoomName,
    /// Only the host has it. With the same one it has the same room again, after any restart.
    pub secret: Option<HostSecret>,
}

impl RelayRoom {
    /// The room that `secret` claims.
    pub fn host(site: Site, secret: HostSecret) -> Self {
        Self { site, name: secret.room(), secret: Some(secret) }
    }

    /// Somebody else's room.
    pub const fn guest(site: Site, name: RoomName) -> Self {
        Self { site, name, secret: None }
    }

    /// The room's WebSocket address. The name is in the path, so that a proxy can hash it.
    pub fn url(&self) -> String {
        let page = self.site.as_str().split('?').next().unwrap_or_default();
        let folder = page.strip_suffix("/index.html").filter(|rest| !rest.ends_with(":/"));
        let folder = folder.unwrap_or(page).trim_end_matches('/');
        format!("{}/rooms/{}", folder.replacen("http", "ws", 1), self.name)
    }
}

/// How the connection to a room's server stands. Before the first state, it is being made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayState {
    /// Datagrams pass.
    Connected(Reach),
    /// There is no such room, or its host is away: a server stores nothing, and cannot tell which.
    /// The guest is connected as soon as the host comes.
    HostAway,
    /// The server has not been reached yet, and is tried again. The system may give a reason.
    Unreachable(Option<Cause>),
    /// The connection was lost, and is being made again.
    Lost,
    /// The server has turned this client away.
    Refused(RelayRefusal),
    /// The site answers, but is no `gridcade-server`.
    NotAServer,
    /// The server speaks another version.
    OtherVersion,
}

impl RelayState {
    /// Whether the client has given up. Otherwise it tries for as long as the socket is wanted,
    /// since a full server, or a proxy's error page, may pass.
    pub const fn is_final(&self) -> bool {
        use RelayRefusal::{RoomFull, ServerFull, TooFast, TooManyConnections};
        match self {
            Self::Refused(why) => {
                !matches!(why, ServerFull | RoomFull | TooManyConnections | TooFast)
            }
            Self::OtherVersion => true,
            _ => false,
        }
    }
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

/// A host on the local network. Anybody can announce anything, so none of this is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiscoveredHost {
    /// The host's address, to show and to dial.
    pub address: String,
    /// What the host announces.
    pub advert: Advert,
}

/// Something that happened on the socket. Addresses are text, as a player would type them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    /// A host's socket is open, and guests can reach it at these addresses. It comes again
    /// whenever they change.
    Listening(Vec<String>),
    /// A guest's socket is open. Its host is this peer, at this address.
    Dialled(Peer, String),
    /// The socket could not be opened.
    Failed {
        /// The address that was to be listened on, or dialled.
        address: String,
        /// The system's reason.
        cause: Cause,
    },
    /// The connection to a room's server has changed. A guest is [`Dialled`](Self::Dialled) once,
    /// just after it is first connected.
    Relay(RelayState),
    /// A datagram has arrived.
    Datagram(Peer, Vec<u8>),
}

/// The launcher's end of the sockets. The platform fills and empties it around every frame.
#[derive(Debug, Default)]
pub struct Mailbox {
    /// The sockets that the launcher wants open.
    pub wanted: SocketRequests,
    /// The events that the launcher has not read yet.
    pub inbox: Vec<SocketEvent>,
    /// The hosts on the local network, while the launcher browses.
    pub discovered: Vec<DiscoveredHost>,
    /// Datagrams to send. They go before any change of `wanted` closes the socket.
    pub outbox: Vec<Datagram>,
}

/// A frontend that can use the network. A datagram does not wake it, so it sleeps only briefly
/// while a socket is open.
pub trait Networked: Frontend {
    /// The frontend's mailbox.
    fn mailbox(&mut self) -> &mut Mailbox;
}
