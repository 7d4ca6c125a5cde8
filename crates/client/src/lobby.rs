//! What a program asks of a club's lobby.

use ponnuki_table::Options;
use ponnuki_wire::lobby::{GuestTable, LobbyInput};
use ponnuki_words::Language;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use tokio::time::timeout;

use crate::address::Address;
use crate::socket::{JoinError, Socket, TIME_TO_ANSWER, lost, runtime};

/// The body of the last update of each type that an input has caused.
struct Answer(Map<String, Value>);

impl Answer {
    fn take<T: DeserializeOwned>(&mut self, kind: &str) -> Result<T, JoinError> {
        serde_json::from_value(self.0.remove(kind).unwrap_or_default())
            .map_err(|_| lost(Language::ENGLISH))
    }
}

async fn enter(address: &Address) -> Result<Socket, JoinError> {
    let mut address = address.clone();
    (address.hello.lobby, address.hello.game) = (true, None);
    Ok(Socket::open(&address).await?.0)
}

async fn ask(socket: &mut Socket, input: LobbyInput) -> Result<Answer, JoinError> {
    socket.send(&json!(input)).await?;
    let reading = async {
        let mut bodies = Map::new();
        loop {
            let mut update = socket.receive().await?;
            let body = update["body"].take();
            match update["type"].as_str().unwrap_or_default() {
                "done" => return Ok(Answer(bodies)),
                "refused" => {
                    return Err(JoinError::Refused(ponnuki_words::safe_line(
                        body.as_str().unwrap_or_default(),
                    )));
                }
                kind => _ = bodies.insert(kind.to_owned(), body),
            }
        }
    };
    timeout(TIME_TO_ANSWER, reading).await.map_err(|_| lost(Language::ENGLISH))?
}

/// Fetches a club's directory of players.
///
/// # Errors
///
/// If the club can't be reached, or shows it only to members.
pub fn club_directory(address: &Address) -> Result<Vec<String>, JoinError> {
    /// No club has more, so a server that claims to can't keep us asking.
    const MOST_PAGES: usize = 100;
    runtime()?.block_on(async {
        let (mut socket, mut lines) = (enter(address).await?, Vec::new());
        let mut input = LobbyInput::Directory;
        for _ in 0..MOST_PAGES {
            let mut answer = ask(&mut socket, input).await?;
            lines.extend(answer.take::<Vec<String>>("directory")?);
            let Some(from) = answer.take("more")? else { return Ok(lines) };
            input = LobbyInput::DirectoryPage { from, count: None };
        }
        Err(lost(Language::ENGLISH))
    })
}

/// The links to a table at a club.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TableLinks {
    /// For the guest.
    pub friend: String,
    /// For anyone who may look on at that club.
    pub watchers: String,
    /// For whoever opened it.
    pub own: String,
}

/// Opens a table for a guest at a club, from a `saved` game in SGF if there is one. If the address
/// has a member's key, the table is that member's.
///
/// # Errors
///
/// If the club can't be reached, or refuses.
pub fn open_table(
    address: &Address,
    options: Options,
    saved: Option<String>,
) -> Result<TableLinks, JoinError> {
    let GuestTable { game, guest_key, host_key } = runtime()?.block_on(async {
        let input = LobbyInput::OpenTable { options: Box::new(options), saved };
        ask(&mut enter(address).await?, input).await?.take("table")
    })?;
    let watchers = format!("{}/game/{game}", address.origin());
    let link = |key: &str| ponnuki_words::safe_line(&format!("{watchers}#{key}"));
    let own_key = host_key.or(address.hello.key.clone()).unwrap_or_default();
    Ok(TableLinks { friend: link(&guest_key), own: link(&own_key), watchers })
}
