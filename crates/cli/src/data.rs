//! `ponnuki data`: all that is stored as one file, for another device or for the site.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ponnuki_records::read_within;
use ponnuki_store::{Store, replace_file};
use ponnuki_words::site as words;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Save your games, studies, reviews and progress as one file
    Export {
        /// The file to write
        #[arg(value_name = "OUT")]
        output: PathBuf,
    },
    /// Add what is new in such a file, from another device or from the site. Nothing is removed
    Import {
        /// The file to read
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let store = Store::of_player()?;
    match arguments.action {
        Action::Export { output } => {
            let is_database = output.canonicalize().ok() == Some(store.path().canonicalize()?);
            ensure!(!is_database, "that is the database itself; name another file");
            let file = store.export()?;
            replace_file(&output, &file).with_context(|| format!("can't write {output:?}"))
        }
        Action::Import { file } => {
            let most = Store::MOST_IMPORT_BYTES;
            let bytes = read_within(&file, most).with_context(|| format!("can't read {file:?}"))?;
            let bytes = bytes.ok_or_else(|| words::data_file_too_large(most / 1_000_000));
            let news = bytes.and_then(|bytes| store.import(bytes));
            let news = news.with_context(|| format!("can't import {file:?}"))?;
            Ok(writeln!(io::stdout(), "{news}")?)
        }
    }
}
