use ponnuki_records::{Mark, Record};
use ponnuki_rules::{Colour, Point, PointSet, Position};
use ponnuki_words::{Message, problems as words, sentences};

use crate::replies::Replies;
use crate::script::{Script, prompt_at};
use crate::text::Text;
use crate::{Goal, comments, copy, right_lines};

/// With fewer stones than this there is no fight, for the solver to judge or to crop the board to.
const FEWEST_STONES: usize = 3;

/// A position with something to do in it, for the side to move.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(crate) prompt: Text,
    pub(crate) start: Position,
    pub(crate) marked: PointSet,
    pub(crate) task: Task,
    pub(crate) replies: Replies,
    /// Whether only the part of a large board that has its stones is shown.
    pub(crate) is_cropped: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Task {
    /// Play a line that a record calls right.
    Follow(Box<Script>),
    /// Play a record's best move, or any that the engine finds as good.
    Improve(Box<Script>),
    /// Win the fight over the marked stones, within an area.
    Fight(Goal, PointSet),
    /// Play the moves that the solver finds to work.
    Solve,
    /// Select each of these points.
    Find(PointSet),
    /// Try one of these points, which the rules refuse.
    Try(PointSet),
}

impl Exercise {
    pub(crate) fn new(prompt: Message, start: Position, marked: PointSet, task: Task) -> Self {
        let replies = Replies::default();
        Self { prompt: prompt.into(), start, marked, task, replies, is_cropped: false }
    }

    /// A problem from a collection, unless it has no solution.
    ///
    /// A line is right if it has `TE`, or a comment such as `RIGHT`, `+` or `Correct`. Where none
    /// has, the first line that is not marked as wrong is. `docs/learning.md` lists the marks.
    pub fn from_record(record: Record) -> Option<Self> {
        Some(Self::scripted(Script::from_file(record)?, Task::Follow).cropped())
    }

    /// The same, but a position that has no moves at all is left for the solver to judge.
    #[doc(hidden)]
    pub fn from_collection(record: Record) -> Option<Self> {
        if record.subtree(record.root()).any(|node| record.play(node).is_some()) {
            return Self::from_record(record);
        }
        let (end, mut start) = (record.end(), record.position(record.end()));
        let stated =
            record.main_line().find_map(|node| comments::side_to_play(&record.comment(node)?));
        let learner = right_lines::side_named(&record, end).or(stated).unwrap_or(Colour::Black);
        start.set_to_move(learner);
        let board = start.board();
        let has_fight = board.occupied().len() >= FEWEST_STONES
            && Colour::BOTH.iter().all(|&side| !board.stones(side).is_empty());
        let prompt = sentences([prompt_at(&record, end, learner), words::solver_judges()]);
        let marked = record.marks(end).into_keys().collect();
        has_fight.then(|| Self::new(prompt, start, marked, Task::Solve).cropped())
    }

    pub(crate) fn cropped(self) -> Self {
        Self { is_cropped: self.start.board().occupied().len() >= FEWEST_STONES, ..self }
    }

    /// A problem that [`Mistake::to_problem`](crate::Mistake::to_problem) made.
    pub fn from_mistake(record: Record) -> Option<Self> {
        Some(Self::scripted(Script::from_file(record)?, Task::Improve))
    }

    fn scripted(script: Script, task: fn(Box<Script>) -> Task) -> Self {
        let (prompt, start) = (script.prompt(), script.start());
        let marked = script.marks(script.top).into_keys().collect();
        Self::new(prompt, start, marked, task(Box::new(script)))
    }

    /// What the learner is told at first, in English.
    pub fn prompt(&self) -> &str {
        &self.prompt.english
    }

    /// What the learner is told at first.
    pub fn prompt_message(&self) -> &Message {
        &self.prompt.message
    }

    /// Where it begins.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The stones that the prompt speaks of.
    pub fn marked(&self) -> PointSet {
        self.marked
    }

    /// The shape or the label on a marked point.
    #[doc(hidden)]
    pub fn mark_at(&self, point: Point) -> Mark {
        let (Task::Follow(script) | Task::Improve(script)) = &self.task else {
            return Mark::Triangle;
        };
        script.marks(script.top).remove(&point).unwrap_or(Mark::Triangle)
    }

    /// A record whose root has the first position and its marks.
    pub(crate) fn position_as_record(&self) -> Record {
        let mut record = copy::record_of(self.start.board());
        for point in self.marked.iter() {
            record.set_mark(record.root(), point, Some(self.mark_at(point)));
        }
        record
    }

    /// The wrong first moves that get an answer of their own.
    pub fn foreseen_errors(&self) -> PointSet {
        self.replies.wrong.iter().map(|(points, _)| *points).collect()
    }

    /// The points to choose from, each with its letter. Most exercises have none.
    #[doc(hidden)]
    pub fn choices(&self) -> impl Iterator<Item = (Point, char)> + use<> {
        self.replies.choices.iter().zip('a'..)
    }
}
