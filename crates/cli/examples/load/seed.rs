//! Makes the club that every run starts from. The older program plays one game, which is then
//! copied in its database, so both programs can open the result.

use std::path::Path;

use anyhow::Result;
use ring::digest::{SHA256, digest};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::server::Server;
use crate::socket::Socket;

/// The games stand evenly at every move from the first to this one.
const LONGEST: usize = 200;
/// The clock that the lobby offers first.
const CLOCK: &str = "10m+5x30s";

/// Members are numbered from 1, and game G is between members 2G − 1 and 2G.
pub(crate) fn key_of(member: usize) -> String {
    format!("{member:032x}")
}

pub(crate) fn moves_played_in(game: usize) -> usize {
    game * 37 % LONGEST
}

async fn join(address: &str, name: &str) -> Result<(Socket, Value)> {
    let mut lobby = Socket::open(address, json!({ "version": 1, "lobby": true })).await?;
    let key = lobby.ask(json!({ "type": "join", "name": name }), "key").await?;
    Ok((lobby, key))
}

async fn play_one_game(address: &str) -> Result<()> {
    let ((mut first, black), (mut second, white)) =
        (join(address, "Ann").await?, join(address, "Bo").await?);
    let terms = json!({ "type": "challenge", "clock": CLOCK, "rated": true });
    let challenge = first.ask(terms, "challenged").await?;
    let game = second.ask(json!({ "type": "accept", "challenge": challenge }), "started").await?;
    let sit = |key| Socket::open(address, json!({ "version": 1, "key": key, "game": game }));
    let mut boards = [sit(black).await?, sit(white).await?];
    for number in 0..LONGEST {
        boards[number % 2].play(number).await?;
        boards[1 - number % 2].until_move(number + 1).await?;
    }
    Ok(())
}

/// Writes a club of so many games to a `file`.
pub(crate) async fn make(program: &str, games: usize, file: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    play_one_game(&Server::start(program, folder.path())?.address).await?;
    let database = Connection::open(folder.path().join("ponnuki.sqlite"))?;
    database.execute_batch(
        "BEGIN;
         CREATE TEMP TABLE first_game AS SELECT * FROM games;
         CREATE TEMP TABLE first_events AS SELECT * FROM events;
         DELETE FROM events; DELETE FROM club_games; DELETE FROM games; DELETE FROM members;",
    )?;
    for member in 1..=2 * games {
        database.execute(
            "INSERT INTO members (id, name, folded, key_hash, joined, rating)
             VALUES (?1, 'Member ' || ?1, 'member' || ?1, ?2, 0, 50)",
            (member, digest(&SHA256, key_of(member).as_bytes()).as_ref()),
        )?;
    }
    for game in 1..=games {
        let copies = [
            "INSERT INTO games (id, settings, started, updated, game, size, moves, begun)
             SELECT ?1, settings, started, updated, game, size, ?2, 1 FROM first_game",
            "INSERT INTO events SELECT ?1, number, event FROM first_events WHERE number < ?2",
            "INSERT INTO club_games (game, home, away, spent)
             SELECT id, 2 * id - 1, 2 * id, 0 FROM games WHERE id = ?1 AND moves = ?2",
        ];
        for copy in copies {
            database.prepare_cached(copy)?.execute((game, moves_played_in(game)))?;
        }
    }
    database.execute_batch("COMMIT")?;
    database.execute("VACUUM INTO ?", [file.to_string_lossy()])?;
    Ok(())
}
