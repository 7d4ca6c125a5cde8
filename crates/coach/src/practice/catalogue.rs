//! Every problem that comes with the program: the composed sets, and those mined from games.

use std::io::Read;
use std::sync::LazyLock;

use flate2::read::GzDecoder;
use ponnuki_large_files::large_file;
use ponnuki_records::{Record, read};
use ponnuki_rules::{Colour, Move};
use ponnuki_table::Rank;
use ponnuki_words::{Language, Message, problems as words};

use super::kind::ProblemKind;
use crate::{Attempt, Exercise, Goal, Orientation, Problem, ProblemSet, copy, problem_sets};

#[derive(Debug)]
#[doc(hidden)]
pub struct BuiltInProblem {
    /// What progress is stored under.
    pub name: &'static str,
    pub kind: ProblemKind,
    pub rank: Rank,
    pub goal: Goal,
    source: Source,
}

#[derive(Debug)]
enum Source {
    Composed(&'static ProblemSet, &'static Problem),
    /// Its SGF, which is read only when the problem is opened.
    Mined(&'static str),
}

/// The composed sets in their order, and then the mined problems from the easiest.
#[doc(hidden)]
pub fn built_in_problems() -> &'static [BuiltInProblem] {
    static SGF: LazyLock<String> = LazyLock::new(|| {
        // It has one problem on each line, as `docs/problems.md` describes.
        let (packed, mut text) = (large_file!("../../problems/mined.sgf.gz"), String::new());
        GzDecoder::new(packed).read_to_string(&mut text).expect("the tests read every problem");
        text
    });
    static ALL: LazyLock<Vec<BuiltInProblem>> = LazyLock::new(|| {
        let checked = |it: Option<BuiltInProblem>| it.expect("the tests read every problem");
        let mut mined: Vec<_> = SGF.lines().map(BuiltInProblem::mined).map(checked).collect();
        mined.sort_by_key(|it| it.rank);
        let of_set = |set: &'static ProblemSet| {
            set.problems.iter().map(move |problem| BuiltInProblem::composed(set, problem))
        };
        problem_sets().iter().flat_map(of_set).map(checked).chain(mined).collect()
    });
    &ALL
}

/// The one with this name.
#[doc(hidden)]
pub fn built_in_problem(name: &str) -> Option<&'static BuiltInProblem> {
    built_in_problems().iter().find(|it| it.name == name)
}

impl BuiltInProblem {
    fn composed(set: &'static ProblemSet, problem: &'static Problem) -> Option<Self> {
        let kind = match problem.goal {
            Goal::Kill | Goal::Live => ProblemKind::LifeAndDeath,
            _ => ProblemKind::Capturing,
        };
        let (name, goal, source) = (&*problem.name, problem.goal, Source::Composed(set, problem));
        Some(Self { name, kind, rank: problem.grade.parse().ok()?, goal, source })
    }

    fn mined(sgf: &'static str) -> Option<Self> {
        let value = |opening| Some(sgf.split_once(opening)?.1.split_once(']')?.0);
        Some(Self {
            name: value("GN[")?,
            kind: value("GE[")?.parse().ok()?,
            rank: value("DI[")?.parse().ok()?,
            goal: value("GL[")?.parse().ok()?,
            source: Source::Mined(sgf),
        })
    }

    pub fn is_in(&self, set: &ProblemSet) -> bool {
        matches!(self.source, Source::Composed(own, _) if own.title == set.title)
    }

    /// The title of its set, or of the mined problems.
    pub fn collection(&self) -> Message {
        match self.source {
            Source::Composed(set, _) => set.title_message(),
            Source::Mined(_) => words::from_real_games(),
        }
    }

    pub fn exercise(&self, orientation: Orientation) -> Exercise {
        match self.source {
            Source::Composed(_, problem) => problem.turned(orientation),
            Source::Mined(sgf) => Exercise::from_record(orientation.record(&record_of(sgf)))
                .expect("the tests solve every problem"),
        }
    }

    /// For another program: with its task as a comment, and its right lines marked both by `TE`
    /// and by `RIGHT`.
    pub fn to_record(&self, language: Language) -> Record {
        let exercise = self.exercise(Orientation::default());
        let mut record = match self.source {
            Source::Composed(..) => right_lines_of(&exercise),
            Source::Mined(sgf) => record_of(sgf),
        };
        let root = record.root();
        copy::set(&mut record, root, "GN", self.name);
        copy::set(&mut record, root, "GE", &self.kind.to_string());
        copy::set(&mut record, root, "DI", &self.rank.to_string());
        record.set_to_move(root, Colour::Black);
        record.set_comment(root, &exercise.prompt_message().text(language));
        let right = record.subtree(root).filter(|&node| !record.values(node, "TE").is_empty());
        for node in right.collect::<Vec<_>>() {
            record.set_comment(node, "RIGHT");
        }
        record
    }
}

fn record_of(sgf: &str) -> Record {
    read(sgf.as_bytes()).expect("the tests read every problem").into_first()
}

/// A line for each first move that works, the clearest first.
fn right_lines_of(exercise: &Exercise) -> Record {
    let mut record = exercise.position_as_record();
    let mut attempt = Attempt::new(exercise.clone());
    let clearest = attempt.right_move();
    let others = attempt.answers().iter().map(Move::Play).filter(|&play| Some(play) != clearest);
    for first in clearest.into_iter().chain(others) {
        attempt.retry();
        _ = attempt.play(first);
        let root = record.root();
        let end = attempt
            .play_out()
            .iter()
            .fold(root, |node, it| record.add_move(node, it.colour, it.play));
        copy::set(&mut record, end, "TE", "1");
    }
    record
}
