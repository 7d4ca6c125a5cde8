//! `ponnuki games list`, and the flags that choose games.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use ponnuki_library::{Facts, Filter};
use ponnuki_store::{ListedGame, Store, Summary};
use serde_json::json;

use crate::columns::write_columns;
use crate::{info, report};

const GAMES_A_PAGE: usize = 50;

#[derive(clap::Args)]
pub(super) struct FilterFlags {
    /// Only games of a player whose name has this in it
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// Only games of this day, month or year, or between two, as in 2020..2024-06
    #[arg(long, value_name = "DATES")]
    date: Option<String>,
    /// Only games on this board
    #[arg(short, long)]
    size: Option<String>,
    /// Only games won by black, white or none, or that you or --player won or lost
    #[arg(long)]
    result: Option<String>,
    /// Only games with this tag
    #[arg(long)]
    tag: Vec<String>,
    /// Only your own games: those played here, or under one of your `games names`
    #[arg(long)]
    mine: bool,
}

impl FilterFlags {
    pub(super) fn filter(&self) -> Result<Filter> {
        let mut filter = Filter { only_mine: self.mine, ..Filter::default() };
        let conditions = [
            ("player", &self.player[..]),
            ("date", self.date.as_slice()),
            ("size", self.size.as_slice()),
            ("result", self.result.as_slice()),
            ("tag", &self.tag),
        ];
        for (name, values) in conditions {
            values
                .iter()
                .try_for_each(|value| filter.add(name, value))
                .map_err(report::wrong_call)?;
        }
        Ok(filter)
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: FilterFlags,
    /// The deleted games, which can still be restored
    #[arg(long)]
    deleted: bool,
    /// This page of 50 games [default: the first, once games have been imported; with --json, all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    page: Option<u32>,
    /// Every page
    #[arg(long, conflicts_with = "page")]
    all: bool,
}

pub(super) fn run(store: &Store, arguments: &Arguments) -> Result<()> {
    let filter = Filter { deleted: arguments.deleted, ..arguments.filter.filter()? };
    let (is_plain, has_imported) = (filter == Filter::default(), store.has_imported_games()?);
    let page = arguments.page.or((has_imported && !arguments.json && !arguments.all).then_some(1));
    let (total, games) = match page {
        // This needs no write, so it works on a full disk too.
        None if is_plain && !has_imported && store.tags()?.is_empty() => {
            let games: Vec<_> = store.games()?.into_iter().map(as_listed).collect();
            (games.len(), games)
        }
        _ => {
            let (skipped, most) =
                page.map_or((0, usize::MAX), |it| ((it as usize - 1) * GAMES_A_PAGE, GAMES_A_PAGE));
            store.list_games(&filter, skipped, most).map(|found| (found.total, found.games))?
        }
    };
    let mut out = BufWriter::new(io::stdout().lock());
    if arguments.json {
        games
            .iter()
            .try_for_each(|game| writeln!(out, "{}", info::escape_controls(&to_json(game))))?;
        return Ok(out.flush()?);
    }
    if !games.is_empty() {
        write_table(&mut out, &games)?;
        out.flush()?;
    }
    let pages = total.div_ceil(GAMES_A_PAGE);
    match page {
        _ if total == 0 && is_plain => report::say("you have no stored games yet"),
        _ if total == 0 => report::say("no game fits"),
        Some(page) if pages > 1 || page > 1 => report::say(format_args!(
            "page {page} of {pages}, of {total} games; --page shows another"
        )),
        _ => {}
    }
    Ok(())
}

fn as_listed(
    Summary { id, played, game, size, players, moves, result, in_use, .. }: Summary,
) -> ListedGame {
    let facts =
        Facts { players, date: played, result: result.unwrap_or_default(), ..Facts::default() };
    ListedGame {
        id,
        game,
        size,
        moves,
        facts,
        tags: Vec::new(),
        is_imported: false,
        own_side: None,
        in_use,
    }
}

/// A game's number, date, board and players.
pub(crate) fn first_columns(game: &ListedGame) -> [String; 5] {
    let or_dash = |text: &str| {
        if text.trim().is_empty() { "-".into() } else { ponnuki_records::safe_line(text.trim()) }
    };
    let Facts { players, ranks, date, .. } = &game.facts;
    [
        game.id.to_string(),
        or_dash(date),
        if game.game == "go" { game.size.clone() } else { format!("{} {}", game.size, game.game) },
        or_dash(&format!("{} {}", players.black, ranks.black)),
        or_dash(&format!("{} {}", players.white, ranks.white)),
    ]
}

fn write_table(out: &mut impl Write, games: &[ListedGame]) -> io::Result<()> {
    let row = |game: &ListedGame| {
        let [id, date, board, black, white] = first_columns(game);
        let result = match &*game.facts.result {
            "" if game.is_imported => "-",
            "" if game.in_use => "being played",
            "" => "unfinished",
            result => result,
        };
        [id, date, board, black, white, game.moves.to_string(), result.into(), game.tags.join(" ")]
    };
    let tags = if games.iter().all(|game| game.tags.is_empty()) { "" } else { "Tags" };
    write_columns(
        out,
        ["Game", "Played", "Board", "Black", "White", "Moves", "Result", tags],
        games.iter().map(row),
    )
}

fn to_json(game: &ListedGame) -> String {
    let Facts { players, ranks, date, event, result } = &game.facts;
    let line = json!({
        "id": game.id.0,
        "played": date,
        "game": game.game,
        "size": game.size,
        "black": players.black,
        "white": players.white,
        "moves": game.moves,
        "result": Some(result).filter(|result| !result.is_empty()),
        "in_use": game.in_use,
        "imported": game.is_imported,
        "black_rank": ranks.black,
        "white_rank": ranks.white,
        "event": event,
        "tags": game.tags,
    });
    line.to_string()
}
