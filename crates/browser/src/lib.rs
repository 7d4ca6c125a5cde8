//! Runs the activities of `ponnuki-activity` in a page's workers, as WebAssembly.
//!
//! One worker has the `Room`, with the database. Others each have a `JobQueue`, with an engine.
//! The scripts that join them are in `crates/server/web/site`, and `packaging/site` builds it all.
//! For any other target this crate is empty.

#![cfg(target_family = "wasm")]

mod computer;
mod folder;
mod host;
mod job_queue;
mod platform;
mod probe;
mod room;

pub use job_queue::{Helper, JobQueue};
pub use probe::Probe;
pub use room::{Room, use_storage};
