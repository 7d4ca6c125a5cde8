//! Lays out the screen: a heading, the board with a panel beside it, and three lines below.
//! With 19 lines and their letters that makes 24 rows.

mod footer;
mod grid;
mod layers;
mod page;
mod panel;

use crossterm::event::KeyCode;
use ponnuki_table::{Action, Spot};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::app::{App, Dialogue};
use crate::shown::{Shown, harmless};

const ROWS_BELOW: u16 = 3;
const PANEL_GAP: u16 = 2;
const NARROWEST_PANEL: u16 = 20;
const WIDEST_PANEL: u16 = 46;

/// What a click can land on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Target {
    Point(Spot),
    Action(Action),
    Key(KeyCode),
}

/// Where the things that can be clicked were drawn.
#[derive(Debug, Default)]
pub(crate) struct Targets(Vec<(Rect, Target)>);

impl Targets {
    pub(crate) fn at(&self, column: u16, row: u16) -> Option<Target> {
        let hit = self.0.iter().find(|(area, _)| area.contains(Position::new(column, row)));
        hit.map(|&(_, target)| target)
    }

    fn add(&mut self, area: Rect, target: Target) {
        self.0.push((area, target));
    }
}

pub(crate) fn frame(frame: &mut Frame<'_>, app: &mut App) -> Targets {
    let (screen, mut targets) = (frame.area(), Targets::default());
    let buffer = frame.buffer_mut();
    if screen.width < 16 || screen.height < 7 {
        put(buffer, screen, &Line::raw("Too small"));
        return targets;
    }
    if matches!(app.dialogue, Some(Dialogue::Page { .. })) {
        page::draw(buffer, centred(screen, 80, 24), app);
        return targets;
    }
    let (board_width, board_height) = grid::size(app.shown.board());
    let width = (board_width + PANEL_GAP + WIDEST_PANEL).max(80);
    let area = centred(screen, width, (board_height + 1 + ROWS_BELOW).max(24));
    let body = Rect { y: area.y + 1, height: area.height - 1 - ROWS_BELOW, ..area };
    let board = grid::draw(buffer, body, app, &mut targets);
    let left = board.right() + PANEL_GAP;
    let panel = Rect { x: left, width: body.right().saturating_sub(left), ..body };
    let has_panel = panel.width >= NARROWEST_PANEL;
    if has_panel {
        panel::draw(buffer, panel, app, &mut targets);
    }
    heading(buffer, area, app, has_panel.then_some(left));
    if let Some(caret) = footer::draw(buffer, area, app, &mut targets) {
        frame.set_cursor_position(caret);
    }
    targets
}

/// The indicators above the board, and the title above the panel. With no room for a panel, the
/// prisoners and clocks take the title's place.
fn heading(buffer: &mut Buffer, area: Rect, app: &App, panel_left: Option<u16>) {
    let mut words: Vec<String> = Vec::new();
    match &app.shown {
        Shown::Study(_) => words.push("Viewer".to_owned()),
        Shown::Game(view) => {
            words.extend(app.switches.indicators().map(str::to_owned));
            words.extend(view.indicators.iter().cloned());
            for player in view.players.iter().filter(|_| panel_left.is_none()) {
                let clock = player.clock.as_ref().map_or("", |clock| &clock.face);
                words.push(format!("{} {} {clock}", app.look.stone(player.side), player.prisoners));
            }
        }
    }
    let indicators = Line::styled(format!(" {}", words.join("  ")), app.look.accent());
    if let Some(left) = panel_left {
        let left = left.max(area.x + indicators.width() as u16 + PANEL_GAP).min(area.right());
        let title = Line::raw(app.shown.edition().title()).bold();
        put(buffer, Rect { x: left, width: area.right() - left, ..area }, &title);
    }
    put(buffer, area, &indicators);
}

fn centred(screen: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(screen.width), height.min(screen.height));
    Rect::new((screen.width - width) / 2, (screen.height - height) / 3, width, height)
}

/// The row that lies so far down an area.
fn row(area: Rect, down: u16) -> Rect {
    Rect { y: area.y + down, height: 1, ..area }
}

/// Writes a line at the top of an area, cut to its width.
fn put(buffer: &mut Buffer, area: Rect, line: &Line<'_>) {
    if !area.intersection(buffer.area).is_empty() {
        buffer.set_line(area.x, area.y, line, area.width);
    }
}

/// Anyone's text, as lines of at most this width.
fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let text = harmless(text);
    let lines = textwrap::wrap(&text, usize::from(width.max(1)));
    lines.into_iter().map(|line| Span::styled(line.into_owned(), style).into()).collect()
}
