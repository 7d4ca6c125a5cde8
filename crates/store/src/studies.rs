//! Studies: records that are being edited, each game as its SGF.

use rusqlite::{OptionalExtension, Row};

use crate::{Store, StoreError};

/// The time now, in milliseconds since 1970.
const NOW: &str = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";

/// A stored study as it was last read or written, so that another copy's edit is never overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StudyRevision {
    id: u32,
    revision: u32,
}

impl StudyRevision {
    /// The number that the study goes by. It is never given to another.
    pub fn id(self) -> u32 {
        self.id
    }
}

/// All that is kept of a study.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoredStudy {
    /// What to name when changing it.
    pub revision: StudyRevision,
    /// Its name.
    pub title: String,
    /// Its games, as an SGF collection.
    pub sgf: String,
    /// The game that was on the board, from 0, and the node, counted in the order of the file.
    pub place: (usize, usize),
}

/// A study, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StudySummary {
    /// Its number.
    pub id: u32,
    /// Its name.
    pub title: String,
    /// When it was last changed or looked at, in local time, as `2025-03-09 18:30`.
    pub opened: String,
    /// How many games it has.
    pub games: usize,
}

impl Store {
    /// Stores a new study.
    pub fn create_study(&self, title: &str, games: &[String]) -> Result<StudyRevision, StoreError> {
        self.write(|database| {
            let head = format!("INSERT INTO studies (title, updated) VALUES (?, {NOW})");
            database.execute(&head, [title])?;
            let id = database.last_insert_rowid() as u32;
            let mut insert = database.prepare("INSERT INTO study_games VALUES (?, ?, ?)")?;
            for (number, sgf) in (0u32..).zip(games) {
                insert.execute((id, number, sgf))?;
            }
            Ok(StudyRevision { id, revision: 0 })
        })
    }

    /// Replaces one game of a study. If another copy has changed or deleted the study since
    /// `known`, it is left alone and the answer is `None`.
    pub fn change_study(
        &self,
        known: StudyRevision,
        title: &str,
        game: usize,
        sgf: &str,
    ) -> Result<Option<StudyRevision>, StoreError> {
        self.write(|database| {
            let head = format!(
                "UPDATE studies SET revision = revision + 1, title = ?, updated = {NOW}
                 WHERE id = ? AND revision = ?"
            );
            if database.execute(&head, (title, known.id, known.revision))? == 0 {
                return Ok(None);
            }
            let change = "UPDATE study_games SET sgf = ? WHERE study = ? AND number = ?";
            database.execute(change, (sgf, known.id, game as u32))?;
            Ok(Some(StudyRevision { revision: known.revision + 1, ..known }))
        })
    }

    /// Notes a study's [place](StoredStudy::place).
    pub fn mark_study(&self, id: u32, (game, node): (usize, usize)) -> Result<(), StoreError> {
        let mark = format!("UPDATE studies SET game = ?, node = ?, updated = {NOW} WHERE id = ?");
        self.write(|database| {
            Ok(database.execute(&mark, (game as u32, node as u32, id)).map(drop)?)
        })
    }

    /// A study, if there is one with this number.
    pub fn load_study(&self, id: u32) -> Result<Option<StoredStudy>, StoreError> {
        self.read(|database| {
            let head = "SELECT revision, title, game, node FROM studies WHERE id = ?";
            let head: Option<(u32, String, u32, u32)> =
                database.query_row(head, [id], |row| row.try_into()).optional()?;
            let Some((revision, title, game, node)) = head else { return Ok(None) };
            let mut games =
                database.prepare("SELECT sgf FROM study_games WHERE study = ? ORDER BY number")?;
            let games = games.query_map([id], |row| row.get::<_, String>(0))?;
            Ok(Some(StoredStudy {
                revision: StudyRevision { id, revision },
                title,
                sgf: games.collect::<Result<_, _>>()?,
                place: (game as usize, node as usize),
            }))
        })
    }

    /// The studies, the latest first.
    pub fn studies(&self) -> Result<Vec<StudySummary>, StoreError> {
        let query = "
            SELECT id, title, strftime('%Y-%m-%d %H:%M', updated / 1000, 'unixepoch', 'localtime'),
                   (SELECT count(*) FROM study_games WHERE study = id)
            FROM studies ORDER BY updated DESC, id DESC";
        let summary = |row: &Row| {
            let (id, title, opened, games): (_, _, _, u32) = row.try_into()?;
            Ok(StudySummary { id, title, opened, games: games as usize })
        };
        self.read(|database| {
            Ok(database.prepare(query)?.query_map([], summary)?.collect::<Result<_, _>>()?)
        })
    }

    /// Deletes a study, if it is there.
    pub fn delete_study(&self, id: u32) -> Result<(), StoreError> {
        let delete = "DELETE FROM studies WHERE id = ?";
        self.write(|database| Ok(database.execute(delete, [id]).map(drop)?))
    }
}
