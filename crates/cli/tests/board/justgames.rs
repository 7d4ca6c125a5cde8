use crate::WALLS;
use crate::harness::{Board, Home, cell, grid, prose};

fn open(flags: &str) -> (Board, Home) {
    let home = Home::new();
    (home.board(&format!("--edition justgames {flags}")), home)
}

/// In the top row each side has one eye, and they share D8. White's G2 is dead.
const SEKI: &str = "8 0\n#\n.@@.O.O@\n@@@@OOO@\nOOOO@@@@\n...O@...\n...O@...\n...O@...\n...O@.O.\n\
                    ...O@...\n#\n";

#[test]
fn j1_the_board_has_nine_dots_and_the_bowls_show_what_is_left() {
    let (board, _home) = open("");
    board.has('╋', "D4 K4 Q4 D10 K10 Q10 D16 K16 Q16").sees("bowl 181").sees("bowl 180");
    assert_eq!(grid(&board.screen()).matches('╋').count(), 9);
    board.types("a2 a1 b1").sees("prisoners 1 bowl 179").sees("prisoners 0 bowl 179");
}

#[test]
fn j1_an_empty_bowl_is_refilled_by_an_exchange_and_the_score_stays_right() {
    // A set for 3x3 has five black stones and four white.
    let (board, _home) = open("-s 3");
    board.types("a2 a1 b1 c1 b3 b2 a3 a1 c3").sees("Prisoners were exchanged");
    board.types("c2").sees("Prisoners were exchanged").sees_no("bowl 0");
    board.keys("V").sees("Prisoners 1 5");
}

#[test]
fn j2_a_series_alternates_black_then_gives_it_and_stones_to_the_loser() {
    let home = Home::new();
    let flags = "--edition justgames --name Ann --opponent Bo";
    // Whoever is to move resigns, after a stone if that is the winner.
    let play = |winner: &str| {
        let opening = home.talk(flags, "");
        let first = if opening.contains("handicap") { "White" } else { "Black" };
        let opens = opening.contains(&format!("{first}: {winner}."));
        home.talk(flags, if opens { "a1 resign" } else { "resign" });
        opening.lines().find_map(|line| line.split_once("series: ")).unwrap().1.to_owned()
    };
    let terms = "Ann Ann Ann Ann Ann Ann Ann Ann Ann Bo Bo Bo Bo".split(' ').map(play);
    let expected = [
        ["Ann takes Black.", "Bo takes Black.", "Ann takes Black."],
        ["Bo keeps Black."; 3],
        ["Bo takes Black and 2 stones."; 3],
        ["Bo takes Black and 3 stones."; 3],
    ];
    let expected = expected.concat().into_iter().chain(["Bo takes Black and 2 stones."]);
    assert_eq!(terms.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    home.board(flags).has('●', "D4 Q16").sees("White to play.").sees("Game 14 of the series");
}

#[test]
fn j3_who_has_passed_may_not_play_again_unless_the_count_is_disputed() {
    let (board, _home) = open("-s 9");
    board.types("c3 g7").keys("P").sees("Black has passed; White may play on");
    board.types("g6 g5").has('○', "G7 G6 G5").sees("Move 6: White G5");
    board.keys("P").sees("Mark the dead stones").keys("N").sees("Black to play.");
    board.types("c4 g4").has('●', "C4").has('○', "G4");
}

#[test]
fn j4_dead_stones_join_the_prisoners_and_seki_counts_for_nobody() {
    let home = Home::new();
    home.write("seki", format!("{SEKI}0 0 0 0"));
    let count = |edition| {
        let board = home.board(&format!("--edition {edition} -l seki"));
        board.types("count g2").has('o', "G2");
        board
    };
    count("justgames")
        .sees("Territory 15 15 Prisoners 0 0 Dead stones 1 0")
        .has_none_on("A8 D8 F8");
    count("replica").sees("Territory 16 16").has('▪', "A8").has('▫', "F8").has_none_on("D8");
}

#[test]
fn j5_the_count_is_watched_as_on_a_real_board_and_equals_the_result() {
    let home = Home::new();
    home.write("seki", format!("{SEKI}17 2 0 0"));
    let board = home.board("--edition justgames -l seki");
    board.types("count g2 accept accept").sees("White wins by 14 points.");
    board.keys("W").sees("The dead stones join the prisoners.").has_stones(17, 14);
    board.keys(" ").sees("neutral and seki points are filled").has_stones(18, 16);
    board.keys(" ").sees("White lost 3 stones").has_stones(18, 19);
    board.keys(" ").sees("No room for 2: they count against Black.").has_stones(33, 19);
    board.keys(" ").sees("Black -2, White 12. White wins by 14 points.");
    board.keys(" ").has('o', "G2").has_stones(17, 14);
}

#[test]
fn j6_the_result_is_a_margin_or_a_tie() {
    let (board, home) = open("-s 7");
    let walls = WALLS.replace("pass", "a1");
    board.types(&walls).types("pass pass b4 accept accept").sees("Black wins by 7 points.");
    board.types("restart c3 e5 pass pass accept accept").sees("It is a tie.").sees("Review");
    let games = home.output("games --json");
    assert!(games.contains(r#""result":"B+7""#) && games.contains(r#""result":"0""#));
}

#[test]
fn j7_two_people_play_go_bang_and_capture_go() {
    let (board, _home) = open("--game gobang");
    board.types("a2 a1 b1 t1 b3 t2 c4 t3 d5 t5").has('○', "A1").keys("P").sees("no passes");
    board.types("e6").sees("Black wins with five in a row.");
    assert_ne!(cell(&board.screen(), "C4").bgcolor(), cell(&board.screen(), "B1").bgcolor());

    let (board, _home) = open("--game capture");
    board.types("a2 a1 b1").sees("Black wins with the first capture.").has('×', "A1");
}

#[test]
fn j7_the_computer_wins_both_games_from_a_careless_player_at_both_levels() {
    for (game, level) in [("gobang", 1), ("gobang", 2), ("capture", 1), ("capture", 2)] {
        let (board, _home) = open(&format!("--game {game} --level {level} -s 9 --seed 1"));
        board.sees("your move");
        for turn in 1.. {
            // Every seventh point, which makes no shape.
            let points = grid(&board.screen()).replace('\n', "");
            let is_free = |&at: &usize| !"●○".contains(points.chars().nth(at).unwrap());
            let at = (0..81).map(|step| step * 7 % 81).find(is_free).unwrap();
            board.types(&format!("{}{}", &"abcdefghj"[at % 9..][..1], 9 - at / 9));
            board.sees(&format!("Move {}: White", 2 * turn));
            board.expect("a turn", |s| ["your move", "wins"].iter().any(|w| prose(s).contains(w)));
            if prose(&board.screen()).contains("wins") {
                break;
            }
        }
        board.sees("White wins");
    }
}
