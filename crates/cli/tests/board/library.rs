//! The library: its commands, and its pages on the terminal's board.

use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::harness::{DOWN, ESCAPE, Home};

const INVASION: &str =
    "(;SZ[19]PB[Ann]BR[3k]PW[Bo]DT[2023-05-01]RE[B+R];B[pd];W[qc];B[qd];W[pc];B[oc];W[ob])";
/// The same opening in another corner, for the other colours, after one move elsewhere.
const MIRRORED: &str =
    "(;SZ[19]PB[Cy]PW[ann]DT[2024-02-03]RE[W+2.5];B[jj];W[dp];B[cq];W[cp];B[dq];W[fq])";
const SMALL: &str = "(;SZ[9]PB[Bo]PW[Cy]DT[1999]RE[W+T];B[ee];W[cc];B[gc];W[cg])";

fn library() -> Home {
    let home = Home::new();
    fs::create_dir_all(home.path("games/old")).unwrap();
    for (name, text) in [
        ("a.sgf", INVASION),
        ("b.sgf", MIRRORED),
        ("old/c.sgf", SMALL),
        ("notes.txt", "Dear Bo"),
        (".hidden", ""),
    ] {
        home.write(&format!("games/{name}"), text);
    }
    let output = home.run("games import games", "");
    assert_eq!(String::from_utf8_lossy(&output.stdout), "Added 3 games. 1 could not be read.\n");
    assert!(
        output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("games/notes.txt: ")
    );
    home
}

fn lines(home: &Home, arguments: &str) -> Vec<Value> {
    home.output(arguments).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn ids(home: &Home, flags: &str) -> Vec<u64> {
    lines(home, &format!("games --json {flags}"))
        .iter()
        .map(|game| game["id"].as_u64().unwrap())
        .collect()
}

#[test]
fn a_game_is_added_once_whatever_its_file_or_symmetry() {
    let home = library();
    home.output("convert games/old/c.sgf c.csv");
    home.write("turned.sgf", "(;SZ[9];B[ee];W[gg];B[cg];W[gc];B[];W[])");
    assert!(
        home.output("games import c.csv turned.sgf games/a.sgf")
            .starts_with("No game was added. 3 were there")
    );
    // Other people may well have played the same few moves.
    home.write("others.sgf", SMALL.replace("Bo", "Di"));
    assert_eq!(home.output("games import others.sgf"), "Added 1 game.\n");
    assert_eq!(home.run("games import games/notes.txt missing", "").status.code(), Some(1));
}

#[test]
fn games_played_here_share_the_numbers_the_list_and_the_search() {
    let home = library();
    home.talk("-s 9 --mode manual", "e5 g7");
    assert_eq!(ids(&home, ""), [4, 2, 1, 3]);
    home.write("query", "(;SZ[9];B[ee];W[cc])");
    assert_eq!(lines(&home, "search query --json")[0]["games"], 2);
    home.talk("games open 4", "undo c4");
    assert_eq!(lines(&home, "search query --json")[0]["games"], 1);
    home.output("games export 4 own.sgf");
    assert!(home.output("games import own.sgf").starts_with("No game was added"));
    assert_eq!(home.output("games export all").matches("SZ[").count(), 4);
}

#[test]
fn the_list_is_narrowed_by_player_date_size_result_and_tag() {
    let home = library();
    home.output("games tag 3 Club,old");
    assert_eq!(home.output("games names ANN"), "ANN\n");
    let cases: [(&str, &[u64]); 11] = [
        ("--player an", &[2, 1]),
        ("--player bo --player cy", &[3]),
        ("--player %", &[]),
        ("--date 2023", &[1]),
        ("--date ..2023-05", &[1, 3]),
        ("--size 9", &[3]),
        ("--result white", &[2, 3]),
        ("--result won", &[2, 1]),
        ("--player bo --result lost", &[1, 3]),
        ("--tag club", &[3]),
        ("--mine --date 2024..", &[2]),
    ];
    for (flags, expected) in cases {
        assert_eq!(ids(&home, flags), expected, "{flags}");
    }
    assert_eq!(home.run("games --date soon", "").status.code(), Some(2));
}

#[test]
fn a_deleted_game_is_in_no_list_or_search_until_it_is_restored() {
    let home = library();
    home.talk("-s 9 --mode manual", "e5 g7");
    home.write("query", "(;SZ[9];B[ee])");
    let state = || {
        (
            ids(&home, ""),
            ids(&home, "--deleted"),
            lines(&home, "search query --json")[0]["games"].clone(),
        )
    };
    let before = state();
    home.output("games delete 3 4");
    assert_eq!(state(), (vec![2, 1], vec![4, 3], json!(0)));
    for command in ["games open 4", "games export 3", "games delete 3", "games restore 9"] {
        assert!(
            String::from_utf8_lossy(&home.run(command, "").stderr).contains("there is no game"),
            "{command}"
        );
    }
    assert!(!home.talk("-s 9", "").contains("unfinished"));
    home.output("games restore 4");
    assert_eq!(home.output("games import games/old"), "Added 1 game.\n");
    assert_eq!(state(), before);
}

#[test]
fn a_search_gives_the_next_moves_as_the_position_has_them() {
    let home = library();
    let whole = &lines(&home, "search games/a.sgf --move 4 --json")[0];
    assert_eq!(whole["matches"], json!([{"game": 1, "move": 4, "colours_swapped": false}]));
    let corner = &lines(&home, "search games/a.sgf --move 4 --region T19:N13 --json")[0];
    let next = corner["continuations"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["move"], it["games"], it["black_wins"]]));
    assert_eq!(Vec::from_iter(next), [json!(["O17", 1, 1]), json!(["P17", 1, 1])]);
    for flags in ["--region A1:Z9", "--region A1:C3 --anywhere", "--region D4:F6 --anywhere"] {
        assert_eq!(
            home.run(&format!("search games/a.sgf {flags}"), "").status.code(),
            Some(2),
            "{flags}"
        );
    }
    assert_eq!(home.run("search games/a.sgf --move 7", "").status.code(), Some(1));
}

