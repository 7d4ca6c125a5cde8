//! Strengths. A weak level overlooks moves; it never chooses a bad one on purpose.

use std::fmt;
use std::str::FromStr;

use ponnuki_rules::{Point, PointSet, Position};

/// Points within this many steps of the last stone are near it.
const NEARBY: usize = 2;

/// How strongly the engine plays. Weak levels count visits, so they are alike on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A beginner can beat it.
    One,
    /// Clearly stronger than [`One`](Self::One).
    Two,
    /// As well as its limits allow.
    #[default]
    Max,
}

/// A name that is no level's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are 1, 2 and max")]
pub struct UnknownLevel;

impl Level {
    pub(super) fn sight(self) -> Option<Sight> {
        match self {
            Self::One => Some(Sight { far: 0.02, near: 0.12, obvious: 0.4, visits: 4 }),
            Self::Two => Some(Sight { far: 0.2, near: 0.6, obvious: 1.5, visits: 12 }),
            Self::Max => None,
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        match text.trim().to_ascii_lowercase().as_str() {
            "1" => Ok(Self::One),
            "2" => Ok(Self::Two),
            "max" => Ok(Self::Max),
            _ => Err(UnknownLevel),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::One => "1",
            Self::Two => "2",
            Self::Max => "max",
        })
    }
}

/// How much of the board a weak level sees, and how far it reads.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    /// The chance of noticing a move far from the last stone, and near it.
    far: f32,
    near: f32,
    /// The chance that is added for a move the net is sure of.
    obvious: f32,
    pub(super) visits: u32,
}

impl Sight {
    /// Some of the points on offer: at least two if there are two, so that the worst is not played.
    pub(super) fn notice(
        &self,
        position: &Position,
        offered: &PointSet,
        policy: &[f32],
        random: &mut fastrand::Rng,
    ) -> PointSet {
        let last = position.turns().last().and_then(|turn| turn.play.point());
        let chance = |point: Point| {
            let steps = last.map(|at| at.x().abs_diff(point.x()) + at.y().abs_diff(point.y()));
            let base =
                if steps.is_some_and(|steps| steps <= NEARBY) { self.near } else { self.far };
            base + self.obvious * policy[position.size().index(point)].max(0.0)
        };
        let mut noticed = PointSet::EMPTY;
        while noticed.len() < offered.len().min(2) {
            noticed |= offered.iter().filter(|&point| random.f32() < chance(point)).collect();
        }
        noticed
    }
}
