//! `ponnuki score`: counts the final position of a record.

mod marks;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Error, Result};
use ponnuki_engine::{Cancel, Engine, InstructionSet};
use ponnuki_nets::Job;
use ponnuki_records::safe_line;
use ponnuki_rules::{Colour, Count, DeadStones, Komi, Margin, PointSet, Position, Rules, Tally};
use serde::Serialize;

use crate::engine_flags::EngineFlags;
use crate::{input, report};

/// A longer list of points is given as a number.
const MOST_LISTED: usize = 60;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A game record; - is standard input
    file: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Which game of a collection to count
    #[arg(long, value_name = "N", default_value_t = 1)]
    game: usize,
    /// Count under these rules, not the record's
    #[arg(long)]
    rules: Option<Rules>,
    /// Count with this komi, not the record's
    #[arg(long, allow_negative_numbers = true)]
    komi: Option<Komi>,
    /// Judge the stones even if the record marks the territory
    #[arg(long)]
    ignore_marks: bool,
    #[command(flatten)]
    engine: EngineFlags,
}

#[derive(Serialize)]
struct Score {
    result: String,
    black: f32,
    white: f32,
    dead: Vec<String>,
    /// Stones whose fate is undecided, and empty points that are still to be played.
    unsettled: Vec<String>,
    seki: Vec<String>,
    rules: &'static str,
    komi: f32,
    /// The net that judged the stones, or `none` where the record's marks did.
    net: String,
    /// Whether the count follows the record's marks of territory.
    marked: bool,
    /// The result as the record gives it.
    recorded: Option<String>,
    /// Whether that is a count, and another one than ours.
    differs: bool,
    /// `rules` and `komi`, if neither the record nor a flag gives them.
    assumed: Vec<&'static str>,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let collection = input::open(&arguments.file)?;
    let record = input::game(&collection, arguments.game)?;
    let mut position = record.position(record.end());
    position.set_rules(arguments.rules.unwrap_or(position.rules()));
    position.set_komi(arguments.komi.unwrap_or(position.komi()));

    let marked = marks::count(record, &position).filter(|_| !arguments.ignore_marks);
    let (dead, unsettled, net) = match marked {
        Some((dead, _)) => (dead, PointSet::EMPTY, "none".to_owned()),
        None => judge(&position, &arguments.engine)?,
    };
    let count = marked.map_or_else(|| position.count(&dead), |(_, count)| count);
    let recorded = record.result().map(|result| safe_line(&result));
    let terms = [
        ("rules", arguments.rules.or(record.rules()).is_none()),
        ("komi", arguments.komi.or(record.komi()).is_none()),
    ];
    let vertices = |points: PointSet| points.iter().map(|at| position.size().vertex(at)).collect();
    let score = Score {
        result: count.margin().to_string(),
        black: count.tally.black.total(),
        white: count.tally.white.total(),
        dead: vertices(dead),
        unsettled: vertices(unsettled),
        seki: vertices(count.seki),
        rules: position.rules().name().unwrap_or("custom"),
        komi: position.komi().points(),
        net,
        marked: marked.is_some(),
        differs: recorded.as_deref().and_then(margin_of).is_some_and(|it| it != count.margin()),
        recorded,
        assumed: terms
            .into_iter()
            .filter_map(|(name, is_assumed)| is_assumed.then_some(name))
            .collect(),
    };
    if arguments.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&score)?)?;
    } else {
        write!(io::stdout(), "{}", describe(&score, &count, &position))?;
    }
    Ok(())
}

/// The dead stones, the unsettled points, and the name of the net.
fn judge(position: &Position, flags: &EngineFlags) -> Result<(PointSet, PointSet, String)> {
    InstructionSet::detect().map_err(report::wrong_call)?;
    let (mut chooser, cancel) = (flags.chooser(), Cancel::new());
    let chosen = chooser.choose(Job::Count, &cancel).map_err(Error::msg)?;
    chooser.warnings().iter().for_each(report::say);
    let mut engine = Engine::new(chosen.net, flags.resources());
    let verdict = engine.judge_within(position, flags.limits(), &cancel);
    let unsettled = verdict.unsettled | verdict.open;
    // Where every stone counts as alive, any that could be captured mean that the game is unfinished.
    Ok(match position.rules().dead_stones {
        DeadStones::Agreed => (verdict.dead, unsettled, chosen.name),
        DeadStones::MustCapture => (PointSet::EMPTY, verdict.dead | unsettled, chosen.name),
    })
}

/// A result such as `B+3.5` or `Draw`, unless the game ended in another way than by a count.
fn margin_of(result: &str) -> Option<Margin> {
    let Some((winner, points)) = result.split_once('+') else {
        let is_draw = ["0", "draw", "jigo"].contains(&result.trim().to_lowercase().as_str());
        return is_draw.then(|| Margin::from_black_lead(0.0));
    };
    let points = points.trim().replace(',', ".").parse::<f32>().ok().filter(|it| it.is_finite())?;
    // Chinese records count in stones, which shows where that gives a quarter.
    let points = if (4.0 * points) % 2.0 == 1.0 { 2.0 * points } else { points };
    Some(Margin::from_black_lead(if Colour::parse(winner.trim())? == Colour::Black {
        points
    } else {
        -points
    }))
}

fn describe(score: &Score, count: &Count, position: &Position) -> String {
    let mut text = format!("{:<12}{}\n{:<12}{}\n", "Result", score.result, "Rules", score.rules);
    for colour in Colour::BOTH {
        text += &format!("{colour:<12}{}\n", itemise(&count.tally[colour]));
    }
    for (name, points) in
        [("Dead", &score.dead), ("In seki", &score.seki), ("Unsettled", &score.unsettled)]
    {
        match points.len() {
            0 => {}
            1..=MOST_LISTED => text += &format!("{name:<12}{}\n", points.join(" ")),
            many => text += &format!("{name:<12}{many} of {} points\n", position.size().area()),
        }
    }
    text += &match score.marked {
        true => "The count follows the record's own marks of territory.\n".to_owned(),
        false => format!("{:<12}{}\n", "Net", score.net),
    };
    if let Some(recorded) = score.recorded.as_ref().filter(|_| score.differs) {
        text += &format!("The record gives another result: {recorded}.\n");
    }
    if score.assumed.contains(&"rules") {
        text += &format!(
            "The record names no rules that are known, so {} rules are assumed (--rules).\n",
            score.rules
        );
    }
    if score.assumed.contains(&"komi") {
        text += &format!("The record gives no komi, so {} is assumed (--komi).\n", score.komi);
    }
    if !score.unsettled.is_empty() {
        text += "The game is not finished: play on the unsettled points could change the result.\n";
    }
    text
}

fn itemise(tally: &Tally) -> String {
    let items = [
        (tally.territory as f32, "territory"),
        (tally.stones as f32, "stones"),
        (tally.prisoners as f32, "prisoners"),
        (tally.dead_stones as f32, "dead stones"),
        (tally.komi, "komi"),
        (tally.compensation as f32, "for the handicap"),
        (tally.button, "button"),
        (-(tally.group_tax as f32), "group tax"),
    ];
    let counted = items.into_iter().filter(|&(points, name)| points != 0.0 || name == "territory");
    let counted: Vec<String> = counted.map(|(points, name)| format!("{points} {name}")).collect();
    format!("{} = {}", tally.total(), counted.join(" + ").replace("+ -", "- "))
}
