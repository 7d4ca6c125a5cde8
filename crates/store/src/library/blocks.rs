//! Reads and changes the blocks in which games' lines are searched.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use ponnuki_library::{Block, Found, Pattern, Search};
use rusqlite::{Connection, OptionalExtension};

use crate::GameId;
use crate::error::Fault;

/// The blocks that one transaction changes. Each is read once and written once.
#[derive(Default)]
pub(super) struct ChangedBlocks(HashMap<(String, u32), Block>);

impl ChangedBlocks {
    /// The block that holds a game on this board, or would.
    pub(super) fn of(
        &mut self,
        database: &Connection,
        size: &str,
        game: GameId,
    ) -> Result<&mut Block, Fault> {
        Ok(match self.0.entry((size.to_owned(), game.0 / Block::GAMES)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let query = "SELECT heads, lines FROM library_blocks WHERE size = ? AND number = ?";
                let read =
                    |row: &rusqlite::Row| Ok(Block { heads: row.get(0)?, lines: row.get(1)? });
                let block = database.prepare_cached(query)?.query_row((size, entry.key().1), read);
                entry.insert(block.optional()?.unwrap_or_default())
            }
        })
    }

    pub(super) fn write(self, database: &Connection) -> Result<(), Fault> {
        let mut replace =
            database.prepare_cached("REPLACE INTO library_blocks VALUES (?, ?, ?, ?)")?;
        for ((size, number), block) in self.0 {
            replace.execute((size, number, block.heads, block.lines))?;
        }
        Ok(())
    }
}

pub(super) fn search(database: &Connection, pattern: &Pattern) -> Result<Found, Fault> {
    let mut search = Search::new(pattern);
    let mut heads = database
        .prepare_cached("SELECT rowid, heads FROM library_blocks WHERE size = ? ORDER BY number")?;
    let mut lines = database.prepare_cached("SELECT lines FROM library_blocks WHERE rowid = ?")?;
    let mut blocks = heads.query([pattern.size().to_string()])?;
    while let Some(block) = blocks.next()? {
        let (id, heads): (i64, Vec<u8>) = block.try_into()?;
        search.look_in(&heads, || lines.query_row([id], |row| row.get::<_, Vec<u8>>(0)))?;
    }
    Ok(search.finish())
}
