//! The text beside the board in a lesson, a problem or a review.

use ponnuki_wire::{Entry, LearnView, MoveGrade};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::lines::{put, row, wrap};
use super::targets::{Target, Targets};
use crate::app::App;
use crate::look::Look;
use crate::text::harmless;

/// The graph has this many rows for each side.
const GRAPH_ROWS: usize = 2;

/// The text of the page, without its list of entries.
pub(super) fn lines(view: &LearnView, look: Look, area: Rect) -> Vec<Line<'static>> {
    let width = area.width;
    let mut lines = wrap(&view.title, width, look.accent().bold());
    let mut paragraph = |text: &str, style| {
        lines.extend(
            wrap(text, width, style)
                .into_iter()
                .chain([Line::default()])
                .filter(|_| !text.is_empty()),
        );
    };
    paragraph(view.trouble.as_deref().unwrap_or_default(), look.alarm());
    // A review has little room, so its standing advice comes last, and only if it fits.
    if !view.leads.is_empty() {
        paragraph(&view.answer, look.accent());
        lines.pop_if(|line| line.width() == 0);
        lines.extend(graph(view, look, width.into()));
        let advice: Vec<_> =
            view.text.iter().flat_map(|it| wrap(it, width, Style::new())).collect();
        if lines.len() + advice.len()
            <= usize::from(area.height - least_rows_of_entries(view, area))
        {
            lines.extend(advice);
        }
        return lines;
    }
    view.text.iter().for_each(|text| paragraph(text, Style::new()));
    match view.solved {
        Some(false) => {
            paragraph(&format!("{} {}", look.glyph('✗', 'x'), view.answer), look.alarm())
        }
        Some(true) => {
            paragraph(&format!("{} {}", look.glyph('✓', '+'), view.answer), look.ink(71).bold())
        }
        None => paragraph(&view.answer, look.accent()),
    }
    lines
}

/// Black's lead above the axis and White's below. The axis marks the listed mistakes (`!`), the
/// others (`?`) and the present move.
fn graph(view: &LearnView, look: Look, width: usize) -> Vec<Line<'static>> {
    const LABEL: usize = 6;
    let (moves, columns) = (view.leads.len(), width.saturating_sub(LABEL).max(1));
    let most = view.leads.iter().fold(5.0, |most, lead| lead.abs().max(most)).ceil();
    let lead = |column: usize| view.leads[((column + 1) * moves).div_ceil(columns) - 1] / most;
    let bars = |sign: f32, level: usize| {
        let half = if sign > 0.0 { look.glyph('▄', '.') } else { look.glyph('▀', '\'') };
        let bar = |column| match (sign * lead(column) * GRAPH_ROWS as f32 - level as f32) * 4.0 {
            3.0.. => look.glyph('█', '#'),
            0.5.. => half,
            _ => ' ',
        };
        let side = if sign > 0.0 { 'B' } else { 'W' };
        let label = if level + 1 == GRAPH_ROWS { format!("{side}+{most}") } else { String::new() };
        Line::raw(format!("{label:LABEL$}{}", (0..columns).map(bar).collect::<String>()))
    };
    let mut axis = vec![look.glyph('─', '-'); columns];
    let mistakes = view.entries.iter().filter_map(|entry| Some((entry.move_number?, '!')));
    let graded = (1..)
        .zip(&view.grades)
        .filter(|(_, it)| matches!(it, MoveGrade::Mistake | MoveGrade::Blunder));
    let unlisted = graded.map(|(number, _)| (number, '?'));
    for (number, sign) in unlisted.chain(mistakes).chain([(view.move_number, '|')]) {
        axis[(number.saturating_sub(1) * columns / moves).min(columns - 1)] = sign;
    }
    let axis = Line::styled(format!("{:LABEL$}{}", "", String::from_iter(axis)), look.accent());
    let above = (0..GRAPH_ROWS).rev().map(|level| bars(1.0, level));
    above.chain([axis]).chain((0..GRAPH_ROWS).map(|level| bars(-1.0, level))).collect()
}

/// The rows that the list keeps, however long the text is.
pub(super) fn least_rows_of_entries(view: &LearnView, area: Rect) -> u16 {
    let share = if view.leads.is_empty() { 2 } else { 4 };
    (view.entries.len() as u16 + 1).min(area.height / share + 1).min(area.height)
}

/// As many entries as fit, around the one that is selected.
pub(super) fn draw_entries(
    buffer: &mut Buffer,
    area: Rect,
    entries: &[Entry],
    app: &App,
    targets: &mut Targets,
) {
    let mut rows = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        if index == 0 || entries[index - 1].group != entry.group {
            rows.extend(
                wrap(&entry.group, area.width, Style::new().dim()).into_iter().map(|it| (None, it)),
            );
        }
        let lines = lines_of(entry, index == app.entry, app.look, area.width.into());
        rows.extend(lines.into_iter().map(|line| (Some(index), line)));
    }
    let height = usize::from(area.height);
    let picked = rows.iter().position(|(index, _)| *index == Some(app.entry)).unwrap_or(0);
    let first = picked.saturating_sub(height / 2).min(rows.len().saturating_sub(height));
    for (down, (index, line)) in (0..area.height).zip(&rows[first..]) {
        put(buffer, row(area, down), line);
        index.inspect(|&index| targets.add(row(area, down), Target::Entry(index)));
    }
}

/// The note stands beside the label if both fit, and else below it.
fn lines_of(entry: &Entry, is_picked: bool, look: Look, width: usize) -> Vec<Line<'static>> {
    let pointer = if is_picked { look.glyph('▶', '>') } else { ' ' };
    let tick = if entry.done { look.glyph('✓', '+') } else { ' ' };
    let style = if is_picked { look.accent().bold() } else { Style::new() };
    let label = Span::styled(format!("{pointer}{tick} {} ", harmless(&entry.label)), style);
    let note = harmless(&entry.note).dim();
    let gap = |taken: usize| Span::raw(" ".repeat(width.saturating_sub(taken + note.width())));
    match label.width() + note.width() <= width || entry.note.is_empty() {
        true => vec![Line::from(vec![label.clone(), gap(label.width()), note])],
        false => vec![Line::from(label), Line::from(vec![gap(0), note])],
    }
}
