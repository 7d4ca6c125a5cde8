//! What compiles for a page but can't run there, found without building for it.

use std::fs;

const CRATES_IN_A_PAGE: [&str; 11] = [
    "words", "rules", "records", "neural", "engine", "library", "table", "coach", "store", "wire",
    "activity",
];

#[test]
fn no_crate_of_a_page_reads_the_system_clock_or_needs_a_thread() {
    let crates = glob::Pattern::escape(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    let mut found = Vec::new();
    for name in CRATES_IN_A_PAGE {
        let files: Vec<_> = glob::glob(&format!("{crates}/{name}/src/**/*.rs")).unwrap().collect();
        assert!(!files.is_empty(), "{name}");
        for path in files.into_iter().flatten() {
            let inside = path.iter().rev().take_while(|part| *part != "src");
            if inside
                .into_iter()
                .any(|part| ["tests", "tests.rs", "club"].contains(&part.to_str().unwrap()))
            {
                continue;
            }
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("\nmod tests {").next().unwrap();
            let is_clock = |line: &str| {
                line.contains("std::time")
                    && (line.contains("Instant") || line.contains("SystemTime"))
            };
            let lines =
                code.lines().filter(|line| is_clock(line) || line.contains("thread::spawn"));
            found.extend(lines.map(|line| format!("{}: {line}", path.display())));
        }
    }
    assert!(found.is_empty(), "these panic in a page; use web_time or thread::Builder: {found:#?}");
}
