//! `ponnuki learn`: lessons and problems.

use std::path::PathBuf;

use anyhow::Result;
use ponnuki_room::Beginning;

use crate::input;
use crate::play::{StoredFlags, open_with};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// An SGF collection to add to your problems
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: StoredFlags,
}

pub(crate) fn run(Arguments { file, flags }: Arguments) -> Result<()> {
    let beginning = match file {
        Some(file) => Beginning::Problems(file.to_string_lossy().into_owned(), input::open(&file)?),
        None => Beginning::Lessons,
    };
    open_with(beginning, flags)
}
