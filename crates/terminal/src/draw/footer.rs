//! The three lines below the board: the status, the latest news or a question, and the buttons.

use crossterm::event::KeyCode;
use ponnuki_table::{Action, Edition, Phase, QuestionKind, Side, View};
use ponnuki_wire::{Page, Shown};
use ponnuki_words::{Message, editing, keys, terminal as words, verbatim};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::layers::watched_step;
use super::lines::{put, row, wrap};
use super::targets::{Target, Targets};
use crate::app::{App, Dialogue};
use crate::editing::in_study;
use crate::text::{self, harmless};
use crate::views::page_buttons;

/// A long note covers the foot of the board, but no more than this.
const MOST_TEXT_ROWS: usize = 5;
const BUTTON_GAP: u16 = 2;

struct Button {
    key: String,
    label: String,
    target: Target,
    lit: bool,
}

impl Button {
    fn width(&self) -> u16 {
        (self.key.len() + 1 + text::width(&self.label)) as u16
    }
}

/// The rows within the margin.
fn inner(area: Rect) -> Rect {
    Rect { x: area.x + 1, width: area.width - 1, ..area }
}

/// The text above the buttons. With no panel, it also has the most urgent of the panel's text.
pub(super) fn lines(area: Rect, app: &App, has_panel: bool) -> Vec<Line<'static>> {
    let (width, bold) = (inner(area).width, Style::new().bold());
    let (mut lines, second) = match watched_step(app) {
        Some(step) => (wrap(&step.caption, width, bold), Vec::new()),
        None => (wrap(&status(app), width, bold), second_line(app, width)),
    };
    if let Some(view) = app.shown.game().filter(|_| !has_panel) {
        let key = app.key_name(Action::Resume);
        let offer = view.offer.as_ref().map(|_| app.text(words::key_resumes(key)));
        let pressing = view.trouble.clone().or(offer).or(view.advice.first().cloned());
        lines.extend(pressing.iter().flat_map(|text| wrap(text, width, app.look.accent())));
    }
    if let Some(view) = app.shown.lesson().filter(|_| !has_panel) {
        let entry = view.entries.get(app.entry).map(|entry| &entry.label);
        let answer = Some(&view.answer).filter(|answer| !answer.is_empty());
        lines =
            entry.or(answer).or(view.text.first()).map_or(lines, |text| wrap(text, width, bold));
    }
    // The status gives way first: what is being asked or typed must stay in sight.
    let most = MOST_TEXT_ROWS.min(usize::from(area.height) - 4);
    lines.truncate(most.saturating_sub(second.len()).max(1));
    lines.extend(second);
    lines.resize(lines.len().clamp(2, most), Line::default());
    lines
}

/// Returns where the caret is, if a line is being typed.
pub(super) fn draw(
    buffer: &mut Buffer,
    area: Rect,
    lines: &[Line<'_>],
    app: &App,
    targets: &mut Targets,
) -> Option<Position> {
    let top = area.height - 1 - lines.len() as u16;
    for (down, line) in (top..).zip(lines) {
        Clear.render(row(area, down), buffer);
        put(buffer, row(inner(area), down), line);
    }
    draw_buttons(buffer, row(inner(area), area.height - 1), app, targets);
    let typed = lines.last().filter(|_| matches!(app.dialogue, Some(Dialogue::Prompt { .. })))?;
    Some(Position::new(inner(area).x + typed.width() as u16, area.bottom() - 2))
}

fn status(app: &App) -> String {
    match &app.shown {
        Shown::Game(view) => view.status.clone(),
        Shown::Study(view) => view.status.clone(),
        Shown::Learn(view) if view.page == Page::Contents => app.text(words::choose_entry()),
        Shown::Learn(view) => view.place.clone(),
    }
}

fn second_line(app: &App, width: u16) -> Vec<Line<'static>> {
    let asking = app.look.accent().bold();
    let offer = app.shown.lesson().and_then(|view| view.net_offer.as_ref());
    match &app.dialogue {
        Some(Dialogue::Question { text, .. }) => {
            wrap(&app.text(words::yes_or_no(text)), width, asking)
        }
        Some(Dialogue::Handicap) => wrap(&app.text(words::how_many_stones()), width, asking),
        Some(Dialogue::Prompt { is_chat, text }) => {
            let label = app.text(match is_chat {
                true if app.shown.is_study() => editing::comment_prompt(),
                true => words::chat_prompt(),
                false => words::prompt(),
            }) + " ";
            let mut typed = harmless(text).replace('\n', " ");
            while !typed.is_empty() && text::width(&typed) + text::width(&label) >= width.into() {
                typed.remove(0);
            }
            vec![Line::from(vec![Span::styled(label, asking), Span::raw(typed)])]
        }
        _ if app.note.text.is_empty() && offer.is_some() => {
            offer.iter().flat_map(|offer| wrap(&offer.text, width, app.look.accent())).collect()
        }
        _ => wrap(
            &app.note.text,
            width,
            if app.note.alarm { app.look.alarm() } else { Style::new() },
        ),
    }
}

