//! The stored games and studies, and the other things that a board can open.

use ponnuki_records::{Collection, ReadError, read, safe_line};
use ponnuki_store::{Store, StoreError};
use serde::{Deserialize, Serialize};

use crate::File;

/// The largest file that a board can send.
pub const MOST_UPLOAD_BYTES: usize = 10_000_000;

/// Something to put on the board.
///
/// In JSON: `{"type": "game", "id": 7}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

/// What is stored, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Library {
    /// The games.
    pub games: Vec<GameEntry>,
    /// The studies.
    pub studies: Vec<StudyEntry>,
}

/// A stored game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// How many moves stand.
    pub moves: usize,
    /// As a record gives it, once the game is over.
    pub result: Option<String>,
    /// Whether it is the game of this room.
    pub on_the_board: bool,
    /// Whether another copy of Ponnuki is playing it.
    pub elsewhere: bool,
}

/// A stored study.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Library {
    pub(crate) fn of(store: &Store, on_the_board: Option<u32>) -> Result<Self, StoreError> {
        let games = store.games()?.into_iter().map(|game| {
            let on_the_board = Some(game.id.0) == on_the_board;
            GameEntry {
                id: game.id.0,
                players: [&game.players.black, &game.players.white].map(|name| safe_line(name)),
                played: game.played,
                game: game.game,
                size: game.size,
                moves: game.moves,
                result: game.result,
                on_the_board,
                elsewhere: game.in_use && !on_the_board,
            }
        });
        let studies = store.studies()?.into_iter().map(|study| StudyEntry {
            id: study.id,
            title: study.title,
            opened: study.opened,
            games: study.games,
        });
        Ok(Self { games: games.collect(), studies: studies.collect() })
    }
}

/// The records in an upload. The error is a clause for the player.
pub(crate) fn read_upload(file: &File) -> Result<Collection, String> {
    let name: String = safe_line(&file.name).chars().take(100).collect();
    let name = if name.is_empty() { "that text" } else { &name };
    let failed = |cause: &dyn ToString| format!("can't open {name}: {}", cause.to_string());
    let too_large = ReadError::TooLarge { limit: MOST_UPLOAD_BYTES / 1_000_000, unit: "MB" };
    if file.base64.len() > MOST_UPLOAD_BYTES.div_ceil(3) * 4 {
        return Err(failed(&too_large));
    }
    let bytes = file.bytes().ok_or_else(|| failed(&"it was damaged on the way"))?;
    read(&bytes).map_err(|error| failed(&error))
}
