//! `ponnuki games`: the library of games that were played here or imported.

mod import;
mod list;
mod review;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Error, Result, ensure};
use ponnuki_library::{Filter, own_names, tag_names};
use ponnuki_records::Record;
use ponnuki_room::{Beginning, Source};
use ponnuki_store::{GameId, Store};

pub(crate) use self::list::first_columns;
use crate::{convert, play, report};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
    #[command(flatten)]
    list: list::Arguments,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List your games, the latest first (the default)
    List(list::Arguments),
    /// Look through the list on the board
    Browse(Box<play::StoredFlags>),
    /// Add games from files, folders, zip archives or online-go.com
    Import(import::Arguments),
    /// Put a game on the board, to play on or to look back through it
    Open(OneGame),
    /// Guess a game's moves, one after another
    Guess(OneGame),
    /// Review many games, by default your own. If it is stopped, it carries on the next time
    Review(Box<review::Arguments>),
    /// Save games as records or pictures
    Export {
        /// A game's number, last, or all
        #[arg(value_name = "GAME", value_parser = which)]
        which: Which,
        /// The file to write; - is standard output
        #[arg(value_name = "OUT", default_value = "-")]
        output: PathBuf,
        #[command(flatten)]
        flags: convert::OutputFlags,
    },
    /// Give a game tags, in place of those that it has
    Tag {
        /// A game's number, or last
        #[arg(value_name = "GAME", value_parser = which)]
        which: Which,
        #[arg(value_name = "TAG")]
        tags: Vec<String>,
    },
    /// Delete games. They can be restored for 30 days
    Delete {
        /// A game's number, or last
        #[arg(value_name = "GAME", value_parser = which, required = true)]
        games: Vec<Which>,
    },
    /// Bring deleted games back
    Restore {
        /// A number from `ponnuki games --deleted`
        #[arg(value_name = "GAME", required = true)]
        games: Vec<GameId>,
    },
    /// Show or set the names that you play under elsewhere
    Names {
        /// All of them, in place of the old ones; "" for none
        #[arg(value_name = "NAME")]
        names: Vec<String>,
    },
}

#[derive(clap::Args)]
struct OneGame {
    /// A game's number, or last
    #[arg(value_name = "GAME", value_parser = which, default_value = "last")]
    which: Which,
    #[command(flatten)]
    flags: Box<play::StoredFlags>,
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
    /// At least one game, in the order in which they began or were imported.
    fn ids(self, store: &Store) -> Result<Vec<GameId>> {
        let most = match self {
            Self::Numbered(id) => return Ok(vec![id]),
            Self::Last => 1,
            Self::All => usize::MAX,
        };
        let mut ids: Vec<_> = store.games()?.iter().take(most).map(|game| game.id).collect();
        // The last game is the last that was played here, if any was.
        if ids.len() < most && store.has_imported_games()? {
            ids = store
                .list_games(&Filter::default(), 0, most)?
                .games
                .iter()
                .map(|game| game.id)
                .collect();
        }
        ensure!(!ids.is_empty(), "you have no stored games yet");
        ids.sort();
        Ok(ids)
    }

    fn one(self, store: &Store) -> Result<GameId> {
        match self {
            Self::All => {
                Err(report::wrong_call("this takes one game at a time; give its number, or last"))
            }
            _ => Ok(self.ids(store)?[0]),
        }
    }
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let store = Store::of_player()?;
    match arguments.action.unwrap_or(Action::List(arguments.list)) {
        Action::List(arguments) => list::run(&store, &arguments),
        Action::Browse(flags) => play::open_with(Beginning::Source(Source::Games), *flags),
        Action::Import(arguments) => import::run(&store, &arguments),
        Action::Open(OneGame { which: Which::All, .. }) => {
            Err(report::wrong_call("a board holds one game; give its number, or last"))
        }
        Action::Open(OneGame { which, flags }) => {
            let id = which.one(&store)?;
            let beginning = match store.has_imported_games()? && store.listed_game(id)?.is_imported
            {
                true => Beginning::Source(Source::Moves { id: id.0 }),
                false => Beginning::Stored(id),
            };
            play::open_with(beginning, *flags)
        }
        Action::Guess(OneGame { which, flags }) => {
            play::open_with(Beginning::Source(Source::Guess { id: which.one(&store)?.0 }), *flags)
        }
        Action::Review(arguments) => review::run(&store, *arguments),
        Action::Export { which, output, flags } => {
            flags.destination(&output)?.write(&records(&store, which)?)
        }
        Action::Tag { which, tags } => {
            let tags = tag_names(&tags.join(" ")).map_err(report::wrong_call)?;
            Ok(store.set_tags(which.one(&store)?, &tags)?)
        }
        Action::Delete { games } => {
            let ids: Vec<_> = games.iter().map(|which| which.one(&store)).collect::<Result<_>>()?;
            ids.into_iter().try_for_each(|id| {
                store.delete_game(id)?;
                Ok(writeln!(
                    io::stdout(),
                    "Deleted game {id}. `ponnuki games restore {id}` brings it back."
                )?)
            })
        }
        Action::Restore { games } => games.into_iter().try_for_each(|id| {
            store.restore_game(id)?;
            Ok::<_, Error>(writeln!(io::stdout(), "Restored game {id}.")?)
        }),
        Action::Names { names } => {
            if !names.is_empty() {
                store.set_own_names(&own_names(&names).map_err(report::wrong_call)?)?;
            }
            let names = store.own_names()?;
            Ok(names.iter().try_for_each(|name| writeln!(io::stdout(), "{name}"))?)
        }
    }
}

/// One damaged game doesn't keep the others from being saved.
fn records(store: &Store, which: Which) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    for id in which.ids(store)? {
        match store.game_record(id) {
            Ok(record) => records.push(record),
            Err(error) if matches!(which, Which::All) => {
                report::say(format_args!("warning: {error}"))
            }
            Err(error) => return Err(error.into()),
        }
    }
    ensure!(!records.is_empty(), "no game could be read");
    Ok(records)
}
