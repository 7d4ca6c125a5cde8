//! The two promises: what a release offered is still offered, and what it stored still opens.
//!
//! `tests/released` holds each release's files, and a list of all its public names. A name may be
//! added to a list, with `UPDATE=1`, but never taken off.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

use crate::{ponnuki, run, text};

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name)
}

/// Every name on the list is still there, and every new one is on the list.
fn assert_kept(list: &str, mut now: BTreeSet<String>) {
    let listed: BTreeSet<String> =
        fs::read_to_string(released(list)).unwrap_or_default().lines().map(Into::into).collect();
    let gone: Vec<_> = listed.difference(&now).collect();
    assert!(gone.is_empty(), "released, and now gone: {gone:#?}");
    if env::var_os("UPDATE").is_some() {
        return fs::write(
            released(list),
            now.into_iter().map(|name| name + "\n").collect::<String>(),
        )
        .unwrap();
    }
    now.retain(|name| !listed.contains(name));
    assert!(now.is_empty(), "new, so run this with UPDATE=1: {now:#?}");
}

fn flags_of(command: &[&str], found: &mut BTreeSet<String>) {
    let help = run(&[&["help"], command].concat(), "").stdout;
    let (help, path) = (text(&help), [&["ponnuki"], command].concat().join(" "));
    let entries =
        help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
    let flags = entries.flat_map(|line| {
        line.split([' ', ','])
            .filter(|word| !word.is_empty())
            .take_while(|word| word.starts_with('-'))
    });
    found.extend(flags.map(|flag| format!("{path} {flag}")));
    let commands = help
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    for name in commands.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()) {
        if !["", "help"].contains(&name) {
            flags_of(&[command, &[name]].concat(), found);
        }
    }
}

#[test]
fn every_command_and_flag_is_kept() {
    let mut found = BTreeSet::new();
    flags_of(&[], &mut found);
    assert_kept("flags.txt", found);
}

#[test]
fn every_message_and_its_fields_are_kept() {
    let types = fs::read_to_string(released("../../../server/web/messages.d.ts")).unwrap();
    let mut found = BTreeSet::new();
    for declaration in types.split("export type ").skip(1) {
        let (name, body) = declaration.split_once(" =").unwrap();
        for line in body.lines() {
            let parts = line
                .split([';', '{', '}'])
                .map(|part| part.trim_matches([' ', '|', '(', ')', '&']));
            let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
            let tag = parts
                .first()
                .filter(|_| parts.len() > 1)
                .map(|tag| format!(" {tag}"))
                .unwrap_or_default();
            found.extend(
                parts
                    .iter()
                    .skip(usize::from(parts.len() > 1))
                    .map(|part| format!("{name}{tag} {part}")),
            );
        }
    }
    assert_kept("messages.txt", found);
}

/// A home folder with the data of a release, and a command that runs in it.
fn restored(release: &str) -> (TempDir, impl Fn(&str, &str) -> String) {
    let home = TempDir::new().unwrap();
    let folder = home.path().to_owned();
    fs::create_dir(folder.join("club")).unwrap();
    for file in fs::read_dir(released(release)).unwrap().flatten() {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    fs::rename(folder.join("club.sqlite"), folder.join("club/ponnuki.sqlite")).unwrap();
    fs::rename(folder.join("go_strength"), folder.join(".go_strength")).unwrap();
    (home, move |arguments: &str, input: &str| {
        fs::write(folder.join("input"), input).unwrap();
        let mut command = ponnuki(&arguments.split(' ').collect::<Vec<_>>());
        command.current_dir(&folder).env("HOME", &folder).env("PONNUKI_HOME", &folder);
        let output = command.stdin(fs::File::open(folder.join("input")).unwrap()).output().unwrap();
        assert!(output.status.success(), "{arguments}: {}", text(&output.stderr));
        text(&output.stdout).to_owned()
    })
}

fn fields_of(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    match value {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(name, value)| fields_of(value, &format!("{path}.{name}"), found)),
        Value::Array(items) if !items.is_empty() => fields_of(&items[0], path, found),
        _ => drop(found.insert(path.to_owned())),
    }
}

#[test]
fn every_field_of_json_is_kept() {
    let (home, run) = restored("0.1");
    fs::write(home.path().join("blunder.sgf"), "(;SZ[9];B[aa];W[ee];B[];W[cc];B[ia])").unwrap();
    let query = r#"{"id":"a","boardXSize":9,"boardYSize":9,"rules":"chinese","moves":[["B","C4"]],"maxVisits":9}"#;
    let commands = [
        "info game.sgf --json",
        "score game.sgf --json",
        "review blunder.sgf --json --visits 20",
        "games --json",
        "search game.sgf --move 3 --json",
        "net list --json",
        "bench --json --size 9 --positions 1 --visits 4",
        "analysis",
    ];
    let mut found = BTreeSet::new();
    for command in commands {
        let first = serde_json::Deserializer::from_str(&run(command, query))
            .into_iter()
            .next()
            .unwrap()
            .unwrap();
        fields_of(&first, command.split(' ').next().unwrap(), &mut found);
    }
    found.extend(
        run("gtp", "list_commands").split_whitespace().skip(1).map(|name| format!("gtp {name}")),
    );
    assert_kept("fields.txt", found);
}

