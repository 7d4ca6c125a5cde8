//! Problems in a row: a set, a collection, those that are due, or those that suit the learner.

use ponnuki_coach::{BuiltInProblem, Exercise, Selection, built_in_problem};
use ponnuki_records::read;
use ponnuki_words::Message;

use crate::storage::OwnProblem;

/// Where a problem is to be found.
#[derive(Clone, Copy, Debug)]
pub(super) enum ProblemSource {
    BuiltIn(&'static BuiltInProblem),
    Stored { id: u32, is_mistake: bool },
}

impl ProblemSource {
    pub(super) fn of(own: &OwnProblem) -> Self {
        own.built_in.as_deref().and_then(built_in_problem).map_or(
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

    /// The exercise of a stored problem, from its SGF.
    pub(super) fn exercise_from(self, sgf: &str) -> Option<Exercise> {
        let record = read(sgf.as_bytes()).ok()?.into_first();
        match self {
            Self::Stored { is_mistake: true, .. } => Exercise::from_mistake(record),
            _ => Exercise::from_collection(record),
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
    pub kind: ListKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ListKind {
    /// A built-in set, or the learner's mistakes.
    Set,
    /// The learner's collection with this title, or a club's assignment.
    Collection(String),
    /// The problems that are due, from all the other lists.
    Due,
    /// It has the problems that have been shown, and the next is chosen by the learner's rating.
    Rated(Selection),
}

impl ProblemList {
    pub(super) fn rated(selection: Selection) -> Self {
        Self { title: selection.title(), problems: Vec::new(), kind: ListKind::Rated(selection) }
    }

    /// Whether its built-in problems are turned and recoloured, so that a learner can't solve them
    /// from memory of the picture. A class that works through one set sees the same diagrams.
    pub(super) fn is_turned(&self) -> bool {
        matches!(self.kind, ListKind::Due | ListKind::Rated(_))
    }
}
