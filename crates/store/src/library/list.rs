//! Lists and searches the library's games.

use ponnuki_library::{Facts, Filter, Found, Pattern, ResultFilter};
use ponnuki_rules::{ByColour, Colour};
use rusqlite::{Connection, Row, params_from_iter};

use super::blocks;
use crate::claim::Claim;
use crate::error::Fault;
use crate::{GameId, Store, StoreError};

/// The letter of the side that the library's owner played, if they played.
pub(super) const OWN_SIDE: &str = "CASE WHEN played NOT NULL THEN own_side
    WHEN black_folded IN (SELECT folded FROM own_names) THEN 'B'
    WHEN white_folded IN (SELECT folded FROM own_names) THEN 'W' END";
pub(super) const LATEST_FIRST: &str = "date DESC, played DESC, id DESC";

/// A game as the library lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct ListedGame {
    pub id: GameId,
    /// `go`, `capture` or `gobang`.
    pub game: String,
    pub size: String,
    pub moves: usize,
    /// The date of a game that was played here has the time too.
    pub facts: Facts,
    pub tags: Vec<String>,
    pub is_imported: bool,
    /// The side that the library's owner played.
    pub own_side: Option<Colour>,
    /// Whether some copy of Ponnuki has it on its board.
    pub in_use: bool,
}

/// Some of the games that a filter lets through, the latest first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct GamePage {
    /// How many there are on all pages.
    pub total: usize,
    pub games: Vec<ListedGame>,
}

#[doc(hidden)]
impl Store {
    /// Up to `most` games, after the first `skipped`.
    pub fn list_games(
        &self,
        filter: &Filter,
        skipped: usize,
        most: usize,
    ) -> Result<GamePage, StoreError> {
        let (condition, values) = condition(filter);
        let [skipped, most] = [skipped, most].map(|count| count.min(u32::MAX as usize));
        self.read_library(|database| {
            let count = format!("SELECT count(*) FROM library WHERE {condition}");
            let total: u32 =
                database.query_row(&count, params_from_iter(&values), |row| row.get(0))?;
            let rest = format!("{condition} ORDER BY {LATEST_FIRST} LIMIT {most} OFFSET {skipped}");
            let games =
                if total == 0 { Vec::new() } else { self.listed(database, &rest, &values)? };
            Ok(GamePage { total: total as usize, games })
        })
    }

    /// One game as it is listed.
    pub fn listed_game(&self, id: GameId) -> Result<ListedGame, StoreError> {
        let games =
            self.read_library(|database| self.listed(database, "id = ?", &[id.to_string()]))?;
        games.into_iter().next().ok_or(StoreError::NoSuchGame(id))
    }

    /// Whether any game has been imported.
    pub fn has_imported_games(&self) -> Result<bool, StoreError> {
        self.read(|database| Ok(database.prepare("SELECT 1 FROM library_records")?.exists([])?))
    }

    /// Every tag that a game has, in order.
    pub fn tags(&self) -> Result<Vec<String>, StoreError> {
        self.read(|database| {
            let mut query = database
                .prepare("SELECT DISTINCT tag FROM library_tags ORDER BY tag LIMIT 1000")?;
            Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
    }

    /// The games that hold a pattern, in the order of their numbers.
    pub fn search(&self, pattern: &Pattern) -> Result<Found, StoreError> {
        self.read_library(|database| blocks::search(database, pattern))
    }

    /// `rest` is all that follows `WHERE`.
    fn listed(
        &self,
        database: &Connection,
        rest: &str,
        values: &[String],
    ) -> Result<Vec<ListedGame>, Fault> {
        let query = format!(
            "SELECT id, game, size, moves, black, white, black_rank, white_rank, date, event, result,
                    (SELECT group_concat(tag, ' ') FROM library_tags WHERE library_tags.game = id),
                    played IS NULL, {OWN_SIDE}
             FROM library WHERE {rest}"
        );
        let read = |row: &Row| {
            let both = |black| {
                Ok::<_, rusqlite::Error>(ByColour {
                    black: row.get(black)?,
                    white: row.get(black + 1)?,
                })
            };
            let text = |index| row.get::<_, Option<String>>(index).map(Option::unwrap_or_default);
            let (id, is_imported): (_, bool) = (GameId(row.get(0)?), row.get(12)?);
            Ok(ListedGame {
                id,
                game: row.get(1)?,
                size: row.get(2)?,
                moves: row.get::<_, u32>(3)? as usize,
                facts: Facts {
                    players: both(4)?,
                    ranks: both(6)?,
                    date: row.get(8)?,
                    event: row.get(9)?,
                    result: row.get(10)?,
                },
                tags: text(11)?.split_whitespace().map(str::to_owned).collect(),
                is_imported,
                own_side: Colour::parse(&text(13)?),
                in_use: !is_imported && Claim::is_taken(self.path(), id),
            })
        };
        Ok(database
            .prepare_cached(&query)?
            .query_map(params_from_iter(values), read)?
            .collect::<Result<_, _>>()?)
    }
}

/// A filter as an SQL condition, and the values of its parameters.
pub(super) fn condition(filter: &Filter) -> (String, Vec<String>) {
    let mut parts =
        vec![if filter.deleted { "deleted NOT NULL" } else { "deleted IS NULL" }.to_owned()];
    let mut values = Vec::new();
    // Every `$` in the condition stands for the value.
    let mut add = |condition: &str, value: &str| {
        values.push(value.to_owned());
        parts.push(condition.replace('$', &format!("?{}", values.len())));
    };
    filter.words.iter().for_each(|word| add("instr(words, $)", word));
    filter
        .players
        .iter()
        .for_each(|name| add("(instr(black_folded, $) OR instr(white_folded, $))", name));
    filter
        .tags
        .iter()
        .for_each(|tag| add("id IN (SELECT game FROM library_tags WHERE tag = $)", tag));
    filter.size.inspect(|size| add("size = $", &size.to_string()));
    if let Some([first, last]) = &filter.dates {
        add("date >= $ AND date != ''", first);
        // This sorts after every date that begins with `last`.
        add("date < $ || '~'", last);
    }
    let compare = if filter.result == Some(ResultFilter::Won) { "=" } else { "!=" };
    match (filter.result, filter.players.first()) {
        (None, _) => {}
        (Some(ResultFilter::WonBy(side)), _) => add("winner = $", &side.letter().to_string()),
        (Some(ResultFilter::NoWinner), _) => parts.push("winner IS NULL".to_owned()),
        (_, Some(name)) => {
            add(&format!("winner {compare} iif(instr(black_folded, $), 'B', 'W')"), name)
        }
        (_, None) => parts.push(format!("winner {compare} {OWN_SIDE}")),
    }
    parts.extend(filter.only_mine.then(|| format!("{OWN_SIDE} NOT NULL")));
    (parts.join(" AND "), values)
}
