//! New studies as they are stored, for a club, which stores a teaching board before it opens one.

use std::path::Path;

use ponnuki_records::Record;
use ponnuki_rules::Size;
use ponnuki_wire::File;
use ponnuki_words::Message;

use super::editor::Editor;
use super::refusal::StudyRefusal;
use super::size_limit::{MOST_BYTES, stored_bytes};
use crate::storage::SavedStudy;
use crate::upload::read_upload;

/// Each is at the start of its first game, and has no number yet.
impl SavedStudy {
    pub fn of_record(record: Record) -> Self {
        Self::of(&Editor::of_record(record))
    }

    pub fn empty(size: Size) -> Self {
        Self::of(&Editor::empty(size))
    }

    /// Fails if the file can't be read, or is too large for a teaching board.
    pub fn of_upload(file: &File) -> Result<Self, Message> {
        let mut editor = Editor::of_collection(read_upload(file)?);
        editor.name(&Path::new(&file.name).file_stem().unwrap_or_default().to_string_lossy());
        match stored_bytes(editor.games()) <= MOST_BYTES {
            true => Ok(Self::of(&editor)),
            false => Err(StudyRefusal::Full.message()),
        }
    }

    fn of(editor: &Editor) -> Self {
        let (title, games) = (editor.title().to_string(), editor.games().to_vec());
        Self { number: 0, title, games, place: (0, editor.node().index()) }
    }
}
