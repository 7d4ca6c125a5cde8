//! The pages that cover the board: the opening screen and the help.

use ponnuki_table::Binding;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{put, row, wrap};
use crate::app::{App, Dialogue};

const KEY_WIDTH: usize = 7;
const COLUMN_WIDTH: usize = 39;

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &mut App) {
    let area = Rect { x: area.x + 1, width: area.width - 1, ..area };
    let mut lines = vec![Line::raw(app.shown.edition().title()).bold()];
    lines.extend(match &app.dialogue {
        Some(Dialogue::Page { text: Some(text), .. }) => wrap(text, area.width, Style::new()),
        _ => help(app, area.width),
    });
    let Some(Dialogue::Page { scroll, .. }) = &mut app.dialogue else { return };
    let height = (area.height - 1).min(lines.len() as u16 + 1);
    let hidden = lines.len().saturating_sub(height.into());
    *scroll = hidden.min(*scroll);
    for (down, line) in (0..height).zip(&lines[*scroll..]) {
        put(buffer, row(area, down), line);
    }
    let scrolling = if hidden > 0 { "Up and Down scroll. " } else { "" };
    let footer = format!("{scrolling}Press any key for the board.");
    put(buffer, row(area, height), &Line::styled(footer, app.look.accent()));
}

fn help(app: &App, width: u16) -> Vec<Line<'static>> {
    let studying = app.shown.is_study();
    let belongs = |it: &&Binding| app.shown.has_use_for(it.action) && it.action.step().is_none();
    let entries: Vec<[Span<'static>; 2]> = (app.bindings.iter().filter(belongs))
        .map(|binding| {
            let key = format!("{:<KEY_WIDTH$}", app.key_name(binding.action));
            let help = format!("{:<1$}", binding.help, COLUMN_WIDTH - KEY_WIDTH);
            [Span::styled(key, app.look.accent().bold()), Span::raw(help)]
        })
        .collect();
    let columns = (usize::from(width) / COLUMN_WIDTH).max(1);
    let rows = entries.len().div_ceil(columns);
    let line =
        |row| entries.iter().skip(row).step_by(rows).flatten().cloned().collect::<Line<'_>>();
    let introduction = if studying { STUDYING.to_owned() } else { pointing(app) };
    wrap(&introduction, width, Style::new()).into_iter().chain((0..rows).map(line)).collect()
}

const STUDYING: &str = "A click follows the variation that plays there, and the wheel steps. \
                        Type a move's number to go to it, or \":load FILE\" for another record.\n";

fn pointing(app: &App) -> String {
    let steps = app.bindings.iter().filter(|binding| binding.action.step().is_some());
    let keys = steps.flat_map(|binding| &binding.keys).filter(|key| key.0.len() == 1);
    let letters: Vec<&str> = keys.map(|key| key.0.as_str()).collect();
    if letters.is_empty() {
        return "The arrows move the cursor, or click a point. Letters work in either case.\n"
            .into();
    }
    format!(
        "The arrows and {} move the cursor; Return, Space or a click selects. \
         Or type a point, like d4, or a word, like undo. Commands are capitals.",
        letters.join(" ")
    )
}
