//! A club's part of a database: its members, challenges, games and directory.

mod challenges;
mod checkpoints;
mod database;
mod directory;
mod games;
mod guests;
mod invitations;
mod log;
mod member_edits;
mod members;
mod orders;
pub(crate) mod practice;
mod released;
mod settings;
pub(crate) mod teaching_boards;
#[doc(hidden)]
pub mod tournament;
mod tournament_tables;
mod writer;

pub use self::challenges::{Challenge, Terms};
pub use self::database::ClubStore;
pub use self::directory::{DirectoryError, read_directory, read_directory_file};
pub use self::games::{ClubGame, FinishedGame};
pub use self::invitations::Invitation;
pub use self::log::LoggedAct;
pub use self::member_edits::MemberEdit;
pub use self::members::{EnrolError, KeyHash, Member, MemberId};
pub use self::settings::ClubSettings;
