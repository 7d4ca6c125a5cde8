use crate::WALLS;
use crate::harness::{Board, Home};

fn open(flags: &str) -> (Board, Home) {
    let home = Home::new();
    (home.board(&format!("--edition xgo -c {flags}")), home)
}

const SAVE: &str = "7 1\n#\n. . . . . . .\n. . @ O . . .\n. @ . @ O . .\n. . @ O . . .\n\
                            . . . . . . .\n. . . . . . .\n. . . . . . .\n#\n0 1 3 2\n";

#[test]
fn x1_an_opening_screen_lists_the_flags() {
    let home = Home::new();
    let board = home.board("--edition xgo");
    for flag in "-h|-s N|-H N|-p PORT|-d DISPLAY|-m|-b|-c|-r|-R 5 k|-l FILE".split('|') {
        board.sees(flag);
        assert!(home.output("-h").contains(&format!("  {}, ", &flag[..2])), "{flag}");
    }
    board.keys(" ").sees("19x19, territory, komi 0").has_stones(0, 0);
    assert!(home.output("-h").contains("lists the keys") && home.output("-h").contains("guide"));
}

#[test]
fn x2_eight_keys_move_space_selects_and_a_question_mark_lists_the_commands() {
    let (board, _home) = open("");
    let steps = ["hJ10", "jJ9", "lK9", "kK10", "yJ11", "uK12", "nL11", "bK10"];
    for (key, point) in steps.map(|step| step.split_at(1)) {
        board.keys(key).has_cursor_on(point);
    }
    board.keys(&"y".repeat(12)).has_cursor_on("A19").keys(" ").has('●', "A19");
    board.click("B18", 0).click("C17", 1).click("D16", 2).has('●', "B18 C17 D16");
    board.keys("?").sees("P pass").sees("X switch sides").keys("x").has_stones(4, 0);
}

#[test]
fn x3_a_command_that_does_not_fit_beeps_and_changes_nothing() {
    let (board, home) = open("");
    board.keys("P").has_beeped(1).sees("The game hasn't started.").keys("G").sees("Black to play");
    for (beeps, key) in (2..).zip(["Y", "N", "B", "L", "W", "G", "%"]) {
        board.keys(key).has_beeped(beeps).sees("Black to play.").has_stones(0, 0);
    }
    assert_eq!(home.output("games --json"), "");
}

#[test]
fn x4_exit_and_ctrl_c_leave_at_any_time() {
    let moments = [("", "Start"), ("G", "to play"), ("G=", "Accept"), ("Z", "Demonstration")];
    let dialogues = [("?", "any key"), ("\"hi", "Message: hi"), ("G:resign\r\x1b", "(Y/N)")];
    let exits = moments.map(|moment| (moment, "Q")).into_iter();
    for ((keys, sign), exit) in
        exits.chain(moments.into_iter().chain(dialogues).map(|m| (m, "\x03")))
    {
        let (mut board, _home) = open("");
        board.keys(keys).sees(sign).keys(exit);
        assert!(board.ends().success() && !board.screen().alternate_screen());
    }
}

#[test]
fn x5_a_star_marks_your_side_and_players_talk_and_switch_sides() {
    let (board, _home) = open("--opponent Bo");
    board.sees("Black * ann").sees("White Bo").keys("\"good luck\r").sees("ann: good luck");
    board.keys("X").sees("Black Bo").sees("White * ann");
}

#[test]
fn x6_handicap_stones_come_and_go_until_someone_starts() {
    let (board, home) = open("");
    board
        .keys(" l l ")
        .has_stones(3, 0)
        .keys(" ")
        .has_stones(2, 0)
        .keys("G")
        .sees("White to play.");
    board.keys(" ").has('○', "M10").types("restart").keys("  G").sees("Black to play.");
    // The game that was left is on offer, and must not get in the way of starting another.
    home.board("--edition xgo -c").sees("unfinished game").keys("G").sees("Black to play.");
}

#[test]
fn x7_three_in_a_row_move_the_rank_and_clear_the_run() {
    let home = Home::new();
    home.write(".go_strength", "29 0\n");
    let (win, loss) = ("start d4 resign", "start resign");
    for (game, file) in [(loss, "29 -1"), (win, "29 1"), (win, "29 2"), (win, "30 0")] {
        home.talk("--edition xgo --opponent-rank 1k", game);
        assert_eq!(home.read(".go_strength"), format!("{file}\n"));
    }
    assert_eq!(home.output("-r"), "1d, no run of wins or losses\n");
}

#[test]
fn x7_flags_set_the_rank_and_step_it_within_30k_and_9p() {
    let home = Home::new();
    assert!(home.output("-r").starts_with("30k"));
    let steps = [("-", 0), ("+", 1), ("5 k", 25), ("5 d", 34), ("9d", 38), ("+", 39), ("9 p", 47)];
    for (words, number) in steps.into_iter().chain([("+", 47), ("-", 46)]) {
        home.output(&format!("-R {words}"));
        assert_eq!(home.read(".go_strength"), format!("{number} 0\n"), "{words}");
    }
    for words in ["31 k", "10 d", "0 k", "5 q", "5"] {
        assert_eq!(home.run(&format!("-R {words}"), "").status.code(), Some(2), "{words}");
    }
    assert_eq!(home.read(".go_strength"), "46 0\n");
}

