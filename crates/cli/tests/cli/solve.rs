//! `solve`.

use serde_json::{Value, json};

use crate::{run, text};

/// White has three points in a row in the lower left, so B1 kills or lives.
const STONES: &str = "SZ[19]AB[aq:eq][er][es]AW[ar:dr][ds]";

fn solve(sgf: &str, flags: &[&str]) -> Vec<Value> {
    let output = run(&[&["solve", "-", "--json", "--visits", "400"], flags].concat(), sgf);
    text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_side_is_the_one_named_or_else_that_of_the_first_move_or_else_black() {
    let cases = [
        ("", "kills"),
        ("PL[W]", "lives"),
        (";W[as]", "lives"),
        ("W[as]", "lives"),
        (";C[A note.];W[as]", "lives"),
        ("PL[B];W[as]", "kills"),
        ("HA[2]", "kills"),
    ];
    let collection: String = cases.iter().map(|(rest, _)| format!("(;{STONES}{rest})")).collect();
    let answers = solve(&collection, &[]);
    assert_eq!(answers.len(), cases.len());
    for ((rest, outcome), answer) in cases.into_iter().zip(answers) {
        let found = [&answer["moves"], &answer["line"][0], &answer["proved"], &answer["outcome"]];
        assert_eq!(found, [&json!(["B1"]), &json!("B1"), &json!(true), &json!(outcome)], "{rest}");
    }
}

#[test]
fn a_region_holds_the_moves_and_a_wrong_one_is_refused() {
    let two_fights = format!("(;{STONES}AB[oq:sq][or][os]AW[pr:sr][ps])");
    assert_eq!(solve(&two_fights, &["--region", "T5:O1"])[0]["moves"], json!(["S1"]));
    let output = run(&["solve", "-", "--region", "A1:Z40"], two_fights);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
}

#[test]
fn the_text_says_what_happens_and_how_sure_that_is() {
    let output = run(&["solve", "-", "--visits", "400"], format!("(;{STONES})(;SZ[9])"));
    let lines = Vec::from_iter(text(&output.stdout).lines());
    assert!(lines[0].starts_with("1: Black kills at B1.") && lines[0].contains("This is proved"));
    assert!(lines[1].starts_with("2: No move for Black"), "{lines:?}");
}
