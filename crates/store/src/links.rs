//! The links that `ponnuki host` has given out, so that they outlive the program.

use rusqlite::OptionalExtension;

use crate::{GameId, KeyHash, Store, StoreError};

impl Store {
    /// Notes that each of these keys now leads to `game`, in the place with that name.
    pub fn point_links(&self, links: &[(KeyHash, &str)], game: GameId) -> Result<(), StoreError> {
        self.write(|database| {
            let mut point = database.prepare("INSERT OR REPLACE INTO links VALUES (?, ?, ?)")?;
            for (key, place) in links {
                point.execute((key.0, game.0, place))?;
            }
            Ok(())
        })
    }

    /// The game that a key leads to, unless that is over.
    pub fn linked_game(&self, key: KeyHash) -> Result<Option<GameId>, StoreError> {
        let query =
            "SELECT id FROM links JOIN games ON id = links.game WHERE hash = ? AND result IS NULL";
        self.read(|database| {
            Ok(database.query_row(query, [key.0], |row| row.get(0).map(GameId)).optional()?)
        })
    }

    /// Every key that leads to a game, with the name of its place.
    pub fn links_to(&self, game: GameId) -> Result<Vec<(KeyHash, String)>, StoreError> {
        self.read(|database| {
            let mut query = database.prepare("SELECT hash, place FROM links WHERE game = ?")?;
            let rows = query.query_map([game.0], |row| Ok((KeyHash(row.get(0)?), row.get(1)?)))?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }
}
