//! The part of the board around a fight, packed into as few words as hold it.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use ponnuki_rules::{Point, PointSet, Size};

/// A rectangle of the board. Each row is followed by an unused bit, which keeps rows apart.
#[derive(Clone, Copy)]
pub(super) struct Window {
    size: Size,
    left: usize,
    top: usize,
    pub(super) stride: usize,
    height: usize,
}

impl Window {
    /// The smallest that holds these points and their neighbours.
    pub(super) fn around(points: &PointSet, size: Size) -> Self {
        let shown = (*points | points.adjacent()) & PointSet::all(size);
        let span = |axis: fn(Point) -> usize| {
            let least = shown.iter().map(axis).min().unwrap_or(0);
            (least, shown.iter().map(axis).max().unwrap_or(0) + 1 - least)
        };
        let ((left, width), (top, height)) = (span(Point::x), span(Point::y));
        Self { size, left, top, stride: width + 1, height }
    }

    pub(super) fn words(&self) -> usize {
        (self.stride * self.height).div_ceil(64)
    }

    pub(super) fn index(&self, point: Point) -> Option<usize> {
        let (x, y) = (point.x().checked_sub(self.left)?, point.y().checked_sub(self.top)?);
        (self.size.contains(point) && x + 1 < self.stride && y < self.height)
            .then_some(y * self.stride + x)
    }

    pub(super) fn pack<const N: usize>(&self, points: &PointSet) -> Bits<N> {
        let indices = points.iter().filter_map(|point| self.index(point));
        indices.fold(Bits::EMPTY, |bits, index| bits | Bits::single(index))
    }
}

/// Points of a window. `|`, `&` and `-` give the union, intersection and difference.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub(super) const EMPTY: Self = Self([0; N]);

    pub(super) fn single(index: usize) -> Self {
        Self(array::from_fn(|word| u64::from(word == index / 64) << (index % 64)))
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    pub(super) fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.first().inspect(|&index| self = self - Self::single(index)))
    }

    /// The neighbours of these points, with some bits that are no points.
    pub(super) fn adjacent(self, stride: usize) -> Self {
        Self(array::from_fn(|word| {
            let here = self.0[word];
            let below = if word > 0 { self.0[word - 1] } else { 0 };
            let above = if word + 1 < N { self.0[word + 1] } else { 0 };
            let shifted =
                |by: usize| here << by | below >> (64 - by) | here >> by | above << (64 - by);
            shifted(1) | shifted(stride)
        }))
    }

    /// The members joined along lines to one of `seeds`.
    pub(super) fn flood(self, seeds: Self, stride: usize) -> Self {
        let mut found = seeds & self;
        loop {
            let grown = (found | found.adjacent(stride)) & self;
            if grown == found {
                return found;
            }
            found = grown;
        }
    }

    /// The connected parts that hold one of `seeds`.
    pub(super) fn parts(self, seeds: Self, stride: usize) -> impl Iterator<Item = Self> {
        let mut seeds = seeds & self;
        std::iter::from_fn(move || {
            let part = self.flood(Self::single(seeds.first()?), stride);
            seeds = seeds - part;
            Some(part)
        })
    }

    pub(super) fn hash(self, seed: u64) -> u64 {
        self.0.iter().fold(seed, |hash, word| {
            let mixed = (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            mixed ^ mixed >> 29
        })
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> Sub for Bits<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
