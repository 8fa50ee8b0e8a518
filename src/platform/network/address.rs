//! Addresses as people type them and read them out.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use crate::net::PORT;

/// The address that `typed` means: a name or a number, with or without a port. A name can take long.
pub(super) fn resolve(typed: &str) -> io::Result<SocketAddr> {
    let typed = typed.trim();
    if let Ok(ip) = typed.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Ok(SocketAddr::new(ip, PORT));
    }
    let found = if typed.contains(':') {
        typed.to_socket_addrs()?
    } else {
        (typed, PORT).to_socket_addrs()?
    };
    // A host listens on IPv4 unless it is told otherwise.
    found.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| io::ErrorKind::NotFound.into())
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

/// The addresses at which others can reach a socket that is bound to `bound`.
pub(super) fn reachable(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut ips: Vec<IpAddr> = (interfaces.iter())
        .filter(|interface| !interface.is_link_local())
        .map(if_addrs::Interface::ip)
        .filter(|ip| ip.is_ipv4() == bound.is_ipv4())
        .collect();
    if !ips.iter().all(IpAddr::is_loopback) {
        ips.retain(|ip| !ip.is_loopback());
    }
    ips.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(resolve(typed).unwrap().to_string(), meant);
        }
        assert!(resolve("127.0.0.1:99999").is_err());
    }
}
