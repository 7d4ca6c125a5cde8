//! Fetching a net. It goes to a draft file, which is moved among the nets once it is verified.

use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ponnuki_client::{Download, Progress, sha256_of_file};
use ponnuki_engine::{Net, Precision};
use ponnuki_records::safe_line;
use ponnuki_store::{Nets, PublishedNet};

use super::choice::choose;
use crate::net_lookup::{net_at, published};
use crate::output::ForceFlag;
use crate::report;

pub(super) const MEGABYTE: u64 = 1_000_000;
/// The limit for a net whose size we don't know.
const MOST_BYTES: u64 = 2000 * MEGABYTE;
/// A mirror or a folder that takes the place of the publishers, as `--from` does.
const MIRROR_VARIABLE: &str = "PONNUKI_NET_MIRROR";
const PROGRESS: &str = "{bar:30} {decimal_bytes} of {decimal_total_bytes}, {eta} left";

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A name from `ponnuki net list`, an http(s) address, a file, or a folder that holds one net
    #[arg(value_name = "NET")]
    net: String,
    /// Take a published net from this mirror or folder, in place of its publisher
    #[arg(long, value_name = "ADDRESS|FOLDER")]
    from: Option<String>,
    /// Refuse the net unless it has this SHA-256
    #[arg(long, value_name = "HEX", value_parser = sha256)]
    sha256: Option<String>,
    /// Also give it every job
    #[arg(long = "use")]
    choose: bool,
    #[command(flatten)]
    force: ForceFlag,
}

fn sha256(text: &str) -> Result<String, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    let is_hash = text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    if is_hash { Ok(text) } else { Err("a SHA-256 is 64 hexadecimal digits") }
}

pub(super) enum Source {
    Address(String),
    File(PathBuf),
}

impl Source {
    pub(super) fn published(net: &PublishedNet, mirror: Option<String>) -> Self {
        match mirror.or(env::var(MIRROR_VARIABLE).ok().filter(|mirror| !mirror.is_empty())) {
            None => Self::Address(net.address.into()),
            Some(mirror) if is_address(&mirror) => {
                let folder = mirror.trim_end_matches(net.file_name()).trim_end_matches('/');
                Self::Address(format!("{folder}/{}", net.file_name()))
            }
            Some(folder) => Self::File(Path::new(&folder).join(net.file_name())),
        }
    }

    fn named(arguments: &Arguments) -> Result<Self> {
        let name = &arguments.net;
        let on_offer =
            published(name).filter(|_| arguments.from.is_some() || !Path::new(name).is_file());
        Ok(match (on_offer, &arguments.from) {
            (Some(net), mirror) => Self::published(net, mirror.clone()),
            (None, Some(_)) => {
                return Err(report::wrong_call("--from is for a net in `ponnuki net list`"));
            }
            (None, None) if is_address(name) => Self::Address(name.clone()),
            (None, None) if Path::new(name).exists() => Self::File(net_at(name.as_ref())?),
            (None, None) => bail!("{name} is no file or address, and is not in `ponnuki net list`"),
        })
    }

    fn file_name(&self) -> String {
        match self {
            Self::Address(address) => {
                let path = address.split(['?', '#']).next().unwrap_or_default();
                path.rsplit('/').next().unwrap_or_default().into()
            }
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
        }
    }

    fn fetch(
        &self,
        draft: &Path,
        most_bytes: u64,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<()> {
        match self {
            Self::Address(address) => Download::new(address, most_bytes)
                .fetch(draft, progress)
                .context("can't download the net"),
            Self::File(path) => copy(path, draft, most_bytes)
                .inspect_err(|_| _ = fs::remove_file(draft))
                .with_context(|| format!("can't copy {}", path.display())),
        }
    }
}

fn is_address(text: &str) -> bool {
    text.contains("://")
}

fn copy(from: &Path, to: &Path, most_bytes: u64) -> Result<()> {
    let file = fs::metadata(from)?;
    ensure!(file.is_file(), "it is not a file");
    ensure!(file.len() <= most_bytes, "it is larger than the limit of {most_bytes} bytes");
    let mut copy = File::create(to)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    Ok(copy.sync_all()?)
}

pub(super) fn run(nets: &Nets, arguments: &Arguments) -> Result<()> {
    let source = Source::named(arguments)?;
    let file_name = source.file_name();
    // A file with a published net's name is listed as that net, so it must have that net's hash.
    let known = published(&file_name).filter(|net| net.file_name() == file_name);
    let hashes = match &arguments.sha256 {
        Some(hash) => vec![hash.as_str()],
        None => known.map(|net| net.sha256.to_vec()).unwrap_or_default(),
    };
    let here =
        nets.find(&file_name).filter(|path| !hashes.is_empty() && verify(path, &hashes).is_ok());
    let path = match here {
        Some(path) => path,
        None => {
            if let Some(old) = nets.find(&file_name).filter(|old| old.ends_with(&file_name)) {
                arguments.force.confirm(&old)?;
            }
            if let Source::Address(address) = &source {
                report::say(format_args!("downloading {address}"));
            }
            let style = ProgressStyle::with_template(PROGRESS)?;
            let bar =
                ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
            fetch(nets, &source, known, &hashes, &mut |progress| {
                progress.total.into_iter().for_each(|total| bar.set_length(total));
                bar.set_position(progress.done);
                if let Some(seconds) = progress.pause.map(|pause| pause.as_secs()) {
                    bar.suspend(|| report::say(format_args!("trying again in {seconds} s")));
                }
            })?
        }
    };

    let name = safe_line(&Nets::name_of(&path));
    let checks = if hashes.is_empty() {
        "It loads; no SHA-256 was given"
    } else {
        "It loads, and its SHA-256 is right"
    };
    writeln!(io::stdout(), "{name} is in {}. {checks}.", safe_line(&path.display().to_string()))?;
    if arguments.choose {
        return choose(nets, Some(&path));
    }
    let advice = "`ponnuki net list` shows which jobs it does. To give it all of them";
    Ok(writeln!(io::stdout(), "{advice}: ponnuki net use {name}")?)
}

pub(super) fn fetch(
    nets: &Nets,
    source: &Source,
    known: Option<&PublishedNet>,
    hashes: &[&str],
    progress: &mut dyn FnMut(Progress),
) -> Result<PathBuf> {
    let draft = nets.draft(&source.file_name()).context("can't make the folder of nets")?;
    let most_bytes = known.map_or(MOST_BYTES, |net| 2 * u64::from(net.megabytes) * MEGABYTE);
    source.fetch(&draft, most_bytes, progress)?;
    verify(&draft, hashes)
        .inspect_err(|_| _ = fs::remove_file(&draft))
        .context("the net was not kept")?;
    nets.install(&draft).context("can't move the net into place")
}

fn verify(path: &Path, hashes: &[&str]) -> Result<()> {
    if let [expected, ..] = hashes {
        let found = sha256_of_file(path)?;
        ensure!(
            hashes.contains(&found.as_str()),
            "its SHA-256 is {found}, but should be {expected}"
        );
    }
    Net::load(path, Precision::default())?;
    Ok(())
}
