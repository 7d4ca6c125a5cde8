//! The messages between a board and its room or club. `docs/protocol.md` describes their JSON.
//!
//! A board sends [`Input`]s and is sent [`Update`]s, whether its room is in the same program or
//! on another machine.
//!
//! ```
//! use ponnuki_table::Command;
//! use ponnuki_wire::Input;
//!
//! let input: Input = serde_json::from_str(r#"{"game": {"type": "pass"}}"#)?;
//! assert_eq!(input, Command::Pass.into());
//! # Ok::<(), serde_json::Error>(())
//! ```

mod analysis;
pub mod class;
mod edit;
mod explorer;
mod file;
mod games;
pub mod hello;
mod learn;
mod library;
pub mod lobby;
mod message;
mod person;
mod place;
mod question;
mod shown;
mod solution;
mod study;
pub mod tournament;
mod tree;
mod typed;
mod typed_edit;

pub use analysis::{AnalysisView, CandidateView, Lead};
pub use edit::{Edit, Pen};
pub use explorer::{ExplorerSource, ExplorerView, FoundGame, NextMove};
pub use file::{File, FileKind};
pub use games::{GameList, LibraryCommand, LibraryWork, WorkKind};
pub use learn::{Entry, LearnCommand, LearnView, MoveGrade, NetOfferView, Offer, Page};
pub use library::{GameEntry, Library, MOST_UPLOAD_BYTES, Source, StudyEntry};
pub use message::{Input, Typed, Update, Weighed};
pub use place::Place;
pub use question::{Choices, Controls, OptionValue, Preview, Question};
pub use shown::Shown;
pub use solution::SolutionView;
pub use study::{
    InfoField, Markup, Numbered, Shape, StudyCommand, StudyPlayer, StudyView, Variation,
};
pub use tree::{TreeChange, TreeNode};
pub use typed::{LONGEST_TYPED_LINE, begins_typed_word, read_typed};

/// The name of [`OptionValue`] in release 0.1.
#[deprecated(note = "renamed to `OptionValue`")]
pub type Choice = OptionValue;
