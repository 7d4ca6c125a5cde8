//! Fetches a player's finished games from online-go.com, through its public API.
//!
//! The server lists games in pages of 50 and refuses a page past the 100th. It answers 429 when it
//! wants a pause, and 403 for the record of a private game.

use std::io::Cursor;
use std::ops::ControlFlow;
use std::thread;
use std::time::Duration;

use ponnuki_library::{ImportTally, Importer};
use ponnuki_store::Store;
use ponnuki_words::{Message, library as words, safe_line, sentences, verbatim};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use ureq::Agent;

use crate::download::{agent_for, connection};
use crate::retry::{LONGEST_PAUSE, TRIES_WHILE_BUSY, asked_pause, is_busy, usual_pause};

const GAMES_A_PAGE: usize = 50;
const MOST_PAGES: usize = 100;
const MOST_BYTES: u64 = 10_000_000;
const PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_NAME: usize = 100;

#[derive(Deserialize)]
struct Page<T> {
    count: usize,
    next: Option<String>,
    results: Vec<T>,
}

#[derive(Deserialize)]
struct Player {
    id: i64,
    username: String,
}

#[derive(Deserialize)]
struct Game {
    id: i64,
    #[serde(default)]
    annulled: bool,
    ended: Option<String>,
}

/// How a fetch ended. All that it has added stays, however that was.
#[derive(Debug, Default)]
#[doc(hidden)]
pub struct Fetched {
    pub tally: ImportTally,
    pub private: usize,
    pub annulled: usize,
    /// Whether the player has more games than the server lists.
    pub is_cut_short: bool,
    /// Why it stopped early.
    pub fault: Option<Message>,
}

impl Fetched {
    /// Its counts in sentences, without the fault.
    pub fn summary(&self) -> Message {
        let remarks = [
            Some(self.tally.summary()),
            (self.private > 0).then(|| words::private_games(self.private)),
            (self.annulled > 0).then(|| words::annulled_games(self.annulled)),
            self.is_cut_short.then(|| words::only_the_latest(GAMES_A_PAGE * MOST_PAGES)),
        ];
        sentences(remarks.into_iter().flatten())
    }
}

/// Adds the games of the player with this name that were not fetched before, the latest first.
///
/// `PONNUKI_OGS` names another address for the server. `tell` hears how it is going at least once a
/// second while the server answers, and can stop it.
#[doc(hidden)]
pub fn fetch_from_ogs(
    store: &Store,
    name: &str,
    tell: &mut dyn FnMut(Message) -> ControlFlow<()>,
) -> Fetched {
    let address =
        std::env::var("PONNUKI_OGS").unwrap_or_else(|_| "https://online-go.com".to_owned());
    let mut fetched = Fetched::default();
    let agent = agent_for(&address, PATIENCE).map_err(|error| verbatim(error.to_string()));
    let api = format!("{}/api/v1", address.trim_end_matches('/'));
    fetched.fault = agent
        .and_then(|agent| Server { agent, api, tell }.fetch(store, name.trim(), &mut fetched))
        .err();
    fetched
}

struct Server<'a> {
    agent: Agent,
    api: String,
    tell: &'a mut dyn FnMut(Message) -> ControlFlow<()>,
}

