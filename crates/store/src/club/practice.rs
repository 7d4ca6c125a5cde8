//! What a club's members learn from: the problems that are set for all, each one's own mistakes,
//! and how each has fared.

use std::collections::HashMap;

use rusqlite::{OptionalExtension, Row};

use super::database::ClubStore;
use super::members::MemberId;
use crate::{Practice, StoreError};

/// A problem that an organiser has set, or one of a member's own mistakes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct ClubProblem {
    pub id: u32,
    /// The number and the title of its assignment, unless it is a member's own mistake.
    pub assignment: Option<(u32, String)>,
    /// Its name, if it comes with the program.
    pub built_in: Option<String>,
}

/// A problem to set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum NewProblem {
    /// The name of one that comes with the program.
    BuiltIn(String),
    Sgf(String),
}

/// Why problems were not set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum NotAssigned {
    TitleTaken,
    TooMany,
}

#[doc(hidden)]
impl ClubStore {
    /// Sets problems for the whole club, unless it has `most` assignments already.
    pub fn add_assignment(
        &self,
        title: String,
        problems: Vec<NewProblem>,
        most: u32,
    ) -> Result<Result<(), NotAssigned>, StoreError> {
        self.writer.write(move |database| {
            if database
                .query_row("SELECT count(*) >= ? FROM assignments", [most], |row| row.get(0))?
            {
                return Ok(Err(NotAssigned::TooMany));
            }
            let add = "INSERT INTO assignments (title) SELECT ?1
                       WHERE ?1 NOT IN (SELECT title FROM assignments)";
            if database.execute(add, [&title])? == 0 {
                return Ok(Err(NotAssigned::TitleTaken));
            }
            let id = database.last_insert_rowid();
            let mut add = database.prepare(
                "INSERT INTO club_problems (assignment, built_in, sgf) VALUES (?, ?, ?)",
            )?;
            for problem in &problems {
                match problem {
                    NewProblem::BuiltIn(name) => add.execute((id, name, ""))?,
                    NewProblem::Sgf(sgf) => add.execute((id, None::<&str>, sgf))?,
                };
            }
            Ok(Ok(()))
        })
    }

    /// Takes an assignment back, and says whether there was one with this number.
    pub fn remove_assignment(&self, id: u32) -> Result<bool, StoreError> {
        self.writer.write(move |database| {
            Ok(database.execute("DELETE FROM assignments WHERE id = ?", [id])? > 0)
        })
    }

    /// Every problem that has been set, and any mistakes of the `member`, in the order of adding.
    pub fn club_problems(&self, member: Option<MemberId>) -> Result<Vec<ClubProblem>, StoreError> {
        let query = "SELECT club_problems.id, assignment, title, built_in
                     FROM club_problems LEFT JOIN assignments ON assignments.id = assignment
                     WHERE member IS NULL OR member = ? ORDER BY club_problems.id";
        let read = |row: &Row| {
            let (id, assignment, title, built_in) = row.try_into()?;
            Ok(ClubProblem { id, assignment: Option::zip(assignment, title), built_in })
        };
        self.reader.read(|database| {
            let mut query = database.prepare_cached(query)?;
            Ok(query.query_map([member.map(|it| it.0)], read)?.collect::<Result<_, _>>()?)
        })
    }

    /// One of them as SGF, unless it has been removed.
    pub fn club_problem(&self, id: u32) -> Result<Option<String>, StoreError> {
        let query = "SELECT sgf FROM club_problems WHERE id = ?";
        self.reader
            .read(|database| Ok(database.query_row(query, [id], |row| row.get(0)).optional()?))
    }

    /// Adds a member's mistakes, each as a key and its SGF, and keeps only their `most` latest.
    /// A key that they have already is passed over.
    pub fn add_mistakes(
        &self,
        member: MemberId,
        mistakes: Vec<(String, String)>,
        most: u32,
    ) -> Result<(), StoreError> {
        let add = "INSERT OR IGNORE INTO club_problems (member, key, sgf) VALUES (?, ?, ?)";
        let forget = "DELETE FROM club_problems WHERE id IN (SELECT id FROM club_problems
                      WHERE member = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.writer.write(move |database| {
            for (key, sgf) in &mistakes {
                database.prepare_cached(add)?.execute((member.0, key, sgf))?;
            }
            Ok(database.execute(forget, (member.0, most)).map(drop)?)
        })
    }

    /// Every lesson and problem that a member has tried, by its name.
    pub fn practice_of(&self, member: MemberId) -> Result<HashMap<String, Practice>, StoreError> {
        let query = "SELECT name, streak, due FROM member_practice WHERE member = ?";
        let read =
            |row: &Row| Ok((row.get(0)?, Practice { streak: row.get(1)?, due: row.get(2)? }));
        self.reader.read(|database| {
            Ok(database
                .prepare_cached(query)?
                .query_map([member.0], read)?
                .collect::<Result<_, _>>()?)
        })
    }

    pub fn set_practice_of(
        &self,
        member: MemberId,
        name: String,
        practice: Practice,
    ) -> Result<(), StoreError> {
        let set = "REPLACE INTO member_practice VALUES (?, ?, ?, ?)";
        self.writer.write(move |database| {
            Ok(database.execute(set, (member.0, &name, practice.streak, practice.due)).map(drop)?)
        })
    }

    /// At most `most` members after the first `skip`, by name. Those who have tried one of the
    /// problems with these `names` come first, and an organiser is listed only among those.
    pub fn pupils(
        &self,
        names: &[String],
        skip: usize,
        most: usize,
    ) -> Result<Vec<(MemberId, String)>, StoreError> {
        let query = "SELECT id, name, id IN (SELECT member FROM member_practice
                            WHERE name IN (SELECT value FROM json_each(?))) AS has_begun
                     FROM members WHERE NOT has_left AND NOT is_guest AND (has_begun OR NOT is_organiser)
                     ORDER BY has_begun DESC, folded LIMIT ? OFFSET ?";
        let values =
            (serde_json::Value::from(names).to_string(), most, skip.min(u32::MAX as usize));
        let read = |row: &Row| Ok((MemberId(row.get(0)?), row.get(1)?));
        self.reader.read(|database| {
            Ok(database
                .prepare_cached(query)?
                .query_map(values, read)?
                .collect::<Result<_, _>>()?)
        })
    }
}
