//! Keeps the Fluent files, the page and the Rust code in step: every label that the page uses is in
//! the files, everything in the files is used, and neither board has English of its own.
//!
//! To write `web/labels` anew: `UPDATE=1 cargo test --workspace --test labels`.

mod javascript;
mod page_copy;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Message, Pattern};
use javascript::camel_case;
use regex::Regex;

/// The folder of the crates, in this checkout or in the one that `PONNUKI_SOURCE` names.
fn crates() -> PathBuf {
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    env::var_os("PONNUKI_SOURCE").map_or(own.into(), |it| Path::new(&it).join("crates"))
}

/// The files that match a pattern under `crates/`, each with its text.
fn files(pattern: &str) -> Vec<(PathBuf, String)> {
    let root = glob::Pattern::escape(crates().to_str().unwrap());
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    let files: Vec<_> =
        glob::glob(&format!("{root}/{pattern}")).unwrap().flatten().map(read).collect();
    assert!(!files.is_empty(), "{pattern}");
    files
}

/// The same, without the lines that are only a comment.
fn code(pattern: &str) -> Vec<(PathBuf, String)> {
    let comment = Regex::new(r"(?m)^\s*(//|/\*\*|\* ).*$").unwrap();
    let bare =
        |(path, text): (PathBuf, String)| (path, comment.replace_all(&text, "").into_owned());
    files(pattern).into_iter().map(bare).collect()
}

fn page_code() -> Vec<(PathBuf, String)> {
    let mut modules = code("server/web/**/*.js");
    modules.retain(|(path, _)| !path.parent().unwrap().ends_with("labels"));
    modules
}

/// Every message of a language, by its file and its name. One with a syntax error is left out.
fn messages(tag: &str) -> BTreeMap<(String, String), Pattern<String>> {
    let mut messages = BTreeMap::new();
    for (path, text) in files(&format!("words/{tag}/*.ftl")) {
        let area = path.file_stem().unwrap().to_str().unwrap();
        for entry in fluent_syntax::parser::parse(text).unwrap_or_else(|(part, _)| part).body {
            if let Entry::Message(Message { id, value: Some(pattern), .. }) = entry {
                messages.insert((area.to_owned(), id.name), pattern);
            }
        }
    }
    messages
}

/// The file and the JavaScript name of each label that the page uses.
fn used_by_page() -> BTreeSet<(String, String)> {
    let call = Regex::new(r"\bsay\s*\.(?:(\w+)\s*\.)?(\w+)\(").unwrap();
    let mut used = BTreeSet::new();
    for (_, text) in page_code() {
        let area = |found: &regex::Captures| found.get(1).map_or("page", |it| it.as_str()).into();
        used.extend(call.captures_iter(&text).map(|found| (area(&found), found[2].to_owned())));
    }
    used
}

/// Rust code counts as using a message if one file names both its module and its function, and
/// one of the coach's data files if it has the name in quotes.
#[test]
fn every_message_is_used() {
    let (page, sources) = (used_by_page(), code("*/src/**/*.rs"));
    let word = Regex::new(r"\w+").unwrap();
    let names: Vec<BTreeSet<&str>> = (sources.iter())
        .filter(|(path, text)| text.contains("words") || path.starts_with(crates().join("words")))
        .map(|(_, text)| word.find_iter(text).map(|found| found.as_str()).collect())
        .collect();
    let quoted = Regex::new(r#""([a-z0-9-]+)""#).unwrap();
    let data = files("coach/*/*.toml");
    let in_data: BTreeSet<String> = data
        .iter()
        .flat_map(|(_, text)| quoted.captures_iter(text))
        .map(|it| it[1].into())
        .collect();
    let is_used = |(area, name): &(String, String)| {
        let rust = [area.replace('-', "_"), name.replace('-', "_")];
        let in_rust = || names.iter().any(|file| rust.iter().all(|it| file.contains(it.as_str())));
        page.contains(&(area.clone(), camel_case(name)))
            || area == "lessons" && in_data.contains(name)
            || area != "page" && in_rust()
    };
    let unused: Vec<_> = messages("en").into_keys().filter(|message| !is_used(message)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:#?}");
}

/// A string counts as English if it starts with a capitalised word, or has three words in a row.
#[test]
fn neither_board_has_english_in_its_source() {
    let string = Regex::new(r#"'"'|"(?:[^"\\\n]|\\.)*"|`[^`]*`"#).unwrap();
    let english = Regex::new(r"^.[A-Z][a-z]+\b|[a-z']{2,} [a-z']{2,} [a-z']{2,}").unwrap();
    let names_of_keys = "Backspace|Ctrl .|Delete|Enter|Esc|Escape|Left|Return|Space|Tab";
    let technical = Regex::new(&format!("^.({names_of_keys}|Files|Prepare|Arrow.*).$")).unwrap();
    let class = Regex::new(r#"class: "[^"]*""#).unwrap();
    let terminal = code("terminal/src/**/*.rs").into_iter();
    let terminal = terminal.filter(|(path, _)| !path.parent().unwrap().ends_with("tests"));
    let mut found = Vec::new();
    for (path, text) in page_code().into_iter().chain(terminal) {
        let text = class.replace_all(&text, "");
        let strings = string.find_iter(&text).map(|it| it.as_str());
        let strings = strings.filter(|it| english.is_match(it) && !technical.is_match(it));
        found.extend(strings.map(|it| format!("{}: {it}", path.display())));
    }
    assert!(found.is_empty(), "{found:#?}");
}
