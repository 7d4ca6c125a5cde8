//! Gives a position one key, however it is turned.

use ponnuki_rules::{Board, Colour, Point, Size};

use crate::pattern::nearness_to_top_right;
use crate::region::Region;

/// A corner reaches this many lines along each side, which takes in a two-space pincer.
const CORNER_LINES: usize = 9;
/// The symmetry that reflects the top right corner in its own diagonal.
const DIAGONAL: u8 = 7;

/// The part of a board whose opening is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// All of it.
    WholeBoard,
    /// A corner of a 19×19 board, given as the flips that bring it to the top right.
    Corner(u8),
}

impl Scope {
    /// The corner that a point lies in, if it does.
    pub fn corner_of(size: Size, point: Point) -> Option<Self> {
        let mut flips = (0..4).filter(|_| (size.width(), size.height()) == (19, 19));
        flips.find(|&flips| is_in_top_right(size, size.turned(point, flips))).map(Self::Corner)
    }

    /// Its points.
    pub fn region(self, size: Size) -> Region {
        let Self::Corner(flips) = self else { return Region::whole(size) };
        let corner =
            |lines: usize| size.point(size.width() - lines, lines - 1).expect("it is 19×19");
        Region::between(corner(1), corner(CORNER_LINES)).turned(size, flips)
    }

    /// The board with only the stones of this part.
    pub(super) fn stones(self, board: &Board) -> Board {
        let mut part = *board;
        part.lift(&(board.occupied() - self.region(board.size()).points()));
        part
    }
}

fn is_in_top_right(size: Size, point: Point) -> bool {
    point.x() >= size.width() - CORNER_LINES && point.y() < CORNER_LINES
}

/// A position as the tree knows it.
pub(super) struct Key {
    pub number: u32,
    size: Size,
    flips: u8,
    /// The symmetries that, after the flips, turn the position into the tree's. Never empty.
    symmetries: Vec<u8>,
}

impl Key {
    /// In a corner the colours don't matter, so the mover is taken to be Black.
    pub(super) fn new(board: &Board, scope: Scope, mover: Colour) -> Self {
        let size = board.size();
        let (flips, mut symmetries, kind) = match scope {
            Scope::WholeBoard => (0, Vec::from_iter(0..size.symmetries()), 1 + mover as u64),
            Scope::Corner(flips) => (flips, vec![0, DIAGONAL], 0),
        };
        let stones = Colour::BOTH.map(|colour| (colour, board.stones(colour).iter()));
        let stones = stones
            .into_iter()
            .flat_map(|(colour, points)| points.map(move |at| (size.turned(at, flips), colour)));
        let stones: Vec<_> = stones
            .filter(|&(at, _)| scope == Scope::WholeBoard || is_in_top_right(size, at))
            .collect();
        let is_swapped = scope != Scope::WholeBoard && mover == Colour::White;
        let hash = |symmetry: u8| {
            let mut turned = Board::new(size);
            for &(at, colour) in &stones {
                turned.set(
                    size.turned(at, symmetry),
                    Some(if is_swapped { colour.opponent() } else { colour }),
                );
            }
            turned.key()
        };
        let least = symmetries.iter().copied().map(hash).min().unwrap_or_default();
        symmetries.retain(|&symmetry| hash(symmetry) == least);
        let number =
            (least ^ kind ^ (size.width() as u64) << 2 ^ (size.height() as u64) << 7) as u32;
        Self { number, size, flips, symmetries }
    }

    /// A point of the board as the tree has it.
    pub(super) fn to_tree(&self, point: Point) -> Point {
        let images = self
            .symmetries
            .iter()
            .map(|&it| self.size.turned(self.size.turned(point, self.flips), it));
        images.max_by_key(|&image| nearness_to_top_right(image)).unwrap_or(point)
    }

    /// The points of the board that one of the tree stands for: several, if the position is symmetrical.
    pub(super) fn on_board(&self, point: Point) -> Vec<Point> {
        let mut points: Vec<_> =
            self.size.points().filter(|&at| self.to_tree(at) == point).collect();
        points.sort_by_key(|&at| {
            std::cmp::Reverse(nearness_to_top_right(self.size.turned(at, self.flips)))
        });
        points
    }
}
