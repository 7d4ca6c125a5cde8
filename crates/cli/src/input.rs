//! Opening the files that a command was given.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ponnuki_library::is_hidden;
use ponnuki_records::{Collection, MAX_BYTES, ReadError, Record};
use ponnuki_words::{Message, library as words, verbatim};
use walkdir::{DirEntry, WalkDir};

use crate::report;

/// Whether a path is `-`, which means standard input or output.
pub(crate) fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Reads a record of any format, and prints its warnings.
pub(crate) fn open(path: &Path) -> Result<Collection> {
    let collection = open_quietly(path)?;
    collection
        .warnings()
        .iter()
        .for_each(|warning| report::say(format_args!("warning: {warning}")));
    Ok(collection)
}

/// Reads a record of any format, and leaves its warnings to the caller.
pub(crate) fn open_quietly(path: &Path) -> Result<Collection> {
    if is_standard(path) {
        return ponnuki_records::read_from(io::stdin()).context("can't read standard input");
    }
    ponnuki_records::read_file(path).with_context(|| format!("can't read {}", path.display()))
}

/// The game that `--game` names, counted from 1.
pub(crate) fn game(collection: &Collection, number: usize) -> Result<&Record> {
    let games = collection.games();
    let game = number.checked_sub(1).and_then(|index| games.get(index));
    game.with_context(|| format!("there is no game {number}: the file has {}", games.len()))
}

/// A file, or all that has come down a pipe.
pub(crate) trait Contents: Read + Seek {}

impl<T: Read + Seek> Contents for T {}

type Opened = (PathBuf, Result<Box<dyn Contents>, Message>);

/// The file at a path, or each file under a folder, with the cause if it can't be opened.
pub(crate) fn files_under(path: &Path) -> Box<dyn Iterator<Item = Opened> + '_> {
    let open = |path: &Path| {
        // A pipe can't be read out of order, as an archive must be.
        let file = match path.is_file() {
            true => File::open(path).map(|file| Box::new(file) as _),
            false => read_pipe(path).map(|bytes| Box::new(Cursor::new(bytes)) as _),
        };
        let name = if is_standard(path) { Path::new("standard input") } else { path };
        (name.to_owned(), file.map_err(|error| ReadError::from(error).message()))
    };
    if !path.is_dir() {
        return Box::new([open(path)].into_iter());
    }
    let is_shown = |it: &DirEntry| it.depth() == 0 || !is_hidden(&it.file_name().to_string_lossy());
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    Box::new(entries.filter_entry(is_shown).filter_map(move |entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| open(entry.path())),
        Err(error) => {
            let cause = error.io_error().map(|cause| verbatim(report::describe_cause(cause)));
            let name = error.path().unwrap_or(path).to_owned();
            Some((name, Err(cause.unwrap_or_else(words::folder_loop))))
        }
    }))
}

fn read_pipe(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if is_standard(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
