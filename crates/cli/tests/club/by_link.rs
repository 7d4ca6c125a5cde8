use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::running::Running;
use crate::wire::Wire;

fn follow(hosted: &Running, link: &str) -> Wire {
    Wire::open(hosted.address, json!({ "version": 1, "key": link.split_once('#').unwrap().1 }))
}

#[test]
fn each_link_has_its_place_and_a_guess_has_none() {
    let hosted = Running::start("host -s 9 --colour white");
    assert!(hosted.links.iter().all(|link| link.split_once('#').unwrap().1.len() == 32));
    let (mut friend, mut watcher) =
        (follow(&hosted, &hosted.links[0]), follow(&hosted, &hosted.links[1]));
    assert_eq!(watcher.play(4, 4).unwrap_err(), "watchers can't do that");
    friend.play(4, 4).unwrap();
    assert_eq!(friend.play(5, 5).unwrap_err(), "it is not your turn");
    watcher.view_at(1);
    assert_eq!(follow(&hosted, "#guess").closing().0, 4003);
    assert!(hosted.log().contains('█'));
}

#[test]
fn the_friends_old_link_takes_the_game_up_after_the_host_has_crashed() {
    let mut hosted = Running::start("host -s 9 --colour white");
    let link = hosted.links[0].clone();
    follow(&hosted, &link).play(4, 4).unwrap();
    hosted.restart();
    assert_eq!(follow(&hosted, &link).next().unwrap()["body"]["move_number"], 1);
}

#[test]
fn a_guest_is_offered_no_net_and_can_start_no_download() {
    let hosted = Running::start("host -s 5 --colour white --visits 10");
    let mut friend = follow(&hosted, &hosted.links[0]);
    friend.play(0, 0).unwrap();
    for command in ["resign", "review"] {
        friend.ask(json!({ "game": { "type": command } })).unwrap();
    }
    let review = friend.until("learn", |view| view["progress"].is_null());
    assert_eq!(review["analyst"], "the built-in net");
    assert_eq!(review["net_offer"], Value::Null);
    for action in ["accept", "play_on"] {
        let answer = friend.ask(json!({ "learn": { "type": "act", "action": action } }));
        assert_eq!(answer.unwrap_err(), "that doesn't fit this page");
    }
}

#[test]
fn a_saved_game_is_hosted_as_the_game_that_it_was_and_so_is_its_rematch() {
    // Black's next move, at [4, 0], makes five in a row or captures. In Go it would end nothing.
    let cases = [
        "(;GM[4]SZ[9];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db])",
        "(;GN[Capture Go]SZ[9];B[ca];W[da];B[db];W[ii])",
    ];
    for sgf in cases {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, sgf).unwrap();
        let mut hosted =
            Running::start(&format!("host --colour white -l {}", file.path().display()));
        let link = hosted.links[0].clone();
        let terms = follow(&hosted, &link).until("game", |_| true)["terms"].take();
        hosted.restart();
        let mut friend = follow(&hosted, &link);
        friend.until("game", |_| true);
        let mut host = follow(&hosted, &hosted.own_link());
        friend.send(json!({ "game": { "type": "select", "at": [4, 0] } }));
        let end = friend.until("game", |view| view["phase"] == "finished");
        assert_eq!((&end["outcome"]["result"], &end["terms"]), (&json!("B+"), &terms), "{sgf}");

        let mut watcher = follow(&hosted, &hosted.links[1]);
        watcher.until("game", |view| view["phase"] == "finished");
        friend.until("done", |_| true);
        friend.command("rematch").unwrap();
        host.command("rematch").unwrap();
        assert_eq!(watcher.view_at(0)["terms"], terms, "{sgf}");
    }
}

#[test]
fn every_link_that_a_restarted_host_prints_works_whichever_game_goes_on() {
    for old_friend_returns in [true, false] {
        let mut hosted = Running::start("host -s 9 --colour white");
        let old = hosted.links[0].clone();
        follow(&hosted, &old).play(4, 4).unwrap();
        hosted.restart();
        if old_friend_returns {
            follow(&hosted, &old).view_at(1);
        }
        for (link, is_black, is_white) in [
            (&hosted.links[0], true, false),
            (&hosted.links[1], false, false),
            (&hosted.own_link(), false, true),
        ] {
            let view = follow(&hosted, link).view_at(u64::from(old_friend_returns));
            assert_eq!(
                [&view["players"][0]["you"], &view["players"][1]["you"]],
                [is_black, is_white]
            );
        }
    }
}

/// Follows a link to one of a club's games.
fn visit(club: &Running, link: &str) -> Wire {
    let (page, key) = link.split_once('#').map_or((link, None), |(page, key)| (page, Some(key)));
    let game = page.strip_prefix(&format!("http://{}/game/", club.address)).unwrap();
    club.sit(key, game.parse().unwrap())
}

#[test]
fn a_table_at_a_club_needs_only_its_link_and_outlives_the_host_and_a_restart() {
    let mut club = Running::start("serve");
    std::fs::write(club.home.path().join("saved.sgf"), "(;SZ[9];B[cc]C[a secret];W[gg])").unwrap();
    let mut command = club.command(&format!(
        "host --via {} -l saved.sgf --colour black --name Ann --clock 10m",
        club.links[0]
    ));
    let mut host =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(host.stdout.take().unwrap()).lines().map(Result::unwrap);
    let [friends, watchers] = [(); 2].map(|()| lines.next().unwrap());
    let waiting = visit(&club, &watchers).view_at(2);
    assert_eq!(
        [&waiting["awaits_player"], &waiting["players"][0]["clock"]["running"]],
        [true, false]
    );

    let mut friend = visit(&club, &friends);
    writeln!(host.stdin.as_ref().unwrap(), "e5").unwrap();
    assert_eq!(friend.view_at(3)["players"][0]["name"], "Ann");
    friend.play(0, 0).unwrap();
    assert!(lines.any(|line| line.contains("A9")));
    host.kill().unwrap();
    host.wait().unwrap();

    club.restart();
    visit(&club, &friends).command("resign").unwrap();
    assert_eq!(club.output("players"), "");
    club.output("serve settings --guests no");
    let refused = club.command(&format!("host --via {}", club.links[0])).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("no tables for guests"));
}
