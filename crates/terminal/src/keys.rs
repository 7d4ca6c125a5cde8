//! What keys and clicks do.

use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ponnuki_room::{Input, LearnCommand};
use ponnuki_table::{Action, Command, Key, Phase, Side, Spot, binding_for};

use crate::CHEERS;
use crate::app::{App, Dialogue, Note};
use crate::draw::{Target, Targets};
use crate::typed::{self, Order};
use crate::typing::extend_line;

const PAGE_STRIDE: usize = 10;
const LONGEST_LINE: usize = 500;

/// A key's name in the table of bindings.
fn name(code: KeyCode) -> Option<String> {
    Some(match code {
        KeyCode::Char(character) => character.to_string(),
        KeyCode::F(number) => format!("F{number}"),
        KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right => format!("Arrow{code:?}"),
        KeyCode::Esc => "Escape".to_owned(),
        KeyCode::Enter | KeyCode::Tab | KeyCode::Backspace => format!("{code:?}"),
        KeyCode::Home | KeyCode::End | KeyCode::PageUp | KeyCode::PageDown => format!("{code:?}"),
        _ => return None,
    })
}

impl App {
    pub(crate) fn press(&mut self, key: KeyEvent) {
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        let alt = key.modifiers.contains(KeyModifiers::ALT);
        let code = match key.code {
            // Windows sends AltGr as both.
            code if control && alt => code,
            KeyCode::Char('j' | 'm') if control => KeyCode::Enter,
            KeyCode::Char('h') if control => KeyCode::Backspace,
            KeyCode::Char(_) if control => return,
            code => code,
        };
        // Escape and a quick second key reach us as that key with Alt.
        if alt && !control && matches!(code, KeyCode::Char(_)) {
            self.press_code(KeyCode::Esc);
        }
        self.press_code(code);
    }

    fn press_code(&mut self, code: KeyCode) {
        match self.dialogue.take() {
            Some(dialogue) => self.answer(dialogue, code),
            None if self.picks_entry(code) => {}
            None if self.starts_typing(code) => {}
            None => self.press_bound(code),
        }
    }

    /// Takes a key that moves about a list or opens an entry, if a list is on show.
    fn picks_entry(&mut self, code: KeyCode) -> bool {
        let Some(last) = self.shown.lesson().and_then(|view| view.entries.len().checked_sub(1))
        else {
            return false;
        };
        match code {
            KeyCode::Up | KeyCode::Char('k') => {
                self.entry = self.entry.checked_sub(1).unwrap_or(last)
            }
            KeyCode::Down | KeyCode::Char('j') => self.entry = (self.entry + 1) % (last + 1),
            KeyCode::Enter | KeyCode::Char(' ') => {
                self.send(LearnCommand::Choose { number: self.entry + 1 })
            }
            _ => return false,
        }
        true
    }

    /// What a key does now. In a study its own keys come first, even with nowhere to go.
    pub(crate) fn action_of(&self, code: KeyCode) -> Option<Action> {
        let key = Key(name(code)?);
        let studying = self.bindings.iter().find(|binding| {
            self.shown.is_study() && binding.action.is_for_study() && binding.keys.contains(&key)
        });
        Some(studying.or(binding_for(&self.bindings, &key, self.shown.allowed()))?.action)
    }

    pub(crate) fn press_bound(&mut self, code: KeyCode) {
        match self.action_of(code) {
            Some(action) => self.act(action),
            None if name(code).is_none() => {}
            None => {
                let help = self.key_name(Action::Help);
                self.refuse(&format!("that key does nothing here; {help} lists the keys"));
            }
        }
        // Whoever is asked to press Y may well press y.
        let answers = [Action::Resume, Action::Accept];
        let meant = answers.into_iter().find(|&action| self.shown.allows(action));
        if let Some(meant) = meant.and_then(|action| self.binding(action))
            && code == KeyCode::Char('y')
            && !meant.keys.contains(&Key("y".into()))
        {
            self.tell(format!("A small y moves the cursor. Press Shift and Y to {}.", meant.word));
        }
    }

