//! What a session needs of the stored library.

use ponnuki_library::{Filter, Found, NewGame, Pattern};
use ponnuki_records::Record;
use ponnuki_wire::{GameEntry, GameList};
use ponnuki_words::Message;

const GAMES_A_PAGE: usize = 30;

/// The games that were played here and those that were imported. Each has a number of its own.
#[doc(hidden)]
pub trait LibraryStorage {
    /// How many games a filter lets through, and up to `most` of them after the first `skipped`.
    fn list_games(
        &mut self,
        filter: &Filter,
        skipped: usize,
        most: usize,
    ) -> Result<(usize, Vec<GameEntry>), Message>;
    fn game_entry(&mut self, id: u32) -> Result<GameEntry, Message>;
    fn record(&mut self, id: u32) -> Result<Record, Message>;
    fn search(&mut self, pattern: &Pattern) -> Result<Found, Message>;
    fn tags(&mut self) -> Result<Vec<String>, Message>;

    /// Adds all of the games or none, and says how many were new.
    fn add_games(&mut self, games: &[NewGame]) -> Result<usize, Message>;
    fn delete_game(&mut self, id: u32) -> Result<(), Message>;
    fn restore_game(&mut self, id: u32) -> Result<(), Message>;
    fn set_tags(&mut self, id: u32, tags: &[String]) -> Result<(), Message>;
    fn set_own_names(&mut self, names: &[String]) -> Result<(), Message>;

    fn queue_reviews(&mut self, filter: &Filter) -> Result<(), Message>;
    /// The first game that waits for a review, and how many wait.
    fn next_to_review(&mut self) -> Result<Option<(u32, usize)>, Message>;
    /// Takes one game out of the queue, or with `None` all of them.
    fn unqueue_review(&mut self, game: Option<u32>) -> Result<(), Message>;
}

/// A page of the list, counted from 1, or the last page if there are fewer.
pub(crate) fn list_page(
    library: &mut dyn LibraryStorage,
    filter: &str,
    page: usize,
) -> Result<GameList, Message> {
    let (conditions, mut list) = (Filter::parse(filter)?, GameList::default());
    let skipped = page.saturating_sub(1).saturating_mul(GAMES_A_PAGE);
    (list.total, list.games) = library.list_games(&conditions, skipped, GAMES_A_PAGE)?;
    (list.page, list.pages) = (page.max(1), list.total.div_ceil(GAMES_A_PAGE).max(1));
    if list.page > list.pages {
        return list_page(library, filter, list.pages);
    }
    list.tags = library.tags()?;
    Ok(list)
}
