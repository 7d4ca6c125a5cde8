//! Where other programs go wrong with clocks and networks.

use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::running::Running;
use crate::wire::get;

fn blacks_time(view: &Value) -> u64 {
    view["players"][0]["clock"]["milliseconds"].as_u64().unwrap()
}

#[test]
fn pitfall_when_a_period_runs_out_the_next_begins_on_both_screens() {
    let club = Running::start("serve");
    let (black, white) = club.boards(json!({ "clock": "0s+30x2s" }));
    for mut board in [black, white] {
        board.until("clocks", |clocks| !clocks[0]["face"].as_str().unwrap().ends_with("(30)"));
        assert_eq!(board.until("clocks", |_| true)[0]["running"], true);
    }
}

#[test]
fn pitfall_the_servers_own_timer_ends_a_game_that_nobody_is_at() {
    let club = Running::start("serve");
    let (.., game) = club.pair(json!({ "clock": "1s" }));
    let has_ended = |_| {
        thread::sleep(Duration::from_millis(100));
        String::from_utf8(get(club.address, &format!("/game/{game}.sgf"), "").1)
            .unwrap()
            .contains("RE[W+T]")
    };
    assert!((0..600).any(has_ended));
}

#[test]
fn pitfall_a_move_is_not_charged_for_the_network() {
    let club = Running::start("serve");
    let (mut black, mut white) = club.boards(json!({ "clock": "10m" }));
    let game = black.view_at(0);
    let began = std::time::Instant::now();
    thread::sleep(Duration::from_millis(1500));
    black.play(3, 3).unwrap();
    let charged = blacks_time(&game) - blacks_time(&white.view_at(1));
    assert!(u128::from(charged) + 300 < began.elapsed().as_millis(), "{charged}");
}

#[test]
fn pitfall_undo_after_a_reply_asks_takes_back_two_and_restores_the_clocks() {
    let club = Running::start("serve");
    let (mut black, mut white) = club.boards(json!({ "clock": "10m+1m" }));
    black.play(3, 3).unwrap();
    white.play(4, 4).unwrap();
    black.command("undo").unwrap();
    assert!(black.command("accept").is_err());
    white.command("play_on").unwrap();
    black.command("undo").unwrap();
    let asked =
        white.until("game", |view| view["status"].as_str().unwrap().contains("asks to take back"));
    assert!(asked["move_number"] == 2 && blacks_time(&asked) > 600_000);
    white.command("accept").unwrap();
    assert!(blacks_time(&black.view_at(0)) <= 600_000);
}

#[test]
fn pitfall_a_message_that_comes_twice_or_late_is_dropped() {
    let club = Running::start("serve");
    let (mut black, mut white) = club.boards(json!({}));
    let pass = json!({ "game": { "type": "pass", "move_number": 0 } });
    black.ask(pass.clone()).unwrap();
    assert!(black.ask(pass.clone()).is_err());
    white.play(3, 3).unwrap();
    assert_eq!(black.ask(pass).unwrap_err(), "the game has moved on since that was sent");
}

#[test]
fn pitfall_rejoining_brings_the_whole_state_with_the_clocks() {
    let club = Running::start("serve");
    let (ann, _bo, game) = club.pair(json!({ "size": "5", "clock": "10m+1m" }));
    club.sit(Some(&ann.key), game).play(0, 0).unwrap();
    let first = club.sit(Some(&ann.key), game).next().unwrap()["body"].take();
    assert_eq!(
        (&first["board"]["stones"][0], &first["players"][0]["you"]),
        (&json!("X...."), &json!(true))
    );
    assert!(blacks_time(&first) > 600_000 && first["players"][1]["clock"]["running"] == true);
}

/// Days can't be waited for, so the time that a turn has lasted is written into the stopped club.
#[test]
fn a_clock_of_several_days_gains_its_increments_outlasts_restarts_and_runs_out_unwatched() {
    const HOUR: u64 = 3_600_000;
    let mut club = Running::start("serve");
    let (ann, bo, game) = club.pair(json!({ "clock": "3d+1d", "rated": true }));
    let let_pass = |club: &mut Running, milliseconds: u64| {
        club.kill();
        let database = rusqlite::Connection::open(club.home.path().join("club/ponnuki.sqlite"));
        database.unwrap().execute("UPDATE club_games SET spent = ?", [milliseconds]).unwrap();
        club.restart();
    };
    // Black takes 30 hours over each move, and White 12.
    for number in 0..6 {
        let (player, hours) = [(&ann, 30), (&bo, 12)][number % 2];
        let_pass(&mut club, hours * HOUR);
        club.sit(Some(&player.key), game).play(number as u8, 0).unwrap();
    }
    let view = club.sit(None, game).view_at(6);
    let left = |side: usize| view["players"][side]["clock"]["milliseconds"].as_u64().unwrap();
    assert_eq!([0, 1].map(|side| (left(side) + HOUR / 2) / HOUR), [72 - 3 * 6, 72 + 3 * 12]);

    let_pass(&mut club, 50 * HOUR);
    let lobby = club.lobby().until("lobby", |_| true);
    let listed = lobby["games"][0]["deadline"].as_u64().unwrap() - lobby["time"].as_u64().unwrap();
    assert_eq!((listed + HOUR / 2) / HOUR, 4);
    let_pass(&mut club, left(0));
    club.lobby().until("lobby", |lobby| lobby["games_in_play"] == 0);
    assert_eq!(club.sit(None, game).view_at(6)["outcome"]["result"], "W+T");
}

#[test]
fn boards_that_count_down_are_told_of_each_new_period_and_of_nothing_in_between() {
    let club = Running::start("serve");
    let (ann, _bo, game) = club.pair(json!({ "clock": "8s+2x2s" }));
    let mut board = club.sit(Some(&ann.key), game);
    board.ask(json!({ "count_down": true })).unwrap();
    let mut periods = Vec::new();
    loop {
        let update = board.next().unwrap();
        if update["body"]["phase"] == "finished" {
            break;
        }
        let face = update["body"][0]["face"].as_str().unwrap();
        periods.push(face.split_once(' ').unwrap_or_default().1.to_owned());
    }
    // The last is the flag falling, a second before the allowance for the network runs out.
    assert_eq!(periods, ["(2)", "(1)", ""]);
}
