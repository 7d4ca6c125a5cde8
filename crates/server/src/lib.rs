//! HTTP and WebSocket over rooms, and the browser board in `web/`. It knows no rule of Go or of a
//! club: it carries messages, and carries out what `ponnuki-club` decides.
//!
//! There are four kinds of server: [one's own board](Server::board), a game [by link](Hosted), a
//! [`Meeting`], and [a club](Server::club). All have the same socket (`socket.rs`), and differ in
//! whom they admit to which room (`site.rs`).

mod account;
mod assets;
mod board;
mod closing;
mod club;
mod error;
mod friends;
mod guard;
mod keys;
mod limits;
mod listener;
mod lock;
mod outbox;
#[cfg_attr(embedded, allow(dead_code, reason = "the build script has compressed the files"))]
mod packing;
mod port;
mod routes;
mod site;
mod socket;
mod tls;

pub use account::{is_account, own_account};
pub use club::{
    ClubSetup, give_order, invitation, invitation_id, new_member_key, organiser_invitation,
};
pub use error::ServeError;
pub use friends::{Hosted, Meeting, MeetingSetup, NewSetup};
pub use listener::Server;
pub use port::Port;
