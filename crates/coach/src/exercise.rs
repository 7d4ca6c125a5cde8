use ponnuki_records::{Mark, Record};
use ponnuki_rules::{Point, PointSet, Position};
use ponnuki_table::Side;
use ponnuki_words::{Message, table, verbatim};

use crate::Goal;
use crate::replies::Replies;
use crate::script::Script;
use crate::text::Text;

/// A position with something to do in it, for the side to move.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(crate) prompt: Text,
    pub(crate) start: Position,
    pub(crate) marked: PointSet,
    pub(crate) task: Task,
    pub(crate) replies: Replies,
}

#[derive(Clone, Debug)]
pub(crate) enum Task {
    /// Play a line that a record calls right.
    Follow(Box<Script>),
    /// Play a record's best move, or any that the engine finds as good.
    Improve(Box<Script>),
    /// Win the fight over the marked stones, within an area.
    Fight(Goal, PointSet),
    /// Select each of these points.
    Find(PointSet),
    /// Try one of these points, which the rules refuse.
    Try(PointSet),
}

impl Exercise {
    pub(crate) fn new(prompt: Message, start: Position, marked: PointSet, task: Task) -> Self {
        Self { prompt: prompt.into(), start, marked, task, replies: Replies::default() }
    }

    /// A problem from a collection, unless it has no solution.
    ///
    /// A line is right if it has `TE`, or a comment such as `RIGHT` or `Correct`. Where none has,
    /// the main line is.
    pub fn from_record(record: Record) -> Option<Self> {
        Self::scripted(record, Task::Follow)
    }

    /// A problem that [`Mistake::to_problem`](crate::Mistake::to_problem) made.
    pub fn from_mistake(record: Record) -> Option<Self> {
        Self::scripted(record, Task::Improve)
    }

    fn scripted(record: Record, task: fn(Box<Script>) -> Task) -> Option<Self> {
        let script = Script::new(record)?;
        let start = script.start();
        let prompt =
            script.prompt().map_or_else(|| table::to_play(Side::from(start.to_move())), verbatim);
        Some(Self::new(prompt, start, script.marks().into_keys().collect(), task(Box::new(script))))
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

    /// The shape on a marked point. Only a mistake has several: for the opponent's last move, for
    /// the move that was played, and for the stones at stake.
    #[doc(hidden)]
    pub fn mark_at(&self, point: Point) -> Mark {
        let Task::Improve(script) = &self.task else { return Mark::Triangle };
        script.marks().remove(&point).unwrap_or(Mark::Triangle)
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
