//! The state machine. `step.rs` takes each input to the part that it concerns.

mod arrivals;
mod jobs;
mod machine;
mod rooms;
mod step;

pub use machine::Club;
