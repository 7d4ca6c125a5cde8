//! Draws the board. A point is two columns wide: its glyph, and a gap that holds the line to the
//! next point, or a bracket of the cursor or the last move.

use std::ops::Range;

use ponnuki_table::{BoardView, Spot};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::layers::Layers;
use super::targets::{Target, Targets};
use crate::app::App;
use crate::look::Look;

/// The columns on either side, for a row's number and a gap.
const MARGIN: u16 = 4;

/// The columns and rows that a whole board takes, with its letters above.
pub(super) fn size(board: &BoardView) -> (u16, u16) {
    ((2 * board.columns.len() as u16).saturating_sub(1) + 2 * MARGIN, board.rows.len() as u16 + 1)
}

/// Draws as much of the board as fits, around the cursor, and returns where.
pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App, targets: &mut Targets) -> Rect {
    let board = app.shown.board();
    let layers = Layers::of(app);
    let palette = app.look.palette(app.shown.edition());
    let focus = layers.cursor.or(layers.last).unwrap_or(app.cursor);
    let [first, last] = app.shown.corners();
    let columns = window(first.x..last.x + 1, (area.width + 1 - 2 * MARGIN) / 2, focus.x);
    let rows = window(first.y..last.y + 1, area.height - 1, focus.y);
    let letters_below = area.height >= rows.len() as u16 + 2;
    let width = (2 * columns.len() as u16).saturating_sub(1) + 2 * MARGIN;
    let drawn = Rect { width, height: rows.len() as u16 + 1 + u16::from(letters_below), ..area };
    buffer.set_style(drawn, palette.label);

    let label = |on: bool| match on {
        true => palette.cursor.add_modifier(Modifier::UNDERLINED),
        false => palette.label,
    };
    let column_at = |x: u8| drawn.x + MARGIN + 2 * u16::from(x - columns.start);
    for x in columns.clone() {
        let style = label(layers.cursor.is_some_and(|cursor| cursor.x == x));
        for y in [drawn.y].into_iter().chain(letters_below.then_some(drawn.bottom() - 1)) {
            set(buffer, column_at(x), y, board.columns[usize::from(x)], style);
        }
    }
    for y in rows.clone() {
        let line = drawn.y + 1 + u16::from(y - rows.start);
        let number = board.rows[usize::from(y)].to_string();
        let style = label(layers.cursor.is_some_and(|cursor| cursor.y == y));
        buffer.set_string(drawn.x + MARGIN - 1 - number.len() as u16, line, &number, style);
        buffer.set_string(drawn.right() + 1 - MARGIN, line, &number, style);
        for x in columns.clone() {
            let (at, column) = (Spot { x, y }, column_at(x));
            let crossing = (crossing(board, at, app.look), palette.board);
            let (glyph, style) = layers.glyphs.get(&at).copied().unwrap_or(crossing);
            set(buffer, column, line, glyph, style);
            if x + 1 < columns.end {
                // A stone's glyph may spill to its right, so no line is drawn there.
                let covered = layers.glyphs.contains_key(&at);
                let gap = if covered { ' ' } else { app.look.glyph('─', ' ') };
                set(buffer, column + 1, line, gap, palette.board);
            }
            targets.add(Rect::new(column, line, 2, 1), Target::Point(at));
        }
        let cursor_style = if layers.cursor == layers.last { palette.mark } else { palette.cursor };
        let brackets =
            [(layers.last, ['(', ')'], palette.mark), (layers.cursor, ['[', ']'], cursor_style)];
        for (at, [open, close], style) in brackets {
            if let Some(at) = at.filter(|at| at.y == y && columns.contains(&at.x)) {
                set(buffer, column_at(at.x) - 1, line, open, style);
                set(buffer, column_at(at.x) + 1, line, close, style);
            }
        }
    }
    drawn
}

fn set(buffer: &mut Buffer, column: u16, row: u16, glyph: char, style: Style) {
    if let Some(cell) = buffer.cell_mut((column, row)) {
        cell.reset();
        cell.set_char(glyph).set_style(style);
    }
}

/// As many of `lines` as there is room for, with `focus` among them.
fn window(lines: Range<u8>, room: u16, focus: u8) -> Range<u8> {
    let shown = lines.len().min(room.into()) as u8;
    let start = focus.saturating_sub(shown / 2).clamp(lines.start, lines.end - shown);
    start..start + shown
}

fn crossing(board: &BoardView, at: Spot, look: Look) -> char {
    const LINES: [[char; 3]; 3] = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']];
    let third =
        |at: u8, lines: usize| usize::from(at > 0) + usize::from(usize::from(at) + 1 == lines);
    if board.stars.contains(&at) {
        return look.glyph('╋', '+');
    }
    look.glyph(LINES[third(at.y, board.rows.len())][third(at.x, board.columns.len())], '.')
}
