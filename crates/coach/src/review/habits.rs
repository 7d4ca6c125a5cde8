//! The kinds of mistake that a player keeps making, and what teaches each.

use std::collections::HashSet;

use ponnuki_rules::Colour;
use ponnuki_words::{Message, coach as words};

use super::facts::Fact;
use super::phases::GamePhase;
use super::saved::SavedReview;
use crate::Goal;

const MOST_HABITS: usize = 3;
/// What has happened once is no habit.
const LEAST_TIMES: usize = 2;

/// Mistakes that have one cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum MistakeKind {
    Atari,
    MissedCapture,
    Ladder,
    Life,
    Killing,
    Cut,
    LeftAFight,
    SmallMove,
    /// Nothing can be proved of it but its cost.
    Other(GamePhase),
}

impl MistakeKind {
    fn of(fact: Option<Fact>, phase: GamePhase) -> Self {
        match fact {
            Some(Fact::LeftInAtari(..) | Fact::SelfAtari(_) | Fact::CanBeCaught(_)) => Self::Atari,
            Some(Fact::MissedCapture(_) | Fact::CouldHaveCaught(_)) => Self::MissedCapture,
            Some(Fact::RanInLadder(_) | Fact::BrokenLadder(_)) => Self::Ladder,
            Some(Fact::CouldHaveLived(_)) => Self::Life,
            Some(Fact::CouldHaveKilled(_)) => Self::Killing,
            Some(Fact::CanBeCut(..) | Fact::CouldHaveCut(..)) => Self::Cut,
            Some(Fact::LeftAFight(_)) => Self::LeftAFight,
            Some(Fact::LargerPoint) => Self::SmallMove,
            None => Self::Other(phase),
        }
    }

    /// What it is called, the name of its lesson, and the goal of the problems that train it.
    pub fn cure(self) -> (Message, &'static str, Option<Goal>) {
        match self {
            Self::Atari => (words::kind_atari(), "liberties", Some(Goal::Rescue)),
            Self::MissedCapture => (words::kind_missed_capture(), "nets", Some(Goal::Capture)),
            Self::Ladder => (words::kind_ladder(), "ladders", Some(Goal::Capture)),
            Self::Life => (words::kind_life(), "dead-shapes", Some(Goal::Live)),
            Self::Killing => (words::kind_killing(), "corner-shapes", Some(Goal::Kill)),
            Self::Cut => (words::kind_cut(), "good-shape", None),
            Self::LeftAFight => {
                (words::kind_left_a_fight(), "counting-liberties", Some(Goal::Rescue))
            }
            Self::SmallMove => (words::kind_small_move(), "endgame", None),
            Self::Other(GamePhase::Opening) => (words::kind_opening(), "corners", None),
            Self::Other(GamePhase::MiddleGame) => (words::kind_middle_game(), "defence", None),
            Self::Other(GamePhase::Endgame) => (words::kind_endgame(), "sente", None),
        }
    }
}

/// One kind of mistake, over several games.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct Habit {
    pub kind: MistakeKind,
    pub points_lost: f32,
    /// The [key](crate::problem_key) of each position where it happened.
    pub problems: Vec<String>,
}

impl Habit {
    /// The commonest kinds in some reviews, each given with the player's side. A kind that has a
    /// proved reason teaches more, and so comes before those that have none.
    pub fn in_games(games: &[(Colour, SavedReview)]) -> Vec<Self> {
        let mut habits: Vec<Self> = Vec::new();
        for (side, review) in games {
            // To miss one point twice is one mistake.
            let mut missed = HashSet::new();
            let own = review
                .mistakes
                .iter()
                .filter(|it| it.colour == *side && missed.insert(it.better.first()));
            for mistake in own {
                let kind =
                    MistakeKind::of(mistake.fact, GamePhase::of_move(mistake.number, review.size));
                let place = habits.iter().position(|it| it.kind == kind).unwrap_or_else(|| {
                    habits.push(Self { kind, points_lost: 0.0, problems: Vec::new() });
                    habits.len() - 1
                });
                habits[place].points_lost += mistake.points_lost;
                habits[place].problems.push(mistake.problem.clone());
            }
        }
        habits.retain(|habit| habit.problems.len() >= LEAST_TIMES);
        let order = |it: &Self| {
            (!matches!(it.kind, MistakeKind::Other(_)), it.problems.len(), it.points_lost as u32)
        };
        habits.sort_by_key(|habit| std::cmp::Reverse(order(habit)));
        habits.truncate(MOST_HABITS);
        habits
    }
}
