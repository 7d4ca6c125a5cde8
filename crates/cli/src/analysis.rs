//! `ponnuki analysis`: the engine, for programs that speak KataGo's JSON protocol.

use std::io;

use anyhow::Result;
use ponnuki_protocols::analysis::{self, Options};

use crate::engine_flags::EngineFlags;
use crate::katago_flags::KataGoFlags;
use crate::report;

#[derive(clap::Args)]
pub(crate) struct Arguments {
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
    options.human_net = flags.human_net()?;
    // Clients wait for these words.
    report::say("ready to begin handling requests");
    Ok(analysis::serve(&net, options, io::stdin().lock(), io::stdout())?)
}
