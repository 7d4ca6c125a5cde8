//! The board on any terminal, and how it takes keys and leaves.

use ponnuki_words::{Language, common};
use vt100::{Color, MouseProtocolMode};

use crate::WALLS;
use crate::harness::{Board, Home, cell, grid};

const ENDLESS_THOUGHT: &str = "--visits 1000000000 --seconds 1000";

#[test]
fn the_largest_usual_board_fits_80_by_24_with_all_that_it_has_to_say() {
    let home = Home::new();
    let board = home.board("-s 19 --mode manual --clock 10m+5x30s");
    board.keys("a1\rt19\ra19\rt1\r").has('●', "A1 A19").has('○', "T1 T19");
    board.sees("Move 4: White T1").sees("prisoners 0").sees("Black to play.").sees("? Help Q Exit");
    board.keys("k").sees("(○)").keys("?").sees("exit (Ctrl-C too)");
}

#[test]
fn a_point_or_a_word_can_be_typed_whatever_its_first_letter_does() {
    let home = Home::new();
    let board = home.board("-s 19 --mode manual");
    let columns = "abcdefghjklmnopqrst";
    for (number, column) in (1..).zip(columns.chars()) {
        let (small, capital) = (format!("{column}2"), format!("{column}13").to_uppercase());
        board.keys(&format!("{small}\r{capital}\r")).has_stones(number, number);
        board.has('●', &small).has('○', &capital).sees("M Ponnuki");
    }
    board.keys("undo\r").has_stones(19, 18).keys("le5\r").has('○', "E5");
    board.keys("p").sees("Return Pass").keys("\r").sees("Black passes.");
    board.keys("level 1\r").sees("Level 1.").keys("B").sees("taken back");
    board.keys("z9\r").sees("Z9 is off the board").keys("r\r").sees("Resign this game?");
}

#[test]
fn a_long_paste_is_taken_whole() {
    let home = Home::new();
    home.board("--mode manual").keys(&format!("{}\r", "lh".repeat(1500))).has('●', "G7");
}

#[test]
fn it_never_freezes_while_the_computer_thinks() {
    let home = Home::new();
    let mut board = home.board(ENDLESS_THOUGHT);
    board.keys("\r").sees("White is thinking").keys("l").has_cursor_on("H7");
    board.keys("\r").sees("The computer is thinking.").keys("?").sees("any key").keys(" ");
    board.keys("B").has_stones(0, 0).keys("\r").sees("White is thinking").keys("Q");
    assert!(board.ends().success());
}

#[test]
fn stones_differ_with_or_without_colour_and_unicode() {
    let home = Home::new();
    let looks = [
        ("", "●○o", true),
        ("NO_COLOR=1", "●○o", false),
        ("LANG=C", "XOo", true),
        ("LC_ALL=de_DE.ISO-8859-1 NO_COLOR=1", "XOo", false),
    ];
    for (variables, glyphs, coloured) in looks {
        let board =
            home.shell(&format!("{variables} exec \"$0\" --edition replica -s 7 --name Zoë"));
        board.sees("Black to play").types(WALLS).types("count b4");
        glyphs.chars().zip(["D1", "E1", "B4"]).for_each(|(glyph, at)| _ = board.has(glyph, at));
        let screen = board.sees("Total 22 14").screen();
        assert_eq!(screen.contents().is_ascii(), glyphs.is_ascii(), "{variables}");
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let is_coloured = |(row, column)| {
            let cell = screen.cell(row, column).unwrap();
            (cell.fgcolor(), cell.bgcolor()) != (Color::Default, Color::Default)
        };
        assert_eq!(cells.any(is_coloured), coloured, "{variables}");
        assert_eq!(cell(&screen, "D1").fgcolor() != cell(&screen, "E1").fgcolor(), coloured);
        let is_as_solid = cell(&screen, "D1").contents() == cell(&screen, "E1").contents();
        assert_eq!(is_as_solid, coloured && !glyphs.is_ascii(), "{variables}");
    }
}

#[test]
fn a_window_of_any_size_keeps_the_game_and_a_small_one_follows_the_cursor() {
    let home = Home::new();
    let board = home.board("--edition replica -s 25");
    board.types("a1").has_cursor_on("A1").types("z25").has_cursor_on("Z25");
    for (number, keys) in ["", "?", ":a long line", "=W"].into_iter().enumerate() {
        board.keys(keys);
        for (width, height) in [(2, 2), (16, 7), (17, 60), (200, 7), (30, 9), (79, 23), (250, 70)] {
            board.resize(width, height).keys("\x0c");
            board.expect("a frame", |screen| !screen.contents().trim().is_empty());
        }
        // A click on nothing closes whatever is open, or steps the count on.
        board
            .resize(80, 24)
            .keys(&"\x1b[<0;80;1M".repeat(9))
            .types(&format!("say_{number}"))
            .sees(&format!(": {number}"));
    }
    board.types("continue").resize(30, 12).sees("Black to play").has_cursor_on("Z25");
    board.keys(&"b".repeat(24)).has_cursor_on("A1").has('●', "A1");
    board.resize(100, 40).has('○', "Z25").expect("25 rows", |s| grid(s).lines().count() == 25);
}

