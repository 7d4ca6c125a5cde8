//! Which account of this machine is at the other end of a connection.

use crate::listener::Caller;

/// Whether the caller is known to be another person's program. Only Linux says.
pub(crate) fn is_someone_elses(caller: &Caller) -> bool {
    #[cfg(target_os = "linux")]
    return linux::is_not(rustix::process::geteuid().as_raw(), caller);
    #[cfg(not(target_os = "linux"))]
    {
        let _ = caller;
        false
    }
}

/// Whether `name` is an account on this machine.
pub fn is_account(name: &str) -> bool {
    let has_home = |homes| std::path::Path::new(homes).join(name).is_dir();
    let is_word = !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\']);
    number_of(name).is_some() || is_word && ["/home", "/Users"].into_iter().any(has_home)
}

/// The name of the account that this program runs under, where the system lists it.
pub fn own_account() -> Option<String> {
    #[cfg(unix)]
    return accounts().find(|it| it.1 == rustix::process::geteuid().as_raw()).map(|it| it.0);
    #[cfg(not(unix))]
    None
}

/// False if the caller is known to be on this machine under another account than `login`'s or ours.
pub(crate) fn may_be(login: &str, caller: &Caller) -> bool {
    #[cfg(target_os = "linux")]
    if number_of(login).is_some_and(|theirs| linux::is_not(theirs, caller)) {
        return !is_someone_elses(caller);
    }
    let _ = (login, caller);
    true
}

fn number_of(name: &str) -> Option<u32> {
    accounts().find(|account| account.0 == name).map(|account| account.1)
}

fn accounts() -> impl Iterator<Item = (String, u32)> {
    let account = |line: &str| {
        let mut fields = line.split(':');
        Some((fields.next()?.to_owned(), fields.nth(1)?.parse().ok()?))
    };
    let list = std::fs::read_to_string("/etc/passwd").unwrap_or_default();
    list.lines().filter_map(account).collect::<Vec<_>>().into_iter()
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::net::{IpAddr, SocketAddr};

    /// Root may be anyone.
    pub(super) fn is_not(account: u32, caller: &super::Caller) -> bool {
        owner(caller.peer, caller.local).is_some_and(|owner| owner != 0 && owner != account)
    }

    fn owner(peer: SocketAddr, local: SocketAddr) -> Option<u32> {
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
