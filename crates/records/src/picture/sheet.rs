//! Problems as a PDF for a class: six to a page, and then their answers on pages of their own.

use ponnuki_rules::Point;

use super::figures::figure_of_part;
use super::layout::Picture;
use super::paper::{MARGIN, PAGE, Page, document, width};
use super::shapes::INK;
use crate::{Record, safe_line};

const HEADING_HEIGHT: f32 = 64.0;
const HEADING_LETTERS: f32 = 9.5;
const CAPTION_LETTERS: f32 = 6.5;
const CAPTION_LINES: usize = 2;
const LINE_HEIGHT: f32 = 11.0;

/// Problems to print.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Sheet {
    pub heading: String,
    /// The heading of the answers' pages.
    pub answers_heading: String,
    pub problems: Vec<SheetProblem>,
}

/// One problem of a [`Sheet`].
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct SheetProblem {
    /// The root has the stones and the marks, and the main line is the answer.
    pub record: Record,
    /// The top left and the bottom right of the part of the board that is printed.
    pub corners: [Point; 2],
    pub task: String,
    /// What stands above the answer.
    pub answer: String,
}

impl Sheet {
    pub fn to_pdf(&self) -> Vec<u8> {
        let (mut tasks, mut answers) = (Vec::new(), Vec::new());
        for SheetProblem { record, corners, task, answer } in &self.problems {
            let (board, marks) = (record.board(record.root()), record.marks(record.root()));
            tasks.push((&**task, Picture::of_part(&board, *corners, marks, Vec::new())));
            answers.push((&**answer, figure_of_part(record, *corners)));
        }
        let pages =
            pages(&self.heading, &tasks, 2, 3).chain(pages(&self.answers_heading, &answers, 3, 4));
        document(&safe_line(&self.heading), pages.collect())
    }
}

fn pages(
    heading: &str,
    figures: &[(&str, Picture)],
    columns: usize,
    rows: usize,
) -> impl Iterator<Item = Page> {
    let full_width = PAGE.0 - 2.0 * MARGIN;
    let cell = (full_width / columns as f32, (PAGE.1 - HEADING_HEIGHT - MARGIN) / rows as f32);
    figures.chunks(columns * rows).map(move |figures| {
        let mut page = Page::new();
        for line in wrap(heading, HEADING_LETTERS, full_width, 1) {
            page.write_from(&line, (MARGIN, MARGIN), HEADING_LETTERS, INK);
        }
        for (place, (caption, picture)) in figures.iter().enumerate() {
            let middle = MARGIN + ((place % columns) as f32 + 0.5) * cell.0;
            let cell_top = HEADING_HEIGHT + (place / columns) as f32 * cell.1;
            let mut top = cell_top + LINE_HEIGHT / 2.0;
            for line in wrap(caption, CAPTION_LETTERS, cell.0, CAPTION_LINES) {
                page.write_around(&line, (middle, top), CAPTION_LETTERS, INK);
                top += LINE_HEIGHT;
            }
            let top = top - LINE_HEIGHT / 2.0;
            page.picture(picture, (middle, top), (cell.0, cell_top + cell.1 - top - LINE_HEIGHT));
        }
        page
    })
}

/// At most `most` lines that fit in `room`. They break at spaces, in a script that has any.
fn wrap(text: &str, height: f32, room: f32, most: usize) -> Vec<String> {
    let text = safe_line(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    let (mut rest, mut lines) = (text.as_str(), Vec::new());
    while !rest.is_empty() && lines.len() < most {
        let is_over = |&(at, c): &(usize, char)| width(&rest[..at + c.len_utf8()], height) > room;
        let end = match rest.char_indices().find(is_over) {
            Some((over, _)) => rest[..over].rfind(' ').unwrap_or(over),
            None => rest.len(),
        };
        lines.push(rest[..end].to_owned());
        rest = rest[end..].trim_start();
    }
    if let Some(last) = lines.last_mut().filter(|_| !rest.is_empty()) {
        last.push('…');
    }
    lines
}