    fn answer(&mut self, dialogue: Dialogue, code: KeyCode) {
        match (dialogue, code) {
            (Dialogue::Page { text, scroll }, code) => {
                let scroll = match code {
                    KeyCode::Down => scroll + 1,
                    KeyCode::PageDown => scroll + PAGE_STRIDE,
                    KeyCode::Up => scroll.saturating_sub(1),
                    KeyCode::PageUp => scroll.saturating_sub(PAGE_STRIDE),
                    _ => return,
                };
                self.dialogue = Some(Dialogue::Page { text, scroll });
            }
            (Dialogue::Question { yes, .. }, KeyCode::Char('y' | 'Y')) => self.send(yes),
            (Dialogue::Question { .. }, KeyCode::Char('n' | 'N')) | (_, KeyCode::Esc) => {}
            (Dialogue::Handicap, KeyCode::Char(digit @ '1'..='9')) => {
                self.send(Command::Handicap { stones: digit as usize - '0' as usize });
            }
            (dialogue @ (Dialogue::Question { .. } | Dialogue::Handicap), _) => {
                self.dialogue = Some(dialogue);
                self.beep_due = true;
            }
            (Dialogue::Prompt { start, text }, code) => self.edit(start, text, code),
            (Dialogue::Watch { step }, KeyCode::Left | KeyCode::Backspace) => {
                self.watch(step.saturating_sub(1));
            }
            (Dialogue::Watch { step }, _) => self.watch(step + 1),
        }
    }

    fn edit(&mut self, start: &'static str, mut text: String, code: KeyCode) {
        match code {
            KeyCode::Enter if text.trim().is_empty() => return,
            KeyCode::Enter => {
                return match self.command_of_letter(&text).filter(|_| start.is_empty()) {
                    Some(binding) => self.act(binding.action),
                    None => self.obey(&format!("{start} {text}")),
                };
            }
            KeyCode::Backspace if text.pop().is_none() => return,
            KeyCode::Char(_) if text.chars().count() >= LONGEST_LINE => self.beep_due = true,
            KeyCode::Char(character) if start.is_empty() => extend_line(&mut text, character),
            KeyCode::Char(character) => text.push(character),
            _ => {}
        }
        self.dialogue = Some(Dialogue::Prompt { start, text });
    }

    fn obey(&mut self, line: &str) {
        match typed::read(line, &self.shown, &self.bindings) {
            Ok(Order::Point(at)) => self.select(at),
            Ok(Order::Send(input)) => self.send(input),
            // Typing a whole word is confirmation enough.
            Ok(Order::Act(action @ (Action::Resign | Action::Restart))) => {
                self.shown.input_for(action).into_iter().for_each(|input| self.send(input));
            }
            Ok(Order::Act(action)) => self.act(action),
            Ok(Order::Board) => {}
            Err(reason) => self.refuse(&reason),
        }
    }

    fn select(&mut self, at: Spot) {
        self.cursor = at;
        self.send(self.shown.select(at));
    }

    fn set_stone(&mut self, side: Side) {
        self.send(Command::SetStone { at: self.cursor, side });
    }

    fn act(&mut self, action: Action) {
        if self.note.alarm {
            self.note = Note::default();
        }
        let allowed = self.shown.allows(action);
        let prompt = |start| Some(Dialogue::Prompt { start, text: String::new() });
        match action {
            _ if !self.switches.keyboard
                && (action == Action::Select || action.step().is_some()) =>
            {
                let key = self.key_name(Action::Keyboard);
                self.refuse(&format!("the keyboard cursor is off; {key} switches it on"));
            }
            Action::Select => self.select(self.cursor),
            Action::SetBlack => self.set_stone(Side::Black),
            Action::SetWhite => self.set_stone(Side::White),
            Action::Handicap if allowed => self.dialogue = Some(Dialogue::Handicap),
            // The table knows why not.
            Action::Handicap => self.send(Command::Handicap { stones: 1 }),
            Action::Save => self.send(Command::Save { file: None, cursor: Some(self.cursor) }),
            Action::Say => self.dialogue = prompt("say"),
            Action::Type => self.dialogue = prompt(""),
            Action::Help => self.dialogue = Some(Dialogue::Page { text: None, scroll: 0 }),
            Action::Last => self.show_last_move(),
            Action::WatchCount if allowed => self.watch(0),
            Action::WatchCount => self.refuse("the game is not being counted"),
            Action::More => self.panel_page += 1,
            Action::Awesome => {
                self.tell(CHEERS[self.shows % CHEERS.len()]);
                (self.show, self.shows) = (Some(Instant::now()), self.shows + 1);
            }
            Action::Quit => self.leaving = true,
            _ => match (action.step(), self.shown.input_for(action)) {
                (Some(step), _) => self.move_cursor(step),
                (_, Some(input)) => self.ask_or_send(action, input, allowed),
                _ => self.switch(action),
            },
        }
    }

