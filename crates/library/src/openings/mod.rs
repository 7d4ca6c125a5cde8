//! The built-in tree of corner sequences and whole-board openings, counted from people's games.
//!
//! `examples/count_openings.rs` makes it, with a [`Counter`].

mod counter;
mod departures;
mod key;
mod practice;
mod tree;

pub use counter::Counter;
pub use departures::{Departure, departures};
pub use key::Scope;
pub use practice::sequences_to_practise;
pub use tree::{Group, KnownMove, KnownMoves, known_moves};
