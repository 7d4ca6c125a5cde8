//! Writing a game as it is played.

use std::time::Duration;

use ponnuki_rules::Colour;
use ponnuki_table::{Event, Settings, Table};
use rusqlite::Connection;
use web_time::SystemTime;

use crate::claim::Claim;
use crate::error::Fault;
use crate::games::event_texts;
use crate::library::next_game_id;
use crate::{GameId, Store, StoreError, StoredGame, stored};

/// A stored game that this program, and no other, is playing until this is dropped.
///
/// A game in which nothing ever happened is then forgotten.
#[derive(Debug)]
pub struct GameLog {
    store: Store,
    id: GameId,
    /// How many events are stored.
    length: u32,
    /// The game as stored, from which its line in the list is written.
    table: Table,
    untouched: bool,
    _claim: Claim,
}

impl Store {
    /// Stores a new game with its first events.
    pub fn create(&self, settings: &Settings, events: &[Event]) -> Result<GameLog, StoreError> {
        let table = Table::replay(settings.clone(), events, Duration::ZERO);
        let (id, claim) = self.write(|database| {
            // A game that is being forgotten may still hold the next number's claim.
            let mut id = next_game_id(database)?;
            while Claim::is_taken(self.path(), id) {
                id.0 += 1;
            }
            insert_game(database, id, settings)?;
            write_events(database, id, 0, events, &table)?;
            Ok((id, Claim::take(self.path(), id)?))
        })?;
        let (length, untouched) = (events.len() as u32, !has_begun(&table));
        Ok(GameLog { store: self.clone(), id, length, table, untouched, _claim: claim })
    }

    /// Takes up a stored game, finished or not, unless another copy is playing it.
    pub fn resume(&self, id: GameId) -> Result<(GameLog, StoredGame), StoreError> {
        let claim = Claim::take(self.path(), id).map_err(|fault| fault.about(self.path()))?;
        let game = self.load(id)?;
        let table = Table::replay(game.settings.clone(), &game.events, Duration::ZERO);
        let length = game.events.len() as u32;
        Ok((
            GameLog { store: self.clone(), id, length, table, untouched: false, _claim: claim },
            game,
        ))
    }
}

impl GameLog {
    /// The game's number.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// Adds events: all or none. Once it returns they outlive a crash or a power cut.
    ///
    /// After an error, call it again with the same events, and any that have happened since.
    pub fn append(&mut self, events: &[Event]) -> Result<(), StoreError> {
        if events.is_empty() {
            return Ok(());
        }
        let mut table = self.table.clone();
        table.apply(events, Duration::ZERO);
        self.store
            .write(|database| write_events(database, self.id, self.length, events, &table))?;
        self.length += events.len() as u32;
        (self.table, self.untouched) = (table, false);
        Ok(())
    }

    /// Stores how long the present turn has lasted. An event that begins a turn sets that to zero.
    pub fn note_time_used(&mut self, used: Duration) -> Result<(), StoreError> {
        let note = "UPDATE games SET time_used = ? WHERE id = ?";
        // Rounded up, so that no number of restarts gains a player anything.
        let values = (used.as_micros().div_ceil(1000) as i64, self.id.0);
        self.store.write(|database| Ok(database.prepare_cached(note)?.execute(values).map(drop)?))
    }
}

impl Drop for GameLog {
    fn drop(&mut self) {
        if self.untouched {
            // Should this fail, the game stays unlisted, and does no harm.
            let forget = "DELETE FROM games WHERE id = ? AND NOT begun";
            _ = self.store.write(|database| Ok(database.execute(forget, [self.id.0])?));
        }
    }
}

pub(crate) fn insert_game(
    database: &Connection,
    id: GameId,
    settings: &Settings,
) -> Result<(), Fault> {
    let (game, size) = (settings.variant.to_string(), settings.size.to_string());
    database.execute(
        "INSERT INTO games (id, settings, started, updated, game, size) VALUES (?, ?, ?, 0, ?, ?)",
        (id.0, stored::write_settings(settings), now(), game, size),
    )?;
    Ok(())
}

pub(crate) fn write_events(
    database: &Connection,
    id: GameId,
    from: u32,
    events: &[Event],
    table: &Table,
) -> Result<(), Fault> {
    let texts: Vec<_> = events.iter().map(stored::write_event).collect();
    // A write that was reported to have failed may have reached the disk all the same.
    let already = event_texts(database, id, from)?;
    if !texts.starts_with(&already) {
        return Err(StoreError::InUse(id).into());
    }
    let mut insert = database.prepare_cached("INSERT INTO events VALUES (?, ?, ?)")?;
    for (number, text) in (from..).zip(&texts).skip(already.len()) {
        insert.execute((id.0, number, text))?;
    }
    let [black, white] = Colour::BOTH.map(|colour| table.player(colour).name);
    let result = table.result();
    // Later than any other game's, even if the system's clock has been set back.
    let summarise = "UPDATE games SET updated = max(?, (SELECT max(updated) + 1 FROM games)),
                     black = ?, white = ?, moves = ?, begun = ?, result = ?,
                     time_used = iif(?, 0, time_used) WHERE id = ?";
    let (moves, is_new_turn) =
        (table.move_number() as u32, events.iter().any(Event::begins_a_turn));
    let values = (now(), black, white, moves, has_begun(table), result, is_new_turn, id.0);
    database.prepare_cached(summarise)?.execute(values)?;
    Ok(())
}

/// Whether there is more to it than an empty board or a handicap.
fn has_begun(table: &Table) -> bool {
    let setup = table.setup();
    table.move_number() > 0
        || table.outcome().is_some()
        || setup.board.occupied().len() > setup.handicap
}

pub(crate) fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}
