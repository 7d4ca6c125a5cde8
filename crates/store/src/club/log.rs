//! What a club's organisers have done.

use rusqlite::Row;

use super::database::ClubStore;
use crate::StoreError;
use crate::game_log::now;

/// Older acts are forgotten, so that the log has a bounded size.
const MOST_ACTS: u32 = 100_000;

/// One line of a club's log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoggedAct {
    /// Its number.
    pub id: u32,
    /// When it was done, in local time, as `2025-03-09 18:30`.
    pub time: String,
    /// Who did it, unless it was done from the command line.
    pub organiser: Option<String>,
    /// What was done, as a clause.
    pub act: String,
}

impl ClubStore {
    /// The `most` newest lines of the log, with numbers below `before`.
    pub fn logged_acts(
        &self,
        before: Option<u32>,
        most: u32,
    ) -> Result<Vec<LoggedAct>, StoreError> {
        let query =
            "SELECT id, strftime('%Y-%m-%d %H:%M', time / 1000, 'unixepoch', 'localtime'), organiser, act
             FROM club_log WHERE id < ? ORDER BY id DESC LIMIT ?";
        let read = |row: &Row| {
            let (id, time, organiser, act) = row.try_into()?;
            Ok(LoggedAct { id, time, organiser, act })
        };
        let values = (before.unwrap_or(u32::MAX), most);
        self.reader.read(|database| {
            Ok(database.prepare(query)?.query_map(values, read)?.collect::<Result<_, _>>()?)
        })
    }

    /// Adds an act to the log. With no `organiser`, it was done from the command line.
    pub fn log_act(&self, organiser: Option<String>, act: String) -> Result<(), StoreError> {
        self.writer.write(move |database| {
            let add = "INSERT INTO club_log VALUES (NULL, ?, ?, ?)";
            database.execute(add, (now(), &organiser, &act))?;
            let forget = "DELETE FROM club_log WHERE id <= last_insert_rowid() - ?";
            Ok(database.execute(forget, [MOST_ACTS]).map(drop)?)
        })
    }
}
