//! Reads and writes a club's tournaments, and its games on real boards.
//!
//! The result of a game that is played in the club is read from that game, so the two can't differ.

use std::time::Duration;

use ponnuki_table::{Event, Outcome, Rank, Settings, Table};
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Row};

use super::database::ClubStore;
use super::games::{add_game, set_rating};
use super::members::{Member, MemberId};
use super::tournament::{
    BoardGame, BoardResult, Entrant, Format, Pairing, System, Tournament, TournamentChange,
    TournamentSummary,
};
use crate::error::Fault;
use crate::game_log::now;
use crate::{GameId, StoreError};

const FORMAT: &str = "name, place, system, rounds, bar, floor, handicap_reduction,
                      half_for_absence, size, rules, komi, clock";

#[doc(hidden)]
impl ClubStore {
    /// Adds a tournament and gives its number, unless `most` are unfinished already.
    pub fn add_tournament(&self, format: Format, most: u32) -> Result<Option<u32>, StoreError> {
        let add = "INSERT INTO tournaments (began, latest) SELECT ?1, ?1
                   WHERE (SELECT count(*) FROM tournaments WHERE NOT is_finished) < ?2";
        self.writer.write(move |database| {
            if database.execute(add, (now(), most))? == 0 {
                return Ok(None);
            }
            let id = database.last_insert_rowid() as u32;
            set_format(database, id, &format).map(|()| Some(id))
        })
    }

    /// Makes a change, whole or not at all, and gives the games that it has begun.
    pub fn change_tournament(
        &self,
        id: u32,
        change: TournamentChange,
    ) -> Result<Vec<GameId>, StoreError> {
        self.writer.write(move |database| apply(database, id, &change))
    }

    pub fn tournament(&self, id: u32) -> Result<Option<Tournament>, StoreError> {
        let head = format!(
            "SELECT {FORMAT}, is_finished, date(began / 1000, 'unixepoch', 'localtime'),
                    date(latest / 1000, 'unixepoch', 'localtime')
             FROM tournaments WHERE id = ?"
        );
        self.reader.read(|database| {
            let read = |row: &Row| Ok((format(row)?, row.get(12)?, [row.get(13)?, row.get(14)?]));
            let head = database.prepare_cached(&head)?.query_row([id], read).optional()?;
            let Some((format, is_finished, dates)) = head else { return Ok(None) };
            let (players, rounds) = (players(database, id)?, rounds(database, id)?);
            Ok(Some(Tournament { id, format, players, rounds, is_finished, dates }))
        })
    }

