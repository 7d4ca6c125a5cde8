//! How the command line reaches the program that serves a club: it leaves an order in the database,
//! and that program leaves the answer. So whoever may write to the folder may give orders.

use std::time::Duration;

use rusqlite::OptionalExtension;

use super::database::ClubStore;
use crate::StoreError;
use crate::game_log::now;

#[doc(hidden)]
impl ClubStore {
    /// Leaves an order, which is not carried out after `patience` has run out. Returns its number.
    pub fn add_order(&self, request: String, patience: Duration) -> Result<i64, StoreError> {
        let expires = now() + patience.as_millis() as i64;
        self.writer.write(move |database| {
            database.execute("DELETE FROM club_orders WHERE expires <= ?", [now()])?;
            let add = "INSERT INTO club_orders (expires, request) VALUES (?, ?)";
            database.execute(add, (expires, &request))?;
            Ok(database.last_insert_rowid())
        })
    }

    /// The oldest order that is numbered above `after` and has no answer, with its number.
    pub fn next_order(&self, after: i64) -> Result<Option<(i64, String)>, StoreError> {
        let query = "SELECT id, request FROM club_orders
                     WHERE id > ? AND expires > ? AND answer IS NULL ORDER BY id";
        self.reader.read(|database| {
            let mut query = database.prepare_cached(query)?;
            Ok(query.query_row((after, now()), |row| row.try_into()).optional()?)
        })
    }

    pub fn answer_order(&self, id: i64, answer: String) -> Result<(), StoreError> {
        let update = "UPDATE club_orders SET answer = ? WHERE id = ?";
        self.writer.write(move |database| Ok(database.execute(update, (&answer, id)).map(drop)?))
    }

    pub fn answer_to_order(&self, id: i64) -> Result<Option<String>, StoreError> {
        let query = "SELECT max(answer) FROM club_orders WHERE id = ?";
        self.reader.read(|database| Ok(database.query_row(query, [id], |row| row.get(0))?))
    }
}
