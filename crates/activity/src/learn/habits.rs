//! What a player keeps getting wrong, with the lesson and the problems for each kind of mistake.

use ponnuki_coach::{Goal, Habit, Lesson, lessons};
use ponnuki_words::{self as words, Message};

use crate::storage::ReviewStorage;

const RECENT_GAMES: usize = 20;

/// A kind of mistake, and its cure.
pub(super) struct Remedy {
    pub title: Message,
    /// The title, with how often it happened and what it cost.
    pub heading: Message,
    pub lesson: &'static Lesson,
    /// The player's own mistakes of this kind that are stored as problems.
    pub own_problems: Vec<u32>,
    /// The goal of the built-in problems that train it.
    pub goal: Option<Goal>,
}

/// The commonest kinds in the player's recent games.
#[derive(Default)]
pub(crate) struct Habits {
    games: usize,
    pub(super) remedies: Vec<Remedy>,
}

impl Habits {
    pub(crate) fn read(storage: &mut dyn ReviewStorage) -> Self {
        let games = storage.recent_own_reviews(RECENT_GAMES);
        let remedy = |Habit { kind, points_lost, problems }: Habit| {
            let (title, lesson, goal) = kind.cure();
            Some(Remedy {
                heading: words::review::habit(
                    title.clone(),
                    problems.len(),
                    points_lost.round() as u32,
                ),
                title,
                lesson: lessons().iter().find(|it| it.name == lesson)?,
                own_problems: problems.iter().filter_map(|key| storage.problem_id(key)).collect(),
                goal,
            })
        };
        Self {
            games: games.len(),
            remedies: Habit::in_games(&games).into_iter().filter_map(remedy).collect(),
        }
    }

    /// The sentence that introduces them, if there are any.
    pub(super) fn introduction(&self) -> Option<Message> {
        (!self.remedies.is_empty()).then(|| words::review::habits(self.games))
    }
}
