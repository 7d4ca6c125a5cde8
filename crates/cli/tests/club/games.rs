use std::fs;

use serde_json::json;

use crate::running::Running;
use crate::wire::{Wire, get};

fn page(club: &Running, path: &str) -> String {
    String::from_utf8(get(club.address, path, "").1).unwrap()
}

#[test]
fn a_rated_game_is_played_to_its_count_before_a_watcher_and_moves_the_ladder() {
    let club = Running::start("serve");
    let (mut ann, bo, game) = club.pair(json!({ "size": "7", "clock": "10m", "rated": true }));
    let [mut black, mut white, mut watcher] =
        [Some(&*ann.key), Some(&*bo.key), None].map(|key| club.sit(key, game));
    for row in 0..7 {
        black.play(4, row).unwrap();
        white.play(5, row).unwrap();
    }
    for refused in [
        json!({ "game": { "type": "hint" } }),
        json!({ "game": { "type": "review" } }),
        json!({ "analyse": true }),
    ] {
        assert!(black.ask(refused).is_err());
    }
    black.ask(json!({ "game": { "type": "say", "text": "<b>thanks\u{1b}[2J" } })).unwrap();
    black.command("pass").unwrap();
    white.command("pass").unwrap();
    watcher.until("game", |view| view["phase"] == "counting" && view["computer_busy"] == false);
    black.command("accept").unwrap();
    white.command("accept").unwrap();

    let end = watcher.until("game", |view| view["phase"] == "finished");
    assert_eq!(end["messages"][0]["text"], "<b>thanks [2J");
    let result = end["outcome"]["result"].as_str().unwrap();
    assert!(result.starts_with("B+"), "{result}");
    let record = page(&club, &format!("/game/{game}.sgf"));
    assert!(record.contains(&format!("RE[{result}]")) && record.contains("PB[Ann]"), "{record}");
    ann.lobby.send(json!({ "type": "ladder" }));
    let ladder = ann.lobby.until("ladder", |_| true);
    assert_eq!(
        (&ladder[0]["name"], &ladder[0]["wins"], &ladder[1]["wins"]),
        (&json!("Ann"), &json!(1), &json!(0))
    );

    white.send(json!({ "game": { "type": "review" } }));
    let review = white.until("learn", |view| view["progress"].is_null());
    assert_eq!(review["leads"].as_array().unwrap().len(), 16);
    black.command("rematch").unwrap();
    white.command("rematch").unwrap();
    assert_ne!(watcher.view_at(0)["number"], game);
}

#[test]
fn the_ladder_gives_the_weaker_player_black_and_stones() {
    let club = Running::start("serve");
    let (mut strong, mut weak) = (club.member("Strong", "2k"), club.member("Weak", "7k"));
    let game = strong.challenge(&mut weak, json!({ "size": "19" }));
    let view = club.sit(None, game).view_at(0);
    assert_eq!(view["players"][0]["name"], "Weak");
    assert!(view["terms"].as_str().unwrap().ends_with("handicap 5"));
}

#[test]
fn the_computer_plays_and_holds_up_nobody_while_it_thinks() {
    let club = Running::start("serve --seconds 1000 --visits 1000000000");
    let mut cy = club.member("Cy", "30k");
    let mut against = |level: &str| {
        cy.lobby.send(
            json!({ "type": "play_computer", "size": "19", "level": level, "colour": "white" }),
        );
        club.sit(Some(&cy.key), cy.lobby.until("started", |_| true).as_u64().unwrap())
    };
    against("1").view_at(1);
    let mut waiting = against("max");
    assert_eq!(waiting.view_at(0)["computer_busy"], true);
    let (mut black, mut white) = club.boards(json!({ "size": "9" }));
    black.play(2, 2).unwrap();
    white.view_at(1);
}

#[test]
fn a_slow_game_is_taken_up_while_its_challenger_is_away_and_outlives_a_restart() {
    let mut club = Running::start("serve");
    let (mut ann, mut bo) = (club.member("Ann", "10k"), club.member("Bo", "10k"));
    ann.lobby.ask(json!({ "type": "challenge", "clock": "3d+1d", "rated": true })).unwrap();
    drop(ann.lobby);
    bo.lobby.ask(json!({ "type": "accept", "challenge": 1 })).unwrap();
    club.restart();
    // A personal link leads to the game that is waiting.
    let mut black = crate::wire::Wire::open(club.address, json!({ "version": 1, "key": ann.key }));
    assert!(
        black.view_at(0)["players"][0]["clock"]["milliseconds"].as_u64().unwrap() > 71 * 3_600_000
    );
    black.play(3, 3).unwrap();
}

