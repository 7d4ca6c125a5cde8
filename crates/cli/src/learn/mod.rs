//! `ponnuki learn`: lessons and problems, one's own collections, and problems to list or to print.

mod listed;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use ponnuki_coach::{ProblemImport, ProblemKind, Ranks, Selection, problem_sheet};
use ponnuki_room::Beginning;
use ponnuki_store::Store;
use ponnuki_words::{problems as words, safe_line, verbatim};

use self::listed::Choice;
use crate::output::{self, ForceFlag};
use crate::play::{StoredFlags, open_with};
use crate::{input, report};

const ON_A_SHEET: usize = 12;
const IN_AN_EXPORT: usize = 100;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("output").multiple(true))]
pub(crate) struct Arguments {
    /// Files, folders and zip archives of problems to add to yours; a corrected one replaces its
    /// collection
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// List the problems
    #[arg(long, group = "output")]
    list: bool,
    /// With --list, a line of JSON for each
    #[arg(long, requires = "list")]
    json: bool,
    /// Write problems as a PDF to print, with the answers on a page of their own
    #[arg(long, value_name = "OUT.pdf", group = "output")]
    sheet: Option<PathBuf>,
    /// Write problems as SGF, for another program
    #[arg(long, value_name = "OUT.sgf", group = "output")]
    export: Option<PathBuf>,
    /// Problems of this rank, such as 12k, or of these, such as 15k-10k [default: by your rating]
    #[arg(long)]
    rank: Option<Ranks>,
    /// Only this kind: capturing, life-and-death, race, tesuji, connecting, ko or endgame
    #[arg(long)]
    kind: Option<ProblemKind>,
    /// How many [default: 12 on a sheet, 100 in an export, all in a list]
    #[arg(long, value_name = "N", requires = "output", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// Take them from this collection, in its order
    #[arg(long, value_name = "NAME", requires = "output", conflicts_with = "paths")]
    collection: Option<String>,
    /// Remove a collection of yours, and your progress in it
    #[arg(long, value_name = "NAME", conflicts_with_all = ["output", "paths", "rank", "kind"])]
    remove: Option<String>,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    flags: StoredFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    if let Some(title) = &arguments.remove {
        let is_removed = Store::of_player()?.remove_collection(title)?;
        ensure!(is_removed, words::no_such_collection(safe_line(title)));
        return Ok(writeln!(io::stdout(), "{}", words::removed(safe_line(title)))?);
    }
    let selection = Selection { kind: arguments.kind, ranks: arguments.rank };
    let import = (!arguments.paths.is_empty()).then(|| read(&arguments.paths));
    if arguments.list || arguments.sheet.is_some() || arguments.export.is_some() {
        return write(&arguments, selection, import);
    }
    let beginning = match import {
        Some(import) => Beginning::Import(Box::new(import)),
        None if selection == Selection::default() => Beginning::Lessons,
        None => Beginning::Practice(selection),
    };
    open_with(beginning, arguments.flags)
}

/// Names each problem that is left out.
fn read(paths: &[PathBuf]) -> ProblemImport {
    let mut import = ProblemImport::default();
    for given in paths {
        let origin = given.canonicalize().ok().filter(|it| it.is_file() || it.is_dir());
        // A collection is called after what was given, even if that was `.`.
        let title = given.file_name().or(origin.as_deref().and_then(Path::file_name));
        let title = Path::new(title.unwrap_or_default());
        for (path, file) in input::files_under(given) {
            let name = path.strip_prefix(given).map_or(path.clone(), |inside| title.join(inside));
            let parts: Vec<_> = name.iter().map(|part| part.to_string_lossy()).collect();
            match file {
                Ok(file) => import.add_file(
                    &parts.join("/"),
                    origin.as_deref().and_then(Path::to_str),
                    file,
                ),
                Err(cause) => import.tally.leave_out(&path.to_string_lossy(), cause),
            }
        }
    }
    // The error for an import of nothing names the first.
    let named_later = usize::from(import.tally.added == 0);
    for fault in import.tally.faults.iter().skip(named_later) {
        report::say(format_args!("left out {fault}"));
    }
    import
}

/// Lists, prints or exports the problems that were just added, or else those that the flags choose.
fn write(arguments: &Arguments, selection: Selection, import: Option<ProblemImport>) -> Result<()> {
    let Arguments { sheet, export, count, force, flags, .. } = arguments;
    sheet.iter().chain(export).try_for_each(|path| force.confirm(path))?;
    let (store, language) = (Store::of_player()?, flags.language());
    let mut collections = Vec::from_iter(arguments.collection.clone());
    if let Some(mut import) = import {
        collections = store.store_collections(&import.take_collections()?)?;
        report::say(format_args!("{}", import.summary(&collections)));
    }
    let title = match &collections[..] {
        [only] => verbatim(safe_line(only)),
        _ if selection == Selection::default() => words::sheet_title(),
        _ => selection.title(),
    };
    let (choice, count) =
        (Choice { store: &store, selection, collections }, count.map(|it| it as usize));
    if arguments.list {
        listed::print(&choice.all()?, count.unwrap_or(usize::MAX), arguments.json)?;
    }
    if sheet.is_none() && export.is_none() {
        return Ok(());
    }
    let count = count.unwrap_or(if sheet.is_some() { ON_A_SHEET } else { IN_AN_EXPORT });
    let problems = choice.best(count, flags.seed().unwrap_or_else(|| fastrand::u64(..)))?;
    ensure!(!problems.is_empty(), words::none_chosen());
    if let Some(path) = sheet {
        let exercises = problems.iter().map(|it| Ok((it.exercise(&store)?, it.rank)));
        output::write(path, &problem_sheet(title, exercises.collect::<Result<_>>()?, language))?;
    }
    if let Some(path) = export {
        let sgf = problems.iter().map(|it| it.sgf(&store, language)).collect::<Result<String>>()?;
        output::write(path, sgf.as_bytes())?;
    }
    Ok(())
}
