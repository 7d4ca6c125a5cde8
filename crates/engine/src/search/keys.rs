//! Hashes that say when two positions can share an evaluation, a node or a bias.

use std::hash::{DefaultHasher, Hash, Hasher};

use ponnuki_rules::{Board, Colour, Counting, Ko, Move, Point, PointSet, Position};

use super::Search;
use crate::features::pass_would_end;

/// A move whose chain and adjoining space are no larger than this may be part of a cycle.
const CYCLE_REGION: usize = 11;
/// How many such moves in a row tell nodes apart. Longer cycles are caught during the descent.
const CYCLE_MEMORY: usize = 12;

/// Folds a value into a hash.
pub(crate) fn mix(hash: u64, value: u64) -> u64 {
    let mixed = (hash.rotate_left(23) ^ value).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(32)
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn code(point: Option<Point>) -> u64 {
    point.map_or(0, |point| (1 + point.y() * 32 + point.x()) as u64)
}

/// All that is the same throughout one search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Keys {
    /// What the net is told.
    game: u64,
    /// Restrictions below the root, which make a graph useless to any other search.
    restrictions: u64,
}

impl Keys {
    pub(super) fn new(root: &Position, search: &Search) -> Self {
        let game = hash_of((
            (root.size(), root.rules(), root.komi(), root.setup().handicap),
            (search.black_advantage.to_bits(), format!("{:?}", search.profile)),
        ));
        let deep = search.restricts(1).then(|| (&search.restrictions, root.turns().len()));
        Self { game, restrictions: hash_of(deep) }
    }

    /// The position without the order of its moves.
    pub(super) fn situation(&self, position: &Position) -> u64 {
        let (board, rules) = (position.board(), position.rules());
        let prisoners = position.prisoners();
        let state = [
            board.key(),
            position.to_move() as u64,
            code(position.ko()),
            position.passes_in_a_row().min(2) as u64,
            pass_would_end(position).into(),
            position.button_holder().map_or(2, |colour| colour as u64),
            match rules.counting {
                Counting::Territory => prisoners.black.wrapping_sub(prisoners.white) as u64,
                Counting::Area => 0,
            },
        ];
        let barred = match rules.ko {
            Ko::Simple => PointSet::EMPTY,
            _ => board.vacant() - position.legal_points(),
        };
        state.into_iter().chain(barred.iter().map(|point| code(Some(point)))).fold(self.game, mix)
    }

    /// The situation, and as much of the way there as could matter to a repetition.
    pub(super) fn node(&self, position: &Position, situation: u64, ends_game: bool) -> u64 {
        let mut key = mix(mix(situation, self.restrictions), ends_game.into());
        let mut after = position.board();
        for turn in position.turns().iter().rev().take(CYCLE_MEMORY) {
            if turn.play.point().is_some_and(|point| !may_recur(after, point)) {
                break;
            }
            after = turn.board_before();
            key = mix(key, after.key());
        }
        key
    }
}

fn may_recur(board: &Board, played: Point) -> bool {
    let (chain, vacant) = (board.chain(played), board.vacant());
    let mut region = chain | PointSet::single(played);
    loop {
        let grown = region | (region.adjacent() & vacant);
        if grown.len() > CYCLE_REGION || grown == region {
            return grown.len() <= CYCLE_REGION;
        }
        region = grown;
    }
}

/// The last two moves and the shape that the last was played into. The net tends to make the
/// same mistake wherever they recur.
pub(super) fn pattern(position: &Position) -> Option<u64> {
    let [.., earlier, last] = position.turns() else { return None };
    let Move::Play(centre) = last.play else { return None };
    let board = last.board_before();
    let window: PointSet = (centre.y().saturating_sub(2)..=centre.y() + 2)
        .flat_map(|y| (centre.x().saturating_sub(2)..=centre.x() + 2).map(move |x| (x, y)))
        .filter_map(|(x, y)| board.size().point(x, y))
        .collect();
    let in_atari: PointSet = Colour::BOTH
        .into_iter()
        .flat_map(|colour| board.stones(colour).components_meeting(window))
        .filter(|chain| board.liberties(chain).len() == 1)
        .collect();
    let cell = |point| {
        board
            .get(point)
            .map_or(0, |colour| 1 + colour as u64 + 2 * u64::from(in_atari.contains(point)))
    };
    let shape = window.iter().fold(0, |shape, point| shape * 5 + cell(point));
    let parts = [code(Some(centre)), code(earlier.play.point()), code(position.ko()), shape];
    Some(parts.into_iter().fold(last.colour as u64, mix))
}

#[cfg(test)]
mod tests {
    use ponnuki_rules::{Rules, Size};

    use super::*;

    fn node_key(rules: Rules, moves: &str) -> u64 {
        let size = Size::square(9).unwrap();
        let mut position = Position::empty(size, rules, rules.komi());
        for vertex in moves.split(' ') {
            position.play(size.parse_move(vertex).unwrap()).unwrap();
        }
        let keys = Keys::new(&position, &Search::default());
        keys.node(&position, keys.situation(&position), false)
    }

    #[test]
    fn only_true_transpositions_share_a_node() {
        let chinese = |moves| node_key(Rules::CHINESE, moves);
        assert_eq!(chinese("C3 G7 C7 G3"), chinese("C7 G3 C3 G7"));
        assert_ne!(chinese("C3 G7"), chinese("G7 C3"));
        assert_ne!(chinese("C3 G7"), chinese("C3 G7 pass pass"));
        assert_ne!(chinese("C3 G7"), node_key(Rules::JAPANESE, "C3 G7"));
    }

    #[test]
    fn prisoners_matter_only_to_territory_counting() {
        let (taken, untaken) = ("A2 A1 B1 E5 C3", "A2 pass B1 E5 C3");
        assert_eq!(node_key(Rules::CHINESE, taken), node_key(Rules::CHINESE, untaken));
        assert_ne!(node_key(Rules::JAPANESE, taken), node_key(Rules::JAPANESE, untaken));
    }
}