    /// The `most` newest tournaments whose numbers are below `before`.
    pub fn tournaments(
        &self,
        before: Option<u32>,
        most: u32,
    ) -> Result<Vec<TournamentSummary>, StoreError> {
        let query = format!(
            "SELECT {FORMAT}, id, is_finished,
                    (SELECT count(*) FROM entrants WHERE tournament = id AND is_playing),
                    (SELECT coalesce(max(round) + 1, 0) FROM pairings WHERE tournament = id)
             FROM tournaments WHERE id < ? ORDER BY id DESC LIMIT ?"
        );
        let read = |row: &Row| {
            let (id, is_finished) = (row.get(12)?, row.get(13)?);
            let (players, rounds_paired) = (row.get(14)?, row.get(15)?);
            Ok(TournamentSummary { id, format: format(row)?, players, rounds_paired, is_finished })
        };
        self.reader.read(|database| {
            let mut query = database.prepare_cached(&query)?;
            let rows = query.query_map((before.unwrap_or(u32::MAX), most), read)?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    /// Stores a game that was played on a real board, with the ratings of the `rated` members after it.
    pub fn add_real_game(
        &self,
        seats: (MemberId, Option<MemberId>),
        settings: Settings,
        outcome: Outcome,
        rated: Vec<Member>,
    ) -> Result<GameId, StoreError> {
        let events: Vec<_> =
            settings.opening_events().into_iter().chain([Event::Finished(outcome)]).collect();
        let table = Table::replay(settings, &events, Duration::ZERO);
        self.writer.write(move |database| {
            let id = add_game(database, seats, &events, &table)?;
            rated.iter().try_for_each(|member| set_rating(database, id, member)).map(|()| id)
        })
    }

    /// The tournament that a game belongs to, if there is one.
    pub fn tournament_of(&self, game: GameId) -> Result<Option<u32>, StoreError> {
        let query = "SELECT tournament FROM pairings WHERE game = ?";
        self.reader.read(|database| {
            Ok(database.prepare_cached(query)?.query_row([game.0], |row| row.get(0)).optional()?)
        })
    }
}

fn apply(database: &Connection, id: u32, change: &TournamentChange) -> Result<Vec<GameId>, Fault> {
    let mut begun = Vec::new();
    match change {
        TournamentChange::SetFormat(format) => set_format(database, id, format)?,
        TournamentChange::SetPlayer(number, player) => {
            let Entrant { member, name, rank, country, club, is_playing } = player;
            let member = member.map(|member| member.0);
            let row = (id, number, member, name, rank.number(), country, club, is_playing);
            database.execute("REPLACE INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)?;
        }
        TournamentChange::AddRound { round, pairings } => {
            let mut add =
                database.prepare("INSERT INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?, NULL)")?;
            for (board, it) in pairings.iter().enumerate() {
                let result = it.result.map(BoardResult::name);
                add.execute((id, round, board, it.black, it.white, it.handicap, result))?;
            }
            let date = "UPDATE tournaments SET began = iif(?1 = 0, ?2, began), latest = ?2
                        WHERE id = ?3";
            database.execute(date, (round, now(), id))?;
        }
        TournamentChange::RemoveRound(round) => {
            let remove = "DELETE FROM pairings WHERE tournament = ? AND round = ?";
            database.execute(remove, (id, round))?;
        }
        TournamentChange::SetResult { round, board, result } => {
            let set =
                "UPDATE pairings SET result = ? WHERE tournament = ? AND round = ? AND board = ?";
            database.execute(set, (result.map(BoardResult::name), id, round, board))?;
        }
        TournamentChange::BeginGames { round, games } => {
            let set =
                "UPDATE pairings SET game = ? WHERE tournament = ? AND round = ? AND board = ?";
            for BoardGame { board, black, white, settings } in games {
                let events = settings.opening_events();
                let table = Table::replay(settings.clone(), &events, Duration::ZERO);
                let game = add_game(database, (*black, Some(*white)), &events, &table)?;
                database.execute(set, (game.0, id, round, board))?;
                begun.push(game);
            }
        }
        TournamentChange::SetFinished(is_finished) => {
            let set = "UPDATE tournaments SET is_finished = ? WHERE id = ?";
            database.execute(set, (is_finished, id))?;
        }
        TournamentChange::Delete => {
            _ = database.execute("DELETE FROM tournaments WHERE id = ?", [id])?
        }
    }
    Ok(begun)
}

fn set_format(database: &Connection, id: u32, it: &Format) -> Result<(), Fault> {
    let set = format!(
        "UPDATE tournaments SET ({FORMAT}) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?"
    );
    let (system, bar, floor) = (it.system.name(), it.bar.number(), it.floor.number());
    let Format { name, place, rounds, handicap_reduction, half_for_absence, .. } = it;
    let Format { size, rules, komi, clock, .. } = it;
    #[rustfmt::skip]
    let row = (name, place, system, rounds, bar, floor, handicap_reduction, half_for_absence, size,
               rules, komi, clock, id);
    Ok(database.execute(&set, row).map(drop)?)
}

/// Reads the columns of [`FORMAT`], which come first in the row.
fn format(row: &Row) -> rusqlite::Result<Format> {
    Ok(Format {
        name: row.get(0)?,
        place: row.get(1)?,
        system: row.get(2)?,
        rounds: row.get(3)?,
        bar: row.get::<_, StoredRank>(4)?.0,
        floor: row.get::<_, StoredRank>(5)?.0,
        handicap_reduction: row.get(6)?,
        half_for_absence: row.get(7)?,
        size: row.get(8)?,
        rules: row.get(9)?,
        komi: row.get(10)?,
        clock: row.get(11)?,
    })
}

/// A member goes by their present name, and one who has left the club has withdrawn.
fn players(database: &Connection, id: u32) -> Result<Vec<Entrant>, Fault> {
    let query = "SELECT member, coalesce(members.name, entrants.name), rank, country, club,
                        is_playing AND NOT coalesce(has_left, 0)
                 FROM entrants LEFT JOIN members ON members.id = member
                 WHERE tournament = ? ORDER BY number";
    let read = |row: &Row| {
        let (member, name, StoredRank(rank), country, club, is_playing) = row.try_into()?;
        let member = Option::map(member, MemberId);
        Ok(Entrant { member, name, rank, country, club, is_playing })
    };
    Ok(database.prepare_cached(query)?.query_map([id], read)?.collect::<Result<_, _>>()?)
}

/// A result that was entered stands above that of the game, and an annulled game has none.
fn rounds(database: &Connection, id: u32) -> Result<Vec<Vec<Pairing>>, Fault> {
    let query = "SELECT round, pairings.black, pairings.white, handicap, pairings.result,
                        pairings.game, iif(is_annulled, NULL, games.result), coalesce(moves, 0)
                 FROM pairings LEFT JOIN games ON games.id = pairings.game
                               LEFT JOIN club_games ON club_games.game = pairings.game
                 WHERE tournament = ? ORDER BY round, board";
    let (mut query, mut rounds) = (database.prepare_cached(query)?, Vec::new());
    for row in query.query_map([id], |row| row.try_into())? {
        let (round, black, white, handicap, entered, game, played, moves): PairingRow = row?;
        let result = entered.or_else(|| BoardResult::of_game(&played?, moves));
        let game = game.map(GameId);
        rounds.resize_with(round + 1, Vec::new);
        rounds[round].push(Pairing { black, white, handicap, result, game });
    }
    Ok(rounds)
}

type PairingRow =
    (usize, usize, Option<usize>, usize, Option<BoardResult>, Option<u32>, Option<String>, u32);

struct StoredRank(Rank);

impl FromSql for StoredRank {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Rank::from_number(value.as_i64()?).map(Self).map_err(|_| FromSqlError::InvalidType)
    }
}

impl FromSql for System {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Self::named(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}

impl FromSql for BoardResult {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Self::named(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}
