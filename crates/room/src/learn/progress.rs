//! What a learner has done, and the problems that are their own.

use std::collections::HashMap;
use std::path::Path;
use std::time::SystemTime;

use ponnuki_coach::{Card, Exercise, Mistake, problem_sets};
use ponnuki_records::{Record, read, safe_line};
use ponnuki_store::{OwnProblem, Practice, Store, StoreError};
use ponnuki_table::Standing;

const MOST_PROBLEMS_A_FILE: usize = 20_000;
const LONGEST_TITLE: usize = 40;
const MISTAKES: &str = "Your own mistakes";

/// Where a problem is to be found.
#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    BuiltIn(&'static ponnuki_coach::Problem),
    Stored { id: u32, is_mistake: bool },
}

impl Source {
    pub(super) fn name(self) -> String {
        match self {
            Self::BuiltIn(problem) => format!("problem {}", problem.name),
            Self::Stored { id, .. } => format!("own {id}"),
        }
    }
}

/// Problems under one title.
pub(super) struct Shelf {
    pub(super) title: String,
    pub(super) problems: Vec<Source>,
}

/// Without a store it lasts for as long as the room does.
pub(crate) struct Progress {
    store: Option<Store>,
    cards: HashMap<String, Practice>,
    own: Vec<OwnProblem>,
    pub(super) fault: Option<String>,
}

fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
}

impl Progress {
    /// `store` is `None` where nothing is meant to be kept.
    pub(crate) fn new(store: Option<Result<Store, String>>) -> Self {
        let fault = store.clone().and_then(Result::err);
        let mut progress = Self {
            store: store.and_then(Result::ok),
            cards: HashMap::new(),
            own: Vec::new(),
            fault,
        };
        progress.cards = progress.ask(Store::practice).unwrap_or_default();
        progress.own = progress.ask(Store::own_problems).unwrap_or_default();
        progress
    }

    fn ask<T>(&mut self, work: impl FnOnce(&Store) -> Result<T, StoreError>) -> Option<T> {
        let outcome = work(self.store.as_ref()?);
        self.fault = outcome.as_ref().err().map(ToString::to_string);
        outcome.ok()
    }

    pub(super) fn card(&self, name: &str) -> Card {
        self.cards
            .get(name)
            .map_or_else(Card::default, |&Practice { streak, due }| Card { streak, due })
    }

    pub(super) fn set_card(&mut self, name: &str, Card { streak, due }: Card) {
        self.cards.insert(name.to_owned(), Practice { streak, due });
        self.ask(|store| store.set_practice(name, Practice { streak, due }));
    }

    pub(super) fn record(&mut self, problem: Source, solved: bool) {
        self.set_card(&problem.name(), self.card(&problem.name()).after(solved, now()));
    }

    pub(super) fn is_new(&self, problem: Source) -> bool {
        !self.cards.contains_key(&problem.name())
    }

    pub(super) fn shelves(&self) -> Vec<Shelf> {
        let built_in = problem_sets().iter().map(|set| Shelf {
            title: set.title.to_owned(),
            problems: set.problems.iter().map(Source::BuiltIn).collect(),
        });
        let mut shelves: Vec<Shelf> = built_in.collect();
        let first_own = shelves.len();
        for OwnProblem { id, collection, .. } in &self.own {
            let source = Source::Stored { id: *id, is_mistake: collection.is_none() };
            let title = collection.as_deref().unwrap_or(MISTAKES);
            match shelves[first_own..].iter_mut().find(|shelf| shelf.title == title) {
                Some(shelf) => shelf.problems.push(source),
                None => shelves.push(Shelf { title: title.to_owned(), problems: vec![source] }),
            }
        }
        shelves
    }

    /// The failed problems whose time has come, and the mistakes that have never been practised.
    pub(super) fn due(&self) -> Shelf {
        let is_due = |&problem: &Source| {
            let is_mistake = matches!(problem, Source::Stored { is_mistake: true, .. });
            self.card(&problem.name()).is_due(now()) || is_mistake && self.is_new(problem)
        };
        let all = self.shelves().into_iter().flat_map(|shelf| shelf.problems);
        Shelf { title: "Practice".to_owned(), problems: all.filter(is_due).collect() }
    }

    pub(super) fn exercise(&mut self, problem: Source) -> Option<Exercise> {
        let (id, is_mistake) = match problem {
            Source::BuiltIn(problem) => return Some(problem.exercise()),
            Source::Stored { id, is_mistake } => (id, is_mistake),
        };
        let record = read(self.ask(|store| store.own_problem(id))?.as_bytes()).ok()?.into_first();
        if is_mistake { Exercise::from_mistake(record) } else { Exercise::from_record(record) }
    }

    pub(super) fn games(&self) -> Option<String> {
        Standing::describe(&self.store.as_ref()?.adaptive_results().ok()?)
    }

    /// Says whether they are stored.
    pub(super) fn keep_mistakes<'a>(
        &mut self,
        mistakes: impl Iterator<Item = &'a Mistake>,
    ) -> bool {
        let kept = self.ask(|store| practise(store, mistakes).and_then(|()| store.own_problems()));
        kept.map(|own| self.own = own).is_some()
    }

    /// Returns the collection's title, and a sentence on what was added.
    pub(super) fn import(
        &mut self,
        name: &str,
        records: Vec<Record>,
    ) -> Result<(String, String), String> {
        let store = self.store.as_ref().ok_or("problems of your own need a data folder")?;
        let (stem, all) = (Path::new(name).file_stem().unwrap_or_default(), records.len());
        let title: String =
            safe_line(&stem.to_string_lossy()).chars().take(LONGEST_TITLE).collect();
        if all > MOST_PROBLEMS_A_FILE {
            return Err(format!("a collection has at most {MOST_PROBLEMS_A_FILE} problems"));
        }
        let usable = |record: Record| {
            let (sgf, exercise) = (record.to_sgf(), Exercise::from_record(record)?);
            Some((format!("{title} {}", key(exercise.start())), sgf))
        };
        let problems: Vec<_> = records.into_iter().filter_map(usable).collect();
        if problems.is_empty() {
            return Err(format!("{title} has no problem with a solution; each needs its moves"));
        }
        let added = store.add_problems(Some(&title), &problems).and_then(|()| store.own_problems());
        self.own = added.map_err(|error| error.to_string())?;
        let notice = match all - problems.len() {
            0 => format!("{title} is now among your problems."),
            left => format!("{title} is now among your problems, but for {left} with no solution."),
        };
        Ok((title, notice))
    }
}

/// One position is one problem, however often it is loaded or reviewed.
fn key(position: &ponnuki_rules::Position) -> String {
    format!("{} {} {:016x}", position.size(), position.to_move().letter(), position.board().key())
}

/// Adds mistakes to the problems that a player practises.
///
/// # Errors
///
/// If they can't be stored.
pub fn practise<'a>(
    store: &Store,
    mistakes: impl Iterator<Item = &'a Mistake>,
) -> Result<(), StoreError> {
    let problem = |mistake: &Mistake| (key(&mistake.before), mistake.to_problem().to_sgf());
    store.add_problems(None, &mistakes.map(problem).collect::<Vec<_>>())
}
