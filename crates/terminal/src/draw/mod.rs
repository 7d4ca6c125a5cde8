//! Lays out the screen: a heading, the board with a panel beside it, and three lines below.
//! With 19 lines and their letters that makes 24 rows.

mod footer;
mod grid;
mod layers;
mod learning;
mod lines;
mod page;
mod panel;
mod targets;

use ponnuki_wire::Shown;
use ponnuki_words::{editing, terminal as words};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use self::lines::{put, row, wrap};
pub(crate) use self::targets::{Target, Targets};
use crate::app::{App, Dialogue};
use crate::text::harmless;

const ROWS_BELOW: u16 = 3;
const PANEL_GAP: u16 = 2;
const NARROWEST_PANEL: u16 = 20;
const WIDEST_PANEL: u16 = 46;
/// In a narrow window the panel goes under the board, if it can have this many rows.
const SHORTEST_PANEL: u16 = 7;
const TALLEST_PANEL: u16 = 20;
const TALLEST_PAGE: u16 = 32;

pub(crate) fn frame(frame: &mut Frame<'_>, app: &mut App) -> Targets {
    let (screen, mut targets) = (frame.area(), Targets::default());
    let buffer = frame.buffer_mut();
    let mut caret = None;
    if screen.width < 16 || screen.height < 7 {
        let lines = wrap(&app.text(words::too_small()), screen.width, Style::new());
        (0..screen.height).zip(&lines).for_each(|(y, line)| put(buffer, row(screen, y), line));
    } else if matches!(app.dialogue, Some(Dialogue::Page { .. })) {
        page::draw(buffer, centred(screen, 80, TALLEST_PAGE), app);
    } else {
        caret = table(buffer, screen, app, &mut targets);
    }
    if app.look.only_ascii {
        for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_char('?');
        }
    }
    if let Some(caret) = caret {
        frame.set_cursor_position(caret);
    }
    targets
}

/// Returns where the caret is, if a line is being typed.
fn table(buffer: &mut Buffer, screen: Rect, app: &App, targets: &mut Targets) -> Option<Position> {
    let (board_width, board_height) = grid::size(app.shown.board());
    let is_wide = screen.width >= board_width + PANEL_GAP + NARROWEST_PANEL;
    let needed = 1 + board_height + 1 + ROWS_BELOW;
    let height = if is_wide { needed.max(24) } else { needed + TALLEST_PANEL };
    let area = centred(screen, (board_width + PANEL_GAP + WIDEST_PANEL).max(80), height);
    let spare_rows = area.height.saturating_sub(needed);
    let has_panel = is_wide || spare_rows >= SHORTEST_PANEL;

    let footer = footer::lines(area, app, has_panel);
    // A long note may cover the foot of a board that fits, so that nothing moves under the pointer.
    let below = if has_panel { ROWS_BELOW } else { footer.len() as u16 + 1 };
    let body = Rect { y: area.y + 1, height: area.height - 1 - below, ..area };
    let board = grid::draw(buffer, body, app, targets);
    let left = board.right() + PANEL_GAP;
    if is_wide {
        panel::draw(buffer, Rect { x: left, width: body.right() - left, ..body }, app, targets);
    } else if has_panel {
        let under = Rect::new(body.x + 1, board.bottom(), body.width - 1, spare_rows);
        panel::draw(buffer, under, app, targets);
    }
    heading(buffer, area, app, is_wide.then_some(left), has_panel);
    footer::draw(buffer, area, &footer, app, targets)
}

/// The indicators above the board, and the title above the panel. With no room for a panel, the
/// prisoners and clocks take the title's place.
fn heading(buffer: &mut Buffer, area: Rect, app: &App, title_left: Option<u16>, has_panel: bool) {
    let mut parts: Vec<String> = Vec::new();
    match &app.shown {
        Shown::Study(_) => {
            parts.push(app.text(if app.is_editing { editing::heading() } else { words::viewer() }))
        }
        Shown::Learn(view) => {
            parts.extend(view.analyst.iter().map(|name| app.text(words::with_analyst(name))))
        }
        Shown::Game(view) => {
            parts.extend(app.switches.indicators().map(str::to_owned));
            parts.extend(view.indicators.iter().cloned());
        }
    }
    let accent = |text: String| Span::styled(harmless(&text), app.look.accent());
    let mut indicators = Line::from(accent(format!(" {}", parts.join("  "))));
    for player in app.shown.game().iter().flat_map(|view| &view.players).filter(|_| !has_panel) {
        let clock = player.clock.as_ref().map_or("", |clock| &clock.face);
        let stone = app.look.sample(app.look.stone(player.side), player.side, app.shown.edition());
        indicators.extend([" ".into(), stone, accent(format!("{} {clock}", player.prisoners))]);
    }
    if let Some(left) = title_left {
        let left = left.max(area.x + indicators.width() as u16 + PANEL_GAP).min(area.right());
        let title = Line::raw(app.text(app.shown.edition().heading())).bold();
        put(buffer, Rect { x: left, width: area.right() - left, ..area }, &title);
    }
    put(buffer, area, &indicators);
}

fn centred(screen: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(screen.width), height.min(screen.height));
    Rect::new((screen.width - width) / 2, (screen.height - height) / 3, width, height)
}
