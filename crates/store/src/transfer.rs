//! All of a player's data as one file, which is a copy of the database, and taking such a file in.
//!
//! An import adds and never removes. It finds what is there already by its content, since numbers
//! differ between devices. So importing a file twice, or back where it came from, changes nothing.

use std::collections::HashMap;

use ponnuki_words::{Message, site as words};
use rusqlite::config::DbConfig;
use rusqlite::types::Value;
use rusqlite::{Connection, MAIN_DB, Params, params_from_iter};

use crate::claim::Claim;
use crate::error::Fault;
use crate::games::event_texts;
use crate::library::{merge_imported_games, next_game_id, refresh_played_games};
use crate::schema::{self, MIGRATIONS};
use crate::study_pages::{StudyGame, read_games};
use crate::{GameId, Store, StoreError};

/// The two bytes of a database's header that say whether it has a write-ahead log, which one in
/// memory can't have.
const JOURNAL_BYTES: std::ops::Range<usize> = 18..20;

#[doc(hidden)]
impl Store {
    /// The most that [`import`](Self::import) takes.
    pub const MOST_IMPORT_BYTES: usize = 1_000_000_000;

    /// Adds all that is new in an exported file, or nothing. It says what it added, or why it can't.
    pub fn import(&self, file: Vec<u8>) -> Result<Message, Message> {
        if file.len() > Self::MOST_IMPORT_BYTES {
            return Err(words::data_file_too_large(Self::MOST_IMPORT_BYTES / 1_000_000));
        }
        let from = &open_copy(file).map_err(|fault| match fault {
            Fault::Newer => words::data_file_newer(),
            _ => words::not_a_data_file(),
        })?;
        let merged = self.write(|to| {
            let merge = Merge { from, to };
            let games = merge.games(|id| Claim::is_taken(self.path(), id))?;
            let (studies, problems) = (merge.studies()?, merge.problems()?);
            merge.the_rest()?;
            Ok(words::imported(games, studies, problems))
        });
        merged.map_err(|error| match error {
            StoreError::Damaged { .. } => words::not_a_data_file(),
            other => other.message(),
        })
    }
}

/// The file as a database in memory, brought up to today's tables.
fn open_copy(mut file: Vec<u8>) -> Result<Connection, Fault> {
    file.get_mut(JOURNAL_BYTES).ok_or(Fault::Foreign)?.fill(1);
    let mut copy = Connection::open_in_memory()?;
    copy.deserialize_read_exact(MAIN_DB, &file[..], file.len(), false)?;
    // Ours has neither, and in somebody else's file they could run for ever.
    copy.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    copy.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    let health: String = copy.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if schema::version(&copy, MIGRATIONS)? == 0 || health != "ok" {
        return Err(Fault::Foreign);
    }
    schema::migrate(&mut copy, MIGRATIONS)?;
    Ok(copy)
}

fn rows<T>(database: &Connection, query: &str, values: impl Params) -> Result<Vec<T>, Fault>
where
    T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>,
{
    let mut query = database.prepare_cached(query)?;
    Ok(query.query_map(values, |row| row.try_into())?.collect::<Result<_, _>>()?)
}

struct Merge<'a> {
    from: &'a Connection,
    to: &'a Connection,
}

