//! Writes a function for each English message, and the list of files for `src/catalog.rs` to embed.
//!
//! A debug build embeds English alone and reads the translations when it runs, so that editing one
//! needs no rebuild. `tests/translations` checks them.

mod signature;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

use signature::Signature;

fn main() {
    if let Err(error) = generate() {
        println!("cargo::error={error}");
    }
}

fn generate() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let mut modules = String::new();
    for (area, path) in files(&root, "en")? {
        let source = fs::read_to_string(path)?;
        let signatures = signature::read(&source).map_err(|it| format!("en/{area}.ftl: {it}"))?;
        modules += &module(&area, &signatures);
    }

    // A page fetches only the translation that it shows.
    let embeds_all = env::var("PROFILE")? != "debug" && !env::var("TARGET")?.starts_with("wasm");
    println!("cargo::rerun-if-changed=languages.txt");
    let (languages, mut sources) = (fs::read_to_string(root.join("languages.txt"))?, String::new());
    for tag in languages.lines().filter_map(|line| line.split_whitespace().next()) {
        let files = if embeds_all || tag == "en" { files(&root, tag)? } else { BTreeMap::new() };
        let files = files.iter().map(|(area, path)| format!("({area:?}, include_str!({path:?})),"));
        writeln!(sources, "({tag:?}, &[{}]),", files.collect::<String>())?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("areas.rs"), modules)?;
    fs::write(out.join("sources.rs"), format!("&[{sources}]"))?;
    Ok(())
}

/// A language's Fluent files, by the name of their area.
fn files(root: &Path, tag: &str) -> Result<BTreeMap<String, PathBuf>, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={tag}");
    let mut files = BTreeMap::new();
    for file in fs::read_dir(root.join(tag)).map_err(|it| format!("the folder {tag}: {it}"))? {
        let path = file?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(area) = name.strip_suffix(".ftl") {
            files.insert(area.to_owned(), path.clone());
        }
    }
    Ok(files)
}

fn module(area: &str, signatures: &[Signature]) -> String {
    let functions: String = signatures.iter().map(|it| function(area, it)).collect();
    // Hidden, since a release promises neither the wording nor the names of messages.
    format!("#[doc(hidden)]\npub mod {} {{\n{functions}}}\n", rust_name(area))
}

fn function(area: &str, Signature { name, variables }: &Signature) -> String {
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for variable in variables {
        let parameter = rust_name(&variable.name);
        let (kind, conversion) = match variable.is_number {
            true => ("Number", format!("crate::Argument::Number({parameter}.into())")),
            false => ("Argument", format!("{parameter}.into()")),
        };
        parameters += &format!("{parameter}: impl Into<crate::{kind}>, ");
        arguments += &format!("({:?}.into(), {conversion}), ", variable.name);
    }
    format!(
        "/// The message `{name}`.\npub fn {}({parameters}) -> crate::Message {{\n    \
         crate::Message::new(\"{area}.{name}\", vec![{arguments}])\n}}\n",
        rust_name(name)
    )
}

/// A raw identifier, so that a message may be called `type` or `move`.
fn rust_name(name: &str) -> String {
    format!("r#{}", name.replace('-', "_"))
}
