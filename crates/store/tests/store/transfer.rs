//! Exporting all of one device's data, and importing it on another.

use std::collections::BTreeSet;

use ponnuki_library::{Filter, NewGame};
use ponnuki_records::Record;
use ponnuki_rules::Colour;
use ponnuki_store::{GameId, GameLog, Practice, Store};
use ponnuki_table::{AdaptiveLevel, Edition, Event, Settings};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::sample;

const NOTHING_NEW: &str = "Imported. New or longer games: 0. New studies: 0. New problems: 0.";

/// The tables of a club, and of a game hosted for a friend, which stay on their machine.
const NOT_A_PLAYERS: &str =
    "links members invitations challenges club_games directory rating_changes
    club_settings club_log club_orders tournaments entrants pairings teaching_boards assignments
    club_problems member_practice sqlite_sequence";

fn device() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(folder.path()).unwrap();
    (folder, store)
}

fn moves(vertices: &str) -> Vec<Event> {
    let size = Settings::new(Edition::None).size;
    let turns = vertices.split(' ').zip(Colour::BOTH.into_iter().cycle());
    turns.map(|(vertex, colour)| sample::played(size, colour, vertex)).collect()
}

fn play(store: &Store, vertices: &str) -> GameLog {
    store.create(&Settings::new(Edition::None), &moves(vertices)).unwrap()
}

fn record(sgf: &str) -> Record {
    ponnuki_records::read(sgf.as_bytes()).unwrap().into_first()
}

fn carry(from: &Store, to: &Store) -> String {
    to.import(from.export().unwrap()).unwrap().to_string()
}

fn games(store: &Store) -> Vec<Vec<Event>> {
    let mut ids: Vec<_> = store.games().unwrap().iter().map(|game| game.id).collect();
    ids.sort();
    ids.into_iter().map(|id| store.load(id).unwrap().events).collect()
}

/// Puts something in every table of a player's, each marked with `name`.
fn fill(store: &Store, name: &str, vertex: &str, streak: u32) {
    let game = play(store, vertex).id();
    store.add_adaptive_result(game, AdaptiveLevel::new(streak.try_into().unwrap()), true).unwrap();
    let imported = record(&format!("(;SZ[9]PB[{name}]PW[Cy]DT[2020];B[ee])"));
    store.add_games(&[NewGame::of(&imported).unwrap()]).unwrap();
    for id in [game, GameId(game.0 + 1)] {
        store.set_tags(id, &[name.to_owned()]).unwrap();
    }
    store.write_study(None, name, &[imported], &[]).unwrap();
    store.add_problems(Some(name), &[(name.to_owned(), format!("(;C[{name}])"))]).unwrap();
    store.set_practice("own 1", Practice { streak, due: Some(100) }).unwrap();
    store.set_practice("lesson ko", Practice { streak, due: None }).unwrap();
    store.store_review(name, "{}").unwrap();
    store.note_own_side(name, Colour::White, Some(name)).unwrap();
    store.set_rank_evidence(name, None, "{}").unwrap();
    store.update_series("Ann", "Bo", |series| series.games = streak).unwrap();
    store.note_fetched_game(7, streak.into()).unwrap();
}

/// How many rows each of a player's tables has.
fn rows(store: &Store) -> Vec<(String, u32)> {
    store.list_games(&Filter::default(), 0, 1).unwrap();
    let database = Connection::open(store.path()).unwrap();
    let mut names =
        database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    let names = names.query_map([], |row| row.get::<_, String>(0)).unwrap().flatten();
    let count = |name: String| {
        let query = format!("SELECT count(*) FROM {name}");
        (name, database.query_row(&query, [], |row| row.get(0)).unwrap())
    };
    names.filter(|name| !NOT_A_PLAYERS.split_whitespace().any(|it| it == name)).map(count).collect()
}

/// A new table fails this until `fill` writes to it and `transfer.rs` carries it.
#[test]
fn every_table_of_a_players_is_carried() {
    let ((_a, phone), (_b, laptop)) = (device(), device());
    fill(&phone, "ann", "D4", 3);
    let all = rows(&phone);
    assert!(all.iter().all(|(_, count)| *count > 0), "{all:?}");
    carry(&phone, &laptop);
    assert_eq!(rows(&laptop), all);
    for (from, to) in [(&phone, &laptop), (&laptop, &phone), (&phone, &phone)] {
        assert_eq!(carry(from, to), NOTHING_NEW);
        assert_eq!(rows(to), all);
    }
}