#[test]
fn a_narrow_window_still_shows_the_offer_and_the_count() {
    let home = Home::new();
    home.talk("--edition replica -s 7", WALLS);
    let board = home.board("-s 7");
    board.resize(34, 16).sees("Y resumes your unfinished game.").keys("y").keys("Y");
    board.has_stones(7, 8).resize(34, 30).types("count b4").sees("Total 22 14");
}

fn assert_in_order(board: &Board) {
    board.sees("modes kept");
    let screen = board.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
}

#[test]
fn the_terminal_is_given_back_however_the_program_ends() {
    for ending in ["Q", "\x03", "TERM", "HUP", "INT"] {
        let home = Home::new();
        let board = home.shell(&format!(
            r#"before=$(stty -g); sh -c 'echo $$ > pid; exec "$0" {ENDLESS_THOUGHT} --threads 1' "$0"
               [ "$(stty -g)" = "$before" ] && echo modes kept"#
        ));
        board.sees("your move").keys("\r").sees("White is thinking");
        if ending.len() == 1 {
            board.keys(ending);
        } else {
            home.shell(&format!("kill -{ending} $(cat pid)")).ends();
        }
        assert_in_order(board.sees("game 1 is stored"));
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_shell_resumes_it() {
    let home = Home::new();
    // The inner shell stands for a script that wraps the program.
    let board = home.shell(
        r#"set -m; before=$(stty -g); sh -c '"$0" --mode manual; true' "$0"
           [ "$(stty -g)" = "$before" ] && echo modes kept; read line; fg"#,
    );
    board.sees("to play").keys("\r").has('●', "G7").keys("\x1a");
    assert_in_order(&board);
    board.keys("\r").has('●', "G7").keys("l ").has('○', "H7").keys("Q").sees("is stored");
}

#[test]
fn a_clock_runs_on_screen_and_ends_the_game_by_itself() {
    let home = Home::new();
    home.board("--mode manual --clock 1h").sees("59:5");
    home.board("--mode manual --clock 0.3s+2x0.3s").sees("White wins on time.");
}

#[test]
fn the_computer_manages_its_own_clock() {
    let home = Home::new();
    let said = home.talk(&format!("-s 9 --threads 1 --clock 30s {ENDLESS_THOUGHT}"), "a1 j9 a9");
    assert_eq!(said.matches("White plays").count(), 3, "{said}");
}

#[test]
fn the_language_is_the_flags_or_else_the_systems() {
    let home = Home::new();
    let cases = [
        ("LANG=ja_JP.UTF-8", "", "ja"),
        ("LANG=es_MX.utf8", "", "es"),
        ("LANGUAGE=fi:ko LANG=zh_CN.UTF-8", "", "ko"),
        ("LANG=fi_FI.UTF-8", "", "en"),
        ("LC_ALL=C.UTF-8 LANG=ja_JP.UTF-8", "", "en"),
        ("LANG=ja_JP.eucJP", "", "en"),
        ("LANG=ja_JP.UTF-8", "--language en", "en"),
        ("LANG=C", "--language zh-Hans --ascii", "zh-Hans"),
    ];
    for (variables, flags, tag) in cases {
        let black = common::black().text(tag.parse().unwrap());
        home.shell(&format!("{variables} exec \"$0\" --mode manual {flags}"))
            .sees(&format!("{black} *"));
    }
}

#[test]
fn every_command_with_a_board_takes_a_language_and_names_those_it_has() {
    let home = Home::new();
    for command in ["", "web", "learn", "host", "join link", "meet bo", "games open last"] {
        let refusal = home.run(&format!("{command} --language tlh"), "");
        let said = String::from_utf8_lossy(&refusal.stderr);
        assert_eq!(refusal.status.code(), Some(2), "{command}");
        assert!(Language::all().all(|it| said.contains(it.tag())), "{command}: {said}");
    }
}

#[test]
fn in_every_language_the_board_and_the_count_line_up_and_typed_words_are_english() {
    for language in Language::all() {
        let home = Home::new();
        let board = home.board(&format!("--edition replica -s 7 --language {language}"));
        board.types(WALLS).types("count b4").has('o', "B4");
        let screen = board.expect("the totals", |it| it.contents().contains(" 22 ")).screen();
        board.has('●', "D1 D7").has('○', "E1 E7");
        // The column at which each row of the table ends, from its heading to its totals.
        let end = |row| {
            let is_written = |&column: &u16| {
                let cell = screen.cell(row, column).unwrap();
                !cell.contents().trim().is_empty() || cell.is_wide_continuation()
            };
            (0..80).rfind(is_written)
        };
        let totals = screen.rows(0, 80).position(|row| row.contains(" 22 ") && row.contains(" 14"));
        let totals = totals.unwrap() as u16;
        let ends: Vec<_> = (totals - 3..=totals).map(end).collect();
        assert_eq!(ends, [ends[0]; 4], "{language}\n{}", screen.contents());
    }
}
