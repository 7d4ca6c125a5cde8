//! The commands that read and write game records.

use std::path::Path;

use ponnuki_records::{Record, safe_line};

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
    let file = ponnuki_records::read_file(Path::new(path));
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
    let settings = &session.options.settings;
    let usual = record.rules().map_or(session.position.komi(), |rules| settings.usual_komi(rules));
    position.set_komi(settings.forced_komi.or(record.komi()).unwrap_or(usual));
    session.start(position);
    if record.handicap() >= 2 {
        session.recorded_moves = session.position.turns().len().max(1);
    }
    Ok(String::new())
}

/// The game as SGF, on one line. A client may not have the engine write files.
pub(super) fn print(session: &mut Session, mut words: Words) -> Reply {
    words.maybe(|word| (word == "-").then_some(()));
    words.end().map_err(|_| refusal("the record is only printed; name no file"))?;
    let mut game = session.position.clone();
    game.set_handicap(session.searched(game.to_move()).setup().handicap);
    Ok(Record::from_position(&game).to_sgf().replace('\n', ""))
}
