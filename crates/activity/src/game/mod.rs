//! A game in progress: the table, and around it the disk, the clock, the computer and the other
//! player's consent. Start reading at `machine.rs`.

mod call_back;
mod coach;
mod computer_turn;
mod consent;
mod event_log;
mod limits;
mod machine;
mod policy;
mod presence;
mod ruling;
#[cfg(test)]
mod tests;
mod view;

pub use computer_turn::ComputerSettings;
pub(crate) use machine::{Game, GameEffect, GameInput};
pub use policy::Policy;
pub(crate) use presence::Presence;
pub use ruling::Ruling;
pub(crate) use view::{earlier_view, view};
