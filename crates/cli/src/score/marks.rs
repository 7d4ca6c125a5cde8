//! The players' own count, from a record's marks of territory (`TB` and `TW`).

use ponnuki_records::Record;
use ponnuki_rules::{ByColour, Colour, Count, Move, PointSet, Position};

/// Marks on less than this share of the territory are a commentator's, and no count.
const LEAST_SHARE: f32 = 0.8;

/// The dead stones and the count, if the record's last position has been marked whole.
pub(super) fn count(record: &Record, position: &Position) -> Option<(PointSet, Count)> {
    let board = position.board();
    let marked = last_marks(record)?;
    // Some programs mark only the empty points, so a stone beside the opponent's territory is dead too.
    let dead_of = |colour: Colour| {
        let lost = marked[colour.opponent()];
        board.stones(colour).components_meeting(lost | (lost & board.vacant()).adjacent())
    };
    let dead: PointSet = Colour::BOTH.into_iter().flat_map(dead_of).collect();
    let mut count = position.count(&dead);
    let enclosed = count.territory.black | count.territory.white;
    let territory = ByColour::from_fn(|colour| {
        marked[colour] & board.vacant()
            | dead & board.stones(colour.opponent()) & (marked[colour] | count.territory[colour])
    });
    let agreed =
        (territory.black & count.territory.black) | (territory.white & count.territory.white);
    if enclosed.is_empty() || (agreed.len() as f32) < LEAST_SHARE * enclosed.len() as f32 {
        return None;
    }
    for colour in Colour::BOTH {
        count.tally[colour].territory = territory[colour].len();
    }
    Some((dead, count))
}

/// The last marks of the main line, unless a stone has been played or set since.
fn last_marks(record: &Record) -> Option<ByColour<PointSet>> {
    for node in record.path_to(record.end()).into_iter().rev() {
        let marked =
            ByColour::from_fn(|colour| record.points(node, &format!("T{}", colour.letter())));
        if !(marked.black | marked.white).is_empty() {
            return (!marked.black.meets(&marked.white)).then_some(marked);
        }
        if matches!(record.play(node), Some((_, Move::Play(_))))
            || !record.setup_stones(node).is_empty()
        {
            return None;
        }
    }
    None
}
