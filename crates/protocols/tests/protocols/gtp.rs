//! GTP version 2, and what bad input gets.

use std::fs;

use ponnuki_engine::Limits;

use crate::pipe::Pipe;

/// Black has 15 points and White 10, and a white stone at A5 is dead.
pub(crate) const FINISHED: &str = "boardsize 5; komi 0.5; \
    gogui-setup b C1 b C2 b C3 b C4 b C5 b A3 b B3 b B4 w D1 w D2 w D3 w D4 w D5 w E3 w A5";

#[test]
fn every_command_of_version_2_is_known() {
    let mut engine = Pipe::gtp();
    let listed = engine.ok("list_commands");
    let required = "protocol_version name version known_command list_commands quit boardsize \
        clear_board komi fixed_handicap place_free_handicap set_free_handicap play genmove undo \
        time_settings time_left final_score final_status_list loadsgf reg_genmove showboard";
    for command in required.split_whitespace() {
        assert!(listed.lines().any(|line| line == command), "{command}");
        assert_eq!(engine.ok(&format!("known_command {command}")), "true");
    }
    assert_eq!(engine.ok("known_command dance"), "false");
}

#[test]
fn lines_are_read_as_clients_write_them() {
    let mut engine = Pipe::gtp();
    engine.send_bytes(b"\xef\xbb\xbf7 NAME\r\n\n# a comment\n\t 8\tPlay  BLACK d4 # here\r\n");
    engine.send_bytes(b"play b e4\n9 \xff\xfe\nprotocol_version");
    let replies = ["=7 Ponnuki", "=8 ", "= ", "?9 unknown command", "= 2"];
    assert_eq!(engine.finish(), replies.map(|reply| [reply, ""]).concat());
}

#[test]
fn a_bad_command_names_its_fault_and_changes_nothing() {
    let mut engine = Pipe::gtp();
    let before = engine.ok("boardsize 9; play b E5; showboard");
    let cases = [
        ("dance", "unknown command"),
        ("boardsize 26", "unacceptable size"),
        ("boardsize 99999999999999999999", "unacceptable size"),
        ("boardsize nine", "syntax error"),
        ("komi nan", "syntax error"),
        ("komi 1e30", "syntax error"),
        ("play w E5", "illegal move"),
        ("play w K10", "syntax error"),
        ("play green A1", "syntax error"),
        ("play w", "syntax error"),
        ("genmove", "syntax error"),
        ("gg-undo 2", "cannot undo"),
        ("fixed_handicap 2", "board not empty"),
        ("fixed_handicap 10", "invalid number of stones"),
        ("place_free_handicap -1", "invalid number of stones"),
        ("set_free_handicap A1 A1", "bad vertex list"),
        ("gogui-play_sequence w A1 b A2 w E5", "illegal move"),
        ("time_settings 1 2", "syntax error"),
        ("final_status_list sleepy", "syntax error"),
        ("loadsgf /no/such/file", "cannot load file"),
        ("printsgf game.sgf", "the record is only printed"),
        ("kata-set-rules {", "bad JSON"),
        ("kata-raw-nn 8", "syntax error"),
        ("lz-analyze b 10 avoid b Z99 1", "syntax error"),
        (&"x".repeat(2 << 20), "syntax error: a line has at most"),
    ];
    for (command, fault) in cases {
        let reply = engine.ask(command);
        assert!(reply.starts_with(&format!("? {fault}")), "{command:.40}: {reply}");
        assert_eq!(engine.ok("showboard"), before);
    }
}

#[test]
fn any_arguments_get_one_reply() {
    let mut engine = Pipe::gtp();
    let listed = engine.ok("boardsize 5; list_commands");
    let commands: Vec<&str> = listed.lines().filter(|&command| command != "quit").collect();
    let words = "b w A1 B2 C3 E5 pass resign 0 1 2 3 5 -1 0.5 1e308 -1e308 nan inf 4294967296 all \
        dead seki true none absolute byoyomi canadian fischer fischer-capped japanese tromp-taylor \
        avoid allow minmoves maxmoves ownership interval A1,B2 ko é {}";
    let words: Vec<&str> = words.split_whitespace().collect();
    let mut random = fastrand::Rng::with_seed(1);
    for id in 0..2500 {
        let arguments = (0..random.usize(..5)).map(|_| words[random.usize(..words.len())]);
        let arguments = arguments.collect::<Vec<_>>().join(" ");
        let command = format!("{id} {} {arguments}", commands[random.usize(..commands.len())]);
        engine.send(format!("{command}\n"));
        let reply = engine.reply();
        let head = reply.split_whitespace().next().unwrap();
        assert!(head == format!("={id}") || head == format!("?{id}"), "{command}: {reply}");
    }
}

