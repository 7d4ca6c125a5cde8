//! What a club's organisers have chosen.

use rusqlite::{OptionalExtension, Row};

use super::database::ClubStore;
use crate::StoreError;

/// What a club's organisers have chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClubSettings {
    /// What the club is called.
    pub name: String,
    /// Whether joining takes an invitation, and looking takes a member's key.
    pub invite_only: bool,
    /// Whether a table can be opened for someone who is no member.
    pub allows_guests: bool,
}

impl Default for ClubSettings {
    fn default() -> Self {
        Self { name: "Go club".to_owned(), invite_only: false, allows_guests: true }
    }
}

impl ClubStore {
    /// The club's settings, or the usual ones if none have been stored.
    pub fn settings(&self) -> Result<ClubSettings, StoreError> {
        let query = "SELECT name, invite_only, allows_guests FROM club_settings";
        let read = |row: &Row| {
            let (name, invite_only, allows_guests) = row.try_into()?;
            Ok(ClubSettings { name, invite_only, allows_guests })
        };
        self.reader.read(|database| {
            Ok(database.query_row(query, [], read).optional()?.unwrap_or_default())
        })
    }

    /// Stores the club's settings.
    pub fn set_settings(&self, settings: ClubSettings) -> Result<(), StoreError> {
        let ClubSettings { name, invite_only, allows_guests } = settings;
        let store = "INSERT INTO club_settings (id, name, invite_only, allows_guests)
                     VALUES (1, ?1, ?2, ?3)
                     ON CONFLICT DO UPDATE SET name = ?1, invite_only = ?2, allows_guests = ?3";
        self.writer.write(move |database| {
            Ok(database.execute(store, (&name, invite_only, allows_guests)).map(drop)?)
        })
    }

    /// The link at which the club was last served.
    pub fn link(&self) -> Result<Option<String>, StoreError> {
        let query = "SELECT max(link) FROM club_settings";
        self.reader.read(|database| Ok(database.query_row(query, [], |row| row.get(0))?))
    }

    /// Stores that link beside the settings, which must have been stored.
    pub fn set_link(&self, link: String) -> Result<(), StoreError> {
        let update = "UPDATE club_settings SET link = ?";
        self.writer.write(move |database| Ok(database.execute(update, [&link]).map(drop)?))
    }
}
