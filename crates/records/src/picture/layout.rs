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
        let name = |colour: Colour| record.player(colour).unwrap_or_else(|| colour.to_string());
        let title = safe_line(&format!("{} – {}", name(Colour::Black), name(Colour::White)));
        let top_left = board.size().point(0, 0).expect("no board is empty");
        let corners = [top_left, board.size().turned(top_left, 3)];
        Self { title, ..Self::of_part(board, corners, marks, notes) }
    }

    /// Only the rectangle with this top left and bottom right corner.
    pub(super) fn of_part(
        board: &Board,
        corners @ [first, last]: [Point; 2],
        marks: BTreeMap<Point, Mark>,
        notes: Vec<String>,
    ) -> Self {
        let side = |gaps: usize| (2.0 * MARGIN + CELL * gaps as f32) as usize;
        let mut picture = Self {
            width: side(last.x() - first.x()),
            height: side(last.y() - first.y()),
            title: String::new(),
            shapes: Vec::new(),
        };
        picture.grid(board.size(), corners);
        for point in board.occupied().iter() {
            let colour = if board.get(point) == Some(Colour::Black) { INK } else { WHITE };
            let stone = centre_in(corners, point).map(|centre| Shape::Stone { centre, colour });
            picture.shapes.extend(stone);
        }
        for (point, mark) in marks {
            if let Some(centre) = centre_in(corners, point) {
                picture.mark(centre, mark, board.get(point));
            }
        }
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

    fn grid(&mut self, size: Size, corners @ [first, last]: [Point; 2]) {
        let (right, bottom) = (self.width as f32 - MARGIN, self.height as f32 - MARGIN);
        let outside = CELL * 0.85;
        // Where the board goes on, the lines run half a cell further.
        let beyond = |goes_on: bool| if goes_on { CELL / 2.0 } else { 0.0 };
        let across = [MARGIN - beyond(first.x() > 0), right + beyond(last.x() + 1 < size.width())];
        let down = [MARGIN - beyond(first.y() > 0), bottom + beyond(last.y() + 1 < size.height())];
        for point in size.points() {
            let Some((x, y)) = centre_in(corners, point) else { continue };
            let (is_on_top, is_on_left) = (point.y() == first.y(), point.x() == first.x());
            let mut line = |through: [Pixel; 2]| {
                self.shapes.push(Shape::Line { through: through.into(), width: 1.4, colour: INK });
            };
            if is_on_top {
                line(down.map(|y| (x, y)));
            }
            if is_on_left {
                line(across.map(|x| (x, y)));
            }
            for y in [MARGIN - outside, bottom + outside].into_iter().filter(|_| is_on_top) {
                self.text((x, y), 11.0, Size::column_letter(point), INK);
            }
            for x in [MARGIN - outside, right + outside].into_iter().filter(|_| is_on_left) {
                self.text((x, y), 11.0, size.height() - point.y(), INK);
            }
        }
        for centre in star_points(size).into_iter().filter_map(|star| centre_in(corners, star)) {
            self.shapes.push(Shape::Disc { centre, radius: 4.0, colour: INK });
        }
    }

    fn mark(&mut self, centre @ (x, y): Pixel, mark: Mark, stone: Option<Colour>) {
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

/// The same in a picture of the rectangle with these corners, if the point lies within it.
fn centre_in([first, last]: [Point; 2], point: Point) -> Option<Pixel> {
    let is_within =
        (first.x()..=last.x()).contains(&point.x()) && (first.y()..=last.y()).contains(&point.y());
    let (x, y) = centre_of(point);
    is_within.then_some((x - CELL * first.x() as f32, y - CELL * first.y() as f32))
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
