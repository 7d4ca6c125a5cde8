use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};
use std::{array, fmt, iter};

use crate::{Point, Size};

/// The largest board with an empty row above and below, rounded up to whole vectors.
const ROWS: usize = 28;
const COLUMN_BITS: u32 = (1 << Size::MAX_SIDE) - 1;

/// A set of points. `|`, `&` and `-` give the union, intersection and difference.
///
/// Point (x, y) is bit x of row y + 1.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet([u32; ROWS]);

impl PointSet {
    /// No points.
    pub const EMPTY: Self = Self([0; ROWS]);

    /// Every point of a board.
    #[inline]
    pub fn all(size: Size) -> Self {
        let mut set = Self::EMPTY;
        set.0[1..=size.height()].fill((1 << size.width()) - 1);
        set
    }

    /// Just one point.
    #[inline]
    pub fn single(point: Point) -> Self {
        let mut set = Self::EMPTY;
        set.insert(point);
        set
    }

    /// Whether the point is in the set.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.y() + 1] >> point.x() & 1 != 0
    }

    /// Adds a point.
    #[inline]
    pub fn insert(&mut self, point: Point) {
        self.0[point.y() + 1] |= 1 << point.x();
    }

    /// Takes a point out.
    #[inline]
    pub fn remove(&mut self, point: Point) {
        self.0[point.y() + 1] &= !(1 << point.x());
    }

    /// The number of points.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones()).sum::<u32>() as usize
    }

    /// Whether there are no points.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    /// Whether the sets share a point.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// The first point in reading order.
    #[inline]
    pub fn first(&self) -> Option<Point> {
        self.iter().next()
    }

    /// The points in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Point> + use<> {
        let (mut rows, mut y) = (self.0, 1);
        iter::from_fn(move || {
            while *rows.get(y)? == 0 {
                y += 1;
            }
            let x = rows[y].trailing_zeros() as usize;
            rows[y] &= rows[y] - 1;
            Some(Point::new(x, y - 1))
        })
    }

    /// The points that have a neighbour in the set, members included.
    ///
    /// The set knows no board, so this may reach one line past the edge:
    /// intersect it with points that are on the board.
    #[inline]
    pub fn adjacent(&self) -> Self {
        let mut near = Self::EMPTY;
        for y in 1..=Size::MAX_SIDE {
            let row = self.0[y];
            near.0[y] = (self.0[y - 1] | row << 1 | row >> 1 | self.0[y + 1]) & COLUMN_BITS;
        }
        near
    }

    /// The members joined to `start` along lines. Empty if `start` is no member.
    #[inline]
    pub fn component(&self, start: Point) -> Self {
        let mut found = Self::EMPTY;
        let first = start.y() + 1;
        found.0[first] = spread(1 << start.x() & self.0[first], self.0[first]);
        let mut grown_rows: u32 = 1 << first;
        while grown_rows != 0 {
            let y = grown_rows.trailing_zeros() as usize;
            grown_rows &= grown_rows - 1;
            for next in [y - 1, y + 1] {
                let fresh = found.0[y] & self.0[next] & !found.0[next];
                if fresh != 0 {
                    found.0[next] |= spread(fresh, self.0[next]);
                    grown_rows |= 1 << next;
                }
            }
        }
        found
    }

    /// Splits the set into its connected parts.
    #[inline]
    pub fn components(&self) -> impl Iterator<Item = Self> + use<> {
        self.components_meeting(*self)
    }

    /// The connected parts that hold one of `seeds`.
    #[inline]
    pub fn components_meeting(&self, seeds: Self) -> impl Iterator<Item = Self> + use<> {
        let (whole, mut seeds) = (*self, seeds & *self);
        iter::from_fn(move || {
            let part = whole.component(seeds.first()?);
            seeds -= part;
            Some(part)
        })
    }
}

/// Grows `bits` left and right as far as `within` is unbroken.
#[inline]
fn spread(mut bits: u32, within: u32) -> u32 {
    loop {
        let grown = (bits | bits << 1 | bits >> 1) & within;
        if grown == bits {
            return bits;
        }
        bits = grown;
    }
}

impl BitOr for PointSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl Sub for PointSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & !other.0[y]))
    }
}

impl BitOrAssign for PointSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for PointSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::EMPTY;
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

impl FromIterator<PointSet> for PointSet {
    /// The union of the sets.
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|point| (point.x(), point.y()))).finish()
    }
}