#[test]
fn x8_the_weaker_takes_black_and_a_stone_a_rank_scaled_by_area() {
    let home = Home::new();
    home.output("-R 5 k");
    let open = |flags| home.board(&format!("--edition xgo -c --opponent Bo {flags}"));
    open("--opponent-rank 2k").sees("Black * ann 5k").has('●', "D4 Q16 D16").has_stones(3, 0);
    open("--opponent-rank 14k -s 13").sees("Black Bo 14k").sees("White * ann").has_stones(4, 0);
    open("--opponent-rank 14k -s 9").has_stones(2, 0);
    open("--opponent-rank 14k -H 6").has_stones(6, 0);
    let board = open("--opponent-rank 18k");
    board.has_stones(13, 0).has('●', "D4 K4 Q4 D10 K10 Q10 D16 K16 Q16 G7 G13 N7 N13");
    board.keys(" ").has_stones(12, 0).keys("G").sees("handicap 12, rated");
}

#[test]
fn x9_last_shows_the_last_move_and_passing_never_ends_the_game() {
    let (board, _home) = open("");
    board.keys("G").keys("yy nnnn").has_cursor_on("M8").keys("L").has_cursor_on("H12");
    board.sees("The last move: Black H12.").keys("PPPPP").sees("Move 6: White pass");
    board.sees("Black to play.").sees("Start the count when you are ready.");
}

#[test]
fn x10_either_counts_cancel_restores_and_a_changed_mark_withdraws_an_acceptance() {
    let (board, _home) = open("-s 7");
    board.keys("G").types(WALLS).types("a1").keys("=").sees("Mark the dead stones");
    board
        .types("b4")
        .has('o', "B4")
        .keys("N")
        .has('○', "B4")
        .sees("White to play.")
        .has_stones(8, 8);
    board.keys("=").sees("Mark the dead").has('○', "B4").keys("Y").sees("Does White accept too?");
    board.types("b4").has('o', "B4").sees("Mark the dead stones").sees_no("accepts");
    board.keys("Y").sees("Does White accept too?").keys("Y").sees("Black wins by 7 points.");
    board.sees("Territory 20 14 Prisoners 0 0 Dead stones 1 0 Total 21 14");
}

#[test]
fn x11_resigning_loses_and_a_rated_game_changes_both_rank_files() {
    let home = Home::new();
    home.write(".go_strength", "20 0\n");
    home.write("bo", "20 2\n");
    let files = || [".go_strength", "bo"].map(|file| home.read(file));
    let board = home.board("--edition xgo -c -s 7 --opponent-rank bo");
    board.keys("GR").sees("Resign this game?").keys("y").sees("White wins by resignation.");
    assert_eq!(files(), ["20 -1\n", "21 0\n"]);
    board.keys("B").sees("The game is over.");
    board.types("restart start").types(WALLS).types("count b4 accept accept").sees("Black wins");
    assert_eq!(files(), ["20 1\n", "21 -1\n"]);
    for unrated in ["switch", "computer manual"] {
        board.types("restart start").sees("rated").types(unrated).types("resign").sees("wins by");
        assert_eq!(files(), ["20 1\n", "21 -1\n"]);
    }
}

#[test]
fn x12_a_demonstration_sets_and_lifts_either_colour_with_captures() {
    let (board, _home) = open("-m -s 9");
    board.keys("2k1jj1y1").has('○', "E5").has_stones(3, 1).keys("ll1").has_stones(4, 0);
    board.sees("prisoners 1").keys("1").has_stones(3, 0);
    board.click("A1", 0).click("A2", 2).has('●', "A1").click("B1", 2).has_stones(3, 2);
    board.click("B1", 2).has_none_on("A1 B1").keys("G").sees("Black to play.");
}

#[test]
fn x13_saving_writes_the_save_format_and_dash_l_loads_it() {
    let (board, home) = open("-s 7 --opponent bo@far");
    board.keys("G").types("c6 d6 b5 c5 c4 d4 pass e5 d5").keys("S").sees("Saved go.save.bo@far.");
    assert_eq!(home.read("go.save.bo@far"), SAVE);

    home.write("packed", SAVE.replace(". ", ".").replace("0 1 3 2", "0\n1\n3 2"));
    for flags in ["--edition xgo -c -l go.save.bo@far", "-l packed"] {
        let board = home.board(flags);
        board.has('●', "C6 B5 D5 C4").has('○', "D6 E5 D4").has_cursor_on("D5");
        board.sees("White to play").sees("prisoners 1");
    }
}

#[test]
fn xgo_flags_work_without_the_edition() {
    let home = Home::new();
    let board = home.board("-s 9 -H 3 -b -c -p 4000 --mode manual");
    board.has('●', "C3 G7 C7").has_beeped(0).keys(" ").has_beeped(1).keys("\"hi\r").has_beeped(2);
    home.board("-m").sees("Demonstration").keys("2").has('○', "G7");
    for size in ["6", "20", "9x13"] {
        assert_eq!(home.run(&format!("--edition xgo -s {size}"), "").status.code(), Some(2));
    }
}