    fn ask_or_send(&mut self, action: Action, input: Input, allowed: bool) {
        match self.binding(action).and_then(|binding| binding.question.clone()) {
            Some(text) if allowed => self.dialogue = Some(Dialogue::Question { text, yes: input }),
            _ => self.send(input),
        }
    }

    fn switch(&mut self, action: Action) {
        let (switch, what) = match action {
            Action::Keyboard => (&mut self.switches.keyboard, "Keyboard cursor"),
            Action::Thinking => (&mut self.switches.thinking, "The computer's thinking"),
            Action::RunningCount => (&mut self.switches.running_count, "Running count"),
            Action::Bowls => (&mut self.switches.bowls, "Bowls"),
            Action::Joystick => {
                return self.tell("A joystick or gamepad works on the browser board: ponnuki web");
            }
            _ => return,
        };
        *switch = !*switch;
        let state = if *switch { "on" } else { "off" };
        self.tell(format!("{what}: {state}."));
        if action == Action::Thinking {
            self.thinking.clear();
            self.send(Input::ShowThinking(self.switches.thinking));
        }
    }

    fn move_cursor(&mut self, (right, down): (i8, i8)) {
        let board = self.shown.board();
        let within = |at: u8, step, lines: usize| {
            at.saturating_add_signed(step).min(lines.saturating_sub(1) as u8)
        };
        self.cursor = Spot {
            x: within(self.cursor.x, right, board.columns.len()),
            y: within(self.cursor.y, down, board.rows.len()),
        };
    }

    fn show_last_move(&mut self) {
        let Some(last) = self.shown.game().and_then(|view| view.last_move.clone()) else {
            return self.refuse("no move has been played");
        };
        self.cursor = last.at.unwrap_or(self.cursor);
        self.tell(format!("The last move: {}.", last.text));
    }

    fn watch(&mut self, step: usize) {
        let count = self.shown.game().and_then(|view| view.count.as_ref());
        let more = count.is_some_and(|count| step < count.steps.len());
        self.dialogue = more.then_some(Dialogue::Watch { step });
    }

    /// `targets` is what lay where when the screen was last drawn.
    pub(crate) fn point(&mut self, mouse: MouseEvent, targets: &Targets) {
        let target = targets.at(mouse.column, mouse.row);
        let studying = self.shown.is_study();
        let on_page = matches!(self.dialogue, Some(Dialogue::Page { .. }));
        match (mouse.kind, target) {
            (MouseEventKind::ScrollDown, _) if on_page => self.press_code(KeyCode::Down),
            (MouseEventKind::ScrollUp, _) if on_page => self.press_code(KeyCode::Up),
            (MouseEventKind::Down(_), Some(Target::Key(code))) => self.press_code(code),
            (MouseEventKind::Down(_), _) if self.dialogue.is_some() => match self.dialogue {
                Some(Dialogue::Watch { step }) => self.watch(step + 1),
                _ => self.dialogue = None,
            },
            _ if self.dialogue.is_some() => {}
            (MouseEventKind::Down(_), Some(Target::Action(action))) => self.act(action),
            (MouseEventKind::Down(_), Some(Target::Entry(index))) => {
                self.send(LearnCommand::Choose { number: index + 1 });
            }
            (MouseEventKind::ScrollDown, Some(Target::Entry(_))) => self.press_code(KeyCode::Down),
            (MouseEventKind::ScrollUp, Some(Target::Entry(_))) => self.press_code(KeyCode::Up),
            (MouseEventKind::Down(button), Some(Target::Point(at))) => self.click(button, at),
            (MouseEventKind::Moved, Some(Target::Point(at))) => self.cursor = at,
            (MouseEventKind::ScrollDown, _) if studying => self.act(Action::Forward),
            (MouseEventKind::ScrollUp, _) if studying => self.act(Action::Back),
            _ => {}
        }
    }

    fn click(&mut self, button: MouseButton, at: Spot) {
        self.cursor = at;
        match button {
            _ if !self.shown.is_in(Phase::Demonstration) => self.select(at),
            MouseButton::Left => self.set_stone(Side::Black),
            MouseButton::Right => self.set_stone(Side::White),
            MouseButton::Middle => self.select(at),
        }
    }
}
