//! Reads a line that a player has typed, on either board or in line mode.
//!
//! The terminal calls [`read_typed`] itself. The page sends the line to its room, which calls it.

use ponnuki_table::{Action, Command, Edition, QuestionKind, Side, Spot, bindings};
use ponnuki_words::{Message, safe_line, typed as words};

use crate::{ExplorerSource, LearnCommand, LibraryCommand, Shown, StudyCommand, Typed, typed_edit};

/// The most bytes in a typed line.
pub const LONGEST_TYPED_LINE: usize = 4096;

/// Each synonym, with the word that it stands for.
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

/// The words that have no key, and so no binding.
const OTHER_WORDS: [&str; 8] =
    ["anywhere", "board", "level", "move", "open", "page", "region", "tag"];

/// Whether some word that can be typed begins with `start`.
#[doc(hidden)]
pub fn begins_typed_word(start: &str) -> bool {
    let words = bindings(Edition::None).into_iter().map(|binding| binding.word);
    words.chain(OTHER_WORDS.map(str::to_owned)).any(|word| word.starts_with(start))
}

/// Reads a point, or a word with what follows it. The error is a clause for the player.
#[doc(hidden)]
pub fn read_typed(line: &str, shown: &Shown) -> Result<Typed, Message> {
    if line.len() > LONGEST_TYPED_LINE {
        return Err(words::too_long(LONGEST_TYPED_LINE));
    }
    let line = line.trim();
    if let Some(at) = shown.board().find(line) {
        return Ok(Typed::Point(at));
    }
    if let (Ok(number), Some(_)) = (line.parse(), shown.lesson()) {
        return Ok(Typed::Send(LearnCommand::Choose { number }.into()));
    }
    let lower = line.to_lowercase();
    let synonym = SYNONYMS.iter().find(|(other, _)| *other == lower).map(|(_, word)| *word);
    let line = synonym.unwrap_or(line);
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (word, rest) = (word.to_lowercase(), rest.trim());
    let point = |name: &str| shown.board().find(name).ok_or_else(|| not_understood(name, shown));
    if let Shown::Study(view) = shown
        && let Some(edit) = typed_edit::read(&word, rest, view, point)
    {
        return Ok(Typed::Send(edit?.into()));
    }
    if !rest.is_empty() {
        return with_argument(&word, rest, shown);
    }
    match word.as_str() {
        "board" => Ok(Typed::Board),
        "back" if shown.game().is_some() => Ok(Typed::Act(Action::Undo)),
        "undo" if shown.is_study() => Ok(Typed::Act(Action::Back)),
        "edit" if shown.is_study() => Ok(Typed::Act(Action::Demonstrate)),
        "analyse" | "analyze" if shown.is_study() => Ok(Typed::Act(Action::Thinking)),
        "y" | "yes" | "ok" => Ok(Typed::Act(meaning_of_yes(shown))),
        "anywhere" => {
            Ok(Typed::Send(StudyCommand::Explore { source: ExplorerSource::Anywhere }.into()))
        }
        "region" => Ok(Typed::Send(StudyCommand::Region { corners: None }.into())),
        "tag" => with_argument(&word, rest, shown),
        "level" => Err(words::name_a_level()),
        "skip" if shown.lesson().is_some() && !shown.allows(Action::FastForward) => {
            Ok(Typed::Act(Action::Continue))
        }
        _ => bindings(shown.edition())
            .iter()
            .filter(|binding| !word.is_empty() && binding.word == word)
            .filter(|binding| shown.lesson().is_some() || !binding.action.is_for_learning())
            .min_by_key(|binding| !shown.allows(binding.action))
            .map(|binding| Typed::Act(binding.action))
            .ok_or_else(|| not_understood(line, shown)),
    }
}

/// The answer to an open question, or else the action that the view is waiting for.
fn meaning_of_yes(shown: &Shown) -> Action {
    let question = shown.game().and_then(|view| view.question).filter(|it| it.yours_to_answer);
    match question.map(|question| question.kind) {
        Some(QuestionKind::Rematch) => Action::Rematch,
        Some(QuestionKind::TakeBack) => Action::Undo,
        Some(_) => Action::Accept,
        None => [Action::Resume, Action::Start]
            .into_iter()
            .find(|&action| shown.allows(action))
            .unwrap_or(Action::Accept),
    }
}

fn with_argument(word: &str, rest: &str, shown: &Shown) -> Result<Typed, Message> {
    let point = || shown.board().find(rest).ok_or_else(|| not_understood(rest, shown));
    let number = || rest.parse::<usize>().map_err(|_| words::takes_a_number(word));
    let file = || Some(rest.trim_matches(['"', '\'']).to_owned());
    Ok(Typed::Send(match word {
        "play" | "dead" | "alive" | "mark" => return point().map(Typed::Point),
        "black" => Command::SetStone { at: point()?, side: Side::Black }.into(),
        "white" => Command::SetStone { at: point()?, side: Side::White }.into(),
        "handicap" => Command::Handicap { stones: number()? }.into(),
        "level" => Command::Level { level: rest.to_lowercase() }.into(),
        "say" => Command::Say { text: rest.to_owned() }.into(),
        "save" => Command::Save { file: file(), cursor: None }.into(),
        "load" => Command::Load { file: file() }.into(),
        "games" => LibraryCommand::Browse { filter: rest.to_owned(), page: 1 }.into(),
        "tag" => LibraryCommand::Tag { id: None, tags: rest.to_owned() }.into(),
        "region" => {
            let corner = |name: &str| {
                shown.board().find(name.trim()).ok_or_else(|| not_understood(name, shown))
            };
            let (one, other) =
                rest.split_once([':', ' ', '-']).ok_or_else(words::name_two_corners)?;
            StudyCommand::Region { corners: Some([corner(one)?, corner(other)?]) }.into()
        }
        "open" => StudyCommand::OpenFound { id: number()?.try_into().unwrap_or(u32::MAX) }.into(),
        "page" => StudyCommand::ListFound { page: number()? }.into(),
        "next" => StudyCommand::Forward { moves: number()? }.into(),
        "back" => StudyCommand::Back { moves: number()? }.into(),
        "move" | "goto" if shown.lesson().is_some() => {
            LearnCommand::GoTo { number: number()? }.into()
        }
        "move" | "goto" => StudyCommand::ToMove { number: number()? }.into(),
        _ => return Err(not_understood(&format!("{word} {rest}"), shown)),
    }))
}

fn not_understood(text: &str, shown: &Shown) -> Message {
    let board = shown.board();
    let quoted: String = safe_line(text).chars().take(24).collect();
    let mut characters = text.chars();
    let lettered = characters.next().is_some_and(|first| first.is_ascii_alphabetic());
    if !lettered || characters.as_str().parse::<u32>().is_err() {
        return words::unknown(quoted);
    }
    let far = board.name(Spot { x: board.columns.len().saturating_sub(1) as u8, y: 0 });
    let skips_i = text.starts_with(['i', 'I']) && !board.columns.contains(&'I');
    match skips_i {
        true => words::off_board_without_i(quoted.to_uppercase(), far),
        false => words::off_board(quoted.to_uppercase(), far),
    }
}
