//! Lays a position out as shapes.

use std::collections::BTreeMap;

use ponnuki_rules::{Board, Colour, Move, Point, Size, star_points};

use super::canvas::Canvas;
use super::shapes::{CELL, INK, Pixel, Rgb, Shape, WHITE, WOOD};
use super::{font, png, svg};
use crate::{Mark, NodeId, Record, safe_line};

/// From the picture's edge to the first line, with room for the coordinates.
const MARGIN: f32 = 54.0;
const NOTE_WIDTH: f32 = 88.0;
const NOTE_HEIGHT: f32 = 22.0;
const MAX_NOTES: usize = 200;

/// The board at one node, with coordinates, move numbers and the node's markup.
///
/// A numbered move that isn't on the board is noted under it: `12=D4` was captured there.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) title: String,
    pub(super) shapes: Vec<Shape>,
}

impl Picture {
    /// Numbers the moves from `first_numbered` on. Number 1 is the game's first.
    pub fn new(record: &Record, node: NodeId, first_numbered: usize) -> Self {
        let (board, numbers, notes) = replay(record, node, first_numbered);
        let mut marks = record.marks(node);
        for (point, number) in numbers {
            marks.entry(point).or_insert_with(|| Mark::Label(number.to_string()));
        }
        Self::of_board(record, &board, marks, notes)
    }

    /// The record gives only the title.
    pub(super) fn of_board(
        record: &Record,
        board: &Board,
        marks: BTreeMap<Point, Mark>,
        notes: Vec<String>,
    ) -> Self {
        let size = board.size();
        let side = |lines: usize| (2.0 * MARGIN + CELL * (lines - 1) as f32) as usize;
        let name = |colour: Colour| record.player(colour).unwrap_or_else(|| colour.to_string());
        let mut picture = Self {
            width: side(size.width()),
            height: side(size.height()),
            title: safe_line(&format!("{} – {}", name(Colour::Black), name(Colour::White))),
            shapes: Vec::new(),
        };
        picture.grid(size);
        for point in board.occupied().iter() {
            let colour = if board.get(point) == Some(Colour::Black) { INK } else { WHITE };
            picture.shapes.push(Shape::Stone { centre: centre_of(point), colour });
        }
        marks.into_iter().for_each(|(point, mark)| picture.mark(point, mark, board.get(point)));
        picture.notes(notes);
        picture
    }

    /// The text of an SVG file.
    pub fn to_svg(&self) -> String {
        svg::draw(self.width, self.height, &self.title, &self.shapes)
    }

    /// The bytes of a PNG file. It brings its own lettering, so it needs no font.
    pub fn to_png(&self) -> Vec<u8> {
        png::encode(&Canvas::paint(0..self.width, 0..self.height, &self.shapes))
    }

    fn text(&mut self, centre: Pixel, height: f32, text: impl ToString, colour: Rgb) {
        self.shapes.push(Shape::Text { centre, height, text: text.to_string(), colour });
    }

    fn grid(&mut self, size: Size) {
        let (right, bottom) = (self.width as f32 - MARGIN, self.height as f32 - MARGIN);
        let outside = CELL * 0.85;
        for point in size.points() {
            let (x, y) = centre_of(point);
            let mut line = |through: [Pixel; 2]| {
                self.shapes.push(Shape::Line { through: through.into(), width: 1.4, colour: INK });
            };
            if point.y() == 0 {
                line([(x, MARGIN), (x, bottom)]);
            }
            if point.x() == 0 {
                line([(MARGIN, y), (right, y)]);
            }
            for y in [MARGIN - outside, bottom + outside].into_iter().filter(|_| point.y() == 0) {
                self.text((x, y), 11.0, Size::column_letter(point), INK);
            }
            for x in [MARGIN - outside, right + outside].into_iter().filter(|_| point.x() == 0) {
                self.text((x, y), 11.0, size.height() - point.y(), INK);
            }
        }
        for star in star_points(size) {
            self.shapes.push(Shape::Disc { centre: centre_of(star), radius: 4.0, colour: INK });
        }
    }

    fn mark(&mut self, point: Point, mark: Mark, stone: Option<Colour>) {
        let centre @ (x, y) = centre_of(point);
        let colour = if stone == Some(Colour::Black) { WHITE } else { INK };
        if stone.is_none() {
            self.shapes.push(Shape::Disc { centre, radius: CELL * 0.36, colour: WOOD });
        }
        // Corners of a circle's polygon, in turns from the top.
        let turns: Vec<f32> = match mark {
            Mark::Label(text) => {
                let text: String = safe_line(&text).chars().take(6).collect();
                let height = (29.5 / font::width(&text)).min(15.0);
                return self.text(centre, height, text, colour);
            }
            Mark::Cross => return self.text(centre, 15.0, 'X', colour),
            Mark::Triangle => (0..=3).map(|corner| corner as f32 / 3.0).collect(),
            Mark::Square => (0..=4).map(|corner| corner as f32 / 4.0 + 0.125).collect(),
            Mark::Selected => (0..=4).map(|corner| corner as f32 / 4.0).collect(),
            Mark::Circle => (0..=24).map(|corner| corner as f32 / 24.0).collect(),
        };
        let corners = turns.into_iter().map(|turn| (turn * std::f32::consts::TAU).sin_cos());
        let through = corners.map(|(sin, cos)| (x + 11.0 * sin, y - 11.0 * cos)).collect();
        self.shapes.push(Shape::Line { through, width: 2.0, colour });
    }

    fn notes(&mut self, mut notes: Vec<String>) {
        if notes.len() > MAX_NOTES {
            notes.truncate(MAX_NOTES);
            notes.push("ETC".to_owned());
        }
        let columns = ((self.width as f32 - 20.0) / NOTE_WIDTH) as usize;
        let (left, top) = ((self.width as f32 - columns as f32 * NOTE_WIDTH) / 2.0, self.height);
        self.height += notes.len().div_ceil(columns) * NOTE_HEIGHT as usize;
        for (index, note) in notes.into_iter().enumerate() {
            let x = left + NOTE_WIDTH * ((index % columns) as f32 + 0.5);
            self.text(
                (x, top as f32 + NOTE_HEIGHT * (index / columns) as f32 + 6.0),
                10.0,
                note,
                INK,
            );
        }
    }
}

pub(super) fn centre_of(point: Point) -> Pixel {
    (MARGIN + CELL * point.x() as f32, MARGIN + CELL * point.y() as f32)
}

/// The board, the numbers of its stones, and notes of the numbered moves that it doesn't show.
fn replay(
    record: &Record,
    node: NodeId,
    first_numbered: usize,
) -> (Board, BTreeMap<Point, usize>, Vec<String>) {
    let mut board = Board::new(record.size());
    let (mut numbers, mut plays) = (BTreeMap::new(), Vec::new());
    let captures = !record.is_go_bang();
    for node in record.path_to(node) {
        record.apply(node, &mut board, captures);
        record.setup_stones(node).into_iter().for_each(|(point, _)| _ = numbers.remove(&point));
        if let Some((_, play)) = record.play(node) {
            plays.push(play);
            numbers.extend(play.point().map(|point| (point, plays.len())));
        }
    }
    numbers.retain(|&point, &mut number| number >= first_numbered && board.get(point).is_some());
    let is_hidden = |&(number, play): &(usize, Move)| {
        number >= first_numbered && play.point().and_then(|at| numbers.get(&at)) != Some(&number)
    };
    let note = |(number, play)| format!("{number}={}", record.size().move_name(play));
    let notes = (1..).zip(plays).filter(is_hidden).map(note).collect();
    (board, numbers, notes)
}
