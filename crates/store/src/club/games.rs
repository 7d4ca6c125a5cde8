//! A club's games: stored as any other, with who sits at each and what it did to the ladder.

use std::time::Duration;

use ponnuki_rules::ByColour;
use ponnuki_table::{Event, Settings, Table};
use rusqlite::{Connection, OptionalExtension, Row};

use super::database::ClubStore;
use super::members::{Member, MemberId};
use crate::error::Fault;
use crate::game_log::{insert_game, write_events};
use crate::{GameId, StoreError, StoredGame};

/// A game, with its seats.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClubGame {
    /// The game.
    pub stored: StoredGame,
    /// The member who began with [`Settings::home`].
    pub home: MemberId,
    /// The other, unless it is the computer.
    pub away: Option<MemberId>,
    /// The time used in the present turn, as it was last stored.
    pub spent: Duration,
}

/// A game that is over, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FinishedGame {
    /// Its number.
    pub id: GameId,
    /// The day on which it ended, as `2025-03-09`.
    pub date: String,
    /// The board.
    pub size: String,
    /// The names.
    pub players: ByColour<String>,
    /// As SGF writes it.
    pub result: String,
}

impl ClubStore {
    /// Stores a new game. If it answers a `challenge`, that is withdrawn; if that has gone
    /// already, there is no game.
    pub fn begin_game(
        &self,
        settings: &Settings,
        (home, away): (MemberId, Option<MemberId>),
        challenge: Option<u32>,
    ) -> Result<Option<GameId>, StoreError> {
        let events = settings.opening_events();
        let table = Table::replay(settings.clone(), &events, Duration::ZERO);
        self.writer.write(move |database| {
            let withdraw = |id| database.execute("DELETE FROM challenges WHERE id = ?", [id]);
            if challenge.map(withdraw).transpose()? == Some(0) {
                return Ok(None);
            }
            let next = "SELECT coalesce(max(id), 0) + 1 FROM games";
            let id = GameId(database.query_row(next, [], |row| row.get(0))?);
            insert_game(database, id, table.settings())?;
            write_events(database, id, 0, &events, &table)?;
            let seats = (id.0, home.0, away.map(|away| away.0));
            let seat = "INSERT INTO club_games (game, home, away, spent) VALUES (?, ?, ?, 0)";
            database.execute(seat, seats)?;
            Ok(Some(id))
        })
    }

    /// A game of this club's.
    pub fn game(&self, id: GameId) -> Result<Option<ClubGame>, StoreError> {
        let query = "SELECT home, away, spent FROM club_games WHERE game = ?";
        let seats: Option<(u32, Option<u32>, u64)> = self.reader.read(|database| {
            Ok(database.query_row(query, [id.0], |row| row.try_into()).optional()?)
        })?;
        let Some((home, away, spent)) = seats else { return Ok(None) };
        let (home, away, spent) =
            (MemberId(home), away.map(MemberId), Duration::from_millis(spent));
        Ok(Some(ClubGame { stored: self.reader.load(id)?, home, away, spent }))
    }

    /// Adds events to a game that has `length` already, and that stands as `after` with them.
    /// The ratings and wins of the `rated` members are stored in the same write.
    pub fn add_events(
        &self,
        id: GameId,
        length: usize,
        events: &[Event],
        after: Table,
        rated: Vec<Member>,
    ) -> Result<(), StoreError> {
        let events = events.to_vec();
        self.writer.write(move |database| {
            add_events(database, id, length, &events, &after)?;
            rated.iter().try_for_each(|member| set_rating(database, member))
        })
    }

    /// Stores the time used in each game's present turn. A turn is named by the number of moves
    /// before it, and one that has passed is skipped.
    pub fn note_turns(&self, turns: Vec<(GameId, usize, Duration)>) -> Result<(), StoreError> {
        let note = "UPDATE club_games SET spent = ?3
                    WHERE game = ?1 AND (SELECT moves FROM games WHERE id = ?1) = ?2";
        self.writer.write(move |database| {
            for &(id, moves, spent) in &turns {
                database.prepare_cached(note)?.execute((id.0, moves, spent.as_millis() as u64))?;
            }
            Ok(())
        })
    }

    /// The games that aren't over.
    pub fn unfinished_games(&self) -> Result<Vec<GameId>, StoreError> {
        let query =
            "SELECT id FROM club_games JOIN games ON id = club_games.game WHERE result IS NULL";
        self.reader.read(|database| {
            let mut query = database.prepare(query)?;
            Ok(query.query_map([], |row| row.get(0).map(GameId))?.collect::<Result<_, _>>()?)
        })
    }

    /// The newest games that are over: one member's or everyone's, with numbers below `before`.
    pub fn finished_games(
        &self,
        of: Option<MemberId>,
        before: Option<GameId>,
        most: u32,
    ) -> Result<Vec<FinishedGame>, StoreError> {
        let whose = if of.is_some() { "(home = ?1 OR away = ?1)" } else { "?1 IS NULL" };
        let query = format!(
            "SELECT id, date(updated / 1000, 'unixepoch', 'localtime'), size, black, white, result
             FROM club_games JOIN games ON id = club_games.game
             WHERE {whose} AND id < ?2 AND result IS NOT NULL ORDER BY id DESC LIMIT ?3"
        );
        let read = |row: &Row| {
            let (id, date, size, black, white, result) = row.try_into()?;
            Ok(FinishedGame {
                id: GameId(id),
                date,
                size,
                players: ByColour { black, white },
                result,
            })
        };
        let values = (of.map(|id| id.0), before.map_or(u32::MAX, |id| id.0), most);
        self.reader.read(|database| {
            Ok(database
                .prepare_cached(&query)?
                .query_map(values, read)?
                .collect::<Result<_, _>>()?)
        })
    }
}

pub(super) fn add_events(
    database: &Connection,
    id: GameId,
    length: usize,
    events: &[Event],
    after: &Table,
) -> Result<(), Fault> {
    write_events(database, id, length as u32, events, after)?;
    if events.iter().any(Event::begins_a_turn) {
        let new_turn = "UPDATE club_games SET spent = 0 WHERE game = ? AND spent > 0";
        database.prepare_cached(new_turn)?.execute([id.0])?;
    }
    Ok(())
}

pub(super) fn set_rating(database: &Connection, member: &Member) -> Result<(), Fault> {
    let Member { id, rating, wins, .. } = member;
    let update = "UPDATE members SET rating = ?, games = ?, wins = ? WHERE id = ?";
    Ok(database.execute(update, (rating.points, rating.games, wins, id.0)).map(drop)?)
}
