//! What is searched for, and the forms that it takes when it is turned and its colours are swapped.

use ponnuki_rules::{Board, Colour, Point, PointSet, Size};
use ponnuki_words::{Message, library as words};

use crate::region::{Region, largest_board};

/// The stones and the empty points that a game must have had at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// It has no stones outside the region.
    board: Board,
    region: Region,
    pub(crate) is_anywhere: bool,
}

/// A pattern in one symmetry and one colouring.
pub(crate) struct Image {
    pub region: Region,
    pub is_swapped: bool,
    /// The region's points in reading order.
    pub stones: Vec<Option<Colour>>,
    /// For each of them, the point of the pattern that it stands for.
    pub origins: Vec<Point>,
}

impl Pattern {
    /// A whole position.
    pub fn whole(board: &Board) -> Self {
        Self::in_region(board, Region::whole(board.size()))
    }

    /// One rectangle of a board, at the same distances from the edges.
    ///
    /// # Panics
    ///
    /// A search for it may, if the region is not on the board.
    pub fn in_region(board: &Board, region: Region) -> Self {
        let mut board = *board;
        board.lift(&(PointSet::all(board.size()) - region.points()));
        Self { board, region, is_anywhere: false }
    }

    /// The same rectangle, wherever it fits on the board.
    ///
    /// # Errors
    ///
    /// If it touches an edge, or has no stone.
    pub fn anywhere(self) -> Result<Self, Message> {
        if self.region.touches_an_edge(self.size()) {
            return Err(words::anywhere_needs_no_edge());
        }
        if self.board.occupied().is_empty() {
            return Err(words::anywhere_needs_a_stone());
        }
        Ok(Self { is_anywhere: true, ..self })
    }

    /// Only games on this board can match.
    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub(crate) fn is_whole_board(&self) -> bool {
        self.region == Region::whole(self.size())
    }

    /// Its distinct images, those with the pattern's own colours first.
    pub(crate) fn images(&self) -> Vec<Image> {
        // A pattern that is free to move can be turned on its side even on an oblong board.
        let frame = if self.is_anywhere { largest_board() } else { self.size() };
        let mut images: Vec<Image> = Vec::new();
        for is_swapped in [false, true] {
            for symmetry in 0..frame.symmetries() {
                let image = self.image(frame, symmetry, is_swapped);
                let is_same =
                    |it: &&mut Image| (it.region, &it.stones) == (image.region, &image.stones);
                match images.iter_mut().find(is_same) {
                    None => images.push(image),
                    // In a symmetrical pattern, moves that mirror each other are counted as one.
                    Some(same) if same.is_swapped == is_swapped => {
                        for (origin, other) in same.origins.iter_mut().zip(image.origins) {
                            *origin = std::cmp::max_by_key(*origin, other, |&at| {
                                nearness_to_top_right(at)
                            });
                        }
                    }
                    Some(_) => {}
                }
            }
        }
        images
    }

    fn image(&self, frame: Size, symmetry: u8, is_swapped: bool) -> Image {
        let mut origins: Vec<Point> = self.region.points().iter().collect();
        origins.sort_by_key(|&point| frame.turned(point, symmetry));
        let stone =
            |&at: &Point| self.board.get(at).map(|it| if is_swapped { it.opponent() } else { it });
        let turned = self.region.turned(frame, symmetry);
        let region = turned.moved_to(0, 0).filter(|_| self.is_anywhere).unwrap_or(turned);
        Image { region, is_swapped, stones: origins.iter().map(stone).collect(), origins }
    }
}

/// Of several points that are the same by symmetry, books show the one for which this is greatest.
pub(crate) fn nearness_to_top_right(point: Point) -> (isize, usize) {
    (point.x() as isize - point.y() as isize, point.x())
}

/// Where a line first holds a pattern.
pub(crate) struct Sighting {
    /// How many steps come before it.
    pub steps: usize,
    /// The index of the image, and where that lies.
    pub image: usize,
    pub region: Region,
}

/// What a look through some steps has shown.
pub(crate) enum Look {
    Seen(Sighting),
    /// No later step can bring the pattern about.
    RuledOut,
    NotSeen,
}
