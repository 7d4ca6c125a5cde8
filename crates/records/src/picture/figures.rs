//! Divides a game into numbered figures, as a book prints it.

use std::collections::BTreeMap;

use ponnuki_rules::{Board, Point};
use ponnuki_words::{Message, library as words};

use super::layout::Picture;
use crate::{Mark, NodeId, Record};

/// A longer game stops here.
const MOST_FIGURES: usize = 40;

/// A stone that is captured during a figure stays in it. A later move on its point is noted below.
struct Figure {
    board: Board,
    numbers: BTreeMap<Point, Mark>,
    notes: Vec<String>,
    moves_before: usize,
    moves: usize,
}

impl Figure {
    fn new(board: Board, moves_before: usize) -> Self {
        Self { board, numbers: BTreeMap::new(), notes: Vec::new(), moves_before, moves: 0 }
    }

    fn add_move(&mut self, record: &Record, node: NodeId) {
        let Some((colour, play)) = record.play(node) else { return };
        self.moves += 1;
        let number = self.moves_before + self.moves;
        match play.point().filter(|&point| self.board.get(point).is_none()) {
            Some(point) => {
                self.board.set(point, Some(colour));
                self.numbers.insert(point, Mark::Label(number.to_string()));
            }
            None => self.notes.push(format!("{number}={}", record.size().move_name(play))),
        }
    }
}

/// The whole main line in one figure, of the rectangle with these corners.
pub(super) fn figure_of_part(record: &Record, corners: [Point; 2]) -> Picture {
    let mut figure = Figure::new(record.board(record.root()), 0);
    record.main_line().for_each(|node| figure.add_move(record, node));
    Picture::of_part(&figure.board, corners, figure.numbers, figure.notes)
}

/// The figures of the main line, each with its caption. There is at least one.
pub(super) fn figures(record: &Record) -> Vec<(Message, Picture)> {
    let moves_a_figure = if record.size().area() > 13 * 13 { 50 } else { 25 };
    let mut board = Board::new(record.size());
    let (mut figure, mut figures) = (Figure::new(board, 0), Vec::new());
    for node in record.main_line() {
        let is_full = figure.moves == moves_a_figure && record.play(node).is_some();
        if is_full || record.has_setup(node) && figure.moves > 0 {
            let next = Figure::new(board, figure.moves_before + figure.moves);
            figures.push(std::mem::replace(&mut figure, next));
        }
        if figures.len() == MOST_FIGURES {
            break;
        }
        record.set_up(node, &mut figure.board);
        record.apply(node, &mut board, !record.is_go_bang());
        figure.add_move(record, node);
    }
    let draw = |(number, figure): (usize, Figure)| {
        let caption = match figure.moves {
            0 => words::figure(number),
            moves => {
                words::figure_of_moves(number, figure.moves_before + 1, figure.moves_before + moves)
            }
        };
        (caption, Picture::of_board(record, &figure.board, figure.numbers, figure.notes))
    };
    (1..=MOST_FIGURES).zip(figures.into_iter().chain([figure])).map(draw).collect()
}
