//! What a guest keeps from link to link, and what its player can do.

use super::clock::GuestClock;
use super::consent::Consent;
use crate::frontend::Timestamp;
use crate::games::Games;
use crate::net::code::Code;
use crate::net::live_match::Match;
use crate::net::lobby::LocalPlayer;
use crate::net::mailbox::Peer;
use crate::net::random::SecureRandom;
use crate::net::room::Room;
use crate::net::wire::{FromGuest, GuestStatus, Handshake, Link, MatchEnd, Ticket};
use crate::words::Message;

pub(super) enum Stage {
    /// The next update begins a handshake.
    Outside,
    /// A handshake, and how long it has been under way.
    Joining(Box<Handshake>, Timestamp),
    Admitted(Box<Link>),
}

/// What the present link has brought of a match.
pub(super) enum Feed {
    Nothing,
    /// Its moves so far are still coming.
    Arriving(Box<Match>),
    /// The room's match is this link's.
    Live,
}

pub(crate) struct Guest {
    pub(crate) room: Room,
    /// The host, once its name has been looked up.
    pub(crate) host: Option<Peer>,
    pub(crate) ticket: Ticket,
    /// Whether the host is taken to know the ticket. If it does not, the code is tried.
    pub(super) is_known: bool,
    /// Whether this guest has ever had a place.
    pub(super) was_inside: bool,
    /// Whether the guest waits as long for a first answer as for a host that it has lost.
    pub(super) is_patient: bool,
    /// How long it has been without a link.
    pub(super) outside_for: Timestamp,
    /// The phrase that the player is told if the first try runs out of time.
    pub(super) failure: &'static str,
    pub(super) stage: Stage,
    pub(super) feed: Feed,
    pub(super) clock: GuestClock,
    pub(super) edition: u32,
    /// The edition of the lobby that the player is ready for.
    pub(super) ready_for: Option<u32>,
    pub(crate) consent: Consent,
    pub(super) games: Games,
    pub(super) player: LocalPlayer,
    pub(super) random: SecureRandom,
}

impl Guest {
    pub(crate) fn new(
        games: Games,
        code: Code,
        player: LocalPlayer,
        is_patient: bool,
        random: SecureRandom,
    ) -> Self {
        Self {
            room: Room::new(code),
            host: None,
            ticket: Ticket::generate(random),
            is_known: false,
            was_inside: false,
            is_patient,
            outside_for: 0,
            failure: "net.unanswered",
            stage: Stage::Outside,
            feed: Feed::Nothing,
            clock: GuestClock::default(),
            edition: 0,
            ready_for: None,
            consent: Consent::default(),
            games,
            player,
            random,
        }
    }

    /// Makes it the guest who had `ticket`, and was in the match `unfinished`.
    pub(crate) const fn recall(&mut self, ticket: Ticket, unfinished: Option<u32>) {
        (self.ticket, self.room.expected_match) = (ticket, unfinished);
        (self.is_known, self.was_inside, self.is_patient) = (true, true, true);
    }

    pub(crate) const fn is_admitted(&self) -> bool {
        matches!(self.stage, Stage::Admitted(_))
    }

    pub(crate) fn set_ready(&mut self) {
        if let Some(lobby) = &self.room.lobby {
            self.ready_for = Some(self.edition);
            self.consent.give(&lobby.setup);
            self.room.revision = self.room.revision.wrapping_add(1);
            self.send(&FromGuest::Ready(self.edition, self.player.readiness(&lobby.setup)));
        }
    }

    pub(crate) fn rename(&mut self, name: &str) {
        if name != self.player.name {
            self.player.name = name.into();
            self.send(&FromGuest::Renamed(name.into()));
        }
    }

    pub(crate) fn leave(&mut self, now: Timestamp) {
        if let Some(current) = self.room.playing() {
            // Whoever leaves a match that has lost its host has not given it up.
            let ending = match self.feed {
                Feed::Live => MatchEnd::Left(current.seat_in_play()),
                Feed::Nothing | Feed::Arriving(_) => MatchEnd::Lost(None),
            };
            current.stop(ending);
        }
        self.close(Message::new("net.closed", &[]), now);
    }

    /// Says goodbye, and stops.
    pub(super) fn close(&mut self, reason: Message, now: Timestamp) {
        if let Stage::Admitted(link) = &mut self.stage {
            link.send(&FromGuest::Bye);
            self.room.outbox.extend(link.close(&None::<GuestStatus>, now));
        }
        self.room.close(reason);
    }

    pub(super) fn send(&mut self, message: &FromGuest) {
        if let Stage::Admitted(link) = &mut self.stage {
            link.send(message);
        }
    }
}

pub(super) fn protocol_error() -> Message {
    Message::new("net.broken", &[])
}
