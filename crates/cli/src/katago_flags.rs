//! KataGo's command line, which clients pass whatever the engine is.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use ponnuki_protocols::{Configuration, Settings};

use crate::engine_flags::EngineFlags;
use crate::report;

/// KataGo's flags, and what they are called here.
const SPELLINGS: [(&str, &str); 7] = [
    ("-model", "--net"),
    ("-human-model", "--human-net"),
    ("-config", "--config"),
    ("-override-config", "--override-config"),
    ("-override-version", "--gtp-version"),
    ("-analysis-threads", "--analysis-threads"),
    ("-quit-without-waiting", "--quit-without-waiting"),
];

#[derive(clap::Args)]
pub(crate) struct KataGoFlags {
    /// A KataGo configuration whose settings and defaults to take; none is needed
    #[arg(long, value_name = "FILE")]
    config: Vec<PathBuf>,
    /// Settings under KataGo's names, such as maxVisits=100,maxTime=2
    #[arg(long, value_name = "KEY=VALUE,...")]
    override_config: Vec<String>,
}

/// Respells KataGo's one-dash flags, for the two commands that stand in for it.
pub(crate) fn respell(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = arguments.collect();
    if arguments.get(1).is_some_and(|command| command == "gtp" || command == "analysis") {
        for argument in &mut arguments {
            if let Some((_, ours)) = SPELLINGS.iter().find(|(theirs, _)| argument == theirs) {
                *argument = ours.into();
            }
        }
    }
    arguments
}

impl KataGoFlags {
    /// The files' settings, then the overrides, and then our own flags.
    pub(crate) fn settings(&self, flags: &EngineFlags) -> Result<Settings> {
        let mut configuration = Configuration::default();
        for path in &self.config {
            configuration.read(path)?;
        }
        for list in &self.override_config {
            configuration.override_with(list).map_err(report::wrong_call)?;
        }
        let (mut settings, warnings) = configuration.settings();
        warnings.iter().for_each(|warning| report::say(format_args!("warning: {warning}")));
        if flags.visits.is_some() || flags.seconds.is_some() {
            settings.set("maxPlayouts", "")?;
            settings.limits = flags.limits();
        }
        Ok(settings)
    }

    /// Whether the caller takes us for KataGo.
    pub(crate) fn has_config(&self) -> bool {
        !self.config.is_empty()
    }
}
