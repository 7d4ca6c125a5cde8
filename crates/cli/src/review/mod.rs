//! `ponnuki review`: the mistakes that mattered, in any number of games.

mod game;
mod text;

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::{fs, mem};

use anyhow::{Context, Error, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ponnuki_coach::{Review, Reviewer, page};
use ponnuki_engine::{Analyst, Cancel, InstructionSet};
use ponnuki_nets::Engines;
use ponnuki_records::{Record, safe_line};
use ponnuki_room::{Computer, NetDownloader, Purpose};
use ponnuki_rules::Colour;
use ponnuki_store::{PublishedNet, Store};
use serde_json::{Value, json};

use self::game::{Game, side_of};
use crate::analyst_flags::AnalystFlags;
use crate::engine_flags::EngineFlags;
use crate::net::Downloader;
use crate::output::{self, ForceFlag};
use crate::{info, input, report};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Game records, or folders of them; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Write the games with comments and better moves
    #[arg(long, value_name = "OUT")]
    sgf: Option<PathBuf>,
    /// Write one page with graphs and diagrams
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Tell only one side's mistakes: a name in the records, black or white
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Add that player's mistakes to the problems and the habits of `ponnuki learn`
    #[arg(long, requires = "player")]
    practise: bool,
    #[command(flatten)]
    force: ForceFlag,
    #[command(flatten)]
    analyst: AnalystFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    InstructionSet::detect().map_err(report::wrong_call)?;
    let outputs = || [&arguments.sgf, &arguments.html].into_iter().flatten();
    outputs().try_for_each(|out| arguments.force.confirm(out))?;
    let (mut engines, told) = (arguments.analyst.engines(&arguments.engine), RefCell::default());
    // A named net that can't be used fails the command at once, and not each game in turn.
    engines.prepare(&Cancel::new()).map_err(Error::msg)?;
    let (mut games, mut failures) = (Vec::new(), 0);
    let mut fail = |error: anyhow::Error| {
        report::say(report::describe(&error));
        failures += 1;
    };
    let is_quiet = outputs().any(|out| input::is_standard(out));
    for file in arguments.files.iter().flat_map(|path| files_in(path)) {
        let records = input::open(&file).map_err(&mut fail).map(|all| all.into_games());
        for record in records.unwrap_or_default() {
            match review(&record, &mut engines, &told, &arguments) {
                Ok(review) => games.push(Game { file: file.clone(), record, review }),
                Err(error) => {
                    fail(error.context(format!("can't review {}", file.display())));
                    continue;
                }
            }
            let game = &games[games.len() - 1];
            match arguments.json {
                _ if is_quiet => {}
                true => {
                    writeln!(io::stdout(), "{}", info::escape_controls(&to_json(game).to_string()))?
                }
                false => writeln!(io::stdout(), "{}", text::of_game(game))?,
            }
        }
    }
    ensure!(!games.is_empty(), "no game was reviewed; name a record of a game of Go");
    finish(games, &arguments, is_quiet)?;
    let better = Downloader(engines.better_net()).net_to_offer();
    if let Some(PublishedNet { name, megabytes, licence, .. }) =
        better.filter(|_| io::stderr().is_terminal())
    {
        report::say(format_args!(
            "a stronger net reviews better: `ponnuki net get {name}` ({megabytes} MB, licence {licence})"
        ));
    }
    ensure!(failures == 0, "the rest were reviewed, but {failures} could not be");
    Ok(())
}

/// A folder's files in the order of their names, or else the path itself.
fn files_in(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.to_owned()] };
    let shown =
        entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<_> = shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

/// `told` holds the warnings that were printed for earlier games, which aren't printed again.
fn review(
    record: &Record,
    engines: &mut Engines,
    told: &RefCell<HashSet<String>>,
    arguments: &Arguments,
) -> Result<Review> {
    let mut reviewer = Reviewer::default();
    reviewer.limits = arguments.engine.limits();
    if let Some(player) = &arguments.player {
        reviewer.side =
            Some(side_of(record, player).with_context(|| format!("{player} doesn't play in it"))?);
    }
    Reviewer::moves_of(record)?;
    let outcome = RefCell::new(None);
    // If an outside analyst fails, this runs again with our own.
    engines.lend_analyst(Purpose::Review, &Cancel::new(), &|analyst| {
        let review = analyst.map_err(Error::msg).and_then(|analyst| {
            let warnings = analyst.warnings().into_iter();
            warnings
                .filter(|warning| told.borrow_mut().insert(warning.clone()))
                .for_each(report::say);
            review_with_progress(&reviewer, record, analyst)
        });
        outcome.replace(Some(review));
    });
    outcome.into_inner().context("there is no analyst")?
}

