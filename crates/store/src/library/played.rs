//! Keeps the library's rows of the games that are played here up to date.

use std::time::Duration;

use ponnuki_library::{Facts, Line};
use ponnuki_rules::{ByColour, Colour};
use ponnuki_table::{Mode, Table, record_of};
use ponnuki_words::safe_line;
use rusqlite::Connection;

use super::blocks::ChangedBlocks;
use super::rows::NewRow;
use crate::error::Fault;
use crate::games::load;
use crate::{GameId, Store, StoreError};

/// The games whose rows are missing or old, or should not be there.
const STALE: &str = "SELECT id FROM games LEFT JOIN library USING (id)
    WHERE iif(begun, played IS NOT updated, played NOT NULL) AND deleted IS NULL";

impl Store {
    /// Reads the library, once it has every game that was played here as that now stands.
    pub(super) fn read_library<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        if self.read(|database| Ok(database.prepare_cached(STALE)?.exists([])?))? {
            self.write(refresh)?;
        }
        self.read(work)
    }

    /// The same, to change it.
    pub(super) fn write_library<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        self.write(|database| refresh(database).and_then(|()| work(database)))
    }
}

pub(crate) fn refresh(database: &Connection) -> Result<(), Fault> {
    let mut blocks = ChangedBlocks::default();
    let mut stale = database.prepare_cached(STALE)?;
    let stale: Vec<u32> = stale.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    stale.into_iter().try_for_each(|id| write_row(database, GameId(id), &mut blocks))?;
    blocks.write(database)
}

pub(super) fn write_row(
    database: &Connection,
    id: GameId,
    blocks: &mut ChangedBlocks,
) -> Result<(), Fault> {
    let summary = "SELECT begun, updated, game, size, moves, black, white, coalesce(result, ''),
        strftime('%Y-%m-%d %H:%M', updated / 1000, 'unixepoch', 'localtime') FROM games WHERE id = ?";
    let (has_begun, updated, game, size, moves, black, white, result, date): (
        bool,
        i64,
        String,
        String,
        u32,
        String,
        String,
        _,
        _,
    ) = database.prepare_cached(summary)?.query_row([id.0], |row| row.try_into())?;
    if !has_begun {
        blocks.of(database, &size, id)?.remove(id.0);
        return Ok(database.execute("DELETE FROM library WHERE id = ?", [id.0]).map(drop)?);
    }
    // A damaged game is still listed, so that it can be deleted.
    let table =
        load(database, id).ok().map(|it| Table::replay(it.settings, &it.events, Duration::ZERO));
    let line =
        table.as_ref().filter(|_| game == "go").and_then(|table| Line::of(&record_of(table)).ok());
    let players = ByColour { black: safe_line(&black), white: safe_line(&white) };
    let facts = &Facts { players, date, result, ..Facts::default() };
    let played = Some((updated, table.as_ref().and_then(own_side)));
    NewRow {
        id,
        played,
        game: &game,
        size: &size,
        moves: moves as usize,
        facts,
        line: line.as_ref(),
    }
    .write(database, blocks)
}

fn own_side(table: &Table) -> Option<Colour> {
    match table.mode() {
        Mode::Computer(colour) => Some(colour.opponent()),
        Mode::Manual => Some(table.colour_of(table.settings().home)),
        Mode::Auto => None,
    }
}
