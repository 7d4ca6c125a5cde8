//! Reads the problems of any number of files, and notes what it leaves out.

use std::io::{Read, Seek};

use ponnuki_library::{ImportTally, NewCollection, NewProblem, each_file};
use ponnuki_records::{ReadError, Record, Warning, read_each};
use ponnuki_words::{Message, problems as words, sentences};

use super::book::{self, Fault};
use super::grouping::{self, ProblemFile};

const MOST_PROBLEMS: usize = 100_000;
/// Both what an archive may unpack to, and what all the problems of an import may come to.
const MOST_MEGABYTES: usize = 200;

/// An import that is under way. A problem that can't be used is noted, and the rest go on.
#[derive(Debug, Default)]
#[doc(hidden)]
pub struct ProblemImport {
    files: Vec<ProblemFile>,
    is_addition: bool,
    /// `added` counts the problems that have been read.
    pub tally: ImportTally,
    /// How many of those that are left out have no solution.
    unsolved: usize,
    /// How many of the others the solver will judge.
    judged: usize,
    /// The problems that have been looked at, and the bytes of those that are kept.
    seen: usize,
    bytes: usize,
}

/// One file's problems so far, and those that are left out, each with its number.
#[derive(Default)]
struct Reading {
    kept: Vec<(usize, NewProblem)>,
    left_out: Vec<(usize, Option<String>, Message)>,
    count: usize,
}

impl ProblemImport {
    /// Reads a file, or each file of a zip archive. `path` begins with the name of the file or the
    /// folder that the player gave, and `origin` is the whole path of that.
    pub fn add_file(&mut self, path: &str, origin: Option<&str>, file: impl Read + Seek) {
        _ = each_file(path, file, MOST_MEGABYTES as u64, |path, bytes| {
            match bytes {
                Ok(bytes) => self.add_bytes(path, origin, &bytes),
                Err(cause) => self.tally.leave_out(path, cause),
            }
            self.check_size()
        });
    }

    /// Problems that join those under this title, and replace none of them.
    pub fn addition(title: &str, records: Vec<Record>) -> Self {
        let mut import = Self { is_addition: true, ..Self::default() };
        import.add_records(title, records);
        import
    }

    /// Takes records that have been read already from the file at `path`.
    pub fn add_records(&mut self, path: &str, records: Vec<Record>) {
        let mut reading = Reading::default();
        records.into_iter().for_each(|record| self.add_record(&mut reading, record));
        self.end_file(path.rsplit(['/', '\\']).next().unwrap_or(path), None, reading);
    }

    fn add_bytes(&mut self, path: &str, origin: Option<&str>, bytes: &[u8]) {
        let mut reading = Reading::default();
        match read_each(bytes, &mut |record| self.add_record(&mut reading, record)) {
            Ok(warnings) => {
                let is_loss =
                    |it: &&Warning| matches!(it, Warning::GameLeftOut { .. } | Warning::Truncated);
                warnings
                    .iter()
                    .filter(is_loss)
                    .for_each(|it| self.tally.leave_out(path, it.message()));
            }
            // A collection often comes with a README, a licence or pictures.
            Err(ReadError::UnknownFormat | ReadError::OtherFile(_))
                if path.contains('/') && !has_extension(path, &["sgf", "zip", "gz"]) => {}
            Err(error) => self.tally.leave_out(path, error.message()),
        }
        self.end_file(path, origin, reading);
    }

    fn add_record(&mut self, reading: &mut Reading, record: Record) {
        if self.check_size().is_err() {
            return;
        }
        book::each_problem(record, |record| {
            (reading.count, self.seen) = (reading.count + 1, self.seen + 1);
            let name = record.info("GN");
            match book::examine(record) {
                Ok((problem, is_judged)) => {
                    self.judged += usize::from(is_judged);
                    self.bytes += problem.sgf.len();
                    reading.kept.push((reading.count, problem));
                }
                Err(Fault::NoSolution(cause)) => {
                    self.unsolved += 1;
                    reading.left_out.push((reading.count, name, cause));
                }
                Err(Fault::Damaged(cause)) => reading.left_out.push((reading.count, name, cause)),
            }
            self.check_size().is_ok()
        });
    }

    /// A problem with no name of its own is called after its file.
    fn end_file(&mut self, path: &str, origin: Option<&str>, reading: Reading) {
        let Reading { kept, left_out, count } = reading;
        for (number, name, cause) in left_out {
            let cause = match name {
                _ if count == 1 => cause,
                Some(name) => words::in_named_problem(number, book::short(&name), cause),
                None => words::in_problem(number, cause),
            };
            self.tally.leave_out(path, cause);
        }
        let path = grouping::parts_of(path);
        let file_name = path[usize::from(path.len() > 1)..].join("/");
        let named = |(number, problem): (usize, NewProblem)| match count {
            _ if !problem.name.is_empty() => problem,
            1 => NewProblem { name: file_name.clone(), ..problem },
            _ => NewProblem { name: format!("{file_name} {number}"), ..problem },
        };
        let problems: Vec<_> = kept.into_iter().map(named).collect();
        self.tally.added += problems.len();
        if !problems.is_empty() {
            self.files.push(ProblemFile { path, origin: origin.map(str::to_owned), problems });
        }
    }

    fn check_size(&self) -> Result<(), Message> {
        match self.seen > MOST_PROBLEMS || self.bytes > MOST_MEGABYTES * 1_000_000 {
            true => Err(words::too_many(MOST_PROBLEMS, MOST_MEGABYTES)),
            false => Ok(()),
        }
    }

    /// Hands over what has been read.
    ///
    /// # Errors
    ///
    /// If that is nothing, or more than an import may have.
    pub fn take_collections(&mut self) -> Result<Vec<NewCollection>, Message> {
        self.check_size()?;
        if self.files.is_empty() {
            return Err(self
                .tally
                .faults
                .first()
                .cloned()
                .map_or_else(words::none_found, words::none_because));
        }
        let collections = grouping::collections(std::mem::take(&mut self.files)).into_iter();
        Ok(collections.map(|it| NewCollection { is_addition: self.is_addition, ..it }).collect())
    }

    /// What to say once the collections are stored under these titles.
    pub fn summary(&self, titles: &[String]) -> Message {
        let (added, left_out) = (self.tally.added, self.tally.left_out);
        let (stored, uncounted) = match titles {
            [title] if left_out > 0 && left_out == self.unsolved => {
                (words::imported_in_part(title, left_out), 0)
            }
            [title] => (words::imported(title), left_out),
            _ => (words::imported_many(added, titles.len()), left_out),
        };
        let left_out = (uncounted > 0).then(|| words::left_out(uncounted));
        let judged = (self.judged > 0).then(|| words::to_be_judged(self.judged));
        sentences([stored].into_iter().chain(left_out).chain(judged))
    }
}

fn has_extension(path: &str, extensions: &[&str]) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, own)| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}
