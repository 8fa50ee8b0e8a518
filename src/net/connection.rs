//! One machine's end of a room, whether it hosts or not.

use gridcade_kit::replay::Label;
use gridcade_kit::{Run, Setup};

use super::code::Code;
use super::guest::Guest;
use super::host::Host;
use super::intent::Intent;
use super::limits::FREEZE_AFTER;
use super::lobby::LocalPlayer;
use super::mailbox::{Advert, Mailbox, SocketEvent, SocketRole};
use super::random::SecureRandom;
use super::room::Room;
use super::saved::{Role, SavedRoom};
use super::transport::Transport;
use super::wire::{Member, Packet};
use crate::frontend::Timestamp;
use crate::games::Games;
use crate::import::{RoomLink, Site};
use crate::words::Message;

enum Side {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

/// A host's or a guest's session. Call [`exchange`](Self::exchange) every few milliseconds, and show
/// its [`Room`].
pub struct Connection {
    side: Side,
    transport: Transport,
    updated_at: Timestamp,
}

impl Connection {
    /// A connection that asks for its socket at its first exchange.
    pub fn new(
        games: Games,
        intent: Intent,
        code: Code,
        player: LocalPlayer,
        random: SecureRandom,
        now: Timestamp,
    ) -> Self {
        let transport = Transport::new(intent.socket());
        let side = match intent {
            Intent::Host(setup) | Intent::HostThrough(_, setup) => {
                Side::Host(Box::new(Host::new(setup, code, player, random)))
            }
            Intent::Join(_) | Intent::JoinThrough(_) => {
                // A host may be in another app, sending this very link. A script wants a quick answer.
                let is_patient = transport.relay_room().is_some() && player.bot.is_none();
                Side::Guest(Box::new(Guest::new(games, code, player, is_patient, random)))
            }
        };
        Self { side, transport, updated_at: now }
    }

    /// Comes back to a saved room, if that is one. `journal` is its unfinished match so far.
    pub fn resume(
        games: Games,
        saved: &SavedRoom,
        journal: Option<(Run, Label)>,
        player: LocalPlayer,
        random: SecureRandom,
        now: Timestamp,
    ) -> Option<Self> {
        let (code, unfinished) = (saved.code()?, saved.unfinished.as_ref().map(|it| it.id));
        let side = match &saved.role {
            Role::Host(saved) => {
                let mut host = Host::reopen(games, saved, code, player, random)?;
                if let Some((id, journal)) = unfinished.zip(journal) {
                    host.take_up(saved, id, journal, now);
                }
                Side::Host(Box::new(host))
            }
            Role::Guest(ticket) => {
                let mut guest = Guest::new(games, code, player, true, random);
                guest.recall(*ticket, unfinished);
                guest.consent.clone_from(&saved.consent);
                Side::Guest(Box::new(guest))
            }
        };
        let mut transport = Transport::new(saved.socket()?);
        transport.has_worked = true;
        Some(Self { side, transport, updated_at: now })
    }

    /// What to store at `date`, so as to [resume](Self::resume). The caller adds any unfinished match.
    pub fn saved(&self, date: jiff::Timestamp) -> SavedRoom {
        let role = match &self.side {
            Side::Host(host) => Role::Host(host.saved()),
            Side::Guest(guest) => Role::Guest(guest.ticket),
        };
        let mut saved = SavedRoom::new(&self.transport.socket, &self.room().code, role, date);
        if let Side::Guest(guest) = &self.side {
            saved.consent.clone_from(&guest.consent);
        }
        saved
    }

    /// Whether `link` is to this room.
    pub fn is_room_of(&self, link: &RoomLink) -> bool {
        self.transport.relay_room().is_some_and(|room| room.name == link.name)
    }

    /// Whether this is the host's end.
    pub const fn is_host(&self) -> bool {
        matches!(self.side, Side::Host(_))
    }

    /// Where the host can be reached without a server, once that is known.
    pub fn addresses(&self) -> &[String] {
        &self.transport.addresses
    }

    /// The room's server, if it has one.
    pub fn site(&self) -> Option<&Site> {
        self.transport.relay_room().map(|room| &room.site)
    }

    /// The room's link, if it is on a server.
    pub fn link(&self) -> Option<RoomLink> {
        let (site, name) = (self.transport.public_site()?, self.transport.relay_room()?.name);
        Some(RoomLink { site, name, code: self.room().code.to_string() })
    }

    /// Whether the server lets in no other device.
    pub fn is_loopback_only(&self) -> bool {
        self.transport.is_loopback_only()
    }

    /// Whether the server says that the host is not there. It cannot tell if the host ever was.
    pub const fn is_host_away(&self) -> bool {
        self.transport.is_host_away()
    }

    /// Whether the room's server is being waited for.
    pub const fn is_offline(&self) -> bool {
        self.transport.is_offline()
    }

    /// Whether this machine has its part in the room: a host its socket, and a guest its link.
    pub const fn is_connected(&self) -> bool {
        match &self.side {
            Side::Host(_) if self.transport.relay_room().is_some() => !self.transport.is_offline(),
            Side::Host(_) => !self.transport.addresses.is_empty(),
            Side::Guest(guest) => guest.is_admitted(),
        }
    }

    /// The lobby, the match and the notices.
    pub fn room(&self) -> &Room {
        match &self.side {
            Side::Host(host) => &host.room,
            Side::Guest(guest) => &guest.room,
        }
    }

    /// The room, for pressing buttons and for taking cues and notices.
    pub fn room_mut(&mut self) -> &mut Room {
        match &mut self.side {
            Side::Host(host) => &mut host.room,
            Side::Guest(guest) => &mut guest.room,
        }
    }

