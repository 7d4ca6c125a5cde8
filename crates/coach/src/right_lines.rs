//! Finds where a problem begins in its record, and which of its lines are right.

use std::collections::{HashMap, HashSet};

use ponnuki_records::{NodeId, Record};
use ponnuki_rules::{Colour, Move};

use crate::comments::{self, Verdict};

/// The node at which the learner is first to move. Any moves before it lead in to the problem.
pub(crate) fn start(record: &Record) -> Option<NodeId> {
    let has_move = |node: NodeId| record.play(node).is_some();
    let first = record.main_line().find(|&node| {
        next_moves(record, node).next().is_some()
            && (record.children(node).nth(1).is_some() || record.children(node).any(has_move))
    })?;
    // Up to the first fork, there is one line of moves, and the problem may begin anywhere on it.
    let mut trunk = vec![first];
    while let Some(&last) = trunk.last()
        && let (Some(only), None) = (record.first_child(last), record.children(last).nth(1))
        && mover_after(record, only).is_some()
    {
        trunk.push(only);
    }
    let fork = *trunk.last()?;
    let is_real_fork = next_moves(record, fork).nth(1).is_some();
    let named = |node| comments::side_to_play(&record.comment(node)?);
    let on_trunk = (0..).zip(&trunk).skip(1).find_map(|(at, &node)| Some((at, named(node)?)));
    let on_trunk = on_trunk.filter(|&(at, side)| mover_after(record, trunk[at]) == Some(side));
    let before_moves = record.path_to(first).into_iter().rev().find_map(named);
    let (from, learner) = match before_moves.map(|side| (0, side)).or(on_trunk) {
        Some(stated) => stated,
        None if is_real_fork && record.board(first).occupied().is_empty() => return Some(fork),
        None => (0, learner_by_marks(record, first, is_real_fork.then_some(fork))?),
    };
    let mut turns = trunk[from..].iter().copied();
    Some(turns.find(|&node| mover_after(record, node) == Some(learner)).unwrap_or(first))
}

/// The first move is the learner's, unless `PL` names the other side, or unless the other side has
/// the choice between right and wrong and plays every move that is called right.
fn learner_by_marks(record: &Record, first: NodeId, fork: Option<NodeId>) -> Option<Colour> {
    let opener = mover_after(record, first)?;
    let other = opener.opponent();
    if side_named(record, first) == Some(other) {
        return Some(other);
    }
    let right_moves = |top| {
        let is_right = |&node: &NodeId| {
            matches!(verdict(record, node, other), Some(Verdict::Right | Verdict::Solved))
        };
        record.subtree(top).filter(is_right).filter_map(|node| record.play(node))
    };
    let has_choice = fork.map_or(other == Colour::Black, |fork| {
        mover_after(record, fork) == Some(other)
            && record.children(fork).any(|way| right_moves(way).next().is_none())
    });
    let leads_in = has_choice
        && right_moves(first).next().is_some()
        && right_moves(first).all(|(colour, _)| colour == other);
    Some(if leads_in { other } else { opener })
}

/// The side that the last `PL` up to a node names.
pub(crate) fn side_named(record: &Record, node: NodeId) -> Option<Colour> {
    let named =
        record.path_to(node).into_iter().rev().find_map(|it| record.values(it, "PL").pop())?;
    Colour::parse(named.trim().replace('1', "B").replace('2', "W").as_str())
}

pub(crate) fn mover_after(record: &Record, node: NodeId) -> Option<Colour> {
    Some(record.play(next_moves(record, node).next()?)?.0)
}

/// The first move of each variation, past any nodes that hold only a comment or marks.
pub(crate) fn next_moves(record: &Record, node: NodeId) -> impl Iterator<Item = NodeId> {
    let mut pending = Vec::from_iter(record.first_child(node));
    std::iter::from_fn(move || {
        loop {
            let next = pending.pop()?;
            pending.extend(record.next_sibling(next));
            if record.play(next).is_some() {
                return Some(next);
            }
            if record.setup_stones(next).is_empty() {
                pending.extend(record.first_child(next));
            }
        }
    })
}

