//! The terminal's own client plays on, while the server is killed and connections are cut.

use std::io;
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use ponnuki_client::join;
use ponnuki_room::{Input, Update};
use ponnuki_table::{Action, Command, Request, Spot, View};
use serde_json::json;

use crate::running::Running;
use crate::wire::get;

const KILLS: usize = 50;
const GAMES: usize = 3;
const MOST_MOVES: usize = 600;

/// Passes connections on, and keeps their near ends to be cut.
fn relay(to: SocketAddr) -> (SocketAddr, Arc<Mutex<Vec<TcpStream>>>) {
    let (listener, open) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<Mutex<Vec<_>>>::default());
    let (address, kept) = (listener.local_addr().unwrap(), open.clone());
    thread::spawn(move || {
        for (near, far) in listener
            .incoming()
            .flatten()
            .filter_map(|near| Some((near, TcpStream::connect(to).ok()?)))
        {
            let copy = |stream: &TcpStream| stream.try_clone().unwrap();
            kept.lock().unwrap().push(copy(&near));
            for (mut from, mut to) in [(copy(&near), copy(&far)), (far, near)] {
                _ = to.set_nodelay(true);
                thread::spawn(move || (io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both)));
            }
        }
    });
    (address, open)
}

/// Each side fills its own half of the board, so every move has one place and none is captured.
fn point(number: usize) -> Spot {
    Spot { x: (number / 2 % 25) as u8, y: (number / 50 + number % 2 * 13) as u8 }
}

/// `known` is the number of moves that this game's players have had acknowledged.
fn play(link: &str, known: &AtomicUsize, stop: &AtomicBool) {
    let mut link = join(&link.parse().unwrap()).unwrap();
    let (mut view, mut sent, mut acknowledged) = (None::<Box<View>>, None, 0);
    while !stop.load(SeqCst) {
        match link.updates.recv_timeout(Duration::from_millis(40)) {
            Ok(Update::Game(new)) => {
                assert!(new.move_number >= acknowledged, "move {acknowledged} was lost");
                view = Some(new);
            }
            Ok(Update::Done) => {
                acknowledged = sent.take().unwrap() + 1;
                known.fetch_max(acknowledged, SeqCst);
            }
            Ok(Update::Refused(_)) => sent = None,
            Ok(_) => {}
            Err(_) => {
                let ready = view
                    .as_ref()
                    .filter(|view| view.allowed.contains(&Action::Select) && sent.is_none());
                if let Some(number) =
                    ready.map(|view| view.move_number).filter(|&number| number < MOST_MOVES)
                {
                    (link.send)(Input::Game(Request::at(
                        Command::Select { at: point(number) },
                        number,
                    )));
                    sent = Some(number);
                }
            }
        }
    }
}

#[test]
fn killed_50_times_with_connections_cut_it_loses_no_move_and_doubles_none() {
    let mut club = Running::start("serve");
    let (address, open) = relay(club.address);
    let (known, stop) =
        (Arc::new([const { AtomicUsize::new(0) }; GAMES]), Arc::new(AtomicBool::new(false)));
    let mut players = Vec::new();
    for game in 0..GAMES {
        let [mut one, mut other] =
            ["Ann", "Bo"].map(|name| club.member(&format!("{name} {game}"), "5k"));
        let number = one.challenge(&mut other, json!({ "size": "25", "clock": "10h" }));
        for member in [one, other] {
            let (link, known, stop) = (
                format!("http://{address}/game/{number}#{}", member.key),
                known.clone(),
                stop.clone(),
            );
            players.push(thread::spawn(move || play(&link, &known[game], &stop)));
        }
    }
    let counts = || known.each_ref().map(|count| count.load(SeqCst));
    let every_game_goes_on = || {
        let (before, began) = (counts(), Instant::now());
        while counts()
            .into_iter()
            .zip(before)
            .any(|(now, before)| now == before && now < MOST_MOVES)
        {
            assert!(
                began.elapsed().as_secs() < 60 && !players.iter().any(|it| it.is_finished()),
                "{:?}",
                counts()
            );
            thread::sleep(Duration::from_millis(5));
        }
    };
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..KILLS {
        every_game_goes_on();
        open.lock()
            .unwrap()
            .retain(|stream| dice.bool() || stream.shutdown(Shutdown::Both).is_err());
        thread::sleep(Duration::from_millis(dice.u64(..120)));
        club.restart();
    }
    every_game_goes_on();
    stop.store(true, SeqCst);
    players.into_iter().for_each(|player| player.join().unwrap());

    for (game, acknowledged) in (1..).zip(counts()) {
        let record = ponnuki_records::read(&get(club.address, &format!("/game/{game}.sgf"), "").1)
            .unwrap()
            .into_first();
        let stored: Vec<_> = record
            .main_line()
            .filter_map(|node| record.play(node)?.1.point())
            .map(Spot::from)
            .collect();
        assert!(stored.len() >= acknowledged && acknowledged > KILLS);
        assert_eq!(stored, (0..stored.len()).map(point).collect::<Vec<_>>());
    }
}