#[test]
fn undo_brings_back_the_captured_and_the_ko() {
    let mut engine = Pipe::gtp();
    engine.ok("boardsize 5; gogui-setup b A2 b B1 b B3 w B2 w C1 w C3 w D2");
    let before = engine.ok("showboard");
    engine.ok("play b C2");
    assert_eq!(engine.ask("play w B2"), "? illegal move");
    engine.ok("play w E5; play b E1; play w B2; undo; undo; undo");
    assert_eq!(engine.ask("play w B2"), "? illegal move");
    assert_eq!(engine.ok("undo; showboard"), before);
    assert_eq!(engine.ask("undo"), "? cannot undo");
}

#[test]
fn a_finished_game_is_counted_by_its_rules() {
    let mut engine = Pipe::gtp();
    engine.ok(FINISHED);
    assert_eq!(engine.ok("final_status_list dead"), "A5");
    assert_eq!(engine.ok("final_status_list alive").split_whitespace().count(), 14);
    assert_eq!(engine.ok("final_status_list seki"), "");
    assert_eq!(engine.ok("final_score"), "B+4.5");
    assert_eq!(engine.ok("kata-set-rules japanese; final_score"), "B+3.5");
    assert_eq!(engine.ok("kata-set-rules tromp-taylor; final_score"), "B+0.5");
    assert_eq!(engine.ok("komi 1; final_score"), "0");
}

#[test]
fn handicaps_are_placed_and_compensated_however_they_come() {
    let mut engine = Pipe::gtp();
    let mut points: Vec<String> =
        engine.ok("fixed_handicap 4").split(' ').map(str::to_owned).collect();
    points.sort();
    assert_eq!(points, ["D16", "D4", "Q16", "Q4"]);
    assert_eq!(engine.ok("clear_board; place_free_handicap 13").split(' ').count(), 13);
    for stones in ["set_free_handicap B2 D4", "play b B2; play b D4"] {
        engine.ok(&format!("boardsize 5; komi 0.5; {stones}"));
        assert_eq!(engine.ok("final_score"), "B+22.5");
        assert_eq!(engine.ok("kata-set-rules aga; final_score"), "B+23.5");
        engine.ok("kata-set-rules chinese");
    }
}

#[test]
fn a_record_loads_to_any_move_and_prints_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my game.sgf");
    fs::write(&path, "(;SZ[9]KM[3.5]RU[Japanese];B[ee];W[cc];B[gg](;W[cg])(;W[aa]))").unwrap();
    let mut engine = Pipe::gtp();
    let sgf = engine.ok(&format!("loadsgf {}; printsgf", path.display()));
    assert!(sgf.contains("KM[3.5]") && sgf.ends_with(";B[ee];W[cc];B[gg];W[cg])"), "{sgf}");
    assert!(engine.ok("kata-get-rules").contains("TERRITORY"));
    let sgf = engine.ok(&format!("loadsgf {} 3; printsgf", path.display()));
    assert!(sgf.ends_with(";B[ee];W[cc])"), "{sgf}");
}

#[test]
fn only_genmove_plays_its_move() {
    let mut engine = Pipe::gtp();
    let empty = engine.ok("boardsize 7 5; showboard");
    engine.ok("reg_genmove w; kata-search b; kata-search_analyze b 100");
    assert_eq!(engine.ok("showboard"), empty);
    let vertex = engine.ok("genmove w");
    assert_eq!(engine.ask(&format!("play b {vertex}")), "? illegal move");
    assert_eq!(engine.ok("set_position; showboard"), empty);
}

#[test]
fn a_clock_alone_ends_the_thought() {
    let systems = [
        "time_settings 1 0 0",
        "time_settings 0 1 25",
        "time_settings 9999 0 0; time_left b 0 0",
        "kgs-time_settings absolute 1",
        "kgs-time_settings byoyomi 9999 0.1 3; time_left b 0.1 1",
        "kgs-time_settings canadian 0 1 10",
        "kata-time_settings fischer 0.2 0.05",
        "kata-time_settings fischer-capped 9999 0.1 0.2 -1",
    ];
    let mut engine = Pipe::gtp_with(|options| options.settings.limits = Limits::visits(u32::MAX));
    for system in systems {
        let vertex = engine.ok(&format!("boardsize 9; {system}; genmove b"));
        assert_eq!(engine.ask(&format!("play w {vertex}")), "? illegal move", "{system}");
    }
}

#[test]
fn pondering_searches_on_between_commands() {
    for ponders in [true, false] {
        let mut engine = Pipe::gtp_with(|options| options.settings.ponders = ponders);
        let mut visits = 0;
        for _ in 0..if ponders { 200 } else { 2 } {
            engine.ok("boardsize 7; clear_cache; genmove b");
            std::thread::sleep(std::time::Duration::from_millis(100));
            let report = engine.ok("kata-search_analyze w 10000 rootInfo true");
            let after = report.split("rootInfo visits ").nth(1).unwrap();
            visits = after.split(' ').next().unwrap().parse().unwrap();
            if visits > 12 {
                break;
            }
        }
        assert_eq!(visits > 12, ponders);
    }
}
