//! Tournaments: round robin, Swiss and McMahon. `docs/club.md` gives the rules and their sources.
//!
//! A club doesn't hold its tournaments in memory, and pairing takes too long for the thread that
//! owns it. So its runner reads a tournament, has [`decide`] judge an act, and stores the change.

mod acts;
mod egf;
mod format;
mod history;
mod pairing;
mod standings;
#[cfg(test)]
mod tests;
mod view;
mod weights;

pub use acts::{Actor, decide};
pub use egf::export;

pub(crate) use format::format_of;
pub use view::{entry, view};
