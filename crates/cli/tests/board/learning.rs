//! Lessons, problems, reviews, the coach and the level that adapts.

use ponnuki_store::{Practice, Store};
use serde_json::Value;

use crate::harness::{DOWN, ESCAPE, Home, UP};

/// Black to move, with four stones in atari at D4.
const IN_ATARI: &str = "(;SZ[9]KM[7]PB[Ann]AB[cd][dd][ce][de][eg][fg][gf][gc][fb]\
    AW[cc][dc][bd][be][ed][cf][ee][cg]PL[B]";

#[test]
fn a15_a_lesson_answers_wrong_moves_and_is_remembered() {
    let home = Home::new();
    let board = home.board("learn");
    board
        .sees("The object of the game")
        .keys("\r")
        .sees("Step 1 of 3")
        .keys("\r")
        .sees("That is a move.");
    board.keys("\r").sees("Close the gap").types("b4").sees("further back").has('2', "C4");
    board
        .keys("\r")
        .has_none_on("B4")
        .keys("I")
        .sees("Try C4.")
        .click("C4", 0)
        .sees("are now yours");
    board
        .keys("N")
        .types("a1 a2 g7")
        .sees("not an empty point behind")
        .types("b1 b2")
        .sees("Four points.");
    board.sees("Next lesson").keys("N").sees("Liberties").keys("Q");
    home.board("learn").sees("3 of 3").sees("▶ Liberties");
}

#[test]
fn a_lesson_is_done_only_once_each_of_its_steps_is_solved() {
    let home = Home::new();
    assert!(
        home.talk("learn", "1 goto_3 a1 a2 b1 b2 close")
            .contains("The object of the game (1 of 3)")
    );
    let said = home.talk("learn", "1 d4 close 1 c4 close");
    assert!(said.contains("game (2 of 3)") && said.contains("game (3 of 3)"), "{said}");
}

#[test]
fn the_lesson_on_capture_leads_to_capture_go() {
    let home = Home::new();
    let board = home.board("");
    board.sees("D opens the lessons").types("learn").keys(&[DOWN, DOWN, "\r"].concat());
    board.types("goto_4 a1").sees("Play capture Go").keys("G").sees("7x7, capture Go");
}

#[test]
fn x14_a_failed_problem_is_refuted_and_comes_back() {
    let home = Home::new();
    let board = home.board("learn");
    board.keys(UP).sees("▶ Sample positions").keys("\r").sees("Three in a row.");
    board.types("a1").sees("White lives.").has('2', "B1").keys("R").types("b1");
    board.sees("Right: White can't").keys("Q");

    let store = Store::open(&home.path("data")).unwrap();
    assert!(store.practice().unwrap()["problem three-kill"].due.is_some());
    store.set_practice("problem three-kill", Practice { streak: 0, due: Some(0) }).unwrap();
    home.board("learn").sees("1 due").keys("\r").sees("Practice").sees("Three in a row.");
}

#[test]
fn a_collection_of_ones_own_is_loaded_and_kept() {
    let home = Home::new();
    home.write("book.sgf", "(;SZ[9]AW[aa]AB[ab]C[Take it.](;B[ee])(;B[ba]C[RIGHT]))(;SZ[9]AB[aa])");
    let said = home.talk("learn book.sgf", "e5 retry b9 close");
    for words in
        ["but for 1 with no solution", "Take it.", "That doesn't work.", "Right.", "book (0 of 1)"]
    {
        assert!(said.contains(words), "{words}: {said}");
    }
    assert_eq!(home.talk("learn book.sgf", "close").matches("book (0 of 1)").count(), 1);
    home.write("empty.sgf", "(;SZ[9])");
    assert_eq!(home.run("learn empty.sgf", "").status.code(), Some(1));
}

#[test]
fn the_coach_warns_and_the_review_turns_the_mistake_into_a_problem() {
    let home = Home::new();
    home.write("game.sgf", format!("{IN_ATARI})"));
    let board = home.board("-l game.sgf --coach --level 5k");
    board
        .keys("p")
        .sees("coach")
        .types("a1")
        .sees("Coach: Black A1 lost about")
        .sees("left in atari");
    board
        .has_stones(10, 8)
        .types("undo")
        .has_none_on("A1")
        .types("a1")
        .sees("Take that move back?");
    board.types("continue").sees("your move").types("resign").sees("Review").keys("E");
    board.sees("Mistakes").keys("\r").sees("Find a better move").types("d4").sees("left in atari");
    board.keys(ESCAPE).sees("Mistakes").keys(ESCAPE).sees("wins by resignation");
    board.types("learn").sees("Your own mistakes").sees("1 due");
}

#[test]
fn a_rated_game_has_no_coach() {
    let said = Home::new().talk("--opponent-rank 30k -s 9", "coach");
    assert!(said.contains("Refused: a rated game has no hints."), "{said}");
}

