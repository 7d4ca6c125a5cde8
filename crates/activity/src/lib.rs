//! A game, a study, the lessons or a review in progress, each as a small state machine.
//!
//! A machine is handed the time and one input, and returns effects: store this, show that, run
//! this engine job. A session routes the inputs and carries out the effects, through traits. So
//! nothing here touches a thread, a socket, a file or the wall clock, and `ponnuki-room` supplies
//! those on a desktop.
//!
//! The items that are hidden from these docs are for Ponnuki's own crates, and may change.

mod game;
mod job;
mod learn;
mod level;
mod library;
mod platform;
mod session;
mod storage;
mod study;
mod upload;

pub use game::{ComputerSettings, Policy, Ruling};
pub use job::{
    AnalysisJob, BuiltIn, Computer, EngineJob, JobReport, JobRunner, Proposal, Purpose, Reply,
    RunningJob, Turn,
};
pub use learn::{problem_of_mistake, problems_of_file};
pub use library::LibraryStorage;
pub use platform::{BoardId, FetchNews, JobId, OfferedNet, Platform};
pub use session::{Attendee, OwnSession, Session, SessionEnd, SessionInput, Start};
pub use storage::{
    Folder, GameStorage, LearnStorage, OwnProblem, ReviewStorage, SavedGame, SavedStudy, Storage,
    StudyStorage,
};
