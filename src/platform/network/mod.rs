//! The sockets. None is open unless a [`Mailbox`](crate::net::Mailbox) wants it.

// Floors, from the bottom.
mod address;
mod discovery;
mod udp;

mod sockets;

mod online;

pub use online::Online;
pub use sockets::Sockets;
