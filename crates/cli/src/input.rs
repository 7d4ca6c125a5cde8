//! Opening the record that a command was given.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use ponnuki_records::{Collection, ReadError, Record};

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
    let collection = File::open(path).map_err(ReadError::from).and_then(ponnuki_records::read_from);
    collection.with_context(|| format!("can't read {}", path.display()))
}

/// The game that `--game` names, counted from 1.
pub(crate) fn game(collection: &Collection, number: usize) -> Result<&Record> {
    let games = collection.games();
    let game = number.checked_sub(1).and_then(|index| games.get(index));
    game.with_context(|| format!("there is no game {number}: the file has {}", games.len()))
}
