//! Teaching boards, and the problems that are set for a club: what a lobby's socket carries about
//! them, and what a teaching board adds to a study. `docs/club.md` describes their use.

use serde::{Deserialize, Serialize};

use crate::file::File;

/// What a visitor to the lobby asks about teaching.
///
/// In JSON: `{"type": "class", "act": "teach_game", "game": 12}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "act", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum ClassInput {
    /// Asks for the newest teaching boards, numbered below `before`.
    Boards { before: Option<u32> },
    /// Opens a teaching board on a finished `game` of the club's.
    TeachGame { game: u32 },
    /// Opens one on the records in a `file`.
    TeachFile { file: File },
    /// Opens one that is empty, of this `size`.
    TeachEmpty { size: String },
    /// Deletes one's own teaching board. An organiser may delete any.
    DeleteBoard { id: u32 },
    /// Asks for the sets of problems that the club has been given.
    Assignments,
    /// Sets `count` problems of the built-in `set`, from its `first`. Both count from 1.
    Assign { title: String, set: usize, first: usize, count: usize },
    /// Sets the problems in a `file`.
    AssignFile { title: String, file: File },
    /// Takes an assignment back.
    Unassign { id: u32 },
    /// Asks how the members did at one, leaving out the first `skip` of them.
    Results { id: u32, skip: Option<usize> },
}

/// A teaching board, as a list shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TeachingBoardEntry {
    /// Its number. It is at `/teach/NUMBER`.
    pub id: u32,
    /// Its name.
    pub title: String,
    /// Who opened it, and leads there.
    pub teacher: String,
    /// The day on which it was last used, as `2025-03-09`.
    pub date: String,
}

/// The problems that a club has been given, and those that could be.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Assignments {
    /// The newest first.
    pub given: Vec<AssignmentEntry>,
    /// The built-in sets, each with how many problems it has.
    pub sets: Vec<(String, usize)>,
}

/// Some problems that an organiser has set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AssignmentEntry {
    /// Its number. It is at `/lessons/NUMBER`.
    pub id: u32,
    /// Its name.
    pub title: String,
    /// How the visitor has done at each of its problems.
    pub marks: Vec<ProblemMark>,
}

/// How somebody has done at a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ProblemMark {
    /// They haven't tried it.
    Untried,
    /// They went wrong, or took a hint.
    Missed,
    /// They missed it, and solved it when it came back.
    SolvedLater,
    /// They solved it at first sight, or have learned it since.
    Solved,
}

/// A page of how the members did at an assignment.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ClassResults {
    /// The assignment's number.
    pub id: u32,
    /// Each member's name and marks. Those who have begun come first.
    pub pupils: Vec<(String, Vec<ProblemMark>)>,
    /// Whether there is another page.
    pub more: bool,
}

/// What somebody at a teaching board asks, beside what any study takes.
///
/// In JSON: `{"teach": {"type": "hand_over", "to": "Ann"}}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum TeachCommand {
    /// Gives up one's own copy, and follows the shared board again.
    Follow,
    /// The teacher has everyone do so.
    CallBack,
    /// The teacher hands the stones `to` a member who is there, or takes them back.
    HandOver { to: Option<String> },
}

/// Who is at a teaching board, as one of them sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ClassView {
    /// Whose board it is.
    pub teacher: String,
    /// Whether they are there.
    pub teacher_here: bool,
    /// The viewer's part.
    pub role: ClassRole,
    /// The pupil who has been handed the stones.
    pub stones_with: Option<String>,
    /// Whether the viewer is being sent the engine's analysis.
    pub engine: bool,
    /// For the teacher, each pupil's name and part. Somebody who is no member has no name.
    pub pupils: Vec<(Option<String>, ClassRole)>,
}

/// Somebody's part at a teaching board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ClassRole {
    /// They move and mark the shared board, and decide who else may.
    Teaching,
    /// They have been handed the stones, and so move and mark it too.
    Playing,
    /// They see the shared board. Any step or edit of their own sets them wandering.
    Following,
    /// They have a copy of their own, which nobody else sees and which isn't stored.
    Wandering,
}
