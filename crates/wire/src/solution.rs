//! What the solver shows beside a study.

use ponnuki_table::Spot;
use serde::{Deserialize, Serialize};

/// The solver's answer for the position on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SolutionView {
    /// Whether it is still reading, and has no answer yet.
    pub is_reading: bool,
    /// The answer in one sentence, or that it is reading.
    pub answer: String,
    /// The other answers, the line, and whether it is proved.
    pub details: String,
    /// The first moves that work, the best first.
    pub moves: Vec<Spot>,
    /// The stones whose fate they decide.
    pub stake: Vec<Spot>,
}
