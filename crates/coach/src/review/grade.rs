//! The mark that a review gives each move.

use ponnuki_rules::{Colour, Move, Size};
use ponnuki_table::{BoardView, Side};
use ponnuki_words::{Message, coach as words};

use super::appraisal::{Appraisal, name};

const BEST_POINTS: f32 = 0.5;
/// A smaller loss is within what nets disagree by.
const LEAST_MISTAKE: f32 = 2.0;

/// The points that make a mistake large: 6 on 9×9, and 11 on 19×19.
pub(super) fn large_loss(size: Size) -> f32 {
    1.5 + (size.area() as f32).sqrt() / 2.0
}

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// It is the engine's choice, or as good.
    Best,
    /// It lost less than two points.
    Good,
    /// It seems to have lost more, but has not been checked.
    Doubtful,
    /// It has been checked, and the engine isn't sure.
    Unclear,
    /// Every look agrees that it lost points.
    Mistake,
    /// A large mistake.
    Blunder,
}

impl Grade {
    pub(super) fn unchecked(points_lost: f32) -> Self {
        match points_lost {
            ..BEST_POINTS => Self::Best,
            ..LEAST_MISTAKE => Self::Good,
            _ => Self::Doubtful,
        }
    }

    /// The grade of a move that has been checked on a board of this size.
    pub fn of(appraisal: &Appraisal, size: Size) -> Self {
        match Self::unchecked(appraisal.points_lost) {
            Self::Doubtful if !appraisal.is_sure => Self::Unclear,
            Self::Doubtful if appraisal.points_lost >= large_loss(size) => Self::Blunder,
            Self::Doubtful => Self::Mistake,
            good => good,
        }
    }

    /// Whether it is a mistake, large or small.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
    }

    /// A sentence on a move of this grade, with points named as on this board.
    #[doc(hidden)]
    pub fn sentence(
        self,
        board: &BoardView,
        colour: Colour,
        played: Move,
        best: Move,
        points_lost: f32,
    ) -> Message {
        let (play, best) =
            (words::move_by(Side::from(colour), name(board, played)), name(board, best));
        let cost = words::cost(points_lost.round());
        match self {
            Self::Best => words::grade_best(play),
            Self::Good => words::grade_good(play),
            Self::Doubtful => words::grade_doubtful(play, cost, best),
            Self::Unclear => words::grade_unclear(play, best),
            Self::Mistake | Self::Blunder => words::grade_mistake(play, cost, best),
        }
    }
}
