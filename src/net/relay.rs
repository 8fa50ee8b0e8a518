//! A room on a `gridcade-server`, as a socket for datagrams. A platform gives only a bare
//! [`WebSocket`]: the framing and the reconnecting are here.

use gridcade_kit::Cause;
use gridcade_relay::{
    BEAT_EVERY, HELLO_WITHIN, Hello, ToClient, ToServer, VERSION, version_in_greeting,
};

use super::mailbox::{Datagram, Peer, RelayRefusal, RelayRoom, RelayState, SocketEvent};
use super::random::{SecureRandom, random_bytes};
use crate::frontend::Timestamp;

/// A socket that has not opened within this time has failed.
const CONNECT_WITHIN: Timestamp = 8000;
/// A connection that has missed three beats is dead.
const DEAD_AFTER: Timestamp = 3 * BEAT_EVERY.as_millis() as Timestamp;
/// The longest wait before the next attempt doubles from the first of these to the second.
const BACKOFF: [Timestamp; 2] = [250, 4000];
/// No more events than this are taken at once, so that a flood cannot hold up a frame.
const MAX_EVENTS: usize = 4096;
/// A guest's only peer.
const HOST: Peer = Peer { machine: 0, endpoint: 0 };

/// One connection of a platform. No call blocks. Dropping it closes it, after what has been sent.
pub trait WebSocket {
    /// Starts to connect to a `ws` or `wss` address.
    fn open(url: &str) -> Self;
    /// Sends a binary message, or drops it if too many are waiting.
    fn send(&mut self, message: Vec<u8>);
    /// The next thing that has happened, if anything has.
    fn next_event(&mut self) -> Option<WebSocketEvent>;
}

/// Something that happened to a [`WebSocket`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WebSocketEvent {
    /// Messages can be sent.
    Opened,
    /// A message has arrived.
    Message(Vec<u8>),
    /// The server answered with this HTTP status, and no WebSocket. It is 0 if that was not HTTP.
    Rejected(u16),
    /// The connection failed or ended, for this reason of the system's. A browser gives none.
    Closed(Option<Cause>),
}

/// A client's end of a room. It reconnects until its state [is final](RelayState::is_final).
pub struct Relay<S> {
    url: String,
    site: String,
    hello: Hello,
    random: SecureRandom,
    socket: Option<S>,
    /// With a socket, when it counts as dead. Without one, when the next is opened.
    deadline: Timestamp,
    backoff: Timestamp,
    /// Whether the server has greeted this socket.
    is_greeted: bool,
    /// Whether any socket has reached the room.
    has_entered: bool,
    /// Whether a guest has been told its peer.
    has_dialled: bool,
    state: Option<RelayState>,
}

impl<S: WebSocket> Relay<S> {
    /// A client that connects at its first [`receive`](Self::receive).
    pub fn new(room: &RelayRoom, random: SecureRandom) -> Self {
        let guest = || Hello::Guest(u64::from_le_bytes(random_bytes(random)));
        Self {
            url: room.url(),
            site: room.site.to_string(),
            hello: room.secret.map_or_else(guest, Hello::Host),
            random,
            socket: None,
            deadline: 0,
            backoff: BACKOFF[0],
            is_greeted: false,
            has_entered: false,
            has_dialled: false,
            state: None,
        }
    }

    /// The connection, if there is one, for a platform to flush.
    pub const fn socket(&mut self) -> Option<&mut S> {
        self.socket.as_mut()
    }

    /// A datagram that cannot be sent now counts as lost.
    pub fn send(&mut self, (to, bytes): &Datagram) {
        if let (Some(socket), Some(RelayState::Connected(_))) = (&mut self.socket, &self.state) {
            socket.send(ToServer { guest: to.endpoint, bytes }.write());
        }
    }

