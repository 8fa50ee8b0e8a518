//! A room's client, with a scripted server and clock.

use std::cell::RefCell;
use std::collections::VecDeque;

use gridcade::import::Site;
use gridcade::net::{
    HostSecret, Peer, Reach, Relay, RelayRefusal, RelayRoom, RelayState, SocketEvent, WebSocket,
    WebSocketEvent,
};
use gridcade_kit::Cause;
use gridcade_relay::{HELLO_WITHIN, Hello, ToClient, ToServer, greeting};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SECRET: HostSecret = HostSecret([7; 16]);
const CONNECTED: RelayState = RelayState::Connected(Reach::AsDialled);

/// The server's side of the latest socket.
#[derive(Default)]
struct Script {
    opened: Vec<String>,
    events: VecDeque<WebSocketEvent>,
    sent: Vec<Vec<u8>>,
}

thread_local!(static SCRIPT: RefCell<Script> = RefCell::default());

struct Scripted;

impl WebSocket for Scripted {
    fn open(url: &str) -> Self {
        SCRIPT.with_borrow_mut(|script| {
            script.opened.push(url.into());
            script.events.clear();
        });
        Self
    }

    fn send(&mut self, message: Vec<u8>) {
        SCRIPT.with_borrow_mut(|script| script.sent.push(message));
    }

    fn next_event(&mut self) -> Option<WebSocketEvent> {
        SCRIPT.with_borrow_mut(|script| script.events.pop_front())
    }
}

struct Client {
    relay: Relay<Scripted>,
    now: u64,
}

fn said(message: ToClient) -> WebSocketEvent {
    WebSocketEvent::Message(message.write())
}

fn closed() -> WebSocketEvent {
    WebSocketEvent::Closed(Some(Cause::verbatim("reset")))
}

fn greeted(message: ToClient) -> Vec<WebSocketEvent> {
    vec![WebSocketEvent::Opened, WebSocketEvent::Message(greeting()), said(message)]
}

fn sent() -> Vec<Vec<u8>> {
    SCRIPT.with_borrow_mut(|script| std::mem::take(&mut script.sent))
}

fn attempts() -> usize {
    SCRIPT.with_borrow(|script| script.opened.len())
}

impl Client {
    fn new(secret: Option<HostSecret>) -> Self {
        SCRIPT.take();
        let site = Site::parse("https://example.org/arcade").unwrap();
        let room = RelayRoom { site, name: SECRET.room(), secret };
        let mut client = Self { relay: Relay::new(&room, rand::fill), now: 0 };
        client.hear([]);
        client
    }

    fn hear(&mut self, events: impl IntoIterator<Item = WebSocketEvent>) -> Vec<SocketEvent> {
        SCRIPT.with_borrow_mut(|script| script.events.extend(events));
        let mut inbox = Vec::new();
        self.relay.receive(&mut inbox, self.now);
        inbox
    }

    fn enter(&mut self) -> Vec<SocketEvent> {
        self.hear(greeted(ToClient::Connected(Reach::AsDialled)))
    }

    /// How long it takes to open another socket, if it does in a minute.
    fn await_attempt(&mut self) -> Option<u64> {
        let before = attempts();
        (1..60_000).find(|_| {
            self.now += 1;
            self.hear([]);
            attempts() > before
        })
    }
}

#[test]
fn a_room_is_under_its_site_however_that_was_typed() {
    let cases = [
        ("example.org", "wss://example.org"),
        ("example.org/http/index.html?from=chat#room", "wss://example.org/http"),
        ("http://example.org:8080/a/", "ws://example.org:8080/a"),
        ("192.0.2.1:24733", "ws://192.0.2.1:24733"),
        ("https://192.0.2.1", "wss://192.0.2.1"),
        ("[::1]:24733/", "ws://[::1]:24733"),
        ("localhost:24733", "ws://localhost:24733"),
        ("index.html", "wss://index.html"),
        ("Den.LOCAL", "ws://Den.LOCAL"),
    ];
    for (typed, folder) in cases {
        let room = RelayRoom::host(Site::parse(typed).unwrap(), SECRET);
        assert_eq!(room.url(), format!("{folder}/rooms/{}", room.name));
    }
}

#[test]
fn a_host_claims_its_room_and_datagrams_pass_by_peer() {
    let mut host = Client::new(Some(SECRET));
    let url = format!("wss://example.org/arcade/rooms/{}", SECRET.room());
    assert_eq!(SCRIPT.with_borrow(|script| script.opened.clone()), [url]);
    let peer = Peer { machine: 5, endpoint: 9 };
    host.relay.send(&(peer, b"too early".into()));
    assert_eq!(host.enter(), [SocketEvent::Relay(CONNECTED)]);
    let heard = host.hear([said(ToClient::Datagram { machine: 5, guest: 9, bytes: b"in" })]);
    assert_eq!(heard, [SocketEvent::Datagram(peer, b"in".into())]);
    host.relay.send(&(peer, b"out".into()));
    assert_eq!(sent(), [Hello::Host(SECRET).write(), ToServer { guest: 9, bytes: b"out" }.write()]);
}

