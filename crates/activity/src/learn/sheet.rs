//! Chooses the problems of a sheet to print, and makes the file.

use ponnuki_coach::{Orientation, problem_sheet};
use ponnuki_wire::File;
use ponnuki_words::{self as words, Language, Message};

use super::problem_list::{ListKind, ProblemList, ProblemSource};
use super::progress::Progress;
use crate::storage::LearnStorage;

/// A room waits while its sheet is made, so a board can ask for no more than this.
const MOST_PROBLEMS: usize = 60;

pub(crate) struct SheetOrder {
    title: Message,
    problems: Vec<ProblemSource>,
}

impl SheetOrder {
    /// A set or a collection is printed from its `first` problem on, counted from 1.
    pub(super) fn new(
        list: ProblemList,
        first: usize,
        count: usize,
        progress: &Progress,
        seed: u64,
    ) -> Result<Self, Message> {
        if !(1..=MOST_PROBLEMS).contains(&count) {
            return Err(words::problems::sheet_size(MOST_PROBLEMS));
        }
        let all = list.problems.len();
        let problems: Vec<_> = match list.kind {
            ListKind::Rated(selection) => {
                let best = selection.best(count, progress.rating(), seed);
                best.into_iter().map(ProblemSource::BuiltIn).collect()
            }
            _ => list.problems.into_iter().skip(first.saturating_sub(1)).take(count).collect(),
        };
        match problems.is_empty() {
            true => Err(words::learn::only_so_many(all)),
            false => Ok(Self { title: list.title, problems }),
        }
    }

    pub(crate) fn file(
        self,
        storage: &mut dyn LearnStorage,
        language: Language,
    ) -> Result<File, Message> {
        let load = |source| match source {
            ProblemSource::BuiltIn(it) => Ok((it.exercise(Orientation::default()), Some(it.rank))),
            ProblemSource::Stored { id, .. } => {
                let exercise = source.exercise_from(&storage.own_problem(id)?);
                Ok((exercise.ok_or_else(words::learn::unreadable_problem)?, None))
            }
        };
        let problems = self.problems.into_iter().map(load).collect::<Result<_, Message>>()?;
        Ok(File::new("problems.pdf", &problem_sheet(self.title, problems, language)))
    }
}
