//! What each GTP client sends, and how it reads the answers.

use ponnuki_engine::Limits;
use ponnuki_rules::Size;

use crate::gtp::FINISHED;
use crate::pipe::Pipe;

/// The candidates of a line of analysis.
fn candidates(line: &str) -> Vec<&str> {
    assert!(line.starts_with("info move "), "{line}");
    line.split("info ").skip(1).collect()
}

/// The word after a key.
fn field<'a>(candidate: &'a str, key: &str) -> &'a str {
    let value = candidate.split(' ').skip_while(|&word| word != key).nth(1);
    value.unwrap_or_else(|| panic!("no {key} in {candidate}"))
}

#[test]
fn sabaki() {
    let mut engine = Pipe::gtp();
    engine.send("name\nversion\nprotocol_version\nlist_commands");
    let listed = [(); 4].map(|()| engine.reply())[3].clone();
    // It would prefer these, and misread their win rates.
    assert!(!listed.lines().any(|name| name == "analyze" || name == "genmove_analyze"));

    let burst = "komi 0\nrectangular_boardsize 9 7\nclear_board\nset_free_handicap C3 G5\n\
        play W E4\nplay W E5\nplay B D4\nundo\nkata-analyze B 1";
    engine.send(burst);
    assert_eq!([(); 8].map(|()| engine.reply()), ["= "; 8]);
    assert_eq!(engine.line(), "=");
    for candidate in candidates(&engine.line()) {
        let (pairs, variation) = candidate.split_once(" pv ").unwrap();
        assert_eq!(pairs.split(' ').count() % 2, 0);
        assert!(field(pairs, "winrate").contains('.'));
        assert!(field(pairs, "scoreLead").parse::<f32>().is_ok());
        let size = Size::new(9, 7).unwrap();
        assert!(variation.split_whitespace().all(|vertex| size.parse_move(vertex).is_ok()));
    }
    engine.ask("protocol_version");
    assert_eq!(engine.reply(), "= 2");

    let thinking = engine.ok("kata-genmove_analyze B 50");
    let vertex = thinking.lines().last().unwrap().strip_prefix("play ").unwrap();
    assert_eq!(field(&thinking, "move"), vertex);
    assert_eq!(engine.ask("quit"), "= ");
    assert!(engine.finish().is_empty());
}

#[test]
fn lizzie() {
    let mut engine = Pipe::gtp_with(|options| options.name = "KataGo".into());
    assert_eq!(engine.ask("1 name"), "=1 KataGo");
    assert!(engine.ask("2 version").split('.').nth(1).unwrap().parse::<u32>().is_ok());
    engine.ok("3 boardsize 9; 4 komi 7.5; 5 play B E5");

    engine.send("6 lz-analyze 1 avoid w C5,E3,G5,E7 1");
    assert_eq!(engine.line(), "=6");
    for candidate in candidates(&engine.line()) {
        assert!(!["C5", "E3", "G5", "E7"].contains(&field(candidate, "move")));
        for key in ["winrate", "prior", "lcb"] {
            assert!(field(candidate, key).parse::<u32>().unwrap() <= 10_000);
        }
    }
    engine.ask("7 kata-analyze 1 ownership true");
    assert_eq!(engine.line(), "=7");
    let line = engine.line();
    let (moves, ownership) = line.split_once(" ownership ").unwrap();
    for key in ["visits", "winrate", "lcb", "prior", "scoreMean", "scoreStdev"] {
        assert!(field(moves, key).parse::<f32>().is_ok());
    }
    let ownership: Vec<f32> = ownership.split(' ').map(|own| own.parse().unwrap()).collect();
    // White is to move, and the stone in the middle is Black's.
    assert!(ownership.len() == 81 && ownership[40] < 0.0);
    engine.ask("8 name");
    assert_eq!(engine.reply(), "=8 KataGo");

    engine.ok("9 clear_board; 10 time_settings 0 2 1");
    assert_eq!(engine.ask("11 fixed_handicap 2").split_whitespace().count(), 3);
    assert!(engine.ask("12 genmove W").starts_with("=12 "));
}

