use ponnuki_records::{Collection, ReadError, read};
use ponnuki_wire::{File, MOST_UPLOAD_BYTES};
use ponnuki_words::{self as words, Message, safe_line};

const LONGEST_NAME_SHOWN: usize = 100;

/// The records in a file that a board has sent.
pub(crate) fn read_upload(file: &File) -> Result<Collection, Message> {
    read(&bytes_of_upload(file)?).map_err(|error| failed(file, error.message()))
}

pub(crate) fn bytes_of_upload(file: &File) -> Result<Vec<u8>, Message> {
    if file.base64.len() > MOST_UPLOAD_BYTES.div_ceil(3) * 4 {
        let too_large = ReadError::TooLarge { limit: MOST_UPLOAD_BYTES / 1_000_000, unit: "MB" };
        return Err(failed(file, too_large.message()));
    }
    file.bytes().ok_or_else(|| failed(file, words::room::damaged_upload()))
}

fn failed(file: &File, cause: Message) -> Message {
    let name: String = safe_line(&file.name).chars().take(LONGEST_NAME_SHOWN).collect();
    match name.is_empty() {
        true => words::room::cannot_open_text(cause),
        false => words::room::cannot_open(&name, cause),
    }
}
