//! `ponnuki analysis`: the engine, for programs that speak KataGo's JSON protocol.

use std::io;
use std::path::PathBuf;

use anyhow::Result;
use ponnuki_engine::Net;
use ponnuki_protocols::analysis::{self, Options};

use crate::engine_flags::EngineFlags;
use crate::katago_flags::KataGoFlags;
use crate::report;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A human-style net, for queries that ask for humanPolicy
    #[arg(long, value_name = "FILE")]
    human_net: Option<PathBuf>,
    /// Drop the open queries when standard input ends
    #[arg(long)]
    quit_without_waiting: bool,
    /// Sized for a graphics card, so ignored
    #[arg(long, hide = true)]
    analysis_threads: Option<u32>,
    #[command(flatten)]
    katago: KataGoFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let flags = &arguments.engine;
    let mut options = Options::default();
    options.resources = flags.resources();
    options.settings = arguments.katago.settings(flags)?;
    options.quits_without_waiting = arguments.quit_without_waiting;
    let net = flags.net()?;
    let load = |path: PathBuf| Net::load(&path, flags.precision.unwrap_or_default());
    options.human_net = arguments.human_net.map(load).transpose()?;
    // Clients wait for these words.
    report::say("ready to begin handling requests");
    Ok(analysis::serve(&net, options, io::stdin().lock(), io::stdout())?)
}
