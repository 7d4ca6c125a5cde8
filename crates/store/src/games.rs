//! Reading stored games.

use std::time::Duration;

use ponnuki_records::Record;
use ponnuki_rules::ByColour;
use ponnuki_table::{Event, Settings, Table};
use rusqlite::{Connection, OptionalExtension, Row};

use crate::claim::Claim;
use crate::error::Fault;
use crate::{GameId, Store, StoreError, record_of, stored};

/// All that is known of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoredGame {
    /// Its number.
    pub id: GameId,
    /// The day on which it began here, as `2025-03-09`.
    pub date: String,
    /// What was agreed before it.
    pub settings: Settings,
    /// What happened, oldest first.
    pub events: Vec<Event>,
    /// How long the present turn has lasted.
    pub time_used: Duration,
}

impl StoredGame {
    /// The game as it stands, as a dated record.
    pub fn record(&self) -> Record {
        let table = Table::replay(self.settings.clone(), &self.events, Duration::ZERO);
        let mut record = record_of(&table);
        record.set_date(&self.date);
        record
    }
}

/// A game, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Its number.
    pub id: GameId,
    /// When it was last played, in local time, as `2025-03-09 18:30`.
    pub played: String,
    /// `go`, `capture` or `gobang`.
    pub game: String,
    /// The board, as `9x13`.
    pub size: String,
    /// The names, as they were typed, or empty.
    pub players: ByColour<String>,
    /// How many moves stand.
    pub moves: usize,
    /// The result as SGF writes it, once the game is over.
    pub result: Option<String>,
    /// Whether some copy of Ponnuki has it on its board.
    pub in_use: bool,
}

impl Store {
    /// The games in which something was played, the most recently played first.
    pub fn games(&self) -> Result<Vec<Summary>, StoreError> {
        self.summaries("begun")
    }

    /// The most recently played game that isn't over, and that no other copy is playing.
    pub fn latest_unfinished(&self) -> Result<Option<Summary>, StoreError> {
        Ok(self.summaries("begun AND result IS NULL")?.into_iter().find(|game| !game.in_use))
    }

    fn summaries(&self, condition: &'static str) -> Result<Vec<Summary>, StoreError> {
        let query = format!(
            "SELECT id, strftime('%Y-%m-%d %H:%M', updated / 1000, 'unixepoch', 'localtime'),
                    game, size, black, white, moves, result
             FROM games WHERE {condition} AND id NOT IN (SELECT id FROM library WHERE deleted NOT NULL)
             ORDER BY updated DESC, id DESC"
        );
        let summary = |row: &Row| {
            let id = GameId(row.get(0)?);
            Ok(Summary {
                id,
                played: row.get(1)?,
                game: row.get(2)?,
                size: row.get(3)?,
                players: ByColour { black: row.get(4)?, white: row.get(5)? },
                moves: row.get::<_, u32>(6)? as usize,
                result: row.get(7)?,
                in_use: Claim::is_taken(self.path(), id),
            })
        };
        self.read(|database| {
            Ok(database.prepare(&query)?.query_map([], summary)?.collect::<Result<_, _>>()?)
        })
    }

    /// A game, to look at. To play on, [`resume`](Self::resume) it.
    pub fn load(&self, id: GameId) -> Result<StoredGame, StoreError> {
        self.read(|database| {
            let deleted = "SELECT 1 FROM library WHERE id = ? AND deleted NOT NULL";
            if database.prepare_cached(deleted)?.exists([id.0])? {
                return Err(StoreError::NoSuchGame(id).into());
            }
            load(database, id)
        })
    }
}

pub(crate) fn load(database: &Connection, id: GameId) -> Result<StoredGame, Fault> {
    let head = "SELECT settings, date(started / 1000, 'unixepoch', 'localtime'), time_used
                FROM games WHERE id = ?";
    let head = database.query_row(head, [id.0], |row| row.try_into()).optional()?;
    let (settings, date, used): (String, String, i64) = head.ok_or(StoreError::NoSuchGame(id))?;
    let damaged = |cause| StoreError::DamagedGame(id, cause);
    let settings = stored::read_settings(&settings).map_err(damaged)?;
    let texts = event_texts(database, id, 0)?;
    let events = texts.iter().map(|text| stored::read_event(text, &settings));
    let events = events.collect::<Result<_, _>>().map_err(damaged)?;
    let time_used = Duration::from_millis(used.try_into().unwrap_or(0));
    Ok(StoredGame { id, date, settings, events, time_used })
}

/// A game's events from the one with this number on, as they are stored.
pub(crate) fn event_texts(
    database: &Connection,
    id: GameId,
    from: u32,
) -> Result<Vec<String>, Fault> {
    let query = "SELECT number, event FROM events WHERE game = ? AND number >= ? ORDER BY number";
    let mut query = database.prepare_cached(query)?;
    let rows = query.query_map((id.0, from), |row| <(u32, String)>::try_from(row))?;
    let mut texts = Vec::new();
    for (expected, row) in (from..).zip(rows) {
        let (number, text) = row?;
        if number != expected {
            return Err(StoreError::DamagedGame(id, format!("event {expected} is missing")).into());
        }
        texts.push(text);
    }
    Ok(texts)
}
