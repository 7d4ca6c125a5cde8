//! Reads a file, or each file of a zip archive, within limits.

use std::io::{self, Read, Seek, SeekFrom};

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
    match size_unless_archive(&mut file) {
        Ok(Some(size)) => return take(name, bytes_of(file, size)),
        Ok(None) => {}
        Err(error) => return take(name, Err(ReadError::from(error).message())),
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
            Ok(file) => {
                let size = file.size();
                // A file that is refused is not unpacked.
                unpacked += if size > MAX_BYTES as u64 { 0 } else { size };
                if unpacked > most_megabytes * 1_000_000 {
                    return take(name, Err(words::archive_too_large(most_megabytes)));
                }
                bytes_of(file, size)
            }
            Err(error) => Err(archive_fault(error)),
        };
        take(&format!("{name}/{path}"), bytes)?;
    }
    Ok(())
}

/// Leaves the file at its start.
fn size_unless_archive(mut file: impl Read + Seek) -> io::Result<Option<u64>> {
    let mut start = Vec::new();
    file.by_ref().take(4).read_to_end(&mut start)?;
    let is_archive = [b"PK\x03\x04", b"PK\x05\x06"].iter().any(|sign| start == **sign);
    let size = file.seek(SeekFrom::End(0))?;
    file.rewind()?;
    Ok((!is_archive).then_some(size))
}

fn bytes_of(file: impl Read, size: u64) -> Result<Vec<u8>, Message> {
    if size > MAX_BYTES as u64 {
        return Err(ReadError::TooLarge { limit: MAX_BYTES / 1_000_000, unit: "MB" }.message());
    }
    let mut bytes = Vec::new();
    // A forged archive may hold more than it says. Asking for a byte more has its checksum tested.
    let read = file.take(size + 1).read_to_end(&mut bytes);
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
