//! Finished reviews, each under the key of the line that was reviewed. Their text is the coach's.

use ponnuki_rules::Colour;
use rusqlite::{OptionalExtension, Row};

use crate::library::add_own_name;
use crate::{Store, StoreError};

/// The side in a row's column, which is NULL until the player's is known.
fn own_side(row: &Row<'_>, column: usize) -> rusqlite::Result<Option<Colour>> {
    Ok(row.get::<_, Option<String>>(column)?.as_deref().and_then(Colour::parse))
}

#[doc(hidden)]
impl Store {
    /// Whether a line has a review.
    pub fn has_review(&self, line: &str) -> Result<bool, StoreError> {
        let query = "SELECT 1 FROM reviews WHERE line = ?";
        self.read(|database| Ok(database.prepare_cached(query)?.exists([line])?))
    }

    /// A line's review, and the side that the player had.
    pub fn review(&self, line: &str) -> Result<Option<(String, Option<Colour>)>, StoreError> {
        let query = "SELECT review, own_side FROM reviews WHERE line = ?";
        self.read(|database| {
            Ok(database
                .query_row(query, [line], |row| Ok((row.get(0)?, own_side(row, 1)?)))
                .optional()?)
        })
    }

    /// Stores a line's review, in place of any earlier one.
    pub fn store_review(&self, line: &str, review: &str) -> Result<(), StoreError> {
        let insert = "INSERT INTO reviews (line, review) VALUES (?, ?)
                      ON CONFLICT (line) DO UPDATE SET review = excluded.review";
        self.write(|database| Ok(database.execute(insert, [line, review]).map(drop)?))
    }

    /// Notes the side that the player had in a reviewed line, and their name there.
    pub fn note_own_side(
        &self,
        line: &str,
        side: Colour,
        name: Option<&str>,
    ) -> Result<(), StoreError> {
        self.write(|database| {
            let update = "UPDATE reviews SET own_side = ? WHERE line = ?";
            database.execute(update, (side.letter().to_string(), line))?;
            name.map_or(Ok(()), |name| add_own_name(database, name))
        })
    }

    /// Stores what a game says of the player's rank, in place of anything that it said before. It
    /// counts as played today, unless `date` begins with a day as SGF writes it.
    pub fn set_rank_evidence(
        &self,
        line: &str,
        date: Option<&str>,
        evidence: &str,
    ) -> Result<(), StoreError> {
        let insert = "INSERT INTO rank_evidence (line, played, evidence)
                      VALUES (?, coalesce(date(substr(?, 1, 10) || ' 00:00'), date('now')), ?)
                      ON CONFLICT (line) DO UPDATE SET evidence = excluded.evidence";
        self.write(|database| Ok(database.execute(insert, (line, date, evidence)).map(drop)?))
    }

    /// That of the latest games, the newest first, each after its day.
    pub fn rank_evidence(&self, most: usize) -> Result<Vec<(String, String)>, StoreError> {
        let query =
            "SELECT played, evidence FROM rank_evidence ORDER BY played DESC, id DESC LIMIT ?";
        self.read(|database| {
            let mut query = database.prepare(query)?;
            Ok(query.query_map([most as u32], |row| row.try_into())?.collect::<Result<_, _>>()?)
        })
    }

    /// The number of the problem that has been made of a mistake.
    pub fn problem_id(&self, key: &str) -> Result<Option<u32>, StoreError> {
        let query = "SELECT id FROM problems WHERE key = ?";
        self.read(|database| Ok(database.query_row(query, [key], |row| row.get(0)).optional()?))
    }

    /// The latest reviews of the player's own games, the newest first, each with their side.
    pub fn own_reviews(&self, most: usize) -> Result<Vec<(Colour, String)>, StoreError> {
        let query =
            "SELECT own_side, review FROM reviews WHERE own_side NOT NULL ORDER BY id DESC LIMIT ?";
        self.read(|database| {
            let mut query = database.prepare(query)?;
            let rows = query.query_map([most], |row| Ok(own_side(row, 0)?.zip(row.get(1)?)))?;
            Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
        })
    }
}
