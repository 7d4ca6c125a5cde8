//! The level that adapts: it follows a player's results, by changing the game that comes next.

use ponnuki_rules::Size;

use crate::Rank;

/// Below 30k the computer can't get weaker, so the player takes stones.
const LOWEST: i8 = -8;
/// 9 dan.
const HIGHEST: i8 = 38;
/// The step shrinks each time that the results turn, as the player's strength is closed in on.
const STEPS: [i8; 4] = [4, 3, 2, 1];
/// A run this long is a player who has changed, so the step doubles.
const LONG_RUN: usize = 3;

/// How hard the next game is: 0 is an even game with 30k, and each step up is a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing(i8);

impl Standing {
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

    /// After these games, oldest first, each with whether it was won. Someone with none starts at
    /// their own rank, or else at 27k.
    pub fn after(results: &[(Self, bool)], rank: Option<Rank>) -> Self {
        let Some(&(last, won)) = results.last() else {
            return Self::new(rank.map_or(3, |rank| rank.number() as i8));
        };
        let turns = results.windows(2).filter(|pair| pair[0].1 != pair[1].1).count();
        let run = results.iter().rev().take_while(|result| result.1 == won).count();
        let step = STEPS[turns.min(STEPS.len() - 1)].max(if run >= LONG_RUN { 2 } else { 1 });
        Self::new(last.0 + if won { step } else { -step })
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

    /// `Your last games: lost to 27k, beat 30k with stones.`, if there are any.
    pub fn describe(results: &[(Self, bool)]) -> Option<String> {
        const SHOWN: usize = 5;
        let game = |&(standing, won): &(Self, bool)| {
            let stones = if standing.0 < 0 { " with stones" } else { "" };
            format!("{} {}{stones}", if won { "beat" } else { "lost to" }, standing.rank())
        };
        let latest: Vec<_> =
            results[results.len().saturating_sub(SHOWN)..].iter().map(game).collect();
        let best = results.iter().filter(|result| result.1).map(|result| result.0.rank()).max();
        let best =
            best.filter(|_| results.len() > SHOWN).map(|rank| format!(" Your best win: {rank}."));
        (!latest.is_empty())
            .then(|| format!("Your last games: {}.{}", latest.join(", "), best.unwrap_or_default()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_closes_in_on_any_player() {
        for strength in LOWEST..HIGHEST {
            let mut results = Vec::new();
            for _ in 0..16 {
                let next = Standing::after(&results, None);
                results.push((next, next.0 <= strength));
            }
            assert!(
                results[14..].iter().all(|game| (game.0.0 - strength).abs() <= 1),
                "{results:?}"
            );
        }
    }

    #[test]
    fn losses_to_the_weakest_level_bring_stones() {
        let (mut results, mut games) = (Vec::new(), Vec::new());
        for _ in 0..4 {
            let next = Standing::after(&results, None);
            let stones = [9, 19].map(|side| next.handicap(Size::square(side).unwrap()));
            games.push(format!("{} {stones:?}", next.rank()));
            results.push((next, false));
        }
        assert_eq!(games, ["27k [0, 0]", "30k [2, 2]", "30k [4, 6]", "30k [5, 9]"]);
    }
}
