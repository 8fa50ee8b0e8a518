//! A WebSocket that never blocks. A thread makes the connection, and after that each frame polls it.

use std::fmt::Display;
use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::task::Poll;
use std::time::Duration;

use gridcade_kit::Cause;
use gridcade_kit::task::Task;
use gridcade_relay::MAX_FRAME;
use tungstenite::client::IntoClientRequest;
use tungstenite::error::ProtocolError;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, HandshakeError, Message};

use super::address::not_found;
use crate::net::{WebSocket, WebSocketEvent};
use crate::platform::threads::Threads;
use crate::words::system_cause;

/// How long each of a name's addresses gets, and then each read of the handshake.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(8);
/// Messages past this many unsent bytes are dropped.
const MAX_UNSENT: usize = 64 << 10;
const BUFFER: usize = 4 << 10;
/// After this many reads in a row, the rest waits for the next frame.
const MAX_READS: u32 = 64;
/// Closing with bytes unread resets a connection, which can destroy a goodbye that is on its way.
const LINGER: Duration = Duration::from_millis(500);

type Stream = tungstenite::WebSocket<MaybeTlsStream<ThrottledSocket>>;

/// A connection to a `ws` or `wss` address. It follows no redirect. It trusts the system's roots,
/// or those that `SSL_CERT_FILE` or `SSL_CERT_DIR` name.
pub(super) struct DesktopWebSocket {
    connecting: Option<Task<Result<Box<Stream>, WebSocketEvent>>>,
    stream: Option<Box<Stream>>,
}

impl DesktopWebSocket {
    /// Writes what has been sent, so that a frame's messages share a packet.
    pub(super) fn flush(&mut self) {
        // The next read reports a connection that has failed.
        let _ = self.stream.as_mut().map(|stream| stream.flush());
    }
}

impl WebSocket for DesktopWebSocket {
    fn open(url: &str) -> Self {
        let url = url.to_owned();
        Self { connecting: Some(Task::spawn(&Threads, move || connect(&url))), stream: None }
    }

    fn send(&mut self, message: Vec<u8>) {
        let _ = self.stream.as_mut().map(|stream| stream.write(message.into()));
    }

    fn next_event(&mut self) -> Option<WebSocketEvent> {
        if let Some(Poll::Ready(outcome)) = self.connecting.as_ref().map(Task::poll) {
            self.connecting = None;
            match outcome? {
                Ok(stream) => self.stream = Some(stream),
                Err(failure) => return Some(failure),
            }
            return Some(WebSocketEvent::Opened);
        }
        let last = loop {
            match self.stream.as_mut()?.read() {
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Ok(Message::Close(_)) => break WebSocketEvent::Closed(None),
                Ok(message) => return Some(WebSocketEvent::Message(message.into_data().into())),
                Err(Error::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => return None,
                Err(error) => break failure(error),
            }
        };
        self.stream = None;
        Some(last)
    }
}

impl Drop for DesktopWebSocket {
    fn drop(&mut self) {
        let Some(mut stream) = self.stream.take() else { return };
        let _ = stream.close(None);
        let _ = std::thread::Builder::new().spawn(move || {
            std::thread::sleep(LINGER);
            stream.flush()
        });
    }
}

fn connect(url: &str) -> Result<Box<Stream>, WebSocketEvent> {
    let request = url.into_client_request().map_err(failure)?;
    let address = request.uri();
    let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
    let port = address.port_u16().unwrap_or(if url.starts_with("wss:") { 443 } else { 80 });
    let io_failure = |error| failure(Error::Io(error));
    let socket = dial(host, port).map_err(io_failure)?;
    let config = WebSocketConfig::default()
        .max_message_size(Some(MAX_FRAME))
        .max_frame_size(Some(MAX_FRAME))
        .read_buffer_size(BUFFER)
        .write_buffer_size(BUFFER)
        .max_write_buffer_size(MAX_UNSENT);
    let throttled = ThrottledSocket { socket, reads: 0 };
    let (stream, _) = tungstenite::client_tls_with_config(request, throttled, Some(config), None)
        .map_err(|error| match error {
        HandshakeError::Failure(error) => failure(error),
        HandshakeError::Interrupted(_) => io_failure(io::ErrorKind::TimedOut.into()),
    })?;
    let throttled = match stream.get_ref() {
        MaybeTlsStream::Plain(throttled) => throttled,
        MaybeTlsStream::Rustls(tls) => &tls.sock,
        _ => return Err(io_failure(io::ErrorKind::Unsupported.into())),
    };
    throttled.socket.set_nonblocking(true).map_err(io_failure)?;
    Ok(Box::new(stream))
}

fn dial(host: &str, port: u16) -> io::Result<TcpStream> {
    let mut addresses: Vec<_> = (host, port).to_socket_addrs().map_err(not_found)?.collect();
    // A missing IPv4 fails at once, where a broken IPv6 tends to time out.
    addresses.sort_by_key(SocketAddr::is_ipv6);
    let mut connected = Err(not_found(io::ErrorKind::NotFound.into()));
    for address in addresses {
        connected = connected.or_else(|_| TcpStream::connect_timeout(&address, CONNECT_TIMEOUT));
    }
    let socket = connected?;
    socket.set_nodelay(true)?;
    socket.set_read_timeout(Some(HANDSHAKE_TIMEOUT))?;
    Ok(socket)
}

fn failure(error: Error) -> WebSocketEvent {
    let closed =
        |phrase, error: &dyn Display| WebSocketEvent::Closed(Some(Cause::new(phrase, &[], error)));
    match error {
        Error::Http(response) => WebSocketEvent::Rejected(response.status().as_u16()),
        Error::Protocol(ProtocolError::WrongHttpVersion | ProtocolError::HttparseError(_)) => {
            WebSocketEvent::Rejected(0)
        }
        // rustls gives this kind to a bad certificate, and to every other fault of TLS.
        Error::Io(error) if error.kind() == io::ErrorKind::InvalidData => {
            closed("cause.insecure", &error)
        }
        Error::Io(error) => WebSocketEvent::Closed(Some(system_cause(&error))),
        Error::Tls(_) => closed("cause.insecure", &error),
        error => closed("cause.disconnected", &error),
    }
}

/// A socket that sometimes claims to be empty. The layers above it read for as long as bytes come,
/// so a server's endless pings could otherwise hold up a frame.
struct ThrottledSocket {
    socket: TcpStream,
    reads: u32,
}

impl Read for ThrottledSocket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_due = self.reads < MAX_READS;
        let read =
            if is_due { self.socket.read(buffer) } else { Err(io::ErrorKind::WouldBlock.into()) };
        self.reads = if read.is_ok() { self.reads + 1 } else { 0 };
        read
    }
}

impl Write for ThrottledSocket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.socket.write(bytes)
    }

    fn write_vectored(&mut self, pieces: &[io::IoSlice]) -> io::Result<usize> {
        self.socket.write_vectored(pieces)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.socket.flush()
    }
}
