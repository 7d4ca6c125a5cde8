//! What neither an opponent nor the host's machine may do to a player.

use std::thread;
use std::time::{Duration, Instant};

use ponnuki_rules::Colour;
use ponnuki_store::{ClubStore, GameId, Store};
use ponnuki_table::{Event, Table};
use serde_json::{Value, json};

use crate::running::Running;
use crate::wire::Wire;

/// What a network game forgives of each move.
const LAG: Duration = Duration::from_secs(1);

/// A game in which the test holds both seats.
struct Game {
    server: Running,
    /// The hello of Black's socket, and of White's.
    hellos: [Value; 2],
}

impl Game {
    fn in_club(terms: Value) -> Self {
        let server = Running::start("serve");
        let (ann, bo, game) = server.pair(terms);
        Self {
            hellos: [ann, bo].map(|it| json!({ "version": 1, "key": it.key, "game": game })),
            server,
        }
    }

    /// The friend has Black.
    fn by_link(clock: &str) -> Self {
        let server = Running::start(&format!("host -s 9 --colour white --clock {clock}"));
        let hello = |link: &str| json!({ "version": 1, "key": link.split_once('#').unwrap().1 });
        Self { hellos: [hello(&server.links[0]), hello(&server.own_link())], server }
    }

    fn of_each_kind(clock: &str) -> impl Iterator<Item = Self> {
        let in_club = move || Self::in_club(json!({ "size": "9", "clock": clock }));
        std::iter::once_with(in_club).chain(std::iter::once_with(move || Self::by_link(clock)))
    }

    /// Black's board and White's, once both are seated.
    fn boards(&self) -> [Wire; 2] {
        self.hellos.clone().map(|hello| {
            let mut board = Wire::open(self.server.address, hello);
            board.until("game", |_| true);
            board
        })
    }

    /// The time that the database has for the present turn of the server's first game.
    fn stored_time_used(&self) -> Duration {
        let (home, id) = (self.server.home.path(), GameId(1));
        match home.join("club").exists() {
            true => ClubStore::open(&home.join("club")).unwrap().game(id).unwrap().unwrap().spent,
            false => Store::open(home).unwrap().load(id).unwrap().time_used,
        }
    }

    /// The game as Black would find it now.
    fn view(&self) -> Value {
        Wire::open(self.server.address, self.hellos[0].clone()).until("game", |_| true)
    }
}

fn rated(clock: &str) -> Game {
    Game::in_club(json!({ "size": "9", "clock": clock, "rated": true }))
}

fn blacks_clock(view: &Value) -> (u64, bool) {
    let clock = &view["players"][0]["clock"];
    (clock["milliseconds"].as_u64().unwrap(), clock["running"] == true)
}

#[test]
fn time_used_in_a_turn_stays_used_after_a_crash_and_the_time_down_is_not_charged() {
    let used = |view: &Value, side: usize| {
        let left = view["players"][side]["clock"]["milliseconds"].as_u64().unwrap();
        Duration::from_millis(300_000 - left)
    };
    for mut game in Game::of_each_kind("5m") {
        let mut boards = game.boards();
        while game.stored_time_used() < Duration::from_secs(3) {
            boards[0].until("clocks", |_| true);
        }
        let (used_before, up) = (game.stored_time_used(), Instant::now());
        let at_most = used(&game.view(), 0);
        game.server.kill();
        let at_most = at_most + up.elapsed();
        thread::sleep(Duration::from_secs(3));
        let up = Instant::now();
        game.server.restart();
        let used_after = used(&game.view(), 0);
        assert!(
            used_before <= used_after && used_after <= at_most + up.elapsed(),
            "{used_after:?}"
        );

        // The next turn begins with nothing used.
        let ([mut black, _white], moved) = (game.boards(), Instant::now());
        black.play(3, 3).unwrap();
        game.server.restart();
        let view = game.view();
        assert!(used(&view, 0) + LAG >= used_after && used(&view, 1) <= moved.elapsed(), "{view}");
    }
}

#[test]
#[cfg(unix)]
fn a_club_that_is_told_to_stop_stores_the_time_used_even_in_a_slow_game() {
    // So long a clock is stored only once a minute, and so here only by the stopping.
    let mut game = Game::in_club(json!({ "clock": "3d" }));
    let _boards = game.boards();
    thread::sleep(Duration::from_secs(1));
    let (left, _) = blacks_clock(&game.view());
    game.server.stop();
    game.server.restart();
    assert!(blacks_clock(&game.view()).0 <= left);
    assert!(game.stored_time_used() >= Duration::from_secs(1));
}

