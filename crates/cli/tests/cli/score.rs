//! `score`.

use serde_json::{Value, json};

use crate::{run, text};

/// Black has the left and White the right, where a black stone stands at G4.
const STONES: &str = "SZ[7]AB[ca:cg][gd]AW[da:dg]";

fn score(sgf: &str, flags: &[&str]) -> Value {
    let output = run(&[&["score", "-", "--json", "--threads", "1"], flags].concat(), sgf);
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_group_with_killing_stones_in_its_eye_is_dead_and_so_is_bent_four() {
    for (sgf, result) in [
        (include_str!("../inputs/count-dead-group.sgf"), "W+82.5"),
        (include_str!("../inputs/count-bent-four.sgf"), "B+14.5"),
    ] {
        let found = score(sgf, &[]);
        assert_eq!((&found["result"], &found["unsettled"]), (&json!(result), &json!([])));
    }
}

#[test]
fn whole_marks_of_territory_are_the_count_and_others_are_not() {
    let cases = [
        ("as servers mark", ";TB[aa:bg]TW[ea:gg]", true, "W+8.5"),
        ("only the empty points", ";TB[aa:bg]TW[ea:fg][ga:gc][ge:gg]", true, "W+8.5"),
        ("the stones too", ";TB[aa:cg]TW[da:gg]", true, "W+8.5"),
        ("a point left out", ";TB[aa:bf][ag]TW[ea:gg]", true, "W+9.5"),
        ("the stone left alive", ";TB[aa:bg]", true, "B+13.5"),
        ("before the passes", ";TB[aa:bg]TW[ea:gg];B[];W[]", true, "W+8.5"),
        ("before a stone", ";TB[aa:bg]TW[ea:gg];W[fd]", false, "W+7.5"),
        ("a commentator's", ";TB[aa][ba]", false, "W+8.5"),
        ("for both sides at once", ";TB[aa:gg]TW[aa:gg]", false, "W+8.5"),
    ];
    for (name, marks, is_marked, result) in cases {
        let found = score(&format!("(;{STONES}RU[Japanese]KM[0.5]{marks})"), &["--visits", "8"]);
        assert_eq!(
            (&found["marked"], &found["result"]),
            (&json!(is_marked), &json!(result)),
            "{name}"
        );
    }
    let ignored = score(&format!("(;{STONES}RU[Japanese]KM[0.5];TB[aa:bg])"), &["--ignore-marks"]);
    assert_eq!(ignored["result"], "W+8.5");
}

#[test]
fn another_result_and_assumed_terms_are_told() {
    let counted =
        |root: &str, flags: &[&str]| score(&format!("(;{STONES}{root};TB[aa:bg]TW[ea:gg])"), flags);
    for (result, differs) in [
        ("W+8.5", false),
        ("w+8,50", false),
        ("W+4.25", false),
        ("W+Resign", false),
        ("W+NaN", false),
        ("B+8.5", true),
        ("W+7.5", true),
        ("Jigo", true),
    ] {
        assert_eq!(counted(&format!("KM[0.5]RE[{result}]"), &[])["differs"], differs, "{result}");
    }
    assert_eq!(counted("", &[])["assumed"], json!(["rules", "komi"]));
    assert_eq!(counted("RU[Klingon]", &["--komi", "6.5"])["assumed"], json!(["rules"]));
    assert_eq!(counted("RU[Japanese]KM[0]", &[])["assumed"], json!([]));

    let said = run(&["score", "-"], format!("(;{STONES}RE[B+1];TB[aa:bg]TW[ea:gg])")).stdout;
    for words in
        ["own marks", "another result: B+1.", "chinese rules are assumed", "so 0 is assumed"]
    {
        assert!(text(&said).contains(words), "{words}: {}", text(&said));
    }
}
