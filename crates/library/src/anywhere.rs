//! Looks for a pattern that may lie anywhere on the board.
//!
//! It can only appear where a point has just changed. So that point is tried as each point of each
//! image. Its eight neighbours rule out nearly all of those at once, and the rest are compared.

use ponnuki_rules::{Colour, Size};

use crate::line::{ROW, Step};
use crate::pattern::{Image, Look, Sighting};
use crate::region::Region;

/// What a cell of the grid holds. A stone is added to its cell, and taken from it again.
const EMPTY: u8 = 0;
const OFF_BOARD: u8 = 3;
/// The grid has a border, so that every point has eight neighbours.
const BORDER: usize = ROW + 1;
const NEIGHBOURS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

type Grid = [u8; ROW * ROW + 2 * BORDER];

fn content(stone: Option<Colour>) -> u8 {
    stone.map_or(EMPTY, |colour| 1 + u8::from(colour == Colour::White))
}

/// Up to 64 ways in which a changed point could lie in an image.
#[derive(Default)]
struct Placings {
    /// The index of an image, and the point's offset from its top left corner.
    ways: Vec<(usize, usize)>,
    /// For each neighbour and each content of it, a bit for every way that allows that.
    allowed: [[u64; 4]; 8],
}

pub(crate) struct Anywhere {
    empty_grid: Grid,
    /// A board with fewer stones than the pattern is passed over, which matters for a large one.
    stones: isize,
    /// Each image's shape, and its cells as an offset and a content. Stones come first, being rarer.
    images: Vec<(Region, Vec<(usize, u8)>)>,
    /// By the content of the changed point.
    placings: [Vec<Placings>; 3],
}

impl Anywhere {
    pub(crate) fn new(size: Size, images: &[Image]) -> Self {
        let stones = images[0].stones.iter().flatten().count() as isize;
        let mut matcher = Self {
            stones,
            empty_grid: [OFF_BOARD; _],
            images: Vec::new(),
            placings: Default::default(),
        };
        size.points().for_each(|at| matcher.empty_grid[BORDER + at.y() * ROW + at.x()] = EMPTY);
        for (index, image) in images.iter().enumerate() {
            let mut cells = Vec::new();
            for (at, &stone) in image.region.points().iter().zip(&image.stones) {
                let offset = at.y() * ROW + at.x();
                let neighbours = NEIGHBOURS.map(|(right, down)| {
                    let (x, y) =
                        (at.x().checked_add_signed(right)?, at.y().checked_add_signed(down)?);
                    Some(content(image.stones[image.region.index(x, y)?]))
                });
                matcher.add_placing(content(stone), (index, offset), neighbours);
                cells.push((offset, content(stone)));
            }
            cells.sort_by_key(|&(_, content)| content == EMPTY);
            matcher.images.push((image.region, cells));
        }
        matcher
    }

    /// A neighbour that lies outside the image may hold anything.
    fn add_placing(&mut self, content: u8, way: (usize, usize), neighbours: [Option<u8>; 8]) {
        let groups = &mut self.placings[usize::from(content)];
        if groups.last().is_none_or(|group| group.ways.len() == 64) {
            groups.push(Placings::default());
        }
        let group = groups.last_mut().expect("there is one by now");
        for (allowed, wanted) in group.allowed.iter_mut().zip(neighbours) {
            for (content, bits) in (0..).zip(allowed) {
                *bits |=
                    u64::from(wanted.is_none_or(|wanted| wanted == content)) << group.ways.len();
            }
        }
        group.ways.push(way);
    }

    pub(crate) fn look(&self, steps: &[[u8; 2]]) -> Look {
        let (mut grid, mut unseen, mut stones) = (self.empty_grid, 0, 0);
        for index in 0..=steps.len() {
            let step = steps.get(index).copied().map(Step::from_bytes);
            if step.is_none_or(Step::follows_a_position) {
                let changed = steps[unseen..index].iter().copied().map(Step::from_bytes);
                let mut changed =
                    changed.filter(|step| step.change() != 0 && stones >= self.stones);
                if let Some((image, region)) =
                    changed.find_map(|it| self.around(&grid, BORDER + it.place()))
                {
                    return Look::Seen(Sighting { steps: index, image, region });
                }
                unseen = index;
            }
            if let Some(step) = step {
                let (cell, stone) =
                    (&mut grid[BORDER + step.place()], content(Some(step.colour())));
                *cell = cell.wrapping_add_signed(step.change() * stone as i8);
                stones += isize::from(step.change());
            }
        }
        Look::NotSeen
    }

    /// An image that holds this cell, and where it lies.
    fn around(&self, grid: &Grid, cell: usize) -> Option<(usize, Region)> {
        let neighbours = NEIGHBOURS.map(|(right, down)| {
            usize::from(grid[cell.wrapping_add_signed(down * ROW as isize + right)] & 3)
        });
        for group in self.placings.get(usize::from(grid[cell]))? {
            let allowed = group.allowed.iter().zip(neighbours).map(|(bits, content)| bits[content]);
            let mut ways = allowed.fold(u64::MAX, |ways, bits| ways & bits);
            while ways != 0 {
                let (image, offset) = group.ways[ways.trailing_zeros() as usize];
                ways &= ways - 1;
                let (Some(corner), (shape, cells)) =
                    (cell.checked_sub(BORDER + offset), &self.images[image])
                else {
                    continue;
                };
                // An image that overhangs an edge takes in a cell that is off the board, and fails.
                if cells
                    .iter()
                    .all(|(offset, content)| grid.get(BORDER + corner + offset) == Some(content))
                {
                    return Some((image, shape.moved_to(corner % ROW, corner / ROW)?));
                }
            }
        }
        None
    }
}
