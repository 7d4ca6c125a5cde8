//! How strong a learner is at problems.

use std::collections::HashMap;

use ponnuki_table::Rank;

use crate::Card;

/// A problem this many ranks below the learner is solved 73 times in 100.
const SPREAD: f32 = 3.0;
/// How many ranks a wholly unexpected result moves the rating: at first, and once it has settled.
const FIRST_STEP: f32 = 8.0;
const LAST_STEP: f32 = 0.8;
/// After this many results the step is half of the first.
const RESULTS_TO_HALVE: f32 = 6.0;
/// 25 kyu, and 9 dan.
const USUAL_START: u8 = 5;
const HIGHEST: u8 = 38;
/// The rating is stored among the learner's cards, as the streaks of these two.
const LEVEL_CARD: &str = "rating";
const RESULTS_CARD: &str = "rating results";

/// An Elo rating on the scale of ranks: the learner solves half of the problems of their own rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct ProblemRating {
    /// In hundredths of a rank above 30 kyu.
    level: u32,
    /// How many problems it rests on.
    pub results: u32,
}

impl ProblemRating {
    /// A learner who has no rating yet starts at their rank as a player, if they have one.
    pub fn of(cards: &HashMap<String, Card>, player: Option<Rank>) -> Self {
        let start = player.map_or(USUAL_START, |rank| rank.number().max(USUAL_START));
        let streak = |name| cards.get(name).map(|card| card.streak);
        let level = streak(LEVEL_CARD).unwrap_or(100 * u32::from(start));
        Self {
            level: level.min(100 * u32::from(HIGHEST)),
            results: streak(RESULTS_CARD).unwrap_or(0),
        }
    }

    /// The cards that store it, each with its name.
    pub fn cards(self) -> [(String, Card); 2] {
        [(LEVEL_CARD, self.level), (RESULTS_CARD, self.results)]
            .map(|(name, streak)| (name.to_owned(), Card { streak, due: None }))
    }

    pub fn rank(self) -> Rank {
        Rank::default().stepped(((self.level + 50) / 100) as i8)
    }

    /// After a first attempt at a problem of this rank.
    #[must_use]
    pub fn after(self, problem: Rank, solved: bool) -> Self {
        let level = self.level as f32 / 100.0;
        let expected = 1.0 / (1.0 + ((f32::from(problem.number()) - level) / SPREAD).exp());
        let step = (FIRST_STEP / (1.0 + self.results as f32 / RESULTS_TO_HALVE)).max(LAST_STEP);
        let level = (level + step * (f32::from(solved) - expected)).clamp(0.0, HIGHEST.into());
        Self { level: (100.0 * level).round() as u32, results: self.results.saturating_add(1) }
    }
}
