use ponnuki_coach::{Attempt, Exercise, State};
use ponnuki_records::read;

fn exercise(variations: &str) -> Option<Exercise> {
    let sgf = format!("(;SZ[9]AB[ai]AW[ia]{variations})");
    Exercise::from_record(read(sgf.as_bytes()).unwrap().into_first())
}

fn after(variations: &str, moves: &str) -> (State, String) {
    let mut attempt = Attempt::new(exercise(variations).unwrap());
    for name in moves.split(' ') {
        attempt.play(attempt.position().size().parse_move(name).unwrap()).unwrap();
    }
    (attempt.state(), attempt.answer().to_owned())
}

#[test]
fn right_lines_are_known_however_a_collection_marks_them() {
    for mark in [
        "C[RIGHT]",
        "C[Well done. RIGHT]",
        "C[Correct!]",
        "TE[1]",
        "C[黒先活 正解]",
        "N[Solution 1]",
    ] {
        let tree = format!("(;B[aa];W[bb]C[No])(;B[bb];W[aa];B[cc]{mark})");
        assert_eq!(after(&tree, "A9"), (State::Failed, "No".to_owned()), "{mark}");
        assert_eq!(after(&tree, "B8").0, State::Open, "{mark}");
        assert_eq!(after(&tree, "B8 C7").0, State::Solved, "{mark}");
        assert_eq!(after(&tree, "B8 D4").0, State::Failed, "{mark}");
    }
}

#[test]
fn with_no_marks_the_first_line_that_is_not_called_wrong_is_right() {
    assert_eq!(after("(;B[aa])(;B[bb])", "A9").0, State::Solved);
    assert_eq!(after("(;B[aa])(;B[bb])", "B8").0, State::Failed);
    assert_eq!(after("(;B[aa]C[Incorrect])(;B[bb])", "B8").0, State::Solved);
    assert_eq!(after("(;B[aa]C[不正解])(;B[bb])", "B8").0, State::Solved);
    assert_eq!(after(";W[aa];B[bb];W[cc]", "A9 C7").0, State::Solved);
}

#[test]
fn a_position_with_no_right_move_is_no_problem() {
    assert!(exercise("").is_none() && exercise(";B[aa]BM[1]").is_none());
}

#[test]
fn a_comment_cannot_send_escape_codes() {
    assert!(!after(";B[aa]C[RIGHT \x1b(2J]", "A9").1.contains('\x1b'));
}

#[test]
fn words_that_only_look_like_marks_judge_nothing() {
    for words in [
        "Right idea, wrong order",
        "Right side dies",
        "COPYRIGHT 1999",
        "ALL RIGHTS RESERVED",
        "NOT RIGHT",
        "The UPPER RIGHT dies",
        "Solutions need more",
    ] {
        let tree = format!("(;B[aa]C[{words}])(;B[bb]C[Correct])");
        assert_eq!(after(&tree, "A9"), (State::Failed, words.to_owned()));
    }
    assert_eq!(after("(;B[aa]C[Baduk proverb])(;B[bb])", "A9").0, State::Solved);
}

#[test]
fn nodes_without_a_move_are_passed_over() {
    for tree in [
        ";B[bb];C[note];W[aa];B[cc]C[RIGHT]",
        ";B[bb];W[aa];;C[note](;B[dd])(;TR[aa];B[cc];C[RIGHT])",
    ] {
        assert_eq!(after(tree, "B8").0, State::Open, "{tree}");
        assert_eq!(after(tree, "B8 C7").0, State::Solved, "{tree}");
        assert_eq!(after(tree, "B8 D6").0, State::Failed, "{tree}");
    }
}

/// Each row is a tree, and the first moves of A9, B8 and C7 that solve it.
#[test]
fn each_convention_tells_right_lines_from_wrong() {
    for (tree, right) in [
        // goproblems.com
        ("(;B[aa];W[bb])(;B[bb]C[RIGHT FORCE CHOICE])", "B8"),
        ("(;B[aa]C[CHOICE];W[bb])(;B[bb]C[CHOICERIGHT])(;B[cc]C[Nice!RIGHT])", "B8 C7"),
        ("(;B[aa]C[Good])(;B[bb]C[RIGHT];W[aa];B[cc])", "B8"),
        // Tsumego Hero
        ("(;B[aa];W[bb]C[+2 for White])(;B[bb]C[+])(;B[cc]C[+ A rare way])", "B8 C7"),
        ("(;B[aa]C[-])(;B[bb])", "B8"),
        // Go Game Guru
        (
            "(;B[aa]C[Correct])(;B[bb]C[Also correct])(;B[cc]C[A ko, but Black can do better.])",
            "A9 B8",
        ),
        // Apps that mark the wrong moves
        ("(;B[aa]TR[aa])(;B[bb])(;B[cc])", "B8 C7"),
        ("(;B[aa]WV[];W[bb])(;B[bb])(;B[cc];W[bb])", "B8"),
        ("(;B[aa]TR[aa])(;B[bb]TR[bb])", "A9"),
        ("(;B[aa]TR[ai]C[The marked stone is safe])(;B[bb])", "A9"),
        ("(;B[aa])(;B[bb]TR[bb]C[RIGHT])", "B8"),
        // Books from China, Japan and Korea
        ("(;N[失败图];B[aa])(;N[正解图];B[bb])(;N[变化图];B[cc])", "B8"),
        ("(;B[aa]C[正解ではない])(;B[bb]C[正解。白の失敗])(;B[cc]C[정답])", "B8 C7"),
        // Sentences
        ("(;B[aa])(;B[bb]C[Well done, White is dead.])(;B[cc]C[Yes, that's also right!])", "B8 C7"),
        ("(;B[aa]C[That is not correct.])(;B[bb]C[This is the correct answer.])", "B8"),
        ("(;B[aa]C[Correct move is B8])(;B[cc]C[A is correct])(;B[bb]C[Good job!])", "B8"),
        ("(;B[aa]C[Good try, but no.])(;B[bb]C[Excellent! White has one eye.])", "B8"),
        ("(;B[aa]C[White lives.])(;B[bb]C[The white group is dead.])", "B8"),
        ("(;B[aa]C[Sorry, that is wrong.])(;B[bb])", "B8"),
        ("(;B[aa];W[bb]TE[1];B[cc])(;B[bb]GB[1])", "B8"),
    ] {
        let solves = |first: &&str| after(tree, first).0 == State::Solved;
        let found: Vec<_> = ["A9", "B8", "C7"].into_iter().filter(solves).collect();
        assert_eq!(found.join(" "), right, "{tree}");
    }
}

