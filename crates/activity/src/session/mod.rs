//! Runs the activities of one room. Start reading at `lifetime.rs`.
//!
//! An input goes from there to `inputs.rs`, which picks its activity, and on to `activities.rs`,
//! which carries out the effects.

mod activities;
mod audience;
mod background_reviews;
mod class;
mod exploration;
mod explorer_commands;
mod importing;
mod inputs;
mod library_commands;
mod library_state;
mod lifetime;
mod net_offer;
mod new_games;
mod no_game;
mod own_board;
mod pages;
mod problems;
mod results;
mod save_files;
mod teaching;
mod work_report;
mod writes;

pub use class::Attendee;
pub use lifetime::{OwnSession, Session, SessionEnd, SessionInput, Start};
