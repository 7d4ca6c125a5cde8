//! Makes problems to store, from a player's mistakes and from their files.

use std::io::Cursor;

use ponnuki_coach::{Mistake, ProblemImport, problem_key};
use ponnuki_wire::File;
use ponnuki_words::Message;

use crate::upload::bytes_of_upload;

/// A mistake as a problem to store: its key, and its SGF.
#[doc(hidden)]
pub fn problem_of_mistake(mistake: &Mistake) -> (String, String) {
    (problem_key(&mistake.before), mistake.to_problem().to_sgf())
}

/// The SGF of each problem in a file or an archive that a board has sent, in their order there.
#[doc(hidden)]
pub fn problems_of_file(file: &File) -> Result<Vec<String>, Message> {
    let collections = import_of_file(file)?.take_collections()?;
    Ok(collections.into_iter().flat_map(|it| it.problems).map(|problem| problem.sgf).collect())
}

pub(super) fn import_of_file(file: &File) -> Result<ProblemImport, Message> {
    let mut import = ProblemImport::default();
    import.add_file(&file.name, None, Cursor::new(bytes_of_upload(file)?));
    Ok(import)
}
