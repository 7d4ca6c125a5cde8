//! `ponnuki serve`: a club.

mod chores;

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::PathBuf;

use anyhow::{Context, Result};
use ponnuki_room::BuiltIn;
use ponnuki_server::{ClubSetup, Server};
use ponnuki_store::data_folder;
use ponnuki_words::club as words;

use self::chores::Chore;
use crate::engine_flags::EngineFlags;
use crate::report;
use crate::web::{ListenFlags, PublicFlags};

/// Lines that may wait for a log that is slow to take them. Any more are left out.
const MOST_WAITING_LOG_LINES: usize = 10_000;
const USUAL_PORT: u16 = 8363;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    chore: Option<Chore>,
    #[command(flatten)]
    folder: FolderFlag,
    /// What the club is called from now on
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    /// From now on joining takes an invitation, and looking takes a member's key
    #[arg(long)]
    invite_only: bool,
    /// The most games at once
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_games: usize,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = 25_000)]
    max_connections: usize,
    /// The most that the club's database may grow to
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_megabytes: u64,
    #[command(flatten)]
    listen: ListenFlags,
    #[command(flatten)]
    public: PublicFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

#[derive(clap::Args)]
pub(crate) struct FolderFlag {
    /// The club's folder [default: club, in the data folder]
    #[arg(long, value_name = "FOLDER", global = true)]
    data: Option<PathBuf>,
}

impl FolderFlag {
    pub(crate) fn path(&self) -> Result<PathBuf> {
        let usual = || Ok(data_folder().context(words::no_data_folder())?.join("club"));
        self.data.clone().map_or_else(usual, Ok)
    }
}

pub(crate) fn run(mut arguments: Arguments) -> Result<()> {
    match arguments.chore.take() {
        Some(chore) => chore.run(&arguments.folder.path()?),
        None => serve(arguments),
    }
}

fn serve(mut arguments: Arguments) -> Result<()> {
    // The log has a thread of its own, so the club goes on when it is full, closed or never read.
    let queue = tracing_appender::non_blocking::NonBlockingBuilder::default();
    let (log, _flushes_it) =
        queue.buffered_lines_limit(MOST_WAITING_LOG_LINES).finish(io::stderr());
    tracing_subscriber::fmt().with_writer(log).with_target(false).log_internal_errors(false).init();
    // The engine leaves one core free, so that people's games stay quick.
    let threads = arguments.engine.resources().threads;
    arguments.engine.threads.get_or_insert((threads - 1).max(1));
    let (net, resources, limits) =
        (arguments.engine.net()?, arguments.engine.resources(), arguments.engine.limits());

    let mut setup = ClubSetup::new(arguments.folder.path()?);
    (setup.name, setup.invite_only) = (arguments.name.unwrap_or(setup.name), arguments.invite_only);
    setup.most_megabytes = arguments.max_megabytes;
    (setup.most_games, setup.most_connections) = (arguments.max_games, arguments.max_connections);
    setup.new_computer = Box::new(move || {
        let net = net.clone();
        Box::new(BuiltIn::new(limits, move || {
            Ok(ponnuki_engine::Engine::new(net.clone(), resources))
        }))
    });
    let port = arguments.listen.bind((Ipv4Addr::UNSPECIFIED, USUAL_PORT).into())?;
    let server = Server::club(arguments.public.apply(port)?, setup).map_err(report::serve_error)?;
    writeln!(io::stdout(), "{}", server.link())?;
    Ok(server.run_until_signalled()?)
}
