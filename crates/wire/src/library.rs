//! The stored games and studies, and the other things that a board can open.

use ponnuki_table::Side;
use serde::{Deserialize, Serialize};

use crate::File;

/// The largest file that a board can send.
pub const MOST_UPLOAD_BYTES: usize = 10_000_000;

/// Something to put on the board.
///
/// In JSON: `{"type": "game", "id": 7}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Source {
    /// A `file` in any format and encoding. A saved game goes on, and any other record becomes a
    /// stored study.
    File { file: File },
    /// The stored game with this `id`, to play on.
    Game { id: u32 },
    /// The same, to study.
    Moves { id: u32 },
    /// The same, to review.
    Review { id: u32 },
    /// The stored study with this `id`.
    Study { id: u32 },
    /// An empty board of this `size`, such as `19` or `9x13`, to study on.
    Board { size: String },
    /// The stored game with this `id`, to guess its moves.
    Guess { id: u32 },
    /// The library's list of games, as a page on the board.
    Games,
}

/// What is stored, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Library {
    /// The games.
    pub games: Vec<GameEntry>,
    /// The studies.
    pub studies: Vec<StudyEntry>,
}

/// A stored game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct GameEntry {
    /// Its number.
    pub id: u32,
    /// When it was last played, in local time, as `2025-03-09 18:30`.
    pub played: String,
    /// `go`, `capture` or `gobang`.
    pub game: String,
    /// The board, as `9x13`.
    pub size: String,
    /// Black's name and White's. Either may be empty.
    pub players: [String; 2],
    /// How many moves it has.
    pub moves: usize,
    /// As a record gives it, once the game is over.
    pub result: Option<String>,
    /// Whether it is the game of this room.
    pub on_the_board: bool,
    /// Whether another copy of Ponnuki is playing it.
    pub elsewhere: bool,
    /// Whether it came from elsewhere. It can't be played on, and its date has no time, or is empty.
    #[serde(default)]
    pub imported: bool,
    /// Black's rank and White's. Either may be empty.
    #[serde(default)]
    pub ranks: [String; 2],
    /// Its tournament or its name, or nothing.
    #[serde(default)]
    pub event: String,
    /// The tags that the player has given it.
    #[serde(default)]
    pub tags: Vec<String>,
    /// The side that the player had in it, where a list of the library knows that.
    #[serde(default)]
    pub own_side: Option<Side>,
}

/// A stored study.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct StudyEntry {
    /// Its number.
    pub id: u32,
    /// Its name.
    pub title: String,
    /// When it was last open, in local time.
    pub opened: String,
    /// How many games it has.
    pub games: usize,
}
