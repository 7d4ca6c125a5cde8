use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{fs, thread};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use web_time::Instant;

use crate::error::Fault;
use crate::schema::{self, MIGRATIONS};
use crate::{StoreError, data_folder};

pub(crate) const FILE_NAME: &str = "ponnuki.sqlite";
/// In a page there is no file system but SQLite's own.
const HAS_FILES: bool = !cfg!(target_family = "wasm");
/// How long to wait for another copy's write, which takes milliseconds.
const PATIENCE: Duration = Duration::from_secs(10);

/// The database of games and series. Clones share one connection, and any number of programs
/// may have it open.
#[derive(Clone, Debug)]
pub struct Store {
    connection: Arc<Mutex<Connection>>,
    path: PathBuf,
}

impl Store {
    /// Opens the database in the player's [`data_folder`].
    pub fn of_player() -> Result<Self, StoreError> {
        Self::open(&data_folder().map_err(|error| Fault::from(error).about(Path::new("~")))?)
    }

    /// Opens the database in a folder, creating both or migrating it if need be.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        if HAS_FILES {
            fs::create_dir_all(folder).map_err(|error| Fault::from(error).about(folder))?;
        }
        let path = folder.join(FILE_NAME);
        let connection = connect(&path).map_err(|fault| fault.about(&path))?;
        Ok(Self { connection: Arc::new(Mutex::new(connection)), path })
    }

    /// The database's file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Once this returns, all of the work is on the disk, or none of it.
    pub(crate) fn write<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    /// Copies what it can of the write-ahead log into the database, and makes nobody wait.
    pub(crate) fn checkpoint(&self) -> rusqlite::Result<()> {
        let connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))
    }

    /// The whole database as one file, which [`import`](Self::import) takes.
    #[doc(hidden)]
    pub fn export(&self) -> Result<Vec<u8>, StoreError> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let file = connection.serialize(rusqlite::MAIN_DB).map(|file| file.to_vec());
        file.map_err(|error| Fault::from(error).about(&self.path))
    }

    fn transact<T>(
        &self,
        behaviour: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let attempt = || {
            let transaction = connection.transaction_with_behavior(behaviour)?;
            // A newer release may have migrated the file since it was opened.
            schema::version(&transaction, MIGRATIONS)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        attempt().map_err(|fault: Fault| fault.about(&self.path))
    }
}

fn connect(path: &Path) -> Result<Connection, Fault> {
    // Absolute, or SQLite would take a folder called `file:...` for a URI.
    let path = if HAS_FILES { std::path::absolute(path)? } else { path.to_owned() };
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    // A file that is refused must not be written to, not even by closing it.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    schema::version(&connection, MIGRATIONS)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

    use_write_ahead_log(&connection)?;
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    )?;
    schema::migrate(&mut connection, MIGRATIONS)?;
    Ok(connection)
}

/// SQLite doesn't wait for this lock itself, and two first runs can want it together.
fn use_write_ahead_log(connection: &Connection) -> rusqlite::Result<()> {
    let start = Instant::now();
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                    && start.elapsed() < PATIENCE =>
            {
                thread::sleep(Duration::from_millis(5));
            }
            outcome => return outcome,
        }
    }
}

#[cfg(test)]
mod tests {
    use ponnuki_rules::Colour;
    use ponnuki_table::{Edition, Event, Settings};

    use super::*;

    #[test]
    fn a_full_disk_loses_nothing_and_the_write_can_be_retried() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let room_for = |pages: u32| {
            store.connection.lock().unwrap().pragma_update(None, "max_page_count", pages).unwrap();
        };
        let mut log = store.create(&Settings::new(Edition::None), &[Event::Hinted]).unwrap();
        let chatter = vec![Event::Said { by: Colour::Black, text: "a".repeat(400) }; 50];

        room_for(1);
        assert!(matches!(log.append(&chatter), Err(StoreError::DiskFull)));
        assert_eq!(store.load(log.id()).unwrap().events, [Event::Hinted]);
        room_for(1000);
        log.append(&chatter).unwrap();
        assert_eq!(store.load(log.id()).unwrap().events[1..], chatter);
    }
}
