//! A game as an animated GIF, with a frame for each move.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use ponnuki_rules::{Board, Colour, Point, PointSet};

use super::canvas::Canvas;
use super::layout::{Picture, centre_of};
use super::shapes::{CELL, INK, Rgb, WHITE, WOOD};
use crate::{Mark, Record};

/// A longer game stops here.
const MOST_FRAMES: usize = 1000;
/// How long a move and the last position are shown, in hundredths of a second.
const MOVE_DELAY: u16 = 60;
const LAST_DELAY: u16 = 400;
/// Every pixel is a blend of two of the three colours, in about this many shades.
const SHADES: usize = 16;
const TRANSPARENT: u8 = 3 * SHADES as u8;

impl Record {
    /// The main line as an animated GIF, in which the last stone shows its number.
    pub fn to_gif(&self) -> Vec<u8> {
        let (mut board, mut number, mut positions) = (Board::new(self.size()), 0, Vec::new());
        for node in self.main_line().take(MOST_FRAMES) {
            self.apply(node, &mut board, !self.is_go_bang());
            number += usize::from(self.play(node).is_some());
            let last = self.play(node).and_then(|(_, play)| play.point());
            positions.push((board, last.map(|point| (point, Mark::Label(number.to_string())))));
        }
        let (mut palette, mut encoder, mut shown) = (Palette::new(), None, None);
        for (index, (board, label)) in positions.iter().enumerate() {
            let picture =
                Picture::of_board(self, board, BTreeMap::from_iter(label.clone()), Vec::new());
            let labelled: PointSet = label.iter().map(|(point, _)| *point).collect();
            // After the first frame, only the points that have changed are painted.
            let patches = match shown.replace((board, labelled)) {
                None => vec![Canvas::paint(0..picture.width, 0..picture.height, &picture.shapes)],
                Some((before, was_labelled)) => {
                    let changed = (differences(before, board) | labelled | was_labelled).iter();
                    changed.map(|point| paint_point(&picture, point)).collect()
                }
            };
            let mut frame = palette.frame(&patches);
            frame.delay = if index + 1 == positions.len() { LAST_DELAY } else { MOVE_DELAY };
            let encoder = encoder.get_or_insert_with(|| palette.encoder(&picture));
            encoder.write_frame(&frame).expect("writing to memory can't fail");
        }
        encoder.and_then(|encoder| encoder.into_inner().ok()).expect("a record has a root")
    }
}

fn differences(one: &Board, other: &Board) -> PointSet {
    let of = |colour| {
        (one.stones(colour) - other.stones(colour)) | (other.stones(colour) - one.stones(colour))
    };
    of(Colour::Black) | of(Colour::White)
}

fn paint_point(picture: &Picture, point: Point) -> Canvas {
    let (x, y) = centre_of(point);
    let around = |middle: f32| (middle - CELL / 2.0) as usize..(middle + CELL / 2.0) as usize;
    Canvas::paint(around(x), around(y), &picture.shapes)
}

struct Palette {
    colours: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl Palette {
    fn new() -> Self {
        let blends =
            [(WOOD, INK), (INK, WHITE), (WHITE, WOOD)].into_iter().flat_map(|(from, to)| {
                (0..SHADES).map(move |shade| {
                    std::array::from_fn(|at| {
                        ((usize::from(from[at]) * (SHADES - shade) + usize::from(to[at]) * shade)
                            / SHADES) as u8
                    })
                })
            });
        Self { colours: blends.collect(), nearest: HashMap::new() }
    }

    fn encoder(&self, picture: &Picture) -> Encoder<Vec<u8>> {
        let colours = [self.colours.as_flattened(), &WOOD].concat();
        let encoder =
            Encoder::new(Vec::new(), picture.width as u16, picture.height as u16, &colours);
        let repeating = encoder.and_then(|mut it| it.set_repeat(Repeat::Infinite).map(|()| it));
        repeating.expect("writing to memory can't fail")
    }

    fn index(&mut self, pixel: Rgb) -> u8 {
        let distance = |colour: &Rgb| {
            (0..3).map(|at| u32::from(colour[at].abs_diff(pixel[at])).pow(2)).sum::<u32>()
        };
        let nearest = || {
            (0..).zip(&self.colours).min_by_key(|(_, colour)| distance(colour)).map_or(0, |it| it.0)
        };
        *self.nearest.entry(pixel).or_insert_with(nearest)
    }

    /// A frame that is transparent between the patches.
    fn frame(&mut self, patches: &[Canvas]) -> Frame<'static> {
        let span = |of: fn(&Canvas) -> Range<usize>| {
            patches
                .iter()
                .map(of)
                .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
                .unwrap_or(0..1)
        };
        let (columns, rows) = (span(|it| it.columns.clone()), span(|it| it.rows.clone()));
        let mut pixels = vec![TRANSPARENT; columns.len() * rows.len()];
        for patch in patches {
            for (y, row) in patch.rows.clone().zip(patch.pixels.chunks(patch.columns.len())) {
                let start = (y - rows.start) * columns.len() + patch.columns.start - columns.start;
                pixels[start..]
                    .iter_mut()
                    .zip(row)
                    .for_each(|(index, &pixel)| *index = self.index(pixel));
            }
        }
        let frame = Frame::from_indexed_pixels(
            columns.len() as u16,
            rows.len() as u16,
            pixels,
            Some(TRANSPARENT),
        );
        Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            dispose: DisposalMethod::Keep,
            ..frame
        }
    }
}
