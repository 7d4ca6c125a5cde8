//! `ponnuki gtp`: the engine, for boards and servers that speak the Go Text Protocol.

use std::io::{self, BufReader};

use anyhow::Result;
use ponnuki_engine::{Engine, HumanPolicy};
use ponnuki_protocols::gtp::{self, Options};
use ponnuki_rules::Rules;

use crate::engine_flags::PlayerFlags;
use crate::katago_flags::KataGoFlags;
use crate::report;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The rules, for a client that sends none [default: chinese, with superko]
    #[arg(long)]
    rules: Option<Rules>,
    /// Think on the opponent's time
    #[arg(long)]
    ponder: bool,
    /// Play every game to its end
    #[arg(long)]
    no_resign: bool,
    /// Answer `name` with this; Lizzie shows scores only for KataGo
    #[arg(long, value_name = "NAME")]
    gtp_name: Option<String>,
    /// Answer `version` with this
    #[arg(long, value_name = "VERSION")]
    gtp_version: Option<String>,
    #[command(flatten)]
    katago: KataGoFlags,
    #[command(flatten)]
    player: PlayerFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let mut options = Options::default();
    options.name = arguments.gtp_name.unwrap_or(options.name);
    options.version = arguments.gtp_version.unwrap_or(options.version);
    options.level = arguments.player.level.unwrap_or_default();
    options.settings = arguments.katago.settings(&arguments.player.engine)?;
    options.settings.rules = arguments.rules.unwrap_or(options.settings.rules);
    options.settings.ponders |= arguments.ponder;
    options.settings.resigns &= !arguments.no_resign;

    let flags = &arguments.player.engine;
    let mut engine = Engine::new(flags.net()?, flags.resources());
    options.seed = flags.seed;
    let human_net = flags.human_net()?;
    let people = human_net.as_ref().and_then(HumanPolicy::of);
    let has_human_net = people.is_some() || engine.net().is_human_style();
    match people {
        Some(people) => engine.imitate_with(people),
        None if human_net.is_none() => {}
        None => report::say("warning: -human-model names no human-style net, and is not used"),
    }
    if let Some(warning) = options.settings.lacks_human_net(has_human_net) {
        report::say(format_args!("warning: {warning}"));
    }
    if arguments.katago.has_config() {
        // Some clients wait for these words.
        report::say("GTP ready, beginning main protocol loop");
    }
    Ok(gtp::serve_with(
        engine,
        human_net,
        options,
        BufReader::new(io::stdin()),
        io::stdout().lock(),
    )?)
}
