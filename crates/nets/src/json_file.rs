//! The small JSON files that are kept in the data folder.

use std::path::Path;
use std::{fs, io};

use ponnuki_records::{ReadError, decode_text, read_within};
use ponnuki_store::replace_file;
use serde::Serialize;
use serde::de::DeserializeOwned;

const MOST_MEGABYTES: usize = 1;

/// A file that is absent holds the default.
pub(crate) fn read<T: Default + DeserializeOwned>(path: &Path) -> io::Result<T> {
    let too_large = || io::Error::other(ReadError::TooLarge { limit: MOST_MEGABYTES, unit: "MB" });
    let bytes = match read_within(path, MOST_MEGABYTES << 20) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
        bytes => bytes?.ok_or_else(too_large)?,
    };
    Ok(serde_json::from_str(&decode_text(&bytes))?)
}

pub(crate) fn write(path: &Path, value: &impl Serialize) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    replace_file(path, (serde_json::to_string_pretty(value)? + "\n").as_bytes())
}
