//! The games that wait for a review. The queue is stored, so that the work outlives the program.

use ponnuki_library::Filter;
use rusqlite::{OptionalExtension, params_from_iter};

use super::list::{LATEST_FIRST, condition};
use crate::{GameId, Store, StoreError};

/// The most games that one request adds. At half a minute each, that is a night's work.
const MOST_QUEUED: usize = 1000;

#[doc(hidden)]
impl Store {
    /// Queues the latest games of Go that a filter lets through.
    pub fn queue_reviews(&self, filter: &Filter) -> Result<(), StoreError> {
        let (condition, values) = condition(filter);
        let queue = format!(
            "UPDATE library SET is_review_due = 1 WHERE id IN (
                 SELECT id FROM library WHERE {condition} AND deleted IS NULL AND identity NOT NULL AND moves > 0
                 ORDER BY {LATEST_FIRST} LIMIT {MOST_QUEUED})"
        );
        self.write_library(|database| {
            Ok(database.execute(&queue, params_from_iter(values)).map(drop)?)
        })
    }

    /// The latest game in the queue, and how many are in it.
    pub fn next_to_review(&self) -> Result<Option<(GameId, usize)>, StoreError> {
        let query = format!(
            "SELECT id, count(*) OVER () FROM library WHERE is_review_due ORDER BY {LATEST_FIRST} LIMIT 1"
        );
        let read = |row: &rusqlite::Row| Ok((GameId(row.get(0)?), row.get::<_, u32>(1)? as usize));
        self.read(|database| Ok(database.query_row(&query, [], read).optional()?))
    }

    /// Takes one game out of the queue, or with `None` all of them.
    pub fn unqueue_review(&self, game: Option<GameId>) -> Result<(), StoreError> {
        let unqueue =
            "UPDATE library SET is_review_due = 0 WHERE is_review_due AND id = coalesce(?, id)";
        self.write(|database| Ok(database.execute(unqueue, [game.map(|id| id.0)]).map(drop)?))
    }
}
