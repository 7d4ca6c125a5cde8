//! Saving and loading files, each edition in its own way.

use std::fs::File;
use std::path::{Path, PathBuf};

use ponnuki_records::{Collection, Format, ReadError, read_from, safe_line};
use ponnuki_rules::Colour;
use ponnuki_store::{record_of, replace_file};
use ponnuki_table::{Edition, Mode, Spot, Table};

const XGO_PREFIX: &str = "go.save";

/// Writes the game, and says where. The error is a clause for the player.
pub(crate) fn save(
    table: &Table,
    folder: &Path,
    file: Option<&str>,
    cursor: Option<Spot>,
) -> Result<String, String> {
    let files = write(table, resolve(table, file), cursor)?;
    for (path, text) in &files {
        replace_file(&folder.join(path), text.as_bytes())
            .map_err(|error| format!("can't save {}: {error}", shown(path)))?;
    }
    let names: Vec<String> = files.iter().map(|(path, _)| shown(path)).collect();
    Ok(format!("Saved {}.", names.join(" and ")))
}

/// What [`save`] would write, for the player who began as `first` to keep on their own machine.
pub(crate) fn hand_over(
    table: &Table,
    first: Colour,
    file: Option<&str>,
    cursor: Option<Spot>,
) -> Result<Vec<crate::File>, String> {
    let named = file.and_then(|file| Path::new(file).file_name()).map(PathBuf::from);
    let files = write(table, named.unwrap_or_else(|| usual_name(table, first)), cursor)?;
    Ok(files.iter().map(|(path, text)| crate::File::new(shown(path), text.as_bytes())).collect())
}

/// The files that a name stands for, with their text.
fn write(
    table: &Table,
    path: PathBuf,
    cursor: Option<Spot>,
) -> Result<Vec<(PathBuf, String)>, String> {
    let extension = path.extension().map(|extension| extension.to_string_lossy().to_lowercase());
    let is_xgo =
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(XGO_PREFIX));
    let files = match extension.as_deref() {
        _ if is_xgo => vec![(path, Format::Xgo)],
        Some("xgo") => vec![(path, Format::Xgo)],
        Some("txt") => vec![(path.clone(), Format::Txt), (path.with_extension("csv"), Format::Csv)],
        Some("csv") => vec![(path.with_extension("txt"), Format::Txt), (path, Format::Csv)],
        Some(_) => vec![(path, Format::Sgf)],
        None => vec![(path.with_extension("sgf"), Format::Sgf)],
    };
    let mut record = record_of(table);
    if let Some(cursor) =
        cursor.and_then(|at| at.on(record.size())).filter(|_| files[0].1 == Format::Xgo)
    {
        record.set_cursor(cursor);
    }
    let written = files.into_iter().map(|(path, format)| match record.write(format) {
        Ok(text) => Ok((path, text)),
        Err(error) => Err(format!("can't save {}: {error}", shown(&path))),
    });
    written.collect()
}

/// Reads a file, or what [`save`] last wrote, and says which.
pub(crate) fn load(
    table: &Table,
    folder: &Path,
    file: Option<&str>,
) -> Result<(Collection, String), String> {
    let path = resolve(table, file);
    match File::open(folder.join(&path)).map_err(ReadError::from).and_then(read_from) {
        Ok(collection) => Ok((collection, format!("Loaded {}.", shown(&path)))),
        Err(error) => Err(format!("can't load {}: {error}", shown(&path))),
    }
}

/// The file that was named, with `~/` for the home folder, or else the edition's own.
fn resolve(table: &Table, file: Option<&str>) -> PathBuf {
    let at_home = |file: &str| Some(std::env::home_dir()?.join(file.strip_prefix("~/")?));
    match file {
        Some(file) => at_home(file).unwrap_or_else(|| file.into()),
        None => usual_name(table, table.settings().home),
    }
}

fn usual_name(table: &Table, saver: Colour) -> PathBuf {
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

fn shown(path: &Path) -> String {
    safe_line(&path.to_string_lossy())
}
