//! Tables for guests. A guest is stored as a member who has one opponent and no place on the ladder.

use std::net::IpAddr;
use std::time::Duration;

use ponnuki_table::{Event, Settings, Table};

use super::database::ClubStore;
use super::games::add_game;
use super::members::{KeyHash, Member, MemberId, member};
use crate::game_log::now;
use crate::{GameId, StoreError};

impl ClubStore {
    /// Stores a new game between a `host` and a guest, and returns it with both, the host first.
    /// With no `host`, the host is a guest too. The `keys` are the host's and the guest's.
    pub fn open_guest_table(
        &self,
        (settings, events): (Settings, Vec<Event>),
        host: Option<MemberId>,
        keys: [KeyHash; 2],
        address: IpAddr,
    ) -> Result<(GameId, [Member; 2]), StoreError> {
        let table = Table::replay(settings, &events, Duration::ZERO);
        self.writer.write(move |database| {
            let settings = table.settings();
            let add_guest = |colour, key: KeyHash| {
                // No name folds to one with a # in it, so a guest takes no name from anyone.
                let add = "INSERT INTO members (name, folded, key_hash, joined, rating, is_guest, address)
                           VALUES (?1, '#' || hex(?2), ?2, ?3, 0, 1, ?4)";
                let values = (&settings.players[colour].name, key.0, now(), address.to_string());
                database.execute(add, values).map(|_| MemberId(database.last_insert_rowid() as u32))
            };
            let home = host.map_or_else(|| add_guest(settings.home, keys[0]), Ok)?;
            let away = add_guest(settings.home.opponent(), keys[1])?;
            let id = add_game(database, (home, Some(away)), &events, &table)?;
            Ok((id, [member(database, home)?, member(database, away)?]))
        })
    }
}