#[test]
fn a_guest_waits_for_its_host_is_dialled_once_and_returns_as_the_same_peer() {
    let mut guest = Client::new(None);
    assert_eq!(guest.hear(greeted(ToClient::HostAway)), [SocketEvent::Relay(RelayState::HostAway)]);
    let hello = sent();
    let heard = guest.hear([said(ToClient::Connected(Reach::AsDialled))]);
    assert!(matches!(heard[..], [SocketEvent::Relay(_), SocketEvent::Dialled(..)]), "{heard:?}");
    assert_eq!(guest.hear([closed()]), [SocketEvent::Relay(RelayState::Lost)]);
    guest.await_attempt().unwrap();
    assert_eq!(guest.enter(), [SocketEvent::Relay(CONNECTED)]);
    assert_eq!(sent(), hello);
}

#[test]
fn the_waits_double_up_to_four_seconds_until_a_connection_lasts() {
    let mut host = Client::new(Some(SECRET));
    for longest in [250, 500, 1000, 2000, 4000, 4000] {
        host.enter();
        host.hear([closed()]);
        let wait = host.await_attempt().unwrap();
        assert!((longest / 2..=longest).contains(&wait), "{wait} of {longest}");
    }
    host.enter();
    host.hear([said(ToClient::Beat), closed()]);
    assert!(host.await_attempt().unwrap() <= 250);
}

#[test]
fn silence_ends_a_connection_but_a_tabs_own_sleep_does_not() {
    let mut host = Client::new(Some(SECRET));
    host.now += 8000;
    assert_eq!(host.hear([]), [SocketEvent::Relay(RelayState::Unreachable(None))]);
    host.await_attempt().unwrap();
    host.enter();
    host.now += 60_000;
    assert_eq!(host.hear([said(ToClient::Beat)]), []);
    host.now += 6000;
    assert_eq!(host.hear([]), [SocketEvent::Relay(RelayState::Lost)]);
}

#[test]
fn a_hello_is_not_sent_again_while_the_server_could_still_take_the_last() {
    let mut host = Client::new(Some(SECRET));
    host.now += 7000;
    host.hear([WebSocketEvent::Opened]);
    assert!(host.await_attempt().unwrap() > HELLO_WITHIN.as_millis() as u64);
}

#[test]
fn each_failure_is_named_and_only_those_that_may_pass_are_outwaited() {
    use RelayRefusal::*;
    use RelayState::{NotAServer, OtherVersion, Refused, Unreachable};
    let message = |bytes: &[u8]| vec![WebSocketEvent::Message(bytes.into())];
    let status = |status| vec![WebSocketEvent::Rejected(status)];
    let cases = [
        (vec![closed()], Unreachable(Some(Cause::verbatim("reset"))), true),
        (status(502), Unreachable(Some(Cause::new("cause.http", &[&502], "HTTP 502"))), true),
        (status(404), NotAServer, true),
        (status(429), Refused(TooManyConnections), true),
        (status(503), Refused(ServerFull), true),
        (message(b"echo"), NotAServer, true),
        (message(b"gridcade server\x02 and more"), OtherVersion, false),
        (greeted(ToClient::Refused(Silent)), Unreachable(None), true),
        (greeted(ToClient::Refused(RoomFull)), Refused(RoomFull), true),
        (greeted(ToClient::Refused(Replaced)), Refused(Replaced), false),
        (greeted(ToClient::Refused(TooFast)), Refused(TooFast), true),
    ];
    for (events, state, may_pass) in cases {
        let mut newcomer = Client::new(Some(SECRET));
        assert_eq!(newcomer.hear(events.clone()), [SocketEvent::Relay(state.clone())]);
        // After a reload, a room's own people are newcomers too.
        assert_eq!(newcomer.await_attempt().is_some(), may_pass, "{state:?}");

        let mut regular = Client::new(Some(SECRET));
        regular.enter();
        regular.hear([closed()]);
        regular.await_attempt().unwrap();
        let news = Vec::from_iter((!may_pass).then_some(SocketEvent::Relay(state.clone())));
        assert_eq!(regular.hear(events), news);
        assert_eq!(regular.await_attempt().is_some(), may_pass, "{state:?}");
    }
}

fn any_event() -> impl Strategy<Value = WebSocketEvent> {
    prop_oneof![
        Just(WebSocketEvent::Opened),
        Just(WebSocketEvent::Message(greeting())),
        Just(said(ToClient::Connected(Reach::AsDialled))),
        Just(closed()),
        (0..600u16).prop_map(WebSocketEvent::Rejected),
        prop::collection::vec(0..6u8, 0..6).prop_map(WebSocketEvent::Message),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn whatever_a_server_does_a_client_either_gives_up_for_good_or_tries_again(
        steps in prop::collection::vec((0..3000u64, any_event()), 0..40),
    ) {
        let mut guest = Client::new(None);
        let mut inbox = guest.enter();
        for (pause, event) in steps {
            guest.now += pause;
            inbox.extend(guest.hear([event]));
        }
        let is_final = |it: &SocketEvent| matches!(it, SocketEvent::Relay(state) if state.is_final());
        let gave_up_at = inbox.iter().position(is_final);
        prop_assert!(gave_up_at.is_none_or(|at| at == inbox.len() - 1));
        prop_assert_eq!(guest.await_attempt().is_none(), gave_up_at.is_some());
        prop_assert_eq!(inbox.iter().filter(|it| matches!(it, SocketEvent::Dialled(..))).count(), 1);
    }
}