impl Server<'_> {
    fn fetch(&mut self, store: &Store, name: &str, fetched: &mut Fetched) -> Result<(), Message> {
        let player = self.find_player(name)?;
        let mut known = store.fetched_games(player)?;
        for number in 1..=MOST_PAGES {
            let (size, number) = (GAMES_A_PAGE.to_string(), number.to_string());
            let query = [
                ("ended__isnull", "false"),
                ("ordering", "-ended"),
                ("page_size", &size),
                ("page", &number),
            ];
            let page: Page<Game> = self.json(&format!("players/{player}/games/"), &query)?;
            let reaches_known_games = page.results.iter().any(|game| known.contains(&game.id));
            for game in page.results.iter().filter(|game| game.ended.is_some()) {
                if !known.contains(&game.id) {
                    self.tell(words::fetching(known.len() + 1, page.count.max(known.len() + 1)))?;
                    if self.fetch_game(store, game, fetched)? {
                        store.note_fetched_game(player, game.id)?;
                        known.insert(game.id);
                    }
                }
            }
            // An earlier fetch that was interrupted has left older games, so the counts must agree too.
            if page.next.is_none() || reaches_known_games && known.len() >= page.count {
                return Ok(());
            }
        }
        fetched.is_cut_short = true;
        Ok(())
    }

    fn find_player(&mut self, name: &str) -> Result<i64, Message> {
        let unknown = || {
            words::no_such_player(safe_line(&String::from_iter(name.chars().take(LONGEST_NAME))))
        };
        if name.is_empty() || name.chars().count() > LONGEST_NAME {
            return Err(unknown());
        }
        let page: Page<Player> = self.json("players/", &[("username", name)])?;
        let mut players = page.results.into_iter();
        players
            .find(|it| it.username.to_lowercase() == name.to_lowercase())
            .map(|it| it.id)
            .ok_or_else(unknown)
    }

    /// Says whether the game is dealt with for good.
    fn fetch_game(
        &mut self,
        store: &Store,
        game: &Game,
        fetched: &mut Fetched,
    ) -> Result<bool, Message> {
        if game.annulled {
            fetched.annulled += 1;
            return Ok(true);
        }
        let name = words::server_game(game.id.to_string()).to_string();
        match self.get(&format!("games/{}/sgf", game.id), &[])? {
            (200, sgf) => {
                let mut importer = Importer::new(|games, _| Ok(store.add_games(games)?));
                importer.tally = std::mem::take(&mut fetched.tally);
                let stored =
                    importer.add_file(&name, Cursor::new(sgf)).and_then(|()| importer.flush());
                fetched.tally = importer.tally;
                stored?;
            }
            (401 | 403, _) => fetched.private += 1,
            (status, _) => {
                fetched.tally.leave_out(&name, words::server_answers(status.to_string()));
                return Ok(status == 404);
            }
        }
        Ok(true)
    }

    fn json<T: DeserializeOwned>(
        &mut self,
        path: &str,
        query: &[(&str, &str)],
    ) -> Result<T, Message> {
        match self.get(path, query)? {
            (200, body) => {
                serde_json::from_slice(&body).map_err(|_| words::server_not_understood())
            }
            (status, _) => Err(words::server_answers(status.to_string())),
        }
    }

    /// The status and the body. It waits and tries again while the server is busy.
    fn get(&mut self, path: &str, query: &[(&str, &str)]) -> Result<(u16, Vec<u8>), Message> {
        let broken = |error: ureq::Error| verbatim(connection(error).to_string());
        for tries in 1..=TRIES_WHILE_BUSY {
            let request =
                self.agent.get(format!("{}/{path}", self.api)).query_pairs(query.iter().copied());
            let mut response = request.call().map_err(broken)?;
            if !is_busy(response.status()) {
                let body = response.body_mut().with_config().limit(MOST_BYTES).read_to_vec();
                return Ok((response.status().as_u16(), body.map_err(broken)?));
            }
            let pause = asked_pause(response.headers()).unwrap_or(usual_pause(tries + 1));
            if pause > LONGEST_PAUSE || tries == TRIES_WHILE_BUSY {
                break;
            }
            for left in (1..=pause.as_secs_f64().ceil() as u64).rev() {
                self.tell(words::server_wants_pause(left))?;
                thread::sleep(Duration::from_secs(1));
            }
        }
        Err(words::server_busy())
    }

    fn tell(&mut self, news: Message) -> Result<(), Message> {
        (self.tell)(news).continue_value().ok_or_else(words::fetch_stopped)
    }
}
