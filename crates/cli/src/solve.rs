//! `ponnuki solve`: the answer to each problem of a file.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use ponnuki_coach::describe_solution;
use ponnuki_engine::solve::{Reading, Solution};
use ponnuki_engine::{Net, Precision};
use ponnuki_library::Region;
use ponnuki_records::{Record, safe_line};
use ponnuki_rules::{Colour, Move, Point, PointSet, Position};
use serde_json::json;

use crate::engine_flags::{EngineFlags, seconds};
use crate::{input, report};

const USUAL_TIME: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A record or a collection in any format; - is standard input
    file: PathBuf,
    /// Play only in this rectangle: two opposite corners, as in A1:G7
    #[arg(long, value_name = "CORNERS")]
    region: Option<String>,
    /// The most time for a problem [default: 3, or no limit with --visits]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// The most reading for a problem, which gives the same answer on every run. A second is about 1,000
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    visits: Option<u32>,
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

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let collection = input::open(&arguments.file)?;
    let problems = match arguments.game {
        Some(number) => std::slice::from_ref(input::game(&collection, number)?),
        None => collection.games(),
    };
    let net = match arguments.net.clone() {
        None => Net::built_in(Precision::Fast),
        net => EngineFlags { net, ..EngineFlags::default() }.net()?,
    };
    for (number, record) in (arguments.game.unwrap_or(1)..).zip(problems) {
        let region = arguments.region.as_ref().map(|text| Region::parse(text, record.size()));
        let region = region.transpose().map_err(report::wrong_call)?.map(Region::points);
        let position = start_of(record);
        let solution = solve(&net, &position, region, &arguments);
        let (size, name) = (position.size(), record.info("GN"));
        let mut out = io::stdout();
        if arguments.json {
            let names = |points: &mut dyn Iterator<Item = Point>| {
                Vec::from_iter(points.map(|at| size.vertex(at)))
            };
            let line =
                Vec::from_iter(solution.line.iter().map(|&play: &Move| size.move_name(play)));
            let answer = json!({
                "problem": number,
                "name": name,
                "to_move": if position.to_move() == Colour::Black { "black" } else { "white" },
                "moves": names(&mut solution.moves.iter().copied()),
                "line": line,
                "proved": solution.proved,
                "outcome": solution.outcome,
                "stake": names(&mut solution.stake.iter()),
            });
            writeln!(out, "{answer}")?;
            continue;
        }
        if collection.games().len() > 1 {
            write!(out, "{}: ", name.map_or(number.to_string(), |name| safe_line(&name)))?;
        }
        let [answer, details] =
            describe_solution(&solution, position.to_move(), |at| size.vertex(at));
        writeln!(out, "{answer} {details}")?;
    }
    Ok(())
}

/// The position before the first move, for the side that `PL` names, or else for the side of the
/// first move, or else for Black.
fn start_of(record: &Record) -> Position {
    let is_setting = |&node: &_| record.play(node).is_none();
    let setting: Vec<_> = record.main_line().take_while(is_setting).collect();
    let mut position = match setting.last() {
        Some(&top) => record.position(top),
        // Some programs put the first move in the same node as the stones.
        None => {
            let mut setup = record.setup();
            let stones = record.setup_stones(record.root());
            stones.into_iter().for_each(|(at, stone)| setup.board.set(at, stone));
            Position::new(setup)
        }
    };
    if setting.iter().all(|&node| record.values(node, "PL").is_empty()) {
        let first_move = record.main_line().find_map(|node| record.play(node));
        position.set_to_move(first_move.map_or(Colour::Black, |(colour, _)| colour));
    }
    position
}

fn solve(net: &Net, position: &Position, region: Option<PointSet>, limits: &Arguments) -> Solution {
    let (began, mut reading) = (Instant::now(), Reading::new(net, position, region));
    let time = limits.seconds.or(limits.visits.is_none().then_some(USUAL_TIME));
    for _ in 0..limits.visits.unwrap_or(u32::MAX) {
        if reading.read(1) || time.is_some_and(|time| began.elapsed() >= time) {
            break;
        }
    }
    reading.solution()
}
