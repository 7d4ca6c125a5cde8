//! The tables, and the steps that bring an older database up to date.

use rusqlite::{Connection, TransactionBehavior};

use crate::error::Fault;

/// `Ponn` in ASCII, in the file's header.
const APPLICATION_ID: i32 = 0x506F_6E6E;

/// A database's version is the number of these that it has been through. Never edit one: add one.
/// A new kind of event needs one too, even if empty, so that older releases refuse the file.
pub(crate) const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE games (
        id       INTEGER PRIMARY KEY,
        settings TEXT NOT NULL,
        started  INTEGER NOT NULL, -- milliseconds since 1970
        updated  INTEGER NOT NULL,
        -- The rest follows from the events, and spares a list from replaying them.
        game     TEXT NOT NULL,
        size     TEXT NOT NULL,
        black    TEXT NOT NULL DEFAULT '',
        white    TEXT NOT NULL DEFAULT '',
        moves    INTEGER NOT NULL DEFAULT 0,
        begun    INTEGER NOT NULL DEFAULT 0,
        result   TEXT
    ) STRICT;
    CREATE INDEX games_by_update ON games (updated);
    CREATE TABLE events (
        game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        event  TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE studies (
        id       INTEGER PRIMARY KEY AUTOINCREMENT,
        title    TEXT NOT NULL,
        updated  INTEGER NOT NULL,
        revision INTEGER NOT NULL DEFAULT 0,
        -- The game on the board, and its node in the order of the SGF.
        game     INTEGER NOT NULL DEFAULT 0,
        node     INTEGER NOT NULL DEFAULT 0
    ) STRICT;
    CREATE TABLE study_games (
        study  INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
        number INTEGER NOT NULL,
        sgf    TEXT NOT NULL,
        PRIMARY KEY (study, number)
    ) STRICT;
    -- Keys are stored as their SHA-256.
    CREATE TABLE links (
        hash  BLOB PRIMARY KEY,
        game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        place TEXT NOT NULL
    ) STRICT;
    CREATE TABLE members (
        id       INTEGER PRIMARY KEY,
        name     TEXT NOT NULL,
        folded   TEXT NOT NULL UNIQUE, -- the name's letters and digits, in lower case
        key_hash BLOB NOT NULL UNIQUE,
        joined   INTEGER NOT NULL,
        rating   REAL NOT NULL,
        games    INTEGER NOT NULL DEFAULT 0,
        wins     INTEGER NOT NULL DEFAULT 0,
        contact  TEXT NOT NULL DEFAULT ''
    ) STRICT;
    CREATE TABLE invitations (
        hash    BLOB PRIMARY KEY,
        inviter INTEGER REFERENCES members,
        expires INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE challenges (
        id         INTEGER PRIMARY KEY AUTOINCREMENT,
        challenger INTEGER NOT NULL REFERENCES members,
        opponent   INTEGER REFERENCES members,
        expires    INTEGER NOT NULL,
        size       TEXT NOT NULL,
        rules      TEXT NOT NULL,
        clock      TEXT,
        handicap   INTEGER,
        colour     TEXT,
        rated      INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE club_games (
        game  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        home  INTEGER NOT NULL REFERENCES members,
        away  INTEGER REFERENCES members, -- none against the computer
        spent INTEGER NOT NULL            -- milliseconds of the present turn
    ) STRICT;
    CREATE INDEX club_games_by_home ON club_games (home);
    CREATE INDEX club_games_by_away ON club_games (away);
    CREATE TABLE directory (
        id   INTEGER PRIMARY KEY,
        line TEXT NOT NULL UNIQUE
    ) STRICT;
    CREATE TABLE series (
        pair            TEXT PRIMARY KEY,
        first           TEXT NOT NULL,
        second          TEXT NOT NULL,
        games           INTEGER NOT NULL,
        step            INTEGER NOT NULL,
        run             INTEGER NOT NULL,
        first_had_black INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE adaptive_results (
        id    INTEGER PRIMARY KEY,
        game  INTEGER UNIQUE REFERENCES games ON DELETE SET NULL,
        steps INTEGER NOT NULL, -- above an even game with 30k
        won   INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE practice (
        name   TEXT PRIMARY KEY,
        streak INTEGER NOT NULL, -- for a lesson, the steps that are done
        due    INTEGER           -- seconds since 1970
    ) STRICT;
    CREATE TABLE problems (
        id         INTEGER PRIMARY KEY AUTOINCREMENT,
        key        TEXT NOT NULL UNIQUE,
        collection TEXT, -- none for a mistake of the player's own
        sgf        TEXT NOT NULL
    ) STRICT;
",
    "
    -- Milliseconds of the present turn, which no event holds.
    ALTER TABLE games ADD COLUMN time_used INTEGER NOT NULL DEFAULT 0;
    -- The number of the node on the board. Where there is one, it takes the place of `node`.
    ALTER TABLE studies ADD COLUMN node_number INTEGER;
    -- The nodes of each game of a study whose `sgf` is empty.
    CREATE TABLE study_pages (
        study  INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
        game   INTEGER NOT NULL,
        number INTEGER NOT NULL,
        text   TEXT NOT NULL,
        PRIMARY KEY (study, game, number)
    ) STRICT;
",
    "
    ALTER TABLE members ADD COLUMN is_organiser INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE members ADD COLUMN is_muted INTEGER NOT NULL DEFAULT 0;
    -- The row of someone who has left stays, because their games refer to it.
    ALTER TABLE members ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE members ADD COLUMN is_guest INTEGER NOT NULL DEFAULT 0;
    -- How many times the key has been replaced.
    ALTER TABLE members ADD COLUMN key_number INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE members ADD COLUMN address TEXT;
    CREATE INDEX members_by_rating ON members (rating DESC, id);
    CREATE INDEX finished_games ON games (id) WHERE result IS NOT NULL;
    ALTER TABLE invitations ADD COLUMN makes_organiser INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE challenges ADD COLUMN komi TEXT;
    ALTER TABLE challenges ADD COLUMN game TEXT;
    ALTER TABLE club_games ADD COLUMN is_annulled INTEGER NOT NULL DEFAULT 0;
    -- What each rated game did to each of its players, so that annulling it can undo that.
    CREATE TABLE rating_changes (
        game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        member INTEGER NOT NULL REFERENCES members,
        points REAL NOT NULL,
        wins   INTEGER NOT NULL,
        PRIMARY KEY (game, member)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE club_settings (
        id            INTEGER PRIMARY KEY CHECK (id = 1),
        name          TEXT NOT NULL,
        invite_only   INTEGER NOT NULL,
        allows_guests INTEGER NOT NULL,
        link          TEXT -- where it was last served
    ) STRICT;
    CREATE TABLE club_log (
        id        INTEGER PRIMARY KEY,
        time      INTEGER NOT NULL,
        organiser TEXT, -- none for the command line
        act       TEXT NOT NULL
    ) STRICT;
    -- What the command line has asked of the program that serves the club, and the answers.
    CREATE TABLE club_orders (
        id      INTEGER PRIMARY KEY AUTOINCREMENT,
        expires INTEGER NOT NULL,
        request TEXT NOT NULL,
        answer  TEXT
    ) STRICT;
",
    "
    -- In the order in which they were first made.
    CREATE TABLE reviews (
        id       INTEGER PRIMARY KEY,
        line     TEXT NOT NULL UNIQUE, -- a hash of the game's terms and moves
        review   TEXT NOT NULL,
        own_side TEXT                  -- B or W, if the game is known to be the player's own
    ) STRICT;
",
    "
    CREATE TABLE tournaments (
        id                 INTEGER PRIMARY KEY AUTOINCREMENT,
        began              INTEGER NOT NULL, -- when its first round was paired, and its latest
        latest             INTEGER NOT NULL,
        is_finished        INTEGER NOT NULL DEFAULT 0,
        name               TEXT NOT NULL DEFAULT '',
        place              TEXT NOT NULL DEFAULT '',
        system             TEXT NOT NULL DEFAULT '',
        rounds             INTEGER NOT NULL DEFAULT 0,
        bar                INTEGER NOT NULL DEFAULT 0, -- ranks count from 30k
        floor              INTEGER NOT NULL DEFAULT 0,
        handicap_reduction INTEGER,                    -- none if all games are even
        half_for_absence   INTEGER NOT NULL DEFAULT 0,
        size               TEXT NOT NULL DEFAULT '',
        rules              TEXT NOT NULL DEFAULT '',
        komi               TEXT,
        clock              TEXT NOT NULL DEFAULT ''
    ) STRICT;
    CREATE TABLE entrants (
        tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        number     INTEGER NOT NULL,
        member     INTEGER REFERENCES members, -- none for a visitor
        name       TEXT NOT NULL,
        rank       INTEGER NOT NULL,
        country    TEXT NOT NULL,
        club       TEXT NOT NULL,
        is_playing INTEGER NOT NULL,
        PRIMARY KEY (tournament, number)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE pairings (
        tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        round      INTEGER NOT NULL,
        board      INTEGER NOT NULL,
        black      INTEGER NOT NULL, -- an entrant's number
        white      INTEGER,          -- none for the bye
        handicap   INTEGER NOT NULL,
        result     TEXT,             -- as it was entered; a game has its own
        game       INTEGER UNIQUE REFERENCES games,
        PRIMARY KEY (tournament, round, board)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE teaching_boards (
        study   INTEGER PRIMARY KEY REFERENCES studies ON DELETE CASCADE,
        teacher INTEGER NOT NULL REFERENCES members
    ) STRICT;
    CREATE TABLE assignments (
        id    INTEGER PRIMARY KEY AUTOINCREMENT,
        title TEXT NOT NULL UNIQUE
    ) STRICT;
    -- Each belongs to an assignment, or is a member's own mistake.
    CREATE TABLE club_problems (
        id         INTEGER PRIMARY KEY AUTOINCREMENT,
        assignment INTEGER REFERENCES assignments ON DELETE CASCADE,
        member     INTEGER REFERENCES members,
        key        TEXT,
        built_in   TEXT, -- its name, if it comes with the program and so has no SGF
        sgf        TEXT NOT NULL,
        UNIQUE (member, key)
    ) STRICT;
    CREATE INDEX club_problems_by_assignment ON club_problems (assignment);
    CREATE TABLE member_practice (
        member INTEGER NOT NULL REFERENCES members,
        name   TEXT NOT NULL,
        streak INTEGER NOT NULL,
        due    INTEGER,
        PRIMARY KEY (member, name)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX member_practice_by_name ON member_practice (name);
",
    "
    -- A row for each imported game, and one for each game of `games` that has begun, under its number.
    CREATE TABLE library (
        id            INTEGER PRIMARY KEY,
        played        INTEGER,       -- `games.updated` when this row was written; none if imported
        own_side      TEXT,          -- B or W, in a game that was played here
        identity      INTEGER,       -- the same for one game in any symmetry
        game          TEXT NOT NULL,
        size          TEXT NOT NULL,
        moves         INTEGER NOT NULL,
        black         TEXT NOT NULL,
        white         TEXT NOT NULL,
        black_rank    TEXT NOT NULL,
        white_rank    TEXT NOT NULL,
        date          TEXT NOT NULL,
        event         TEXT NOT NULL,
        result        TEXT NOT NULL,
        winner        TEXT,
        black_folded  TEXT NOT NULL, -- in lower case
        white_folded  TEXT NOT NULL,
        words         TEXT NOT NULL, -- all that a search by words looks through
        deleted       INTEGER,       -- milliseconds since 1970
        is_review_due INTEGER NOT NULL DEFAULT 0
    ) STRICT;
    CREATE INDEX library_by_date ON library (date, played, id) WHERE deleted IS NULL;
    CREATE INDEX library_by_identity ON library (identity);
    CREATE INDEX library_deleted ON library (deleted) WHERE deleted NOT NULL;
    CREATE INDEX library_to_review ON library (id) WHERE is_review_due;
    CREATE TABLE library_records (
        game INTEGER PRIMARY KEY REFERENCES library ON DELETE CASCADE,
        sgf  TEXT NOT NULL
    ) STRICT;
    CREATE TABLE library_tags (
        game INTEGER NOT NULL REFERENCES library ON DELETE CASCADE,
        tag  TEXT NOT NULL,
        PRIMARY KEY (game, tag)
    ) STRICT, WITHOUT ROWID;
    -- The main lines, as the library crate packs them to be searched.
    CREATE TABLE library_blocks (
        size   TEXT NOT NULL,
        number INTEGER NOT NULL,
        heads  BLOB NOT NULL,
        lines  BLOB NOT NULL,
        UNIQUE (size, number)
    ) STRICT;
    CREATE TABLE own_names (
        folded TEXT NOT NULL UNIQUE,
        name   TEXT NOT NULL
    ) STRICT;
    -- By the numbers that online-go.com gives them.
    CREATE TABLE fetched_games (
        player INTEGER NOT NULL,
        game   INTEGER NOT NULL,
        PRIMARY KEY (player, game)
    ) STRICT, WITHOUT ROWID;
",
    "
    -- Its place in its collection. It has none once a corrected file has dropped it.
    ALTER TABLE problems ADD COLUMN place INTEGER DEFAULT 0;
    ALTER TABLE problems ADD COLUMN name TEXT;
    ALTER TABLE problems ADD COLUMN kind TEXT;
    ALTER TABLE problems ADD COLUMN rank TEXT;
    -- The path that its collection was read from, if that is known.
    ALTER TABLE problems ADD COLUMN origin TEXT;
    CREATE INDEX problems_by_collection ON problems (collection);
",
    "
    -- What each of the player's games says of their rank.
    CREATE TABLE rank_evidence (
        id       INTEGER PRIMARY KEY,
        line     TEXT NOT NULL UNIQUE, -- as in reviews
        played   TEXT NOT NULL,        -- YYYY-MM-DD
        evidence TEXT NOT NULL
    ) STRICT;
",
    "
    -- The act as a message in JSON, for other languages. Where it is missing, `act` has the English.
    ALTER TABLE club_log ADD COLUMN message TEXT;
",
];

/// The database's version, provided that it is ours, or empty, and no newer than `migrations`.
pub(crate) fn version(connection: &Connection, migrations: &[&str]) -> Result<usize, Fault> {
    // One statement, so that another copy's migration can't fall between the three answers.
    let header = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                  FROM pragma_application_id, pragma_user_version";
    let header: (i32, i32, i64) =
        connection.prepare_cached(header)?.query_row([], |row| row.try_into())?;
    match header {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1.., _) if version as usize > migrations.len() => {
            Err(Fault::Newer)
        }
        (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
        _ => Err(Fault::Foreign),
    }
}

/// Takes all the steps that are due, or none of them.
pub(crate) fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), Fault> {
    if version(connection, migrations)? == migrations.len() {
        return Ok(());
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another copy may have got there while this one waited for the lock.
    for step in &migrations[version(&transaction, migrations)?..] {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len() as i64)?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_steps_that_are_due_are_taken_and_a_failure_takes_none() {
        let steps =
            ["CREATE TABLE t (n); INSERT INTO t VALUES (1)", "UPDATE t SET n = n + 10", "oops"];
        let mut connection = Connection::open_in_memory().unwrap();
        let mut after = |count: usize| {
            let migrated = migrate(&mut connection, &steps[..count]).is_ok();
            let value: i32 = connection.query_row("SELECT n FROM t", [], |row| row.get(0)).unwrap();
            (migrated, version(&connection, &steps).unwrap(), value)
        };
        assert_eq!(after(1), (true, 1, 1));
        assert_eq!(after(3), (false, 1, 1));
        assert_eq!(after(2), (true, 2, 11));
        assert_eq!(after(2), (true, 2, 11));
        assert_eq!(after(1), (false, 2, 11));
    }
}
