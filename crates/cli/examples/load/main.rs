//! Compares two builds of a club under load: `load OLD NEW ROUNDS GAMES LOBBIES SECONDS [COMPUTER_GAMES]`.
//!
//! A run starts `ponnuki serve` on a club of rated 19×19 games with clocks, seats both players at
//! each, and plays a move in each every ten seconds. A move's delay runs from sending it to the
//! opponent's socket having the view. Meanwhile the lobbies are open, and one more visitor makes or
//! withdraws a challenge every second. The computer's games, if any, keep it thinking throughout.
//!
//! Each round runs the old program, the new one with the same clients, and the new one with clients
//! that ask for what today's page does. Every other round goes in reverse, so that a machine whose
//! speed drifts favours none. With `-` for a program, its runs are left out.

mod seed;
mod server;
mod socket;

use std::path::Path;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::server::Server;
use crate::socket::{BYTES_RECEIVED, Socket};

const BETWEEN_MOVES: Duration = Duration::from_secs(10);
/// The files that a club keeps for itself, out of those that it may open, and a few to spare.
const OTHER_FILES: usize = 200;
/// How many games are connected at a time.
const CONNECTING_AT_ONCE: usize = 50;

/// What a run measures. Less is better for each but the last.
const FIGURES: [&str; 7] =
    ["median ms", "99% ms", "slowest ms", "peak MB", "cores", "MB sent/s", "moves/s"];
type Figures = [f64; FIGURES.len()];

#[derive(Clone, Copy)]
struct Load {
    games: usize,
    lobbies: usize,
    seconds: u64,
    computer_games: usize,
    /// How many games have both players connected. If the limit on open files allows no more, the
    /// players of the others connect in turn.
    games_with_two_sockets: usize,
}

/// What the clients of one run share.
struct Clients {
    address: String,
    /// Whether they take the lobby as changes, and count their clocks down themselves.
    are_like_the_page: bool,
    /// When each move was sent, and when it was passed on, if it has been.
    moves: Mutex<Vec<(Instant, Option<Instant>)>>,
}

