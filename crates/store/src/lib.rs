//! What Ponnuki keeps on disk: games, series, progress, a club, the rank file and nets.
//!
//! A game is stored as its settings and its events. Whoever plays it holds its [`GameLog`], and
//! shows an event only once [`GameLog::append`] has returned.
//!
//! ```
//! use ponnuki_store::Store;
//! use ponnuki_table::{Edition, Event, Settings};
//!
//! let folder = tempfile::tempdir()?;
//! let store = Store::open(folder.path())?;
//! let mut log = store.create(&Settings::new(Edition::Replica), &[])?;
//! log.append(&[Event::SidesSwitched])?;
//! assert_eq!(store.load(log.id())?.events, [Event::SidesSwitched]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod atomic;
#[cfg_attr(target_family = "wasm", path = "claim_in_page.rs")]
mod claim;
mod club;
mod database;
mod error;
mod folder;
mod game_id;
mod game_log;
mod games;
mod learning;
mod library;
mod links;
mod nets;
mod published;
mod rank_file;
mod rank_text;
mod reviews;
mod schema;
mod series;
mod stored;
mod studies;
mod study_pages;
mod transfer;

pub use atomic::replace_file;
#[doc(hidden)]
pub use club::tournament;
pub use club::{
    Challenge, ClubGame, ClubSettings, ClubStore, DirectoryError, EnrolError, FinishedGame,
    Invitation, KeyHash, LoggedAct, Member, MemberEdit, MemberId, Terms, read_directory,
    read_directory_file,
};
pub use database::Store;
pub use error::StoreError;
pub use folder::data_folder;
pub use game_id::GameId;
pub use game_log::GameLog;
pub use games::{StoredGame, Summary};
pub use learning::{OwnProblem, Practice};
pub use library::{GamePage, ListedGame};
pub use nets::Nets;
pub use ponnuki_table::record_of;
pub use published::{PUBLISHED_NETS, PublishedNet};
pub use rank_file::{RankFile, RankFileError};
pub use studies::{OpenedStudy, StoredStudy, StudyRevision, StudySummary};

/// What a club stores for its teaching. It is for Ponnuki's own crates, and may change.
#[doc(hidden)]
pub mod class {
    pub use crate::club::practice::{ClubProblem, NewProblem, NotAssigned};
    pub use crate::club::teaching_boards::TeachingBoardSummary;
}
