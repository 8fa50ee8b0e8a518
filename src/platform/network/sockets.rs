//! Opens and closes sockets as a mailbox wants, and carries its datagrams.

use std::io;
use std::net::SocketAddr;
use std::task::Poll;
use std::time::{Duration, Instant};

use gridcade_kit::task::Task;

use super::address;
use super::discovery::{self, Announcer, Browser};
use super::interfaces::Reachable;
use super::udp::Udp;
use super::websocket::DesktopWebSocket;
use crate::frontend::Timestamp;
use crate::net::{Mailbox, Networked, Relay, SocketEvent, SocketRequests, SocketRole};
use crate::platform::threads::Threads;
use crate::words::system_cause;

/// The one socket of a match.
enum Socket {
    Closed,
    Listening(Udp, Reachable),
    /// The search for the address of a host that was named.
    LookingUp(Task<io::Result<SocketAddr>>),
    Dialled(Udp),
    /// A room on a server, and the start of its clock.
    Relayed(Relay<DesktopWebSocket>, Instant),
}

/// The sockets of one launcher or command.
pub struct Sockets {
    /// The address that a host binds.
    listen: SocketAddr,
    /// The requests that were last carried out.
    requests: SocketRequests,
    socket: Socket,
    announcer: Option<Announcer>,
    browser: Option<Browser>,
}

impl Sockets {
    /// No socket is open at first. A host will listen on `listen`.
    pub fn new(listen: SocketAddr) -> Self {
        let requests = SocketRequests::default();
        Self { listen, requests, socket: Socket::Closed, announcer: None, browser: None }
    }

    /// The addresses at which guests can reach a host's socket.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        if let Socket::Listening(_, reachable) = &self.socket {
            reachable.addresses.clone()
        } else {
            Vec::new()
        }
    }

    fn bound(&self) -> Option<SocketAddr> {
        if let Socket::Listening(udp, _) = &self.socket { Some(udp.bound) } else { None }
    }

    /// Fills the inbox of `frontend` before `work`, and empties its outbox afterwards.
    pub fn serve<F: Networked + ?Sized, T>(
        &mut self,
        frontend: &mut F,
        work: impl FnOnce(&mut F) -> T,
    ) -> T {
        self.receive(frontend.mailbox(), Duration::ZERO);
        let result = work(frontend);
        self.flush(frontend.mailbox());
        result
    }

    /// Sends the outbox, and then opens and closes sockets as `mailbox` requests.
    pub fn flush(&mut self, mailbox: &mut Mailbox) {
        let outbox = mailbox.outbox.drain(..);
        match &mut self.socket {
            Socket::Listening(udp, _) | Socket::Dialled(udp) => outbox.for_each(|it| udp.send(&it)),
            Socket::Relayed(relay, _) => {
                outbox.for_each(|it| relay.send(&it));
                if let Some(socket) = relay.socket() {
                    socket.flush();
                }
            }
            Socket::Closed | Socket::LookingUp(_) => drop(outbox),
        }
        let before = std::mem::replace(&mut self.requests, mailbox.wanted.clone());
        if self.requests.socket != before.socket {
            mailbox.inbox.clear();
            mailbox.inbox.extend(self.open_socket());
        }
        if self.requests.socket != before.socket
            || self.requests.advert != before.advert
            || self.announcer.as_mut().is_some_and(|announcer| announcer.daemon.is_cache_full())
        {
            let advert = self.bound().zip(self.requests.advert.as_ref());
            self.announcer = advert.and_then(|(bound, advert)| discovery::announce(bound, advert));
        }
        if let Some(announcer) = &mut self.announcer {
            announcer.update();
        }
        if self.requests.browses != before.browses
            || self.browser.as_mut().is_some_and(|browser| browser.daemon.is_cache_full())
        {
            mailbox.discovered.clear();
            self.browser = self.requests.browses.then(Browser::start).flatten();
        }
    }

    /// Fills the inbox. It waits up to `timeout`, but not once a datagram has come by UDP.
    pub fn receive(&mut self, mailbox: &mut Mailbox, timeout: Duration) {
        if let Socket::LookingUp(lookup) = &self.socket
            && let Poll::Ready(found) = lookup.poll()
        {
            self.socket = Socket::Closed;
            let found = found.unwrap_or_else(|| Err(io::ErrorKind::OutOfMemory.into()));
            let dialled = found.and_then(|host| self.dial(host));
            mailbox.inbox.push(self.or_failure(dialled));
        }
        if let Some(hosts) = self.browser.as_mut().and_then(Browser::changed_hosts) {
            mailbox.discovered = hosts;
        }
        let inbox = &mut mailbox.inbox;
        match &mut self.socket {
            Socket::Listening(udp, reachable) => {
                inbox.extend(reachable.update().then(|| listening(reachable)));
                udp.receive(inbox, timeout);
            }
            Socket::Dialled(udp) => udp.receive(inbox, timeout),
            Socket::Relayed(relay, start) => {
                std::thread::sleep(timeout);
                relay.receive(inbox, start.elapsed().as_millis() as Timestamp);
            }
            Socket::Closed | Socket::LookingUp(_) => std::thread::sleep(timeout),
        }
    }

    fn open_socket(&mut self) -> Option<SocketEvent> {
        self.socket = Socket::Closed;
        self.socket = match self.requests.socket.clone()? {
            SocketRole::Listen => {
                let listening = self.start_listening();
                return Some(self.or_failure(listening));
            }
            SocketRole::Dial(host) => {
                Socket::LookingUp(Task::spawn(&Threads, move || address::resolve(&host)))
            }
            SocketRole::Relay(room) => {
                Socket::Relayed(Relay::new(&room, rand::fill), Instant::now())
            }
        };
        None
    }

    fn start_listening(&mut self) -> io::Result<SocketEvent> {
        let udp = Udp::listen(self.listen)?;
        let reachable = Reachable::of(udp.bound);
        let event = listening(&reachable);
        self.socket = Socket::Listening(udp, reachable);
        Ok(event)
    }

    fn dial(&mut self, host: SocketAddr) -> io::Result<SocketEvent> {
        self.socket = Socket::Dialled(Udp::bind(address::for_guest_of(host))?);
        Ok(SocketEvent::Dialled(address::to_peer(host, 0), address::to_text(host)))
    }

    fn or_failure(&self, opened: io::Result<SocketEvent>) -> SocketEvent {
        opened.unwrap_or_else(|error| {
            let address = match &self.requests.socket {
                Some(SocketRole::Dial(typed)) => typed.clone(),
                _ => self.listen.to_string(),
            };
            SocketEvent::Failed { address, cause: system_cause(&error) }
        })
    }
}

fn listening(reachable: &Reachable) -> SocketEvent {
    SocketEvent::Listening(reachable.addresses.iter().copied().map(address::to_text).collect())
}
