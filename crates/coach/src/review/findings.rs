//! What a review has found.

use std::collections::HashSet;

use ponnuki_engine::RankEvidence;
use ponnuki_records::{NodeId, Record};
use ponnuki_rules::{ByColour, Colour, Move, Position};

use super::appraisal::Appraisal;
use super::grade::Grade;

const MISTAKES_A_SIDE: usize = 3;
const MISTAKES_OF_ONE_SIDE: usize = 5;

/// One move of the main line, and how the game stood after it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// From 1.
    pub number: usize,
    /// Its node in the record.
    pub node: NodeId,
    /// Who played.
    pub colour: Colour,
    /// What they played.
    pub played: Move,
    /// What the engine recommends.
    pub best: Move,
    /// The difference. Never negative.
    pub points_lost: f32,
    /// Black's chance of winning, from 0 to 1.
    pub black_winrate: f32,
    /// The points by which Black is ahead.
    pub black_lead: f32,
    /// How good it was.
    pub grade: Grade,
}

/// A move that mattered.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The move's number.
    pub number: usize,
    /// What it was played on.
    pub before: Position,
    /// What was wrong with it.
    pub appraisal: Appraisal,
    /// How much the player can learn from it.
    pub(super) worth: f32,
}

/// What has been found in a game.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The moves that have been looked at, from the first on.
    pub moves: Vec<ReviewedMove>,
    /// The few to learn from, in the order of play. There are none until it is done.
    pub mistakes: Vec<Mistake>,
    /// How much of the work is done, from 0 to 1.
    pub progress: f32,
    /// The [name](ponnuki_engine::Analyst::name) of the net or the program whose opinion this is.
    pub analyst: String,
    /// How often it has been [deepened](crate::Reviewer::depth).
    pub depth: u8,
    /// The only side whose moves were checked.
    pub(super) side: Option<Colour>,
    pub(super) unlisted: Vec<Mistake>,
    /// The [key](crate::line_key) of the game.
    pub(super) line: String,
    /// The day of the game, if its record says.
    pub(super) date: Option<String>,
    pub(super) ranks: ByColour<RankEvidence>,
}

impl Review {
    /// The points that a side lost with each of its moves, on average.
    pub fn mean_loss(&self, colour: Colour) -> f32 {
        mean_loss(&self.moves, colour)
    }

    /// Every mistake that has been checked, whether it is listed or not.
    pub fn all_mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().chain(&self.unlisted)
    }

    /// Lists the mistakes that are worth most, of one side or of both. To miss one point twice is
    /// one mistake.
    pub(super) fn list(&mut self, mut mistakes: Vec<Mistake>, side: Option<Colour>) {
        mistakes.sort_by(|a, b| b.worth.total_cmp(&a.worth).then(a.number.cmp(&b.number)));
        let most = if side.is_some() { MISTAKES_OF_ONE_SIDE } else { MISTAKES_A_SIDE };
        let mut told = HashSet::new();
        (self.mistakes, self.unlisted) =
            mistakes.into_iter().partition(|Mistake { appraisal, .. }| {
                let own = told.iter().filter(|&&(colour, _)| colour == appraisal.colour).count();
                side.is_none_or(|side| side == appraisal.colour)
                    && own < most
                    && told.insert((appraisal.colour, appraisal.best()))
            });
        self.mistakes.sort_by_key(|mistake| mistake.number);
    }
}

pub(super) fn mean_loss(moves: &[ReviewedMove], colour: Colour) -> f32 {
    let own = || moves.iter().filter(|played| played.colour == colour);
    own().fold(0.0, |sum, played| sum + played.points_lost) / own().count().max(1) as f32
}

/// The position that a node's move was played on, and that move.
#[doc(hidden)]
pub fn position_before(record: &Record, node: NodeId) -> Option<(Position, Move)> {
    let mut position = record.position(node);
    let turn = position.undo()?;
    position.set_to_move(turn.colour);
    Some((position, turn.play))
}

/// The name that a problem is stored under. One position is one problem, however often it is
/// loaded or reviewed.
#[doc(hidden)]
pub fn problem_key(position: &Position) -> String {
    format!("{} {} {:016x}", position.size(), position.to_move().letter(), position.board().key())
}
