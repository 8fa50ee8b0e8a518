//! A simulated network that stands where the sockets do. Its addresses are only numbers.

use std::collections::BTreeMap;

use gridcade::net::{
    Advert, DiscoveredHost, Mailbox, Peer, Reach, RelayRoom, RelayState, SocketEvent, SocketRole,
};
use gridcade_kit::{Cause, Random};

const MACHINES: usize = 10;
const ONE_WAY: u64 = 75;
const JITTER: u64 = 30;
const LOSS_PERCENT: usize = 5;
const DUPLICATE_PERCENT: usize = 3;
/// Those of IPv4 and UDP.
const HEADER_BYTES: usize = 28;

pub(crate) fn address(machine: usize) -> String {
    format!("192.0.2.{}", 10 + machine)
}

pub(crate) const fn peer(machine: usize) -> Peer {
    Peer { machine: machine as u128, endpoint: 0 }
}

fn dial(typed: &str) -> SocketEvent {
    let ip = typed.trim_end_matches(":24733");
    match (0..MACHINES).find(|&machine| address(machine) == ip) {
        Some(machine) => SocketEvent::Dialled(peer(machine), address(machine)),
        None => SocketEvent::Failed {
            address: typed.into(),
            cause: Cause::new("cause.no-address", &[], "no such machine"),
        },
    }
}

/// One machine's place on it.
#[derive(Default)]
pub(crate) struct Port {
    socket: Option<SocketRole>,
    advert: Option<Advert>,
    /// What it was last told of the server.
    relay: Option<RelayState>,
    /// What is on its way here, by the time of its arrival and its number.
    arrivals: BTreeMap<(u64, u64), SocketEvent>,
    pub(crate) is_deaf: bool,
    pub(crate) is_mute: bool,
    /// All that it has sent and been sent.
    pub(crate) bytes: usize,
}

impl Port {
    pub(crate) const fn cut(&mut self, is_cut: bool) {
        self.is_deaf = is_cut;
        self.is_mute = is_cut;
    }

    /// Closes its socket, as the end of a program does.
    pub(crate) fn close(&mut self) {
        (self.socket, self.advert, self.relay) = (None, None, None);
    }
}

/// A round trip takes 150 ms, each way give or take 30, so packets overtake each other. Some are
/// lost, and some come twice.
pub(crate) struct Wire {
    pub(crate) ports: [Port; MACHINES],
    /// The first datagrams, as an eavesdropper has them.
    pub(crate) overheard: Vec<Vec<u8>>,
    /// The reach of the one server, or `None` while that is down.
    pub(crate) server: Option<Reach>,
    /// How the server seems while it is down.
    pub(crate) failure: RelayState,
    random: Random,
    carried: u64,
}

impl Wire {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            ports: Default::default(),
            overheard: Vec::new(),
            server: Some(Reach::AsDialled),
            failure: RelayState::Unreachable(Some(Cause::new("cause.refused", &[], "it is down"))),
            random: Random::new(seed, "wire"),
            carried: 0,
        }
    }

    /// Sends what a machine has, does as it wants, and gives it what has arrived.
    pub(crate) fn serve(&mut self, machine: usize, mailbox: &mut Mailbox, now: u64) {
        for (to, bytes) in std::mem::take(&mut mailbox.outbox) {
            self.send(machine, to, bytes, now);
        }
        let hosts = self.ports.iter().enumerate().filter(|_| mailbox.wanted.browses);
        mailbox.discovered = hosts
            .filter_map(|(at, port)| {
                Some(DiscoveredHost { address: address(at), advert: port.advert.clone()? })
            })
            .collect();
        let port = &mut self.ports[machine];
        port.advert.clone_from(&mailbox.wanted.advert);
        if port.socket != mailbox.wanted.socket {
            port.socket.clone_from(&mailbox.wanted.socket);
            port.relay = None;
            mailbox.inbox = Vec::from_iter(match &port.socket {
                Some(SocketRole::Listen) => Some(SocketEvent::Listening(vec![address(machine)])),
                Some(SocketRole::Dial(host)) => Some(dial(host)),
                Some(SocketRole::Relay(_)) | None => None,
            });
        }
        if let Some(SocketRole::Relay(room)) = &mailbox.wanted.socket {
            mailbox.inbox.extend(self.relay_news(machine, room));
        }
        let port = &mut self.ports[machine];
        while let Some(first) = port.arrivals.first_entry().filter(|first| first.key().0 <= now) {
            mailbox
                .inbox
                .extend(Some(first.remove()).filter(|_| port.socket.is_some() && !port.is_deaf));
        }
    }

    /// What a machine in `room` has not been told of the server yet.
    fn relay_news(&mut self, machine: usize, room: &RelayRoom) -> Vec<SocketEvent> {
        let host = self.ports.iter().position(|port| {
            matches!(&port.socket, Some(SocketRole::Relay(it)) if it.name == room.name && it.secret.is_some())
        });
        let state = match (self.server.clone(), host) {
            (None, _) => self.failure.clone(),
            (Some(_), None) => RelayState::HostAway,
            (Some(reach), Some(_)) => RelayState::Connected(reach),
        };
        if self.ports[machine].relay.replace(state.clone()).as_ref() == Some(&state) {
            return Vec::new();
        }
        let dialled = host.filter(|&host| host != machine);
        let dialled = dialled.map(|host| SocketEvent::Dialled(peer(host), room.site.to_string()));
        [SocketEvent::Relay(state)].into_iter().chain(dialled).collect()
    }

    fn send(&mut self, from: usize, to: Peer, bytes: Vec<u8>, now: u64) {
        let Some(to) = (0..self.ports.len()).find(|&machine| peer(machine) == to) else {
            return;
        };
        for end in [from, to] {
            self.ports[end].bytes += bytes.len() + HEADER_BYTES;
        }
        let is_stopped = self.ports[from].relay.is_some() && self.server.is_none();
        let copies = match self.random.below(100) {
            luck if luck < LOSS_PERCENT || self.ports[from].is_mute || is_stopped => 0,
            luck if luck < LOSS_PERCENT + DUPLICATE_PERCENT => 2,
            _ => 1,
        };
        for _ in 0..copies {
            let delay = ONE_WAY - JITTER + self.random.below(2 * JITTER as usize + 1) as u64;
            self.carried += 1;
            let news = SocketEvent::Datagram(peer(from), bytes.clone());
            self.ports[to].arrivals.insert((now + delay, self.carried), news);
        }
        if self.overheard.len() < 200 {
            self.overheard.push(bytes);
        }
    }
}
