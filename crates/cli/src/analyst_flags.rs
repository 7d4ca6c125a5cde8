//! The flags that name another program as the analyst.

use std::time::Duration;

use anyhow::{Context, Result};
use ponnuki_nets::Engines;
use ponnuki_protocols::controller::{AnalysisEngine, CommandLine};

use crate::engine_flags::{EngineFlags, preferences, seconds_or_zero};
use crate::report;

/// An analyst reports five times a second, so it is given up on sooner than an opponent.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct AnalystFlags {
    /// Have KataGo make reviews and live analysis: 'katago analysis -model NET -config FILE'
    #[arg(long, value_name = "COMMAND", hide_short_help = true)]
    pub(crate) analyst: Option<CommandLine>,
    /// How long another program may take to answer [default: 120 for a move, 30 for analysis]
    #[arg(long, value_name = "S", value_parser = seconds_or_zero, hide_short_help = true)]
    pub(crate) patience: Option<Duration>,
}

impl AnalystFlags {
    /// The program that was named, or else the one that is remembered, unless `--net` overrides it.
    pub(crate) fn command(&self, flags: &EngineFlags) -> Result<Option<CommandLine>> {
        if self.analyst.is_some() || flags.net.is_some() {
            return Ok(self.analyst.clone());
        }
        let remembered = preferences().analyst.as_deref().map(str::parse).transpose();
        remembered
            .context("the remembered analyst is no command; set it with `ponnuki net analyst`")
    }

    pub(crate) fn engine(&self, command: CommandLine) -> AnalysisEngine {
        AnalysisEngine::new(command, self.patience.unwrap_or(PATIENCE))
    }

    /// Our engines, with the analyst if there is one. Nothing is loaded or started yet.
    pub(crate) fn engines(&self, flags: &EngineFlags) -> Engines {
        let mut engines = Engines::new(flags.chooser(), flags.resources(), flags.limits());
        let flags_copy = flags.clone();
        engines.set_human_policy(move || {
            flags_copy.human_policy().map_err(|error| report::describe(&error))
        });
        match self.command(flags) {
            Ok(Some(command)) => engines.set_analyst(self.engine(command)),
            Ok(None) => {}
            Err(error) => report::say(format_args!("warning: {}", report::describe(&error))),
        }
        engines
    }
}
