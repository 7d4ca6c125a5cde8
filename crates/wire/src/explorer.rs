//! What other people have played in a study's position.

use ponnuki_table::{Side, Spot};
use serde::{Deserialize, Serialize};

use crate::GameEntry;

/// Where a study's position is looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ExplorerSource {
    /// In the library's games: the whole board, or the study's region in its place.
    Library,
    /// The same, with the region anywhere on the board.
    Anywhere,
    /// In the built-in openings.
    Openings,
}

/// What was found for the position on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ExplorerView {
    /// Where it was looked up.
    pub source: ExplorerSource,
    /// How much was found, or why nothing could be.
    pub summary: String,
    /// The next moves, the commonest first.
    pub moves: Vec<NextMove>,
    /// A page of the library's games that were found.
    pub games: Vec<FoundGame>,
    /// Which page that is, from 1.
    pub page: usize,
    /// How many there are.
    pub pages: usize,
}

impl ExplorerView {
    /// A view with nothing found.
    pub fn new(source: ExplorerSource, summary: String) -> Self {
        Self { source, summary, moves: Vec::new(), games: Vec::new(), page: 1, pages: 1 }
    }
}

/// A move that people have played next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct NextMove {
    /// Where, unless it is a pass.
    pub at: Option<Spot>,
    /// The side to move, unless only the other side has played it.
    pub side: Side,
    /// Its part of all the next moves, from 0 to 1.
    pub share: f32,
    /// In how many games it was played.
    pub games: usize,
    /// The part of those with a winner that its player won, where the games are known.
    pub won: Option<f32>,
    /// Its figures in words.
    pub text: String,
}

impl NextMove {
    /// A move whose figures are still to be filled in.
    pub fn new(at: Option<Spot>, side: Side) -> Self {
        Self { at, side, share: 0.0, games: 0, won: None, text: String::new() }
    }
}

/// A game that holds the position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FoundGame {
    /// The game.
    pub game: GameEntry,
    /// After how many moves.
    pub move_number: usize,
}
