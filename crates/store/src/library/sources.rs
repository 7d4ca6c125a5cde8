//! The names that the library's owner plays under elsewhere, and the games fetched from a server.

use std::collections::HashSet;

use ponnuki_library::fold;
use rusqlite::Connection;

use crate::error::Fault;
use crate::{Store, StoreError};

pub(crate) fn add_own_name(database: &Connection, name: &str) -> Result<(), Fault> {
    Ok(database
        .execute("INSERT OR IGNORE INTO own_names VALUES (?, ?)", (fold(name), name))
        .map(drop)?)
}

#[doc(hidden)]
impl Store {
    /// The owner's names, as they were typed.
    pub fn own_names(&self) -> Result<Vec<String>, StoreError> {
        self.read(|database| {
            let mut query = database.prepare("SELECT name FROM own_names ORDER BY rowid")?;
            Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
    }

    /// Replaces them.
    pub fn set_own_names(&self, names: &[String]) -> Result<(), StoreError> {
        self.write(|database| {
            database.execute("DELETE FROM own_names", [])?;
            names.iter().try_for_each(|name| add_own_name(database, name))
        })
    }

    /// The server's numbers of those games of one of its players that need not be fetched again.
    pub fn fetched_games(&self, player: i64) -> Result<HashSet<i64>, StoreError> {
        self.read(|database| {
            let mut query = database.prepare("SELECT game FROM fetched_games WHERE player = ?")?;
            Ok(query.query_map([player], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
    }

    /// Adds one.
    pub fn note_fetched_game(&self, player: i64, game: i64) -> Result<(), StoreError> {
        let note = "INSERT OR IGNORE INTO fetched_games VALUES (?, ?)";
        self.write(|database| Ok(database.execute(note, [player, game]).map(drop)?))
    }
}
