//! Fetches a player's games for a board that has asked for them.

use std::ops::ControlFlow;

use ponnuki_client::{Fetched, fetch_from_ogs};
use ponnuki_room::FetchNews;
use ponnuki_store::Store;
use ponnuki_words::{Message, library as words, sentences};

/// A [`GameFetcher`](ponnuki_room::GameFetcher). It has a connection of its own to the database.
pub(crate) fn fetch_games(
    name: &str,
    tell: &mut dyn FnMut(Message) -> ControlFlow<()>,
) -> FetchNews {
    let fetched = match Store::of_player() {
        Ok(store) => fetch_from_ogs(&store, name, tell),
        Err(error) => Fetched { fault: Some(error.message()), ..Fetched::default() },
    };
    let has_games = fetched.fault.is_none() || fetched.tally.added + fetched.tally.known > 0;
    let parts = [has_games.then(|| fetched.summary()), fetched.fault.map(words::fetch_failed)];
    FetchNews::Ended {
        summary: sentences(parts.into_iter().flatten()),
        faults: fetched.tally.faults,
        has_games,
    }
}
