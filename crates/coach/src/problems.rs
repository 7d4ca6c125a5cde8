//! The composed problems. `examples/compose.rs` made all but the samples.

use std::str::FromStr;
use std::sync::LazyLock;

use ponnuki_rules::{Board, Colour, Move, PointSet};
use ponnuki_words::{Message, problems as words, sentences, verbatim};

use crate::exercise::Task;
use crate::notation::Figure;
use crate::{Attempt, Exercise, Goal, Orientation};

const FILES: [&str; 2] =
    [include_str!("../problems/composed.txt"), include_str!("../problems/samples.txt")];

/// A fight that Black wins by moving first. It is read from a line of `NAME GOAL GRADE DIAGRAM`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    /// What progress is stored under.
    pub name: String,
    /// What Black is to do.
    pub goal: Goal,
    /// Such as `18k`.
    pub grade: String,
    /// The stones.
    pub board: Board,
    /// Where the fight is.
    pub area: PointSet,
    marked: PointSet,
    /// What is said before the task.
    preface: Option<Message>,
}

/// Problems of one kind, easiest first.
#[derive(Debug)]
#[non_exhaustive]
pub struct ProblemSet {
    /// What it is called, in English.
    pub title: &'static str,
    /// Never empty.
    pub problems: Vec<Problem>,
}

impl ProblemSet {
    /// What it is called.
    pub fn title_message(&self) -> Message {
        translatable(self.title)
    }
}

/// The message whose English is a title or a preface in the files, or else the text as it is.
fn translatable(text: &str) -> Message {
    static KNOWN: LazyLock<Vec<(String, Message)>> = LazyLock::new(|| {
        let messages = [
            words::set_first_captures(),
            words::set_capture_and_rescue(),
            words::set_first_life(),
            words::set_life(),
            words::set_harder_life(),
            words::set_samples(),
            words::three_in_a_row(),
            words::three_on_the_side(),
            words::bent_three(),
            words::pyramid(),
            words::bulky_five(),
            words::crossed_five(),
            words::flower_six(),
            words::corner_six(),
            words::corner_five(),
            words::seven_on_the_side(),
        ];
        messages.map(|message| (message.to_string(), message)).into()
    });
    let known = KNOWN.iter().find(|(english, _)| english == text);
    known.map_or_else(|| verbatim(text), |(_, message)| message.clone())
}

/// Every composed set, easiest first.
pub fn problem_sets() -> &'static [ProblemSet] {
    static SETS: LazyLock<Vec<ProblemSet>> = LazyLock::new(|| {
        let sets = FILES.into_iter().flat_map(|file| file.split("= ").skip(1));
        let set = |text: &'static str| {
            let mut lines = text.lines().filter(|line| !line.is_empty());
            let title = lines.next().unwrap_or_default();
            let problems = lines.map(|line| line.parse().expect("the tests read every problem"));
            ProblemSet { title, problems: problems.collect() }
        };
        sets.map(set).collect()
    });
    &SETS
}

impl FromStr for Problem {
    type Err = String;

    /// Any words after the diagram are added to the prompt.
    fn from_str(line: &str) -> Result<Self, String> {
        let mut words = line.splitn(5, ' ');
        let mut word = || words.next().ok_or("a problem is a name, a goal, a grade and a diagram");
        let (name, goal, grade, figure) = (word()?, word()?, word()?, Figure::read(word()?)?);
        let preface = word().ok().map(str::trim).filter(|text| !text.is_empty());
        Ok(Self {
            name: name.to_owned(),
            goal: goal.parse()?,
            grade: grade.to_owned(),
            board: figure.board,
            area: figure.area,
            marked: figure.marked,
            preface: preface.map(translatable),
        })
    }
}

impl Problem {
    /// The exercise that poses it.
    pub fn exercise(&self) -> Exercise {
        self.turned(Orientation::default())
    }

    pub(crate) fn turned(&self, orientation: Orientation) -> Exercise {
        let [marked, area] =
            [self.marked, self.area].map(|it| orientation.points(self.board.size(), &it));
        let learner = orientation.colour(Colour::Black);
        let mut start = Figure { board: orientation.board(&self.board), marked, area }.position();
        start.set_to_move(learner);
        let prompt = sentences(self.preface.clone().into_iter().chain([self.goal.prompt(learner)]));
        Exercise::new(prompt, start, marked, Task::Fight(self.goal, area))
    }

    /// Every first move that works.
    pub fn answers(&self) -> PointSet {
        Attempt::new(self.exercise()).answers()
    }

    /// Black's clearest moves and White's most testing answers, until White has none left.
    pub fn solution(&self) -> Vec<Move> {
        Attempt::new(self.exercise()).play_out().iter().map(|turn| turn.play).collect()
    }
}
