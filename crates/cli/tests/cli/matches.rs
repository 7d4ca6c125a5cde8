//! `ponnuki match`, between engines that are a few lines of shell.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{run, text};

/// The command of an engine that does this when it is asked for a move.
fn engine(name: &str, on_genmove: &str) -> String {
    format!(
        r#"sh -c 'say() {{ printf "= %s\n\n" "$1"; }}; while read command rest; do
        case $command in name) say {name};; genmove) {on_genmove};; *) say;; esac; done'"#
    )
}

fn play(first: &str, second: &str, flags: &[&str]) -> Value {
    let output =
        run(&[&["match", "--json", "--engine", first, "--engine", second], flags].concat(), "");
    assert!(output.status.success(), "{}", text(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn record(folder: &Path, number: usize) -> ponnuki_records::Record {
    let bytes = fs::read(folder.join(format!("game-{number:04}.sgf"))).unwrap();
    ponnuki_records::read(&bytes).unwrap().into_first()
}

#[test]
fn each_opening_is_played_from_both_sides() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--games", "4", "--out", folder.path().to_str().unwrap()];
    let results = play(&engine("Calm", "say pass"), &engine("Meek", "say resign"), &flags);
    assert_eq!((&results["players"], &results["wins"]), (&json!(["Calm", "Meek"]), &json!(4)));
    assert!((results["interval"][0].as_f64().unwrap() - 0.5101).abs() < 1e-4);

    let records = [1, 2, 3, 4].map(|number| record(folder.path(), number));
    let facts = records
        .each_ref()
        .map(|game| format!("{} {}", game.info("PB").unwrap(), game.result().unwrap()));
    assert_eq!(facts, ["Calm B+R", "Meek W+R", "Calm B+R", "Meek W+R"]);
    let [one, two, three, four] = records.map(|game| game.board(game.end()));
    assert!(one == two && three == four && one != three);
}

#[test]
fn a_match_that_was_killed_carries_on_and_no_other_may_use_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let (out, fuse) = (folder.path().join("out"), folder.path().join("fuse"));
    fs::write(&fuse, "").unwrap();
    // While the fuse is there, it kills the match at its third move.
    let action = format!("n=$((n+1)); [ $n = 3 ] && rm {fuse:?} && kill -9 $PPID; say resign");
    let (calm, meek) = (engine("Calm", "say pass"), engine("Meek", &action));
    let flags = ["--games", "5", "--out", out.to_str().unwrap()];
    let call = |more: &[&str]| {
        run(&[&["match", "--engine", &calm, "--engine", &meek], &flags[..], more].concat(), "")
    };
    assert_eq!(call(&[]).status.code(), None);

    let other = call(&["--komi", "0"]);
    assert!(text(&other.stderr).contains("holds another match, with komi 7.5"));
    let resumed = call(&[]);
    assert_eq!(text(&resumed.stderr).matches("resigned").count(), 3);
    assert!(text(&resumed.stdout).contains("Won 5, lost 0, drew 0: 100.0% (95% interval 56.6% to"));
    assert_eq!(play(&calm, &meek, &flags), play(&calm, &meek, &flags[..2]));
}

#[test]
fn forfeits_draws_and_handicaps_are_reported() {
    let calm = engine("Calm", "say pass");
    let results = play(&engine("Frail", "exit"), &calm, &["--games", "3"]);
    assert_eq!((&results["forfeits"], &results["losses"]), (&json!([3, 0]), &json!(3)));

    let results = play(&calm, &calm, &["--games", "2", "--komi", "0", "--opening-moves", "0"]);
    assert_eq!((&results["draws"], &results["win_rate"]), (&json!(2), &json!(0.5)));

    let flags = ["--games", "2", "-H", "4", "--colour", "white", "--opening-moves", "0"];
    let results = play(&calm, &calm, &flags);
    assert_eq!(
        (&results["results"][1]["result"], &results["losses"]),
        (&json!("B+76.5"), &json!(2))
    );
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    let cases: [(&[&str], i32, &str); 4] = [
        (&["--engine", "no-such-engine", "--engine", "sh"], 1, "no-such-engine can't be started"),
        (&["--engine", "a", "--engine", "b", "--visits", "5"], 2, "flags in its command"),
        (&["--engine", "a", "--size", "5", "--handicap", "2"], 2, "too small for a fixed handicap"),
        (&["--engine", "'a"], 2, "never closed"),
    ];
    for (flags, status, reason) in cases {
        let output = run(&[&["match"], flags].concat(), "");
        assert_eq!(output.status.code(), Some(status), "{flags:?}");
        assert!(text(&output.stderr).contains(reason), "{}", text(&output.stderr));
    }
}
