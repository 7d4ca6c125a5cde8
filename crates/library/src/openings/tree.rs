//! Looks a position up in the built-in tree.

use ponnuki_large_files::large_file;
use ponnuki_rules::{Board, Colour, Point};

use super::key::{Key, Scope};

/// Rows in the order of their keys. A row is a position's key (4 bytes), a move's column and row
/// (1 each), and for each [`Group`] how often it was played (3 each). Numbers are big-endian.
fn tree() -> &'static [u8] {
    large_file!("../../openings.bin")
}

pub(super) const ROW_BYTES: usize = 6 + 3 * Group::COUNT;
/// The column of the row that holds all of a position's rarer moves together.
pub(super) const OTHER_MOVES: u8 = u8::MAX;

/// Players of about the same strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the ranks that it names")]
pub enum Group {
    Kyu15AndWeaker,
    Kyu14To10,
    Kyu9To5,
    Kyu4To1,
    Dan,
    Professional,
}

impl Group {
    pub(super) const COUNT: usize = 6;

    /// The amateurs who stand so many ranks above 30k.
    pub fn of_amateur(steps: u8) -> Self {
        match steps {
            ..=15 => Self::Kyu15AndWeaker,
            16..=20 => Self::Kyu14To10,
            21..=25 => Self::Kyu9To5,
            26..=29 => Self::Kyu4To1,
            _ => Self::Dan,
        }
    }
}

/// A move that people have played in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownMove {
    /// Where: first the usual way round, and then any points that are the same by symmetry.
    pub points: Vec<Point>,
    games: [u32; Group::COUNT],
}

impl KnownMove {
    /// How often a group played it.
    pub fn games(&self, group: Group) -> u32 {
        self.games[group as usize]
    }
}

/// What people have played in a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KnownMoves {
    /// The professionals' favourite first.
    pub moves: Vec<KnownMove>,
    totals: [u32; Group::COUNT],
}

impl KnownMoves {
    /// How often a group moved here, rare moves included.
    pub fn games(&self, group: Group) -> u32 {
        self.totals[group as usize]
    }

    /// The part of a group's moves here that were this one.
    pub fn share(&self, known: &KnownMove, group: Group) -> f32 {
        known.games(group) as f32 / self.games(group).max(1) as f32
    }
}

/// What people have played for `mover`, in one part of a board.
pub fn known_moves(board: &Board, scope: Scope, mover: Colour) -> KnownMoves {
    let (key, rows) = (Key::new(board, scope, mover), tree().as_chunks::<ROW_BYTES>().0);
    let wanted = key.number.to_be_bytes();
    let rows = &rows[rows.partition_point(|row| row[..4] < wanted[..])..];
    let mut known = KnownMoves::default();
    for row in rows.iter().take_while(|row| row[..4] == wanted) {
        let counts = row[6..].as_chunks::<3>().0;
        let games = std::array::from_fn(|group| {
            counts[group].iter().fold(0, |sum, &byte| sum << 8 | u32::from(byte))
        });
        known.totals.iter_mut().zip(games).for_each(|(total, games)| *total += games);
        let mut points = board
            .size()
            .point(row[4].into(), row[5].into())
            .map_or(Vec::new(), |at| key.on_board(at));
        // Keys are short, so one position in a million is taken for another.
        points.retain(|&at| board.get(at).is_none());
        known.moves.extend((!points.is_empty()).then_some(KnownMove { points, games }));
    }
    known.moves.sort_by_key(|it| {
        std::cmp::Reverse((it.games(Group::Professional), it.games.iter().sum::<u32>()))
    });
    known
}
