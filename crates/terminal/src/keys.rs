//! What keys and clicks do.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ponnuki_room::Input;
use ponnuki_table::{Action, Command, Edition, Key, Phase, Side, Spot, binding_for};

use crate::CHEERS;
use crate::app::{App, Dialogue, Letters, Note};
use crate::draw::{Target, Targets};
use crate::shown::Shown;
use crate::typed::{self, Order};

/// A digit this soon after `h` means the point H4, and not a cursor move and a level.
const TYPING_PAUSE: Duration = Duration::from_secs(1);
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
            None if self.starts_typing(code) => {}
            None => self.press_bound(code),
        }
    }

    fn press_bound(&mut self, code: KeyCode) {
        let Some(key) = name(code).map(Key) else { return };
        let fitting = binding_for(&self.bindings, &key, self.shown.allowed());
        // In a study its own keys come first, even where they have nowhere to go.
        let studying = self.bindings.iter().find(|binding| {
            self.shown.game().is_none()
                && binding.action.is_for_study()
                && binding.keys.contains(&key)
        });
        match studying.or(fitting).map(|binding| binding.action) {
            Some(action) => self.act(action),
            None => {
                let help = self.key_name(Action::Help);
                self.refuse(&format!("that key does nothing here; {help} lists the keys"));
            }
        }
    }

    /// Opens the prompt if this key is the start of a point or a word, or shows that the cursor
    /// keys just before it were. Acornsoft's letters are all commands.
    fn starts_typing(&mut self, code: KeyCode) -> bool {
        let recent = self.letters.take().filter(|letters| letters.at.elapsed() < TYPING_PAUSE);
        let mut recent = recent.map(|letters| letters.text).unwrap_or_default();
        let KeyCode::Char(typed) = code else { return false };
        if self.shown.edition() == Edition::Acornsoft || self.shown.game().is_none() {
            return false;
        }
        let is_column = |c: char| self.shown.board().columns.contains(&c.to_ascii_uppercase());
        let bound = binding_for(&self.bindings, &Key(typed.into()), self.shown.allowed());
        let text = match bound.map(|binding| binding.action) {
            Some(action) if action.step().is_some() => {
                recent.push(typed);
                recent.drain(..recent.len().saturating_sub(2));
                self.letters = Some(Letters { text: recent, at: Instant::now() });
                return false;
            }
            Some(Action::SetBlack | Action::SetWhite) => None,
            _ if typed.is_ascii_digit() => {
                recent.pop().filter(|&c| is_column(c)).map(|column| format!("{column}{typed}"))
            }
            Some(Action::Quit) if typed == 'q' && is_column(typed) => Some(typed.to_string()),
            None if typed.is_ascii_alphabetic() => {
                recent.push(typed);
                let begins_word = |start: &&str| {
                    start.len() == 1 || self.bindings.iter().any(|b| b.word.starts_with(start))
                };
                (0..recent.len()).map(|from| &recent[from..]).find(begins_word).map(str::to_owned)
            }
            _ => None,
        };
        self.dialogue = text.map(|text| Dialogue::Prompt { start: "", text });
        self.dialogue.is_some()
    }

    fn answer(&mut self, dialogue: Dialogue, code: KeyCode) {
        match (dialogue, code) {
            (Dialogue::Page { text, scroll }, KeyCode::Down | KeyCode::PageDown) => {
                self.dialogue = Some(Dialogue::Page { text, scroll: scroll + 1 });
            }
            (Dialogue::Page { text, scroll }, KeyCode::Up | KeyCode::PageUp) => {
                self.dialogue = Some(Dialogue::Page { text, scroll: scroll.saturating_sub(1) });
            }
            (Dialogue::Page { .. }, _) => {}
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
            KeyCode::Enter => return self.obey(&format!("{start} {text}")),
            KeyCode::Backspace if text.pop().is_none() => return,
            KeyCode::Char(character) if text.len() < LONGEST_LINE => text.push(character),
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
                Shown::input_for(action).into_iter().for_each(|input| self.send(input));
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
        let allowed = self.shown.allowed().contains(&action);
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
            _ => match (action.step(), Shown::input_for(action)) {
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
        let studying = self.shown.game().is_none();
        match (mouse.kind, target) {
            (MouseEventKind::Down(_), Some(Target::Key(code))) => self.press_code(code),
            (MouseEventKind::Down(_), _) if self.dialogue.is_some() => match self.dialogue {
                Some(Dialogue::Watch { step }) => self.watch(step + 1),
                _ => self.dialogue = None,
            },
            _ if self.dialogue.is_some() => {}
            (MouseEventKind::Down(_), Some(Target::Action(action))) => self.act(action),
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
