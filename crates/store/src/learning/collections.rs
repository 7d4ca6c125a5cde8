//! A player's collections of problems. Progress is stored under a problem's number, so a problem
//! keeps its number when a corrected file replaces its collection.

use std::collections::{HashMap, HashSet};

use ponnuki_library::{NewCollection, NewProblem};
use ponnuki_rules::Colour;
use rusqlite::Connection;

use crate::error::Fault;
use crate::{Store, StoreError};

/// A problem with the same name is still the same one if at most this many points have changed.
const MOST_POINTS_CORRECTED: usize = 3;

/// A problem that is stored under a title, or that was until its file was corrected.
struct Stored {
    id: u32,
    key: String,
    name: Option<String>,
    origin: Option<String>,
}

#[doc(hidden)]
impl Store {
    /// Stores collections, and returns their titles. Each replaces an earlier form of itself.
    /// Another book with the same title is left as it is, and the new one gets a number.
    pub fn store_collections(
        &self,
        collections: &[NewCollection],
    ) -> Result<Vec<String>, StoreError> {
        self.write(|database| collections.iter().map(|it| store(database, it)).collect())
    }

    /// Removes a collection and the progress in it, and says whether there was one.
    pub fn remove_collection(&self, title: &str) -> Result<bool, StoreError> {
        let forget = "DELETE FROM practice
                      WHERE name IN (SELECT 'own ' || id FROM problems WHERE collection = ?)";
        self.write(|database| {
            database.execute(forget, [title])?;
            Ok(database.execute("DELETE FROM problems WHERE collection = ?", [title])? > 0)
        })
    }
}

fn store(database: &Connection, collection: &NewCollection) -> Result<String, Fault> {
    let mut title = collection.title.clone();
    if collection.is_addition {
        let keys = keys_under(&title, collection);
        let problems = keys.iter().zip(collection.problems.iter().map(|it| &it.sgf));
        return add(database, Some(&title), problems).map(|()| title);
    }
    for number in 2.. {
        let (old, keys) = (stored_under(database, &title)?, keys_under(&title, collection));
        let ids = numbers_kept(database, &old, &collection.problems, &keys)?;
        let is_mostly_same = 2 * ids.iter().flatten().count() >= old.len().min(ids.len());
        let is_same_path = |it: &Stored| it.origin.is_some() && it.origin == collection.origin;
        if is_mostly_same || old.iter().any(is_same_path) {
            replace(database, &title, collection, ids.into_iter().zip(keys))?;
            break;
        }
        title = format!("{} ({number})", collection.title);
    }
    Ok(title)
}

/// Adds problems, each as a key and its SGF. A key that is there already is passed over.
pub(super) fn add<'a>(
    database: &Connection,
    collection: Option<&str>,
    mut problems: impl Iterator<Item = (&'a String, &'a String)>,
) -> Result<(), Fault> {
    let mut add = database
        .prepare("INSERT OR IGNORE INTO problems (key, collection, sgf) VALUES (?, ?, ?)")?;
    Ok(problems.try_for_each(|(key, sgf)| add.execute((key, collection, sgf)).map(drop))?)
}

fn stored_under(database: &Connection, title: &str) -> Result<Vec<Stored>, Fault> {
    let mut query = database
        .prepare_cached("SELECT id, key, name, origin FROM problems WHERE collection = ?")?;
    let rows = query.query_map([title], |row| {
        let (id, key, name, origin) = row.try_into()?;
        Ok(Stored { id, key, name, origin })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}

/// A book may set two tasks in one position, so a key that comes again gets a number.
fn keys_under(title: &str, collection: &NewCollection) -> Vec<String> {
    let mut seen = HashMap::<&str, usize>::new();
    let keys = collection.problems.iter().map(|NewProblem { key, .. }| {
        match *seen.entry(key).and_modify(|times| *times += 1).or_insert(1) {
            1 => format!("{title} {key}"),
            times => format!("{title} {key} {times}"),
        }
    });
    keys.collect()
}

/// For each new problem, the number of the old one that it stands for.
fn numbers_kept(
    database: &Connection,
    old: &[Stored],
    new: &[NewProblem],
    keys: &[String],
) -> Result<Vec<Option<u32>>, Fault> {
    let by_key: HashMap<_, _> = old.iter().map(|it| (&it.key, it.id)).collect();
    let mut ids: Vec<_> = keys.iter().map(|key| by_key.get(key).copied()).collect();
    let taken: HashSet<_> = ids.iter().flatten().copied().collect();
    let left = old.iter().filter(|it| !taken.contains(&it.id));
    let mut by_name: HashMap<_, _> =
        left.filter_map(|it| Some((it.name.as_ref()?, it.id))).collect();
    let mut read = database.prepare_cached("SELECT sgf FROM problems WHERE id = ?")?;
    for (kept, problem) in ids.iter_mut().zip(new).filter(|(kept, _)| kept.is_none()) {
        if let Some(id) = by_name.remove(&problem.name) {
            let sgf: String = read.query_row([id], |row| row.get(0))?;
            *kept = is_correction(&sgf, &problem.sgf).then_some(id);
        }
    }
    Ok(ids)
}

fn is_correction(old: &str, new: &str) -> bool {
    let start = |sgf: &str| {
        let record = ponnuki_records::read(sgf.as_bytes()).ok()?.into_first();
        let before_moves = record.main_line().take_while(|&node| record.play(node).is_none());
        Some(record.board(before_moves.last()?))
    };
    start(old).zip(start(new)).is_some_and(|(old, new)| {
        let [black, white] = Colour::BOTH.map(|side| {
            (old.stones(side) - new.stones(side)) | (new.stones(side) - old.stones(side))
        });
        (black | white).len() <= MOST_POINTS_CORRECTED
    })
}

/// A problem that the new file lacks loses only its place, so that its progress is still there if
/// a later file has it again.
fn replace(
    database: &Connection,
    title: &str,
    collection: &NewCollection,
    ids_and_keys: impl Iterator<Item = (Option<u32>, String)>,
) -> Result<(), Fault> {
    database.execute("UPDATE problems SET place = NULL WHERE collection = ?", [title])?;
    let mut put = database.prepare_cached(
        "REPLACE INTO problems (id, key, collection, sgf, name, kind, rank, origin, place)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    for (place, ((id, key), problem)) in (0_u32..).zip(ids_and_keys.zip(&collection.problems)) {
        let NewProblem { name, kind, rank, sgf, .. } = problem;
        put.execute((id, key, title, sgf, name, kind, rank, &collection.origin, place))?;
    }
    Ok(())
}
