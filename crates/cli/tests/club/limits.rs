//! A club at the edge of what it takes: long answers, long headers, a full database, a bad log.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::running::Running;
use crate::wire::{Wire, get};

fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never came about");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// All the rows of a list, and how many pages they came in.
fn read_pages(lobby: &mut Wire, list: &str) -> (Vec<Value>, usize) {
    let (mut rows, mut pages, mut request) = (Vec::new(), 0, Some(json!({ "type": list })));
    while let Some(asked) = request.take() {
        lobby.send(asked);
        let page = lobby.until(list, |_| true);
        assert!(page.to_string().len() < 1 << 20);
        rows.extend(page.as_array().unwrap().iter().cloned());
        pages += 1;
        loop {
            let update = lobby.next().unwrap();
            match update["type"].as_str().unwrap() {
                "more" => {
                    request =
                        Some(json!({ "type": format!("{list}_page"), "from": update["body"] }))
                }
                "done" => break,
                _ => {}
            }
        }
    }
    (rows, pages)
}

#[test]
fn lists_of_several_megabytes_come_whole_in_pages() {
    let club = Running::start("serve");
    let database =
        rusqlite::Connection::open(club.home.path().join("club/ponnuki.sqlite")).unwrap();
    database
        .execute_batch(
            "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 3000)
             INSERT INTO members (name, folded, key_hash, joined, rating, contact)
             SELECT 'M' || n, 'm' || n, randomblob(32), 0, 3000 - n, printf('%.200c', '語') FROM numbers;
             INSERT INTO directory (line) SELECT 'Other ' || id || contact FROM members WHERE id <= 1000",
        )
        .unwrap();
    let mut lobby = club.lobby();
    let (ladder, pages) = read_pages(&mut lobby, "ladder");
    assert!(
        ladder.iter().map(|row| row["name"].clone()).eq((1..=3000).map(|n| json!(format!("M{n}"))))
    );
    let (directory, more_pages) = read_pages(&mut lobby, "directory");
    let whole = club.output("players");
    assert!(directory.iter().map(|line| line.as_str().unwrap()).eq(whole.lines()));
    assert!(directory.len() == 4000 && pages > 1 && more_pages > 2);
    assert!(club.output(&format!("players --club {}", club.links[0])) == whole);

    lobby.send(json!({ "type": "ladder_page", "from": 1, "count": 2, "find": "m299" }));
    let found = lobby.until("ladder", |_| true);
    assert_eq!(
        [&found[0]["name"], &found[1]["name"], &found[2]],
        [&json!("M2990"), &json!("M2991"), &Value::Null]
    );
}