#[test]
fn lists_of_candidates_are_padded_and_cut() {
    let mut engine = Pipe::gtp();
    for (option, count) in [("minmoves 30", 30), ("maxmoves 1", 1), ("allow b A1,B1 1", 2)] {
        let reply = engine.ok(&format!("boardsize 9; lz-genmove_analyze b 9999 {option}"));
        assert_eq!(candidates(&reply).len(), count, "{option}");
    }
}

#[test]
fn gogui() {
    let mut engine = Pipe::gtp_with(|options| options.settings.limits = Limits::visits(u32::MAX));
    let listed = engine.ok("protocol_version; gogui-interrupt; list_commands");
    for entry in engine.ok("gogui-analyze_commands").lines() {
        let command = entry.split('/').nth(2).unwrap().split(' ').next().unwrap();
        assert!(listed.lines().any(|name| name == command), "{entry}");
    }
    engine.ok("boardsize 9; clear_board; komi 6.5; time_settings 0 1 0; gogui-setup b C3 w G7");
    engine.ok("gogui-setup_player w; gogui-play_sequence w C7 b G3 w E5; gg-undo 2");
    // With no limit, only the interrupt ends the search. It gets no reply of its own.
    assert!(engine.ask("genmove b\n# interrupt").starts_with("= "));
    assert!(engine.ok("cputime").parse::<f32>().is_ok());
}

#[test]
fn twogtp_plays_a_game_out_and_both_agree_on_the_score() {
    let mut engines = [(); 2].map(|()| Pipe::gtp_with(|options| options.settings.resigns = false));
    engines.iter_mut().for_each(|engine| _ = engine.ok("boardsize 7; clear_board; komi 8.5"));
    let mut passes = 0;
    for turn in (0..150).map(|number| number % 2) {
        let colour = ["b", "w"][turn];
        let vertex = engines[turn].ok(&format!("genmove {colour}"));
        engines[1 - turn].ok(&format!("play {colour} {vertex}"));
        passes = if vertex == "pass" { passes + 1 } else { 0 };
        if passes == 2 {
            break;
        }
    }
    let [black, white] = engines.map(|mut engine| engine.ok("final_score"));
    assert_eq!((passes, black), (2, white));
}

#[test]
fn gtp2ogs() {
    let mut engine = Pipe::gtp();
    assert!(engine.ok("list_commands\r; kata-list_time_settings\r").contains("fischer-capped"));
    engine.ok("boardsize 9 7\r; clear_board\r; komi 0.5\r; play black c3\r; play black g5\r");
    let clocks = [
        "kgs-time_settings byoyomi 600 30 5\r; time_left black 600 0\r; time_left white 30 4\r",
        "kgs-time_settings canadian 600 180 10\r; time_left black 0 0\r; time_left white 90 3\r",
        "kata-time_settings fischer-capped 120 30 300 -1\r; time_left white 0 0\r",
        "time_settings 0 10 1\r; time_left white 10 1\r",
    ];
    for clock in clocks {
        let vertex = engine.ok(&format!("{clock}; genmove white\r"));
        assert!(Size::new(9, 7).unwrap().parse_vertex(&vertex).is_ok(), "{vertex}");
    }
    let stones = engine.ok("clear_board\r; place_free_handicap 5\r");
    assert_eq!(stones.split(' ').count(), 5);
}

#[test]
fn kgs() {
    let mut engine = Pipe::gtp();
    assert!(!engine.ok("list_commands").contains("kgs-chat"));
    engine.ok("kgs-rules japanese; kgs-rules aga; kgs-rules new_zealand; kgs-rules chinese");
    engine.ok(&format!("{FINISHED}; kgs-time_settings none; play w pass"));
    assert_eq!(engine.ok("genmove b"), "pass");
    assert_eq!(engine.ok("final_status_list dead"), "A5");

    // The opponent disputes it, so the stone must be captured.
    let mut moves = (0..9).map(|_| engine.ok("play w pass; kgs-genmove_cleanup b"));
    assert!(moves.any(|vertex| vertex == "pass"));
    let board = engine.ok("showboard");
    assert!(board.contains("Black (X) has taken 1"), "{board}");
    assert_eq!(engine.ok("kgs-game_over; showboard"), board);
}
