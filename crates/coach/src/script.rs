//! A problem whose answers are written down, as a record's variations.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use ponnuki_records::{Mark, NodeId, Record, safe_text};
use ponnuki_rules::{Colour, Move, Point, Position};

/// The words that mark a line as right. An English one must begin the comment, and a Chinese,
/// Japanese or Korean one may be anywhere in it.
const RIGHT_WORDS: [&str; 8] =
    ["right", "correct", "success", "successful", "solution", "正解", "正确", "정해"];
const WRONG_WORDS: [&str; 11] = [
    "wrong",
    "incorrect",
    "fail",
    "fails",
    "failed",
    "failure",
    "bad",
    "失敗",
    "失败",
    "不正",
    "실패",
];
/// Next to these words, "right" is a direction or an adjective, and doesn't mark a line.
const NOT_BEFORE: [&str; 6] = ["not", "the", "upper", "lower", "top", "bottom"];
const NOT_AFTER: [&str; 5] = ["side", "corner", "edge", "idea", "now"];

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

    pub(crate) fn marks(&self) -> BTreeMap<Point, Mark> {
        self.record.marks(self.top)
    }

    /// A node's comment, without the word that marks its line as right.
    pub(crate) fn comment(&self, node: NodeId) -> Option<String> {
        let mut text = self.record.comment(node)?;
        if let Some(mark) = right_mark(&text) {
            text.replace_range(mark, "");
        }
        let text = safe_text(text.trim());
        (!text.is_empty()).then_some(text)
    }

    pub(crate) fn is_promising(&self, node: NodeId) -> bool {
        self.promising.contains(&node)
    }

    /// The next node that holds this move: a right one, if several do.
    pub(crate) fn find(&self, node: NodeId, colour: Colour, play: Move) -> Option<NodeId> {
        let same =
            self.next_moves(node).filter(|&next| self.record.play(next) == Some((colour, play)));
        same.min_by_key(|&next| !self.is_promising(next))
    }

    /// The next move: on a right line if `node` is on one.
    pub(crate) fn onwards(&self, node: NodeId) -> Option<(NodeId, Colour, Move)> {
        let mut ways = self.next_moves(node);
        let next = ways.find(|&next| self.is_promising(next) == self.is_promising(node))?;
        self.record.play(next).map(|(colour, play)| (next, colour, play))
    }

    /// The first move of each variation, past any nodes that hold only a comment or marks.
    fn next_moves(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let mut pending = Vec::from_iter(self.record.first_child(node));
        std::iter::from_fn(move || {
            loop {
                let next = pending.pop()?;
                pending.extend(self.record.next_sibling(next));
                if self.record.play(next).is_some() {
                    return Some(next);
                }
                if self.record.setup_stones(next).is_empty() {
                    pending.extend(self.record.first_child(next));
                }
            }
        })
    }
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default()
}

fn is_among(words: &[&str], word: &str) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Where a comment holds the `RIGHT` with which collections mark a line.
fn right_mark(text: &str) -> Option<Range<usize>> {
    let mut found = text.match_indices("RIGHT").map(|(at, word)| at..at + word.len());
    found.find(|mark| {
        let (before, after) = (&text[..mark.start], &text[mark.end..]);
        let last_word = || before.trim_end_matches([' ', '-']).rsplit(' ').next();
        !before.ends_with(|c: char| c.is_ascii_uppercase())
            && !after.starts_with("S ")
            && !is_among(&NOT_BEFORE, last_word().unwrap_or_default())
            && !is_among(&NOT_AFTER, first_word(after.trim_start_matches(' ')))
    })
}

/// Whether a node is marked as right, or as wrong.
fn verdict(record: &Record, node: NodeId) -> Option<bool> {
    let has = |name| record.property_names(node).any(|own| own.as_str() == name);
    let text = [record.values(node, "N"), record.values(node, "C")].concat().join(" ");
    let opening = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let first = first_word(opening);
    let second = first_word(opening[first.len()..].trim_start_matches(' '));
    let says = |words: &[&str]| {
        is_among(words, first) || words.iter().any(|word| !word.is_ascii() && text.contains(word))
    };
    if has("BM") || has("WV") {
        Some(false)
    } else if has("TE") || right_mark(&text).is_some() {
        Some(true)
    } else if says(&WRONG_WORDS) {
        Some(false)
    } else {
        (says(&RIGHT_WORDS) && !is_among(&NOT_AFTER, second)).then_some(true)
    }
}
