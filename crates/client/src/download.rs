use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use ponnuki_words::{IoCause, client as words};
use ureq::http::{Response, StatusCode, Uri};
use ureq::{Agent, Body, Proxy};

use crate::retry::{LONGEST_PAUSE, TRIES_WHILE_BUSY, asked_pause, is_busy, usual_pause};

/// How often a broken transfer is taken up again without getting any further.
const FRUITLESS_TRIES: u32 = 3;
const MOST_TRIES: u32 = 100;

/// Why a download failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum DownloadError {
    #[error("{}", words::download_address())]
    Address,
    #[error("{}", words::download_status(.0))]
    Status(String),
    #[error("{}", words::download_connection(.0))]
    Connection(String),
    #[error("{}", words::download_too_large(*.0))]
    TooLarge(u64),
    #[error("{}", words::download_busy())]
    Busy,
    #[error("{}", words::download_disk(.0))]
    Disk(io::Error),
}

/// How far a download has got, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is on disk, from earlier tries too.
    pub done: u64,
    /// The size of the file, if the server gave it.
    pub total: Option<u64>,
    /// How long it now waits before it tries again, if a try has just failed.
    pub pause: Option<Duration>,
}

/// Why one try failed.
enum Failure {
    /// The server is busy, and may have asked for a pause.
    Busy(StatusCode, Option<Duration>),
    Other(DownloadError),
}

impl From<DownloadError> for Failure {
    fn from(error: DownloadError) -> Self {
        Self::Other(error)
    }
}

impl From<Failure> for DownloadError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Busy(status, None) => Self::Status(status.to_string()),
            Failure::Busy(status, Some(pause)) => {
                Self::Status(format!("{status} (Retry-After: {} s)", pause.as_secs()))
            }
            Failure::Other(error) => error,
        }
    }
}

/// One file to fetch.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Download {
    /// Where it comes from. An https address is never redirected to http.
    pub address: String,
    /// A larger file is refused.
    pub most_bytes: u64,
    /// How long the server may be silent.
    pub patience: Duration,
    /// The longest wait between two tries. If the server asks for a longer one, the download fails.
    pub longest_pause: Duration,
}

impl Download {
    /// A download that waits up to 30 seconds for a silent server, and ten minutes for a busy one.
    pub fn new(address: &str, most_bytes: u64) -> Self {
        let patience = Duration::from_secs(30);
        Self { address: address.to_owned(), most_bytes, patience, longest_pause: LONGEST_PAUSE }
    }

    /// Fetches the file into `path`, carrying on from what an earlier try left there, provided that
    /// came from the same address and the server's file has not changed since.
    ///
    /// If the connection breaks or the server is busy, it waits and tries again.
    pub fn fetch(
        &self,
        path: &Path,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), DownloadError> {
        let agent = agent_for(&self.address, self.patience)?;
        let mut partial = Partial::open(path, &self.address)?;
        let (mut furthest, mut fruitless, mut tries) = (0, 0, 0);
        let outcome = loop {
            let Err(failure) = self.transfer(&agent, &mut partial, progress) else { break Ok(()) };
            tries += 1;
            fruitless = if partial.length > furthest { 0 } else { fruitless + 1 };
            furthest = furthest.max(partial.length);
            let Some(pause) = self.pause_after(&failure, fruitless).filter(|_| tries < MOST_TRIES)
            else {
                break Err(failure.into());
            };
            progress(Progress { done: partial.length, total: partial.total, pause: Some(pause) });
            thread::sleep(pause);
        };
        let worthless = partial.length == 0 || matches!(outcome, Err(DownloadError::TooLarge(_)));
        if outcome.is_ok() || worthless {
            _ = fs::remove_file(&partial.note);
        }
        if outcome.is_err() && worthless {
            _ = fs::remove_file(path);
        }
        outcome
    }

    /// How long to wait before another try, if there is to be one.
    fn pause_after(&self, failure: &Failure, fruitless: u32) -> Option<Duration> {
        let (most, asked) = match failure {
            Failure::Busy(_, asked) => (TRIES_WHILE_BUSY, asked.unwrap_or_default()),
            Failure::Other(DownloadError::Connection(_)) => (FRUITLESS_TRIES, Duration::ZERO),
            Failure::Other(_) => return None,
        };
        let pause = usual_pause(fruitless).min(self.longest_pause).max(asked);
        (fruitless < most && pause <= self.longest_pause).then_some(pause)
    }

    fn transfer(
        &self,
        agent: &Agent,
        partial: &mut Partial,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), Failure> {
        let response = self.request(agent, partial)?;
        Ok(self.receive(response, partial, progress)?)
    }

