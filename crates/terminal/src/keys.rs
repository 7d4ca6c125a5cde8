//! What keys and typed lines do.

use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ponnuki_table::{Action, ActionKind, BoardAction, Command, Key, Side, Spot, binding_for};
use ponnuki_wire::{Edit, Input, LearnCommand, Shown, Typed, read_typed};
use ponnuki_words::{refusal, terminal as words};

use crate::app::{App, Dialogue, Note};
use crate::text::cheer;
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

fn uses_cursor(action: Action) -> bool {
    action == Action::Select || action.step().is_some()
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

    pub(crate) fn press_code(&mut self, code: KeyCode) {
        match self.dialogue.take() {
            Some(dialogue) => self.answer(dialogue, code),
            None if self.picks_entry(code) => {}
            None if self.uses_tool(code) => {}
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
                self.send(LearnCommand::Choose { number: self.entry + 1 });
                return true;
            }
            _ => return false,
        }
        // The board follows the list of a review's mistakes.
        if let Some(number) =
            self.shown.lesson().and_then(|it| it.entries.get(self.entry)?.move_number)
        {
            self.send(LearnCommand::GoTo { number });
        }
        true
    }

    /// What a key does now. In a study, a study's keys win even where they are not allowed, but
    /// while it is being edited the cursor's keys win over those.
    pub(crate) fn action_of(&self, code: KeyCode) -> Option<Action> {
        let key = Key(name(code)?);
        let bound = || self.bindings.iter().filter(|binding| binding.keys.contains(&key));
        let editing = bound().find(|it| self.is_editing && uses_cursor(it.action));
        let studying = bound().find(|it| self.shown.is_study() && it.action.is_for_study());
        Some(
            editing
                .or(studying)
                .or(binding_for(&self.bindings, &key, self.shown.allowed()))?
                .action,
        )
    }

    pub(crate) fn press_bound(&mut self, code: KeyCode) {
        match self.action_of(code) {
            Some(action) => self.act(action),
            None if name(code).is_none() => {}
            None => self.refuse(words::unbound_key(self.key_name(Action::Help))),
        }
        // A player who is asked to press Y often presses y, which is a cursor key.
        let answers = [Action::Resume, Action::Accept];
        let meant = answers.into_iter().find(|&action| self.shown.allows(action));
        if let Some(meant) = meant.and_then(|action| self.binding(action))
            && code == KeyCode::Char('y')
            && !meant.keys.contains(&Key("y".into()))
        {
            self.tell(words::small_y(&meant.word));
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
            (Dialogue::Prompt { is_chat, text }, code) => self.edit(is_chat, text, code),
            (Dialogue::Watch { step }, KeyCode::Left | KeyCode::Backspace) => {
                self.watch(step.saturating_sub(1));
            }
            (Dialogue::Watch { step }, _) => self.watch(step + 1),
        }
    }

    fn edit(&mut self, is_chat: bool, mut text: String, code: KeyCode) {
        if let (KeyCode::Enter, true, Shown::Study(view)) = (code, is_chat, &self.shown) {
            return self.send(Edit::Comment { node: view.node, text });
        }
        match code {
            KeyCode::Enter if text.trim().is_empty() => return,
            KeyCode::Enter if is_chat => return self.send(Command::Say { text }),
            KeyCode::Enter => {
                return match self.command_of_letter(&text) {
                    Some(binding) => self.act(binding.action),
                    None => self.run_line(&text),
                };
            }
            KeyCode::Backspace if text.pop().is_none() => return,
            KeyCode::Char(_) if text.chars().count() >= LONGEST_LINE => self.beep_due = true,
            KeyCode::Char(character) if !is_chat => extend_line(&mut text, character),
            KeyCode::Char(character) => text.push(character),
            _ => {}
        }
        self.dialogue = Some(Dialogue::Prompt { is_chat, text });
    }

    pub(crate) fn run_line(&mut self, line: &str) {
        match read_typed(line, &self.shown) {
            Ok(Typed::Point(at)) => self.select(at),
            Ok(Typed::Send(input)) => self.send(input),
            // Typing a whole word is confirmation enough.
            Ok(Typed::Act(action @ (Action::Resign | Action::Restart))) => {
                self.shown.input_for(action).into_iter().for_each(|input| self.send(input));
            }
            Ok(Typed::Act(action)) => self.act(action),
            Ok(_) => {}
            Err(reason) => self.refuse(reason),
        }
    }

    pub(crate) fn select(&mut self, at: Spot) {
        self.cursor = at;
        self.send(if self.is_editing { Edit::Play { at }.into() } else { self.shown.select(at) });
    }

    pub(crate) fn set_stone(&mut self, side: Side) {
        self.send(Command::SetStone { at: self.cursor, side });
    }

    pub(crate) fn act(&mut self, action: Action) {
        if self.note.alarm {
            self.note = Note::default();
        }
        if !self.switches.keyboard && uses_cursor(action) {
            return self.refuse(words::cursor_is_off(self.key_name(Action::Keyboard)));
        }
        match action.kind() {
            _ if action == Action::Demonstrate && self.shown.is_study() => self.is_editing ^= true,
            _ if action == Action::Thinking && self.shown.is_study() => {
                (self.is_analysing, self.analysis) = (!self.is_analysing, None);
                self.send(Input::Analyse(self.is_analysing));
            }
            ActionKind::Board(action) => self.act_on_board(action),
            _ => self.act_in_room(action),
        }
    }

    /// Sends an action's command, after asking for whatever that still needs.
    fn act_in_room(&mut self, action: Action) {
        let allowed = self.shown.allows(action);
        match action {
            Action::Select => self.select(self.cursor),
            Action::SetBlack => self.set_stone(Side::Black),
            Action::SetWhite => self.set_stone(Side::White),
            Action::Handicap if allowed => self.dialogue = Some(Dialogue::Handicap),
            // It is sent although it will be refused, so that the table gives the reason.
            Action::Handicap => self.send(Command::Handicap { stones: 1 }),
            Action::Save => self.send(Command::Save { file: None, cursor: Some(self.cursor) }),
            Action::Say if self.shown.is_study() => {
                self.is_editing = true;
                self.uses_tool(KeyCode::Char('"'));
            }
            Action::Say => self.open_prompt(true),
            _ => {
                let question = self.binding(action).and_then(|binding| binding.question.clone());
                match (self.shown.input_for(action), question.filter(|_| allowed)) {
                    (Some(yes), Some(text)) => {
                        self.dialogue = Some(Dialogue::Question { text, yes })
                    }
                    (Some(input), None) => self.send(input),
                    (None, _) => {}
                }
            }
        }
    }

    fn act_on_board(&mut self, action: BoardAction) {
        use BoardAction::*;
        let flip = |switch: &mut bool| {
            *switch = !*switch;
            if *switch { words::on() } else { words::off() }
        };
        let note = match action {
            Up | Down | Left | Right | UpLeft | UpRight | DownLeft | DownRight => {
                return self.move_cursor(Action::from(action).step().unwrap_or_default());
            }
            Library => return self.act_in_room(Action::Library),
            Type => return self.open_prompt(false),
            Help => return self.dialogue = Some(Dialogue::Page { text: None, scroll: 0 }),
            Last => return self.show_last_move(),
            WatchCount if self.shown.allows(Action::WatchCount) => return self.watch(0),
            WatchCount => return self.refuse(refusal::not_counting()),
            More => return self.panel_page += 1,
            Quit => return self.leaving = true,
            Awesome => {
                self.animation = Some(Instant::now());
                self.awesome_presses += 1;
                cheer(self.awesome_presses - 1)
            }
            Joystick => words::no_joystick(),
            Keyboard => words::keyboard_switch(flip(&mut self.switches.keyboard)),
            RunningCount => words::running_count_switch(flip(&mut self.switches.running_count)),
            Bowls => words::bowls_switch(flip(&mut self.switches.bowls)),
            Thinking => {
                let state = flip(&mut self.switches.thinking);
                self.thinking.clear();
                self.send(Input::ShowThinking(self.switches.thinking));
                words::thinking_switch(state)
            }
        };
        self.tell(note);
    }

    fn open_prompt(&mut self, is_chat: bool) {
        self.dialogue = Some(Dialogue::Prompt { is_chat, text: String::new() });
    }

    fn move_cursor(&mut self, (right, down): (i8, i8)) {
        let [first, last] = self.shown.corners();
        self.cursor = Spot {
            x: self.cursor.x.saturating_add_signed(right).clamp(first.x, last.x),
            y: self.cursor.y.saturating_add_signed(down).clamp(first.y, last.y),
        };
    }

    fn show_last_move(&mut self) {
        let Some(last) = self.shown.game().and_then(|view| view.last_move.clone()) else {
            return self.refuse(refusal::no_move_yet());
        };
        self.cursor = last.at.unwrap_or(self.cursor);
        self.tell(words::last_move(last.text));
    }

    pub(crate) fn watch(&mut self, step: usize) {
        let count = self.shown.game().and_then(|view| view.count.as_ref());
        let more = count.is_some_and(|count| step < count.steps.len());
        self.dialogue = more.then_some(Dialogue::Watch { step });
    }
}
