//! Copies a problem's tree from one record to another.

use std::collections::HashMap;

use ponnuki_records::{NodeId, PropertyName, Record};
use ponnuki_rules::{Board, Colour, Move};

/// A record whose root has these stones.
pub(crate) fn record_of(board: &Board) -> Record {
    let mut record = Record::new(board.size());
    for point in board.occupied().iter() {
        record.set_stone(record.root(), point, board.get(point));
    }
    record
}

pub(crate) fn set(record: &mut Record, node: NodeId, name: &str, value: &str) {
    record.set_values(node, PropertyName::new(name).expect("a name in capitals"), [value]);
}

/// Copies a node's properties, other than its move and those in `except`.
pub(crate) fn properties(from: (&Record, NodeId), to: (&mut Record, NodeId), except: &[&str]) {
    let is_wanted = |name: &str| !matches!(name, "B" | "W") && !except.contains(&name);
    for name in from.0.property_names(from.1).filter(|name| is_wanted(name.as_str())) {
        to.0.set_values(to.1, name, from.0.values(from.1, name.as_str()));
    }
}

/// Copies all that follows a node, with each move as `change` makes it.
pub(crate) fn variations(
    (from, top): (&Record, NodeId),
    (to, new_top): (&mut Record, NodeId),
    change: impl Fn(Colour, Move) -> (Colour, Move),
) {
    let mut copies = HashMap::from([(top, new_top)]);
    for node in from.subtree(top).skip(1) {
        let parent = from.parent(node).map_or(new_top, |parent| copies[&parent]);
        let copy = match from.play(node).map(|(colour, play)| change(colour, play)) {
            Some((colour, play)) => to.add_move(parent, colour, play),
            None => to.add_node(parent),
        };
        properties((from, node), (to, copy), &[]);
        copies.insert(node, copy);
    }
}
