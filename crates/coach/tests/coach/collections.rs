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
