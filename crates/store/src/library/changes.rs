//! Adding, deleting, restoring and tagging the library's games.

use std::collections::HashMap;

use ponnuki_library::NewGame;
use ponnuki_records::Record;
use rusqlite::{Connection, OptionalExtension};

use super::blocks::ChangedBlocks;
use super::played;
use super::rows::{NewRow, next_game_id};
use crate::claim::Claim;
use crate::error::Fault;
use crate::game_log::now;
use crate::{GameId, Store, StoreError};

/// A deleted game can be restored for at least 30 days.
const KEPT_MILLISECONDS: i64 = 30 * 24 * 60 * 60 * 1000;
/// Other people may have played the same moves as a game shorter than this.
const UNIQUE_MOVES: u32 = 30;

#[doc(hidden)]
impl Store {
    /// Adds games, all or none, and says how many were new. One that was deleted is restored.
    pub fn add_games(&self, games: &[NewGame]) -> Result<usize, StoreError> {
        self.write_library(|database| {
            let (mut blocks, mut added) = (ChangedBlocks::default(), 0);
            for game in games {
                added += usize::from(add_game(database, game, &mut blocks)?.1);
            }
            blocks.write(database)?;
            Ok(added)
        })
    }

    /// The record of a game, whether it was imported or played here.
    pub fn game_record(&self, id: GameId) -> Result<Record, StoreError> {
        let imported = self.read(|database| {
            let is_listed =
                "SELECT 1 FROM library WHERE id = ? AND played IS NULL AND deleted IS NULL";
            database
                .prepare_cached(is_listed)?
                .exists([id.0])?
                .then(|| imported_record(database, id))
                .transpose()
        })?;
        imported.map_or_else(|| Ok(self.load(id)?.record()), Ok)
    }

    /// Takes a game out of every list and search, unless it is being played.
    pub fn delete_game(&self, id: GameId) -> Result<(), StoreError> {
        if Claim::is_taken(self.path(), id) {
            return Err(StoreError::InUse(id));
        }
        self.write_library(|database| {
            let delete = "UPDATE library SET deleted = ?, is_review_due = 0 WHERE id = ? AND deleted IS NULL RETURNING size";
            let size: Option<String> = database.query_row(delete, (now(), id.0), |row| row.get(0)).optional()?;
            let mut blocks = ChangedBlocks::default();
            blocks.of(database, &size.ok_or(StoreError::NoSuchGame(id))?, id)?.remove(id.0);
            for table in ["games", "library"] {
                let erase = format!("DELETE FROM {table} WHERE id IN (SELECT id FROM library WHERE deleted < ?)");
                database.execute(&erase, [now() - KEPT_MILLISECONDS])?;
            }
            blocks.write(database)
        })
    }

    /// Brings a deleted game back, with its tags.
    pub fn restore_game(&self, id: GameId) -> Result<(), StoreError> {
        self.write_library(|database| {
            let mut blocks = ChangedBlocks::default();
            restore(database, id, &mut blocks)?;
            blocks.write(database)
        })
    }

    /// Gives a game these tags, in place of those that it has.
    pub fn set_tags(&self, id: GameId, tags: &[String]) -> Result<(), StoreError> {
        self.write_library(|database| {
            if !database.prepare_cached("SELECT 1 FROM library WHERE id = ?")?.exists([id.0])? {
                return Err(StoreError::NoSuchGame(id).into());
            }
            database.execute("DELETE FROM library_tags WHERE game = ?", [id.0])?;
            let mut add =
                database.prepare_cached("INSERT OR IGNORE INTO library_tags VALUES (?, ?)")?;
            Ok(tags.iter().try_for_each(|tag| add.execute((id.0, tag)).map(drop))?)
        })
    }
}