    /// Reads the inbox, advances to `now`, and fills the outbox and the socket requests.
    pub fn exchange(&mut self, mailbox: &mut Mailbox, now: Timestamp) {
        for event in mailbox.inbox.drain(..) {
            self.handle(event, now);
        }
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.updated_at, now));
        // The time for which this program slept is nobody else's fault, and nor is a lost server.
        let awake = elapsed.min(2 * FREEZE_AFTER);
        let waited = if self.transport.is_offline() { 0 } else { awake };
        if let Some(reason) = self.transport.wait(awake).filter(|_| self.room().closed.is_none()) {
            self.room_mut().close(reason);
        }
        match self.open_side() {
            Some(Side::Host(host)) => host.update(waited, now),
            Some(Side::Guest(guest)) => guest.update(elapsed, waited, now),
            None => {}
        }
        self.explain_for_a_link();
        mailbox.outbox.append(&mut self.room_mut().outbox);
        mailbox.wanted.socket = self.room().closed.is_none().then(|| self.transport.socket.clone());
        mailbox.wanted.advert = self.advert();
    }

    /// Whoever came by a link has typed no address and no code, and cannot check either.
    fn explain_for_a_link(&mut self) {
        let phrase = match self.site().and(self.room().closed.as_ref()).map(|it| it.phrase) {
            Some("net.wrong-code") => "net.old-link",
            Some("net.unanswered") => "net.no-room",
            _ => return,
        };
        self.room_mut().closed = Some(Message::new(phrase, &[]));
    }

    fn handle(&mut self, event: SocketEvent, now: Timestamp) {
        match (self.open_side(), event) {
            (None, _) => {}
            (Some(side), SocketEvent::Datagram(from, bytes)) => {
                match (side, Packet::read(&bytes)) {
                    (Side::Host(host), Some(packet)) => host.receive(from, &packet, now),
                    (Side::Guest(guest), Some(packet)) => guest.receive(&packet, now),
                    (_, None) => {}
                }
            }
            (Some(Side::Guest(guest)), SocketEvent::Dialled(host, address)) => {
                guest.host = Some(host);
                self.transport.addresses = vec![address];
            }
            (_, SocketEvent::Listening(addresses)) => self.transport.addresses = addresses,
            (_, SocketEvent::Relay(state)) => self.transport.follow(state),
            (_, SocketEvent::Failed { address, cause }) => {
                let reason = match self.transport.socket {
                    SocketRole::Listen => Message::new("net.cannot-listen", &[&address]),
                    _ => Message::new("net.cannot-dial", &[&format!("{address:.60}")]),
                };
                self.room_mut().close(reason.because(cause));
            }
            (_, SocketEvent::Dialled(..)) => {}
        }
    }

    /// A host with no server is announced while somebody can come in.
    fn advert(&self) -> Option<Advert> {
        let Side::Host(host) = &self.side else { return None };
        let is_open = host.has_room() && host.room.closed.is_none() && self.site().is_none();
        let lobby = host.room.lobby.as_ref().filter(|_| is_open)?;
        Some(Advert {
            name: lobby.own().name.clone(),
            game: lobby.setup.cartridge().id.into(),
            mode: lobby.setup.mode().id.into(),
        })
    }

    /// Says that the local player will play the next match. For the first, joining says so.
    /// A host's says that the match is to start once all whose turn it is are ready.
    pub fn set_ready(&mut self) {
        self.room_mut().watched = 0;
        match self.open_side() {
            Some(Side::Host(host)) => host.set_ready(),
            Some(Side::Guest(guest)) => guest.set_ready(),
            None => {}
        }
    }

    /// Tells the room what the local player is called now.
    pub fn rename(&mut self, name: &str) {
        match self.open_side() {
            Some(Side::Host(host)) => host.rename(name),
            Some(Side::Guest(guest)) => guest.rename(name),
            None => {}
        }
    }

    /// Changes a host's game, mode or options. Everybody must then be ready again.
    pub fn set_options(&mut self, setup: Setup) {
        self.as_host(|host| host.set_options(setup));
    }

    /// Has a host stop waiting: in a match for its silent seats, and before one for whoever is not ready.
    pub fn stop_waiting(&mut self) {
        self.as_host(|host| match host.room.is_playing() {
            true => host.go_on_without(),
            false => host.stop_waiting(),
        });
    }

    /// Has a host remove for good the guest at `place` among `members`, who were in the room when
    /// it was asked to.
    pub fn remove(&mut self, members: &[Member], place: usize, now: Timestamp) {
        self.as_host(|host| host.expel(members, place, now));
    }

    /// Whether this is the host, and everybody is ready for a match that has not begun.
    pub fn can_start(&self) -> bool {
        matches!(&self.side, Side::Host(host) if host.can_start())
    }

    /// Starts a match, if it [can](Self::can_start).
    pub fn start(&mut self, seed: u64, label: Label, now: Timestamp) {
        if self.can_start() {
            self.as_host(|host| host.start(seed, label, now));
        }
    }

    /// Whether every guest has every message, so that the host can leave.
    pub fn is_drained(&self) -> bool {
        if let Side::Host(host) = &self.side { host.is_drained() } else { true }
    }

    /// Ends any match, says goodbye, and gives up the socket.
    pub fn leave(&mut self, mailbox: &mut Mailbox, now: Timestamp) {
        match self.open_side() {
            Some(Side::Host(host)) => host.leave(now),
            Some(Side::Guest(guest)) => guest.leave(now),
            None => {}
        }
        self.exchange(mailbox, now);
    }

    fn as_host(&mut self, act: impl FnOnce(&mut Host)) {
        if let Some(Side::Host(host)) = self.open_side() {
            act(host);
        }
    }

    fn open_side(&mut self) -> Option<&mut Side> {
        self.room().closed.is_none().then_some(&mut self.side)
    }
}
