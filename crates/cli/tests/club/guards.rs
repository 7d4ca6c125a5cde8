use std::fs;

use serde_json::json;

use crate::running::Running;
use crate::wire::{Wire, get};

#[test]
fn nobody_moves_for_another_or_takes_their_seat() {
    let club = Running::start("serve");
    let (ann, bo, game) = club.pair(json!({}));
    let cy = club.member("Cy", "1k");
    assert_eq!(club.sit(Some(&bo.key), game).play(3, 3).unwrap_err(), "it is not your turn");
    for mut outsider in [club.sit(Some(&cy.key), game), club.sit(None, game)] {
        for name in
            ["pass", "resign", "undo", "count", "switch_sides", "hint", "restart", "learn", "auto"]
        {
            assert!(outsider.command(name).is_err(), "{name}");
        }
        assert!(outsider.play(3, 3).is_err());
    }
    let mut black = club.sit(Some(&ann.key), game);
    for input in [
        json!({ "game": { "type": "load", "file": "log" } }),
        json!({ "ask": { "type": "library" } }),
    ] {
        assert!(black.ask(input).is_err());
    }
    assert_eq!(club.sit(Some(&"0".repeat(32)), game).closing().0, 4003);
    assert!(club.lobby().ask(json!({ "type": "join", "name": "ANN" })).is_err());
    black.play(3, 3).unwrap();
}

#[test]
fn keys_are_neither_stored_nor_logged_and_a_replaced_one_is_put_out() {
    let club = Running::start("serve");
    let (mut ann, _bo, game) = club.pair(json!({}));
    let mut stolen = club.sit(Some(&ann.key), game);
    stolen.view_at(0);
    ann.lobby.send(json!({ "type": "new_key" }));
    let new = ann.lobby.until("key", |_| true).as_str().unwrap().to_owned();
    assert_eq!((stolen.closing().0, club.sit(Some(&ann.key), game).closing().0), (4003, 4003));
    club.sit(Some(&new), game).play(3, 3).unwrap();

    let files = fs::read_dir(club.home.path().join("club"))
        .unwrap()
        .map(|file| fs::read(file.unwrap().path()).unwrap());
    let kept = files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect::<String>()
        + &club.log();
    assert!(kept.contains("a member joined") && !kept.contains(&ann.key) && !kept.contains(&new));
    club.sit(Some(club.output("serve key Ann").trim()), game).view_at(1);
}

#[test]
fn an_invitation_admits_one_and_outsiders_see_nothing() {
    let club = Running::start("serve --invite-only");
    let join = |name: &str, link: &str| {
        club.lobby().ask(json!({ "type": "join", "name": name, "invitation": link.trim().split("invite=").nth(1) }))
    };
    assert!(join("Eve", "").unwrap_err().contains("by invitation"));
    join("Ann", &club.links[0]).unwrap();
    assert!(join("Eve", &club.links[0]).is_err());
    join("Bo", &club.output("serve invite")).unwrap();
    assert!(club.lobby().ask(json!({ "type": "ladder" })).is_err());
    assert_eq!(club.sit(None, 1).closing().0, 4003);
    assert!(get(club.address, "/go.players", "").0.contains(" 403 "));
}

#[test]
fn each_limit_has_a_clear_refusal() {
    let club = Running::start("serve --max-games 1");
    let (mut ann, mut bo, game) = club.pair(json!({ "clock": "1h" }));
    ann.lobby.ask(json!({ "type": "challenge" })).unwrap();
    assert!(
        bo.lobby
            .ask(json!({ "type": "accept", "challenge": 2 }))
            .unwrap_err()
            .contains("the club is full")
    );

    let mut long = club.sit(None, game);
    long.send("x".repeat(70_000).into());
    assert_eq!(long.closing(), (1009, "a message is UTF-8 text of at most 64 KB".to_owned()));
    let mut hasty = club.sit(None, game);
    let refusal = (0..100_000).find_map(|_| hasty.ask(json!({ "show_thinking": false })).err());
    assert_eq!(refusal.unwrap(), "send at most 20 messages a second");
    assert!(club.sit(None, game).ask(json!({ "fish": 1 })).unwrap_err().contains("can't be read"));
    assert_eq!(Wire::open(club.address, json!({ "version": 99 })).closing().0, 4001);

    let small = Running::start("serve --max-connections 2");
    let _held = [small.lobby(), small.lobby()];
    assert!(get(small.address, "/", "").0.contains(" 503 "));
}

#[test]
fn a_watcher_who_never_reads_stalls_nobody() {
    let club = Running::start("serve");
    let (ann, bo, game) = club.pair(json!({ "size": "25" }));
    let mut asleep = club.sit(None, game);
    let mut boards = [ann, bo].map(|member| club.sit(Some(&member.key), game));
    // Each view repeats the latest messages, so this sends it many megabytes.
    for turn in 0..600 {
        let board = &mut boards[turn % 2];
        board.ask(json!({ "game": { "type": "say", "text": "語".repeat(500) } })).unwrap();
    }
    boards[0].play(3, 3).unwrap();
    boards[1].view_at(1);
    assert_eq!(asleep.closing(), (1013, "the connection is too slow to keep up".to_owned()));
}
