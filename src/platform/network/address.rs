//! Addresses: as people type them, and as the launcher's opaque peers.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6, ToSocketAddrs};

use gridcade_kit::Cause;

use crate::net::Peer;

/// The UDP port on which a host listens unless it is told otherwise.
const PORT: u16 = 24733;
/// The usual port, on every interface and in both families.
pub const EVERYWHERE: SocketAddr = SocketAddr::new(IpAddr::V6(Ipv6Addr::UNSPECIFIED), PORT);

/// A peer's endpoint has the port in its low 16 bits, then a byte that says which address of ours it
/// asked at, then this flag, and an IPv6 scope in its top 32.
const IS_IPV4: u64 = 1 << 24;

pub(super) fn to_peer(address: SocketAddr, asked_at: u8) -> Peer {
    let (machine, high_bits) = match address {
        SocketAddr::V4(address) => (address.ip().to_bits().into(), IS_IPV4),
        SocketAddr::V6(address) => (address.ip().to_bits(), u64::from(address.scope_id()) << 32),
    };
    Peer { machine, endpoint: high_bits | u64::from(asked_at) << 16 | u64::from(address.port()) }
}

pub(super) fn from_peer(Peer { machine, endpoint }: Peer) -> (SocketAddr, u8) {
    let address = if endpoint & IS_IPV4 == 0 {
        SocketAddrV6::new(machine.into(), endpoint as u16, 0, (endpoint >> 32) as u32).into()
    } else {
        (Ipv4Addr::from_bits(machine as u32), endpoint as u16).into()
    };
    (address, (endpoint >> 16) as u8)
}

/// `address` as a guest would type it, which is without the usual port.
pub(super) fn to_text(address: SocketAddr) -> String {
    if address.port() == PORT { address.ip().to_string() } else { address.to_string() }
}

/// The address that `typed` means: a name or a number, with or without a port. Looking up a name can block.
pub(super) fn resolve(typed: &str) -> io::Result<SocketAddr> {
    let typed = typed.trim();
    if let Ok(ip) = typed.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Ok(SocketAddr::new(ip, PORT));
    }
    let found = if typed.contains(':') {
        typed.to_socket_addrs().map_err(not_found)?
    } else {
        (typed, PORT).to_socket_addrs().map_err(not_found)?
    };
    // A host takes both, but a router is likelier to let IPv4 through to it.
    found.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| not_found(io::ErrorKind::NotFound.into()))
}

/// Marks `error` as that of looking up a name, for which the system has no kind.
pub(super) fn not_found(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), Cause::new("cause.no-address", &[], error))
}

/// Where a guest of `host` listens. A match within one machine is open to no other.
pub(super) fn for_guest_of(host: SocketAddr) -> SocketAddr {
    let ip: IpAddr = match (host.is_ipv4(), host.ip().is_loopback()) {
        (true, true) => Ipv4Addr::LOCALHOST.into(),
        (true, false) => Ipv4Addr::UNSPECIFIED.into(),
        (false, true) => Ipv6Addr::LOCALHOST.into(),
        (false, false) => Ipv6Addr::UNSPECIFIED.into(),
    };
    SocketAddr::new(ip, 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_holds_a_whole_address_and_ports_share_a_machine() {
        let addresses =
            ["192.0.2.1:1", "192.0.2.1:65535", "[::1]:9", "[fe80::1%7]:9", "[::ffff:192.0.2.1]:9"]
                .map(|text| text.parse::<SocketAddr>().unwrap());
        let peers = addresses.map(|address| to_peer(address, 255));
        assert_eq!(peers.map(from_peer), addresses.map(|address| (address, 255)));
        assert_eq!(peers[0].machine, peers[1].machine);
    }

    #[test]
    fn the_port_may_be_left_out() {
        let cases = [
            (" 127.0.0.1 ", "127.0.0.1:24733"),
            ("127.0.0.1:9", "127.0.0.1:9"),
            ("::1", "[::1]:24733"),
            ("[::1]", "[::1]:24733"),
            ("[::1]:9", "[::1]:9"),
        ];
        for (typed, meant) in cases {
            let address = resolve(typed).unwrap();
            assert_eq!(address.to_string(), meant);
            assert_eq!(resolve(&to_text(address)).unwrap(), address);
        }
        assert!(resolve("127.0.0.1:99999").is_err());
    }
}
