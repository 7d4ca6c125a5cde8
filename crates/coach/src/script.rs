//! A problem whose answers are written down, as a record's variations.

use std::collections::{HashMap, HashSet};

use ponnuki_records::{NodeId, Record, safe_text};
use ponnuki_rules::{Colour, Move, PointSet, Position};

/// What a comment begins with, or in Chinese, Japanese and Korean holds anywhere.
const RIGHT_WORDS: [&str; 7] = ["right", "correct", "success", "solution", "正解", "正确", "정해"];
const WRONG_WORDS: [&str; 8] =
    ["wrong", "incorrect", "fail", "bad", "失敗", "失败", "不正", "실패"];

#[derive(Clone, Debug)]
pub(crate) struct Script {
    record: Record,
    /// The last node before any move.
    pub(crate) top: NodeId,
    /// The nodes from which a right ending can be reached.
    promising: HashSet<NodeId>,
}

impl Script {
    /// `None` if no line of moves is right.
    pub(crate) fn new(record: Record) -> Option<Self> {
        let first_move = record.main_line().find(|&node| record.play(node).is_some())?;
        let top = record.parent(first_move)?;
        let mut verdicts = HashMap::new();
        for node in record.subtree(top).skip(1) {
            let inherited = record.parent(node).and_then(|parent| verdicts.get(&parent).copied());
            verdicts.extend(verdict(&record, node).or(inherited).map(|right| (node, right)));
        }
        let ends = || record.subtree(top).filter(|&node| record.first_child(node).is_none());
        let mut right: Vec<_> = ends().filter(|end| verdicts.get(end) == Some(&true)).collect();
        if right.is_empty() {
            right.extend(ends().find(|end| !verdicts.contains_key(end)));
        }
        let mut promising = HashSet::new();
        for end in right {
            let upwards = std::iter::successors(Some(end), |&node| record.parent(node));
            upwards.take_while(|&node| promising.insert(node)).for_each(drop);
        }
        let script = Self { record, top, promising };
        (script.is_promising(top) && script.onwards(top).is_some()).then_some(script)
    }

    pub(crate) fn start(&self) -> Position {
        let mut position = self.record.position(self.top);
        if let Some((_, colour, _)) = self.onwards(self.top) {
            position.set_to_move(colour);
        }
        position
    }

    pub(crate) fn prompt(&self) -> Option<String> {
        self.record.path_to(self.top).into_iter().rev().find_map(|node| self.comment(node))
    }

    pub(crate) fn marked(&self) -> PointSet {
        self.record.marks(self.top).into_keys().collect()
    }

    /// Without the word that only marks a line as right.
    pub(crate) fn comment(&self, node: NodeId) -> Option<String> {
        let text = safe_text(self.record.comment(node)?.replace("RIGHT", "").trim());
        (!text.is_empty()).then_some(text)
    }

    pub(crate) fn is_promising(&self, node: NodeId) -> bool {
        self.promising.contains(&node)
    }

    /// The child that holds this move: a right one, if several do.
    pub(crate) fn find(&self, node: NodeId, colour: Colour, play: Move) -> Option<NodeId> {
        let same = self.record.children(node);
        let same = same.filter(|&child| self.record.play(child) == Some((colour, play)));
        same.min_by_key(|&child| !self.is_promising(child))
    }

    /// The next move: on a right line if `node` is on one.
    pub(crate) fn onwards(&self, node: NodeId) -> Option<(NodeId, Colour, Move)> {
        let mut ways = self.record.children(node);
        let next = ways.find(|&child| self.is_promising(child) == self.is_promising(node))?;
        self.record.play(next).map(|(colour, play)| (next, colour, play))
    }
}

/// Whether a node is marked as right, or as wrong.
fn verdict(record: &Record, node: NodeId) -> Option<bool> {
    let has = |name| record.property_names(node).any(|own| own.as_str() == name);
    let text = [record.values(node, "N"), record.values(node, "C")].concat().join(" ");
    let lower = text.trim_start_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let says = |words: &[&str]| {
        words.iter().any(|word| lower.starts_with(word) || !word.is_ascii() && text.contains(word))
    };
    if has("BM") || has("WV") {
        Some(false)
    } else if has("TE") || text.contains("RIGHT") {
        Some(true)
    } else if says(&WRONG_WORDS) {
        Some(false)
    } else {
        says(&RIGHT_WORDS).then_some(true)
    }
}
