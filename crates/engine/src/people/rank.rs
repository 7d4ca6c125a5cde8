//! Estimates a player's rank from their moves alone.
//!
//! It asks how likely a move is for a weak player, for a strong one, and for the built-in net. A linear
//! formula turns those figures into a rank that is right on average. One move says very little, and the
//! mean over a game says a good deal. When either net changes, `benchmarks/levels formula` fits it again.

use std::iter::Sum;

use ponnuki_neural::Precision;
use ponnuki_rules::{Move, Position};
use serde::{Deserialize, Serialize};

use super::{HumanPolicy, policy_index};
use crate::{Evaluator, Level, Net, Query};

/// The ranks that the net is asked about, in steps above 30k: 20k and 5d.
const ASKED: [u8; 2] = [10, 34];
/// Added to each chance, so that one very odd move doesn't outweigh many others.
const LEAST_CHANCE: f32 = 0.001;
/// Smaller boards are too unlike those of the games that the formulas come from.
const LEAST_AREA: usize = 7 * 7;
const LEAST_MOVES: u32 = 10;

/// How the moves on one size of board are read. All deviations are in ranks.
struct Formula {
    constant: f32,
    /// For the logarithm of each of the three chances.
    weights: [f32; 3],
    /// The error of one move's figure, which averages out over a game.
    move_deviation: f32,
    /// The error that all the moves of a game share.
    game_deviation: f32,
}

const ON_9X9: Formula = Formula {
    constant: 19.98,
    weights: [-31.69, 17.15, 11.06],
    move_deviation: 25.1,
    game_deviation: 5.4,
};
const ON_19X19: Formula = Formula {
    constant: 22.42,
    weights: [-35.24, 30.19, 3.53],
    move_deviation: 26.7,
    game_deviation: 5.0,
};

/// The error that all of a player's games share, as servers and styles differ.
const PLAYER_DEVIATION: f32 = 2.0;
/// What is believed of a player before any move: a mean in steps above 30k, and its deviation.
const PRIOR: (f32, f32) = (20.0, 9.0);
const NINTH_DAN: f32 = 38.0;

/// What one player's moves in one game say of their rank. That of several moves is added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct RankEvidence {
    moves: u32,
    /// The sums, over the moves, of the rank that each suggests and of the squares of its errors.
    steps: f32,
    move_variance: f32,
    game_variance: f32,
}

/// A rank in steps above 30k, and its standard deviation.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct RankEstimate {
    pub steps: f32,
    pub deviation: f32,
}

impl HumanPolicy {
    /// The figures of a move that the formulas weigh, unless it is a pass or is illegal.
    pub fn log_chances(&mut self, before: &Position, played: Move) -> Option<[f32; 3]> {
        played.point().filter(|_| before.check(played).is_ok())?;
        // Each symmetry has errors of its own, and they average out if the moves take turns at them.
        let (symmetry, index) =
            ((before.turns().len() / 2 % 8) as u8, policy_index(before, played));
        let [weak, strong] = ASKED.map(|steps| self.chances(before, steps, symmetry)[index]);
        let best_play =
            self.best_play.get_or_insert_with(|| Evaluator::new(&Net::built_in(Precision::Fast)));
        let best =
            best_play.evaluate(before, &Query { symmetry, ..Query::default() }).policy[index];
        Some([weak, strong, best].map(|chance| (chance.max(0.0) + LEAST_CHANCE).ln()))
    }

    /// What a move says of its player's rank.
    pub fn evidence(&mut self, before: &Position, played: Move) -> RankEvidence {
        let size = before.size();
        let figures = (size.area() >= LEAST_AREA).then(|| self.log_chances(before, played));
        let Some(figures) = figures.flatten() else { return RankEvidence::default() };
        let large = crate::play::largeness(size);
        let mixed =
            |of: &dyn Fn(&Formula) -> f32| (1.0 - large) * of(&ON_9X9) + large * of(&ON_19X19);
        let steps = |formula: &Formula| {
            formula.constant + formula.weights.iter().zip(figures).map(|(a, b)| a * b).sum::<f32>()
        };
        RankEvidence {
            moves: 1,
            steps: mixed(&steps),
            move_variance: mixed(&|it| it.move_deviation).powi(2),
            game_variance: mixed(&|it| it.game_deviation).powi(2),
        }
    }
}

impl Sum for RankEvidence {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |all, part| Self {
            moves: all.moves + part.moves,
            steps: all.steps + part.steps,
            move_variance: all.move_variance + part.move_variance,
            game_variance: all.game_variance + part.game_variance,
        })
    }
}

impl RankEvidence {
    /// The rank that the game suggests and the variance of its error, if it has moves enough.
    fn mean(self) -> Option<(f32, f32)> {
        let moves = self.moves as f32;
        let variance = (self.move_variance / moves + self.game_variance) / moves;
        Some((self.steps / moves, variance))
            .filter(|(steps, _)| self.moves >= LEAST_MOVES && steps.is_finite() && variance > 0.0)
    }
}

impl RankEstimate {
    /// The nearest rank.
    pub fn level(self) -> Level {
        Level::ranked(self.steps.round() as u8)
    }

    /// The deviation in whole ranks.
    pub fn ranks_either_way(self) -> u32 {
        self.deviation.round().max(1.0) as u32
    }

    /// From one player's games, if any of them says enough.
    pub fn of(games: impl IntoIterator<Item = RankEvidence>) -> Option<Self> {
        let (steps, variance) = combined(games.into_iter().filter_map(RankEvidence::mean))?;
        let measured = (steps, variance + PLAYER_DEVIATION.powi(2));
        let (steps, variance) = combined([measured, (PRIOR.0, PRIOR.1.powi(2))].into_iter())?;
        Some(Self { steps: steps.clamp(0.0, NINTH_DAN), deviation: variance.sqrt() })
    }
}

/// The mean of some measurements, each weighed by its variance, and the variance of that mean.
fn combined(measurements: impl Iterator<Item = (f32, f32)>) -> Option<(f32, f32)> {
    let (sum, weight) = measurements.fold((0.0, 0.0), |(sum, weight), (value, variance)| {
        (sum + value / variance, weight + 1.0 / variance)
    });
    (weight > 0.0).then(|| (sum / weight, 1.0 / weight))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(moves: usize, steps: f32) -> RankEvidence {
        let one = RankEvidence { moves: 1, steps, move_variance: 1600.0, game_variance: 9.0 };
        std::iter::repeat_n(one, moves).sum()
    }

    #[test]
    fn more_moves_and_more_games_give_a_surer_estimate() {
        let cases = [vec![game(20, 30.0)], vec![game(100, 30.0)], vec![game(100, 30.0); 10]];
        let estimates = cases.map(|games| RankEstimate::of(games).unwrap());
        assert!(estimates.is_sorted_by(|a, b| a.deviation > b.deviation && a.steps < b.steps));
        assert!((29.0..30.0).contains(&estimates[2].steps), "{estimates:?}");
    }

    #[test]
    fn a_few_moves_say_nothing_and_no_estimate_is_off_the_scale() {
        assert_eq!(RankEstimate::of([game(9, 30.0), RankEvidence::default()]), None);
        assert_eq!(RankEstimate::of([game(50, f32::NAN)]), None);
        let steps = [-500.0, 500.0].map(|steps| RankEstimate::of([game(50, steps)]).unwrap().steps);
        assert_eq!(steps, [0.0, NINTH_DAN]);
    }
}
