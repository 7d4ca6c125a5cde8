//! The files that Save makes of a game, which each edition names and writes in its own way.

use std::path::{Path, PathBuf};

use ponnuki_records::{Format, Record};
use ponnuki_rules::Colour;
use ponnuki_table::{Edition, Mode, Spot, Table, record_of};
use ponnuki_words::{self as words, Message, safe_line};

use crate::study::Editor;

const XGO_PREFIX: &str = "go.save";
/// The name that a study is saved under if none is given.
pub(super) const STUDY_NAME: &str = "study.sgf";

/// The files that a name stands for, each with its format.
fn formats(path: PathBuf) -> Vec<(PathBuf, Format)> {
    let extension = path.extension().map(|extension| extension.to_string_lossy().to_lowercase());
    let is_xgo =
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(XGO_PREFIX));
    match extension.as_deref() {
        _ if is_xgo => vec![(path, Format::Xgo)],
        Some("xgo") => vec![(path, Format::Xgo)],
        Some("txt") => vec![(path.clone(), Format::Txt), (path.with_extension("csv"), Format::Csv)],
        Some("csv") => vec![(path.with_extension("txt"), Format::Txt), (path, Format::Csv)],
        Some(_) => vec![(path, Format::Sgf)],
        None => vec![(path.with_extension("sgf"), Format::Sgf)],
    }
}

/// A study's files, each with its text. SGF holds every game of a collection.
pub(super) fn of_study(editor: &Editor, path: PathBuf) -> Result<Vec<(PathBuf, String)>, Message> {
    match &formats(path)[..] {
        [(path, Format::Sgf)] => {
            Ok(vec![(path.clone(), editor.games().iter().map(Record::to_sgf).collect())])
        }
        files => written(editor.record(), files.to_vec()),
    }
}

/// A game's files, each with its text.
pub(super) fn of_game(
    table: &Table,
    path: PathBuf,
    cursor: Option<Spot>,
) -> Result<Vec<(PathBuf, String)>, Message> {
    let (files, mut record) = (formats(path), record_of(table));
    if let Some(cursor) =
        cursor.and_then(|at| at.on(record.size())).filter(|_| files[0].1 == Format::Xgo)
    {
        record.set_cursor(cursor);
    }
    written(&record, files)
}

fn written(
    record: &Record,
    files: Vec<(PathBuf, Format)>,
) -> Result<Vec<(PathBuf, String)>, Message> {
    let written = files.into_iter().map(|(path, format)| match record.write(format) {
        Ok(text) => Ok((path, text)),
        Err(error) => Err(words::room::cannot_save(shown(&path), error.message())),
    });
    written.collect()
}

/// The name that a game is saved under if none is given, by the player who began as `saver`.
pub(super) fn usual_name(table: &Table, saver: Colour) -> PathBuf {
    match table.settings().edition {
        Edition::Xgo => format!("{XGO_PREFIX}.{}", opponent(table, saver)).into(),
        Edition::Replica => "ponnuki.csv".into(),
        _ => "ponnuki.sgf".into(),
    }
}

/// The opponent's name, as a part of a file's name that can't lead out of the folder.
fn opponent(table: &Table, saver: Colour) -> String {
    let settings = table.settings();
    let name = match table.mode() {
        Mode::Manual => settings.players[saver.opponent()].name.clone(),
        _ => settings.computer_name.to_lowercase(),
    };
    let name = name.replace(|c: char| !c.is_alphanumeric() && !"@.-".contains(c), "_");
    if name.is_empty() { "guest".to_owned() } else { name }
}

pub(super) fn shown(path: &Path) -> String {
    safe_line(&path.to_string_lossy())
}
