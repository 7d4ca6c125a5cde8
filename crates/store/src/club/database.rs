//! Opening a club's database, and copying it.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use rusqlite::Row;

use super::checkpoints::Checkpoints;
use super::writer::Writer;
use crate::atomic::rename_durably;
use crate::database::FILE_NAME;
use crate::error::Fault;
use crate::{Store, StoreError};

/// A club's database. Writes that arrive together share one trip to the disk.
#[derive(Debug)]
pub struct ClubStore {
    pub(super) reader: Store,
    pub(super) writer: Writer,
    _checkpoints: Checkpoints,
}

impl ClubStore {
    /// Opens the database in a folder, creating both or migrating it if need be.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let (reader, writer) = (Store::open(folder)?, Store::open(folder)?);
        let _checkpoints = Checkpoints::start(&writer, Store::open(folder)?)?;
        Ok(Self { reader, writer: Writer::start(writer), _checkpoints })
    }

    /// The same, but it creates nothing, and gives `None` unless the folder holds a club.
    pub fn open_existing(folder: &Path) -> Result<Option<Self>, StoreError> {
        if !fs::metadata(folder.join(FILE_NAME)).is_ok_and(|file| file.len() > 0) {
            return Ok(None);
        }
        let store = Self::open(folder)?;
        // A player's own database has the same tables, with nothing in these.
        let query = "SELECT EXISTS (SELECT 1 FROM club_settings) OR EXISTS (SELECT 1 FROM members)
                     OR EXISTS (SELECT 1 FROM invitations) OR EXISTS (SELECT 1 FROM directory)";
        let read = |row: &Row| row.get::<_, bool>(0);
        let is_club = store.reader.read(|database| Ok(database.query_row(query, [], read)?))?;
        Ok(is_club.then_some(store))
    }

    /// Makes any write fail, as on a full disk, that would take the database past this size.
    pub fn limit_size(&self, bytes: u64) -> Result<(), StoreError> {
        self.writer.write(move |database| {
            let page: u64 = database.pragma_query_value(None, "page_size", |row| row.get(0))?;
            Ok(database.pragma_update(None, "max_page_count", (bytes / page).max(1))?)
        })
    }

    /// How many bytes of the database are in use.
    pub fn size(&self) -> Result<u64, StoreError> {
        let query = "SELECT (page_count - freelist_count) * page_size
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        self.reader.read(|database| Ok(database.query_row(query, [], |row| row.get(0))?))
    }

    /// A number that changes whenever another program has written to the database.
    pub fn outside_writes(&self) -> Result<u32, StoreError> {
        self.writer.read(|database| {
            Ok(database.pragma_query_value(None, "data_version", |row| row.get(0))?)
        })
    }

    /// Whether the last write failed.
    pub fn is_failing(&self) -> bool {
        self.writer.is_failing.load(std::sync::atomic::Ordering::Relaxed)
    }

    /// The sole right to run the club's games, until the file is dropped. `None` if it is taken.
    pub fn claim(&self) -> Result<Option<File>, StoreError> {
        let path = self.reader.path().with_file_name("serving.lock");
        let file = File::create(&path).map_err(|error| Fault::from(error).about(&path))?;
        Ok((!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some(file))
    }

    /// Writes the whole database, as it stands at one moment, to a file. Play goes on meanwhile.
    pub fn back_up(&self, to: &Path) -> Result<(), StoreError> {
        let copy = || {
            if fs::canonicalize(to).ok() == Some(fs::canonicalize(self.reader.path())?) {
                return Err(
                    std::io::Error::other(ponnuki_words::club::backup_over_database()).into()
                );
            }
            let mut draft = std::path::absolute(to)?.into_os_string();
            draft.push(format!(".{}.tmp", std::process::id()));
            let source = rusqlite::Connection::open(std::path::absolute(self.reader.path())?)?;
            let copied = source.execute("VACUUM INTO ?", [draft.to_string_lossy()]);
            let placed = copied.map_err(Fault::from).and_then(|_| {
                File::options().write(true).open(&draft)?.sync_all()?;
                Ok(rename_durably(draft.as_ref(), to)?)
            });
            placed.inspect_err(|_| _ = fs::remove_file(&draft))
        };
        copy().map_err(|fault: Fault| fault.about(to))
    }
}
