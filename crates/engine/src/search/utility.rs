//! What a position is worth: winning, and a little for every point.

use std::f32::consts::FRAC_2_PI;

use ponnuki_rules::{Colour, Size};

/// The worth of points measured from zero, and from the score that the root expects.
const STATIC_SCORE: f32 = 0.1;
const DYNAMIC_SCORE: f32 = 0.3;
/// No utility is further from zero.
pub(super) const RADIUS: f32 = 1.0 + STATIC_SCORE + DYNAMIC_SCORE;
/// The most that one evaluation weighs, as a finished game does.
const MOST_WEIGHT: f32 = 8.0;
/// An evaluation with about this error weighs 1.
const TYPICAL_ERROR: f32 = 0.25;
/// The means of the upper three of six equally likely slices of the standard normal curve.
const NORMAL_SLICES: [f32; 3] = [0.212, 0.682, 1.499];

/// Turns Black's value into this side's, and back.
pub(super) fn sign(colour: Colour) -> f32 {
    match colour {
        Colour::Black => 1.0,
        Colour::White => -1.0,
    }
}

/// Black's prospects, as means over some evaluations.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Values {
    pub(super) utility: f32,
    pub(super) utility_square: f32,
    /// The chance of winning less that of losing.
    pub(super) win_loss: f32,
    pub(super) score: f32,
    pub(super) score_square: f32,
    pub(super) lead: f32,
}

impl Values {
    pub(super) fn add(&mut self, other: &Self, share: f32) {
        self.utility += share * other.utility;
        self.utility_square += share * other.utility_square;
        self.win_loss += share * other.win_loss;
        self.score += share * other.score;
        self.score_square += share * other.score_square;
        self.lead += share * other.lead;
    }

    pub(super) fn utility_variance(&self) -> f32 {
        (self.utility_square - self.utility * self.utility).max(0.0)
    }

    pub(super) fn score_deviation(&self) -> f32 {
        (self.score_square - self.score * self.score).max(0.0).sqrt()
    }

    /// Moves the mean and keeps the spread.
    pub(super) fn set_utility(&mut self, utility: f32) {
        self.utility_square = self.utility_variance() + utility * utility;
        self.utility = utility;
    }
}

/// Values, and how much evidence stands behind them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Estimate {
    pub(super) values: Values,
    pub(super) weight: f32,
    /// The sum of the evaluations' squared weights.
    pub(super) weight_square: f32,
}

/// How wrong the net expects its own numbers to be.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Errors {
    pub(super) win_loss: f32,
    pub(super) score: f32,
}

/// The utility function of one search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Utility {
    static_scale: f32,
    dynamic_scale: f32,
    centre: f32,
}

impl Utility {
    /// Centred near the expected score, so that points still matter to a side far ahead or behind.
    pub(super) fn new(size: Size, expected_score: f32) -> Self {
        let side = (size.area() as f32).sqrt();
        let dynamic_scale = 0.75 * side;
        let centre = expected_score - (0.2 * expected_score).clamp(-dynamic_scale, dynamic_scale);
        Self { static_scale: 2.0 * side, dynamic_scale, centre }
    }

    /// The utility of these chances, with the score taken as normally distributed.
    pub(super) fn of(&self, values: &Values) -> f32 {
        let deviation = values.score_deviation();
        let around = |z: &f32| {
            self.of_score(values.score + z * deviation)
                + self.of_score(values.score - z * deviation)
        };
        values.win_loss + NORMAL_SLICES.iter().map(around).sum::<f32>() / 6.0
    }

    fn of_score(&self, score: f32) -> f32 {
        FRAC_2_PI
            * (STATIC_SCORE * (score / self.static_scale).atan()
                + DYNAMIC_SCORE * ((score - self.centre) / self.dynamic_scale).atan())
    }

    /// What one more point is worth at this score.
    pub(super) fn slope(&self, score: f32) -> f32 {
        let slope = |offset: f32, scale: f32| scale / (scale * scale + offset * offset);
        FRAC_2_PI
            * (STATIC_SCORE * slope(score, self.static_scale)
                + DYNAMIC_SCORE * slope(score - self.centre, self.dynamic_scale))
    }

    /// One evaluation, weighed by the net's confidence if it states any.
    pub(super) fn estimate(&self, mut values: Values, errors: Option<Errors>) -> Estimate {
        values.set_utility(self.of(&values));
        let weight = errors.map_or(1.0, |errors| {
            let error = errors.win_loss + errors.score * self.slope(values.score);
            TYPICAL_ERROR / (error + TYPICAL_ERROR / MOST_WEIGHT)
        });
        Estimate { values, weight, weight_square: weight * weight }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_slices_come_close_to_the_integral() {
        let utility = Utility::new(Size::square(19).unwrap(), 4.0);
        for (score, deviation) in [(0.0, 0.0), (3.0, 5.0), (-12.0, 15.0), (40.0, 30.0)] {
            let (mut sum, mut mass) = (0.0, 0.0);
            for z in (-500..=500).map(|step| step as f32 / 100.0) {
                let density = (-z * z / 2.0).exp();
                sum += density * utility.of_score(score + z * deviation);
                mass += density;
            }
            let score_square = score * score + deviation * deviation;
            let sliced = utility.of(&Values { score, score_square, ..Values::default() });
            assert!((sliced - sum / mass).abs() < 0.005, "{score}: {sliced} and {}", sum / mass);
        }
    }

    #[test]
    fn the_slope_is_the_derivative() {
        let utility = Utility::new(Size::square(9).unwrap(), -20.0);
        for score in [-30.0, -16.0, 0.0, 9.0] {
            let rise = utility.of_score(score + 0.05) - utility.of_score(score - 0.05);
            assert!((utility.slope(score) - rise / 0.1).abs() < 1e-4, "{score}");
        }
    }
}
