//! A club's part of a database: its members, challenges, games and directory.

mod challenges;
mod database;
mod directory;
mod games;
mod log;
mod members;
mod released;
mod writer;

pub use self::challenges::{Challenge, Terms};
pub use self::database::ClubStore;
pub use self::directory::{DirectoryError, read_directory};
pub use self::games::{ClubGame, FinishedGame};
pub use self::members::{EnrolError, KeyHash, Member, MemberId};
