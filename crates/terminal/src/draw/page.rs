//! The pages that cover the board: the opening screen and the help.

use ponnuki_table::{Binding, Key};
use ponnuki_words::{Message, editing, sentences, terminal as words};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::lines::{put, row, wrap};
use crate::app::{App, Dialogue};
use crate::editing::{TOOLS, in_study};
use crate::text::padding;
use crate::views::{has_use_for, other_rules};

const KEY_WIDTH: usize = 7;
const COLUMN_WIDTH: usize = 39;

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &mut App) {
    let area = Rect { x: area.x + 1, width: area.width - 1, ..area };
    let mut lines = vec![Line::raw(app.text(app.shown.edition().heading())).bold()];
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
    let scrolling = (hidden > 0).then(words::page_scrolls);
    let footer = app.text(sentences(scrolling.into_iter().chain([words::page_closes()])));
    put(buffer, row(area, height), &Line::styled(footer, app.look.accent()));
}

fn help(app: &App, width: u16) -> Vec<Line<'static>> {
    let studying = app.shown.is_study();
    let (introduction, keys) = match app.is_editing {
        true => (editing::introduction(), tool_keys(app)),
        false if studying => (words::help_study(), bound_keys(app)),
        false => (pointing(app), bound_keys(app)),
    };
    let introduction = sentences(other_rules(&app.shown).into_iter().chain([introduction]));
    let mut lines = wrap(&app.text(introduction), width, Style::new());
    // The longest introduction leaves no room for a blank line in 24 rows.
    if studying || cursor_letters(app).is_empty() {
        lines.push(Line::default());
    }
    // A line that is too long for its column goes on under itself, and never in the next.
    let mut cells = Vec::new();
    for (mut key, help) in keys {
        for part in wrap(&help, (COLUMN_WIDTH - KEY_WIDTH - 1) as u16, Style::new()) {
            let (key, part) = (std::mem::take(&mut key), part.to_string());
            let key = Span::styled(format!("{key:<KEY_WIDTH$}"), app.look.accent().bold());
            cells.push([key, (part.clone() + &padding(&part, COLUMN_WIDTH - KEY_WIDTH)).into()]);
        }
    }
    let mut rows = cells.len().div_ceil((usize::from(width) / COLUMN_WIDTH).max(1));
    while cells.get(rows).is_some_and(|[key, _]| key.content.trim().is_empty()) {
        rows += 1;
    }
    let line = |row| cells.iter().skip(row).step_by(rows).flatten().cloned().collect::<Line<'_>>();
    lines.into_iter().chain((0..rows).map(line)).collect()
}

/// Each key that this screen has a use for, and what it does.
fn bound_keys(app: &App) -> Vec<(String, String)> {
    let belongs = |it: &&Binding| has_use_for(&app.shown, it.action) && it.action.step().is_none();
    let describe = |it: &Binding| {
        let help = in_study(it.action).filter(|_| app.shown.is_study()).map(|(_, help)| help);
        (app.key_name(it.action), help.map_or_else(|| it.help.clone(), |help| app.text(help)))
    };
    app.bindings.iter().filter(belongs).map(describe).collect()
}

fn tool_keys(app: &App) -> Vec<(String, String)> {
    let tools = TOOLS.iter().map(|(key, _, help)| (key.to_string(), help()));
    let all = tools.chain([("Escape".to_owned(), editing::stop())]);
    all.map(|(key, help)| (Key(key).to_string(), app.text(help))).collect()
}

fn pointing(app: &App) -> Message {
    match cursor_letters(app) {
        letters if letters.is_empty() => words::help_arrows(),
        letters => words::help_arrows_and_letters(letters.join(" ")),
    }
}

fn cursor_letters(app: &App) -> Vec<&str> {
    let steps = app.bindings.iter().filter(|binding| binding.action.step().is_some());
    let keys = steps.flat_map(|binding| &binding.keys).filter(|key| key.0.len() == 1);
    keys.map(|key| key.0.as_str()).collect()
}
