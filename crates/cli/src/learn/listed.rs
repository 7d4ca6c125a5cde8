//! The built-in problems and the player's own, in one list.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result, ensure};
use ponnuki_coach::{
    BuiltInProblem, Card, Exercise, Orientation, ProblemKind, ProblemRating, Selection,
    built_in_problems,
};
use ponnuki_store::{OwnProblem, Practice, Store};
use ponnuki_table::Rank;
use ponnuki_words::{self as words, Language, safe_line};
use serde_json::json;

pub(super) struct Listed {
    name: String,
    collection: String,
    kind: Option<ProblemKind>,
    pub rank: Option<Rank>,
    source: Source,
}

enum Source {
    BuiltIn(&'static BuiltInProblem),
    Stored(u32),
}

impl Listed {
    fn built_in(problem: &'static BuiltInProblem) -> Self {
        Self {
            name: problem.name.to_owned(),
            collection: problem.collection().to_string(),
            kind: Some(problem.kind),
            rank: Some(problem.rank),
            source: Source::BuiltIn(problem),
        }
    }

    fn stored(problem: OwnProblem) -> Self {
        Self {
            name: problem.name.unwrap_or_else(|| format!("own {}", problem.id)),
            collection: problem
                .collection
                .unwrap_or_else(|| words::learn::own_mistakes().to_string()),
            kind: problem.kind.and_then(|it| it.parse().ok()),
            rank: problem.rank.and_then(|it| it.parse().ok()),
            source: Source::Stored(problem.id),
        }
    }

    pub(super) fn sgf(&self, store: &Store, language: Language) -> Result<String> {
        Ok(match self.source {
            Source::BuiltIn(problem) => problem.to_record(language).to_sgf(),
            Source::Stored(id) => store.own_problem(id)?,
        })
    }

    pub(super) fn exercise(&self, store: &Store) -> Result<Exercise> {
        match self.source {
            Source::BuiltIn(problem) => Ok(problem.exercise(Orientation::default())),
            Source::Stored(id) => {
                let record = ponnuki_records::read(store.own_problem(id)?.as_bytes())?.into_first();
                Exercise::from_collection(record).with_context(words::learn::unreadable_problem)
            }
        }
    }
}

/// What the flags ask for.
pub(super) struct Choice<'a> {
    pub store: &'a Store,
    pub selection: Selection,
    /// With none, every collection is meant.
    pub collections: Vec<String>,
}

impl Choice<'_> {
    /// The built-in problems, and then each of the player's collections in its order.
    pub(super) fn all(&self) -> Result<Vec<Listed>> {
        let mut own: Vec<_> = self.store.own_problems()?.into_iter().map(Listed::stored).collect();
        own.sort_by(|one, other| one.collection.cmp(&other.collection));
        let mut all: Vec<_> = built_in_problems().iter().map(Listed::built_in).chain(own).collect();
        if let Some(first) = self.collections.first() {
            all.retain(|it| self.collections.contains(&it.collection));
            ensure!(!all.is_empty(), words::problems::no_such_collection(safe_line(first)));
        }
        all.retain(|it| self.selection.has(it.kind, it.rank));
        Ok(all)
    }

    /// The first of a collection, or else the built-in problems that suit best.
    pub(super) fn best(&self, count: usize, seed: u64) -> Result<Vec<Listed>> {
        if !self.collections.is_empty() {
            return Ok(self.all()?.into_iter().take(count).collect());
        }
        let card = |(name, Practice { streak, due })| (name, Card { streak, due });
        let cards: HashMap<_, _> = self.store.practice()?.into_iter().map(card).collect();
        let best = self.selection.best(count, ProblemRating::of(&cards, None), seed);
        Ok(best.into_iter().map(Listed::built_in).collect())
    }
}

pub(super) fn print(problems: &[Listed], most: usize, as_json: bool) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for Listed { name, collection, kind, rank, .. } in problems.iter().take(most) {
        let (rank, kind) = (rank.map(|it| it.to_string()), kind.map(|it| it.to_string()));
        if as_json {
            let line =
                json!({ "name": name, "collection": collection, "rank": rank, "kind": kind });
            writeln!(out, "{line}")?;
        } else {
            let [rank, kind] = [rank, kind].map(|it| it.unwrap_or_else(|| "-".to_owned()));
            writeln!(out, "{rank:>3}  {kind:14}  {}: {}", safe_line(collection), safe_line(name))?;
        }
    }
    Ok(out.flush()?)
}
