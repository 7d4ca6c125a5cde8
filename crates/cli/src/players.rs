//! `ponnuki players`: the directory of who plays, how strong they are and how to reach them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ponnuki_client::{Address, club_directory};
use ponnuki_records::safe_line;
use ponnuki_store::{ClubStore, read_directory, read_directory_file};

use crate::output::{self, ForceFlag};
use crate::serve::FolderFlag;
use crate::{input, report};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
    /// The link of a club on another machine, in place of this one's directory
    #[arg(long, value_name = "LINK", global = true, conflicts_with = "data")]
    club: Option<String>,
    #[command(flatten)]
    folder: FolderFlag,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Add the players of a file that has one to a line
    Import {
        /// The file; - is standard input
        #[arg(default_value = "go.players")]
        file: PathBuf,
        /// Drop those that were imported before
        #[arg(long)]
        replace: bool,
    },
    /// Write the directory to a file
    Export {
        /// The file; - is standard output
        #[arg(default_value = "go.players")]
        file: PathBuf,
        #[command(flatten)]
        force: ForceFlag,
    },
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let store = || Ok::<_, anyhow::Error>(ClubStore::open(&arguments.folder.path()?)?);
    if let Some(Action::Import { file, replace }) = &arguments.action {
        if arguments.club.is_some() {
            return Err(report::wrong_call("import on the club's own machine, without --club"));
        }
        let lines = read(file).with_context(|| format!("can't read {}", file.display()))?;
        let added = store()?.import_players(lines, *replace)?;
        report::say(format_args!("players added: {added}"));
        return Ok(());
    }
    let lines = match &arguments.club {
        Some(link) => club_directory(&link.parse::<Address>().map_err(report::wrong_call)?)?,
        None => store()?.directory()?,
    };
    if lines.is_empty() {
        report::say("the directory is empty; `ponnuki players import FILE` fills it");
    }
    let text: String = lines.iter().map(|line| safe_line(line) + "\n").collect();
    let Some(Action::Export { file, force }) = &arguments.action else {
        return Ok(io::stdout().write_all(text.as_bytes())?);
    };
    force.confirm(file)?;
    output::write(file, text.as_bytes())
}

fn read(file: &Path) -> Result<Vec<String>> {
    Ok(if input::is_standard(file) {
        read_directory(io::stdin())
    } else {
        read_directory_file(file)
    }?)
}
