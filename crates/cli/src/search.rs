//! `ponnuki search`: the library's games that reach a position, and what was played next.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use ponnuki_library::{Found, Pattern, Region};
use ponnuki_records::{NodeId, Record};
use ponnuki_rules::Size;
use ponnuki_store::{GameId, Store};
use serde::Serialize;

use crate::columns::write_columns;
use crate::games::first_columns;
use crate::{input, report};

const MOST_ROWS: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A record in any format; - is standard input
    file: PathBuf,
    /// Take the position after this move [default: the last]
    #[arg(long = "move", value_name = "N")]
    move_number: Option<usize>,
    /// Only this rectangle must match: two opposite corners, as in A1:G7
    #[arg(long, value_name = "CORNERS")]
    region: Option<String>,
    /// Look for the rectangle anywhere on the board. It must touch no edge
    #[arg(long, requires = "region")]
    anywhere: bool,
    /// Take this game of a collection
    #[arg(long, value_name = "N", default_value_t = 1)]
    game: usize,
    /// Print one line of JSON, with every match
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct JsonAnswer {
    games: usize,
    continuations: Vec<serde_json::Value>,
    matches: Vec<JsonMatch>,
}

#[derive(Serialize)]
struct JsonMatch {
    game: u32,
    r#move: usize,
    colours_swapped: bool,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let collection = input::open(&arguments.file)?;
    let record = input::game(&collection, arguments.game)?;
    let (size, board) = (record.size(), record.board(node_after(record, arguments.move_number)?));
    let region =
        arguments.region.map_or(Ok(Region::whole(size)), |text| Region::parse(&text, size));
    let pattern = region.map(|region| Pattern::in_region(&board, region));
    let pattern = if arguments.anywhere { pattern.and_then(Pattern::anywhere) } else { pattern };
    let (pattern, store) = (pattern.map_err(report::wrong_call)?, Store::of_player()?);
    let (found, mut out) = (store.search(&pattern)?, BufWriter::new(io::stdout().lock()));
    match arguments.json {
        true => writeln!(out, "{}", serde_json::to_string(&to_json(&found, size))?)?,
        false => write_text(&mut out, &found, size, &store)?,
    }
    Ok(out.flush()?)
}

/// The last node of the main line that has no more than this many moves before it.
fn node_after(record: &Record, moves: Option<usize>) -> Result<NodeId> {
    let Some(moves) = moves else { return Ok(record.end()) };
    let numbered = record.main_line().scan(0, |played, node| {
        *played += usize::from(record.play(node).is_some());
        Some((*played, node))
    });
    let node = numbered.filter(|&(played, _)| played == moves).last().map(|(_, node)| node);
    node.with_context(|| {
        format!("there is no move {moves}: the game has {}", record.move_number(record.end()))
    })
}

fn to_json(found: &Found, size: Size) -> JsonAnswer {
    let continuations = found.continuations.iter().map(|it| {
        serde_json::json!({
            "move": size.move_name(it.play),
            "games": it.games,
            "by_black": it.by_black,
            "black_wins": it.black_wins,
            "white_wins": it.white_wins,
        })
    });
    let matches = found.matches.iter().map(|it| JsonMatch {
        game: it.game,
        r#move: it.move_number,
        colours_swapped: it.is_swapped,
    });
    JsonAnswer {
        games: found.matches.len(),
        continuations: continuations.collect(),
        matches: matches.collect(),
    }
}

fn write_text(out: &mut impl Write, found: &Found, size: Size, store: &Store) -> Result<()> {
    writeln!(out, "{}", ponnuki_words::library::games_that_match(found.matches.len()))?;
    if !found.continuations.is_empty() {
        let rows = found.continuations.iter().take(MOST_ROWS).map(|it| {
            let counts =
                [it.games, it.by_black, it.games - it.by_black, it.black_wins, it.white_wins];
            let [games, by_black, by_white, black_wins, white_wins] =
                counts.map(|count| count.to_string());
            [size.move_name(it.play), games, by_black, by_white, black_wins, white_wins]
        });
        writeln!(out)?;
        write_columns(
            out,
            ["Next", "Games", "By Black", "By White", "Black won", "White won"],
            rows,
        )?;
    }
    let mut rows = Vec::new();
    for found in found.matches.iter().rev().take(MOST_ROWS) {
        let game = store.listed_game(GameId(found.game))?;
        let [id, date, _, black, white] = first_columns(&game);
        rows.push([id, date, black, white, game.facts.result, found.move_number.to_string()]);
    }
    if !rows.is_empty() {
        writeln!(out)?;
        write_columns(
            out,
            ["Game", "Played", "Black", "White", "Result", "At move"],
            rows.into_iter(),
        )?;
    }
    if found.matches.len() > MOST_ROWS {
        writeln!(out, "and {} more, which --json lists", found.matches.len() - MOST_ROWS)?;
    }
    Ok(())
}
