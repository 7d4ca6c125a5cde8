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
        ("C[White to live.]", "lives"),
        ("C[白先]", "lives"),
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
fn moves_that_lead_in_are_played_and_a_book_of_variations_is_taken_apart() {
    let before = "SZ[19]AB[aq:eq][er][es]AW[ar:dr]";
    let game = "B[aq];W[ar];B[bq];W[br];B[cq];W[cr];B[dq];W[dr];B[er];W[];B[eq];W[];B[es];W[ds]";
    let stones = &STONES["SZ[19]".len()..];
    let cases = [
        (format!("(;{before};W[ds]C[Black to kill.](;B[as];W[bs])(;B[bs]C[Correct]))"), 1),
        (format!("(;{before};W[ds](;B[as];W[bs])(;B[bs]C[RIGHT]))"), 1),
        (format!("(;{before};W[ds]C[Black to kill.])"), 1),
        (format!("(;SZ[19];{game})"), 1),
        (format!("(;SZ[19](;{stones};B[bs])(;{stones}))"), 2),
    ];
    for (sgf, count) in cases {
        let answers = solve(&sgf, &[]);
        let found = answers.iter().map(|it| json!([it["moves"], it["outcome"]]));
        assert_eq!(Vec::from_iter(found), vec![json!([["B1"], "kills"]); count], "{sgf}");
    }
}

#[test]
fn a_folder_is_solved_file_by_file_and_a_bad_file_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    let solve = || run(&["solve", folder.path().to_str().unwrap(), "--visits", "400"], "");
    write("b.sgf", "no record");
    let output = solve();
    assert!(!output.status.success() && text(&output.stderr).contains("b.sgf"));
    write("a.sgf", &format!("(;{STONES})"));
    write("c.sgf", &format!("(;{STONES}PL[W])"));
    let output = solve();
    let lines = Vec::from_iter(text(&output.stdout).lines());
    assert!(output.status.success() && text(&output.stderr).contains("b.sgf"));
    assert!(lines[0].contains("a.sgf 1: Black kills") && lines[1].contains("c.sgf 1: White lives"));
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