#[test]
fn a_backup_taken_during_play_is_a_club_that_can_go_on() {
    let club = Running::start("serve");
    let (ann, bo, game) = club.pair(json!({ "size": "9" }));
    club.sit(Some(&ann.key), game).play(4, 4).unwrap();
    fs::create_dir(club.home.path().join("copy")).unwrap();
    club.output("serve backup copy/ponnuki.sqlite");
    assert!(page(&club, "/health").contains(r#""status":"ok""#));
    let restored =
        Running::start(&format!("serve --data {}", club.home.path().join("copy").display()));
    let mut white = restored.sit(Some(&bo.key), game);
    white.view_at(1);
    white.play(2, 2).unwrap();
}

#[test]
fn x15_the_directory_is_imported_exported_and_shown() {
    let club = Running::start("serve");
    club.member("Ann", "3d")
        .lobby
        .ask(json!({ "type": "contact", "text": "ann@example.org" }))
        .unwrap();
    let saved = "\u{FEFF}Bo  5k  room 12\r\n\r\nCy\t1d\x1b[2J\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    fs::write(club.home.path().join("go.players"), saved.collect::<Vec<_>>()).unwrap();
    club.output("players import");
    let expected = "Ann  3d  ann@example.org\nBo  5k  room 12\nCy  1d [2J\n";
    club.output("players export out");
    club.output("players import out");
    assert_eq!(fs::read_to_string(club.home.path().join("out")).unwrap(), expected);
    assert_eq!(club.output("players"), expected);
    assert_eq!(club.output(&format!("players --club {}", club.links[0])), expected);
    assert_eq!(page(&club, "/go.players"), expected);
}

#[test]
fn the_club_and_the_routes_of_release_0_1_still_serve() {
    let folder = tempfile::tempdir().unwrap();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");
    fs::copy(format!("{released}/0.1/club.sqlite"), folder.path().join("ponnuki.sqlite")).unwrap();
    let club = Running::start(&format!("serve --data {}", folder.path().display()));
    for route in fs::read_to_string(format!("{released}/routes.txt")).unwrap().lines() {
        let (path, words) = route.split_once(' ').unwrap();
        assert!(page(&club, path).contains(words), "{route}");
    }
    let key = fs::read_to_string(format!("{released}/0.1/member")).unwrap();
    let mut white = club.sit(Some(key.trim()), 1);
    assert_eq!(white.view_at(1)["messages"][0]["text"], "hello");
    white.play(2, 2).unwrap();
}

/// `packaging/stored_files.py` says what was done to make it.
#[test]
fn the_club_of_release_0_2_still_serves() {
    let folder = tempfile::tempdir().unwrap();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/0.2");
    fs::copy(format!("{released}/club.sqlite"), folder.path().join("ponnuki.sqlite")).unwrap();
    let club = Running::start(&format!("serve --data {}", folder.path().display()));
    let key = fs::read_to_string(format!("{released}/member")).unwrap();
    let mut white = club.sit(Some(key.trim()), 1);
    assert_eq!(white.view_at(1)["messages"][0]["text"], "hello");
    white.play(2, 2).unwrap();

    let hello = json!({ "version": 1, "lobby": true, "key": key.trim() });
    let mut organiser = Wire::open(club.address, hello);
    assert_eq!(organiser.until("lobby", |_| true)["club"], "Tengen club");
    let cases = [
        (json!({ "type": "games" }), "games", "W+"),
        (json!({ "type": "tournament", "id": 1 }), "tournament", "jigo"),
        (json!({ "type": "class", "act": "boards" }), "teaching_boards", "Bo"),
        (json!({ "type": "class", "act": "assignments" }), "assignments", "Week one"),
        (json!({ "type": "organise", "act": { "type": "log" } }), "log", "made Bo an organiser"),
    ];
    for (request, kind, words) in cases {
        let update = organiser.fetch(request, kind).to_string();
        assert!(update.contains(words), "{update}");
    }
}

#[test]
fn no_route_hides_a_file_of_the_page() {
    let (club, web) =
        (Running::start("serve"), concat!(env!("CARGO_MANIFEST_DIR"), "/../server/web"));
    let folders = fs::read_dir(web).unwrap().flatten().filter(|entry| entry.path().is_dir());
    for file in folders.flat_map(|folder| fs::read_dir(folder.path()).unwrap()).flatten() {
        let path = file.path().to_string_lossy()[web.len()..].replace('\\', "/");
        // Only the type checker reads declarations.
        if !path.ends_with(".d.ts") {
            assert!(get(club.address, &path, "").1 == fs::read(file.path()).unwrap(), "{path}");
        }
    }
}
