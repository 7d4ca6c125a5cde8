//! The library in the player's database.

use ponnuki_activity::LibraryStorage;
use ponnuki_library::{Facts, Filter, Found, NewGame, Pattern};
use ponnuki_records::Record;
use ponnuki_store::{GameId, ListedGame, Store};
use ponnuki_wire::GameEntry;
use ponnuki_words::Message;

use super::database::Database;

impl LibraryStorage for Database {
    fn list_games(
        &mut self,
        filter: &Filter,
        skipped: usize,
        most: usize,
    ) -> Result<(usize, Vec<GameEntry>), Message> {
        let page = self.with(|store| store.list_games(filter, skipped, most))?;
        Ok((page.total, page.games.into_iter().map(entry).collect()))
    }

    fn game_entry(&mut self, id: u32) -> Result<GameEntry, Message> {
        self.with(|store| store.listed_game(GameId(id))).map(entry)
    }

    fn record(&mut self, id: u32) -> Result<Record, Message> {
        self.with(|store| store.game_record(GameId(id)))
    }

    fn search(&mut self, pattern: &Pattern) -> Result<Found, Message> {
        self.with(|store| store.search(pattern))
    }

    fn tags(&mut self) -> Result<Vec<String>, Message> {
        self.with(Store::tags)
    }

    fn add_games(&mut self, games: &[NewGame]) -> Result<usize, Message> {
        self.with(|store| store.add_games(games))
    }

    fn delete_game(&mut self, id: u32) -> Result<(), Message> {
        self.with(|store| store.delete_game(GameId(id)))
    }

    fn restore_game(&mut self, id: u32) -> Result<(), Message> {
        self.with(|store| store.restore_game(GameId(id)))
    }

    fn set_tags(&mut self, id: u32, tags: &[String]) -> Result<(), Message> {
        self.with(|store| store.set_tags(GameId(id), tags))
    }

    fn set_own_names(&mut self, names: &[String]) -> Result<(), Message> {
        self.with(|store| store.set_own_names(names))
    }

    fn queue_reviews(&mut self, filter: &Filter) -> Result<(), Message> {
        self.with(|store| store.queue_reviews(filter))
    }

    fn next_to_review(&mut self) -> Result<Option<(u32, usize)>, Message> {
        Ok(self.with(Store::next_to_review)?.map(|(id, waiting)| (id.0, waiting)))
    }

    fn unqueue_review(&mut self, game: Option<u32>) -> Result<(), Message> {
        self.with(|store| store.unqueue_review(game.map(GameId)))
    }
}

fn entry(game: ListedGame) -> GameEntry {
    let (Facts { players, ranks, date, event, result }, mut entry) =
        (game.facts, GameEntry::default());
    (entry.players, entry.ranks) = ([players.black, players.white], [ranks.black, ranks.white]);
    (entry.id, entry.played, entry.event, entry.game) = (game.id.0, date, event, game.game);
    (entry.size, entry.moves, entry.tags) = (game.size, game.moves, game.tags);
    entry.result = Some(result).filter(|result| !result.is_empty());
    (entry.imported, entry.elsewhere) = (game.is_imported, game.in_use);
    entry.own_side = game.own_side.map(Into::into);
    entry
}
