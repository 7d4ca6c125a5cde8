//! Runs a game, a study, a lesson or a review on this machine. It gives the state machines of
//! `ponnuki-activity` their threads, their clock, the database and the engine.
//!
//! A [`Room`] runs on a pool of threads, and its computer on a thread of its own. Any number of
//! boards [join](Room::join) it, send [`Input`]s, and are sent [`Update`]s.
//!
//! ```
//! use ponnuki_room::{Room, RoomOptions, Update};
//! use ponnuki_table::{Command, Edition, Options, Viewer};
//!
//! let folder = tempfile::tempdir()?;
//! let mut options = Options::default();
//! options.edition = Edition::Replica;
//! let room = Room::open(RoomOptions::new(options, Some(folder.path().into())))?;
//!
//! let mut link = room.link(Viewer::Board);
//! (link.send)(Command::Pass.into());
//! let Some(Update::Game(view)) = link.updates.iter().nth(1) else { panic!("no view") };
//! assert_eq!(view.news, ["Black passes."]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod downloader;
mod engine_queue;
mod engine_thread;
mod fetcher;
mod options;
mod platform;
mod pool;
mod room;
mod runner;
mod shared;
mod storage;

pub use downloader::NetDownloader;
pub use engine_queue::EngineQueue;
pub use fetcher::GameFetcher;
pub use options::{Beginning, OpenError, OpponentRank, RoomOptions};
#[doc(hidden)]
pub use ponnuki_activity::FetchNews;
#[doc(hidden)]
pub use ponnuki_activity::{
    Attendee, LearnStorage, OwnProblem, SavedStudy, StudyStorage, problems_of_file,
};
pub use ponnuki_activity::{
    BuiltIn, Computer, GameStorage, Proposal, Purpose, Reply, Ruling, SavedGame, Turn,
};
pub use ponnuki_wire::{
    AnalysisView, CandidateView, Choices, Controls, Edit, Entry, File, FileKind, GameEntry,
    InfoField, Input, Lead, LearnCommand, LearnView, Library, MOST_UPLOAD_BYTES, Markup,
    NetOfferView, Numbered, Offer, OptionValue, Page, Pen, Place, Preview, Question, Shape, Source,
    StudyCommand, StudyEntry, StudyPlayer, StudyView, TreeChange, TreeNode, Update, Variation,
    Weighed,
};
pub use room::{Link, Parting, Room, Seat};
pub use shared::SharedGame;
#[allow(deprecated, reason = "release 0.1 has it")]
pub use shared::Steward;
#[doc(hidden)]
pub use storage::{Database as PlayerDatabase, player_storage};
pub use storage::{note_own_side, practise, store_review};

/// The name of [`RoomOptions`] in release 0.1.
#[deprecated(note = "renamed to `RoomOptions`")]
pub type Setup = RoomOptions;

/// The name of [`OptionValue`] in release 0.1.
#[deprecated(note = "renamed to `OptionValue`")]
pub type Choice = OptionValue;
