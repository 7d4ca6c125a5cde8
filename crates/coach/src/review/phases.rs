//! A review summed up for the opening, the middle game and the endgame.

use std::ops::RangeInclusive;

use ponnuki_rules::{ByColour, Size};
use ponnuki_words::{Message, coach as words};

use super::findings::{Review, ReviewedMove, mean_loss};

/// The moves after which the opening and the middle game end on 19×19. Other boards go by their area.
const OPENING_ENDS: usize = 50;
const MIDDLE_GAME_ENDS: usize = 160;

/// A part of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[doc(hidden)]
pub enum GamePhase {
    Opening,
    MiddleGame,
    Endgame,
}

impl GamePhase {
    pub(super) fn of_move(number: usize, size: Size) -> Self {
        match (number * 361).div_ceil(size.area()) {
            scaled if scaled <= OPENING_ENDS => Self::Opening,
            scaled if scaled <= MIDDLE_GAME_ENDS => Self::MiddleGame,
            _ => Self::Endgame,
        }
    }
}

/// How each side played in one part of a game.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct PhaseSummary {
    pub phase: GamePhase,
    pub moves: RangeInclusive<usize>,
    /// The points lost a move.
    pub mean_loss: ByColour<f32>,
}

impl PhaseSummary {
    /// `Opening, 1-50`.
    pub fn title(&self) -> Message {
        let (first, last) = (*self.moves.start(), *self.moves.end());
        match self.phase {
            GamePhase::Opening => words::opening(first, last),
            GamePhase::MiddleGame => words::middle_game(first, last),
            GamePhase::Endgame => words::endgame(first, last),
        }
    }

    /// `Black 0.8, White 1.2`.
    pub fn losses(&self) -> Message {
        words::both_losses(
            format!("{:.1}", self.mean_loss.black),
            format!("{:.1}", self.mean_loss.white),
        )
    }
}

impl Review {
    /// The parts that a game on a board of this size has reached.
    #[doc(hidden)]
    pub fn phases(&self, size: Size) -> Vec<PhaseSummary> {
        let phase = |played: &ReviewedMove| GamePhase::of_move(played.number, size);
        let summary = |moves: &[ReviewedMove]| PhaseSummary {
            phase: phase(&moves[0]),
            moves: moves[0].number..=moves[moves.len() - 1].number,
            mean_loss: ByColour::from_fn(|colour| mean_loss(moves, colour)),
        };
        self.moves.chunk_by(|a, b| phase(a) == phase(b)).map(summary).collect()
    }
}
