//! Counts the openings of many games, to make the tree.

use std::collections::{BTreeMap, HashMap, HashSet};

use ponnuki_rules::{Board, ByColour, Colour, Move};

use super::key::{Key, Scope};
use super::tree::{Group, OTHER_MOVES, ROW_BYTES};

/// After this many moves a corner is part of the middle game.
pub(super) const OPENING_MOVES: usize = 80;
const WHOLE_BOARD_MOVES: usize = 24;
const MOST_CORNER_STONES: usize = 30;
/// A move is kept if some group played it this often. There are far more games of dan players.
const LEAST_GAMES: [u32; Group::COUNT] = [12, 12, 12, 12, 40, 10];

/// How often each group has played each move in each position.
#[derive(Default)]
pub struct Counter {
    counts: HashMap<(u32, [u8; 2]), [u32; Group::COUNT]>,
}

impl Counter {
    /// Counts a game that starts from this board.
    pub fn add(&mut self, mut board: Board, moves: &[(Colour, Move)], players: ByColour<Group>) {
        for (number, &(mover, play)) in moves.iter().take(OPENING_MOVES).enumerate() {
            let Move::Play(point) = play else { return };
            let whole = (number < WHOLE_BOARD_MOVES).then_some(Scope::WholeBoard);
            let corner = Scope::corner_of(board.size(), point)
                .filter(|corner| corner.stones(&board).occupied().len() < MOST_CORNER_STONES);
            for scope in whole.into_iter().chain(corner) {
                let key = Key::new(&board, scope, mover);
                let at = key.to_tree(point);
                let row = (key.number, [at.x() as u8, at.y() as u8]);
                self.counts.entry(row).or_default()[players[mover] as usize] += 1;
            }
            board.place(mover, point);
        }
    }

    /// The bytes of the tree.
    pub fn to_bytes(&self) -> Vec<u8> {
        let is_common = |games: &[u32; Group::COUNT]| {
            games.iter().zip(LEAST_GAMES).any(|(&games, least)| games >= least)
        };
        let kept: HashSet<u32> = self
            .counts
            .iter()
            .filter(|(_, games)| is_common(games))
            .map(|(row, _)| row.0)
            .collect();
        let mut rows = BTreeMap::<_, [u32; Group::COUNT]>::new();
        for (&(key, at), games) in self.counts.iter().filter(|(row, _)| kept.contains(&row.0)) {
            let sums = rows
                .entry((key, if is_common(games) { at } else { [OTHER_MOVES; 2] }))
                .or_default();
            sums.iter_mut().zip(games).for_each(|(sum, games)| *sum += games);
        }
        let mut bytes = Vec::with_capacity(rows.len() * ROW_BYTES);
        for ((key, at), games) in rows {
            bytes.extend(key.to_be_bytes().into_iter().chain(at));
            games.iter().for_each(|games| bytes.extend(&games.to_be_bytes()[1..]));
        }
        bytes
    }
}
