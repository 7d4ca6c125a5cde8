//! Other programs at our board.

use crate::harness::{Board, Home};

/// An engine that plays C3 and then does this, until the file `mended` exists and it plays D4.
fn seat(home: &Home, fault: &str, patience: u32) -> Board {
    let script = format!(
        r#"say() {{ printf '= %s\n\n' "$*"; }}
        while read -r command rest; do case $command in
            genmove) if [ -e mended ]; then say D4; elif [ -e began ]; then {fault}; else : > began; say C3; fi;;
            quit) exit;;
            *) say;;
        esac; done"#
    );
    home.write("engine.sh", script);
    home.board(&format!("-s 9 --engine 'sh engine.sh' --patience {patience}"))
}

#[test]
fn an_engine_that_hangs_dies_or_cheats_is_named_and_the_game_is_kept() {
    let faults = [
        ("read -r never", 3, "gave no answer to \"genmove white\""),
        ("echo out of memory >&2; exit 3", 100, "has stopped"),
        ("say E5", 100, "played E5, but there is already a stone there"),
        ("say Z99", 100, "no move on this board"),
        ("printf '? no\\n\\n'", 100, "refused"),
    ];
    for (fault, patience, words) in faults {
        let home = Home::new();
        let board = seat(&home, fault, patience);
        board
            .types("e5")
            .has('○', "C3")
            .sees("your move")
            .types("g7")
            .sees(words)
            .sees("game is kept");
        board.has_stones(2, 1).sees("C Computer M Manual");
        assert!(home.output("games export last").replace('\n', "").contains(";B[ee];W[cg];B[gc]"));
        home.write("mended", "");
        board.keys("C").has('○', "D4").sees_no("game is kept").sees("your move");
    }
}

#[test]
fn a_failed_hint_leaves_the_move_to_the_player() {
    let home = Home::new();
    let board = seat(&home, "exit", 100);
    board.types("e5").has('○', "C3").keys("I").sees("The computer has no hint");
    // The reason stays when the move comes back to the player.
    board.sees("your move").sees("The computer has no hint");
    board.types("g7").has('●', "G7");
}

#[test]
fn a_missing_engine_is_named_and_two_people_can_play_on() {
    let said = Home::new().talk("-s 9 --engine no-such-engine", "e5 manual c3");
    assert!(said.contains("no-such-engine can't be started") && said.contains("White plays C3."));
}

#[test]
#[ignore = "needs GNU Go; suites/terminal runs it"]
fn gnu_go_plays_a_whole_game_and_names_the_dead_stones() {
    let home = Home::new();
    let board = home
        .board("-s 7 --mode auto --engine 'gnugo --mode gtp --level 1 --seed 1 --never-resign'");
    board.sees("Black gnugo").sees("wins by").sees("Total");
}
