//! `ponnuki convert`: a record in another format, or as a picture.

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::Result;
use clap::ValueEnum;
use ponnuki_records::{Format, Picture, Record, safe_text};

use crate::output::{self, ForceFlag};
use crate::{info, input, report};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A record in any format; - is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write; - is standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Take only this game of a collection
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    #[command(flatten)]
    flags: OutputFlags,
}

/// How records are written.
#[derive(clap::Args)]
pub(crate) struct OutputFlags {
    /// The format to write [default: by OUT's extension, and sgf for -]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<OutputFormat>,
    /// In a picture: stop at move 80 (80), or also number only from move 51 (51-80, 51-)
    #[arg(long, value_name = "RANGE", value_parser = parse_moves)]
    moves: Option<RangeInclusive<usize>>,
    /// In a picture: leave out the move numbers
    #[arg(long)]
    no_numbers: bool,
    #[command(flatten)]
    force: ForceFlag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum OutputFormat {
    Sgf,
    Xgo,
    Txt,
    Csv,
    Svg,
    Png,
    Pdf,
    Gif,
}

fn parse_moves(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or(("0", text));
    let last = if last.is_empty() { Ok(usize::MAX) } else { last.parse() };
    match (first.parse(), last) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("give a move's number, or a range such as 51-80"),
    }
}

fn format_of(path: &Path) -> Option<OutputFormat> {
    if input::is_standard(path) {
        return Some(OutputFormat::Sgf);
    }
    // In xgo's `go.save.NAME`, the rest is an opponent's name, even if it looks like an extension.
    if path.file_name()?.to_string_lossy().starts_with("go.save.") {
        return Some(OutputFormat::Xgo);
    }
    OutputFormat::from_str(path.extension()?.to_str()?, true).ok()
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let destination = arguments.flags.destination(&arguments.output)?;
    let collection = input::open(&arguments.input)?;
    destination.write(match arguments.game {
        Some(number) => slice::from_ref(input::game(&collection, number)?),
        None => collection.games(),
    })
}

/// A file, and a format that suits it.
pub(crate) struct Destination<'a> {
    path: &'a Path,
    format: OutputFormat,
    flags: &'a OutputFlags,
}

impl OutputFlags {
    /// Checks the arguments before anything is read.
    pub(crate) fn destination<'a>(&'a self, path: &'a Path) -> Result<Destination<'a>> {
        let format = self.to.or_else(|| format_of(path)).ok_or_else(|| {
            let name = path.display();
            report::wrong_call(format!(
                "{name} names no format; add --to sgf, xgo, txt, csv, svg, png, pdf or gif"
            ))
        })?;
        let is_picture = matches!(format, OutputFormat::Svg | OutputFormat::Png);
        if !is_picture && (self.moves.is_some() || self.no_numbers) {
            return Err(report::wrong_call("--moves and --no-numbers are for svg and png"));
        }
        if is_terminal(path)
            && matches!(format, OutputFormat::Png | OutputFormat::Pdf | OutputFormat::Gif)
        {
            let name = format!("{format:?}").to_uppercase();
            return Err(report::wrong_call(format!(
                "a {name} would garble the terminal; name a file or a pipe"
            )));
        }
        Ok(Destination { path, format, flags: self })
    }
}

impl Destination<'_> {
    pub(crate) fn write(&self, games: &[Record]) -> Result<()> {
        let mut bytes = render(games, self.format, self.flags)?;
        if is_terminal(self.path) {
            bytes = safe_text(&String::from_utf8_lossy(&bytes)).into_bytes();
        }
        self.flags.force.confirm(self.path)?;
        output::write(self.path, &bytes)
    }
}

fn is_terminal(path: &Path) -> bool {
    input::is_standard(path) && io::stdout().is_terminal()
}

fn render(games: &[Record], format: OutputFormat, flags: &OutputFlags) -> Result<Vec<u8>> {
    let game = &games[0];
    if format != OutputFormat::Sgf && games.len() > 1 {
        report::say(format_args!(
            "warning: taking the first of {} games; only SGF holds several",
            games.len()
        ));
    }
    if matches!(format, OutputFormat::Txt | OutputFormat::Csv) && info::variations(game) > 0 {
        report::say("warning: taking only the main line; SGF keeps the variations");
    }
    Ok(match format {
        OutputFormat::Sgf => games.iter().map(Record::to_sgf).collect::<String>().into(),
        OutputFormat::Xgo => game.write(Format::Xgo)?.into(),
        OutputFormat::Txt => game.write(Format::Txt)?.into(),
        OutputFormat::Csv => game.write(Format::Csv)?.into(),
        OutputFormat::Svg => diagram(game, flags).to_svg().into(),
        OutputFormat::Png => diagram(game, flags).to_png(),
        OutputFormat::Pdf => game.to_pdf(),
        OutputFormat::Gif => game.to_gif(),
    })
}

fn diagram(game: &Record, flags: &OutputFlags) -> Picture {
    let (first, last) = flags.moves.clone().map_or((0, usize::MAX), RangeInclusive::into_inner);
    let mut played = 0;
    let shown = game.main_line().take_while(|&node| {
        played += usize::from(game.play(node).is_some());
        played <= last
    });
    let first = if flags.no_numbers { usize::MAX } else { first };
    Picture::new(game, shown.last().unwrap_or(game.root()), first)
}