/// Reviews a game, with a progress bar on standard error.
fn review_with_progress(
    reviewer: &Reviewer,
    record: &Record,
    analyst: &mut dyn Analyst,
) -> Result<Review> {
    let style = ProgressStyle::with_template("reviewing with {msg} {bar:30} {percent}%")?;
    let bar = ProgressBar::new(100).with_style(style).with_finish(ProgressFinish::AndClear);
    let (moves, mut is_first) = (Reviewer::moves_of(record)?.len(), true);
    let mut show = |so_far: &Review| {
        if so_far.moves.len() == moves && mem::take(&mut is_first) {
            bar.suspend(|| report::say(text::first_impression(so_far)));
        }
        bar.set_message(safe_line(&so_far.analyst));
        bar.set_position((100.0 * so_far.progress) as u64);
    };
    Ok(reviewer.review_with(record, analyst, &Cancel::new(), &mut show)?)
}

fn finish(games: Vec<Game>, arguments: &Arguments, is_quiet: bool) -> Result<()> {
    let progress = text::progress(&games, arguments.player.as_deref());
    if !arguments.json && !is_quiet {
        progress.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
    }
    if let Some(player) = arguments.player.as_deref().filter(|_| arguments.practise) {
        let store = Store::of_player()?;
        games.iter().try_for_each(|game| keep(&store, game, player))?;
    }
    if let Some(out) = &arguments.sgf {
        let annotated = games.iter().map(|game| game.review.annotate(&game.record).to_sgf());
        output::write(out, annotated.collect::<String>().as_bytes())?;
    }
    if let Some(out) = &arguments.html {
        let reviews: Vec<_> = games.into_iter().map(|game| (game.title(), game.review)).collect();
        output::write(out, page(&progress, &reviews).as_bytes())?;
    }
    Ok(())
}

/// Stores a player's mistakes as problems, and the review as one of their own games'.
fn keep(store: &Store, Game { record, review, .. }: &Game, player: &str) -> Result<()> {
    ponnuki_room::practise(store, review.mistakes.iter())?;
    if let Some((saved, side)) = review.to_saved(record.size()).zip(side_of(record, player)) {
        ponnuki_room::store_review(store, &saved)?;
        ponnuki_room::note_own_side(store, saved.line(), side, None)?;
    }
    Ok(())
}

fn to_json(Game { file, record, review }: &Game) -> Value {
    let size = record.size();
    let rounded = |figure: f32| (f64::from(figure) * 1000.0).round() / 1000.0;
    let moves = review.moves.iter().map(|it| {
        json!({
            "number": it.number,
            "colour": it.colour.to_string().to_lowercase(),
            "played": size.move_name(it.played),
            "best": size.move_name(it.best),
            "points_lost": rounded(it.points_lost),
            "grade": it.grade,
            "black_winrate": rounded(it.black_winrate),
            "black_lead": rounded(it.black_lead),
        })
    });
    let mistakes = review.mistakes.iter().map(|it| {
        let better: Vec<_> = it.appraisal.better.iter().map(|&play| size.move_name(play)).collect();
        json!({ "number": it.number, "explanation": it.explanation(), "better": better })
    });
    let phases = review.phases(size).into_iter().map(|it| {
        json!({
            "phase": it.phase,
            "first_move": it.moves.start(),
            "last_move": it.moves.end(),
            "black_mean_loss": rounded(it.mean_loss.black),
            "white_mean_loss": rounded(it.mean_loss.white),
        })
    });
    let [black, white] = Colour::BOTH.map(|colour| review.rank_estimate(colour));
    json!({
        "file": file.to_string_lossy(),
        "black": record.player(Colour::Black),
        "white": record.player(Colour::White),
        "analyst": review.analyst,
        "black_rank_estimate": black.map(|it| it.level()),
        "white_rank_estimate": white.map(|it| it.level()),
        "black_rank_deviation": black.map(|it| rounded(it.deviation)),
        "white_rank_deviation": white.map(|it| rounded(it.deviation)),
        "moves": moves.collect::<Vec<_>>(),
        "phases": phases.collect::<Vec<_>>(),
        "mistakes": mistakes.collect::<Vec<_>>(),
    })
}
