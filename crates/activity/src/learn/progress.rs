//! What a learner has done, and the sets of problems that they can choose from.

use std::collections::{HashMap, HashSet};

use ponnuki_coach::{Card, Lesson, Problem, problem_sets};
use ponnuki_words::{self as words, Message, verbatim};

use super::habits::Habits;
use crate::storage::OwnProblem;

/// Where a problem is to be found.
#[derive(Clone, Copy, Debug)]
pub(super) enum ProblemSource {
    BuiltIn(&'static Problem),
    Stored { id: u32, is_mistake: bool },
}

impl ProblemSource {
    fn of(own: &OwnProblem) -> Self {
        let mut all = problem_sets().iter().flat_map(|set| &set.problems);
        let built_in = own.built_in.as_ref().and_then(|name| all.find(|it| it.name == *name));
        built_in.map_or(
            Self::Stored { id: own.id, is_mistake: own.collection.is_none() },
            Self::BuiltIn,
        )
    }

    /// The name that its card is stored under.
    pub(super) fn name(self) -> String {
        match self {
            Self::BuiltIn(problem) => format!("problem {}", problem.name),
            Self::Stored { id, .. } => format!("own {id}"),
        }
    }
}

impl OwnProblem {
    /// The name that its card is stored under.
    pub fn card_name(&self) -> String {
        ProblemSource::of(self).name()
    }
}

/// Problems under one title.
pub(super) struct ProblemList {
    pub title: Message,
    pub problems: Vec<ProblemSource>,
    /// Whether these are the problems that are due, from all the other lists.
    pub is_practice: bool,
}

/// What an entry of the contents opens.
pub(super) enum Topic {
    Lesson(&'static Lesson),
    Problems(ProblemList),
}

/// All that is stored of a learner.
#[derive(Default)]
pub(crate) struct Progress {
    pub cards: HashMap<String, Card>,
    pub own_problems: Vec<OwnProblem>,
    /// Their latest games at the adaptive level, in a sentence.
    pub games: Option<Message>,
    pub habits: Habits,
}

impl Progress {
    pub(super) fn card(&self, name: &str) -> Card {
        self.cards.get(name).copied().unwrap_or_default()
    }

    pub(super) fn is_new(&self, problem: ProblemSource) -> bool {
        !self.cards.contains_key(&problem.name())
    }

    /// The lesson and the problems for each of their habits, each with the habit's heading.
    pub(super) fn remedies(&self) -> Vec<(Message, Topic)> {
        let mut topics = Vec::new();
        for remedy in &self.habits.remedies {
            let own = remedy
                .own_problems
                .iter()
                .map(|&id| ProblemSource::Stored { id, is_mistake: true });
            let built_in = remedy.built_in_problems.iter().copied().map(ProblemSource::BuiltIn);
            let problems: Vec<_> = own.chain(built_in).collect();
            topics.push((remedy.heading.clone(), Topic::Lesson(remedy.lesson)));
            if !problems.is_empty() {
                let list =
                    ProblemList { title: remedy.title.clone(), problems, is_practice: false };
                topics.push((remedy.heading.clone(), Topic::Problems(list)));
            }
        }
        topics
    }

    /// The built-in sets, the player's own, and last the practice if any is due on this `date`.
    pub(super) fn lists(&self, date: i64) -> Vec<ProblemList> {
        let list = |title, problems| ProblemList { title, problems, is_practice: false };
        let built_in = problem_sets().iter().map(|set| {
            list(verbatim(set.title), set.problems.iter().map(ProblemSource::BuiltIn).collect())
        });
        let mut lists: Vec<ProblemList> = built_in.collect();
        let first_own = lists.len();
        for own in &self.own_problems {
            let source = ProblemSource::of(own);
            let title = own.collection.as_ref().map_or_else(words::learn::own_mistakes, verbatim);
            match lists[first_own..].iter_mut().find(|list| list.title == title) {
                Some(list) => list.problems.push(source),
                None => lists.push(list(title, vec![source])),
            }
        }
        // A mistake is due until it has been practised once.
        let is_due = |&problem: &ProblemSource| {
            let is_mistake = matches!(problem, ProblemSource::Stored { is_mistake: true, .. });
            self.card(&problem.name()).is_due(date) || is_mistake && self.is_new(problem)
        };
        let due = lists.iter().flat_map(|list| &list.problems).copied().filter(is_due);
        // A problem that a club has set may be in a built-in list too.
        let mut names = HashSet::new();
        let problems: Vec<_> = due.filter(|problem| names.insert(problem.name())).collect();
        if !problems.is_empty() {
            lists.push(ProblemList {
                title: words::learn::practice(),
                problems,
                is_practice: true,
            });
        }
        lists
    }
}
