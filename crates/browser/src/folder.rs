//! The files of an edition's Save and Load. A page has no folder, so Save hands the player a
//! download, and keeps a copy for Load.

use std::path::Path;

use ponnuki_activity::Folder;
use ponnuki_records::Collection;
use ponnuki_wire::File;
use ponnuki_words::{IoCause, Message, verbatim};
use rusqlite::{Connection, OptionalExtension};

use crate::host::{self, json};

pub(crate) struct SavedFiles;

fn with_files<T>(work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, Message> {
    let attempt = || {
        let files = Connection::open("files.sqlite")?;
        files.execute("CREATE TABLE IF NOT EXISTS files (name TEXT PRIMARY KEY, text TEXT)", [])?;
        work(&files)
    };
    attempt().map_err(|error| verbatim(error.to_string()))
}

fn text_of(path: &Path) -> Result<Option<String>, Message> {
    let select = "SELECT text FROM files WHERE name = ?";
    with_files(|files| files.query_row(select, [name_of(path)], |row| row.get(0)).optional())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Folder for SavedFiles {
    fn has(&self, path: &Path) -> bool {
        matches!(text_of(path), Ok(Some(_)))
    }

    fn read(&self, path: &Path) -> Result<Collection, Message> {
        let text = text_of(path)?.ok_or_else(|| IoCause::NotFound.message())?;
        ponnuki_records::read(text.as_bytes()).map_err(|error| error.message())
    }

    fn write(&self, path: &Path, text: &str) -> Result<(), Message> {
        host::download(&json(&File::new(name_of(path), text.as_bytes())));
        // The download is the saved file. With the storage full it is all that can be had.
        _ = with_files(|files| {
            files.execute("REPLACE INTO files VALUES (?, ?)", (name_of(path), text))
        });
        Ok(())
    }
}
