use ponnuki_table::Series;
use rusqlite::{Connection, OptionalExtension};

use crate::error::Fault;
use crate::{Store, StoreError};

impl Store {
    /// The series between two players, named in either order and any letter case.
    /// If they have none, a new one in which `first` takes Black.
    pub fn series(&self, first: &str, second: &str) -> Result<Series, StoreError> {
        self.read(|database| find(database, first, second))
    }

    /// Changes their [`series`](Self::series) in one step, which no other copy can come between.
    pub fn update_series(
        &self,
        first: &str,
        second: &str,
        change: impl FnOnce(&mut Series),
    ) -> Result<Series, StoreError> {
        self.write(|database| {
            let mut series = find(database, first, second)?;
            change(&mut series);
            let Series { players: [one, other], games, step, run, first_had_black } = &series;
            database.execute(
                "REPLACE INTO series VALUES (?, ?, ?, ?, ?, ?, ?)",
                (pair(first, second), one, other, games, step, run, first_had_black),
            )?;
            Ok(series)
        })
    }
}

fn find(database: &Connection, first: &str, second: &str) -> Result<Series, Fault> {
    let query =
        "SELECT first, second, games, step, run, first_had_black FROM series WHERE pair = ?";
    let found = database.query_row(query, [pair(first, second)], |row| {
        let (one, other, games, step, run, first_had_black) = row.try_into()?;
        Ok(Series { players: [one, other], games, step, run, first_had_black })
    });
    Ok(found.optional()?.unwrap_or_else(|| Series::new(first, second)))
}

fn pair(first: &str, second: &str) -> String {
    let mut names = [first, second].map(|name| name.trim().to_lowercase());
    names.sort();
    serde_json::json!(names).to_string()
}
