//! `ponnuki solve`: the answer to each problem of some files.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use ponnuki_coach::{describe_solution, positions_to_solve};
use ponnuki_engine::solve::{Reading, Solution};
use ponnuki_engine::{Net, Precision, Resources};
use ponnuki_library::{Region, each_file};
use ponnuki_records::safe_line;
use ponnuki_rules::{Colour, Point, PointSet, Position};
use serde_json::{Value, json};

use crate::engine_flags::{EngineFlags, seconds};
use crate::{input, report};

const USUAL_TIME: Duration = Duration::from_secs(3);
/// What an archive may unpack to.
const MOST_MEGABYTES: u64 = 200;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Records, collections, folders and zip archives; - is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Play only in this rectangle: two opposite corners, as in A1:G7
    #[arg(long, value_name = "CORNERS")]
    region: Option<String>,
    /// The most time for a problem [default: 3, or no limit with --visits]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// The most reading for a problem, which gives the same answer on every run. A second is about 1,000
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    visits: Option<u32>,
    /// Threads for the net [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
    /// A KataGo file, a name from `ponnuki net list`, or built-in
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
    /// Solve only this problem of a collection
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Print a line of JSON for each problem
    #[arg(long)]
    json: bool,
}

struct Problem {
    file: String,
    /// Its place in its file, from 1.
    number: usize,
    name: Option<String>,
    position: Position,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let mut problems = read(&arguments.paths)?;
    let (count, has_many_files) =
        (problems.len(), problems.iter().skip(1).any(|it| it.number == 1));
    if let Some(number) = arguments.game {
        problems.retain(|it| it.number == number);
        problems
            .first()
            .with_context(|| format!("there is no game {number}: the file has {count}"))?;
    }
    let net = match arguments.net.clone() {
        None => Net::built_in(Precision::Fast),
        net => EngineFlags { net, ..EngineFlags::default() }.net()?,
    };
    for problem in &problems {
        let (position, size) = (&problem.position, problem.position.size());
        let region = arguments.region.as_ref().map(|text| Region::parse(text, size));
        let region = region.transpose().map_err(report::wrong_call)?.map(Region::points);
        let (solution, mut out) = (solve(&net, position, region, &arguments), io::stdout());
        if arguments.json {
            writeln!(out, "{}", to_json(problem, &solution))?;
            continue;
        }
        if has_many_files {
            write!(out, "{} ", safe_line(&problem.file))?;
        }
        if count > 1 {
            write!(
                out,
                "{}: ",
                problem.name.as_deref().map_or(problem.number.to_string(), safe_line)
            )?;
        }
        let [answer, details] =
            describe_solution(&solution, position.to_move(), |at| size.vertex(at));
        writeln!(out, "{answer} {details}")?;
    }
    Ok(())
}

/// Names each file that is left out, and fails if all are.
fn read(paths: &[PathBuf]) -> Result<Vec<Problem>> {
    let (mut problems, mut faults) = (Vec::new(), Vec::new());
    for (path, contents) in paths.iter().flat_map(|given| input::files_under(given)) {
        let given = path.to_string_lossy();
        let mut take = |file: &str, bytes: Result<Vec<u8>, _>| {
            match bytes.and_then(|it| ponnuki_records::read(&it).map_err(|it| it.message())) {
                Ok(collection) => {
                    for warning in collection.warnings() {
                        report::say(format_args!("warning: {}: {warning}", safe_line(file)));
                    }
                    let positions =
                        collection.into_games().into_iter().flat_map(positions_to_solve);
                    problems.extend((1..).zip(positions).map(|(number, (name, position))| {
                        Problem { file: file.to_owned(), number, name, position }
                    }));
                }
                Err(cause) => faults.push(format!("can't read {}: {cause}", safe_line(file))),
            }
            Ok(())
        };
        _ = match contents {
            Ok(contents) => each_file(&given, contents, MOST_MEGABYTES, take),
            Err(cause) => take(&given, Err(cause)),
        };
    }
    let last = faults.pop_if(|_| problems.is_empty());
    faults.iter().for_each(|fault| report::say(format_args!("warning: {fault}")));
    if problems.is_empty() {
        bail!(last.unwrap_or_else(|| "there is no problem to solve".to_owned()));
    }
    Ok(problems)
}

fn to_json(problem: &Problem, solution: &Solution) -> Value {
    let (size, to_move) = (problem.position.size(), problem.position.to_move());
    let vertex = |at: Point| size.vertex(at);
    json!({
        "file": problem.file,
        "problem": problem.number,
        "name": problem.name,
        "to_move": if to_move == Colour::Black { "black" } else { "white" },
        "moves": Vec::from_iter(solution.moves.iter().copied().map(vertex)),
        "line": Vec::from_iter(solution.line.iter().map(|&play| size.move_name(play))),
        "proved": solution.proved,
        "outcome": solution.outcome,
        "stake": Vec::from_iter(solution.stake.iter().map(vertex)),
    })
}

fn solve(net: &Net, position: &Position, region: Option<PointSet>, limits: &Arguments) -> Solution {
    let (began, threads) =
        (Instant::now(), limits.threads.map_or(Resources::default().threads, usize::from));
    let mut reading = Reading::new(net, position, region).with_threads(threads);
    let time = limits.seconds.or(limits.visits.is_none().then_some(USUAL_TIME));
    for _ in 0..limits.visits.unwrap_or(u32::MAX) {
        if reading.read(1) || time.is_some_and(|time| began.elapsed() >= time) {
            break;
        }
    }
    reading.solution()
}
