//! What a search has found, for the side to move.

use ponnuki_rules::{Colour, Move};

use super::utility::{Values, sign};
use crate::Evaluation;

/// One side's prospects.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Outlook {
    /// The chance of winning, from 0 to 1. A draw counts half.
    pub winrate: f32,
    /// The points by which the side is ahead: the figure to show to people.
    pub lead: f32,
    /// The mean final score, which the risks that a losing side takes exaggerate.
    pub score_mean: f32,
    /// The standard deviation of the final score.
    pub score_deviation: f32,
    /// What the search maximises, from −1.4 to 1.4.
    pub utility: f32,
}

impl Outlook {
    pub(super) fn new(values: &Values, side: Colour) -> Self {
        let sign = sign(side);
        Self {
            winrate: ((1.0 + sign * values.win_loss) / 2.0).clamp(0.0, 1.0),
            lead: sign * values.lead,
            score_mean: sign * values.score,
            score_deviation: values.score_deviation(),
            utility: sign * values.utility,
        }
    }

    /// The opponent's prospects.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self {
            winrate: 1.0 - self.winrate,
            lead: -self.lead,
            score_mean: -self.score_mean,
            utility: -self.utility,
            ..self
        }
    }
}

/// A move that the search has weighed.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub play: Move,
    /// How often it was searched.
    pub visits: u32,
    /// The net's probability for it, before any search.
    pub prior: f32,
    /// The mover's prospects after it.
    pub outlook: Outlook,
    /// How far the utility may be overrated: the lower confidence bound lies this far below.
    pub uncertainty: f32,
    /// The best play for both, starting with this move, each with its visits.
    pub variation: Vec<(Move, u32)>,
    /// Ownership after it, if that was asked for.
    pub ownership: Option<Vec<f32>>,
    /// The mirror image that was searched in its place.
    pub twin_of: Option<Move>,
    #[doc(hidden)]
    #[serde(skip)]
    pub raw: Option<RawCandidate>,
}

/// What only KataGo's protocols report of a move. A weight is visits, each counted by how sure the
/// net was.
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(hidden)]
pub struct RawCandidate {
    /// The weight of the position after the move, however the search came to it.
    pub weight: f32,
    /// The part of that which came by this move.
    pub edge_weight: f32,
    /// The weight that it has earned in hindsight. It never rises down the list.
    pub earned_weight: f32,
    pub ownership_deviation: Option<Vec<f32>>,
}

/// What only KataGo's protocols report of the root.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct RawRoot {
    /// The net's opinion before any search.
    pub evaluation: Evaluation,
    pub weight: f32,
    /// How much each point's ownership varies among the positions that were searched.
    pub ownership_deviation: Option<Vec<f32>>,
}

/// The state of a search. Every figure is for [`to_move`](Self::to_move).
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// Whose move was searched.
    pub to_move: Colour,
    /// Visits at the root.
    pub visits: u32,
    /// The prospects, averaged over the search.
    pub outlook: Outlook,
    /// The moves, best first. Never empty: before any has a visit, it holds the likeliest.
    pub candidates: Vec<Candidate>,
    /// The net's probability for each point in reading order, then for passing; −1 where illegal.
    pub policy: Vec<f32>,
    /// From 1 for the mover's points to −1 for the opponent's, in reading order, if asked for.
    pub ownership: Option<Vec<f32>>,
    #[doc(hidden)]
    #[serde(skip)]
    pub raw: Option<Box<RawRoot>>,
}

impl Analysis {
    /// The best move.
    pub fn best(&self) -> &Candidate {
        &self.candidates[0]
    }
}
