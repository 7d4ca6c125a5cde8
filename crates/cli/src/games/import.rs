//! `ponnuki games import`: files, folders, zip archives, and a player's games from online-go.com.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Error, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use ponnuki_library::Importer;
use ponnuki_store::Store;

use crate::{input, report};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Records in any format, folders of them, or zip archives; - is standard input
    #[arg(value_name = "PATH", required_unless_present = "ogs", conflicts_with = "ogs")]
    paths: Vec<PathBuf>,
    /// Fetch this player's finished games from online-go.com; later, only the new ones
    #[arg(long, value_name = "NAME")]
    ogs: Option<String>,
}

pub(super) fn run(store: &Store, arguments: &Arguments) -> Result<()> {
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(200));
    let (tally, summary, fault) = match &arguments.ogs {
        Some(name) => {
            let fetched = ponnuki_client::fetch_from_ogs(store, name, &mut |news| {
                progress.set_message(news.to_string());
                ControlFlow::Continue(())
            });
            let summary = fetched.summary();
            (fetched.tally, summary, fetched.fault)
        }
        None => {
            let mut importer = Importer::new(|games, so_far| {
                progress.set_message(so_far.summary().to_string());
                Ok(store.add_games(games)?)
            });
            let mut files = arguments.paths.iter().flat_map(|path| input::files_under(path));
            let read = files.try_for_each(|(path, file)| {
                let name = path.to_string_lossy();
                match file {
                    Ok(file) => return importer.add_file(&name, file),
                    Err(cause) => importer.tally.leave_out(&name, cause),
                }
                Ok(())
            });
            let fault = read.and_then(|()| importer.flush()).err();
            let summary = importer.tally.summary();
            (importer.tally, summary, fault)
        }
    };
    progress.finish_and_clear();
    tally.faults.iter().for_each(|fault| report::say(format_args!("left out {fault}")));
    let has_games = tally.added + tally.known > 0;
    if has_games || fault.is_none() {
        writeln!(io::stdout(), "{summary}")?;
    }
    fault.map_or(Ok(()), |fault| Err(Error::msg(fault.to_string())))?;
    if arguments.ogs.is_some() && tally.added > 0 && store.own_names()?.is_empty() {
        report::say("if these games are yours, say so with `ponnuki games names NAME`");
    }
    ensure!(has_games || arguments.ogs.is_some(), "no game was found to import");
    Ok(())
}
