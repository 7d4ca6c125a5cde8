//! Which account of this machine is at the other end of a connection.

use std::net::SocketAddr;

/// Whether `peer` is known to be another person's program. Only Linux says.
pub(crate) fn is_someone_elses(peer: SocketAddr, local: SocketAddr) -> bool {
    #[cfg(target_os = "linux")]
    if let Some(owner) = linux::owner(peer, local) {
        return owner != 0 && owner != rustix::process::geteuid().as_raw();
    }
    let _ = (peer, local);
    false
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::net::{IpAddr, SocketAddr};

    pub(super) fn owner(peer: SocketAddr, local: SocketAddr) -> Option<u32> {
        let plain = |at: SocketAddr| (at.ip().to_canonical(), at.port());
        ["/proc/net/tcp", "/proc/net/tcp6"].into_iter().find_map(|table| {
            fs::read_to_string(table).ok()?.lines().find_map(|line| {
                let fields: Vec<&str> = line.split_whitespace().collect();
                let [_, from, to, _, _, _, _, owner, ..] = fields[..] else { return None };
                let is_it = address(from)? == plain(peer) && address(to)? == plain(local);
                is_it.then(|| owner.parse().ok())?
            })
        })
    }

    /// The kernel writes an address as 32-bit words, each in the processor's own byte order.
    fn address(field: &str) -> Option<(IpAddr, u16)> {
        let (words, port) = field.split_once(':')?;
        let mut bytes = Vec::new();
        for start in (0..words.len()).step_by(8) {
            bytes.extend(u32::from_str_radix(words.get(start..start + 8)?, 16).ok()?.to_ne_bytes());
        }
        let four = <[u8; 4]>::try_from(&bytes[..]).map(IpAddr::from);
        let ip = four.or_else(|_| <[u8; 16]>::try_from(&bytes[..]).map(IpAddr::from)).ok()?;
        Some((ip.to_canonical(), u16::from_str_radix(port, 16).ok()?))
    }

    #[test]
    fn finds_the_owner_of_our_own_connection() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let local = listener.local_addr().unwrap();
        let peer = std::net::TcpStream::connect(local).unwrap();
        let ours = rustix::process::geteuid().as_raw();
        assert_eq!(owner(peer.local_addr().unwrap(), local), Some(ours));
        assert_eq!(owner(local, local), None);
    }
}