#[test]
fn the_default_level_follows_results_with_rank_and_then_stones() {
    let home = Home::new();
    let lose = || home.talk("-s 5 --new --threads 1", "pass resign");
    assert!(lose().contains("Your next game is against 30k, with 2 stones."));
    let second = lose();
    assert!(
        second.contains("handicap 2")
            && second.contains("Your last games: lost to 27k, lost to 30k with stones."),
        "{second}"
    );
    // A game that is given up before it has begun says nothing.
    assert!(!home.talk("-s 19 --new --threads 1", "resign").contains("Your next game"));
    assert!(
        !home.talk("-s 5 --new --threads 1 --level 9k", "pass resign").contains("Your next game")
    );
}

#[test]
fn the_level_moves_only_by_games_on_its_own_terms_and_by_its_own_count() {
    let home = Home::new();
    // Black only passes, and then marks as dead every stone that the computer has played.
    let marks: Vec<_> =
        "abcde".chars().flat_map(|x| (1..=5).map(move |y| format!("{x}{y}"))).collect();
    let said = home.talk(
        "-s 5 --new --komi -0.5 --seed 1 --threads 1",
        &format!("pass count {} accept", marks.join(" ")),
    );
    assert!(said.contains("Black wins") && said.contains("doesn't move your level"), "{said}");
    let said = home.talk("-s 5 --new -H 2 --threads 1", "pass resign");
    assert!(
        said.contains("a handicap of your own choosing") && !said.contains("Your last games"),
        "{said}"
    );
}

#[test]
fn a_folder_is_reviewed_in_every_form_and_one_bad_file_stops_nothing() {
    let home = Home::new();
    std::fs::create_dir(home.path("games")).unwrap();
    home.write("games/1.sgf", format!("{IN_ATARI};B[ai];W[df])"));
    home.write("games/2.sgf", "no record");
    home.write("games/3.sgf", format!("{IN_ATARI};B[df])"));
    let review = |flags: &str| {
        let output = home.run(&format!("review games --threads 1 --visits 60 {flags}"), "");
        assert!(
            output.status.code() == Some(1)
                && String::from_utf8_lossy(&output.stderr).contains("2.sgf")
        );
        String::from_utf8(output.stdout).unwrap()
    };
    let text = review("--sgf out.sgf --html out.html --player ann --practise");
    assert!(
        text.contains("Move 1: Black A1 lost about") && text.contains("Progress of ann"),
        "{text}"
    );
    assert!(
        home.read("out.sgf").contains("left in atari") && home.read("out.html").contains("<svg")
    );
    assert!(home.talk("learn", "").contains("Practice (1 due)"));

    let games: Vec<Value> =
        review("--json").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let first = &games[0]["moves"][0];
    assert_eq!((games.len(), &first["number"], &first["colour"]), (2, &1.into(), &"black".into()));
    assert_eq!((&first["played"], &first["best"]), (&"A1".into(), &"D4".into()));
    assert_eq!(first["grade"], "blunder");
    let figure = |name: &str| first[name].as_f64().unwrap();
    assert!(
        (figure("points_lost") - 7.7).abs() < 1.5
            && figure("black_winrate") < 0.5
            && figure("black_lead") < 0.0
    );
}

#[test]
fn a_review_follows_the_variation_and_is_stored_for_any_copy_of_it() {
    let home = Home::new();
    home.write("both.sgf", format!("{IN_ATARI}(;B[df];W[dh])(;B[ai];W[dh]))"));
    home.write("copy.sgf", format!("{IN_ATARI};B[ai]C[Oh];W[dh])"));
    let said = home.talk("-l both.sgf", "next down review j9");
    for words in ["Move 1: Black A1", "left in atari", "Opening, 1-2", "Black J9 loses about"] {
        assert!(said.contains(words), "{words}: {said}");
    }
    // A review that had to be made would tell of this analyst's failure.
    let again = home.talk("-l copy.sgf --analyst false", "review");
    assert!(again.contains("Move 1: Black A1") && !again.contains("takes over"), "{again}");
    // The mistake is a problem once, though two files have shown it.
    assert!(home.talk("learn", "").contains("Practice (1 due)"));
}

#[test]
fn a_mistake_that_comes_again_leads_to_its_lesson_and_its_problems() {
    let home = Home::new();
    let review = |name: &str, sgf: String| {
        home.write(name, sgf);
        home.output(&format!("review {name} --player ann --practise --threads 1 --visits 60"));
    };
    review("1.sgf", format!("{IN_ATARI};B[ai];W[df])"));
    assert!(!home.talk("learn", "").contains("Leaving stones"));
    review("2.sgf", format!("{};B[ii];W[df])", IN_ATARI.replace("[fb]", "[gb]")));
    let said = home.talk("learn", "1 close 2");
    for words in [
        "last 2 reviewed games",
        "Leaving stones to be caught: 2 times, about",
        "Liberties. Step 1",
        "Problem 1 of",
        "Find a better move",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
}
