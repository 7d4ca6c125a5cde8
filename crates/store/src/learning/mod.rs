//! What a learner has done: results at the level that adapts, lessons and problems, and problems of
//! their own.

mod collections;

use std::collections::HashMap;

use ponnuki_table::AdaptiveLevel;

use crate::{GameId, Store, StoreError};

/// How one lesson or problem stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    /// The times in a row that it was solved.
    pub streak: u32,
    /// When it comes back, in seconds since 1970.
    pub due: Option<i64>,
}

/// A problem that didn't come with the program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnProblem {
    /// Its number.
    pub id: u32,
    /// The name of its collection, unless it is one of the player's own mistakes.
    pub collection: Option<String>,
    /// What it is called in its collection, if that is known.
    pub name: Option<String>,
    /// Its kind, if its file gave one.
    pub kind: Option<String>,
    /// Its rank, if its file gave one.
    pub rank: Option<String>,
}

impl Store {
    /// The games at the level that adapts, oldest first, each with whether it was won.
    pub fn adaptive_results(&self) -> Result<Vec<(AdaptiveLevel, bool)>, StoreError> {
        self.read(|database| {
            let mut query =
                database.prepare("SELECT steps, won FROM adaptive_results ORDER BY id")?;
            let rows =
                query.query_map([], |row| Ok((AdaptiveLevel::new(row.get(0)?), row.get(1)?)))?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    /// Adds one. Only a game's first result counts, however often it is reopened.
    pub fn add_adaptive_result(
        &self,
        game: GameId,
        at: AdaptiveLevel,
        won: bool,
    ) -> Result<(), StoreError> {
        let insert = "INSERT OR IGNORE INTO adaptive_results (game, steps, won) VALUES (?, ?, ?)";
        self.write(|database| Ok(database.execute(insert, (game.0, at.steps(), won)).map(drop)?))
    }

    /// Every lesson and problem that has been tried, by its name.
    pub fn practice(&self) -> Result<HashMap<String, Practice>, StoreError> {
        self.read(|database| {
            let mut query = database.prepare("SELECT name, streak, due FROM practice")?;
            let rows = query.query_map([], |row| {
                Ok((row.get(0)?, Practice { streak: row.get(1)?, due: row.get(2)? }))
            })?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    /// Notes how one stands.
    pub fn set_practice(&self, name: &str, practice: Practice) -> Result<(), StoreError> {
        let row = (name, practice.streak, practice.due);
        self.write(|database| {
            Ok(database.execute("REPLACE INTO practice VALUES (?, ?, ?)", row).map(drop)?)
        })
    }

    /// The player's own problems. Those of a collection are in its order.
    pub fn own_problems(&self) -> Result<Vec<OwnProblem>, StoreError> {
        let query = "SELECT id, collection, name, kind, rank FROM problems
                     WHERE place IS NOT NULL ORDER BY place, id";
        self.read(|database| {
            let mut query = database.prepare(query)?;
            let rows = query.query_map([], |row| {
                let (id, collection, name, kind, rank) = row.try_into()?;
                Ok(OwnProblem { id, collection, name, kind, rank })
            })?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    /// One of them, as SGF.
    pub fn own_problem(&self, id: u32) -> Result<String, StoreError> {
        let query = "SELECT sgf FROM problems WHERE id = ?";
        self.read(|database| Ok(database.query_row(query, [id], |row| row.get(0))?))
    }

    /// Adds problems, each as a key and its SGF. A key that is there already is passed over.
    pub fn add_problems(
        &self,
        collection: Option<&str>,
        problems: &[(String, String)],
    ) -> Result<(), StoreError> {
        let problems = problems.iter().map(|(key, sgf)| (key, sgf));
        self.write(|database| collections::add(database, collection, problems))
    }
}
