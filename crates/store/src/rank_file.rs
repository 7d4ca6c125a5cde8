//! xgo's `~/.go_strength`: a rank's number and the present run of wins or losses.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use ponnuki_records::{decode_text, read_within};
use ponnuki_table::Strength;

use crate::atomic::folder_of;
use crate::rank_text::parse;
use crate::replace_file;

const MOST_BYTES: usize = 1 << 16;

/// A player's rank file, which need not exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankFile {
    path: PathBuf,
}

/// A rank file that can't be read or written. It has been left as it was.
#[derive(Debug, thiserror::Error)]
#[error("{}: {}", .path.display(), .cause)]
pub struct RankFileError {
    path: PathBuf,
    cause: String,
}

impl RankFile {
    /// `.go_strength` in the home folder, if there is one.
    pub fn of_player() -> Option<Self> {
        Some(Self::at(&env::home_dir()?.join(".go_strength")))
    }

    /// Any other file.
    pub fn at(path: &Path) -> Self {
        Self { path: path.to_owned() }
    }

    /// What it holds, or `None` if it is missing or blank.
    ///
    /// It may have been saved by an editor or a spreadsheet: any encoding, separator, quotes,
    /// empty rows and lines of words are forgiven.
    pub fn read(&self) -> Result<Option<Strength>, RankFileError> {
        match read_within(&self.path, MOST_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.error(error)),
            Ok(None) => Err(self.error("it is too long for a rank file")),
            Ok(Some(bytes)) => parse(&decode_text(&bytes)).map_err(|cause| {
                self.error(format!(
                    "{cause}; mend it, or set your rank afresh as in `ponnuki -R 5 k`"
                ))
            }),
        }
    }

    /// Replaces it, whatever it held.
    pub fn write(&self, strength: Strength) -> Result<(), RankFileError> {
        let text = format!("{} {}\n", strength.rank.number(), strength.run);
        replace_file(&self.path, text.as_bytes()).map_err(|error| self.error(error))
    }

    /// Changes it, from 30 kyu if it is missing, so that two games that end together both count.
    pub fn update(
        &self,
        change: impl FnOnce(Strength) -> Strength,
    ) -> Result<Strength, RankFileError> {
        let folder = self.lock_folder();
        let strength = self.read().map(|old| change(old.unwrap_or_default()));
        let strength = strength.and_then(|strength| self.write(strength).map(|()| strength));
        _ = folder.map(|folder| folder.unlock());
        strength
    }

    /// The file itself is replaced, so can't hold a lock. One that can't be had is done without.
    fn lock_folder(&self) -> Option<File> {
        let folder = File::open(folder_of(&self.path)).ok()?;
        for _ in 0..1000 {
            match folder.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(5)),
                outcome => return outcome.ok().map(|()| folder),
            }
        }
        None
    }

    fn error(&self, cause: impl ToString) -> RankFileError {
        RankFileError { path: self.path.clone(), cause: cause.to_string() }
    }
}
