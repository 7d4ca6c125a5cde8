//! Fetching games, from a local server that pages, limits and fails as online-go.com does.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::json;
use tempfile::TempDir;

use crate::{ponnuki, text};

const PRIVATE: usize = 3;
const ANNULLED: usize = 5;

#[derive(Default)]
struct Server {
    /// The games are numbered from 1, the oldest first.
    games: usize,
    /// The records that have been asked for.
    asked: Vec<usize>,
    /// The answer that a record gets the next time, in place of itself.
    faults: HashMap<usize, &'static str>,
    paused_until: Option<Instant>,
    was_impatient: bool,
}

impl Server {
    fn answer(&mut self, target: &str) -> (&'static str, String) {
        self.was_impatient |= self.paused_until.is_some_and(|end| Instant::now() < end);
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let query: HashMap<_, _> =
            query.split('&').filter_map(|pair| pair.split_once('=')).collect();
        let page = |count: usize, has_next: bool, results| {
            (
                "200 OK",
                json!({"count": count, "next": has_next.then_some("more"), "results": results})
                    .to_string(),
            )
        };
        match path.trim_matches('/').split('/').collect::<Vec<_>>()[2..] {
            ["players"] if query["username"] == "Ann%20%26%20co" => {
                page(1, false, vec![json!({"id": 7, "username": "Ann & co"})])
            }
            ["players"] => page(0, false, Vec::new()),
            ["players", "7", "games"] => {
                assert_eq!((query["ordering"], query["ended__isnull"]), ("-ended", "false"));
                let (size, number): (usize, usize) =
                    (query["page_size"].parse().unwrap(), query["page"].parse().unwrap());
                let games =
                    (1..=self.games).rev().skip((number - 1) * size.min(50)).take(size.min(50));
                let games = games.map(|id| json!({"id": id, "annulled": id == ANNULLED, "ended": "2024-03-09T18:30:00Z"}));
                page(self.games, number * size.min(50) < self.games, games.collect())
            }
            ["games", id, "sgf"] => {
                let id: usize = id.parse().unwrap();
                self.asked.push(id);
                let fault = self.faults.remove(&id).or((id == PRIVATE).then_some("403 Forbidden"));
                self.paused_until = fault
                    .filter(|it| it.ends_with(": 1"))
                    .map(|_| Instant::now() + Duration::from_secs(1));
                let sgf =
                    format!("(;FF[4]SZ[9]PB[Ann & co]PW[player {id}]\n;B[ee]\n(;W[cc]\n(;B[gg])))");
                fault.map_or(("200 OK", sgf), |status| (status, r#"{"detail": "No."}"#.into()))
            }
            _ => ("404 Not Found", String::new()),
        }
    }
}

/// Gives the server, and a function that fetches a player's games and returns all that is said.
fn start(games: usize) -> (Arc<Mutex<Server>>, impl Fn(&str) -> (bool, String)) {
    let (listener, server) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        Arc::new(Mutex::new(Server { games, ..Server::default() })),
    );
    let (address, shared, home) = (
        format!("http://{}", listener.local_addr().unwrap()),
        server.clone(),
        TempDir::new().unwrap(),
    );
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head: Vec<_> = BufReader::new(&stream)
                .lines()
                .map_while(Result::ok)
                .take_while(|it| !it.is_empty())
                .collect();
            let (status, body) = shared.lock().unwrap().answer(head[0].split(' ').nth(1).unwrap());
            _ = write!(
                stream,
                "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            );
        }
    });
    let fetch = move |name: &str| {
        let mut command = ponnuki(&["games", "import", "--ogs", name]);
        let output =
            command.env("PONNUKI_HOME", home.path()).env("PONNUKI_OGS", &address).output().unwrap();
        (output.status.success(), format!("{}{}", text(&output.stdout), text(&output.stderr)))
    };
    (server, fetch)
}

#[test]
fn every_page_is_fetched_and_later_only_the_new_games() {
    let (server, fetch) = start(60);
    server.lock().unwrap().faults.insert(40, "429 Too Many Requests\r\nRetry-After: 1");
    let (is_done, said) = fetch("Ann & co");
    assert!(is_done && said.starts_with("Added 58 games. 1 is private. 1 was annulled."), "{said}");
    assert!(!server.lock().unwrap().was_impatient);

    *server.lock().unwrap() = Server { games: 62, ..Server::default() };
    assert!(fetch("Ann & co").1.starts_with("Added 2 games.\n"));
    assert_eq!(server.lock().unwrap().asked, [62, 61]);
}

#[test]
fn a_fetch_that_fails_keeps_its_games_and_the_next_gets_the_rest() {
    let (server, fetch) = start(110);
    server.lock().unwrap().faults =
        [(105, "500 Oops"), (8, "429 Too Many Requests\r\nRetry-After: 86400")].into();
    let (is_done, said) = fetch("Ann & co");
    assert!(!is_done && said.starts_with("Added 101 games. 1 could not be read."), "{said}");
    assert!(said.contains("game 105 of online-go.com") && said.contains("too busy"), "{said}");

    server.lock().unwrap().asked.clear();
    assert!(fetch("Ann & co").0);
    assert_eq!(server.lock().unwrap().asked, [105, 8, 7, 6, 4, 3, 2, 1]);
}

#[test]
fn a_name_that_does_not_exist_is_said_so() {
    let (is_done, said) = start(0).1("nobody\x1b");
    assert!(
        !is_done && said.contains("has no player called “nobody") && !said.contains('\x1b'),
        "{said}"
    );
}
