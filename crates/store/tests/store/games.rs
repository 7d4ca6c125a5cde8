use std::sync::Barrier;
use std::thread;

use ponnuki_rules::{Colour, SmallGame, Variant};
use ponnuki_store::{GameId, GameLog, Store, StoreError};
use ponnuki_table::{Edition, Event, Outcome, Series, Settings};
use tempfile::TempDir;

use crate::sample;

fn two_copies() -> (TempDir, Store, Store) {
    let folder = TempDir::new().unwrap();
    let [one, other] = [(); 2].map(|()| Store::open(folder.path()).unwrap());
    (folder, one, other)
}

fn black_at(vertex: &str) -> [Event; 1] {
    [sample::played(Settings::new(Edition::None).size, Colour::Black, vertex)]
}

fn begin(store: &Store) -> GameLog {
    let mut log = store.create(&Settings::new(Edition::None), &[]).unwrap();
    log.append(&black_at("D4")).unwrap();
    log
}

#[test]
fn every_setting_and_event_comes_back() {
    let (_folder, store, other) = two_copies();
    let events = sample::events();
    let mut log = store.create(&sample::settings(), &events[..2]).unwrap();
    events[2..].chunks(3).for_each(|events| log.append(events).unwrap());
    let game = other.load(log.id()).unwrap();
    assert_eq!((game.settings, game.events), (sample::settings(), events));

    let variants =
        [Variant::Go, Variant::Small(SmallGame::Capture), Variant::Small(SmallGame::GoBang)];
    let clocks = ["", "1m", "1m+2s", "1m+2s max 3m", "1m+3x4s"];
    for (index, (edition, clock)) in Edition::ALL.into_iter().zip(clocks).enumerate() {
        let mut settings = Settings::new(edition);
        (settings.variant, settings.clock) = (variants[index % 3], clock.parse().ok());
        let log = store.create(&settings, &[]).unwrap();
        assert_eq!(other.load(log.id()).unwrap().settings, settings);
    }
}

#[test]
fn a_stored_game_exports_as_it_stands() {
    let (_folder, store, _) = two_copies();
    let log = store.create(&sample::settings(), &sample::events()).unwrap();
    let sgf = store.load(log.id()).unwrap().record().to_sgf();
    let record = ponnuki_records::read(sgf.as_bytes()).unwrap().into_first();
    let facts = ["PB", "PW", "WR", "RE", "TM", "OT"].map(|name| record.info(name).unwrap());
    assert_eq!(facts, ["O'Neil \"]\\", "本因坊", "9p", "W+2.5", "600", "25/300 Canadian"]);
    let end = record.position(record.end());
    assert_eq!((end.turns().len(), end.board().occupied().len(), end.prisoners().black), (1, 3, 3));
    assert_eq!(record.date().unwrap(), store.games().unwrap()[0].played[..10]);
}

#[test]
fn the_list_follows_the_play() {
    let (_folder, store, other) = two_copies();
    let listed = || -> Vec<_> {
        other
            .games()
            .unwrap()
            .into_iter()
            .map(|game| (game.id.0, game.moves, game.result, game.in_use))
            .collect()
    };
    let (mut first, second) = (begin(&store), begin(&store));
    let untouched = store.create(&Settings::new(Edition::None), &[]).unwrap().id();
    assert!(matches!(other.load(untouched), Err(StoreError::NoSuchGame(_))));
    assert_eq!(listed(), [(2, 1, None, true), (1, 1, None, true)]);
    assert_eq!(other.latest_unfinished().unwrap(), None);

    first.append(&[Event::Finished(Outcome::Resignation(Colour::Black))]).unwrap();
    drop((first, second));
    assert_eq!(listed(), [(1, 1, Some("B+R".into()), false), (2, 1, None, false)]);
    assert_eq!(other.latest_unfinished().unwrap().unwrap().id, GameId(2));
    other.resume(GameId(1)).unwrap().0.append(&[Event::Resumed]).unwrap();
    assert_eq!(other.latest_unfinished().unwrap().unwrap().id, GameId(1));
}

#[test]
fn two_copies_never_play_one_game() {
    let (folder, store, other) = two_copies();
    let log = begin(&store);
    let id = log.id();
    assert!(matches!(other.resume(id), Err(StoreError::InUse(_))));
    drop(log);
    let (mut log, _) = other.resume(id).unwrap();

    // Even with its lock lost, the second writer finds out.
    std::fs::remove_dir_all(folder.path().join("playing")).unwrap();
    let (mut intruder, _) = store.resume(id).unwrap();
    log.append(&black_at("E5")).unwrap();
    assert!(matches!(intruder.append(&black_at("F6")), Err(StoreError::InUse(_))));
    assert_eq!(store.load(id).unwrap().events, [black_at("D4"), black_at("E5")].concat());
}

#[test]
fn copies_that_start_together_lose_nothing() {
    let folder = TempDir::new().unwrap();
    let start = Barrier::new(4);
    let play = || {
        start.wait();
        let store = Store::open(folder.path()).unwrap();
        let mut log = begin(&store);
        for vertex in ["A1", "B1", "C1"] {
            log.append(&black_at(vertex)).unwrap();
            store.update_series("Ann", "Bo", |series| series.record("Ann", None)).unwrap();
        }
    };
    thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(play)));
    let store = Store::open(folder.path()).unwrap();
    assert_eq!(store.games().unwrap().iter().map(|game| game.moves).collect::<Vec<_>>(), [4; 4]);
    assert_eq!(store.series("Ann", "Bo").unwrap().games, 12);
}

#[test]
fn j2_a_series_is_remembered_however_its_players_are_named() {
    let (_folder, store, other) = two_copies();
    for _ in 0..7 {
        store
            .update_series("Ann", "Bø", |series| series.record("Ann", Some(Colour::Black)))
            .unwrap();
    }
    let series = other.series(" BØ", "ann").unwrap();
    assert_eq!((series.next_players(), series.next_handicap(), series.run), (["Bø", "Ann"], 2, 1));
    assert_eq!(other.series("Ann", "Cy").unwrap(), Series::new("Ann", "Cy"));
}
