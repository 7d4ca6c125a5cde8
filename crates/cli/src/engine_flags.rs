//! The flags of every command that runs the engine.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use ponnuki_engine::{
    Engine, HumanPolicy, InstructionSet, Level, Limits, Net, Precision, Resources,
};
use ponnuki_nets::{BUILT_IN, NetChooser, NetPreferences};
use ponnuki_store::{Nets, data_folder};

use crate::{net_lookup, report};

const MOST_SECONDS: f64 = 1e8;
const MOST_MEGABYTES: u64 = 1 << 20;

#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Engine")]
pub(crate) struct EngineFlags {
    /// One net for every job: a KataGo file, a name from `ponnuki net list`, or built-in
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    pub(crate) net: Option<PathBuf>,
    /// A human-style net in place of the built-in one: a KataGo file, or a name from `ponnuki net list`
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    pub(crate) human_net: Option<PathBuf>,
    /// Search threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = count(1, Resources::MOST_THREADS as u64), hide_short_help = true)]
    pub(crate) threads: Option<usize>,
    /// The most visits for a move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), hide_short_help = true)]
    pub(crate) visits: Option<u32>,
    /// The most time for a move
    #[arg(long, value_name = "S", value_parser = seconds, hide_short_help = true)]
    pub(crate) seconds: Option<Duration>,
    /// With --threads 1 and --visits, the same seed gives the same play
    #[arg(long, value_name = "N", hide_short_help = true)]
    pub(crate) seed: Option<u64>,
    /// The net's arithmetic: fast or exact [default: fast]
    #[arg(long, value_name = "fast|exact", hide_short_help = true)]
    pub(crate) precision: Option<Precision>,
    /// Megabytes for the search and its cache [default: 128]
    #[arg(long, value_name = "MB", value_parser = count(2, MOST_MEGABYTES), hide_short_help = true)]
    pub(crate) memory: Option<usize>,
}

/// The engine's flags, for a command in which it plays.
#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct PlayerFlags {
    /// How well the computer plays: a rank from 30k to 9d, 1, 2 or max
    #[arg(long, value_name = "LEVEL")]
    pub(crate) level: Option<Level>,
    #[command(flatten)]
    pub(crate) engine: EngineFlags,
}

impl EngineFlags {
    /// The file that was named, or else the one that the player has chosen. None is the built-in net.
    pub(crate) fn net_file(&self) -> Result<Option<PathBuf>> {
        let Some(named) = &self.net else {
            // With no data folder there are no fetched nets, which is no reason not to play.
            let chosen = Nets::of_player().ok().map(|nets| nets.chosen()).transpose();
            return Ok(chosen.context("can't read which net was chosen")?.flatten());
        };
        if named.as_os_str() == BUILT_IN {
            return Ok(None);
        }
        Ok(Some(file_of(named)))
    }

    /// The net that `--human-net` names.
    pub(crate) fn human_net(&self) -> Result<Option<Net>> {
        let load = |named: &Path| Net::load(&file_of(named), self.precision.unwrap_or_default());
        Ok(self.human_net.as_deref().map(load).transpose()?)
    }

    /// The same, for a ranked level to play with.
    pub(crate) fn human_policy(&self) -> Result<Option<HumanPolicy>> {
        let policy =
            |net: Net| HumanPolicy::of(&net).context("--human-net names no human-style net");
        self.human_net()?.map(policy).transpose()
    }

    /// The net of [`Self::net_file`]. It never depends on what else is installed, so it suits the
    /// commands that other programs run.
    pub(crate) fn net(&self) -> Result<Net> {
        InstructionSet::detect().map_err(report::wrong_call)?;
        let precision = self.precision.unwrap_or_default();
        match self.net_file()? {
            None => Ok(Net::built_in(precision)),
            Some(path) if self.net.is_some() => Ok(Net::load(&path, precision)?),
            Some(path) => Net::load(&path, precision)
                .context("choose another net, or run `ponnuki net use auto`"),
        }
    }

    /// Gives each job the best installed net, unless the player has named or chosen one.
    pub(crate) fn chooser(&self) -> NetChooser {
        let file = self.net_file();
        let is_free =
            self.net.is_none() && matches!(file, Ok(None)) && !preferences().built_in_only;
        if is_free && InstructionSet::detect().is_ok() {
            let precision = self.precision.unwrap_or_default();
            return NetChooser::automatic(data_folder().ok(), precision, self.resources().threads);
        }
        let (name, flags) = (file.ok().flatten().as_deref().map(Nets::name_of), self.clone());
        let load = move || flags.net().map_err(|error| report::describe(&error));
        NetChooser::fixed(name.as_deref().unwrap_or(BUILT_IN), load)
    }

    pub(crate) fn resources(&self) -> Resources {
        let mut resources = Resources::default();
        resources.threads = self.threads.unwrap_or(resources.threads);
        resources.memory =
            self.memory.map_or(resources.memory, |size| size.saturating_mul(1 << 20));
        resources.seed = self.seed;
        resources
    }

    pub(crate) fn limits(&self) -> Limits {
        Limits::new(self.visits, self.seconds)
    }

    pub(crate) fn engine(&self) -> Result<Engine> {
        let mut engine = Engine::new(self.net()?, self.resources());
        if let Some(people) = self.human_policy()? {
            engine.imitate_with(people);
        }
        Ok(engine)
    }
}

impl PlayerFlags {
    /// The flags that were given, to hand on to another `ponnuki`.
    pub(crate) fn to_arguments(&self) -> Vec<OsString> {
        fn text(value: Option<impl ToString>) -> Option<OsString> {
            value.map(|value| value.to_string().into())
        }
        let flags = &self.engine;
        let values = [
            ("--net", flags.net.clone().map(OsString::from)),
            ("--human-net", flags.human_net.clone().map(OsString::from)),
            ("--threads", text(flags.threads)),
            ("--visits", text(flags.visits)),
            ("--seconds", text(flags.seconds.map(|time| time.as_secs_f64()))),
            ("--seed", text(flags.seed)),
            ("--precision", text(flags.precision)),
            ("--memory", text(flags.memory)),
            ("--level", text(self.level)),
        ];
        values
            .into_iter()
            .filter_map(|(flag, value)| Some([flag.into(), value?]))
            .flatten()
            .collect()
    }
}

/// The file itself, or else that of the installed net with this name.
fn file_of(named: &Path) -> PathBuf {
    let name = named.to_str().filter(|_| !named.exists());
    let installed = name.and_then(|name| net_lookup::find(Nets::of_player().ok().as_ref(), name));
    installed.unwrap_or_else(|| named.to_owned())
}

/// The player's preferences, read once. If they can't be read, it warns and uses the defaults.
pub(crate) fn preferences() -> &'static NetPreferences {
    static PREFERENCES: OnceLock<NetPreferences> = OnceLock::new();
    PREFERENCES.get_or_init(|| {
        let read =
            data_folder().ok().filter(|data| data.is_dir()).map(|data| NetPreferences::read(&data));
        let warn = |error: &io::Error| {
            report::say(format_args!("warning: {}", report::describe_cause(error)));
        };
        read.transpose().inspect_err(warn).ok().flatten().unwrap_or_default()
    })
}

fn count(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= MOST_SECONDS);
    seconds.map(Duration::from_secs_f64).ok_or("it is a number of seconds above 0, such as 0.5")
}

pub(crate) fn seconds_or_zero(text: &str) -> Result<Duration, &'static str> {
    const A_DAY: f64 = 86_400.0;
    let seconds = text.parse().ok().filter(|seconds| (0.0..=A_DAY).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it is a number of seconds, such as 0.5")
}
