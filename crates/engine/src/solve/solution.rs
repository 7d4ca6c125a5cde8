//! What the solver answers.

use ponnuki_rules::{Move, Point, PointSet};
use serde::{Deserialize, Serialize};

/// What the side to move gets with best play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It kills a group, with no ko.
    Kills,
    /// Its group lives, with no ko.
    Lives,
    /// Its group lives in seki.
    Seki,
    /// The stones at stake hang on a ko, and it can do no better.
    Ko,
    /// It wins a few stones.
    Captures,
    /// It saves a few stones.
    Saves,
    /// It gains points, but decides the fate of no stones.
    Gains,
    /// No move seems to change anything.
    #[default]
    Settled,
}

/// The answer to a position, for the side to move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// The first moves that work, the best first. Where nothing is at stake it is the best try.
    pub moves: Vec<Point>,
    /// Best play by both sides, from the first of those moves until the fight is decided.
    pub line: Vec<Move>,
    /// Whether exact reading has shown that the moves work, that passing doesn't, and that no
    /// move does better. It takes the stones around `region` to be safe. Otherwise the answer is
    /// the net's judgement.
    pub proved: bool,
    /// What the moves achieve.
    pub outcome: Outcome,
    /// The stones whose fate they decide.
    pub stake: PointSet,
    /// Where the fight is.
    pub region: PointSet,
    /// Each first move that was read, followed by the best play after it.
    pub tries: Vec<Vec<Move>>,
}
