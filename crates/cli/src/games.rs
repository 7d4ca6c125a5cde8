//! `ponnuki games`: the player's stored games.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ponnuki_records::{Record, safe_line};
use ponnuki_store::{GameId, Store, Summary};
use serde_json::json;

use crate::columns::write_columns;
use crate::{input, report};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
    #[command(flatten)]
    list: List,
}

#[derive(clap::Args)]
struct List {
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List your games, the latest first (the default)
    List(List),
    /// Save games as records
    Export {
        /// A game's number, last, or all
        #[arg(value_name = "GAME", value_parser = which)]
        which: Which,
        /// The file to write; - is standard output
        #[arg(value_name = "OUT", default_value = "-")]
        output: PathBuf,
    },
}

#[derive(Clone, Copy)]
enum Which {
    Numbered(GameId),
    Last,
    All,
}

fn which(text: &str) -> Result<Which, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "last" => Ok(Which::Last),
        "all" => Ok(Which::All),
        number => number
            .parse()
            .map(Which::Numbered)
            .map_err(|_| "give a number from `ponnuki games`, or last"),
    }
}

impl Which {
    /// At least one game, in the order in which they began.
    fn ids(self, store: &Store) -> Result<Vec<GameId>> {
        let most = match self {
            Self::Numbered(id) => return Ok(vec![id]),
            Self::Last => 1,
            Self::All => usize::MAX,
        };
        let mut ids: Vec<_> = store.games()?.iter().take(most).map(|game| game.id).collect();
        ensure!(!ids.is_empty(), "you have no stored games yet");
        ids.sort();
        Ok(ids)
    }
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let store = Store::of_player()?;
    match arguments.action.unwrap_or(Action::List(arguments.list)) {
        Action::List(List { json: true }) => list_as_json(&store.games()?),
        Action::List(_) => list(&store.games()?),
        Action::Export { which, output } => export(&records(&store, which)?, &output),
    }
}

fn list(games: &[Summary]) -> Result<()> {
    if games.is_empty() {
        report::say("you have no stored games yet");
        return Ok(());
    }
    let row = |game: &Summary| {
        let name = |name: &str| if name.is_empty() { "-".into() } else { safe_line(name) };
        let unfinished = if game.in_use { "being played" } else { "unfinished" };
        [
            game.id.to_string(),
            game.played.clone(),
            if game.game == "go" {
                game.size.clone()
            } else {
                format!("{} {}", game.size, game.game)
            },
            name(&game.players.black),
            name(&game.players.white),
            game.moves.to_string(),
            game.result.as_deref().unwrap_or(unfinished).into(),
        ]
    };
    let heading = ["Game", "Played", "Board", "Black", "White", "Moves", "Result"];
    Ok(write_columns(&mut io::stdout().lock(), heading, games.iter().map(row))?)
}

fn list_as_json(games: &[Summary]) -> Result<()> {
    for game in games {
        let line = json!({
            "id": game.id.0,
            "played": game.played,
            "game": game.game,
            "size": game.size,
            "black": game.players.black,
            "white": game.players.white,
            "moves": game.moves,
            "result": game.result,
            "in_use": game.in_use,
        });
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}

/// One damaged game doesn't keep the others from being saved.
fn records(store: &Store, which: Which) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    for id in which.ids(store)? {
        match store.load(id) {
            Ok(game) => records.push(game.record()),
            Err(error) if matches!(which, Which::All) => {
                report::say(format_args!("warning: {error}"))
            }
            Err(error) => return Err(error.into()),
        }
    }
    ensure!(!records.is_empty(), "no game could be read");
    Ok(records)
}

fn export(records: &[Record], output: &Path) -> Result<()> {
    let text: String = records.iter().map(Record::to_sgf).collect();
    if input::is_standard(output) {
        return Ok(io::stdout().write_all(text.as_bytes())?);
    }
    ponnuki_store::replace_file(output, text.as_bytes())
        .with_context(|| format!("can't write {}", output.display()))
}
