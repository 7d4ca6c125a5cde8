//! The one table that gives the keys, the typed words, the help screen and the buttons.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Action, Command, Edition};

/// A key, named as browsers name it: `a`, `A`, ` `, `Enter`, `Escape`, `ArrowUp`, `PageUp`, `F1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(pub String);

impl fmt::Display for Key {
    /// The name on the key itself.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0.as_str() {
            " " => "Space",
            "Enter" => "Return",
            "Escape" => "Esc",
            "PageUp" => "PgUp",
            "PageDown" => "PgDn",
            name => name.trim_start_matches("Arrow"),
        })
    }
}

/// An action with its keys and its names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Binding {
    /// What it does.
    pub action: Action,
    /// Its keys, the one to show first.
    pub keys: Vec<Key>,
    /// What is typed for it in line mode. Empty if nothing is.
    pub word: String,
    /// The text of its button.
    pub label: String,
    /// Its line on the help screen.
    pub help: String,
    /// What to send, if that needs no point, number or text.
    pub command: Option<Command>,
    /// What to ask first, to be answered yes or no.
    pub question: Option<String>,
}

/// Action, keys, Acornsoft's keys (`=` for the same), word, label and help.
type Row = (Action, &'static str, &'static str, &'static str, &'static str, &'static str);

/// Where a key has several rows, the first that is allowed at the moment wins.
#[rustfmt::skip]
const ROWS: &[Row] = {
    use Action::*;
    &[
        (Forward, "ArrowRight l Space Enter", "ArrowRight Space Enter", "next", "Next", "next move"),
        (Back, "ArrowLeft h Backspace", "ArrowLeft Backspace", "back", "Back", "previous move"),
        (NextVariation, "ArrowDown j", "ArrowDown", "down", "Next variation", "next variation"),
        (PreviousVariation, "ArrowUp k", "ArrowUp", "up", "Previous variation", "previous variation"),
        (FastForward, "PageDown", "=", "skip", "Ten on", "ten moves on"),
        (FastBack, "PageUp", "=", "rewind", "Ten back", "ten moves back"),
        (ToStart, "Home <", "=", "first", "Start", "to the start"),
        (ToEnd, "End >", "=", "end", "End", "to the end"),
        (NextGame, "]", "=", "next-game", "Next game", "next game of the file"),
        (PreviousGame, "[", "=", "previous-game", "Previous game", "previous game of the file"),
        (PlayFromHere, "P p", "P", "play", "Play from here", "play on from here"),
        (CloseStudy, "Escape", "=", "close", "Close", "back to the game"),

        (Up, "ArrowUp k", "ArrowUp", "", "Up", "cursor up"),
        (Down, "ArrowDown j", "ArrowDown", "", "Down", "cursor down"),
        (Left, "ArrowLeft h", "ArrowLeft", "", "Left", "cursor left"),
        (Right, "ArrowRight l", "ArrowRight", "", "Right", "cursor right"),
        (UpLeft, "y", "", "", "Up left", "cursor up and left"),
        (UpRight, "u", "", "", "Up right", "cursor up and right"),
        (DownLeft, "b", "", "", "Down left", "cursor down and left"),
        (DownRight, "n", "", "", "Down right", "cursor down and right"),
        (Select, "Enter Space", "Enter", "", "Select", "play, or mark a group"),
        (Retry, "R Enter Space", "R Enter", "retry", "Try again", "try again"),
        (Continue, "N Enter Space", "N Enter", "next", "Next", "on to the next"),
        (Leave, "Escape", "=", "close", "Close", "back to the list, or the game"),
        (Type, ":", "=", "", "Type", "type a point or a word"),
        (SetBlack, "1", "=", "black", "Black stone", "demonstration: a black stone"),
        (SetWhite, "2", "=", "white", "White stone", "demonstration: a white stone"),
        (Pass, "P", "=", "pass", "Pass", "pass"),
        (Undo, "B", "=", "undo", "Undo", "take back"),
        (Hint, "I", "?", "hint", "Hint", "hint: computer plays for you"),
        (Resign, "R", "=", "resign", "Resign", "resign"),
        (Count, "=", "=", "count", "Count", "start the count"),
        (Resume, "Y", "=", "resume", "Resume", "resume the unfinished game"),
        (Accept, "Y", "=", "accept", "Accept", "accept the count"),
        (Start, "G", "=", "start", "Start", "start the game"),
        (PlayOn, "N", "Space N", "continue", "Play on", "cancel the count, play on"),
        (WatchCount, "W", "=", "watch", "Watch the count", "watch the count on the board"),
        (Last, "L", "=", "last", "Last", "show the last move"),
        (Handicap, "H", "=", "handicap", "Handicap", "handicap, then 1 to 9"),
        (Computer, "C", "=", "computer", "Computer", "computer plays the side to move"),
        (Manual, "M", "=", "manual", "Manual", "manual: two people"),
        (Auto, "A", "=", "auto", "Auto", "computer plays both sides"),
        (LevelOne, "1", "=", "", "Level 1", "level 1"),
        (LevelTwo, "2", "=", "", "Level 2", "level 2"),
        (LevelMax, "3", "=", "", "Full strength", "full strength"),
        (SwitchSides, "X", "=", "switch", "Switch sides", "switch sides"),
        (Say, "\"", "=", "say", "Message", "send a message"),
        (Rematch, "+", "=", "rematch", "Rematch", "another network game"),
        (Thinking, "T", "=", "", "Thinking", "show the computer thinking"),
        (RunningCount, "V", "=", "score", "Running count", "running count"),
        (Bowls, "U", "=", "bowls", "Bowls", "show the bowls"),
        (Keyboard, "K", "=", "", "Keyboard", "keyboard cursor on or off"),
        (Joystick, "J", "=", "", "Joystick", "joystick"),
        (Demonstrate, "Z", "=", "demonstrate", "Demonstration", "demonstration mode"),
        (Study, "<", "=", "study", "Look back", "look back through the game"),
        (Review, "E", "=", "review", "Review", "review: find the mistakes"),
        (Coach, "F", "=", "coach", "Coach", "coach on or off"),
        (Learn, "D", "=", "learn", "Learn", "lessons and problems"),
        (Save, "S", "=", "save", "Save", "save"),
        (Load, "O", "=", "load", "Load", "load what was saved"),
        (Restart, "Escape", "=", "restart", "New game", "new game"),
        (More, "Tab", "=", "", "More", "more of a long text"),
        (Awesome, "*", "=", "awesome", "Awesome", "awesome"),
        (Help, "? F1", "/ F1", "help", "Help", "help"),
        (Quit, "Q q", "Q", "quit", "Exit", "exit (Ctrl-C too)"),
    ]
};

/// Every action with the keys that it has in an edition, in order of precedence.
pub fn bindings(edition: Edition) -> Vec<Binding> {
    ROWS.iter().map(|row| binding(row, edition)).collect()
}

/// What a key does while these actions are allowed.
///
/// If it does nothing now, the answer is what it does at other times, so that the table can say why.
pub fn binding_for<'a>(
    bindings: &'a [Binding],
    key: &Key,
    allowed: &[Action],
) -> Option<&'a Binding> {
    let mut bound = bindings.iter().filter(|binding| binding.keys.contains(key));
    let fits = |action: Action| action.is_boards_own() || allowed.contains(&action);
    let fitting = bound.clone().find(|binding| fits(binding.action));
    fitting.or_else(|| bound.rfind(|it| !it.action.is_for_study() && !it.action.is_for_learning()))
}

fn binding(&(action, usual, acornsoft, word, label, help): &Row, edition: Edition) -> Binding {
    let either_case = edition == Edition::Acornsoft;
    let names = if either_case && acornsoft != "=" { acornsoft } else { usual };
    let mut keys = Vec::new();
    for name in names.split_whitespace() {
        keys.push(Key(name.replace("Space", " ")));
        if either_case && name.len() == 1 && name != name.to_lowercase() {
            keys.push(Key(name.to_lowercase()));
        }
    }
    let question = match action {
        Action::Restart => Some("Start a new game?"),
        Action::Resign => Some("Resign this game?"),
        _ => None,
    };
    Binding {
        action,
        keys,
        word: word.to_owned(),
        label: label.to_owned(),
        help: help.to_owned(),
        command: action.command(),
        question: question.map(str::to_owned),
    }
}
