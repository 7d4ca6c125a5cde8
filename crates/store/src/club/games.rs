//! A club's games: stored as any other, with who sits at each and what it did to the ladder.

use std::time::Duration;

use ponnuki_rules::ByColour;
use ponnuki_table::{Event, Settings, Table};
use rusqlite::{Connection, OptionalExtension, Row};

use super::database::ClubStore;
use super::members::{Member, MemberId, member};
use crate::error::Fault;
use crate::game_log::{insert_game, now, write_events};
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
    /// Whether an organiser has annulled it.
    pub is_annulled: bool,
    /// How long ago something last happened in it.
    pub idle: Duration,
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
    /// Whether an organiser has annulled it.
    pub is_annulled: bool,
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
            add_game(database, (home, away), &events, &table).map(Some)
        })
    }

    /// A game of this club's.
    pub fn game(&self, id: GameId) -> Result<Option<ClubGame>, StoreError> {
        let query = "SELECT home, away, spent, is_annulled, max(0, ? - updated)
                     FROM club_games JOIN games ON id = club_games.game WHERE id = ?";
        let row: Option<(u32, Option<u32>, u64, bool, u64)> = self.reader.read(|database| {
            let mut query = database.prepare_cached(query)?;
            Ok(query.query_row((now(), id.0), |row| row.try_into()).optional()?)
        })?;
        let Some((home, away, spent, is_annulled, idle)) = row else { return Ok(None) };
        let (home, away) = (MemberId(home), away.map(MemberId));
        let [spent, idle] = [spent, idle].map(Duration::from_millis);
        Ok(Some(ClubGame { stored: self.reader.load(id)?, home, away, spent, is_annulled, idle }))
    }

    /// Marks a game as annulled, and takes back what it did to the ladder. Returns the members whose
    /// ratings that changes, or `None` if there is no such game or it is annulled already.
    pub fn annul_game(&self, id: GameId) -> Result<Option<Vec<Member>>, StoreError> {
        self.writer.write(move |database| {
            let mark = "UPDATE club_games SET is_annulled = 1 WHERE game = ? AND NOT is_annulled";
            if database.execute(mark, [id.0])? == 0 {
                return Ok(None);
            }
            let void = "UPDATE games SET result = 'Void' WHERE id = ? AND result IS NOT NULL";
            database.execute(void, [id.0])?;
            let mut undo = database.prepare(
                "UPDATE members SET rating = max(0, rating - points), games = games - 1,
                 wins = members.wins - change.wins
                 FROM rating_changes AS change WHERE game = ? AND member = id RETURNING id",
            )?;
            let ids: Vec<u32> =
                undo.query_map([id.0], |row| row.get(0))?.collect::<Result<_, _>>()?;
            ids.into_iter()
                .map(|id| member(database, MemberId(id)))
                .collect::<Result<_, _>>()
                .map(Some)
        })
    }

    /// The highest number of any game.
    pub fn newest_game(&self) -> Result<Option<GameId>, StoreError> {
        let query = "SELECT max(game) FROM club_games";
        let read = |row: &Row| row.get::<_, Option<u32>>(0);
        self.reader.read(|database| Ok(database.query_row(query, [], read)?.map(GameId)))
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
            rated.iter().try_for_each(|member| set_rating(database, id, member))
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
    /// Everyone's leaves out the games of guests.
    pub fn finished_games(
        &self,
        of: Option<MemberId>,
        before: Option<GameId>,
        most: u32,
    ) -> Result<Vec<FinishedGame>, StoreError> {
        let whose = match of {
            Some(_) => "(home = ?1 OR away = ?1)",
            None => {
                "?1 IS NULL AND NOT EXISTS (SELECT 1 FROM members WHERE id = away AND is_guest)"
            }
        };
        let query = format!(
            "SELECT id, date(updated / 1000, 'unixepoch', 'localtime'), size, black, white, result,
                    is_annulled
             FROM club_games JOIN games ON id = club_games.game
             WHERE {whose} AND id < ?2 AND result IS NOT NULL ORDER BY id DESC LIMIT ?3"
        );
        let read = |row: &Row| {
            let (id, date, size, black, white, result, is_annulled) = row.try_into()?;
            Ok(FinishedGame {
                id: GameId(id),
                date,
                size,
                players: ByColour { black, white },
                result,
                is_annulled,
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

/// Stores a new game, which stands as `table` after its first `events`.
pub(super) fn add_game(
    database: &Connection,
    (home, away): (MemberId, Option<MemberId>),
    events: &[Event],
    table: &Table,
) -> Result<GameId, Fault> {
    let next = "SELECT coalesce(max(id), 0) + 1 FROM games";
    let id = GameId(database.query_row(next, [], |row| row.get(0))?);
    insert_game(database, id, table.settings())?;
    write_events(database, id, 0, events, table)?;
    let seat = "INSERT INTO club_games (game, home, away, spent) VALUES (?, ?, ?, 0)";
    database.execute(seat, (id.0, home.0, away.map(|away| away.0)))?;
    Ok(id)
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

/// Stores a member's rating after a `game`, and the difference that it made.
pub(super) fn set_rating(
    database: &Connection,
    game: GameId,
    member: &Member,
) -> Result<(), Fault> {
    let Member { id, rating, wins, .. } = member;
    let note = "INSERT OR IGNORE INTO rating_changes
                SELECT ?, id, ? - rating, ? - wins FROM members WHERE id = ?";
    database.execute(note, (game.0, rating.points, wins, id.0))?;
    let update = "UPDATE members SET rating = ?, games = ?, wins = ? WHERE id = ?";
    Ok(database.execute(update, (rating.points, rating.games, wins, id.0)).map(drop)?)
}
