//! `ponnuki net`: listing, fetching and choosing nets.

mod get;
mod list;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use ponnuki_engine::{Net, Precision};
use ponnuki_records::safe_line;
use ponnuki_store::{Nets, PUBLISHED_NETS, PublishedNet};

use crate::engine_flags::BUILT_IN;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Show the nets on offer, those that you have, and the one in use
    List(list::Arguments),
    /// Download or copy a net, and verify it
    Get(get::Arguments),
    /// Make a net the one that plays when --net names none
    Use {
        /// A net that you have fetched, built-in, a file, or a folder that holds one net
        #[arg(value_name = "NET")]
        net: PathBuf,
    },
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let nets = Nets::of_player()?;
    match arguments.action.unwrap_or_else(|| Action::List(list::Arguments::default())) {
        Action::List(arguments) => list::run(&nets, &arguments),
        Action::Get(arguments) => get::run(&nets, &arguments),
        Action::Use { net } if net.as_os_str() == BUILT_IN => choose(&nets, None),
        Action::Use { net } => {
            let path = locate(&nets, &net)?;
            Net::load(&path, Precision::default())?;
            choose(&nets, Some(&path))
        }
    }
}

fn choose(nets: &Nets, net: Option<&Path>) -> Result<()> {
    nets.choose(net).context("can't save the choice of net")?;
    let name = net.map_or(BUILT_IN.into(), Nets::name_of);
    Ok(writeln!(io::stdout(), "The net in use is now {}.", safe_line(&name))?)
}

fn locate(nets: &Nets, named: &Path) -> Result<PathBuf> {
    let name = named.to_string_lossy();
    match nets.find(&name) {
        Some(fetched) if !named.is_file() => Ok(fetched),
        _ if named.exists() => net_at(named),
        _ if published(&name).is_some() => bail!("fetch it first, with `ponnuki net get {name}`"),
        _ => bail!("{name} is no file, and no net that you have; `ponnuki net list` shows them"),
    }
}

/// The file itself, or the only net in a folder.
fn net_at(path: &Path) -> Result<PathBuf> {
    if !path.is_dir() {
        return Ok(path.to_owned());
    }
    let folder = path.display();
    match &nets_in(path)?[..] {
        [only] => Ok(only.clone()),
        [] => bail!("{folder} holds no net: their names end in .bin.gz or .txt.gz"),
        many => bail!(
            "{folder} holds {} nets; name one of them, such as {}",
            many.len(),
            many[0].display()
        ),
    }
}

fn nets_in(folder: &Path) -> Result<Vec<PathBuf>> {
    Nets::files_in(folder).with_context(|| format!("can't read the folder {}", folder.display()))
}

fn published(name: &str) -> Option<&'static PublishedNet> {
    PUBLISHED_NETS.iter().find(|net| net.name.eq_ignore_ascii_case(name) || net.file_name() == name)
}
