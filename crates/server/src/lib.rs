//! HTTP and WebSocket over rooms, and the browser board in `web/`. It knows no rule of Go.
//!
//! There are four kinds of server, all with one socket (`socket.rs`) and differing in whom they
//! admit to which room: [one's own board](Server::board), a game [by link](Hosted), a [`Meeting`],
//! and [a club](Server::club).

mod account;
mod assets;
mod board;
mod club;
mod friends;
mod guard;
mod keys;
mod limits;
mod listener;
mod outbox;
#[cfg_attr(embedded, allow(dead_code, reason = "the build script has compressed the files"))]
mod packing;
mod port;
mod site;
mod socket;
mod tls;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use account::{is_account, own_account};
pub use club::{ClubSetup, invitation, new_member_key};
pub use friends::{Hosted, Meeting, MeetingSetup, NewSetup};
pub use listener::Server;
pub use port::{Port, ServeError};

/// The part of each move's time that a network game puts down to the network.
const LAG: Duration = Duration::from_secs(1);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
