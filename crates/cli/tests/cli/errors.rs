//! What the system refuses is told in plain words.

use std::fs;

use crate::{ponnuki, text};

#[test]
fn no_command_shows_the_number_of_a_system_error() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), "(;SZ[5];B[cc];W[bb])").unwrap();
    let (missing, in_a_file) = ("no such file", "not a folder");
    let cases = [
        ("data", "info absent", missing),
        ("data", "info .", "it is a folder"),
        ("data", "score absent", missing),
        ("data", "-l absent", missing),
        ("data", "convert game.sgf absent/a.sgf", missing),
        ("data", "convert game.sgf /dev/full --to sgf", "the disk is full"),
        ("data", "review absent", missing),
        ("data", "review game.sgf --visits 1 --sgf game.sgf/a.sgf", in_a_file),
        ("data", "review game.sgf --visits 1 --analyst ./absent", "absent"),
        ("data", "learn absent", "absent"),
        ("data", "gtp --net absent", "absent"),
        ("data", "analysis --net absent", "absent"),
        ("data", "bench --size 5 --positions 1 --engine ./absent", "absent"),
        ("data", "match --engine ./absent --visits 1", "absent"),
        ("data", "match --engine ./absent --out game.sgf/a", in_a_file),
        ("data", "net list absent", missing),
        ("data", "net get b10c128 --from absent", missing),
        ("data", "net analyst ./absent", "absent"),
        ("data", "players import absent", missing),
        ("data", "players export absent/a", missing),
        ("data", "serve organiser", "#organiser="),
        ("data", "serve backup absent/a", "absent"),
        ("data", "serve invite --data /dev/null/a", "/dev/null/a"),
        ("game.sgf/data", "games", "game.sgf"),
        ("game.sgf/data", "net use auto", "can't"),
        ("game.sgf/data", "doctor --visits 1 --threads 1", "FAULT"),
        ("game.sgf/data", "--mode manual", "game.sgf"),
    ];
    for (home, arguments, words) in cases {
        if arguments.contains("/dev/full") && !cfg!(target_os = "linux") {
            continue;
        }
        let mut command = ponnuki(&arguments.split(' ').collect::<Vec<_>>());
        let output = command.current_dir(&folder).env("PONNUKI_HOME", home).output().unwrap();
        let printed = format!("{}{}", text(&output.stdout), text(&output.stderr));
        assert!(printed.contains(words) && !printed.contains("os error"), "{arguments}: {printed}");
    }
}
