//! The commands that act on a club, whether or not it is running.

use std::fs;

use serde_json::{Value, json};

use crate::running::{Member, Running};
use crate::wire::{Wire, get};

fn complaint(club: &Running, arguments: &str) -> String {
    let output = club.command(arguments).output().unwrap();
    assert!(!output.status.success(), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

fn key_in(link: &str) -> &str {
    link.trim().split_once('=').unwrap().1
}

fn first_lobby(club: &Running, key: Option<&str>) -> Value {
    Wire::open(club.address, json!({ "version": 1, "lobby": true, "key": key }))
        .until("lobby", |_| true)
}

fn record(club: &Running, game: u64) -> String {
    String::from_utf8(get(club.address, &format!("/game/{game}.sgf"), "").1).unwrap()
}

fn play_and_resign(club: &Running, black: &Member, white: &Member, game: u64, moves: u8) {
    let mut boards = [black, white].map(|member| club.sit(Some(&member.key), game));
    for number in 0..moves {
        boards[usize::from(number % 2)].play(number % 2 * 5, number / 2).unwrap();
    }
    boards[1].command("resign").unwrap();
}

#[test]
fn a_link_makes_one_organiser_of_a_newcomer_or_a_member() {
    let club = Running::start("serve --invite-only");
    let [first, second] = [(); 2].map(|()| club.output("serve organiser"));
    assert!(first.starts_with(&format!("http://{}/#organiser=", club.address)), "{first}");
    let join = |name| json!({ "type": "join", "name": name, "organiser": key_in(&first) });
    let mut ann = club.lobby();
    ann.ask(join("Ann")).unwrap();
    assert!(club.lobby().ask(join("Eve")).unwrap_err().contains("has been used"));

    let (mut bo, invitation) = (club.lobby(), club.output("serve invite"));
    bo.ask(json!({ "type": "join", "name": "Bo", "invitation": key_in(&club.links[0]) })).unwrap();
    let (log, promote) = (
        json!({ "type": "organise", "act": { "type": "log" } }),
        |link| json!({ "type": "become_organiser", "key": key_in(link) }),
    );
    assert!(bo.ask(promote(&invitation)).is_err() && bo.ask(log.clone()).is_err());
    bo.ask(promote(&second)).unwrap();
    club.output("serve organiser Ann --dismiss");
    assert_eq!(ann.ask(log.clone()).unwrap_err(), "only an organiser may do that");
    bo.send(log);
    let lines = bo.until("log", |_| true);
    assert_eq!(
        (&lines[0]["act"], &lines[1]["organiser"]),
        (&json!("made Ann an ordinary member"), &json!("Bo"))
    );
}

#[test]
fn each_command_has_taken_effect_by_the_time_it_returns_and_is_logged() {
    let club = Running::start("serve");
    let (mut ann, mut bo, game) = club.pair(json!({ "clock": "1h" }));
    let (second, third) = (ann.challenge(&mut bo, json!({})), ann.challenge(&mut bo, json!({})));
    let (mut board, say) =
        (club.sit(Some(&bo.key), game), json!({ "game": { "type": "say", "text": "hi" } }));
    board.view_at(0);

    club.output("serve mute bo");
    assert_eq!(board.ask(say.clone()).unwrap_err(), "an organiser has muted you");
    club.output("serve unmute bo");
    board.ask(say).unwrap();
    club.output("serve rename Bo Robert");
    let renamed = board.until("game", |view| view["players"][1]["name"] == "Robert");
    assert_eq!(renamed["messages"][0]["name"], "Robert");
    assert!(record(&club, second).contains("PW[Robert]"));
    club.output(&format!("serve end {second} --winner white"));
    club.output(&format!("serve end {third}"));
    assert!(record(&club, second).contains("RE[W+R]") && record(&club, third).contains("RE[Void]"));
    let void = club.sit(None, third).view_at(0);
    assert_eq!(void["status"], "The game is void, with no result.");

    club.output("serve remove robert");
    assert!(record(&club, game).contains("RE[B+R]"));
    let put_out = (4003, "you are no longer a member of this club".to_owned());
    assert_eq!([board.closing(), bo.lobby.closing()], [put_out.clone(), put_out]);
    assert_eq!(club.sit(Some(&bo.key), game).closing().0, 4003);
    assert_eq!(club.output("players"), "Ann  10k\n");

    assert!(complaint(&club, "serve remove Robert").contains("no member has that name"));
    assert!(complaint(&club, "serve end 1").contains("game 1 is not in play"));
    assert!(complaint(&club, "serve annul 99").contains("no game 99"));
    let log = club.output("serve log");
    let acts: Vec<_> =
        log.lines().map(|line| line.split_once("the command line ").unwrap().1).collect();
    let expected = [
        "muted Bo",
        "let Bo chat again",
        "renamed Bo to Robert",
        "ended game 2 as a win for Robert",
        "ended game 3 with no result",
        "removed Robert",
    ];
    assert_eq!(acts, expected);
}

#[test]
fn a_game_is_rated_from_ten_moves_and_annulling_it_takes_that_back_even_in_a_stopped_club() {
    let mut club = Running::start("serve");
    let (mut ann, mut bo) = (club.member("Ann", "10k"), club.member("Bo", "10k"));
    for (moves, rated_games) in [(2, 0), (9, 0), (10, 1)] {
        let game = ann.challenge(&mut bo, json!({ "clock": "1h", "rated": true }));
        play_and_resign(&club, &ann, &bo, game, moves);
        assert_eq!(first_lobby(&club, Some(&ann.key))["you"]["games"], rated_games, "{moves}");
    }
    // Bo is now the weaker player, and takes Black.
    let unfinished = ann.challenge(&mut bo, json!({}));
    club.kill();
    club.output("serve annul 3");
    club.output("serve remove Bo");
    club.restart();
    let you = first_lobby(&club, Some(&ann.key))["you"].take();
    assert_eq!([&you["rating"], &you["games"], &you["wins"]], [2050, 0, 0]);
    assert!(record(&club, 3).contains("RE[Void]") && record(&club, unfinished).contains("RE[W+R]"));
}

#[test]
fn a_key_that_the_command_line_replaces_loses_every_socket_at_once() {
    let club = Running::start("serve");
    let (mut ann, _bo, game) = club.pair(json!({}));
    let mut board = club.sit(Some(&ann.key), game);
    board.view_at(0);
    let new = club.output("serve key Ann");
    ann.lobby.send(json!({ "type": "new_key" }));
    board.send(json!({ "game": { "type": "resign" } }));
    let replaced = (4003, "your key has been replaced".to_owned());
    assert_eq!([ann.lobby.closing(), board.closing()], [replaced.clone(), replaced]);
    club.sit(Some(new.trim()), game).play(3, 3).unwrap();
}

#[test]
fn an_invitation_is_withdrawn_by_its_link_by_its_id_or_with_its_maker() {
    let club = Running::start("serve --invite-only");
    let join = |link: &str| json!({ "type": "join", "name": "Ann", "invitation": key_in(link) });
    let mut ann = club.lobby();
    ann.ask(join(&club.links[0])).unwrap();
    let by_id = club.output("serve invite");
    club.output(&format!("serve withdraw {}", &club.output("serve invitations")[..8]));
    let by_link = club.output("serve invite");
    club.output(&format!("serve withdraw {}", by_link.trim()));
    ann.send(json!({ "type": "invite" }));
    let anns = format!("={}", ann.until("invitation", |_| true).as_str().unwrap());
    assert!(club.output("serve invitations").contains("from Ann, until"));
    club.output("serve remove Ann");
    assert_eq!(club.output("serve invitations"), "");
    let with_all = club.output("serve organiser");
    club.output("serve withdraw --all");
    for link in [by_id, by_link, anns, with_all] {
        assert!(club.lobby().ask(join(&link)).unwrap_err().contains("has been used"));
    }
    assert!(complaint(&club, "serve withdraw 0123abcd").contains("no such invitation"));
}

#[test]
fn a_club_keeps_its_settings_through_a_restart_and_a_restore_until_they_are_changed() {
    let mut first = Running::start("serve --invite-only --name Tengen");
    fs::create_dir(first.home.path().join("copy")).unwrap();
    first.output("serve backup copy/ponnuki.sqlite");
    first.kill();
    for folder in ["club", "copy"].map(|name| first.home.path().join(name).display().to_string()) {
        let club = Running::start(&format!("serve --data {folder}"));
        let lobby = first_lobby(&club, None);
        assert_eq!((&lobby["club"], &lobby["invite_only"]), (&json!("Tengen"), &json!(true)));
        assert!(get(club.address, "/go.players", "").0.contains(" 403 "));
        let shown = club.output(&format!("serve settings --invite-only no --data {folder}"));
        assert_eq!(shown, "name: Tengen\ninvite-only: no\nguests: yes\n");
        assert!(get(club.address, "/go.players", "").0.contains(" 200 "));
    }
}

#[test]
fn no_command_takes_a_folder_without_a_club_for_one() {
    let club = Running::start("serve");
    let home = club.home.path();
    club.output("serve backup good.sqlite");
    let good = fs::read(home.join("good.sqlite")).unwrap();
    ["empty", "cut-short"].into_iter().for_each(|name| fs::create_dir(home.join(name)).unwrap());
    fs::write(home.join("cut-short/ponnuki.sqlite"), "").unwrap();
    drop(ponnuki_store::Store::open(&home.join("a-players")).unwrap());
    for folder in ["missing", "empty", "cut-short", "a-players"] {
        for chore in ["backup good.sqlite --force", "invite", "remove Ann", "settings"] {
            let complaint = complaint(&club, &format!("serve {chore} --data {folder}"));
            assert!(complaint.contains("there is no club in"), "{complaint}");
        }
    }
    assert!(fs::read(home.join("good.sqlite")).unwrap() == good);
    assert!(!home.join("missing").exists() && !home.join("empty/ponnuki.sqlite").exists());
}

#[test]
fn a_club_of_release_0_1_keeps_every_row_and_can_be_given_an_organiser() {
    let (folder, released) =
        (tempfile::tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/0.1"));
    let [before, after] = ["before.sqlite", "ponnuki.sqlite"].map(|name| folder.path().join(name));
    for copy in [&before, &after] {
        fs::copy(format!("{released}/club.sqlite"), copy).unwrap();
    }
    let club = Running::start(&format!("serve --data {}", folder.path().display()));
    let database = rusqlite::Connection::open(after).unwrap();
    database.execute("ATTACH ? AS before", [before.to_str()]).unwrap();
    let listing = "SELECT tables.name, group_concat(columns.name)
                   FROM before.sqlite_schema AS tables, pragma_table_info(tables.name, 'before') AS columns
                   WHERE tables.type = 'table' AND columns.name != 'spent' GROUP BY tables.name";
    let mut listing = database.prepare(listing).unwrap();
    let count = |query: String| database.query_row(&query, [], |row| row.get::<_, u32>(0)).unwrap();
    let mut rows = 0;
    for table in listing.query_map([], |row| <(String, String)>::try_from(row)).unwrap() {
        let (table, columns) = table.unwrap();
        let [old, new] =
            ["before", "main"].map(|file| format!("SELECT {columns} FROM {file}.{table}"));
        assert_eq!(count(format!("SELECT count(*) FROM ({old} EXCEPT {new})")), 0, "{table}");
        rows += count(format!("SELECT count(*) FROM ({old})"));
    }
    assert!(rows > 5);

    let key = fs::read_to_string(format!("{released}/member")).unwrap();
    let mut lobby =
        Wire::open(club.address, json!({ "version": 1, "lobby": true, "key": key.trim() }));
    let link = club.output(&format!("serve organiser --data {}", folder.path().display()));
    lobby.ask(json!({ "type": "become_organiser", "key": key_in(&link) })).unwrap();
    lobby.ask(json!({ "type": "organise", "act": { "type": "annul", "game": 1 } })).unwrap();
    assert!(record(&club, 1).contains("RE[Void]"));
}
