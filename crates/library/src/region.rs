//! A rectangle of points.

use ponnuki_rules::{Point, PointSet, Size};
use ponnuki_words::{Message, library as words, safe_line};

/// A rectangle on a board, with its borders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    top_left: Point,
    bottom_right: Point,
}

impl Region {
    /// The rectangle with two opposite corners.
    pub fn between(one: Point, other: Point) -> Self {
        let corner = |pick: fn(usize, usize) -> usize| {
            let point = largest_board().point(pick(one.x(), other.x()), pick(one.y(), other.y()));
            point.expect("it lies between two points")
        };
        Self { top_left: corner(usize::min), bottom_right: corner(usize::max) }
    }

    /// A whole board.
    pub fn whole(size: Size) -> Self {
        let top_left = size.point(0, 0).expect("no board is empty");
        Self::between(top_left, size.turned(top_left, 3))
    }

    /// Reads two opposite corners, as in `A1:G7` or `A1 G7`.
    ///
    /// # Errors
    ///
    /// If the text is not two points of this board.
    pub fn parse(text: &str, size: Size) -> Result<Self, Message> {
        let corners = text.split([':', '-', ' ']).filter(|corner| !corner.is_empty());
        match corners.map(|corner| size.parse_vertex(corner)).collect::<Vec<_>>()[..] {
            [Ok(one), Ok(other)] => Ok(Self::between(one, other)),
            _ => Err(words::bad_region(safe_line(text), size.to_string())),
        }
    }

    /// The top left corner and the bottom right.
    pub fn corners(self) -> [Point; 2] {
        [self.top_left, self.bottom_right]
    }

    /// Its points.
    pub fn points(self) -> PointSet {
        let (columns, rows) =
            (self.top_left.x()..=self.bottom_right.x(), self.top_left.y()..=self.bottom_right.y());
        largest_board()
            .points()
            .filter(|at| columns.contains(&at.x()) && rows.contains(&at.y()))
            .collect()
    }

    /// Whether it reaches the first line.
    pub fn touches_an_edge(self, size: Size) -> bool {
        let from_far_corner = size.turned(self.bottom_right, 3);
        [self.top_left, from_far_corner].iter().any(|corner| corner.x() == 0 || corner.y() == 0)
    }

    pub(crate) fn width(self) -> usize {
        self.bottom_right.x() - self.top_left.x() + 1
    }

    pub(crate) fn height(self) -> usize {
        self.bottom_right.y() - self.top_left.y() + 1
    }

    pub(crate) fn turned(self, size: Size, symmetry: u8) -> Self {
        Self::between(
            size.turned(self.top_left, symmetry),
            size.turned(self.bottom_right, symmetry),
        )
    }

    /// A rectangle of the same shape with another top left corner, if any board has room for it.
    pub(crate) fn moved_to(self, x: usize, y: usize) -> Option<Self> {
        let bottom_right = largest_board().point(x + self.width() - 1, y + self.height() - 1)?;
        Some(Self { top_left: largest_board().point(x, y)?, bottom_right })
    }

    /// A point's place among the region's own, in reading order.
    pub(crate) fn index(self, x: usize, y: usize) -> Option<usize> {
        let (column, row) = (x.checked_sub(self.top_left.x())?, y.checked_sub(self.top_left.y())?);
        (column < self.width() && row < self.height()).then(|| row * self.width() + column)
    }
}

pub(crate) fn largest_board() -> Size {
    Size::square(Size::MAX_SIDE).expect("the largest board is a board")
}
