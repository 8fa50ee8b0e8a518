//! A guest's traffic: getting a link, using it, and getting another when it falls silent.

use super::state::{Feed, Guest, Stage, protocol_error};
use crate::frontend::Timestamp;
use crate::net::limits::{FREEZE_AFTER, JOIN_WITHIN, RECONNECT_AFTER, ROOM_KEPT};
use crate::net::room::other_version;
use crate::net::wire::{
    Body, Colour, FromGuest, FromHost, GuestStatus, Handshake, HostStatus, JoinReply, Packet,
    ProtocolError, Refusal, Visitor,
};
use crate::words::Message;

/// A host that restarts forgets a handshake that is half done, so a patient guest begins another.
const BEGIN_AGAIN_AFTER: Timestamp = 4000;

impl Guest {
    pub(crate) fn receive(&mut self, packet: &Packet, now: Timestamp) {
        match (&mut self.stage, &packet.body) {
            (Stage::Joining(handshake, _), _) => {
                if let Some(reply) = self.host.and_then(|host| handshake.handle(host, packet, now))
                {
                    self.handle_reply(reply);
                }
            }
            (Stage::Admitted(link), &Body::Sealed { counter, bytes }) => {
                let Some(opened) = link.open(counter, bytes) else { return };
                let received = link.read(&opened, now).map_err(|ProtocolError| protocol_error());
                let delay = link.round_trip() / 2;
                let handled = received.and_then(|received| self.handle(received, delay, now));
                if let Err(reason) = handled {
                    self.close(reason, now);
                }
            }
            _ => {}
        }
    }

    fn handle(
        &mut self,
        (messages, status): (Vec<FromHost>, Option<HostStatus>),
        delay: u16,
        now: Timestamp,
    ) -> Result<(), Message> {
        messages.into_iter().try_for_each(|message| self.handle_message(message))?;
        status.map_or(Ok(()), |status| self.handle_status(status, delay, now))
    }

    fn handle_reply(&mut self, reply: JoinReply) {
        let phrase = match reply {
            JoinReply::Admitted(link) => {
                (self.is_known, self.is_patient, self.outside_for) = (true, true, 0);
                return self.stage = Stage::Admitted(link);
            }
            JoinReply::Refused(Refusal::Wait) => return self.failure = "net.too-many-guesses",
            JoinReply::Refused(Refusal::WrongCode) if self.is_known => {
                (self.is_known, self.ready_for) = (false, None);
                return self.stage = Stage::Outside;
            }
            JoinReply::Refused(Refusal::WrongCode) if self.was_inside => "net.shut-out",
            JoinReply::Refused(Refusal::WrongCode) => "net.wrong-code",
            JoinReply::Refused(Refusal::Full) => "net.full",
            JoinReply::NotAHost => "net.broken",
            JoinReply::OtherVersion(theirs) => {
                return self.room.close(other_version("net.host-version", &theirs));
            }
        };
        self.room.close(Message::new(phrase, &[]));
    }

    /// Advances to `now`. Of the `elapsed` ms since the last update, `waited` count against the host.
    pub(crate) fn update(&mut self, elapsed: Timestamp, waited: Timestamp, now: Timestamp) {
        match &mut self.stage {
            Stage::Admitted(link) if link.silence(now) < RECONNECT_AFTER => {
                if link.is_backlog_full() {
                    return self.room.close(protocol_error());
                }
                let is_cut_off = link.silence(now).max(elapsed) >= FREEZE_AFTER;
                let status = self.play(is_cut_off, now);
                if let Stage::Admitted(link) = &mut self.stage {
                    self.room.outbox.extend(link.poll(&status, now));
                }
            }
            _ => self.seek_link(waited, now),
        }
    }

    fn play(&mut self, is_cut_off: bool, now: Timestamp) -> Option<GuestStatus> {
        let current = self.room.playing().filter(|_| matches!(self.feed, Feed::Live))?;
        if is_cut_off {
            self.clock.freeze(None);
        }
        self.clock.update(current, now);
        let status = GuestStatus { clock: current.clock, frozen_since: self.clock.frozen_since() };
        for made in std::mem::take(&mut current.unsent) {
            self.send(&FromGuest::Move(made));
        }
        Some(status)
    }

    /// Asks the host for a link. The old one gets no goodbye, which the host would take for leaving.
    fn seek_link(&mut self, waited: Timestamp, now: Timestamp) {
        self.feed = Feed::Nothing;
        if let Some(current) = self.room.playing() {
            current.freeze(None);
        }
        self.outside_for += waited;
        if self.outside_for >= if self.is_patient { ROOM_KEPT } else { JOIN_WITHIN } {
            let phrase = if self.was_inside { "net.host-lost" } else { self.failure };
            return self.room.close(Message::new(phrase, &[]));
        }
        match &mut self.stage {
            Stage::Joining(_, age) if *age < BEGIN_AGAIN_AFTER || !self.is_patient => {
                *age += waited
            }
            _ => self.stage = Stage::Joining(Box::new(self.handshake()), 0),
        }
        if let (Stage::Joining(handshake, _), Some(host)) = (&mut self.stage, self.host) {
            self.room.outbox.extend(handshake.poll(host, now));
        }
    }

    fn handshake(&self) -> Handshake {
        let visitor = Visitor {
            ticket: self.ticket,
            colour: Colour::of(self.player.hue),
            unfinished: self.room.unfinished_match(),
        };
        let code = (!self.is_known).then_some(&self.room.code);
        Handshake::new(code, self.player.greeting(), visitor, self.random)
    }
}
