//! What a club's organisers have done.

use super::database::ClubStore;
use crate::StoreError;
use crate::game_log::now;

/// Older acts are forgotten, so that the log has a bounded size.
const MOST_ACTS: u32 = 100_000;

impl ClubStore {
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
