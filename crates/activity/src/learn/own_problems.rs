//! Makes problems to store, from a player's mistakes and from their files.

use std::path::Path;

use ponnuki_coach::{Exercise, Mistake, problem_key};
use ponnuki_records::Record;
use ponnuki_wire::File;
use ponnuki_words::{self as words, Message, safe_line};

use crate::upload::read_upload;

const MOST_PROBLEMS_A_FILE: usize = 20_000;
const LONGEST_TITLE: usize = 40;

/// A mistake as a problem to store: its key, and its SGF.
#[doc(hidden)]
pub fn problem_of_mistake(mistake: &Mistake) -> (String, String) {
    (problem_key(&mistake.before), mistake.to_problem().to_sgf())
}

/// The SGF of each problem in a file that a board has sent, in the order of the file.
#[doc(hidden)]
pub fn problems_of_file(file: &File) -> Result<Vec<String>, Message> {
    let import = Import::of(&file.name, read_upload(file)?.into_games())?;
    Ok(import.problems.into_iter().map(|(_, sgf)| sgf).collect())
}

/// The problems of a file.
pub(super) struct Import {
    pub title: String,
    pub problems: Vec<(String, String)>,
    /// What to say once they are stored.
    pub notice: Message,
}

impl Import {
    pub(super) fn of(file_name: &str, records: Vec<Record>) -> Result<Self, Message> {
        let (stem, all) = (Path::new(file_name).file_stem().unwrap_or_default(), records.len());
        let title: String =
            safe_line(&stem.to_string_lossy()).chars().take(LONGEST_TITLE).collect();
        if all > MOST_PROBLEMS_A_FILE {
            return Err(words::learn::too_many_problems(MOST_PROBLEMS_A_FILE));
        }
        let usable = |record: Record| {
            let (sgf, exercise) = (record.to_sgf(), Exercise::from_record(record)?);
            Some((format!("{title} {}", problem_key(exercise.start())), sgf))
        };
        let problems: Vec<_> = records.into_iter().filter_map(usable).collect();
        let notice = match all - problems.len() {
            _ if problems.is_empty() => return Err(words::learn::no_solutions(title)),
            0 => words::learn::imported(&title),
            left => words::learn::imported_in_part(&title, left),
        };
        Ok(Self { title, problems, notice })
    }
}
