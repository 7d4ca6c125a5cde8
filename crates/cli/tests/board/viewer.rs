use crate::harness::{DOWN, ESCAPE, Home, LEFT, RIGHT};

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
