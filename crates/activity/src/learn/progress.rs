//! What a learner has done, and the problems that they can choose from.

use std::collections::{HashMap, HashSet};

use ponnuki_coach::{Card, ProblemRating, Selection, built_in_problems};
use ponnuki_table::Rank;
use ponnuki_words::{self as words, Message, verbatim};

use super::habits::{Habits, Remedy};
use super::problem_list::{ListKind, ProblemList, ProblemSource};
use crate::storage::OwnProblem;

/// How many built-in problems follow the learner's own mistakes of one kind.
const PROBLEMS_FOR_A_HABIT: usize = 30;
/// A problem that is due and has been skipped waits for this many others.
const PROBLEMS_BETWEEN: usize = 20;

/// All that is stored of a learner.
#[derive(Default)]
pub(crate) struct Progress {
    pub cards: HashMap<String, Card>,
    pub own_problems: Vec<OwnProblem>,
    /// Their latest games at the adaptive level, in a sentence.
    pub games: Option<Message>,
    pub habits: Habits,
    /// Their rank as a player.
    pub rank: Option<Rank>,
}

impl Progress {
    pub(super) fn card(&self, name: &str) -> Card {
        self.cards.get(name).copied().unwrap_or_default()
    }

    pub(super) fn is_new(&self, problem: ProblemSource) -> bool {
        !self.cards.contains_key(&problem.name())
    }

    pub(super) fn rating(&self) -> ProblemRating {
        ProblemRating::of(&self.cards, self.rank)
    }

    /// Their own mistakes of one kind, and then the problems on it that are nearest their rating.
    pub(super) fn list_for(&self, remedy: &Remedy) -> ProblemList {
        let own =
            remedy.own_problems.iter().map(|&id| ProblemSource::Stored { id, is_mistake: true });
        let built_in = Selection::default().by_fit(self.rating(), 0).into_iter();
        let built_in =
            built_in.filter(|it| Some(it.goal) == remedy.goal).take(PROBLEMS_FOR_A_HABIT);
        let problems = own.chain(built_in.map(ProblemSource::BuiltIn)).collect();
        ProblemList { title: remedy.title.clone(), problems, kind: ListKind::Set }
    }

    /// Their collections and their mistakes.
    pub(super) fn own_lists(&self) -> Vec<ProblemList> {
        let (mut lists, mut places) = (Vec::new(), HashMap::new());
        for own in &self.own_problems {
            let place = *places.entry(&own.collection).or_insert_with(|| {
                let (title, kind) = match &own.collection {
                    Some(title) => (verbatim(title), ListKind::Collection(title.clone())),
                    None => (words::learn::own_mistakes(), ListKind::Set),
                };
                lists.push(ProblemList { title, problems: Vec::new(), kind });
                lists.len() - 1
            });
            lists[place].problems.push(ProblemSource::of(own));
        }
        lists
    }

    /// The problems that are due on this `date`. A mistake is due until it has been practised once.
    pub(super) fn due_list(&self, date: i64) -> ProblemList {
        let is_due = |&problem: &ProblemSource| {
            let is_mistake = matches!(problem, ProblemSource::Stored { is_mistake: true, .. });
            self.card(&problem.name()).is_due(date) || is_mistake && self.is_new(problem)
        };
        let built_in = built_in_problems().iter().map(ProblemSource::BuiltIn);
        let own =
            self.own_problems.iter().filter(|it| it.built_in.is_none()).map(ProblemSource::of);
        let problems = built_in.chain(own).filter(is_due).collect();
        ProblemList { title: words::learn::practice(), problems, kind: ListKind::Due }
    }

    /// The problem to follow those `shown`: one that is due, or else the new one that suits best,
    /// or else one that has not been shown yet.
    pub(super) fn next_problem(
        &self,
        selection: Selection,
        shown: &[ProblemSource],
        date: i64,
        seed: u64,
    ) -> Option<ProblemSource> {
        let recent: Vec<_> =
            shown.iter().rev().take(PROBLEMS_BETWEEN).map(|it| it.name()).collect();
        let shown: HashSet<_> = shown.iter().map(|it| it.name()).collect();
        let problems =
            selection.by_fit(self.rating(), seed).into_iter().map(ProblemSource::BuiltIn);
        let order = |problem: ProblemSource| {
            let name = problem.name();
            match (self.cards.get(&name), shown.contains(&name)) {
                (Some(card), _) if card.is_due(date) && !recent.contains(&name) => {
                    Some((0, problem))
                }
                (_, true) => None,
                (None, false) => Some((1, problem)),
                (Some(_), false) => Some((2, problem)),
            }
        };
        problems.filter_map(order).min_by_key(|&(order, _)| order).map(|(_, problem)| problem)
    }
}
