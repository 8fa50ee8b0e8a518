//! One UDP socket. A thread empties it, so that a flood between two frames crowds out no guest.

use std::io::{self, IoSliceMut};
use std::net::{IpAddr, SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::JoinHandle;
use std::time::Duration;

use quinn_udp::{RecvMeta, Transmit, UdpSocketState};
use socket2::{Domain, Socket, Type};

use super::address::{from_peer, to_peer};
use crate::net::limits::MAX_DATAGRAM;
use crate::net::{Datagram, SocketEvent};

/// Datagrams past this many unread ones are dropped.
const MAX_WAITING: usize = 4096;
/// The reading thread notices within this time that the socket is closing.
const READ_TIMEOUT: Duration = Duration::from_millis(25);

/// A datagram, its sender, and the address of ours that it was sent to.
type Arrival = (Vec<u8>, SocketAddr, Option<IpAddr>);

struct Shared {
    socket: UdpSocket,
    /// This reads and sets a datagram's local address, which `std` cannot. Wine refuses it for an IPv4
    /// socket, and the system then chooses that address.
    state: Option<UdpSocketState>,
    is_closing: AtomicBool,
}

impl Shared {
    fn send(&self, transmit: &Transmit) -> io::Result<()> {
        match &self.state {
            Some(state) => state.try_send((&self.socket).into(), transmit),
            None => self.socket.send_to(transmit.contents, transmit.destination).map(drop),
        }
    }

    fn receive(&self, buffer: &mut [u8]) -> io::Result<RecvMeta> {
        let mut about = [RecvMeta::default()];
        if let Some(state) = &self.state {
            state.recv((&self.socket).into(), &mut [IoSliceMut::new(buffer)], &mut about)?;
        } else {
            (about[0].len, about[0].addr) = self.socket.recv_from(buffer)?;
            about[0].stride = about[0].len;
        }
        Ok(about[0])
    }
}

pub(super) struct Udp {
    pub(super) bound: SocketAddr,
    shared: Arc<Shared>,
    arrivals: Receiver<Arrival>,
    reader: Option<JoinHandle<()>>,
    /// The local addresses at which a host has had datagrams. Each peer has an index into these, since a
    /// firewall or NAT lets in only an answer from the same address. Index 0 lets the system choose.
    asked_at: Vec<Option<IpAddr>>,
    is_host: bool,
}

impl Udp {
    /// A host's socket. `[::]` is both families, or IPv4 on a system that has no other.
    pub(super) fn listen(address: SocketAddr) -> io::Result<Self> {
        let is_everywhere = address.is_ipv6() && address.ip().is_unspecified();
        match open(address) {
            Err(_) if is_everywhere => Self::listen(([0; 4], address.port()).into()),
            opened => Self::start(opened?, address, true),
        }
    }

    /// A guest's socket.
    pub(super) fn bind(address: SocketAddr) -> io::Result<Self> {
        Self::start(open(address)?, address, false)
    }

    fn start(socket: Socket, address: SocketAddr, is_host: bool) -> io::Result<Self> {
        socket.bind(&address.into())?;
        let socket = UdpSocket::from(socket);
        let state = UdpSocketState::new((&socket).into()).ok();
        socket.set_nonblocking(false)?;
        socket.set_read_timeout(Some(READ_TIMEOUT))?;
        socket.set_write_timeout(Some(Duration::from_millis(1)))?;
        let bound = socket.local_addr()?;
        let shared = Arc::new(Shared { socket, state, is_closing: AtomicBool::new(false) });
        let (sender, arrivals) = sync_channel(MAX_WAITING);
        let for_reader = shared.clone();
        let reader = Some(std::thread::Builder::new().spawn(move || read(&for_reader, &sender))?);
        Ok(Self { bound, shared, arrivals, reader, asked_at: vec![None], is_host })
    }

    /// A datagram that cannot be sent counts as lost.
    pub(super) fn send(&self, (to, contents): &Datagram) {
        let (destination, place) = from_peer(*to);
        let src_ip = self.asked_at.get(usize::from(place)).copied().flatten();
        let transmit = Transmit { destination, ecn: None, contents, segment_size: None, src_ip };
        let _ = self.shared.send(&transmit);
    }

    /// Adds the datagrams that have arrived. If there are none, it waits up to `timeout` for one.
    pub(super) fn receive(&mut self, inbox: &mut Vec<SocketEvent>, timeout: Duration) {
        let first = self.arrivals.recv_timeout(timeout).ok();
        for (bytes, from, to) in first.into_iter().chain(self.arrivals.try_iter().take(MAX_WAITING))
        {
            let has_space = self.asked_at.len() <= usize::from(u8::MAX);
            if self.is_host && has_space && !self.asked_at.contains(&to) {
                self.asked_at.push(to);
            }
            let place = self.asked_at.iter().position(|&known| known == to).unwrap_or(0);
            inbox.push(SocketEvent::Datagram(to_peer(from, place as u8), bytes));
        }
    }
}

/// Dropping waits for the thread, so that the port can be bound again at once.
impl Drop for Udp {
    fn drop(&mut self) {
        self.shared.is_closing.store(true, Ordering::Relaxed);
        if let Some(reader) = self.reader.take() {
            let _ = reader.join();
        }
    }
}

fn open(address: SocketAddr) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    // Linux and Windows differ unless they are told.
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    Ok(socket)
}

fn read(shared: &Shared, arrivals: &SyncSender<Arrival>) {
    // The system may hand over several datagrams of one size together.
    let mut buffer = vec![0; 64 << 10];
    while !shared.is_closing.load(Ordering::Relaxed) {
        // Windows reports an unreachable peer as an error here, so no error ends the loop.
        if let Ok(RecvMeta { addr, len, stride: stride @ 1..=MAX_DATAGRAM, dst_ip, .. }) =
            shared.receive(&mut buffer)
        {
            for datagram in buffer[..len].chunks(stride) {
                let _ = arrivals.try_send((datagram.to_vec(), addr, dst_ip));
            }
        }
    }
}