#[test]
fn every_finished_game_can_be_reached_a_page_at_a_time() {
    let club = Running::start("serve");
    let (mut ann, mut bo) = (club.member("Ann", "10k"), club.member("Bo", "10k"));
    for _ in 0..7 {
        let game = ann.challenge(&mut bo, json!({ "size": "5" }));
        club.sit(Some(&ann.key), game).command("resign").unwrap();
    }
    let mut ids = Vec::new();
    for _ in 0..4 {
        ann.lobby.send(json!({ "type": "games", "before": ids.last(), "count": 2 }));
        let page = ann.lobby.until("games", |_| true);
        ids.extend(page.as_array().unwrap().iter().map(|game| game["id"].as_u64().unwrap()));
    }
    assert_eq!(ids, [7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn headers_are_refused_from_one_byte_past_the_stated_limit_however_they_arrive() {
    let club = Running::start("serve");
    for (bytes, status) in [(32_768, "200"), (32_769, "431"), (50_000, "431")] {
        for piece in [usize::MAX, 3000] {
            let start = "GET /health HTTP/1.1\r\nHost: club\r\nConnection: close\r\nX: ";
            let request = format!("{start}{}\r\n\r\n", "x".repeat(bytes - start.len() - 4));
            let mut stream = TcpStream::connect(club.address).unwrap();
            request.as_bytes().chunks(piece).for_each(|piece| _ = stream.write_all(piece));
            let mut answer = [0; 12];
            stream.read_exact(&mut answer).unwrap();
            assert_eq!(String::from_utf8_lossy(&answer[9..]), status, "{bytes}");
        }
    }
}

#[test]
fn the_log_tells_a_dropped_socket_from_a_message_that_is_too_long() {
    let club = Running::start("serve");
    // One is dropped with its view unread, which resets it, and the other after reading.
    let [mut unread, mut read] = [(); 2].map(|()| club.lobby());
    unread.0.get_mut().peek(&mut [0]).unwrap();
    read.next().unwrap();
    drop((unread, read));
    wait_until(|| club.log().matches("a socket was dropped").count() == 2);
    assert!(!club.log().contains("code=1009"));
    let mut long = club.lobby();
    long.send("x".repeat(70_000).into());
    wait_until(|| club.log().contains("code=1009"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_club_goes_on_when_its_log_is_full_closed_or_never_read() {
    let mut club = Running::start("serve");
    club.kill();
    for log in ["full", "closed", "never read"] {
        let full = || fs::File::options().write(true).open("/dev/full").unwrap().into();
        let mut command = club.command(&format!("serve --listen 127.0.0.1:0 --data {}", &log[..4]));
        command.stdout(Stdio::piped()).stderr(if log == "full" { full() } else { Stdio::piped() });
        let mut child = command.spawn().unwrap();
        let reader = child.stderr.take().filter(|_| log == "never read");
        // The smallest pipe fills after a few dozen lines.
        reader.iter().for_each(|pipe| _ = rustix::pipe::fcntl_setpipe_size(pipe, 4096).unwrap());
        let link = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        club.adopt(child, link.split('/').nth(2).unwrap().parse::<SocketAddr>().unwrap());

        (0..60).for_each(|number| _ = club.member(&format!("Pupil {number}"), "20k"));
        let (mut black, mut white) = club.boards(json!({}));
        black.play(3, 3).unwrap();
        white.command("resign").unwrap();
        assert!(get(club.address, "/health", "").0.contains(" 200 "), "{log}");
        club.kill();
    }
}

#[test]
fn the_database_never_passes_its_stated_size() {
    let mut club = Running::start("serve --max-megabytes 1");
    let (ann, bo, game) = club.pair(json!({}));
    let mut boards = [&ann, &bo].map(|member| club.sit(Some(&member.key), game));
    let say = json!({ "game": { "type": "say", "text": "𝄞".repeat(500) } });
    let refusal = (0..900).find_map(|turn| boards[turn % 2].ask(say.clone()).err());
    assert!(refusal.unwrap().contains("disk is full"));
    let database =
        rusqlite::Connection::open(club.home.path().join("club/ponnuki.sqlite")).unwrap();
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    assert!(database.query_row(size, [], |row| row.get::<_, u32>(0)).unwrap() <= 1 << 20);
    club.restart();
    let refusal = club.lobby().ask(json!({ "type": "join", "name": "Cy" })).unwrap_err();
    assert!(refusal.contains("nearly all of the disk"), "{refusal}");
}

#[test]
fn no_chat_can_reorder_the_text_around_it_even_if_an_earlier_release_stored_it() {
    let mut club = Running::start("serve");
    let (ann, _bo, game) = club.pair(json!({}));
    let mut board = club.sit(Some(&ann.key), game);
    for mark in ['\u{202A}', '\u{202B}', '\u{202D}', '\u{202E}', '\u{2066}', '\u{2067}', '\u{2068}']
    {
        board.ask(json!({ "game": { "type": "say", "text": format!("a{mark}b") } })).unwrap();
    }
    club.kill();
    let database =
        rusqlite::Connection::open(club.home.path().join("club/ponnuki.sqlite")).unwrap();
    let as_stored_before =
        "UPDATE events SET event = replace(event, 'a b', 'a' || char(8238) || 'b')
                            WHERE number = (SELECT max(number) FROM events)";
    assert_eq!(database.execute(as_stored_before, []).unwrap(), 1);
    club.restart();
    let view = club.sit(None, game).view_at(0);
    let texts: Vec<_> =
        view["messages"].as_array().unwrap().iter().map(|it| it["text"].clone()).collect();
    assert_eq!(texts, ["a b"; 7]);
}
