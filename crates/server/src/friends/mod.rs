//! One game between two people, kept among the stored games of whoever runs it.

mod hosted;
mod meeting;
mod sitting;
mod terms;

pub use hosted::Hosted;
pub use meeting::{Meeting, MeetingSetup};

/// Makes what a room is opened with, each time one is: the options, a saved game, the data folder
/// and the computer that gives hints and proposes dead stones.
pub type NewSetup = Box<dyn Fn() -> ponnuki_room::Setup + Send + Sync>;
