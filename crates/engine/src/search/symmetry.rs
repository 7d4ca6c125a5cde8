//! The reflections that leave a position as it is, so that one move can stand for its twins.

use ponnuki_rules::{Colour, Move, Point, PointSet, Position, Size};

/// As [`Size::turned`] takes it.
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
        (0..size.symmetries()).map(Self).filter(keeps).collect()
    }

    pub(super) fn point(self, size: Size, point: Point) -> Point {
        size.turned(point, self.0)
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
