//! The commands that read and write game records.

use std::fs::File;

use ponnuki_records::{ReadError, Record, safe_line};

use super::Session;
use super::request::{Reply, Words, refusal, syntax_error};
use crate::moves::MOST_MOVES;

/// `loadsgf FILE [N]`: the position before move N. The file's name may have spaces.
pub(super) fn load(session: &mut Session, words: Words) -> Reply {
    let numbered = words.rest().rsplit_once(' ');
    let numbered = numbered.and_then(|(path, number)| Some((path.trim(), number.parse().ok()?)));
    let (path, number): (&str, usize) = numbered.unwrap_or((words.rest(), usize::MAX));
    if path.is_empty() {
        return Err(syntax_error("expected a file"));
    }
    let file = File::open(path).map_err(ReadError::from).and_then(ponnuki_records::read_from);
    let cannot = |cause: &str| refusal(format_args!("cannot load file: {}", safe_line(cause)));
    let record = file.map_err(|error| cannot(&error.to_string()))?.into_first();

    let mut moves = record.main_line().filter_map(|node| Some((node, record.play(node)?.0)));
    let next = moves.nth(number.saturating_sub(1));
    let node = next.map_or(record.end(), |(next, _)| record.parent(next).unwrap_or(next));
    if record.move_number(node) > MOST_MOVES {
        return Err(cannot(&format!("a game has at most {MOST_MOVES} moves")));
    }
    let mut position = record.position(node);
    if let Some((next, colour)) = next {
        // A move in the root node has no parent to stand at.
        if next == node {
            position.undo();
        }
        position.set_to_move(colour);
    }
    position.set_rules(record.rules().unwrap_or(session.position.rules()));
    position.set_komi(record.komi().unwrap_or(session.position.komi()));
    session.start(position, true);
    Ok(String::new())
}

/// The game as SGF, on one line. A client may not have the engine write files.
pub(super) fn print(session: &mut Session, mut words: Words) -> Reply {
    words.maybe(|word| (word == "-").then_some(()));
    words.end().map_err(|_| refusal("the record is only printed; name no file"))?;
    Ok(Record::from_position(&session.position).to_sgf().replace('\n', ""))
}
