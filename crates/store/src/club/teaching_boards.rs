//! A club's teaching boards. Each is a study, and the member who leads it.

use ponnuki_records::Record;
use rusqlite::{OptionalExtension, Row};

use super::database::ClubStore;
use super::members::{Member, MemberId, member};
use crate::game_log::now;
use crate::study_pages::add_game;
use crate::{OpenedStudy, StoreError};

/// A teaching board, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct TeachingBoardSummary {
    pub id: u32,
    pub title: String,
    pub teacher: String,
    /// The day on which it was last used, as `2025-03-09`.
    pub date: String,
}

#[doc(hidden)]
impl ClubStore {
    /// Adds one and gives its number, unless the teacher has `most_own` or the club has `most`.
    pub fn add_teaching_board(
        &self,
        teacher: MemberId,
        title: String,
        games: Vec<Record>,
        place: (usize, usize),
        [most_own, most]: [u32; 2],
    ) -> Result<Option<u32>, StoreError> {
        let add = "INSERT INTO studies (title, updated, game, node_number) SELECT ?, ?, ?, ?
                   WHERE (SELECT count(*) FROM teaching_boards WHERE teacher = ?) < ?
                     AND (SELECT count(*) FROM teaching_boards) < ?";
        self.writer.write(move |database| {
            if database
                .execute(add, (&title, now(), place.0, place.1, teacher.0, most_own, most))?
                == 0
            {
                return Ok(None);
            }
            let id = database.last_insert_rowid() as u32;
            database.execute("INSERT INTO teaching_boards VALUES (?, ?)", (id, teacher.0))?;
            (0..)
                .zip(&games)
                .try_for_each(|(game, record)| add_game(database, (id, game), record))?;
            Ok(Some(id))
        })
    }

    /// Stores the [pages](Record::page) that an edit has changed, each given as the index of its
    /// game and its number. Says whether the board is still there.
    pub fn change_teaching_board(
        &self,
        id: u32,
        title: &str,
        games: &[Record],
        pages: &[(usize, usize)],
    ) -> Result<bool, StoreError> {
        let with_text =
            |&(game, number): &(usize, usize)| (id, game, number, games[game].page(number));
        let (title, pages): (_, Vec<_>) = (title.to_owned(), pages.iter().map(with_text).collect());
        self.writer.write(move |database| {
            let rename = "UPDATE studies SET title = ?, updated = ? WHERE id = ?";
            let is_there = database.prepare_cached(rename)?.execute((&title, now(), id))? > 0;
            let mut write =
                database.prepare_cached("REPLACE INTO study_pages VALUES (?, ?, ?, ?)")?;
            for (id, game, number, text) in pages.iter().filter(|_| is_there) {
                write.execute((id, game, number, text))?;
            }
            Ok(is_there)
        })
    }

    /// Notes a board's [place](OpenedStudy::place).
    pub fn mark_teaching_board(
        &self,
        id: u32,
        (game, node): (usize, usize),
    ) -> Result<(), StoreError> {
        let mark = "UPDATE studies SET game = ?, node_number = ?, updated = ? WHERE id = ?";
        self.writer
            .write(move |database| Ok(database.execute(mark, (game, node, now(), id)).map(drop)?))
    }

    /// Deletes one, provided that it is the `teacher`'s if one is given. Says whether it has.
    pub fn delete_teaching_board(
        &self,
        id: u32,
        teacher: Option<MemberId>,
    ) -> Result<bool, StoreError> {
        let delete = "DELETE FROM studies WHERE id = (SELECT study FROM teaching_boards
                      WHERE study = ? AND teacher = coalesce(?, teacher))";
        let values = (id, teacher.map(|teacher| teacher.0));
        self.writer.write(move |database| Ok(database.execute(delete, values)? > 0))
    }

    /// Who leads a board, if there is one with this number.
    pub fn teacher_of(&self, id: u32) -> Result<Option<Member>, StoreError> {
        let query = "SELECT teacher FROM teaching_boards WHERE study = ?";
        self.reader.read(|database| {
            let teacher =
                database.prepare_cached(query)?.query_row([id], |row| row.get(0)).optional()?;
            teacher.map(|teacher| member(database, MemberId(teacher))).transpose()
        })
    }

    pub fn open_teaching_board(&self, id: u32) -> Result<Option<OpenedStudy>, StoreError> {
        self.reader.open_study(id)
    }

    /// The `most` newest boards whose numbers are below `before`.
    pub fn teaching_boards(
        &self,
        before: Option<u32>,
        most: u32,
    ) -> Result<Vec<TeachingBoardSummary>, StoreError> {
        let query = "SELECT study, title, name, date(updated / 1000, 'unixepoch', 'localtime')
                     FROM teaching_boards JOIN studies ON studies.id = study
                                          JOIN members ON members.id = teacher
                     WHERE study < ? ORDER BY study DESC LIMIT ?";
        let read = |row: &Row| {
            let (id, title, teacher, date) = row.try_into()?;
            Ok(TeachingBoardSummary { id, title, teacher, date })
        };
        self.reader.read(|database| {
            let mut query = database.prepare_cached(query)?;
            let rows = query.query_map((before.unwrap_or(u32::MAX), most), read)?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }
}
