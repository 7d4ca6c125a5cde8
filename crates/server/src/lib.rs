//! HTTP and WebSocket over rooms, and the browser board in `web/`. It knows no rule of Go.

mod account;
mod assets;
mod board;
mod guard;
mod limits;
mod listener;
mod outbox;
#[cfg_attr(embedded, allow(dead_code, reason = "the build script has compressed the files"))]
mod packing;
mod socket;

pub use listener::{Port, ServeError, Server};
