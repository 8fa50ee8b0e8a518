//! One guest's connection: an ordered stream of messages each way, in sealed packets.
//!
//! Every packet repeats all that has not been acknowledged. So a lost one costs only the wait for the
//! next, where a retransmission would cost a round trip. When that is more than a packet holds, as for
//! a guest who comes in mid-match, packets go round the first part of it.
//!
//! No crate fits. `ggrs` takes one input a frame, where keys here are timed to the millisecond, and needs
//! every peer to reach every other. `renet` needs a token from a server, and does not order its channels
//! against each other. `quinn` needs certificates, and resends only after a round trip.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::crypto::Cipher;
use super::packet::{Body, Packet, Token, encode};
use crate::frontend::Timestamp;
use crate::net::limits::{FREEZE_AFTER, MAX_BACKLOG, MAX_DATAGRAM, MAX_MESSAGE};
use crate::net::mailbox::{Datagram, Peer};

/// A packet goes at least this often.
const HEARTBEAT: Timestamp = 30;
/// New messages go at once, but packets no closer together than this.
const SHORTEST_GAP: Timestamp = 15;
/// The rest of a datagram is for the headers, the status and the seal.
const MAX_STREAM_BYTES: usize = MAX_DATAGRAM - 128;
/// No more than this is sent beyond what has been acknowledged.
const WINDOW: usize = 16 * MAX_STREAM_BYTES;
/// Bounds the pieces that wait for a gap to be filled.
const MAX_PIECES: usize = 64;
/// Nothing will acknowledge a last packet, so it is sent this many times.
const FINAL_PACKETS: usize = 5;

/// The other side sent what no honest program does.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ProtocolError;

/// What a sealed packet holds.
#[derive(Serialize, Deserialize)]
struct Payload<'a, Status> {
    sent_at: Timestamp,
    /// The last `sent_at` that the sender got, plus the time since.
    echo: Option<Timestamp>,
    /// How long the sender has heard nothing.
    silence: Timestamp,
    /// How much of the other side's stream the sender has.
    acknowledged: u64,
    /// Where `stream` starts in the sender's whole stream.
    offset: u64,
    stream: &'a [u8],
    /// The status is left out unless `stream` reaches the last message.
    status: Option<Status>,
}

/// The inside of a sealed packet.
pub(crate) struct Opened {
    bytes: Vec<u8>,
    /// Of a packet that is repeated or overtaken, only the stream counts.
    pub(crate) is_latest: bool,
}

pub(crate) struct Link {
    pub(crate) token: Token,
    /// A guest's router may give it another address, which the host then follows.
    pub(crate) peer: Peer,
    cipher: Cipher,
    sent_counter: u64,
    received_counter: u64,
    /// The bytes that have not been acknowledged. Each message follows its length.
    backlog: Vec<u8>,
    acknowledged: u64,
    /// Where in the stream the last packet ended.
    sent_until: u64,
    has_unsent: bool,
    sent_at: Option<Timestamp>,
    /// The start of a message whose end has not come.
    partial: Vec<u8>,
    received: u64,
    /// Pieces of the stream that came early, by their offsets.
    pieces: BTreeMap<u64, Vec<u8>>,
    received_at: Timestamp,
    their_sent_at: Option<Timestamp>,
    /// When the other side last heard anything, while it says that was too long ago.
    unheard_since: Option<Timestamp>,
    /// The smoothed round trip, in eighths of a millisecond.
    round_trip: Option<Timestamp>,
}

impl Link {
    pub(super) const fn new(token: Token, peer: Peer, cipher: Cipher, now: Timestamp) -> Self {
        Self {
            token,
            peer,
            cipher,
            sent_counter: 0,
            received_counter: 0,
            backlog: Vec::new(),
            acknowledged: 0,
            sent_until: 0,
            has_unsent: false,
            sent_at: None,
            partial: Vec::new(),
            received: 0,
            pieces: BTreeMap::new(),
            received_at: now,
            their_sent_at: None,
            unheard_since: None,
            round_trip: None,
        }
    }

    pub(crate) fn send(&mut self, message: &impl Serialize) {
        self.backlog.extend(encode(&encode(message)));
        self.has_unsent = true;
    }

    /// The packet that is due, if one is.
    pub(crate) fn poll(&mut self, status: &impl Serialize, now: Timestamp) -> Option<Datagram> {
        let gap = if self.has_unsent { SHORTEST_GAP } else { HEARTBEAT };
        let is_due = self.sent_at.is_none_or(|sent_at| now >= sent_at + gap);
        is_due.then(|| self.packet(status, now))?
    }

    /// The packets that end the link.
    pub(crate) fn close(&mut self, status: &impl Serialize, now: Timestamp) -> Vec<Datagram> {
        self.sent_until = 0;
        (0..FINAL_PACKETS).filter_map(|_| self.packet(status, now)).collect()
    }

