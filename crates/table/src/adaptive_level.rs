//! The adaptive level, which sets each game's difficulty from the player's earlier results.

use ponnuki_rules::Size;
use ponnuki_words::{Message, list, sentences, table as words};

use crate::Rank;

/// Below 30k the computer can't get weaker, so the player takes stones.
const LOWEST: i8 = -8;
/// 9 dan.
const HIGHEST: i8 = 38;
/// The step shrinks each time that a win follows a loss or a loss a win, so that the level settles.
const STEPS: [i8; 4] = [4, 3, 2, 1];
/// After this many wins or losses in a row the player's strength has changed, so the step is at
/// least two.
const LONG_RUN: usize = 3;
/// After this many turns the results say more than an estimate from the moves.
const TURNS_TO_FIND_A_LEVEL: usize = 2;

/// How hard the next game is: 0 is an even game with 30k, and each step up is a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AdaptiveLevel(i8);

impl AdaptiveLevel {
    /// What `--level` calls it.
    pub const LEVEL: &str = "adaptive";

    /// So many steps above 30k, or as near as there are.
    pub fn new(steps: i8) -> Self {
        Self(steps.clamp(LOWEST, HIGHEST))
    }

    /// Its steps above 30k.
    pub fn steps(self) -> i8 {
        self.0
    }

    /// The level to play next, given each earlier game's level and whether it was won, oldest
    /// first. A player with no games starts at their own rank, or else at 27k.
    pub fn after(results: &[(Self, bool)], rank: Option<Rank>) -> Self {
        let Some(&(last, won)) = results.last() else {
            return Self::new(rank.map_or(3, |rank| rank.number() as i8));
        };
        let run = results.iter().rev().take_while(|result| result.1 == won).count();
        let step =
            STEPS[turns(results).min(STEPS.len() - 1)].max(if run >= LONG_RUN { 2 } else { 1 });
        Self::new(last.0 + if won { step } else { -step })
    }

    /// The same, or else a level near an estimate of the player's rank, which is in steps above 30k
    /// with its deviation. It leaps only where the last result points, and only while the results
    /// have not yet found the level themselves.
    #[doc(hidden)]
    #[must_use]
    pub fn or_near(self, (steps, deviation): (f32, f32), results: &[(Self, bool)]) -> Self {
        let gap = steps - f32::from(self.0);
        let agrees = results.last().is_none_or(|&(_, won)| won == (gap > 0.0));
        if !agrees || gap.abs() <= deviation || turns(results) >= TURNS_TO_FIND_A_LEVEL {
            return self;
        }
        // It stops a little short, since a game that is too easy does less harm than one too hard.
        Self::new((steps - gap.signum().max(0.0) * deviation / 2.0).round() as i8)
    }

    /// The computer's level.
    pub fn rank(self) -> Rank {
        Rank::default().stepped(self.0)
    }

    /// The player's stones: up to nine on a large board, and five on a small one.
    pub fn handicap(self, size: Size) -> usize {
        let below = usize::from(self.0.min(0).unsigned_abs());
        match below {
            0 => 0,
            _ if size.area() >= 13 * 13 => below + 1,
            _ => (below.div_ceil(2) + 1).min(size.area() / 12),
        }
    }

    /// The level at which a game with this rank and handicap is played, if any is. On a small board
    /// several give the same stones, and it is then the one nearest to `self`.
    #[doc(hidden)]
    pub fn nearest_with(self, rank: Rank, stones: usize, size: Size) -> Option<Self> {
        let fitting = (LOWEST..=HIGHEST)
            .map(Self)
            .filter(|it| it.rank() == rank && it.handicap(size) == stones);
        fitting.min_by_key(|it| it.0.abs_diff(self.0))
    }

    /// [`summary`](Self::summary) in English.
    pub fn describe(results: &[(Self, bool)]) -> Option<String> {
        Self::summary(results).map(|summary| summary.to_string())
    }

    /// `Your last games: lost to 27k, beat 30k with stones.`, if there are any.
    pub fn summary(results: &[(Self, bool)]) -> Option<Message> {
        const SHOWN: usize = 5;
        let game = |&(level, won): &(Self, bool)| {
            let rank = level.rank().to_string();
            match (won, level.0 < 0) {
                (true, false) => words::beat(rank),
                (true, true) => words::beat_with_stones(rank),
                (false, false) => words::lost_to(rank),
                (false, true) => words::lost_to_with_stones(rank),
            }
        };
        let latest = &results[results.len().saturating_sub(SHOWN)..];
        let games = words::last_games(list(latest.iter().map(game)));
        let best = results.iter().filter(|result| result.1).map(|result| result.0.rank()).max();
        let best = best.filter(|_| results.len() > SHOWN);
        let best = best.map(|rank| words::best_win(rank.to_string()));
        (!latest.is_empty()).then(|| sentences([games].into_iter().chain(best)))
    }
}

/// How often a win has followed a loss, or a loss a win.
fn turns(results: &[(AdaptiveLevel, bool)]) -> usize {
    results.windows(2).filter(|pair| pair[0].1 != pair[1].1).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_saves_the_climb_but_never_overrules_the_results() {
        let next = |results: &[(i8, bool)], steps| {
            let results: Vec<_> = results.iter().map(|it| (AdaptiveLevel(it.0), it.1)).collect();
            AdaptiveLevel::after(&results, None).or_near((steps, 4.0), &results).0
        };
        assert_eq!([next(&[], 25.0), next(&[(3, true)], 25.0)], [23, 23]);
        assert_eq!(next(&[(30, false)], 12.0), 12);
        assert_eq!(next(&[(3, true)], 10.0), 7, "it is within its deviation");
        assert_eq!([next(&[(3, false)], 25.0), next(&[(30, true)], 12.0)], [-1, 34]);
        assert_eq!(next(&[(3, true), (7, false), (4, true)], 25.0), 6);
    }

    #[test]
    fn it_closes_in_on_any_player() {
        for strength in LOWEST..HIGHEST {
            let mut results = Vec::new();
            for _ in 0..16 {
                let next = AdaptiveLevel::after(&results, None);
                results.push((next, next.0 <= strength));
            }
            assert!(
                results[14..].iter().all(|game| (game.0.0 - strength).abs() <= 1),
                "{results:?}"
            );
        }
    }

    #[test]
    fn a_game_is_known_by_its_rank_and_its_stones() {
        for size in [5, 7, 9, 13, 19].map(|side| Size::square(side).unwrap()) {
            for level in (LOWEST..=HIGHEST).map(AdaptiveLevel) {
                let (rank, stones) = (level.rank(), level.handicap(size));
                assert_eq!(level.nearest_with(rank, stones, size), Some(level));
                let found = AdaptiveLevel(20).nearest_with(rank, stones, size).unwrap();
                assert_eq!((found.rank(), found.handicap(size)), (rank, stones));
                assert_eq!(level.nearest_with(Rank::default().stepped(3), 2, size), None);
            }
        }
    }

    #[test]
    fn losses_to_the_weakest_level_bring_stones() {
        let (mut results, mut games) = (Vec::new(), Vec::new());
        for _ in 0..4 {
            let next = AdaptiveLevel::after(&results, None);
            let stones = [9, 19].map(|side| next.handicap(Size::square(side).unwrap()));
            games.push(format!("{} {stones:?}", next.rank()));
            results.push((next, false));
        }
        assert_eq!(games, ["27k [0, 0]", "30k [2, 2]", "30k [4, 6]", "30k [5, 9]"]);
    }
}
