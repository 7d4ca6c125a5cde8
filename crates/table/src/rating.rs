//! A club's ladder: Elo ratings on the scale of ranks, so that a gap is also a handicap.

use ponnuki_rules::{ByColour, Colour, Size};

use crate::Rank;

const POINTS_A_RANK: f64 = 100.0;
/// A gap of this many points makes the odds ten to one.
const TENFOLD_GAP: f64 = 400.0;
/// The most that one game moves a newcomer, and a regular.
const STAKES: (f64, f64) = (120.0, 24.0);
/// After this many games a newcomer's stake has halved.
const HALVING_GAMES: f64 = 5.0;

/// A place on a ladder: 0 to 99 points is 30k, and each further hundred is a rank.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The points.
    pub points: f64,
    /// How many rated games they rest on.
    pub games: u32,
}

impl Rating {
    /// So many points, after so many games.
    pub fn new(points: f64, games: u32) -> Self {
        Self { points, games }
    }

    /// Where someone starts who says that they have this rank: in the middle of it.
    pub fn of(rank: Rank) -> Self {
        Self::new((f64::from(rank.number()) + 0.5) * POINTS_A_RANK, 0)
    }

    /// The rank that the points stand for.
    pub fn rank(self) -> Rank {
        Rank::default().stepped((self.points / POINTS_A_RANK).max(0.0) as i8)
    }

    /// Both players' ratings after a game at this handicap, which `winner` won or nobody did.
    pub fn after_game(
        before: ByColour<Self>,
        size: Size,
        handicap: usize,
        winner: Option<Colour>,
    ) -> ByColour<Self> {
        // The first stone only cancels komi, which is worth half of one.
        let stones = (handicap as f64 - 0.5).max(0.0);
        let head_start = stones * POINTS_A_RANK * 361.0 / size.area() as f64;
        let lead = before.black.points + head_start - before.white.points;
        let expected = 1.0 / (1.0 + 10f64.powf(-lead / TENFOLD_GAP));
        let surprise = winner.map_or(0.5, |winner| f64::from(winner == Colour::Black)) - expected;
        ByColour::from_fn(|colour| {
            let Self { points, games } = before[colour];
            let stake = (STAKES.0 / (1.0 + f64::from(games) / HALVING_GAMES)).max(STAKES.1);
            let gain = stake * if colour == Colour::Black { surprise } else { -surprise };
            Self::new((points + gain).max(0.0), games.saturating_add(1))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_is_worth_as_much_as_it_was_unlikely() {
        // Black's points, White's, the board, the handicap, and what a regular Black gains.
        let cases = [
            ("equals", 2000.0, 2000.0, 19, 0, 12),
            ("four ranks weaker, even", 1600.0, 2000.0, 19, 0, 22),
            ("four ranks stronger, even", 2000.0, 1600.0, 19, 0, 2),
            ("a handicap that closes the gap", 1650.0, 2000.0, 19, 4, 12),
            ("a stone is worth more on 9x9", 1330.0, 2000.0, 9, 2, 12),
        ];
        for (name, black, white, side, handicap, gain) in cases {
            let before = ByColour { black: Rating::new(black, 50), white: Rating::new(white, 50) };
            let size = Size::square(side).unwrap();
            let after = Rating::after_game(before, size, handicap, Some(Colour::Black));
            assert_eq!((after.black.points - black).round() as i32, gain, "{name}");
            assert_eq!((white - after.white.points).round() as i32, gain, "{name}");
        }
    }

    #[test]
    fn a_rank_survives_being_a_rating() {
        for number in 0..=47 {
            let rank = Rank::from_number(number).unwrap();
            assert_eq!(Rating::of(rank).rank(), rank);
        }
        assert_eq!(Rating::new(1e9, 0).rank().to_string(), "9p");
    }
}