    fn packet(&mut self, status: &impl Serialize, now: Timestamp) -> Option<Datagram> {
        let window = self.backlog.len().min(WINDOW);
        let is_long = window > MAX_STREAM_BYTES;
        let next = distance(self.acknowledged, self.sent_until, window).unwrap_or(0);
        let start = if is_long { next % window } else { 0 };
        let end = window.min(start + MAX_STREAM_BYTES);
        let silence = now.saturating_sub(self.received_at);
        let payload = encode(&Payload {
            sent_at: now,
            echo: self.their_sent_at.map(|sent_at| sent_at.saturating_add(silence)),
            silence,
            acknowledged: self.received,
            offset: self.acknowledged + start as u64,
            stream: &self.backlog[start..end],
            status: (end == self.backlog.len()).then_some(status),
        });
        self.sent_at = Some(now);
        self.sent_until = self.acknowledged + end as u64;
        self.has_unsent = is_long;
        self.seal(&payload)
    }

    /// The packet that holds `payload`.
    pub(crate) fn seal(&mut self, payload: &[u8]) -> Option<Datagram> {
        self.sent_counter += 1;
        let bytes = self.cipher.seal(self.sent_counter, payload)?;
        let body = Body::Sealed { counter: self.sent_counter, bytes: &bytes };
        Some((self.peer, Packet::write(self.token, body)))
    }

    /// What a sealed packet holds, unless it is forged.
    pub(crate) fn open(&mut self, counter: u64, sealed: &[u8]) -> Option<Opened> {
        let bytes = self.cipher.open(counter, sealed)?;
        let is_latest = counter > self.received_counter;
        self.received_counter = self.received_counter.max(counter);
        Some(Opened { bytes, is_latest })
    }

    /// The new messages in a packet, and the status that follows them.
    pub(crate) fn read<Message: DeserializeOwned, Status: DeserializeOwned>(
        &mut self,
        packet: &Opened,
        now: Timestamp,
    ) -> Result<(Vec<Message>, Option<Status>), ProtocolError> {
        let payload: Payload<Status> =
            postcard::from_bytes(&packet.bytes).map_err(|_| ProtocolError)?;
        self.take_piece(payload.offset, payload.stream)?;
        if !packet.is_latest {
            return Ok((self.whole_messages()?, None));
        }
        let delivered = distance(self.acknowledged, payload.acknowledged, self.backlog.len())?;
        self.backlog.drain(..delivered);
        self.acknowledged = payload.acknowledged;

        self.received_at = now;
        self.their_sent_at = Some(payload.sent_at);
        let since = self.unheard_since.unwrap_or(now.saturating_sub(payload.silence));
        self.unheard_since = (payload.silence >= FREEZE_AFTER).then_some(since);
        if let Some(echo) = payload.echo {
            let sample = now.saturating_sub(echo).min(u16::MAX.into());
            self.round_trip =
                Some(self.round_trip.map_or(8 * sample, |old| old - old / 8 + sample));
        }
        let has_no_gap = payload.offset <= self.received;
        Ok((self.whole_messages()?, payload.status.filter(|_| has_no_gap)))
    }

    fn take_piece(&mut self, offset: u64, piece: &[u8]) -> Result<(), ProtocolError> {
        if offset > self.received + WINDOW as u64 {
            return Err(ProtocolError);
        }
        if offset <= self.received || self.pieces.len() < MAX_PIECES {
            self.pieces.insert(offset, piece.to_vec());
        }
        while let Some(first) = self.pieces.first_entry().filter(|it| *it.key() <= self.received) {
            let (offset, piece) = first.remove_entry();
            let new =
                distance(offset, self.received, piece.len()).map_or(&[][..], |had| &piece[had..]);
            self.partial.extend(new);
            self.received += new.len() as u64;
        }
        Ok(())
    }

    fn whole_messages<Message: DeserializeOwned>(&mut self) -> Result<Vec<Message>, ProtocolError> {
        let mut messages = Vec::new();
        let mut rest = self.partial.as_slice();
        while let Ok((message, after)) = postcard::take_from_bytes::<&[u8]>(rest) {
            if message.len() > MAX_MESSAGE {
                return Err(ProtocolError);
            }
            messages.push(postcard::from_bytes(message).map_err(|_| ProtocolError)?);
            rest = after;
        }
        self.partial = rest.to_vec();
        if self.partial.len() > MAX_MESSAGE { Err(ProtocolError) } else { Ok(messages) }
    }

    /// How long one side or the other has heard nothing.
    pub(crate) fn silence(&self, now: Timestamp) -> Timestamp {
        now.saturating_sub(self.unheard_since.unwrap_or(self.received_at))
    }

    /// The round trip in ms, or 0 until it has been measured.
    pub(crate) fn round_trip(&self) -> u16 {
        u16::try_from(self.round_trip.unwrap_or(0) / 8).unwrap_or(u16::MAX)
    }

    /// Whether the other side has every message.
    pub(crate) const fn is_drained(&self) -> bool {
        self.backlog.is_empty()
    }

    pub(crate) const fn is_backlog_full(&self) -> bool {
        self.backlog.len() > MAX_BACKLOG
    }
}

/// How far `to` lies after `from`, which an honest peer keeps from 0 to `most`.
fn distance(from: u64, to: u64, most: usize) -> Result<usize, ProtocolError> {
    let distance = to.checked_sub(from).and_then(|distance| usize::try_from(distance).ok());
    distance.filter(|&distance| distance <= most).ok_or(ProtocolError)
}
