//! Writes a game's row in the library.

use ponnuki_library::{Facts, Line, fold};
use ponnuki_rules::Colour;
use rusqlite::{Connection, params};

use super::blocks::ChangedBlocks;
use crate::GameId;
use crate::error::Fault;

/// The number after that of every game, played or imported.
pub(crate) fn next_game_id(database: &Connection) -> Result<GameId, Fault> {
    let next = "SELECT max((SELECT coalesce(max(id), 0) FROM games), (SELECT coalesce(max(id), 0) FROM library)) + 1";
    Ok(GameId(database.query_row(next, [], |row| row.get(0))?))
}

pub(super) fn letter(side: Option<Colour>) -> Option<String> {
    side.map(|side| side.letter().to_string())
}

pub(super) struct NewRow<'a> {
    pub id: GameId,
    /// For a game that is played here, its `updated` and the side of the person at the board.
    pub played: Option<(i64, Option<Colour>)>,
    /// `go`, `capture` or `gobang`.
    pub game: &'a str,
    pub size: &'a str,
    pub moves: usize,
    pub facts: &'a Facts,
    /// Only a game of Go that can be read has one.
    pub line: Option<&'a Line>,
}

impl NewRow<'_> {
    /// Adds it, or brings the row with its number up to date. Either way it is then not deleted.
    pub(super) fn write(
        &self,
        database: &Connection,
        blocks: &mut ChangedBlocks,
    ) -> Result<(), Fault> {
        const COLUMNS: &str =
            "played, own_side, identity, game, size, moves, black, white, black_rank,
            white_rank, date, event, result, winner, black_folded, white_folded, words";
        let (Facts { players, ranks, date, event, result }, names) =
            (self.facts, self.facts.folded_players());
        let words = fold(&[&names.black, &names.white, event, date, self.size, result].join(" "));
        let values = "?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18";
        let write = format!(
            "INSERT INTO library (id, {COLUMNS}) VALUES (?1, {values})
             ON CONFLICT DO UPDATE SET ({COLUMNS}, deleted) = ({values}, NULL)"
        );
        database.prepare_cached(&write)?.execute(params![
            self.id.0,
            self.played.map(|played| played.0),
            letter(self.played.and_then(|played| played.1)),
            self.line.map(|line| line.identity() as i64),
            self.game,
            self.size,
            self.moves as u32,
            players.black,
            players.white,
            ranks.black,
            ranks.white,
            date,
            event,
            result,
            letter(self.facts.winner()),
            names.black,
            names.white,
            words,
        ])?;
        let block = blocks.of(database, self.size, self.id)?;
        match self.line {
            Some(line) => block.put(self.id.0, self.facts.winner(), line),
            None => block.remove(self.id.0),
        }
        Ok(())
    }
}