#[test]
#[cfg(target_os = "linux")]
fn while_the_disk_is_full_the_clock_stops_and_afterwards_play_goes_on() {
    for game in Game::of_each_kind("8s") {
        let [mut black, mut white] = game.boards();
        game.server.set_disk_full(true);
        assert!(black.play(3, 3).unwrap_err().contains("stored"));
        let stopped = blacks_clock(&game.view());
        thread::sleep(Duration::from_secs(10));
        let view = game.view();
        assert_eq!((blacks_clock(&view), &view["phase"]), ((stopped.0, false), &json!("playing")));
        assert!(!view["trouble"].as_str().unwrap().contains("os error"));

        game.server.set_disk_full(false);
        black.play(3, 3).unwrap();
        assert_eq!(white.view_at(1)["players"][1]["clock"]["running"], true);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_changes_nothing_in_the_lobby_or_on_the_ladder() {
    let club = Running::start("serve");
    let (mut ann, bo, game) = club.pair(json!({ "clock": "1h", "rated": true }));
    let [mut black, mut white] = [&ann, &bo].map(|member| club.sit(Some(&member.key), game));
    for row in 0..5 {
        black.play(3, row).unwrap();
        white.play(4, row).unwrap();
    }
    club.set_disk_full(true);
    assert!(white.command("resign").is_err());
    let refusal = ann.lobby.ask(json!({ "type": "challenge" })).unwrap_err();
    assert!(refusal.starts_with("the club's d"), "{refusal}");
    club.set_disk_full(false);
    white.command("resign").unwrap();
    let lobby = ann.lobby.until("lobby", |lobby| lobby["you"]["games"] != 0);
    let found = [&lobby["you"]["games"], &lobby["you"]["rating"], &lobby["challenges"]];
    assert_eq!(found, [&json!(1), &json!(2110), &json!([])]);
}

#[test]
fn count_in_a_rated_game_changes_nothing_until_the_other_player_agrees() {
    let game = rated("10m");
    let [mut black, mut white] = game.boards();
    black.command("count").unwrap();
    assert!(black.command("accept").is_err());
    let view = game.view();
    assert_eq!((&view["phase"], &view["count"]), (&json!("playing"), &Value::Null));
    assert!(blacks_clock(&view).1);
    white.command("play_on").unwrap();
    assert_eq!(game.view()["phase"], "playing");
    black.play(3, 3).unwrap();
    black.command("count").unwrap();
    white.command("accept").unwrap();
    assert_eq!(game.view()["phase"], "counting");
}

#[test]
fn a_player_who_accepted_the_count_and_left_is_called_back_and_has_time_to_come() {
    let server = Running::start("serve");
    let (mut ann, bo, number) = server.pair(json!({ "size": "5", "clock": "8s", "rated": true }));
    let [mut black, mut white] = [&ann, &bo].map(|member| server.sit(Some(&member.key), number));
    black.command("pass").unwrap();
    white.command("pass").unwrap();
    black.until("game", |view| view["phase"] == "counting" && view["computer_busy"] == false);
    black.command("accept").unwrap();
    drop(black);
    white.until("game", |view| view["advice"].to_string().contains("not connected"));
    // The first call was to the start of the game.
    ann.lobby.until("started", |_| true);
    white.command("play_on").unwrap();
    assert_eq!(ann.lobby.until("started", |_| true), number);

    thread::sleep(Duration::from_secs(11));
    let mut black = server.sit(Some(&ann.key), number);
    let view = black.view_at(2);
    assert_eq!((&view["phase"], &view["called_back"]), (&json!("playing"), &json!(true)));
    black.play(2, 2).unwrap();
}

#[test]
fn switching_sides_or_setting_a_handicap_needs_the_other_players_consent() {
    let state = |view: Value| json!([view["players"][0]["you"], view["phase"], view["terms"]]);
    let requests = [json!({ "type": "switch_sides" }), json!({ "type": "handicap", "stones": 2 })];
    for request in requests.map(|command| json!({ "game": command })) {
        for game in Game::of_each_kind("10m") {
            let [mut black, mut white] = game.boards();
            let before = state(game.view());
            black.ask(request.clone()).unwrap();
            assert!(black.command("accept").is_err());
            white.command("play_on").unwrap();
            assert_eq!(state(game.view()), before, "{request}");
            black.ask(request.clone()).unwrap();
            assert_eq!(state(game.view()), before, "{request}");
            white.command("accept").unwrap();
            assert_ne!(state(game.view()), before, "{request}");
        }
        assert!(rated("10m").boards()[0].ask(request).is_err());
    }
}

#[test]
fn a_player_who_floods_a_rated_game_is_stopped_and_the_other_is_not() {
    let mut game = rated("1h");
    // Most of the chat is put straight into the database, which is quicker than sending it.
    game.server.kill();
    let store = ClubStore::open(&game.server.home.path().join("club")).unwrap();
    let chat = vec![Event::Said { by: Colour::Black, text: "hurry".into() }; 2490];
    let settings = store.game(GameId(1)).unwrap().unwrap().stored.settings;
    let table = Table::replay(settings, &chat, Duration::ZERO);
    store.add_events(GameId(1), 0, &chat, table, Vec::new()).unwrap();
    game.server.restart();

    // Each socket may send 500 messages at once, so a flood takes several.
    let flood = |command: Value| {
        let burst = |_| {
            let mut black = Wire::open(game.server.address, game.hellos[0].clone());
            (0..400).find_map(|_| black.ask(json!({ "game": command })).err())
        };
        (0..8).find_map(burst).expect("a refusal")
    };
    let [mut black, mut white] = game.boards();
    black.play(3, 3).unwrap();
    white.command("pass").unwrap();
    black.command("pass").unwrap();
    black.until("game", |view| view["phase"] == "counting" && view["computer_busy"] == false);
    drop((black, white));
    let mark = json!({ "type": "select", "at": [3, 3] });
    for command in [json!({ "type": "say", "text": "hurry" }), mark.clone()] {
        let refusal = flood(command);
        assert!(refusal.starts_with("you have ") && refusal.contains(" game"), "{refusal}");
    }

    let [mut black, mut white] = game.boards();
    white.ask(json!({ "game": { "type": "say", "text": "no" } })).unwrap();
    white.ask(json!({ "game": mark })).unwrap();
    white.command("play_on").unwrap();
    white.play(4, 4).unwrap();
    black.play(5, 5).unwrap();
    assert_eq!(game.view()["phase"], "playing");
}
