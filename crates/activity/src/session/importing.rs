//! An import whose files a board sends, over any number of messages.

use std::io::Cursor;
use std::mem;

use ponnuki_coach::ProblemImport;
use ponnuki_library::{ImportTally, Importer, is_hidden};
use ponnuki_records::MAX_BYTES;
use ponnuki_wire::{File, WorkKind};
use ponnuki_words::{self as words, Message};

use super::audience::Audience;
use super::work_report::WorkReport;
use crate::library::LibraryStorage;

#[derive(Default)]
pub(super) struct Importing {
    tally: ImportTally,
    /// If the files hold problems, they are read into this, and not into the library.
    pub problems: Option<ProblemImport>,
    /// How many bytes the board has sent, and how many it means to.
    bytes: (u64, u64),
    /// The parts so far of a large file, and how many bytes they came to.
    parts: Vec<u8>,
    part_bytes: usize,
}

impl Importing {
    pub(super) fn new(bytes: u32) -> Self {
        Self { bytes: (0, bytes.into()), ..Self::default() }
    }

    pub(super) fn of_problems() -> Self {
        Self { problems: Some(ProblemImport::default()), ..Self::default() }
    }

    pub(super) fn add_files(
        &mut self,
        files: &[File],
        library: &mut dyn LibraryStorage,
        audience: &mut Audience,
    ) -> Result<(), Message> {
        let files = files.iter().map(|file| Ok((&*file.name, bytes_of(file)?)));
        let files: Vec<_> = files.collect::<Result<_, Message>>()?;
        self.bytes.0 += files.iter().map(|(_, bytes)| bytes.len() as u64).sum::<u64>();
        self.add(files, library, audience)
    }

    pub(super) fn add_part(
        &mut self,
        part: &File,
        size: usize,
        library: &mut dyn LibraryStorage,
        audience: &mut Audience,
    ) -> Result<(), Message> {
        let bytes = bytes_of(part)?;
        (self.part_bytes, self.bytes.0) =
            (self.part_bytes + bytes.len(), self.bytes.0 + bytes.len() as u64);
        self.parts.extend(bytes.into_iter().filter(|_| size <= MAX_BYTES));
        let mut whole = Vec::new();
        if self.part_bytes >= size {
            self.part_bytes = 0;
            match size <= MAX_BYTES {
                true => whole.push((&*part.name, mem::take(&mut self.parts))),
                false => (self.problems.as_mut().map_or(&mut self.tally, |it| &mut it.tally))
                    .leave_out(&part.name, words::library::file_too_large(MAX_BYTES / 1_000_000)),
            }
        }
        self.add(whole, library, audience)
    }

    fn add(
        &mut self,
        files: Vec<(&str, Vec<u8>)>,
        library: &mut dyn LibraryStorage,
        audience: &mut Audience,
    ) -> Result<(), Message> {
        let mut shown = files.into_iter().filter(|(name, _)| !name.split('/').any(is_hidden));
        if let Some(problems) = &mut self.problems {
            shown.for_each(|(name, bytes)| problems.add_file(name, None, Cursor::new(bytes)));
            return Ok(());
        }
        let progress = Some(self.bytes.0 as f32 / self.bytes.1.max(self.bytes.0).max(1) as f32);
        let report = |tally: &ImportTally| WorkReport::running(WorkKind::Import, tally.summary());
        let mut importer = Importer::new(|games, so_far| {
            // A large archive takes some seconds.
            if games.len() >= 1000 {
                report(so_far).send(audience);
            }
            library.add_games(games)
        });
        importer.tally = mem::take(&mut self.tally);
        let stored =
            shown.try_for_each(|(name, bytes)| importer.add_file(name, Cursor::new(bytes)));
        let stored = stored.and_then(|()| importer.flush());
        self.tally = importer.tally;
        let mut report = report(&self.tally);
        report.progress = progress;
        report.send(audience);
        stored
    }

    /// Its last report, with the files that were left out.
    pub(super) fn end(self) -> WorkReport {
        let mut report = WorkReport::ended(WorkKind::Import, self.tally.summary());
        report.faults = self.tally.faults;
        report
    }
}

fn bytes_of(file: &File) -> Result<Vec<u8>, Message> {
    file.bytes().ok_or_else(words::room::damaged_upload)
}