impl Clients {
    async fn sit(&self, member: usize, game: usize) -> Result<Socket> {
        let hello = json!({ "version": 1, "key": seed::key_of(member), "game": game });
        let mut socket = Socket::open(&self.address, hello).await?;
        socket.until(r#""type":"game""#).await?;
        if self.are_like_the_page {
            socket.ask(json!({ "count_down": true }), "done").await?;
        }
        Ok(socket)
    }

    async fn enter_lobby(&self, member: usize) -> Result<Socket> {
        let (key, changes) = (seed::key_of(member), self.are_like_the_page);
        let hello = json!({ "version": 1, "key": key, "lobby": true, "changes": changes });
        let mut socket = Socket::open(&self.address, hello).await?;
        socket.until(r#""type":"lobby""#).await?;
        Ok(socket)
    }

    /// Plays a game for ever. The socket of the player to move comes first in `boards`.
    async fn play(
        self: Arc<Self>,
        game: usize,
        mut boards: Vec<Socket>,
        start: Instant,
    ) -> Result<()> {
        for (turn, number) in (0..).zip(seed::moves_played_in(game)..) {
            let listening =
                futures_util::future::select_all(boards.iter_mut().map(|it| Box::pin(it.listen())));
            tokio::select! {
                () = sleep_until(start + BETWEEN_MOVES * turn) => {}
                (error, ..) = listening => return Err(error),
            }
            let index = {
                let mut moves = self.moves.lock().unwrap();
                moves.push((Instant::now(), None));
                moves.len() - 1
            };
            boards[0].play(number).await?;
            boards.reverse();
            boards[0].until_move(number + 1).await?;
            self.moves.lock().unwrap()[index].1 = Some(Instant::now());
            if boards.len() == 1 {
                boards.clear();
                boards.push(self.sit(2 * game - number % 2, game).await?);
            }
        }
        Ok(())
    }

    async fn keep_challenging(self: Arc<Self>, member: usize) -> Result<()> {
        let mut lobby = self.enter_lobby(member).await?;
        loop {
            let challenge = lobby.ask(json!({ "type": "challenge" }), "challenged").await?;
            sleep(Duration::from_secs(1)).await;
            lobby.send(json!({ "type": "withdraw", "challenge": challenge })).await?;
            sleep(Duration::from_secs(1)).await;
        }
    }
}

/// Connects every client, each with a task that ends only if it fails.
async fn start(clients: &Arc<Clients>, load: Load) -> Result<JoinSet<Result<()>>> {
    let mut tasks = JoinSet::new();
    let numbers: Vec<usize> = (1..=load.games).collect();
    for games in numbers.chunks(CONNECTING_AT_ONCE) {
        let seat = async |&game: &usize| {
            let is_whites_move = seed::moves_played_in(game) % 2;
            let mut boards = vec![clients.sit(2 * game - 1 + is_whites_move, game).await?];
            if game <= load.games_with_two_sockets {
                boards.push(clients.sit(2 * game - is_whites_move, game).await?);
            }
            anyhow::Ok((game, boards))
        };
        for (game, boards) in futures_util::future::try_join_all(games.iter().map(seat)).await? {
            let phase = BETWEEN_MOVES.mul_f64(fastrand::Rng::with_seed(game as u64).f64());
            tasks.spawn(clients.clone().play(game, boards, Instant::now() + phase));
        }
    }
    for member in 1..=load.lobbies {
        let mut lobby = clients.enter_lobby(member).await?;
        tasks.spawn(async move { Err(lobby.listen().await) });
    }
    tasks.spawn(clients.clone().keep_challenging(2 * load.games));
    for member in 1..=load.computer_games {
        let request = json!({ "type": "play_computer", "level": "max", "colour": "white" });
        let game = clients.enter_lobby(member).await?.ask(request, "started").await?;
        let mut board = clients.sit(member, game.as_u64().context("no game")? as usize).await?;
        tasks.spawn(async move { Err(board.listen().await) });
    }
    Ok(tasks)
}

async fn measure(
    program: &str,
    club: &Path,
    load: Load,
    are_like_the_page: bool,
) -> Result<Figures> {
    let folder = tempfile::tempdir()?;
    fs::copy(club, folder.path().join("ponnuki.sqlite"))?;
    fs::File::open(folder.path().join("ponnuki.sqlite"))?.sync_all()?;
    let server = Server::start(program, folder.path())?;
    let (address, moves) = (server.address.clone(), Mutex::default());
    let clients = Arc::new(Clients { address, are_like_the_page, moves });
    let mut tasks = start(&clients, load).await?;
    sleep(BETWEEN_MOVES).await;

    let used =
        || anyhow::Ok((server.processor_seconds()?, BYTES_RECEIVED.load(Ordering::Relaxed) as f64));
    let (began, before) = (Instant::now(), used()?);
    sleep(Duration::from_secs(load.seconds)).await;
    let (ended, after) = (Instant::now(), used()?);
    sleep(Duration::from_secs(1)).await;
    if let Some(failed) = tasks.try_join_next() {
        failed?.context("a client failed")?;
    }
    tasks.shutdown().await;

    // A move that has still not been passed on counts with the time that it has waited so far.
    let moves = clients.moves.lock().unwrap();
    let measured = moves.iter().filter(|(sent, _)| (began..ended).contains(sent));
    let mut delays: Vec<_> =
        measured.map(|&(sent, seen)| seen.unwrap_or_else(Instant::now) - sent).collect();
    delays.sort();
    ensure!(!delays.is_empty(), "no move was played");
    let delay = |percent: usize| delays[(delays.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    let [cores, sent, moves] =
        [after.0 - before.0, (after.1 - before.1) / 1e6, delays.len() as f64]
            .map(|total| total / (ended - began).as_secs_f64());
    Ok([delay(50), delay(99), delay(100), server.peak_megabytes()?, cores, sent, moves])
}

fn medians(runs: &[Figures]) -> Option<Figures> {
    runs.first()?;
    Some(std::array::from_fn(|figure| {
        let mut values: Vec<f64> = runs.iter().map(|run| run[figure]).collect();
        values.sort_by(f64::total_cmp);
        values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
    }))
}

fn print_row(name: &str, cells: [impl std::fmt::Display; FIGURES.len()]) {
    println!("{name:<22}{}", cells.map(|cell| format!("{cell:>12}")).concat());
}

fn print_figures(name: &str, figures: Figures) {
    print_row(name, figures.map(|figure| format!("{figure:.2}")));
}

fn most_open_files() -> Result<usize> {
    let limits = fs::read_to_string("/proc/self/limits")?;
    let soft = limits
        .lines()
        .find_map(|line| line.strip_prefix("Max open files")?.split_whitespace().next());
    Ok(soft.context("no limit on open files")?.parse()?)
}

async fn compare(programs: [&str; 2], rounds: usize, load: Load) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let club = folder.path().join("club.sqlite");
    let [old, new] = programs;
    seed::make(if old == "-" { new } else { old }, load.games, &club).await?;

    print_row("", FIGURES);
    let mut kinds = [("old", old, false), ("new", new, false), ("new, as the page", new, true)]
        .map(|(name, program, is_page)| (name, program, is_page, Vec::new()));
    for round in 1..=rounds {
        for which in if round % 2 == 1 { [2, 1, 0] } else { [0, 1, 2] } {
            let (name, program, is_page, runs) = &mut kinds[which];
            if *program == "-" {
                continue;
            }
            // A program that can't bear the load must not cost the others their figures.
            let patience = Duration::from_secs(load.seconds + 120);
            let run = tokio::time::timeout(patience, measure(program, &club, load, *is_page)).await;
            match run.context("the clients could not all connect in time").flatten() {
                Ok(figures) => {
                    print_figures(name, figures);
                    runs.push(figures);
                }
                Err(error) => println!("{name:<22}{error:#}"),
            }
        }
    }
    let medians = kinds.each_ref().map(|(name, .., runs)| Some((name, medians(runs)?)));
    println!("\nMedians, and ratios to the old program's");
    for (name, figures) in medians.iter().flatten() {
        print_figures(name, *figures);
        if let Some((_, old)) = medians[0].filter(|(old, _)| old != name) {
            print_figures("", std::array::from_fn(|figure| figures[figure] / old[figure]));
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [old, new, rounds, games, lobbies, seconds, rest @ ..] = &arguments[..] else {
        bail!("usage: load OLD NEW ROUNDS GAMES LOBBIES SECONDS [COMPUTER_GAMES]");
    };
    let (games, lobbies, seconds): (usize, usize, _) =
        (games.parse()?, lobbies.parse()?, seconds.parse()?);
    let computer_games = rest.first().map_or(Ok(0), |count| count.parse())?;
    ensure!(lobbies < 2 * games, "each lobby is a player's");
    let spare = most_open_files()?.checked_sub(OTHER_FILES + games + lobbies + computer_games);
    let games_with_two_sockets = spare.context("too few files may be open")?.min(games);
    println!(
        "{games} games, {games_with_two_sockets} of them with both players connected, {lobbies} lobbies \
         and {computer_games} games with the computer, for {seconds} s"
    );
    let load = Load { games, lobbies, seconds, computer_games, games_with_two_sockets };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(compare([old, new], rounds.parse()?, load))
}
