//! One machine's end of network play, whether it hosts or not.

use std::net::SocketAddr;

use gridcade_kit::Setup;
use gridcade_kit::replay::Label;

use super::code::Code;
use super::guest::Guest;
use super::host::Host;
use super::lobby::Player;
use super::room::{Closed, Room};
use super::wire::Packet;
use crate::frontend::Instant;
use crate::games::Games;

enum Side {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

/// Give it every datagram, [`update`](Self::update) it at least every few frames, and send what
/// its [`Room`] has.
pub struct Peer(Side);

impl Peer {
    /// A host of `setup`, as [`for_network`](super::for_network) gives it, with the handling in it.
    pub fn host(setup: Setup, code: Code, player: Player) -> Self {
        Self(Side::Host(Box::new(Host::new(setup, code, player))))
    }

    /// A guest that starts to knock at `host`.
    pub fn guest(games: Games, host: SocketAddr, code: &Code, player: Player, now: Instant) -> Self {
        Self(Side::Guest(Box::new(Guest::new(games, host, code, player, now))))
    }

    /// How things stand.
    pub fn room(&self) -> &Room {
        match &self.0 {
            Side::Host(host) => &host.room,
            Side::Guest(guest) => &guest.room,
        }
    }

    /// The same, to press buttons and to take what has come of it.
    pub fn room_mut(&mut self) -> &mut Room {
        match &mut self.0 {
            Side::Host(host) => &mut host.room,
            Side::Guest(guest) => &mut guest.room,
        }
    }

    /// Takes a datagram, which may be anything from anybody.
    pub fn receive(&mut self, from: SocketAddr, bytes: &[u8], now: Instant) {
        match (self.open_side(), Packet::read(bytes)) {
            (Some(Side::Host(host)), Some(packet)) => host.receive(from, &packet, now),
            (Some(Side::Guest(guest)), Some(packet)) => guest.receive(&packet, now),
            _ => {}
        }
    }

    /// Brings it up to `now`.
    pub fn update(&mut self, now: Instant) {
        match self.open_side() {
            Some(Side::Host(host)) => host.update(now),
            Some(Side::Guest(guest)) => guest.update(now),
            None => {}
        }
    }

    /// Says that its player will play the next match. A guest has said so for the first by coming in.
    pub fn set_ready(&mut self) {
        match self.open_side() {
            Some(Side::Host(host)) => host.set_ready(),
            Some(Side::Guest(guest)) => guest.set_ready(),
            None => {}
        }
    }

    /// Changes a host's options. Returns whether everybody who is there still has a seat, and so it did.
    pub fn set_options(&mut self, setup: Setup) -> bool {
        if let Some(Side::Host(host)) = self.open_side() { host.set_options(setup) } else { false }
    }

    /// If this is the host and everybody is ready, starts a match with the seed and label that `draw` gives.
    pub fn start_if_ready(&mut self, now: Instant, draw: impl FnOnce() -> (u64, Label)) {
        if let Some(Side::Host(host)) = self.open_side()
            && host.can_start()
            && host.room.playing().is_none()
        {
            let (seed, label) = draw();
            host.start(seed, label, now);
        }
    }

    /// Whether it can leave without a guest missing anything.
    pub fn is_drained(&self) -> bool {
        if let Side::Host(host) = &self.0 { host.is_drained() } else { true }
    }

    /// Ends any match, and says goodbye.
    pub fn leave(&mut self, now: Instant) {
        match self.open_side() {
            Some(Side::Host(host)) => host.close(now),
            Some(Side::Guest(guest)) => guest.close(Closed::ByChoice, now),
            None => {}
        }
    }

    fn open_side(&mut self) -> Option<&mut Side> {
        self.room().closed.is_none().then_some(&mut self.0)
    }
}
