//! Editing a study. Each tool is a typed word, and while the board is editing it has a key too.

use crossterm::event::KeyCode;
use ponnuki_table::Action;
use ponnuki_wire::{Edit, Shown};
use ponnuki_words::{Message, editing as words};

use crate::app::{App, Dialogue};

/// A tool's key, what is typed for it, and its line in the help. `D4` stands for the cursor's point.
pub(crate) type Tool = (char, &'static str, fn() -> Message);

pub(crate) const TOOLS: [Tool; 18] = [
    (' ', "try D4", words::r#try),
    ('P', "pass", words::pass),
    (',', "back", words::step_back),
    ('.', "next", words::step_on),
    ('1', "black D4", words::black),
    ('2', "white D4", words::white),
    ('=', "turn", words::turn),
    ('^', "triangle D4", words::triangle),
    ('#', "square D4", words::square),
    ('@', "circle D4", words::circle),
    ('%', "cross D4", words::cross),
    ('&', "letter D4", words::letter),
    ('-', "erase D4", words::erase),
    ('"', "comment", words::comment),
    ('M', "main", words::main),
    ('X', "delete", words::delete),
    ('B', "undo", words::undo),
    ('R', "redo", words::redo),
];

/// The button's label and the line of help of a game's action that has another use in a study.
pub(crate) fn in_study(action: Action) -> Option<(Message, Message)> {
    match action {
        Action::Demonstrate => Some((words::edit(), words::edit_help())),
        Action::Thinking => Some((words::analyse(), words::analyse_help())),
        Action::Save => Some((ponnuki_words::keys::save(), words::save_help())),
        _ => None,
    }
}

impl App {
    /// Takes a tool's key, if the study is being edited.
    pub(crate) fn uses_tool(&mut self, code: KeyCode) -> bool {
        let Shown::Study(view) = &self.shown else { return false };
        let tool = TOOLS.iter().find(|(key, ..)| code == KeyCode::Char(*key));
        match (code, tool) {
            _ if !self.is_editing => return false,
            (KeyCode::Esc, _) => self.is_editing = false,
            (_, Some((_, "comment", _))) => {
                let text = view.own_comment.clone();
                self.dialogue = Some(Dialogue::Prompt { is_chat: true, text });
            }
            (_, Some((_, "undo", _))) => self.send(Edit::Undo),
            (_, Some((_, line, _))) => {
                let line = line.replace("D4", &view.board.name(self.cursor));
                self.run_line(&line);
            }
            _ => return false,
        }
        true
    }
}
