//! Reading a whole file within a limit of size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// All of a file, or `None` if it has more than `most` bytes.
///
/// An ordinary file that is too large is not read at all. A pipe or a device has no size to go by,
/// and is read up to the limit.
#[doc(hidden)]
pub fn read_within(path: &Path, most: usize) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = Some(file.metadata()?).filter(|it| it.is_file()).map_or(0, |it| it.len());
    if size > most as u64 {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes).filter(|bytes| bytes.len() <= most))
}