fn draw_buttons(buffer: &mut Buffer, area: Rect, app: &App, targets: &mut Targets) {
    let mut buttons = buttons(app);
    let width = |buttons: &[Button]| buttons.iter().map(|b| b.width() + BUTTON_GAP).sum::<u16>();
    // Help and Exit are the last two buttons, and are never dropped.
    while buttons.len() > 2 && width(&buttons) > area.width + BUTTON_GAP {
        buttons.remove(buttons.len() - 3);
    }
    let mut x = area.x;
    for button in buttons {
        let place = Rect { x, width: button.width(), ..area }.intersection(area);
        let key = if button.lit { app.look.accent().bold() } else { Style::new().dim() };
        let label = if button.lit { Style::new() } else { Style::new().dim() };
        x += button.width() + BUTTON_GAP;
        let spans =
            [Span::styled(button.key, key), Span::raw(" "), Span::styled(button.label, label)];
        put(buffer, place, &Line::from(spans.to_vec()));
        targets.add(place, button.target);
    }
}

fn buttons(app: &App) -> Vec<Button> {
    let for_key = |key: &str, label: Message, code| Button {
        key: key.to_owned(),
        label: app.text(label),
        target: Target::Key(code),
        lit: true,
    };
    let escape = |label| for_key("Esc", label, KeyCode::Esc);
    match &app.dialogue {
        Some(Dialogue::Question { .. }) => vec![
            for_key("Y", words::yes(), KeyCode::Char('y')),
            for_key("N", words::no(), KeyCode::Char('n')),
        ],
        Some(Dialogue::Prompt { is_chat, text }) => {
            let label = match app.command_of_letter(text) {
                _ if *is_chat && app.shown.is_study() => words::done(),
                _ if *is_chat => words::send(),
                Some(binding) => words::or_type_on(&binding.label),
                None => words::done(),
            };
            vec![for_key("Return", label, KeyCode::Enter), escape(words::cancel())]
        }
        Some(Dialogue::Watch { .. }) => vec![
            for_key("Space", keys::forward(), KeyCode::Char(' ')),
            for_key("Left", keys::back(), KeyCode::Left),
            escape(words::stop_watching()),
        ],
        Some(_) => vec![escape(words::cancel())],
        None if app.is_editing => {
            let tool = |key: char, label| for_key(&key.to_string(), label, KeyCode::Char(key));
            let tools = [
                for_key("Return", words::play(), KeyCode::Enter),
                tool('B', keys::undo()),
                tool('1', Side::Black.message()),
                tool('2', Side::White.message()),
                tool('"', editing::comment_button()),
                escape(words::done()),
            ];
            tools.into_iter().chain(button(app, Action::Help)).collect()
        }
        None => actions(&app.shown).into_iter().filter_map(|action| button(app, action)).collect(),
    }
}