    fn receive(
        &self,
        response: Response<Body>,
        partial: &mut Partial,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), DownloadError> {
        let total = match content_range(&response) {
            Some((_, total)) => total,
            None => response.body().content_length(),
        };
        partial.total = total;
        let too_large = |bytes| bytes > self.most_bytes;
        if total.is_some_and(too_large) {
            return Err(DownloadError::TooLarge(self.most_bytes));
        }
        let mut body = response.into_body().into_reader();
        let mut buffer = vec![0; 1 << 16];
        loop {
            progress(Progress { done: partial.length, total, pause: None });
            match body.read(&mut buffer).map_err(connection)? {
                0 if total.is_some_and(|total| partial.length < total) => {
                    return Err(connection(io::Error::other(words::download_ended_early())));
                }
                0 => return partial.file.sync_all().map_err(DownloadError::Disk),
                length if too_large(partial.length + length as u64) => {
                    return Err(DownloadError::TooLarge(self.most_bytes));
                }
                length => partial.append(&buffer[..length]).map_err(DownloadError::Disk)?,
            }
        }
    }

    /// A response whose body follows on from `partial`, which is emptied if it is of no use.
    fn request(&self, agent: &Agent, partial: &mut Partial) -> Result<Response<Body>, Failure> {
        let mut request = agent.get(&self.address);
        if partial.length > 0 {
            request = request.header("Range", format!("bytes={}-", partial.length));
            if !partial.version.is_empty() {
                request = request.header("If-Range", &partial.version);
            }
        }
        let response = request.call().map_err(connection)?;
        let follows_on = content_range(&response).is_some_and(|(start, _)| start == partial.length);
        match response.status() {
            StatusCode::PARTIAL_CONTENT if follows_on => Ok(response),
            StatusCode::PARTIAL_CONTENT | StatusCode::RANGE_NOT_SATISFIABLE
                if partial.length > 0 =>
            {
                partial.restart(&self.address, "").map_err(DownloadError::Disk)?;
                self.request(agent, partial)
            }
            StatusCode::OK => {
                let strong_tag = header(&response, "ETag").filter(|tag| !tag.starts_with("W/"));
                let version = strong_tag.or(header(&response, "Last-Modified")).unwrap_or("");
                partial.restart(&self.address, version).map_err(DownloadError::Disk)?;
                Ok(response)
            }
            status if is_busy(status) => {
                Err(Failure::Busy(status, asked_pause(response.headers())))
            }
            status => Err(DownloadError::Status(status.to_string()).into()),
        }
    }
}

/// An agent for one server, which waits this long for it.
pub(crate) fn agent_for(address: &str, patience: Duration) -> Result<Agent, DownloadError> {
    let address: Uri = address.parse().map_err(|_| DownloadError::Address)?;
    let (Some(scheme @ ("http" | "https")), Some(host)) = (address.scheme_str(), address.host())
    else {
        return Err(DownloadError::Address);
    };
    let is_local = host == "localhost"
        || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    let config = Agent::config_builder()
        .tls_config(crate::tls::download_config())
        .https_only(scheme == "https")
        .proxy(Proxy::try_from_env().filter(|_| !is_local))
        .user_agent(concat!("ponnuki/", env!("CARGO_PKG_VERSION")))
        .http_status_as_error(false)
        .timeout_resolve(Some(patience))
        .timeout_connect(Some(patience))
        .timeout_recv_response(Some(patience))
        .timeout_per_read(Some(patience));
    Ok(config.build().new_agent())
}

pub(crate) fn connection(error: impl Into<ureq::Error>) -> DownloadError {
    DownloadError::Connection(IoCause::from(error.into().into_io()).to_string())
}

fn header<'a>(response: &'a Response<Body>, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}

/// Where a partial response starts, and the size of the whole file.
fn content_range(response: &Response<Body>) -> Option<(u64, Option<u64>)> {
    let (range, total) =
        header(response, "Content-Range")?.strip_prefix("bytes ")?.split_once('/')?;
    Some((range.split_once('-')?.0.parse().ok()?, total.parse().ok()))
}

/// The file so far, locked. A note beside it holds its address and the server's name for its version.
struct Partial {
    file: File,
    length: u64,
    total: Option<u64>,
    version: String,
    note: PathBuf,
}

impl Partial {
    fn open(path: &Path, address: &str) -> Result<Self, DownloadError> {
        let mut options = OpenOptions::new();
        let file = options
            .create(true)
            .truncate(false)
            .write(true)
            .open(path)
            .map_err(DownloadError::Disk)?;
        // Where files can't be locked, the checks after the download still hold.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(DownloadError::Busy);
        }
        let note = path.with_added_extension("source");
        let text = fs::read_to_string(&note).unwrap_or_default();
        let mut partial = Self { file, length: 0, total: None, version: String::new(), note };
        if let [source, version] = text.lines().collect::<Vec<_>>()[..]
            && source == address
        {
            partial.version = version.to_owned();
            partial.length = partial.file.seek(SeekFrom::End(0)).map_err(DownloadError::Disk)?;
        } else {
            partial.restart(address, "").map_err(DownloadError::Disk)?;
        }
        Ok(partial)
    }

    fn restart(&mut self, address: &str, version: &str) -> io::Result<()> {
        self.file.set_len(0)?;
        self.file.rewind()?;
        (self.length, self.version) = (0, version.to_owned());
        fs::write(&self.note, format!("{address}\n{version}\n"))
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)?;
        self.length += bytes.len() as u64;
        Ok(())
    }
}
