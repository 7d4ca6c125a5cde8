//! Runs the activities of one room. Start reading at `lifetime.rs`.
//!
//! An input goes from there to `inputs.rs`, which picks its activity, and on to `activities.rs`,
//! which carries out the effects.

mod activities;
mod audience;
mod class;
mod inputs;
mod lifetime;
mod net_offer;
mod new_games;
mod no_game;
mod own_board;
mod pages;
mod results;
mod save_files;
mod teaching;
mod writes;

pub use class::Attendee;
pub use lifetime::{OwnSession, Session, SessionEnd, SessionInput, Start};
