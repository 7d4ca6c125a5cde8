-- A database as version 1 of the schema holds it. Never edit this: add a file for a new version.
PRAGMA application_id = 1349480046;
PRAGMA user_version = 1;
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
BEGIN;
INSERT INTO "studies" VALUES(1,'Ladders',1741545000000,2,1,1);
INSERT INTO "study_games" VALUES(1,0,'(;SZ[9])'),(1,1,'(;SZ[5];B[cc])');
INSERT INTO "games" VALUES(1,'{"edition":"xgo","game":"go","size":[9,7],"rules":{"ko":"positional","counting":"area","tax":"none","suicide":true,"compensation":"none","dead_stones":"must_capture","button":false},"komi":-3.5,"handicap_komi":0.5,"handicap":2,"opening":"play","ending":"both_passed","shared_regions":true,"propose_dead":true,"column_i":true,"mode":{"computer":"black"},"level":"12k","computer_name":"GNU Go","players":[{"name":"本因坊","rank":47},{"name":"O''Neil \"]\\","rank":null}],"home":"white","series":true,"clock":{"canadian":{"main":600000000000,"period":300000000000,"stones":25}},"lag":300000000}',1798166845496,1798166845496,'go','9x7','O''Neil "]\','本因坊',1,1,'W+2.5');
INSERT INTO "series" VALUES('["ann","bo"]','Ann','Bo',0,-3,0,0);
INSERT INTO "events" VALUES(1,0,'{"event":"placing","stones":[[6,2],[2,4]],"wanted":2}');
INSERT INTO "events" VALUES(1,1,'{"event":"started"}');
INSERT INTO "events" VALUES(1,2,'{"event":"demonstration_began"}');
INSERT INTO "events" VALUES(1,3,'{"event":"stone_set","at":[1,5],"stone":"white"}');
INSERT INTO "events" VALUES(1,4,'{"event":"stone_set","at":[1,5],"stone":null}');
INSERT INTO "events" VALUES(1,5,'{"event":"arranged","stones":[[[8,6]],[[0,0]]],"to_move":"white","prisoners":[3,1],"handicap":1,"komi":0.0}');
INSERT INTO "events" VALUES(1,6,'{"event":"played","by":"white","at":[7,1],"clock":[0,298999999993,24]}');
INSERT INTO "events" VALUES(1,7,'{"event":"played","by":"black","at":null,"clock":null}');
INSERT INTO "events" VALUES(1,8,'{"event":"undo_asked","by":"black"}');
INSERT INTO "events" VALUES(1,9,'{"event":"undo_declined"}');
INSERT INTO "events" VALUES(1,10,'{"event":"taken_back","moves":1}');
INSERT INTO "events" VALUES(1,11,'{"event":"hinted"}');
INSERT INTO "events" VALUES(1,12,'{"event":"mode_changed","mode":"auto"}');
INSERT INTO "events" VALUES(1,13,'{"event":"mode_changed","mode":"manual"}');
INSERT INTO "events" VALUES(1,14,'{"event":"level_changed","level":"max"}');
INSERT INTO "events" VALUES(1,15,'{"event":"sides_switched"}');
INSERT INTO "events" VALUES(1,16,'{"event":"said","by":"white","text":"it''s \"over\"; ありがとう"}');
INSERT INTO "events" VALUES(1,17,'{"event":"finished","outcome":{"resignation":"white"}}');
INSERT INTO "events" VALUES(1,18,'{"event":"finished","outcome":{"time":"black"}}');
INSERT INTO "events" VALUES(1,19,'{"event":"finished","outcome":{"won":"white"}}');
INSERT INTO "events" VALUES(1,20,'{"event":"finished","outcome":"drawn"}');
INSERT INTO "events" VALUES(1,21,'{"event":"resumed"}');
INSERT INTO "events" VALUES(1,22,'{"event":"count_began"}');
INSERT INTO "events" VALUES(1,23,'{"event":"marked","dead":[[0,0],[8,6]]}');
INSERT INTO "events" VALUES(1,24,'{"event":"accepted","by":"white"}');
INSERT INTO "events" VALUES(1,25,'{"event":"finished","outcome":{"black_lead":-2.5}}');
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
INSERT INTO "adaptive_results" VALUES(1,1,-2,1);
INSERT INTO "practice" VALUES('own 1',2,1700000000);
INSERT INTO "problems" VALUES(1,'book 9x9 B 0000000000000000','book','(;SZ[9];B[ee])');
COMMIT;