/// Gives the game's number, and whether it is new or restored.
fn add_game(
    database: &Connection,
    game: &NewGame,
    blocks: &mut ChangedBlocks,
) -> Result<(GameId, bool), Fault> {
    match same_game(database, game)? {
        Some((known, false)) => Ok((known, false)),
        Some((deleted, true)) => restore(database, deleted, blocks).map(|()| (deleted, true)),
        None => {
            let id = next_game_id(database)?;
            write_row(database, id, game, blocks)?;
            let add = "INSERT INTO library_records VALUES (?, ?)";
            database.prepare_cached(add)?.execute((id.0, &game.sgf))?;
            Ok((id, true))
        }
    }
}

/// Adds the imported games of another database, notes their `numbers` here, and counts the new ones.
pub(crate) fn merge_imported_games(
    from: &Connection,
    to: &Connection,
    numbers: &mut HashMap<GameId, GameId>,
) -> Result<usize, Fault> {
    let (mut blocks, mut added) = (ChangedBlocks::default(), 0);
    let mut list =
        from.prepare("SELECT id FROM library WHERE played IS NULL AND deleted IS NULL")?;
    for theirs in list.query_map([], |row| row.get(0).map(GameId))? {
        let theirs = theirs?;
        let (ours, is_new) = add_game(to, &imported_game(from, theirs)?, &mut blocks)?;
        numbers.insert(theirs, ours);
        added += usize::from(is_new);
    }
    blocks.write(to)?;
    Ok(added)
}

/// The game that is already there with these moves, and whether it is deleted.
fn same_game(database: &Connection, game: &NewGame) -> Result<Option<(GameId, bool)>, Fault> {
    let query = "SELECT id, deleted NOT NULL FROM library WHERE identity = ?1 AND (moves >= ?2 OR
            ('' IN (black_folded, ?3) OR black_folded = ?3 OR played NOT NULL) AND
            ('' IN (white_folded, ?4) OR white_folded = ?4 OR played NOT NULL) AND
            ('' IN (date, ?5) OR substr(date, 1, 10) = ?5))
        ORDER BY deleted LIMIT 1";
    let names = game.facts.folded_players();
    let values =
        (game.line.identity() as i64, UNIQUE_MOVES, names.black, names.white, &game.facts.date);
    Ok(database
        .prepare_cached(query)?
        .query_row(values, |row| Ok((GameId(row.get(0)?), row.get(1)?)))
        .optional()?)
}

fn write_row(
    database: &Connection,
    id: GameId,
    game: &NewGame,
    blocks: &mut ChangedBlocks,
) -> Result<(), Fault> {
    let NewGame { facts, line, .. } = game;
    let (size, moves) = (&line.size().to_string(), line.moves());
    NewRow { id, played: None, game: "go", size, moves, facts, line: Some(line) }
        .write(database, blocks)
}

fn restore(database: &Connection, id: GameId, blocks: &mut ChangedBlocks) -> Result<(), Fault> {
    let undelete = "UPDATE library SET deleted = NULL WHERE id = ? RETURNING played NOT NULL";
    let is_played = database.query_row(undelete, [id.0], |row| row.get(0)).optional()?;
    if is_played.ok_or(StoreError::NoSuchGame(id))? {
        return played::write_row(database, id, blocks);
    }
    write_row(database, id, &imported_game(database, id)?, blocks)
}

fn imported_game(database: &Connection, id: GameId) -> Result<NewGame, Fault> {
    let game = NewGame::of(&imported_record(database, id)?);
    Ok(game.map_err(|cause| StoreError::DamagedGame(id, cause.to_string()))?)
}

fn imported_record(database: &Connection, id: GameId) -> Result<Record, Fault> {
    let query = "SELECT sgf FROM library_records WHERE game = ?";
    let sgf: String = database.prepare_cached(query)?.query_row([id.0], |row| row.get(0))?;
    let read = ponnuki_records::read(sgf.as_bytes());
    Ok(read.map_err(|error| StoreError::DamagedGame(id, error.to_string()))?.into_first())
}
