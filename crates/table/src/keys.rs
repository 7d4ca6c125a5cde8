//! The one table that gives the keys, the typed words, the help screen and the buttons.

use std::fmt;

use ponnuki_words::{Language, Message, keys};
use serde::{Deserialize, Serialize};

use crate::{Action, Command, Edition};

/// A key, named as browsers name it: `a`, `A`, ` `, `Enter`, `Escape`, `ArrowUp`, `PageUp`, `F1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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

/// An action, its keys, its keys in the Acornsoft edition (`=` if they are the same), its typed
/// word, its label and its help.
type Row = (Action, &'static str, &'static str, &'static str, fn() -> Message, fn() -> Message);

/// Where a key has several rows, the first that is allowed at the moment wins.
#[rustfmt::skip]
const ROWS: &[Row] = {
    use Action::*;
    &[
        (Forward, "ArrowRight l Space Enter", "ArrowRight Space Enter", "next", keys::forward, keys::forward_help),
        (Back, "ArrowLeft h Backspace", "ArrowLeft Backspace", "back", keys::back, keys::back_help),
        (NextVariation, "ArrowDown j", "ArrowDown", "down", keys::next_variation, keys::next_variation_help),
        (PreviousVariation, "ArrowUp k", "ArrowUp", "up", keys::previous_variation, keys::previous_variation_help),
        (FastForward, "PageDown", "=", "skip", keys::fast_forward, keys::fast_forward_help),
        (FastBack, "PageUp", "=", "rewind", keys::fast_back, keys::fast_back_help),
        (ToStart, "Home <", "=", "first", keys::to_start, keys::to_start_help),
        (ToEnd, "End >", "=", "end", keys::to_end, keys::to_end_help),
        (NextGame, "]", "=", "next-game", keys::next_game, keys::next_game_help),
        (PreviousGame, "[", "=", "previous-game", keys::previous_game, keys::previous_game_help),
        (PlayFromHere, "P p", "P", "play", keys::play_from_here, keys::play_from_here_help),
        (Search, "F", "=", "search", keys::search, keys::search_help),
        (Openings, "J", "=", "openings", keys::openings, keys::openings_help),
        (Practise, "W", "=", "practise", keys::practise, keys::practise_help),
        (Guess, "G", "=", "guess", keys::guess, keys::guess_help),
        (CloseStudy, "Escape", "=", "close", keys::close_study, keys::close_study_help),

        (Up, "ArrowUp k", "ArrowUp", "", keys::up, keys::up_help),
        (Down, "ArrowDown j", "ArrowDown", "", keys::down, keys::down_help),
        (Left, "ArrowLeft h", "ArrowLeft", "", keys::left, keys::left_help),
        (Right, "ArrowRight l", "ArrowRight", "", keys::right, keys::right_help),
        (UpLeft, "y", "", "", keys::up_left, keys::up_left_help),
        (UpRight, "u", "", "", keys::up_right, keys::up_right_help),
        (DownLeft, "b", "", "", keys::down_left, keys::down_left_help),
        (DownRight, "n", "", "", keys::down_right, keys::down_right_help),
        (Select, "Enter Space", "Enter", "", keys::select, keys::select_help),
        (Retry, "R Enter Space", "R Enter", "retry", keys::retry, keys::retry_help),
        (Continue, "N Enter Space", "N Enter", "next", keys::r#continue, keys::continue_help),
        (Leave, "Escape", "=", "close", keys::leave, keys::leave_help),
        (Type, ":", "=", "", keys::r#type, keys::type_help),
        (SetBlack, "1", "=", "black", keys::set_black, keys::set_black_help),
        (SetWhite, "2", "=", "white", keys::set_white, keys::set_white_help),
        (Pass, "P", "=", "pass", keys::pass, keys::pass_help),
        (Undo, "B", "=", "undo", keys::undo, keys::undo_help),
        (Hint, "I", "?", "hint", keys::hint, keys::hint_help),
        (Resign, "R", "=", "resign", keys::resign, keys::resign_help),
        (Count, "=", "=", "count", keys::count, keys::count_help),
        (Resume, "Y", "=", "resume", keys::resume, keys::resume_help),
        (Accept, "Y", "=", "accept", keys::accept, keys::accept_help),
        (Start, "G", "=", "start", keys::start, keys::start_help),
        (PlayOn, "N", "Space N", "continue", keys::play_on, keys::play_on_help),
        (WatchCount, "W", "=", "watch", keys::watch_count, keys::watch_count_help),
        (Last, "L", "=", "last", keys::last, keys::last_help),
        (Handicap, "H", "=", "handicap", keys::handicap, keys::handicap_help),
        (Computer, "C", "=", "computer", keys::computer, keys::computer_help),
        (Manual, "M", "=", "manual", keys::manual, keys::manual_help),
        (Auto, "A", "=", "auto", keys::auto, keys::auto_help),
        (LevelOne, "1", "=", "", keys::level_one, keys::level_one_help),
        (LevelTwo, "2", "=", "", keys::level_two, keys::level_two_help),
        (LevelMax, "3", "=", "", keys::level_max, keys::level_max_help),
        (SwitchSides, "X", "=", "switch", keys::switch_sides, keys::switch_sides_help),
        (Say, "\"", "=", "say", keys::say, keys::say_help),
        (Rematch, "+", "=", "rematch", keys::rematch, keys::rematch_help),
        (Thinking, "T", "=", "", keys::thinking, keys::thinking_help),
        (RunningCount, "V", "=", "score", keys::running_count, keys::running_count_help),
        (Bowls, "U", "=", "bowls", keys::bowls, keys::bowls_help),
        (Keyboard, "K", "=", "", keys::keyboard, keys::keyboard_help),
        (Joystick, "J", "=", "", keys::joystick, keys::joystick_help),
        (Demonstrate, "Z", "=", "demonstrate", keys::demonstrate, keys::demonstrate_help),
        (Study, "<", "=", "study", keys::study, keys::study_help),
        (Review, "E", "=", "review", keys::review, keys::review_help),
        (Coach, "F", "=", "coach", keys::coach, keys::coach_help),
        (Learn, "D", "=", "learn", keys::learn, keys::learn_help),
        (Library, "#", "=", "games", keys::library, keys::library_help),
        (Save, "S", "=", "save", keys::save, keys::save_help),
        (Load, "O", "=", "load", keys::load, keys::load_help),
        (Restart, "Escape", "=", "restart", keys::restart, keys::restart_help),
        (More, "Tab", "=", "", keys::more, keys::more_help),
        (Awesome, "*", "=", "awesome", keys::awesome, keys::awesome_help),
        (Help, "? F1", "/ F1", "help", keys::help, keys::help_help),
        (Quit, "Q q", "Q", "quit", keys::quit, keys::quit_help),
    ]
};

/// Every action with the keys that it has in an edition, in order of precedence.
pub fn bindings(edition: Edition) -> Vec<Binding> {
    bindings_in(edition, Language::ENGLISH)
}

/// Like [`bindings`], with the labels in `language`. Keys and typed words are always the same.
pub fn bindings_in(edition: Edition, language: Language) -> Vec<Binding> {
    ROWS.iter().map(|row| binding(row, edition, language)).collect()
}

/// What a key does while these actions are allowed.
///
/// If none of the key's actions is allowed, it returns the key's usual action in a game, so that
/// the table can tell the player why that is refused.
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

fn binding(row: &Row, edition: Edition, language: Language) -> Binding {
    let &(action, usual, acornsoft, word, label, help) = row;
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
        Action::Restart => Some(keys::restart_question()),
        Action::Resign => Some(keys::resign_question()),
        _ => None,
    };
    Binding {
        action,
        keys,
        word: word.to_owned(),
        label: label().text(language),
        help: help().text(language),
        command: action.command(),
        question: question.map(|question| question.text(language)),
    }
}