    /// Adds what has happened to `inbox`, and connects if it is time to.
    pub fn receive(&mut self, inbox: &mut Vec<SocketEvent>, now: Timestamp) {
        // Events come first: after a hidden tab's sleep, they show that the connection lives.
        for _ in 0..MAX_EVENTS {
            let Some(event) = self.socket.as_mut().and_then(S::next_event) else { break };
            if let Err(failure) = self.handle(event, inbox, now) {
                self.fail(failure, inbox, now);
            }
        }
        if now < self.deadline || self.state.as_ref().is_some_and(RelayState::is_final) {
            return;
        }
        if self.socket.is_some() {
            self.fail(RelayState::Unreachable(None), inbox, now);
        } else {
            self.socket = Some(S::open(&self.url));
            self.is_greeted = false;
            self.deadline = now + CONNECT_WITHIN;
        }
    }

    /// An error is the state that a first attempt would end in.
    fn handle(
        &mut self,
        event: WebSocketEvent,
        inbox: &mut Vec<SocketEvent>,
        now: Timestamp,
    ) -> Result<(), RelayState> {
        match event {
            WebSocketEvent::Opened => {
                // If the client gave up first, a delayed hello could take its next connection's place.
                self.deadline = now + HELLO_WITHIN.as_millis() as Timestamp;
                if let Some(socket) = &mut self.socket {
                    socket.send(self.hello.write());
                }
            }
            WebSocketEvent::Message(bytes) if self.is_greeted => {
                self.read(&bytes, inbox)?;
                self.deadline = now + DEAD_AFTER;
            }
            WebSocketEvent::Message(bytes) => match version_in_greeting(&bytes) {
                Some(VERSION) => self.is_greeted = true,
                Some(_) => return Err(RelayState::OtherVersion),
                None => return Err(RelayState::NotAServer),
            },
            WebSocketEvent::Rejected(status) => return Err(rejection(status)),
            WebSocketEvent::Closed(cause) => return Err(RelayState::Unreachable(cause)),
        }
        Ok(())
    }

    fn read(&mut self, bytes: &[u8], inbox: &mut Vec<SocketEvent>) -> Result<(), RelayState> {
        match ToClient::read(bytes).ok_or(RelayState::NotAServer)? {
            ToClient::Connected(reach) => {
                self.has_entered = true;
                self.report(RelayState::Connected(reach), inbox);
                if matches!(self.hello, Hello::Guest(_)) && !self.has_dialled {
                    self.has_dialled = true;
                    inbox.push(SocketEvent::Dialled(HOST, self.site.clone()));
                }
            }
            ToClient::HostAway => {
                self.has_entered = true;
                self.report(RelayState::HostAway, inbox);
            }
            ToClient::Datagram { machine, guest, bytes } => {
                let from = Peer { machine: machine.into(), endpoint: guest };
                inbox.push(SocketEvent::Datagram(from, bytes.to_vec()));
            }
            // A server that lets clients in and then drops them at once is not hammered.
            ToClient::Beat => self.backoff = BACKOFF[0],
            ToClient::Refused(RelayRefusal::Silent) => {
                return Err(RelayState::Unreachable(None));
            }
            ToClient::Refused(refusal) => return Err(RelayState::Refused(refusal)),
        }
        Ok(())
    }

    fn fail(&mut self, failure: RelayState, inbox: &mut Vec<SocketEvent>, now: Timestamp) {
        let is_lost = self.has_entered && !failure.is_final();
        self.report(if is_lost { RelayState::Lost } else { failure }, inbox);
        self.socket = None;
        // The wait is partly random, so that a restarted server's clients do not come all at once.
        let [chance] = random_bytes(self.random);
        self.deadline = now + self.backoff - self.backoff * Timestamp::from(chance) / 512;
        self.backoff = (self.backoff * 2).min(BACKOFF[1]);
    }

    fn report(&mut self, state: RelayState, inbox: &mut Vec<SocketEvent>) {
        if self.state.as_ref() != Some(&state) {
            self.state = Some(state.clone());
            inbox.push(SocketEvent::Relay(state));
        }
    }
}

/// A server refuses a connection with a status before it has read a request.
fn rejection(status: u16) -> RelayState {
    match status {
        429 => RelayState::Refused(RelayRefusal::TooManyConnections),
        503 => RelayState::Refused(RelayRefusal::ServerFull),
        500.. => RelayState::Unreachable(Some(Cause::new(
            "cause.http",
            &[&status],
            format!("HTTP {status}"),
        ))),
        _ => RelayState::NotAServer,
    }
}
