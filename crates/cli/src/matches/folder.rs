//! A match's folder: a record of each game, and the results that let it be taken up again.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ponnuki_protocols::matches::{Ending, Played};
use ponnuki_records::{Mark, Record, read_within};
use ponnuki_rules::Colour;
use ponnuki_store::replace_file;

use super::results::Results;

const RESULTS: &str = "match.json";
const MOST_MEGABYTES: usize = 16;

pub(super) struct Folder {
    path: PathBuf,
    /// Held so that two matches can't share the folder, where the system locks folders.
    _lock: Option<File>,
}

impl Folder {
    /// Makes the folder, or adds to `results` the games of the same match that it already holds.
    pub(super) fn open(path: &Path, results: &mut Results) -> Result<Self> {
        let name = path.display();
        fs::create_dir_all(path).with_context(|| format!("can't make the folder {name}"))?;
        let lock = File::open(path).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            bail!("another match is being played in {name}");
        }
        let folder = Self { path: path.to_owned(), _lock: lock };
        let earlier = folder.earlier();
        match earlier.with_context(|| format!("can't read {}", path.join(RESULTS).display()))? {
            Some(earlier) if !earlier.games.is_empty() => {
                if let Some(difference) = earlier.terms.difference_from(&results.terms) {
                    bail!("{name} holds another match, with {difference}; choose another folder");
                }
                *results = earlier;
            }
            Some(_) => {}
            None => {
                let is_free = !path.join(record_name(1)).exists();
                ensure!(is_free, "{name} holds other games; choose another folder");
            }
        }
        folder.save(results)?;
        Ok(folder)
    }

    fn earlier(&self) -> Result<Option<Results>> {
        match read_within(&self.path.join(RESULTS), MOST_MEGABYTES << 20) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.into()),
            Ok(None) => bail!("it is larger than the limit of {MOST_MEGABYTES} MB"),
            Ok(Some(bytes)) => Ok(Some(serde_json::from_slice(&bytes)?)),
        }
    }

    /// Saves the latest game, and then the results. If it stops in between, the game is replayed.
    pub(super) fn keep(&self, played: &Played, results: &Results) -> Result<()> {
        let mut record = Record::from_position(&played.position);
        for colour in Colour::BOTH {
            record.set_player(colour, results.latest_player(colour));
        }
        record.set_result(&played.ending.result());
        let end = record.end();
        record.set_comment(end, &played.ending.reason());
        if let Ending::Counted { dead, .. } = &played.ending {
            dead.iter().for_each(|stone| record.set_mark(end, stone, Some(Mark::Cross)));
        }
        self.write(&record_name(results.games.len()), record.to_sgf().as_bytes())?;
        self.save(results)
    }

    fn save(&self, results: &Results) -> Result<()> {
        self.write(RESULTS, &serde_json::to_vec_pretty(results)?)
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        let path = self.path.join(name);
        replace_file(&path, contents).with_context(|| format!("can't write {}", path.display()))
    }
}

fn record_name(number: usize) -> String {
    format!("game-{number:04}.sgf")
}
