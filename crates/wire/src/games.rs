//! The library's list of games, and what can be done to it.

use serde::{Deserialize, Serialize};

use crate::{File, GameEntry};

/// A change to the library, or a page of it to put on the board.
///
/// A `filter` is what a search box holds: words, and conditions such as `size:9` or `#club`.
/// In JSON: `{"type": "delete", "id": 7}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum LibraryCommand {
    /// Begins an import of so many `bytes`, which [`Self::Stop`] ends.
    BeginImport { bytes: u32 },
    /// The same for files of problems, which become the player's own when the import ends.
    BeginProblems,
    /// Adds the games in these `files`, which may be zip archives.
    Import { files: Vec<File> },
    /// The same for a file of `size` bytes that is too large for one message. Each `part` follows
    /// on from the one before.
    ImportPart { part: File, size: usize },
    /// Fetches the games of the player with this `name` from online-go.com. It may be the
    /// player's own name.
    Fetch { name: String, is_own: bool },
    /// Reviews the games that a `filter` lets through, whenever the engine is free. With none, it
    /// goes on with those that wait.
    Review { filter: Option<String> },
    /// Stops this `work`.
    Stop { work: WorkKind },
    /// Deletes the game with this `id`. It can be restored for 30 days.
    Delete { id: u32 },
    /// Brings it back.
    Restore { id: u32 },
    /// Replaces the `tags` of a game, or with no `id` those of the game that [`Self::Show`] shows.
    /// Commas or spaces part them.
    Tag { id: Option<u32>, tags: String },
    /// Says which `names` in records are the player's own.
    Names { names: Vec<String> },
    /// Puts a `page` of the list on the board, counted from 1, for a board with no list of its own.
    Browse { filter: String, page: usize },
    /// The same for the game with this `id`, with the way back to that page.
    Show { id: u32, filter: String, page: usize },
}

/// One page of the games that a filter lets through, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GameList {
    /// Its games.
    pub games: Vec<GameEntry>,
    /// How many there are on all pages.
    pub total: usize,
    /// Which page this is, from 1.
    pub page: usize,
    /// How many there are.
    pub pages: usize,
    /// Every tag in the library.
    pub tags: Vec<String>,
    /// The names that the player has said are theirs.
    pub own_names: Vec<String>,
}

/// What the library may be busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the command of that name")]
pub enum WorkKind {
    Import,
    Fetch,
    Review,
}

/// How some work of the library's is going.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct LibraryWork {
    /// Which work.
    pub kind: WorkKind,
    /// How far it has come, or how it ended.
    pub text: String,
    /// Whether it goes on by itself, and can be stopped.
    pub is_running: bool,
    /// How much of it is done, from 0 to 1, if that is known.
    pub progress: Option<f32>,
    /// Once it has ended, the files and games that it left out, each with the cause.
    pub faults: Vec<String>,
}

impl LibraryWork {
    /// A report with no faults.
    pub fn new(kind: WorkKind, text: String, is_running: bool) -> Self {
        Self { kind, text, is_running, progress: None, faults: Vec::new() }
    }
}
