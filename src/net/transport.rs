//! The way to the other machines: the socket, and how it stands.

use super::limits::{JOIN_WITHIN, ROOM_KEPT};
use super::mailbox::{Reach, RelayRefusal, RelayRoom, RelayState, SocketRole};
use super::room::REPLACED;
use crate::frontend::Timestamp;
use crate::import::Site;
use crate::words::Message;

pub(super) struct Transport {
    pub(super) socket: SocketRole,
    /// Where the host can be reached directly.
    pub(super) addresses: Vec<String>,
    relay: Option<RelayState>,
    reach: Reach,
    /// How long the server has been out of reach.
    offline_for: Timestamp,
    /// Whether the room has been on its server, which is then worth waiting for.
    pub(super) has_worked: bool,
}

impl Transport {
    pub(super) const fn new(socket: SocketRole) -> Self {
        Self {
            socket,
            addresses: Vec::new(),
            relay: None,
            reach: Reach::AsDialled,
            offline_for: 0,
            has_worked: false,
        }
    }

    pub(super) const fn relay_room(&self) -> Option<&RelayRoom> {
        if let SocketRole::Relay(room) = &self.socket { Some(room) } else { None }
    }

    pub(super) fn follow(&mut self, state: RelayState) {
        if let RelayState::Connected(reach) = &state {
            self.reach = reach.clone();
        }
        self.relay = Some(state);
        self.has_worked |= !self.is_offline();
    }

    /// Whether the room has a server, and this machine is not connected to it.
    pub(super) const fn is_offline(&self) -> bool {
        self.relay_room().is_some()
            && !matches!(self.relay, Some(RelayState::Connected(_) | RelayState::HostAway))
    }

    pub(super) const fn is_host_away(&self) -> bool {
        matches!(self.relay, Some(RelayState::HostAway))
    }

    pub(super) fn is_loopback_only(&self) -> bool {
        self.reach == Reach::LoopbackOnly
    }

    /// The room's site, by an address that other devices can use.
    pub(super) fn public_site(&self) -> Option<Site> {
        let other = if let Reach::At(address) = &self.reach { Some(address) } else { None };
        // Only a server on this very machine may say where else the code is to go.
        let host = self.relay_room()?.site.host();
        let name = host.rsplit_once(':').filter(|_| !host.ends_with(']')).map_or(host, |it| it.0);
        let other = other.filter(|_| matches!(name, "localhost" | "127.0.0.1" | "[::1]"));
        let other = other.and_then(|address| Site::parse(&format!("http://{address}/")));
        other.or_else(|| Some(self.relay_room()?.site.clone()))
    }

    /// Lets `waited` ms pass. Returns why the server is given up, if it is.
    pub(super) fn wait(&mut self, waited: Timestamp) -> Option<Message> {
        self.offline_for = if self.is_offline() { self.offline_for + waited } else { 0 };
        let is_overdue = self.offline_for >= if self.has_worked { ROOM_KEPT } else { JOIN_WITHIN };
        let site = &self.relay_room()?.site;
        let phrase = match &self.relay {
            // A room that has been there outwaits a full server, or a proxy's error page.
            Some(state) if self.has_worked && !is_overdue && !state.is_final() => return None,
            Some(RelayState::NotAServer) => "net.not-a-server",
            Some(RelayState::OtherVersion) => "net.server-version",
            Some(RelayState::Refused(refusal)) => match refusal {
                RelayRefusal::ServerFull => "net.server-full",
                RelayRefusal::RoomFull => "net.full",
                RelayRefusal::TooManyConnections => "net.too-many-connections",
                RelayRefusal::Idle => "net.idle",
                RelayRefusal::Replaced => REPLACED,
                _ => "net.server-refused",
            },
            _ if !is_overdue => return None,
            _ if self.has_worked => "net.server-lost",
            Some(RelayState::Unreachable(Some(cause))) => {
                return Some(
                    Message::new("net.cannot-dial", &[&format!("{:.60}", site.host())])
                        .because(cause.clone()),
                );
            }
            _ => "net.server-unanswered",
        };
        Some(Message::new(phrase, &[&format!("{:.60}", site.host())]))
    }
}
