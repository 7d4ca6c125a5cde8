//! Reads files and zip archives into batches of games.

use std::io::{Read, Seek};
use std::mem;

use ponnuki_records::{Record, Warning, read_each};
use ponnuki_words::{Message, library as words, safe_line, sentences};

use crate::files::each_file;
use crate::game::NewGame;

/// A batch is stored whole or not at all, so an interrupted import loses at most this many games.
const BATCH_GAMES: usize = 1000;
const BATCH_BYTES: usize = 8_000_000;
const MOST_ARCHIVE_MEGABYTES: u64 = 2000;
const LONGEST_NAME: usize = 200;
/// A tally names this many of the files that could not be read, and counts the rest.
const MOST_FAULTS_KEPT: usize = 1000;

/// How far an import has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportTally {
    /// The games that were stored.
    pub added: usize,
    /// The games that the library had already.
    pub known: usize,
    /// The files and games that could not be read.
    pub left_out: usize,
    /// A sentence for each of those, with its name and the cause.
    pub faults: Vec<Message>,
}

impl ImportTally {
    /// The counts in a sentence or three.
    pub fn summary(&self) -> Message {
        let known = (self.known > 0).then(|| words::known(self.known));
        let left_out = (self.left_out > 0).then(|| words::left_out(self.left_out));
        sentences([words::added(self.added)].into_iter().chain(known).chain(left_out))
    }

    /// Notes a file or a game that could not be read.
    pub fn leave_out(&mut self, name: &str, cause: Message) {
        self.left_out += 1;
        if self.faults.len() < MOST_FAULTS_KEPT {
            let name = safe_line(&String::from_iter(name.chars().take(LONGEST_NAME)));
            self.faults.push(words::fault(name, cause));
        }
    }
}

/// An import that is under way. A file that can't be read is noted in the tally, and the rest go on.
///
/// Each method fails only if a batch can't be stored.
pub struct Importer<S> {
    /// What has been stored so far.
    pub tally: ImportTally,
    batch: Vec<NewGame>,
    batch_bytes: usize,
    store: S,
}

impl<S: FnMut(&[NewGame], &ImportTally) -> Result<usize, Message>> Importer<S> {
    /// `store` is given each batch with the tally so far, and says how many of the games were new.
    pub fn new(store: S) -> Self {
        Self { tally: ImportTally::default(), batch: Vec::new(), batch_bytes: 0, store }
    }

    /// Reads a file in any format, or a zip archive of such files.
    pub fn add_file(&mut self, name: &str, file: impl Read + Seek) -> Result<(), Message> {
        each_file(name, file, MOST_ARCHIVE_MEGABYTES, |name, bytes| match bytes {
            Ok(bytes) => self.add_records(name, &bytes),
            Err(cause) => {
                self.tally.leave_out(name, cause);
                Ok(())
            }
        })
    }

    fn add_records(&mut self, name: &str, bytes: &[u8]) -> Result<(), Message> {
        let (mut number, mut stored) = (0, Ok(()));
        let warnings = read_each(bytes, &mut |record| {
            number += 1;
            if stored.is_ok() {
                stored = self.add_record(name, number, &record);
            }
        });
        match warnings {
            Ok(warnings) => {
                let lost = warnings.iter().filter(|it| matches!(it, Warning::GameLeftOut { .. }));
                lost.for_each(|warning| self.tally.leave_out(name, warning.message()));
            }
            Err(error) => self.tally.leave_out(name, error.message()),
        }
        stored
    }

    fn add_record(&mut self, name: &str, number: usize, record: &Record) -> Result<(), Message> {
        match NewGame::of(record) {
            Ok(game) => {
                self.batch_bytes += game.sgf.len();
                self.batch.push(game);
            }
            Err(cause) if number == 1 => self.tally.leave_out(name, cause),
            Err(cause) => self.tally.leave_out(name, words::in_game(number, cause)),
        }
        if self.batch.len() < BATCH_GAMES && self.batch_bytes < BATCH_BYTES {
            Ok(())
        } else {
            self.flush()
        }
    }

    /// Stores the games that have been read. Call it after the last file.
    pub fn flush(&mut self) -> Result<(), Message> {
        let batch = mem::take(&mut self.batch);
        self.batch_bytes = 0;
        if !batch.is_empty() {
            let added = (self.store)(&batch, &self.tally)?;
            self.tally.added += added;
            self.tally.known += batch.len() - added;
        }
        Ok(())
    }
}
