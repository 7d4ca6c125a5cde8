use crate::harness::{Board, DOWN, ESCAPE, Home, LEFT, RIGHT, UP, grid, prose};
use crate::{KO, WALLS};

fn open(flags: &str) -> (Board, Home) {
    let home = Home::new();
    (home.board(&format!("--edition acornsoft --seed 1 {flags}")), home)
}

#[test]
fn a1_it_opens_with_you_as_black_against_level_1() {
    let (board, _home) = open("");
    board.sees("13x13, area, komi 0").sees("Black * you").sees("White Ponnuki");
    board.indicates("K Lv1").has_cursor_on("G7").keys("\r").has('●', "G7").has_stones(1, 1);
}

#[test]
fn a2_arrows_and_return_place_a_stone_and_a_refusal_has_its_reason() {
    let (board, _home) = open("--mode manual");
    board.keys(&[UP, UP, LEFT, DOWN, RIGHT, RIGHT].concat()).has_cursor_on("H8");
    board.keys("\r").has('●', "H8").keys("\r").sees("There is already a stone there.");
    board.types("m13 a2 m12 b1 a1").sees("That stone would have no liberties.").has_stones(3, 2);
}

#[test]
fn a3_manual_auto_and_computer_work_at_any_point() {
    let (board, _home) = open("");
    board.keys("c").sees("White * you").has_stones(1, 0);
    board.keys("m").indicates("K Lv1 M").types("a1 m13").has('○', "A1").has('●', "M13");
    board.keys("C").sees("Black * you").has_stones(2, 2);
    board.keys("A").sees("Lv1 A").expect("12 moves", |s| grid(s).matches('○').count() > 5);
    board.keys("M").sees("Manual mode").keys("p").sees("passes.");
}

#[test]
fn a4_the_level_is_chosen_at_any_time() {
    let (board, home) = open("");
    board.keys("2").indicates("K Lv2").keys("\r").has_stones(1, 1);
    board.keys("a1").sees("Lv1 A").keys("2").sees("Lv2 A").keys("mq").sees("is stored");
    home.board("").keys("Y").sees("Lv2 M");
}

#[test]
fn a5_t_shows_the_points_that_the_computer_weighs_as_they_change() {
    let (board, _home) = open("--level 10k");
    let mut pictures = std::collections::HashMap::new();
    board.keys("t").indicates("K T Lv10k").keys("a").expect("thoughts that change", |screen| {
        let now = grid(screen);
        let stones = now.matches(['●', '○']).count();
        now.contains('1') && *pictures.entry(stones).or_insert(now.clone()) != now
    });
    board.keys("t").expect("no thoughts", |screen| !grid(screen).contains(char::is_numeric));
}

#[test]
fn a6_a_hint_plays_your_move_and_the_reply() {
    let (board, _home) = open("");
    board.keys("?").has_stones(1, 1).sees("Black to play: your move.");
}

#[test]
fn a7_b_goes_back_to_before_your_own_last_move() {
    let (board, _home) = open("");
    board.keys("\r").has_stones(1, 1).sees("your move").keys("?").has_stones(2, 2);
    board.keys("b").has_stones(1, 1).has('●', "G7").keys("B").has_stones(0, 0);
    board.keys("b").sees("There is no move to take back.");
    board.keys("m").types("c3 d4 e5").keys("b").has_stones(1, 1).keys("b").has_stones(1, 0);
}

#[test]
fn a8_three_passes_show_the_score_and_space_plays_on() {
    let (board, _home) = open("--mode manual");
    board.types("c3 d4").keys("pp").sees("Move 4: White pass").sees_no("Total");
    board.keys("p").sees("Total").sees("It is a tie.");
    board.keys(" ").sees("White to play.").keys("pp").sees("Move 7: Black pass").sees_no("Total");
}

#[test]
fn a9_every_stone_lives_and_open_regions_count_for_both() {
    let (board, _home) = open("--mode manual -s 7");
    board.types(WALLS).keys("ppp").sees("Stones 7 8 Shared 20 20 Total 27 42");
    board.sees("add up to 69 on 49 points: the game is unfinished").has('?', "A1 C7");
    board.sees("capture dead stones first").has('○', "B4");
    board.keys(" ").types("pass a4 pass c4 pass b3 pass b5").keys("ppp");
    board.sees("Total 28 21").sees_no("unfinished").sees("Black wins by 7 points.");
}

#[test]
fn a9_the_computer_captures_dead_stones_before_it_passes() {
    let (board, _home) = open("--mode manual -s 7");
    board.types(WALLS).keys("c");
    for turn in 1.. {
        let played = format!("Move {}:", 15 + 2 * turn);
        board.expect("its move", |s| prose(s).contains(&played) && prose(s).contains("your move"));
        if prose(&board.screen()).contains(&format!("{played} Black pass")) {
            break;
        }
        board.keys("p");
    }
    assert_ne!(crate::harness::beside(&board.screen(), "B4", 0), Some('○'));
}

#[test]
fn a10_black_places_a_handicap_anywhere_or_has_the_computer_do_it() {
    let (board, _home) = open("");
    board.keys("h3").sees("Black has 3 stones to place").types("a1 b2").has_stones(2, 0);
    board.types("c3").has('●', "A1 B2 C3").has_stones(3, 1).sees("handicap 3");
    board.keys("h").sees("The game has already started.");
    board.types("restart").has_stones(0, 0).keys("h5c").has_stones(5, 0).has('●', "D4 G7 J10");
    board.sees("White to play: your move.").sees("Black Ponnuki");
}

#[test]
fn a11_escape_restarts_after_y_or_n() {
    let (board, _home) = open("--mode manual");
    board.keys("\r").has_stones(1, 0).keys(ESCAPE).sees("Start a new game? (Y/N)");
    board.keys("n").sees_no("(Y/N)").has_stones(1, 0);
    board.keys(ESCAPE).sees("(Y/N)").keys("y").has_stones(0, 0);
}

#[test]
fn a12_k_switches_the_cursor_and_j_says_where_the_joystick_is() {
    let (board, _home) = open("--mode manual");
    board.keys("k").indicates("Lv1 M").sees_no("[").keys("\r").sees("cursor is off");
    board.keys("k").has_cursor_on("G7").has_stones(0, 0).keys("j").sees("ponnuki web");
}

#[test]
fn a13_the_line_above_the_board_shows_the_switches_ko_and_atari() {
    let (board, _home) = open("--mode manual");
    board.keys("t2").indicates("K T Lv2 M").types("a2 a1").indicates("K T Lv2 M atari");
    board.keys("bb").types(KO).indicates("K T Lv2 M ko atari").has('□', "B3");
    board.types("b3").sees("That retakes the ko").types("m13").indicates("K T Lv2 M");
}

#[test]
fn a14_only_this_edition_has_a_column_i() {
    let (board, home) = open("--mode manual");
    board.sees("A B C D E F G H I J K L M").types("i1").sees("Black plays I1.");
    board.keys("s").sees("Saved ponnuki.sgf.");
    assert!(home.read("ponnuki.sgf").contains(";B[im]"));
    home.board("--new").sees("G H J K L M N").types("i1").sees("with no column I");
}