#[test]
fn praise_for_a_first_move_does_not_make_every_later_move_right() {
    for tree in [
        ";B[aa]C[Correct];W[bb](;B[cc]C[Correct])(;B[dd])",
        ";B[aa]N[正解];W[bb](;B[cc])(;B[dd];W[cc])",
        ";B[aa]C[Good.];W[bb](;B[dd]C[Wrong])(;B[cc])",
    ] {
        assert_eq!(after(tree, "A9").0, State::Open, "{tree}");
        assert_eq!(after(tree, "A9 C7").0, State::Solved, "{tree}");
        assert_eq!(after(tree, "A9 D6").0, State::Failed, "{tree}");
    }
}

#[test]
fn control_words_are_obeyed_and_never_shown() {
    let tree =
        ";B[aa](;W[bb];B[cc]C[RIGHT])(;W[cc]C[FORCE](;B[bb]C[Neat.RIGHTCHOICE])(;B[dd]C[NOTTHIS]))";
    assert_eq!(after(tree, "A9"), (State::Open, "Good. White answers at C7. Go on.".to_owned()));
    for barred in ["D6", "H2"] {
        assert_eq!(after(tree, &format!("A9 {barred}")).0, State::Open);
        assert_eq!(after(tree, &format!("A9 {barred} B8")), (State::Solved, "Neat.".to_owned()));
    }
    assert_eq!(after(";B[aa]C[+ FORCED, and fine]", "A9").1, "FORCED, and fine");
}

#[test]
fn moves_that_lead_in_are_played_for_the_learner() {
    for tree in [
        ";W[ee]C[White has descended. Black to kill.](;B[aa];W[bb])(;B[bb]C[Correct])",
        ";W[ee](;B[aa];W[bb])(;B[bb]C[RIGHT])",
        ";W[ee];B[bb]C[+]",
        "PL[B];W[ee];B[bb]",
        "C[黑先];W[ee];B[bb]",
        ";B[ff];W[ee]C[Black to play];B[bb]",
    ] {
        let start = exercise(tree).unwrap().start().clone();
        assert_eq!(start.turns().last().map(|it| start.size().move_name(it.play)).unwrap(), "E5");
        assert_eq!(after(tree, "B8").0, State::Solved, "{tree}");
    }
    for tree in [";B[bb](;W[aa]C[RIGHT])(;W[cc]C[RIGHT])", ";B[bb];W[aa]C[RIGHT]"] {
        assert_eq!(after(tree, "B8").0, State::Solved, "{tree}");
    }
    assert_eq!(exercise("C[Problem 3];W[aa]").unwrap().prompt(), "White to play. Problem 3");
}

#[test]
fn a_book_may_take_a_ko_back_at_once() {
    let tree = ";AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb];B[cb]C[RIGHT]";
    assert_eq!(after(tree, "C8 C8").0, State::Solved);
}

#[test]
fn a_position_is_known_however_it_is_reached() {
    let whole_lines =
        "(;B[aa]N[正解];W[bb];B[cc])(;B[aa]N[正解];W[bb];B[dd])(;B[aa];W[bb];B[ee];W[cc]C[No])";
    assert_eq!(after(whole_lines, "A9 D6").0, State::Solved);
    assert_eq!(after(whole_lines, "A9 E5"), (State::Failed, "No".to_owned()));
    let written_once = "(;B[aa];W[bb];B[cc];W[dd];B[ee]C[+])(;B[cc];W[bb];B[ff]C[+])";
    assert_eq!(after(written_once, "C7 A9 E5").0, State::Solved);
    assert_eq!(after(written_once, "C7 E5").0, State::Failed);
    assert_eq!(after(";B[aa];W[bb];B[cc]C[Correct];W[dd];B[ee]", "A9 C7").0, State::Solved);
}