fn button(app: &App, action: Action) -> Option<Button> {
    let offer =
        app.shown.lesson().and_then(|view| page_buttons(view).find(|it| it.action == action));
    let in_study = in_study(action).filter(|_| app.shown.is_study());
    let lit = in_study.is_some() || action.is_boards_own() || app.shown.allows(action);
    let label = match action {
        _ if offer.is_some() => verbatim(&offer?.label),
        _ if in_study.is_some() => in_study?.0,
        Action::Select if app.shown.is_in(Phase::Playing) => words::play(),
        Action::Select if app.shown.is_in(Phase::Counting) => words::mark(),
        Action::WatchCount => words::watch(),
        Action::NextVariation => words::variation(),
        Action::PlayFromHere => keys::play_on(),
        _ => verbatim(&app.binding(action)?.label),
    };
    let (key, label) = (app.key_name(action), harmless(&app.text(label)));
    Some(Button { key, label, target: Target::Action(action), lit })
}

/// The buttons of a phase, most needed first. They stay put while the turn changes.
fn actions(shown: &Shown) -> Vec<Action> {
    use Action::*;
    if let Some(view) = shown.lesson() {
        return page_buttons(view).map(|offer| offer.action).chain([Help, Quit]).collect();
    }
    let (usual, if_allowed): (&[Action], &[Action]) = match shown.game() {
        None => (
            &[
                Forward,
                Back,
                Demonstrate,
                Thinking,
                PlayFromHere,
                CloseStudy,
                NextVariation,
                Review,
                Search,
                Openings,
                Guess,
            ],
            &[NextGame],
        ),
        Some(view) if view.computer_stalled => (&[Computer, Manual, Undo, Save], &[]),
        Some(view) => match view.phase {
            Phase::Handicap if shown.allows(Start) => {
                (&[Start, Select, Undo, SwitchSides], &[Resume])
            }
            Phase::Handicap => (&[Select, Computer, Undo], &[]),
            Phase::Demonstration => (&[SetBlack, SetWhite, Undo, Start, Save], &[Resume]),
            Phase::Counting => (&[Select, Accept, PlayOn, WatchCount, Hint], &[]),
            Phase::Finished => (&[Restart, Save], &[Review, Rematch, PlayOn, WatchCount]),
            _ if view.players.iter().all(|player| player.computer) => {
                (&[Manual, Computer, Thinking, Restart], &[Resume])
            }
            _ if view.game != "go" => (&[Select, Undo, Hint, Resign, Restart], &[Resume]),
            _ => (playing_actions(view.edition), &[Resume]),
        },
    };
    let sometimes = if_allowed.iter().filter(|action| shown.allowed().contains(action));
    let urgent = shown.game().map(urgent_actions).unwrap_or_default();
    let others = sometimes.chain(usual).filter(|action| !urgent.contains(action));
    urgent.iter().chain(others).chain(&[Help, Quit]).copied().collect()
}

/// The buttons that come first in any phase: the answers to a question that this player is asked,
/// or Save while moves are not being stored.
fn urgent_actions(view: &View) -> &'static [Action] {
    match view.question.filter(|question| question.yours_to_answer).map(|it| it.kind) {
        Some(QuestionKind::Rematch) => &[Action::Rematch],
        Some(QuestionKind::TakeBack) => &[Action::Undo, Action::PlayOn],
        Some(_) => &[Action::Accept, Action::PlayOn],
        None if view.unstored => &[Action::Save],
        None => &[],
    }
}

fn playing_actions(edition: Edition) -> &'static [Action] {
    use Action::*;
    match edition {
        Edition::Acornsoft => &[Select, Pass, Undo, Hint, Thinking, Restart],
        Edition::Xgo => &[Pass, Count, Last, Say, Save, Resign],
        Edition::Replica => &[Pass, Undo, Count, Save, Load, Awesome, Resign],
        _ => &[Select, Pass, Undo, Hint, Count, Resign],
    }
}
