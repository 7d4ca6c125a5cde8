//! Fetches a player's games from a server, on a thread of its own.

use std::ops::ControlFlow;
use std::thread;

use ponnuki_activity::{FetchNews, SessionInput};
use ponnuki_engine::Cancel;
use ponnuki_words::Message;

use crate::engine_thread::Post;

/// Adds the games of the player with a name to the library, and gives the news of how that ended.
/// It tells its second argument how it is going, and stops if that says so.
#[doc(hidden)]
pub type GameFetcher = fn(&str, &mut dyn FnMut(Message) -> ControlFlow<()>) -> FetchNews;

/// A fetch that is under way. Dropping it stops it, after the game that is being fetched.
pub(crate) struct Fetch(Cancel);

impl Fetch {
    pub(crate) fn start(fetcher: GameFetcher, name: String, post: Post) -> Self {
        let cancel = Cancel::new();
        let stop = cancel.clone();
        thread::spawn(move || {
            let ended = fetcher(&name, &mut |text| {
                post(SessionInput::Fetch(FetchNews::Progress(text)));
                if stop.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            post(SessionInput::Fetch(ended));
        });
        Self(cancel)
    }
}

impl Drop for Fetch {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
