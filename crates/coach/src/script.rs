//! A problem whose answers are written down, as a record's variations.

use std::collections::{BTreeMap, HashSet};

use ponnuki_records::{Mark, NodeId, Record};
use ponnuki_rules::{Board, Colour, Move, Point, PointSet, Position};
use ponnuki_table::Side;
use ponnuki_words::{Message, problems as words, sentences, table};

use crate::right_lines::{self, next_moves};
use crate::{Goal, comments};

#[derive(Clone, Debug)]
pub(crate) struct Script {
    record: Record,
    /// The last node before the learner's first move.
    pub(crate) top: NodeId,
    /// The nodes from which a right ending can be reached.
    promising: HashSet<NodeId>,
    learner: Colour,
    /// A mined problem has this in place of comments, so that its sentences can be translated.
    pub(crate) goal: Option<Goal>,
}

impl Script {
    /// For a lesson's record, whose learner moves at the root. `None` if no line is right.
    pub(crate) fn new(record: Record) -> Option<Self> {
        let top = record.root();
        Self::starting_at(record, top)
    }

    /// The same for a problem's file, in which moves may lead in to the problem.
    pub(crate) fn from_file(record: Record) -> Option<Self> {
        let top = right_lines::start(&record)?;
        Self::starting_at(record, top)
    }

    fn starting_at(record: Record, top: NodeId) -> Option<Self> {
        let promising = right_lines::promising(&record, top);
        let first = next_moves(&record, top).find(|next| promising.contains(next))?;
        let (learner, _) = record.play(first)?;
        let goal = record.values(record.root(), "GL").pop().and_then(|name| name.parse().ok());
        Some(Self { record, top, promising, learner, goal })
    }

    pub(crate) fn start(&self) -> Position {
        let mut position = self.record.position(self.top);
        position.set_to_move(self.learner);
        position
    }

    pub(crate) fn prompt(&self) -> Message {
        match self.goal {
            Some(goal) if self.record.comment(self.top).is_none() => goal.prompt(self.learner),
            _ => prompt_at(&self.record, self.top, self.learner),
        }
    }

    pub(crate) fn marks(&self, node: NodeId) -> BTreeMap<Point, Mark> {
        self.record.marks(node)
    }

    /// The points of the right lines.
    pub(crate) fn points_played(&self) -> PointSet {
        self.promising.iter().filter_map(|&node| self.record.play(node)?.1.point()).collect()
    }

    /// Every first move that is right.
    pub(crate) fn answers(&self) -> PointSet {
        let right = next_moves(&self.record, self.top).filter(|&next| self.is_promising(next));
        let own = right.filter_map(|next| self.record.play(next)).filter(|it| it.0 == self.learner);
        own.filter_map(|(_, play)| play.point()).collect()
    }

    /// A node's comment, or else what its `OC` says that a wrong move comes to.
    pub(crate) fn remark(&self, node: NodeId) -> Option<Message> {
        let comment = self.record.comment(node).and_then(|text| comments::shown(&text));
        let outcome = self.goal.and_then(|_| self.record.values(node, "OC").pop());
        comment.map(|text| comments::translated(&self.record, node, text)).or_else(
            || match outcome?.as_str() {
                "ko" => Some(words::only_ko()),
                "seki" => Some(words::in_seki(Side::from(self.learner.opponent()))),
                points => Some(words::loses_points(points.parse::<f32>().ok()?.round() as u32)),
            },
        )
    }

    pub(crate) fn success(&self) -> Option<Message> {
        Some(self.goal?.success(self.learner))
    }

    pub(crate) fn failure(&self) -> Option<Message> {
        Some(self.goal?.failure(self.learner))
    }

    pub(crate) fn is_promising(&self, node: NodeId) -> bool {
        self.promising.contains(&node)
    }

    /// The next node that holds this move: a right one, if several do.
    pub(crate) fn find(&self, node: NodeId, colour: Colour, play: Move) -> Option<NodeId> {
        let same = next_moves(&self.record, node)
            .filter(|&next| self.record.play(next) == Some((colour, play)));
        same.min_by_key(|&next| !self.is_promising(next))
    }

    /// The node at which another line has the same stones after as many moves: a right one, if
    /// several have. Files write a position only once, or each of its answers as a line of its own.
    pub(crate) fn transposition(
        &self,
        start: &Board,
        board: &Board,
        moves: usize,
    ) -> Option<NodeId> {
        let (mut pending, mut found) = (vec![(self.top, *start, 0)], Vec::new());
        while let Some((node, before, made)) = pending.pop() {
            for next in next_moves(&self.record, node) {
                let Some((colour, Move::Play(at))) = self.record.play(next) else { continue };
                let mut after = before;
                after.place(colour, at);
                if made + 1 < moves {
                    pending.push((next, after, made + 1));
                } else if colour == self.learner && after == *board {
                    found.push(next);
                }
            }
        }
        found.into_iter().min_by_key(|&node| !self.is_promising(node))
    }

    /// Whether the file bars a move without calling it wrong: by `NOTTHIS` on the move, or by
    /// `FORCE` on the position, which allows only the moves that are written.
    pub(crate) fn bars(&self, node: NodeId, play: Move) -> bool {
        match self.find(node, self.learner, play) {
            Some(next) => self.says(next, "NOTTHIS") && !self.is_promising(next),
            None => self.says(node, "FORCE"),
        }
    }

    fn says(&self, node: NodeId, word: &str) -> bool {
        self.record.comment(node).is_some_and(|text| comments::has_control_word(&text, word))
    }

    /// The next move: on a right line if `node` is on one. The opponent prefers a line with `CHOICE`.
    pub(crate) fn onwards(&self, node: NodeId) -> Option<(NodeId, Colour, Move)> {
        let ways = next_moves(&self.record, node)
            .filter(|&next| self.is_promising(next) == self.is_promising(node))
            .filter_map(|next| self.record.play(next).map(|(colour, play)| (next, colour, play)));
        let ways: Vec<_> = ways.collect();
        let is_chosen = |&&(next, colour, _): &&(NodeId, Colour, Move)| {
            ways.len() > 1
                && colour != self.learner
                && node != self.top
                && self.record.subtree(next).any(|it| self.says(it, "CHOICE"))
        };
        ways.iter().find(is_chosen).or(ways.first()).copied()
    }
}

/// The last comment up to a node. A learner expects to be Black, and is told if they are not.
pub(crate) fn prompt_at(record: &Record, node: NodeId, learner: Colour) -> Message {
    let to_play = table::to_play(Side::from(learner));
    let shown = |it| Some((it, comments::shown(&record.comment(it)?)?));
    let Some((node, text)) = record.path_to(node).into_iter().rev().find_map(shown) else {
        return to_play;
    };
    let names_learner = comments::side_to_play(&text).unwrap_or(Colour::Black) == learner;
    let comment = comments::translated(record, node, text);
    if names_learner { comment } else { sentences([to_play, comment]) }
}
