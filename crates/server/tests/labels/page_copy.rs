//! The page's copies of its labels: a module for each language, and the list of the languages.

use std::collections::BTreeMap;
use std::{env, fs};

use crate::javascript::{self, camel_case};
use crate::{crates, messages, used_by_page};

const HEADING: &str = "\
// Generated from crates/words. To write it anew:
// UPDATE=1 cargo test --workspace --test labels
";

/// The labels that the page uses. English stands in for those that the language lacks.
fn module(tag: &str) -> String {
    let (mut wanted, mut areas) = (used_by_page(), BTreeMap::<String, Vec<String>>::new());
    let translated = messages(tag);
    for (id @ (area, name), english) in &messages("en") {
        if wanted.remove(&(area.clone(), camel_case(name))) {
            let function = javascript::function(name, english, translated.get(id));
            areas.entry(area.clone()).or_default().push(function);
        }
    }
    assert!(wanted.is_empty(), "the page uses labels that the files lack: {wanted:#?}");
    let mut module = format!("{}\nexport const say = {{\n", javascript::prelude(tag));
    for (area, functions) in areas {
        module += &match area.as_str() {
            "page" => format!("  {}\n", functions.join("\n  ")),
            _ => format!("  {area}: {{\n    {}\n  }},\n", functions.join("\n    ")),
        };
    }
    module + "};\n"
}

#[test]
fn the_page_has_a_fresh_copy_of_every_label_that_it_uses() {
    let languages = fs::read_to_string(crates().join("words/languages.txt")).unwrap();
    let languages: Vec<_> = languages.lines().filter_map(|line| line.split_once(' ')).collect();
    let names: String =
        languages.iter().map(|(tag, name)| format!("  {tag:?}: {name:?},\n")).collect();
    let list = ("languages", format!("\nexport const LANGUAGES = {{\n{names}}};\n"));
    for (name, text) in languages.iter().map(|&(tag, _)| (tag, module(tag))).chain([list]) {
        let file = crates().join(format!("server/web/labels/{name}.js"));
        let fresh = format!("{HEADING}{text}");
        if env::var_os("UPDATE").is_some() {
            fs::write(&file, &fresh).unwrap();
        }
        let kept = fs::read_to_string(&file).unwrap_or_default().replace("\r\n", "\n");
        assert!(kept == fresh, "web/labels/{name}.js is stale\n{HEADING}");
    }
}
