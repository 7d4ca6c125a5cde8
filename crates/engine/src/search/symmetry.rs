//! The reflections that leave a position as it is, so that one move can stand for its twins.

use ponnuki_rules::{Colour, Move, Point, PointSet, Position, Size};

/// Bit 0 flips the rows, bit 1 the columns, and then bit 2 swaps them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symmetry(u8);

impl Symmetry {
    pub(super) const IDENTITY: Self = Self(0);

    /// Those that keep the stones and the moves on offer, the identity first.
    pub(super) fn of(position: &Position, offered: &PointSet) -> Vec<Self> {
        let (size, board) = (position.size(), position.board());
        let sets = [board.stones(Colour::Black), board.stones(Colour::White), *offered];
        let keeps = |symmetry: &Self| {
            sets.iter().all(|set| set.iter().all(|at| set.contains(symmetry.point(size, at))))
        };
        (0..if size.width() == size.height() { 8 } else { 4 }).map(Self).filter(keeps).collect()
    }

    pub(super) fn point(self, size: Size, point: Point) -> Point {
        let y = if self.0 & 1 == 0 { point.y() } else { size.height() - 1 - point.y() };
        let x = if self.0 & 2 == 0 { point.x() } else { size.width() - 1 - point.x() };
        let (x, y) = if self.0 & 4 == 0 { (x, y) } else { (y, x) };
        size.point(x, y).expect("only square boards are transposed")
    }

    pub(super) fn play(self, size: Size, play: Move) -> Move {
        play.point().map_or(Move::Pass, |point| Move::Play(self.point(size, point)))
    }

    /// A value for each point, carried to that point's image.
    pub(super) fn map(self, size: Size, values: &[f32]) -> Vec<f32> {
        let mut image = values.to_vec();
        for (point, &value) in size.points().zip(values) {
            image[size.index(self.point(size, point))] = value;
        }
        image
    }
}
