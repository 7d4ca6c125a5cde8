//! xgo's `go.players`: free text, one player a line.

use std::io::{self, Read};
use std::path::Path;

use ponnuki_records::{decode_text, read_within};
use ponnuki_words::{IoCause, club as words, is_unsafe};

use super::database::ClubStore;
use super::members::Member;
use crate::StoreError;

const MOST_BYTES: usize = 4 << 20;
const LONGEST_LINE: usize = 1000;

/// Why a directory of players can't be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum DirectoryError {
    #[error("{}", IoCause::from(.0))]
    Io(io::Error),
    #[error("{}", words::directory_too_large(MOST_BYTES >> 20))]
    TooLarge,
    #[error("{}", words::directory_not_text())]
    NotText,
    #[error("{}", words::directory_long_line(*.0, LONGEST_LINE))]
    LongLine(usize),
}

impl From<io::Error> for DirectoryError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Like [`read_directory`], from a path. A file that is too large is refused before it is read.
#[doc(hidden)]
pub fn read_directory_file(path: &Path) -> Result<Vec<String>, DirectoryError> {
    read_directory(&read_within(path, MOST_BYTES)?.ok_or(DirectoryError::TooLarge)?[..])
}

/// The players of a `go.players`, in any encoding and with any line ends. Blank lines are dropped,
/// and control characters become spaces.
///
/// # Errors
///
/// If it is past a limit, or is not text.
pub fn read_directory(file: impl Read) -> Result<Vec<String>, DirectoryError> {
    let mut bytes = Vec::new();
    if file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)? > MOST_BYTES {
        return Err(DirectoryError::TooLarge);
    }
    let text = decode_text(&bytes).replace("\r\n", "\n").replace('\u{FEFF}', "");
    // Old systems pad a file's end.
    let text = text.trim_end_matches(['\0', '\u{1A}']);
    if text.contains('\0') {
        return Err(DirectoryError::NotText);
    }
    let mut players = Vec::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        if line.trim().chars().count() > LONGEST_LINE {
            return Err(DirectoryError::LongLine(number));
        }
        let line = line.replace('\t', "  ").replace(is_unsafe, " ");
        players.extend(Some(line.trim().to_owned()).filter(|line| !line.is_empty()));
    }
    Ok(players)
}

fn line_of(member: &Member) -> String {
    format!("{}  {}  {}", member.name, member.rating.rank(), member.contact).trim_end().to_owned()
}

impl ClubStore {
    /// The whole directory: a line for each member, and then the others.
    pub fn directory(&self) -> Result<Vec<String>, StoreError> {
        self.directory_page(0, u32::MAX)
    }

    /// At most `count` of those lines, after the `skipped` first.
    pub fn directory_page(&self, skipped: u32, count: u32) -> Result<Vec<String>, StoreError> {
        let mut lines: Vec<_> = self.ladder_page("", skipped, count)?.iter().map(line_of).collect();
        let left = count - lines.len() as u32;
        if left > 0 {
            let members = if lines.is_empty() { self.member_count()? as u32 } else { skipped };
            lines.extend(self.imported_lines(skipped.saturating_sub(members), left)?);
        }
        Ok(lines)
    }

    /// The lines that were imported, in their order.
    pub fn other_players(&self) -> Result<Vec<String>, StoreError> {
        self.imported_lines(0, u32::MAX)
    }

    fn imported_lines(&self, skipped: u32, count: u32) -> Result<Vec<String>, StoreError> {
        self.reader.read(|database| {
            let query = "SELECT line FROM directory ORDER BY id LIMIT ? OFFSET ?";
            let mut query = database.prepare_cached(query)?;
            Ok(query.query_map((count, skipped), |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
    }

    /// Adds the lines that the directory lacks, and says how many they were. With `replace`, the
    /// lines that were imported before are dropped first.
    pub fn import_players(
        &self,
        mut lines: Vec<String>,
        replace: bool,
    ) -> Result<usize, StoreError> {
        let members: std::collections::HashSet<_> = self.ladder()?.iter().map(line_of).collect();
        lines.retain(|line| !members.contains(line));
        self.writer.write(move |database| {
            database.execute("DELETE FROM directory WHERE ?", [replace])?;
            let mut add = database.prepare("INSERT OR IGNORE INTO directory (line) VALUES (?)")?;
            Ok(lines.iter().map(|line| add.execute([line])).sum::<Result<_, _>>()?)
        })
    }
}
