//! `ponnuki games import`: files, folders, zip archives, and a player's games from online-go.com.

use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Error, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use ponnuki_library::{ImportTally, Importer, NewGame, is_hidden};
use ponnuki_records::{MAX_BYTES, ReadError};
use ponnuki_store::Store;
use ponnuki_words::{Message, library as words, verbatim};
use walkdir::WalkDir;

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
            let read = arguments.paths.iter().try_for_each(|path| add_path(&mut importer, path));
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

fn add_path(
    importer: &mut Importer<impl FnMut(&[NewGame], &ImportTally) -> Result<usize, Message>>,
    path: &Path,
) -> Result<(), Message> {
    if !path.is_dir() {
        let name =
            if input::is_standard(path) { "standard input".into() } else { path.to_string_lossy() };
        return match path.is_file() {
            true => add_file(importer, &name, File::open(path)),
            // A pipe can't be read out of order, as an archive must be.
            false => add_file(importer, &name, read_pipe(path)),
        };
    }
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    for entry in
        entries.filter_entry(|it| it.depth() == 0 || !is_hidden(&it.file_name().to_string_lossy()))
    {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                add_file(importer, &entry.path().to_string_lossy(), File::open(entry.path()))?
            }
            Ok(_) => {}
            Err(error) => {
                let name = error.path().unwrap_or(path).to_string_lossy().into_owned();
                let cause = error.io_error().map(|cause| verbatim(report::describe_cause(cause)));
                importer.tally.leave_out(&name, cause.unwrap_or_else(words::folder_loop));
            }
        }
    }
    Ok(())
}

fn add_file(
    importer: &mut Importer<impl FnMut(&[NewGame], &ImportTally) -> Result<usize, Message>>,
    name: &str,
    file: io::Result<impl Read + io::Seek>,
) -> Result<(), Message> {
    match file {
        Ok(file) => return importer.add_file(name, file),
        Err(error) => importer.tally.leave_out(name, ReadError::from(error).message()),
    }
    Ok(())
}

fn read_pipe(path: &Path) -> io::Result<Cursor<Vec<u8>>> {
    let source: Box<dyn Read> =
        if input::is_standard(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Cursor::new(bytes))
}
