//! The sixteen ways to show one problem.

use ponnuki_records::Record;
use ponnuki_rules::{Board, Colour, Move, PointSet, Size};

use crate::copy;

/// One of the board's symmetries, with or without a swap of the colours. The default changes
/// nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Orientation {
    symmetry: u8,
    swaps_colours: bool,
}

impl Orientation {
    /// Each sixteen numbers in a row give them all.
    pub fn numbered(number: u8) -> Self {
        Self { symmetry: number % 8, swaps_colours: number % 16 >= 8 }
    }

    pub(crate) fn colour(self, colour: Colour) -> Colour {
        if self.swaps_colours { colour.opponent() } else { colour }
    }

    pub(crate) fn points(self, size: Size, points: &PointSet) -> PointSet {
        points.iter().map(|point| size.turned(point, self.symmetry)).collect()
    }

    pub(crate) fn board(self, board: &Board) -> Board {
        let (size, mut turned) = (board.size(), Board::new(board.size()));
        for point in board.occupied().iter() {
            turned
                .set(size.turned(point, self.symmetry), board.get(point).map(|it| self.colour(it)));
        }
        turned
    }

    /// For a record whose stones and marks are all at its root, and whose words name no colour.
    pub(crate) fn record(self, record: &Record) -> Record {
        let (size, root) = (record.size(), record.root());
        let mut turned = copy::record_of(&self.board(&record.board(root)));
        copy::properties((record, root), (&mut turned, root), &["AB", "AW", "PL", "TR"]);
        for (point, mark) in record.marks(root) {
            turned.set_mark(root, size.turned(point, self.symmetry), Some(mark));
        }
        copy::variations((record, root), (&mut turned, root), |colour, play| {
            let point = play.point().map(|point| size.turned(point, self.symmetry));
            (self.colour(colour), point.map_or(Move::Pass, Move::Play))
        });
        turned
    }
}
