//! Reads a file, or each file of a zip archive, within limits.

use std::io::{Read, Seek};

use ponnuki_records::{MAX_BYTES, ReadError};
use ponnuki_words::{Message, library as words, safe_line};
use zip::ZipArchive;
use zip::result::ZipError;

const MOST_ARCHIVE_FILES: usize = 1_000_000;

/// Gives `take` the name of the file with its bytes, or with the reason why it can't be read. For a
/// zip archive it does that for each file inside, until they come to `most_megabytes`.
///
/// # Errors
///
/// The first that `take` returns.
pub fn each_file(
    name: &str,
    mut file: impl Read + Seek,
    most_megabytes: u64,
    mut take: impl FnMut(&str, Result<Vec<u8>, Message>) -> Result<(), Message>,
) -> Result<(), Message> {
    let mut start = Vec::new();
    if let Err(error) = file.by_ref().take(4).read_to_end(&mut start) {
        return take(name, Err(ReadError::from(error).message()));
    }
    if ![b"PK\x03\x04", b"PK\x05\x06"].iter().any(|sign| start == **sign) {
        return take(name, bytes_of(start.chain(file)));
    }
    let mut archive = match ZipArchive::new(file) {
        Ok(archive) if archive.len() <= MOST_ARCHIVE_FILES => archive,
        Ok(_) => return take(name, Err(words::archive_too_many(MOST_ARCHIVE_FILES))),
        Err(error) => return take(name, Err(archive_fault(error))),
    };
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let path =
            archive.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
        if path.ends_with('/') || path.split(['/', '\\']).any(is_hidden) {
            continue;
        }
        let bytes = match archive.by_index(index) {
            Ok(file) if file.size() > MAX_BYTES as u64 => {
                Err(ReadError::TooLarge { limit: MAX_BYTES / 1_000_000, unit: "MB" }.message())
            }
            Ok(file) => {
                unpacked += file.size();
                if unpacked > most_megabytes * 1_000_000 {
                    return take(name, Err(words::archive_too_large(most_megabytes)));
                }
                // A forged archive may hold more than it says.
                let size = file.size();
                bytes_of(file.take(size + 1))
            }
            Err(error) => Err(archive_fault(error)),
        };
        take(&format!("{name}/{path}"), bytes)?;
    }
    Ok(())
}

/// One byte more than a record may have is enough for its reader to refuse it.
fn bytes_of(file: impl Read) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let read = file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| ReadError::from(error).message())
}

/// Whether a file or a folder is one that a system leaves among people's own.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && name != "." && name != ".."
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

fn archive_fault(error: ZipError) -> Message {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => words::archive_has_password(),
        error => words::archive_unreadable(safe_line(&error.to_string())),
    }
}