#[test]
fn an_import_that_is_killed_leaves_a_sound_library_and_can_be_run_again() {
    let home = Home::new();
    let point = |number: usize| {
        [number % 19, number / 19]
            .map(|line| char::from(b'a' + line as u8))
            .iter()
            .collect::<String>()
    };
    let game = |number: usize| {
        format!("(;PB[{number}];B[{}];W[{}])", point(number % 100), point(100 + number / 100))
    };
    home.write("many.sgf", (0..6000).map(game).collect::<String>());
    home.write("empty", "(;SZ[19])");
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ponnuki"));
    command.envs(home.environment()).current_dir(home.folder()).stdout(Stdio::null());
    let mut import = command.args(["games", "import", "many.sgf"]).spawn().unwrap();
    while ids(&home, "--page 1").is_empty() {}
    import.kill().unwrap();
    import.wait().unwrap();
    let counts = || {
        (
            ids(&home, "").len(),
            lines(&home, "search empty --json")[0]["games"].as_u64().unwrap() as usize,
        )
    };
    let (listed, searched) = counts();
    assert!(listed == searched && listed % 1000 == 0, "{listed} {searched}");
    home.output("games import many.sgf");
    assert_eq!(counts(), (6000, 6000));
    assert_eq!(home.output("games").lines().count(), 51);
}

#[test]
fn the_board_lists_tags_deletes_and_restores() {
    let home = library();
    let board = home.board("--mode manual");
    board
        .keys("#")
        .sees("3 games")
        .sees("2024-02-03 Cy – ann")
        .keys(DOWN)
        .keys("\r")
        .sees("Ann – Bo")
        .has_stones(3, 3);
    board.keys(":tag joseki\r").sees("Tags: joseki").keys(ESCAPE).sees("3 games");
    board
        .keys(":games #joseki\r")
        .sees("1 game.")
        .keys("\r")
        .click("Delete it", 0)
        .sees("It is deleted");
    board.click("Restore it", 0).click("Look through it", 0).sees("Move 6 of 6");
}

#[test]
fn a_shape_is_found_from_a_study_and_its_game_is_opened_and_guessed() {
    let home = library();
    let board = home.board("-l games/a.sgf");
    board
        .keys(":move 3\r")
        .sees("Move 3 of 6")
        .keys(":search\r")
        .sees("1 game reaches this position")
        .has('a', "Q17");
    board
        .keys(":region n13 t19\r")
        .sees("2 games have this shape")
        .sees("a White Q17: 2 games, won 0%");
    board.keys(" ").sees("Black P17").sees("Black O17");
    board
        .keys(":open 2\r")
        .sees("Move 5 of 6")
        .sees("Region A1:G7")
        .sees("2 games have this shape");
    board.keys(":first\r:guess\r").sees("Where did White play?").types("d4").sees("Yes, D4.");
    board
        .types("a1")
        .sees("The game went on at C4.")
        .sees("You have found 1 of 2.")
        .sees("Your A1 loses");
}

#[test]
fn the_openings_need_no_import_and_their_sequences_are_practised() {
    let home = Home::new();
    home.write("study", "(;SZ[19];B[pd];W[qc];B[qd])");
    let board = home.board("-l study");
    board.keys(">:openings\r").sees("This corner:").sees("a White Q17: pros").sees("loses");
    board
        .keys(":practise\r")
        .sees("White to play. Go on as professionals")
        .types("a1")
        .sees("Try again");
    drop(board);
    assert!(home.talk("learn", "").contains("Opening sequences (0 of"));
}

#[test]
fn reviews_of_ones_own_games_are_made_once_and_then_open_at_once() {
    let home = library();
    assert_eq!(home.run("games review", "").status.code(), Some(1));
    home.output("games names Bo");
    let review =
        || String::from_utf8(home.run("games review --size 9 --threads 1", "").stderr).unwrap();
    assert!(review().contains("Reviewing the last game"));
    assert_eq!(review(), "ponnuki: The reviews are done.\n");
    let store = ponnuki_store::Store::open(
        &home.environment().into_iter().find(|it| it.0 == "PONNUKI_HOME").unwrap().1,
    )
    .unwrap();
    assert_eq!(
        store.own_reviews(5).unwrap().iter().map(|it| it.0).collect::<Vec<_>>(),
        [ponnuki_rules::Colour::Black]
    );
}