/// Each release has stored the same game, in its database and in every format.
fn assert_first_game_is_whole(run: impl Fn(&str, &str) -> String, read: impl Fn(&str) -> String) {
    let moves = |sgf: &str| sgf.replace('\n', "").split_once(";B[").unwrap().1.to_owned();
    assert_eq!(moves(&run("games export 1", "")), moves(&read("game.sgf")));
    for file in ["game.sgf", "game.txt", "game.csv", "go.save.bo"] {
        let info: Value = serde_json::from_str(&run(&format!("info {file} --json"), "")).unwrap();
        let found =
            ["width", "black_stones", "white_stones"].map(|name| info[name].as_u64().unwrap());
        assert_eq!((found, &info["warnings"]), ([7, 7, 8], &Value::Array(Vec::new())), "{file}");
    }
}

#[test]
fn what_release_0_1_stored_opens_whole() {
    let (home, run) = restored("0.1");
    let read =
        |name: &str| fs::read_to_string(home.path().join(name)).unwrap().replace("\r\n", "\n");
    assert_first_game_is_whole(&run, read);
    assert!(run("games", "").contains("B+8"));
    assert!(run("search game.sgf", "").starts_with("1 game matches."));
    assert_eq!(
        run("games --json --page 1", "").lines().count(),
        run("games --json", "").lines().count()
    );
    assert!(
        run("games open 3 --threads 1", "board").contains("Black to play: your move. Black 10:00")
    );
    assert!(
        run("--edition justgames --name Ann --opponent Bo --new", "")
            .contains("Game 2 of the series: Bo")
    );
    let contents = run("learn", "");
    for words in
        ["lost to 5k", "The object of the game (1 of 3)", "book (1 of 1)", "Your own mistakes"]
    {
        assert!(contents.contains(words), "{words}: {contents}");
    }
    assert_eq!(run("-r", ""), "5k, no run of wins or losses\n");
    assert_eq!(run("players", ""), read("go.players"));
}

/// `packaging/stored_files.py` says what was done to make these.
#[test]
fn what_release_0_2_stored_opens_whole() {
    let (home, run) = restored("0.2");
    let read = |name: &str| fs::read_to_string(home.path().join(name)).unwrap();
    assert_first_game_is_whole(&run, read);
    let cases = [
        ("games", "", "B+8"),
        ("games --mine --tag club", "", "Heron"),
        ("games export 4", "", "C[A poor start]"),
        ("games open 3 --threads 1", "board", "Black to play: your move. Black 10:00"),
        ("search game.sgf", "", "1 game matches."),
        ("--edition justgames --name Ann --opponent Bo --new", "", "Game 2 of the series: Bo"),
        ("learn", "", "The object of the game (1 of 3)"),
        ("learn", "", "book (1 of 1)"),
        ("learn", "", "Your own mistakes"),
        ("learn --list --collection book", "", "First stone"),
        ("-r", "", "5k, no run of wins or losses"),
        ("players", "", "Di 2d"),
    ];
    for (arguments, input, words) in cases {
        let printed = run(arguments, input);
        assert!(printed.contains(words), "{arguments}: {printed}");
    }
    let store = ponnuki_store::Store::open(home.path()).unwrap();
    let study = store.load_study(store.studies().unwrap()[0].id).unwrap().unwrap();
    assert!(study.sgf.contains("C[Far from the centre]") && study.sgf.contains("TR[ee]"));
    let game = ponnuki_records::read(run("games export 4", "").as_bytes()).unwrap().into_first();
    let (review, _) = store.review(&ponnuki_coach::line_key(&game)).unwrap().unwrap();
    let review: ponnuki_coach::SavedReview = serde_json::from_str(&review).unwrap();
    assert_eq!(review.review_of(&game, None).unwrap().moves.len(), 6);
}

/// An export of all data is a copy of the database.
#[test]
fn each_releases_data_can_be_imported() {
    for (release, games) in [("0.1", 3), ("0.2", 4)] {
        let home = TempDir::new().unwrap();
        let file = released(release).join("ponnuki.sqlite");
        let mut import = ponnuki(&["data", "import", file.to_str().unwrap()]);
        assert!(import.env("PONNUKI_HOME", home.path()).output().unwrap().status.success());
        let list = ponnuki(&["games", "--json"]).env("PONNUKI_HOME", home.path()).output().unwrap();
        assert_eq!(text(&list.stdout).lines().count(), games, "{release}");
    }
}
