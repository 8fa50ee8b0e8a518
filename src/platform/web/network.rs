//! The page's one WebSocket, for a room on a server. A browser has no other socket.

use std::collections::VecDeque;

use gridcade_kit::Cause;

use super::page_api::PageApi;
use super::protocol::{Command, SocketNews};
use crate::frontend::Timestamp;
use crate::net::{Mailbox, Relay, SocketRole, WebSocket, WebSocketEvent};

/// What the page has not been told yet, and what it has said.
struct PageSocket {
    url: Option<String>,
    unsent: Vec<Vec<u8>>,
    events: VecDeque<WebSocketEvent>,
}

impl WebSocket for PageSocket {
    fn open(url: &str) -> Self {
        Self { url: Some(url.into()), unsent: Vec::new(), events: VecDeque::new() }
    }

    fn send(&mut self, message: Vec<u8>) {
        self.unsent.push(message);
    }

    fn next_event(&mut self) -> Option<WebSocketEvent> {
        self.events.pop_front()
    }
}

pub(super) struct Network {
    api: PageApi,
    role: Option<SocketRole>,
    relay: Option<Relay<PageSocket>>,
    /// Whether the page has a socket.
    is_open: bool,
}

impl Network {
    pub(super) const fn new(api: PageApi) -> Self {
        Self { api, role: None, relay: None, is_open: false }
    }

    /// Takes an event of the page's socket. The bytes are those of a message.
    pub(super) fn hear(&mut self, news: SocketNews, bytes: &[u8]) {
        if let Some(socket) = self.relay.as_mut().and_then(Relay::socket) {
            socket.events.push_back(match news {
                SocketNews::Opened => WebSocketEvent::Opened,
                SocketNews::Message => WebSocketEvent::Message(bytes.into()),
                SocketNews::Rejected(status) => WebSocketEvent::Rejected(status),
                SocketNews::Closed(cause) => WebSocketEvent::Closed(
                    (!cause.is_empty()).then(|| Cause::new("cause.browser", &[], cause)),
                ),
            });
        }
    }

    /// Sends the outbox, opens or closes the socket as `mailbox` wants, and fills the inbox.
    pub(super) fn serve(&mut self, mailbox: &mut Mailbox, now: Timestamp) {
        for datagram in mailbox.outbox.drain(..) {
            if let Some(relay) = &mut self.relay {
                relay.send(&datagram);
            }
        }
        if self.role != mailbox.wanted.socket {
            self.tell_page();
            self.role.clone_from(&mailbox.wanted.socket);
            mailbox.inbox.clear();
            self.relay = match &self.role {
                Some(SocketRole::Relay(room)) => Some(Relay::new(room, self.api.fill_random)),
                _ => None,
            };
        }
        if let Some(relay) = &mut self.relay {
            relay.receive(&mut mailbox.inbox, now);
        }
        self.tell_page();
    }

    fn tell_page(&mut self) {
        let socket = self.relay.as_mut().and_then(Relay::socket);
        let was_open = std::mem::replace(&mut self.is_open, socket.is_some());
        if let Some(socket) = socket {
            if let Some(url) = socket.url.take() {
                self.api.send(&Command::Connect(Some(&url)));
            }
            socket.unsent.drain(..).for_each(|it| self.api.send_with(&Command::Transmit, &it));
        } else if was_open {
            self.api.send(&Command::Connect(None));
        }
    }
}
