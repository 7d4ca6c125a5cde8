//! Reads what is typed at the board's prompt, or on a line of line mode.

use ponnuki_room::{Input, LearnCommand, StudyCommand};
use ponnuki_table::{Action, Binding, Command, Side, Spot};

use crate::shown::Shown;

/// Other words for the bindings' own.
const SYNONYMS: [(&str, &str); 11] = [
    ("q", "quit"),
    ("exit", "quit"),
    ("?", "help"),
    ("done", "accept"),
    ("no", "continue"),
    ("cancel", "continue"),
    ("play on", "continue"),
    ("new", "restart"),
    ("previous", "back"),
    ("prev", "back"),
    ("show", "board"),
];

/// The words that no binding has, since no key does the same.
const OTHER_WORDS: [&str; 3] = ["board", "level", "move"];

/// Whether some word that can be typed begins so.
pub(crate) fn begins_word(start: &str, bindings: &[Binding]) -> bool {
    let mut words = bindings.iter().map(|binding| binding.word.as_str()).chain(OTHER_WORDS);
    words.any(|word| word.starts_with(start))
}

/// What a line asks for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Order {
    /// Selecting a point.
    Point(Spot),
    /// Something with a number, a point or a text of its own.
    Send(Input),
    /// Whatever this action's key does.
    Act(Action),
    /// The board, in words or letters.
    Board,
}

/// Reads a point, or a word with what follows it. The error is a clause for the player.
pub(crate) fn read(line: &str, shown: &Shown, bindings: &[Binding]) -> Result<Order, String> {
    let line = line.trim();
    if let Some(at) = shown.board().find(line) {
        return Ok(Order::Point(at));
    }
    if let (Ok(number), Some(_)) = (line.parse(), shown.lesson()) {
        return Ok(Order::Send(LearnCommand::Choose { number }.into()));
    }
    let lower = line.to_lowercase();
    let synonym = SYNONYMS.iter().find(|(other, _)| *other == lower).map(|(_, word)| *word);
    let line = synonym.unwrap_or(line);
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (word, rest) = (word.to_lowercase(), rest.trim());
    if !rest.is_empty() {
        return with_argument(&word, rest, shown);
    }
    match word.as_str() {
        "board" => Ok(Order::Board),
        "back" if shown.game().is_some() => Ok(Order::Act(Action::Undo)),
        "undo" if shown.is_study() => Ok(Order::Act(Action::Back)),
        "y" | "yes" | "ok" => {
            let asked = [Action::Resume, Action::Start].into_iter().find(|&a| shown.allows(a));
            Ok(Order::Act(asked.unwrap_or(Action::Accept)))
        }
        "level" => Err("name a level, as in: level 2".to_owned()),
        "skip" if shown.lesson().is_some() => Ok(Order::Act(Action::Continue)),
        _ => bindings
            .iter()
            .filter(|binding| !word.is_empty() && binding.word == word)
            .min_by_key(|binding| !shown.allows(binding.action))
            .map(|binding| Order::Act(binding.action))
            .ok_or_else(|| not_understood(line, shown)),
    }
}

fn with_argument(word: &str, rest: &str, shown: &Shown) -> Result<Order, String> {
    let point = || shown.board().find(rest).ok_or_else(|| not_understood(rest, shown));
    let number = || rest.parse::<usize>().map_err(|_| format!("{word} takes a number"));
    let file = || Some(rest.trim_matches(['"', '\'']).to_owned());
    Ok(Order::Send(match word {
        "play" | "dead" | "alive" | "mark" => return point().map(Order::Point),
        "black" => Command::SetStone { at: point()?, side: Side::Black }.into(),
        "white" => Command::SetStone { at: point()?, side: Side::White }.into(),
        "handicap" => Command::Handicap { stones: number()? }.into(),
        "level" => Command::Level { level: rest.to_lowercase() }.into(),
        "say" => Command::Say { text: rest.to_owned() }.into(),
        "save" => Command::Save { file: file(), cursor: None }.into(),
        "load" => Command::Load { file: file() }.into(),
        "next" => StudyCommand::Forward { moves: number()? }.into(),
        "back" => StudyCommand::Back { moves: number()? }.into(),
        "move" | "goto" if shown.lesson().is_some() => {
            LearnCommand::GoTo { number: number()? }.into()
        }
        "move" | "goto" => StudyCommand::ToMove { number: number()? }.into(),
        _ => return Err(not_understood(&format!("{word} {rest}"), shown)),
    }))
}

fn not_understood(text: &str, shown: &Shown) -> String {
    let board = shown.board();
    let quoted: String = text.chars().take(24).collect();
    let mut characters = text.chars();
    let lettered = characters.next().is_some_and(|first| first.is_ascii_alphabetic());
    if !lettered || characters.as_str().parse::<u32>().is_err() {
        return format!("\"{quoted}\" is no point or command; help lists them");
    }
    let far = board.name(Spot { x: board.columns.len().saturating_sub(1) as u8, y: 0 });
    let skips_i = text.starts_with(['i', 'I']) && !board.columns.contains(&'I');
    let note = if skips_i { ", with no column I" } else { "" };
    format!("{} is off the board, which runs from A1 to {far}{note}", quoted.to_uppercase())
}