#[test]
fn two_devices_that_number_things_alike_each_keep_their_own_and_gain_the_others() {
    let ((_a, phone), (_b, laptop)) = (device(), device());
    fill(&phone, "ann", "D4", 3);
    std::thread::sleep(std::time::Duration::from_millis(5));
    fill(&laptop, "bo", "E5", 2);
    let news = "Imported. New or longer games: 2. New studies: 1. New problems: 1.";
    assert_eq!([carry(&phone, &laptop), carry(&laptop, &phone)], [news; 2]);
    assert_eq!(games(&laptop), [moves("E5"), moves("D4")]);
    for store in [&phone, &laptop] {
        let practice = store.practice().unwrap();
        for problem in store.own_problems().unwrap() {
            let streak = if problem.collection.unwrap() == "ann" { 3 } else { 2 };
            assert_eq!(practice[&format!("own {}", problem.id)].streak, streak);
        }
        assert_eq!(
            (practice["lesson ko"].streak, store.series("Ann", "Bo").unwrap().games),
            (3, 3)
        );
        let levels: Vec<_> =
            store.adaptive_results().unwrap().iter().map(|it| it.0.steps()).collect();
        assert_eq!(levels, [3, 2]);
        let listed = store.list_games(&Filter::default(), 0, 9).unwrap().games;
        let tagged = listed.into_iter().map(|game| (game.facts.players.black, game.tags.concat()));
        let expected = [("", "ann"), ("", "bo"), ("ann", "ann"), ("bo", "bo")];
        let expected = expected.map(|(name, tag)| (name.to_owned(), tag.to_owned()));
        assert_eq!(tagged.collect::<BTreeSet<_>>(), expected.into());
        for study in store.studies().unwrap() {
            let sgf = store.load_study(study.id).unwrap().unwrap().sgf;
            assert!(sgf.contains(&format!("PB[{}]", study.title)), "{sgf}");
        }
    }
}

#[test]
fn a_game_that_went_on_elsewhere_is_lengthened_or_else_kept_both_ways() {
    // The move on the phone, whether the game is on its board, and its games after the import.
    let cases: [(_, _, &[_]); 3] = [
        (None, false, &["D4 E5"]),
        (None, true, &["D4", "D4 E5"]),
        (Some("D4 F6"), false, &["D4 F6", "D4 E5"]),
    ];
    for (own_line, is_on_board, expected) in cases {
        let ((_a, phone), (_b, laptop)) = (device(), device());
        let mut log = play(&phone, "D4");
        carry(&phone, &laptop);
        laptop.resume(log.id()).unwrap().0.append(&moves("D4 E5")[1..]).unwrap();
        own_line.inspect(|line| log.append(&moves(line)[1..]).unwrap());
        let _log = is_on_board.then_some(log);
        for _ in 0..2 {
            carry(&laptop, &phone);
            assert_eq!(games(&phone), expected.iter().map(|it| moves(it)).collect::<Vec<_>>());
        }
        assert_eq!(phone.games().unwrap()[0].moves, 2);
    }
}

#[test]
fn the_first_releases_database_is_imported() {
    let (folder, store) = device();
    let old = folder.path().join("old.sqlite");
    Connection::open(&old).unwrap().execute_batch(include_str!("version_1.sql")).unwrap();
    store.import(std::fs::read(old).unwrap()).unwrap();
    assert!(games(&store).contains(&sample::events()));
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let ((_a, phone), (folder, laptop)) = (device(), device());
    fill(&phone, "ann", "D4", 3);
    let (sound, before) = (phone.export().unwrap(), rows(&laptop));
    let altered = |sql: &str| {
        let path = folder.path().join("altered.sqlite");
        std::fs::write(&path, &sound).unwrap();
        Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        std::fs::read(path).unwrap()
    };
    let endless = "DROP TABLE own_names; CREATE VIEW own_names AS
        WITH RECURSIVE all_names (folded, name, rowid) AS (SELECT 'a', 'a', 1 UNION ALL SELECT * FROM all_names)
        SELECT * FROM all_names";
    let cases = [
        (Vec::new(), "not a file of Ponnuki's data"),
        (b"(;SZ[9];B[ee];W[cc];B[gg])".to_vec(), "not a file of Ponnuki's data"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (altered("PRAGMA application_id = 1"), "not a file of Ponnuki's data"),
        (altered("PRAGMA user_version = 1000"), "newer Ponnuki"),
        (altered("DROP TABLE fetched_games"), "damaged"),
        (altered(endless), "damaged"),
    ];
    for (file, cause) in cases {
        let refusal = laptop.import(file).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(rows(&laptop), before);
    }
}
