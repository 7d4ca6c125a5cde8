//! What a club asks to have stored for its teaching.
//!
//! Neither teaching boards nor the problems that are set are held in memory. The club decides who
//! may ask for what, and its runner does the rest.

use ponnuki_store::{GameId, MemberId};
use ponnuki_wire::File;

/// Something to store for a club's teaching. Whoever stores it reads any file.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum ClassChange {
    /// Adds a teaching board, unless its `teacher` has as many as they may.
    AddBoard { teacher: MemberId, is_organiser: bool, of: BoardSource },
    /// Deletes one. With a `teacher`, it must be theirs.
    DeleteBoard { id: u32, teacher: Option<MemberId> },
    /// Sets problems under a `title`.
    Assign { title: String, problems: ProblemSource },
    /// Takes back the assignment with this number.
    Unassign(u32),
}

/// What a teaching board begins with.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardSource {
    /// A finished game of the club's.
    Game(GameId),
    /// The records in a file.
    File(File),
    /// An empty board of this size.
    Empty(ponnuki_rules::Size),
}

/// Where an assignment's problems are.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "`ClassInput::Assign` explains the fields")]
pub enum ProblemSource {
    /// In the program.
    BuiltIn { set: usize, first: usize, count: usize },
    /// In a file.
    File(File),
}
