//! `ponnuki serve`: a club.

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ponnuki_room::BuiltIn;
use ponnuki_server::{ClubSetup, Server, invitation, new_member_key, organiser_invitation};
use ponnuki_store::{ClubStore, data_folder};
use ponnuki_words::club as words;

use crate::engine_flags::EngineFlags;
use crate::output::ForceFlag;
use crate::report;
use crate::web::{ListenFlags, PublicFlags};

const USUAL_PORT: u16 = 8363;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    chore: Option<Chore>,
    #[command(flatten)]
    folder: FolderFlag,
    /// What the club is called
    #[arg(long, value_name = "NAME", default_value = "Go club")]
    name: String,
    /// Joining takes an invitation, and looking takes a member's key
    #[arg(long)]
    invite_only: bool,
    /// The most games at once
    #[arg(long, value_name = "N", default_value_t = 2500)]
    max_games: usize,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_connections: usize,
    #[command(flatten)]
    listen: ListenFlags,
    #[command(flatten)]
    public: PublicFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

/// What can be done to a club while it runs.
#[derive(clap::Subcommand)]
enum Chore {
    /// Copy the whole database to a file
    Backup {
        /// The file to write
        file: PathBuf,
        #[command(flatten)]
        force: ForceFlag,
    },
    /// Print an invitation, to put after the club's link
    Invite,
    /// Print a link that makes one person an organiser
    Organiser,
    /// Replace a member's lost key, and print the new one
    Key {
        /// The member's name
        name: String,
    },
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

    fn existing_club(&self) -> Result<ClubStore> {
        let folder = self.path()?;
        ensure!(folder.is_dir(), words::no_club_in(&folder));
        Ok(ClubStore::open(&folder)?)
    }
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let Some(chore) = &arguments.chore else { return serve(arguments) };
    let club = arguments.folder.existing_club()?;
    let line = match chore {
        Chore::Backup { file, force } => {
            force.confirm(file)?;
            return Ok(club.back_up(file)?);
        }
        Chore::Invite => invitation(&club)?,
        Chore::Organiser => organiser_invitation(&club)?,
        Chore::Key { name } => {
            let member = club.member_named(name)?;
            new_member_key(&club, member.context(words::see_players())?.id)?
        }
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn serve(mut arguments: Arguments) -> Result<()> {
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false);
    // The log may be on a disk that has filled up, and complaining of that to the log would panic.
    log.log_internal_errors(false).init();
    // The engine leaves one core free, so that people's games stay quick.
    let threads = arguments.engine.resources().threads;
    arguments.engine.threads.get_or_insert((threads - 1).max(1));
    let (net, resources, limits) =
        (arguments.engine.net()?, arguments.engine.resources(), arguments.engine.limits());

    let mut setup = ClubSetup::new(arguments.folder.path()?);
    (setup.name, setup.invite_only) = (arguments.name, arguments.invite_only);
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