impl Merge<'_> {
    /// Runs `insert` with each row that `select` finds in the file, and counts the changes.
    fn copy(&self, select: &str, values: impl Params, insert: &str) -> Result<usize, Fault> {
        let (mut select, mut insert) =
            (self.from.prepare_cached(select)?, self.to.prepare_cached(insert)?);
        let (columns, mut changes) = (select.column_count(), 0);
        let mut found = select.query(values)?;
        while let Some(row) = found.next()? {
            let row: Vec<Value> = (0..columns).map(|at| row.get(at)).collect::<Result<_, _>>()?;
            changes += insert.execute(params_from_iter(row))?;
        }
        Ok(changes)
    }

    /// Gives how many games are new, or have become longer.
    fn games(&self, is_being_played: impl Fn(GameId) -> bool) -> Result<usize, Fault> {
        let (mut numbers, mut changed) = self.played_games(is_being_played)?;
        self.adaptive_results(&numbers)?;
        refresh_played_games(self.to)?;
        changed += merge_imported_games(self.from, self.to, &mut numbers)?;
        for (theirs, ours) in numbers {
            self.copy(
                "SELECT ?, tag FROM library_tags WHERE game = ?",
                (ours.0, theirs.0),
                "INSERT OR IGNORE INTO library_tags SELECT id, ?2 FROM library WHERE id = ?1",
            )?;
        }
        Ok(changed)
    }

    /// A game that went on elsewhere is lengthened. One that went on differently, or is on a board
    /// here, is kept both ways. Gives each game's number here, and how many were written.
    fn played_games(
        &self,
        is_being_played: impl Fn(GameId) -> bool,
    ) -> Result<(HashMap<GameId, GameId>, usize), Fault> {
        let list = "SELECT id, started, settings FROM games WHERE begun";
        let mut here = HashMap::<(i64, String), Vec<GameId>>::new();
        for (id, started, settings) in rows(self.to, list, [])? {
            here.entry((started, settings)).or_default().push(GameId(id));
        }
        let list = format!("{list} AND id NOT IN (SELECT id FROM library WHERE deleted NOT NULL)");
        let (mut numbers, mut written) = (HashMap::new(), 0);
        for (id, started, settings) in rows(self.from, &list, [])? {
            // The events of a damaged game are unknown, so it is taken for no other.
            let events = |database, id| event_texts(database, id, 0).unwrap_or_default();
            let theirs = events(self.from, GameId(id));
            let alike = here.get(&(started, settings)).into_iter().flatten();
            let alike: Vec<_> = alike.map(|&id| (id, events(self.to, id))).collect();
            if let Some((known, _)) = alike.iter().find(|(_, ours)| ours.starts_with(&theirs)) {
                numbers.insert(GameId(id), *known);
                continue;
            }
            let shorter = alike.iter().find(|(id, ours)| {
                !ours.is_empty() && theirs.starts_with(ours) && !is_being_played(*id)
            });
            let number = shorter.map_or_else(|| next_game_id(self.to), |(id, _)| Ok(*id))?;
            self.write_game(id, number.0)?;
            numbers.insert(GameId(id), number);
            written += 1;
        }
        Ok((numbers, written))
    }

    fn write_game(&self, theirs: u32, ours: u32) -> Result<(), Fault> {
        const COLUMNS: &str =
            "settings, started, updated, game, size, black, white, moves, begun, result, time_used";
        let values = "?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12";
        self.copy(
            &format!("SELECT ?, {COLUMNS} FROM games WHERE id = ?"),
            (ours, theirs),
            &format!(
                "INSERT INTO games (id, {COLUMNS}) VALUES (?1, {values})
                 ON CONFLICT DO UPDATE SET ({COLUMNS}) = ({values})"
            ),
        )?;
        let events = "SELECT ?, number, event FROM events WHERE game = ?";
        self.copy(events, (ours, theirs), "INSERT OR IGNORE INTO events VALUES (?, ?, ?)").map(drop)
    }

    /// The level follows the latest results, so both devices' are put in the order of their games.
    fn adaptive_results(&self, numbers: &HashMap<GameId, GameId>) -> Result<(), Fault> {
        type Outcome = (Option<u32>, i64, bool);
        let list = "SELECT game, steps, won FROM adaptive_results ORDER BY id";
        let insert = "INSERT OR IGNORE INTO adaptive_results (game, steps, won) VALUES (?, ?, ?)";
        let (is_first, mut added) = (rows::<Outcome>(self.to, list, [])?.is_empty(), 0);
        for (game, steps, won) in rows::<Outcome>(self.from, list, [])? {
            let game = game.and_then(|game| numbers.get(&GameId(game))).map(|game| game.0);
            // The result of a deleted game can't be told from one that is here already.
            if game.is_some() || is_first {
                added += self.to.execute(insert, (game, steps, won))?;
            }
        }
        if added > 0 && !is_first {
            let by_time = "SELECT results.game, steps, won FROM adaptive_results AS results
                LEFT JOIN games ON games.id = results.game ORDER BY started, results.id";
            let results = rows::<Outcome>(self.to, by_time, [])?;
            self.to.execute("DELETE FROM adaptive_results", [])?;
            results.into_iter().try_for_each(|row| self.to.execute(insert, row).map(drop))?;
        }
        Ok(())
    }

    /// A study that was edited on one device is kept both ways. Gives how many are new.
    fn studies(&self) -> Result<usize, Fault> {
        let content = |database, id| -> Option<Vec<String>> {
            Some(read_games(database, id).ok()?.into_iter().map(StudyGame::into_sgf).collect())
        };
        let mut added = 0;
        for (id, title) in rows::<(u32, String)>(self.from, "SELECT id, title FROM studies", [])? {
            let theirs = content(self.from, id);
            let alike = rows::<(u32,)>(self.to, "SELECT id FROM studies WHERE title = ?", [title])?;
            if alike.iter().any(|&(ours,)| content(self.to, ours) == theirs) {
                continue;
            }
            added += self.copy(
                "SELECT title, updated, game, node, node_number FROM studies WHERE id = ?",
                [id],
                "INSERT INTO studies (title, updated, game, node, node_number) VALUES (?, ?, ?, ?, ?)",
            )?;
            let numbers = (self.to.last_insert_rowid(), id);
            let games = "SELECT ?, number, sgf FROM study_games WHERE study = ?";
            self.copy(games, numbers, "INSERT INTO study_games VALUES (?, ?, ?)")?;
            let pages = "SELECT ?, game, number, text FROM study_pages WHERE study = ?";
            self.copy(pages, numbers, "INSERT INTO study_pages VALUES (?, ?, ?, ?)")?;
        }
        Ok(added)
    }

    /// Also merges progress, in which the device that has got further wins. Gives how many are new.
    fn problems(&self) -> Result<usize, Fault> {
        let added = self.copy(
            "SELECT key, collection, sgf, place, name, kind, rank FROM problems ORDER BY id",
            [],
            "INSERT OR IGNORE INTO problems (key, collection, sgf, place, name, kind, rank)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
        )?;
        let further = "ON CONFLICT DO UPDATE SET streak = excluded.streak, due = excluded.due
            WHERE (coalesce(excluded.due, 0), excluded.streak) > (coalesce(due, 0), streak)";
        self.copy(
            "SELECT name, streak, due FROM practice WHERE name NOT GLOB 'own *'",
            [],
            &format!("INSERT INTO practice (name, streak, due) VALUES (?, ?, ?) {further}"),
        )?;
        // The progress with a problem of the player's own is stored under that problem's number.
        self.copy(
            "SELECT key, streak, due FROM problems
             JOIN practice ON practice.name = 'own ' || problems.id",
            [],
            &format!(
                "INSERT INTO practice (name, streak, due)
                 SELECT 'own ' || id, ?2, ?3 FROM problems WHERE key = ?1 {further}"
            ),
        )?;
        Ok(added)
    }

    /// The tables in which no row has a number of this device's.
    fn the_rest(&self) -> Result<(), Fault> {
        let steps = [
            (
                "SELECT line, review, own_side FROM reviews ORDER BY id",
                "INSERT INTO reviews (line, review, own_side) VALUES (?, ?, ?)
                 ON CONFLICT DO UPDATE SET own_side = coalesce(own_side, excluded.own_side)",
            ),
            (
                "SELECT line, played, evidence FROM rank_evidence ORDER BY id",
                "INSERT OR IGNORE INTO rank_evidence (line, played, evidence) VALUES (?, ?, ?)",
            ),
            (
                "SELECT pair, first, second, games, step, run, first_had_black FROM series",
                "REPLACE INTO series SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
                 WHERE NOT EXISTS (SELECT 1 FROM series WHERE pair = ?1 AND games >= ?4)",
            ),
            (
                "SELECT folded, name FROM own_names ORDER BY rowid",
                "INSERT OR IGNORE INTO own_names VALUES (?, ?)",
            ),
            (
                "SELECT player, game FROM fetched_games",
                "INSERT OR IGNORE INTO fetched_games VALUES (?, ?)",
            ),
        ];
        steps.into_iter().try_for_each(|(select, insert)| self.copy(select, [], insert).map(drop))
    }
}