/// What a node's properties, or else its name or its comment, say of its line.
fn verdict(record: &Record, node: NodeId, learner: Colour) -> Option<Verdict> {
    let names: Vec<_> = record.property_names(node).map(|name| name.as_str()).collect();
    let has = |name| names.contains(&name);
    let (mover, play) = record.play(node).unzip();
    // Within a line, a mark on the opponent's move is about that move alone.
    let is_about_line = mover != Some(learner.opponent()) || record.first_child(node).is_none();
    let [good_for_learner, good_for_opponent] =
        if learner == Colour::Black { ["GB", "GW"] } else { ["GW", "GB"] };
    let said = ["C", "N"].into_iter().filter(|name| has(name));
    let said =
        said.filter_map(|name| comments::verdict(&record.values(node, name).join(" "), learner));
    let said = said.min_by_key(|it| matches!(it, Verdict::SeemsRight | Verdict::SeemsWrong));
    // A triangle that a comment explains is about the stones that it stands on.
    let is_triangled = has("TR")
        && mover == Some(learner)
        && (!has("C")
            || play.and_then(Move::point).is_some_and(|at| record.points(node, "TR").contains(at)));
    match said {
        _ if has("WV") || has("BM") && is_about_line => Some(Verdict::Wrong),
        Some(Verdict::Solved) => said,
        _ if has("TE") && is_about_line => Some(Verdict::Right),
        Some(_) => said,
        None if is_triangled || has("DO") || has(good_for_opponent) => Some(Verdict::SeemsWrong),
        None => (has("IT") || has(good_for_learner)).then_some(Verdict::SeemsRight),
    }
}

/// The nodes from which a right ending can be reached, `top` among them. It is empty if no line is
/// right.
pub(crate) fn promising(record: &Record, top: NodeId) -> HashSet<NodeId> {
    let Some(learner) = mover_after(record, top) else { return HashSet::new() };
    let nodes = record.subtree(top).skip(1);
    let all: HashMap<_, _> =
        nodes.filter_map(|node| Some((node, verdict(record, node, learner)?))).collect();
    let mut plain = all.clone();
    plain.retain(|_, it| !matches!(it, Verdict::SeemsRight | Verdict::SeemsWrong));
    if !plain.values().any(|it| *it != Verdict::Wrong) {
        let found = follow_verdicts(record, top, learner, &all);
        if found.len() > 1 {
            return found;
        }
    }
    follow_verdicts(record, top, learner, &plain)
}

/// What the lines through a node come to.
#[derive(Clone, Copy, Default)]
struct Prospect {
    /// One is called right, here or later.
    is_called_right: bool,
    /// One is not called wrong.
    is_open: bool,
    /// One is not called wrong, and the opponent doesn't have its last move.
    is_unrefuted: bool,
}

fn follow_verdicts(
    record: &Record,
    top: NodeId,
    learner: Colour,
    verdicts: &HashMap<NodeId, Verdict>,
) -> HashSet<NodeId> {
    let nodes: Vec<_> = record.subtree(top).collect();
    let mut prospects = HashMap::<NodeId, Prospect>::new();
    for &node in nodes.iter().rev() {
        let is_refutation = record.play(node).is_some_and(|(colour, _)| colour != learner);
        let end = Prospect { is_called_right: false, is_open: true, is_unrefuted: !is_refutation };
        let ways = record.children(node).map(|way| prospects[&way]);
        let onwards = ways.reduce(|one, other| Prospect {
            is_called_right: one.is_called_right || other.is_called_right,
            is_open: one.is_open || other.is_open,
            is_unrefuted: one.is_unrefuted || other.is_unrefuted,
        });
        let onwards = onwards.unwrap_or(end);
        let prospect = match verdicts.get(&node) {
            None => onwards,
            Some(Verdict::Wrong | Verdict::SeemsWrong) => {
                Prospect { is_called_right: onwards.is_called_right, ..Prospect::default() }
            }
            Some(_) => Prospect { is_called_right: true, ..onwards },
        };
        prospects.insert(node, prospect);
    }

    // Praise for a first move names its whole line. After later praise, the rest only shows why.
    let first_moves: HashSet<_> = next_moves(record, top).collect();
    let is_solved_at = |node| match verdicts.get(&node) {
        Some(Verdict::Right) => {
            !first_moves.contains(&node)
                && record.play(node).is_some()
                && record.comment(node).is_some()
        }
        verdict => verdict == Some(&Verdict::Solved),
    };
    let (mut promising, mut pending) = (HashSet::new(), vec![top]);
    while let Some(node) = pending.pop() {
        promising.insert(node);
        let ways = || record.children(node);
        if ways().any(|way| prospects[&way].is_called_right) {
            pending.extend(ways().filter(|way| prospects[way].is_called_right));
        } else if !is_solved_at(node) {
            // The first line that is not called wrong is right. In a file that marks lines at all,
            // so are the others that it neither calls wrong nor refutes.
            let mut open = ways().filter(|way| prospects[way].is_open);
            pending.extend(open.next());
            pending.extend(open.filter(|way| !verdicts.is_empty() && prospects[way].is_unrefuted));
        }
    }
    promising
}
