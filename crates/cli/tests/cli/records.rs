//! `info` and `convert`.

use std::fs;
use std::io::Write;

use serde_json::{Value, json};

use crate::{ponnuki, run, text};

const GAME: &str = "(;SZ[9]KM[6.5]PB[Ann]PW[Bo];B[ab];W[aa];B[ba](;W[])(;W[ee]))";

fn info(input: impl AsRef<[u8]>) -> Value {
    serde_json::from_slice(&run(&["info", "-", "--json"], input).stdout).unwrap()
}

#[test]
fn info_has_the_public_fields() {
    let expected = json!({
        "games": 2, "width": 9, "height": 9, "black": "Ann", "white": "Bo", "komi": 6.5,
        "handicap": 0, "moves": 4, "black_stones": 2, "white_stones": 0, "warnings": [],
    });
    let found = info(format!("{GAME}(;SZ[13])"));
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&found[field], value, "{field}");
    }
    assert_eq!(info("(;B[aa])")["komi"], Value::Null);
    assert_eq!(info("(;B[aa];W[aa]")["warnings"].as_array().unwrap().len(), 2);
}

#[test]
fn a_format_is_written_by_extension_and_read_by_content() {
    let folder = tempfile::tempdir().unwrap();
    for (name, format) in [
        ("a.SGF", "sgf"),
        ("a.txt", "txt"),
        ("a.csv", "csv"),
        ("a.xgo", "xgo"),
        ("go.save.csv", "xgo"),
    ] {
        let path = folder.path().join(name);
        assert!(run(&["convert", "-", path.to_str().unwrap()], GAME).status.success());
        let found = info(fs::read(path).unwrap());
        assert_eq!((&found["format"], &found["black_stones"]), (&json!(format), &json!(2)));
    }
}

#[test]
fn pictures_number_the_moves_asked_for() {
    let svg = |options: &[&str]| {
        let output = run(&[&["convert", "-", "-", "--to", "svg"], options].concat(), GAME);
        text(&output.stdout).to_owned()
    };
    assert!(svg(&[]).contains(">2=A9<") && svg(&[]).contains(">4=pass<"));
    assert!(!svg(&["--moves", "3-"]).contains("2=A9") && !svg(&["--no-numbers"]).contains("=pass"));
    assert!(svg(&["--moves", "2"]).contains("white stone") && !svg(&[]).contains("white stone"));
    assert!(run(&["convert", "-", "-", "--to", "png"], GAME).stdout.starts_with(b"\x89PNG"));
}

#[test]
fn failures_are_one_line_and_leave_the_output_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.xgo");
    fs::write(&path, "kept").unwrap();
    let kept = path.to_str().unwrap();
    let cases: [(&[&str], &str, i32, &str); 7] = [
        (&["info", "no-such-file"], "", 1, "can't read no-such-file"),
        (&["info", "-"], "", 1, "empty"),
        (&["info", "-", "--game", "2"], GAME, 1, "no game 2"),
        (&["convert", "-", kept], "Dear Sir", 1, "no game record"),
        (&["convert", "-", kept], "(;SZ[9:13])", 1, "square"),
        (&["convert", "-", "out.doc"], GAME, 2, "--to"),
        (&["convert", "-", kept, "--moves", "3"], GAME, 2, "svg and png"),
    ];
    for (arguments, input, status, words) in cases {
        let output = run(arguments, input);
        let error = text(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{arguments:?}");
        assert!(error.contains(words) && error.lines().count() == 1, "{error}");
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), "kept");
    assert_eq!(run(&["info", "--colour-me"], "").status.code(), Some(2));
}

#[test]
fn no_text_of_a_record_reaches_the_terminal_as_a_code() {
    let codes = "\x1b[2J\u{9b}2J\x07\x7f\u{202e}";
    let game = format!("(;PB[{codes}]RE[{codes}]KM[x\x1b]\x1b\x1b;B[aa]C[{codes}])");
    let calls: [&[&str]; 5] = [
        &["info", "-"],
        &["info", "-", "--json"],
        &["convert", "-", "-", "--to", "txt"],
        &["convert", "-", "-", "--to", "csv"],
        &["convert", "-", "-", "--to", "svg"],
    ];
    for arguments in calls {
        let output = run(arguments, &game);
        let printed = format!("{}{}", text(&output.stdout), text(&output.stderr));
        assert!(printed.contains("2J"), "{arguments:?}");
        assert!(!printed.contains(['\x1b', '\u{9b}', '\x07', '\x7f', '\u{202e}']), "{printed:?}");
    }
    assert_eq!(info(&game)["black"], codes);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in [&["info", "-"][..], &["convert", "-", "-"]] {
        let mut child = ponnuki(arguments).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(GAME.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    }
}
