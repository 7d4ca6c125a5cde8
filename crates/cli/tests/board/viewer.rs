use crate::harness::{DOWN, ESCAPE, Home, LEFT, RIGHT, grid};

const RECORDS: &str = "(;SZ[9]KM[6.5]PB[Ann]PW[李昌镐]C[Welcome];B[ee]C[The centre]TR[ee]LB[aa:x]\
                       (;W[cc];B[gg]C[Main line])(;W[gc]C[Also good];B[cg]))(;SZ[5];B[cc])";

#[test]
fn moves_variations_comments_and_games_are_stepped_through() {
    let home = Home::new();
    home.write("games", RECORDS);
    let board = home.board("-l games");
    board.sees("Game 1 of 2").sees("李昌镐").sees("Welcome").has_stones(0, 0);
    board
        .keys(RIGHT)
        .sees("The centre")
        .has('▲', "E5")
        .has('x', "A9")
        .has('a', "C7")
        .has('b', "G7");
    board.keys(DOWN).keys(RIGHT).sees("Also good").has('○', "G7");
    board.keys(LEFT).click("C7", 0).keys(">").sees("Main line").has('●', "E5 G3");
    board.keys(RIGHT).sees("This line ends here.").keys("1\r").sees("Move 1 of 3");
    board.keys("]").sees("5x5").keys(" ").has('●', "C3");
}

#[test]
fn play_goes_on_from_any_position_and_the_file_is_left_alone() {
    let home = Home::new();
    home.write("games", RECORDS);
    let board = home.board("-l games --visits 4");
    board.keys(" P").sees("White to play: your move.").sees("komi 6.5");
    board.types("a1").has('○', "A1").has_stones(2, 1);
    board.keys("<").sees("Move 3 of 3").keys(LEFT).has_stones(1, 1).keys(ESCAPE).has_stones(2, 1);
    assert_eq!(home.read("games"), RECORDS);
}

#[test]
fn a_record_can_be_piped_in_or_read_by_lines() {
    let home = Home::new();
    home.write("games", RECORDS);
    home.shell("cat games | \"$0\" -l -")
        .sees("Welcome")
        .keys(">")
        .sees("Main line")
        .keys("Q")
        .sees_no("Main");
    let said = home.talk("-l games", "next down next");
    assert!(
        said.contains("Variations: White C7 (next), White G7.") && said.ends_with("Also good\n")
    );
}

#[test]
fn pitfall_a_damaged_record_is_shown_with_its_warnings_and_no_escape_code() {
    let home = Home::new();
    home.write(
        "game",
        "(;SZ[9]PB[\x1b[?1049l\x07];B[ee]C[\x1b[2J\x07\u{9b}2J and so on];W[ee];B[c",
    );
    let board = home.board("-l game");
    board.sees("cut short").sees("move 2 (White E5) is illegal").keys(RIGHT).sees("and so on");
    board.has('●', "E5").keys(RIGHT).has('○', "E5").has_beeped(0);
    assert!(board.screen().alternate_screen());
}

#[test]
fn a_record_is_edited_by_keys_and_saved() {
    let home = Home::new();
    home.write("game", "(;SZ[9];B[ee];W[cc])");
    let board = home.board("-l game");
    board.keys(RIGHT).has('●', "E5").keys("Z").sees("Editing").has_cursor_on("E5");
    board.keys(RIGHT).keys("\r").has('○', "F5").sees("Variation 2 of 2");
    board.keys(DOWN).keys("^").has('△', "F4").keys("\"Too close\r").sees("Too close");
    board.keys(LEFT).keys("1").has('●', "E4").keys("B").has_none_on("E4").keys("R").has('●', "E4");
    board.keys("BM").keys(ESCAPE).sees("Viewer").types("save_mine").sees("Saved mine.sgf");
    let saved = home.read("mine.sgf").replace('\n', "");
    assert!(saved.contains(";B[ee](;W[fe]TR[ff]C[Too close])(;W[cc]))"), "{saved}");
    board.types("save_mine").sees("mine.sgf").sees("(Y/N)");
    assert_eq!(home.read("game"), "(;SZ[9];B[ee];W[cc])");
}

const FIGHT: &str = "(;SZ[5]KM[0.5]PL[B]AB[ac][bc][cc][dc][ae][ce]AW[ad][bd][cd][dd][be])";

#[test]
fn analysis_numbers_the_best_moves_and_follows_an_edit() {
    let home = Home::new();
    home.write("game", FIGHT);
    let board = home.board("-l game");
    let has_numbers = |screen: &_| grid(screen).contains('1');
    board.keys("T").sees("leads by").expect("a best move", has_numbers);
    board.types("try_e3").has('●', "E3").sees("leads by").expect("a best reply", has_numbers);
    board.keys("T").sees_no("leads by").expect("no numbers", |screen| !has_numbers(screen));
}

#[test]
fn a_script_edits_and_analyses_by_words() {
    let home = Home::new();
    home.write("game", FIGHT);
    let lines = "try e3\nlabel a5 top\ncomment Mine\ntry a4\ndelete\ntry z9\nanalyse\nsave out\n";
    let said = String::from_utf8(home.run("-l game --threads 1", lines).stdout).unwrap();
    assert!(said.contains("Z9 is off the board") && said.contains(" leads by "), "{said}");
    assert!(said.find("\n1 ").unwrap() < said.find("Saved out.sgf").unwrap(), "{said}");
    assert!(home.read("out.sgf").replace('\n', "").ends_with(";B[ec]LB[aa:top]C[Mine])"));
}
