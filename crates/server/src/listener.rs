//! Accepts connections, up to a limit, and speaks HTTP on each.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use axum::http::HeaderMap;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use ponnuki_room::{Parting, Room};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::time::timeout;

use crate::error::ServeError;
use crate::limits::{Limits, TIME_TO_SPEAK};
use crate::lock::lock;
use crate::port::Port;
use crate::tls::Certificate;

const MOST_HEADER_BYTES: usize = 32 << 10;
/// For admitting callers and serving records, which wait for the disk.
const MOST_BLOCKING_THREADS: usize = 32;
const FULL: &str = "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 5\r\n\
    content-type: text/plain\r\n\r\n";

/// The two ends of a connection, which counts against the limits for as long as this lives.
#[derive(Clone, Debug)]
pub(crate) struct Caller {
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux tells its owner"))]
    pub(crate) peer: SocketAddr,
    pub(crate) local: SocketAddr,
    /// The client's address: the peer's, or the one that a trusted proxy reports.
    pub(crate) address: IpAddr,
    _counted: Arc<Counted>,
}

/// What limits apply to: an address, but the whole /64 that one IPv6 subscriber holds.
pub(crate) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(long) if !long.is_loopback() => {
            Ipv6Addr::from_bits(long.to_bits() >> 64 << 64).into()
        }
        short => short,
    }
}

#[derive(Debug, Default)]
struct Counts {
    all: usize,
    each: HashMap<IpAddr, usize>,
}

#[derive(Debug)]
struct Counted(Arc<Mutex<Counts>>, IpAddr);

impl Counted {
    fn new(
        all_counts: &Arc<Mutex<Counts>>,
        from: IpAddr,
        most: usize,
        most_each: usize,
    ) -> Option<Self> {
        let mut counts = lock(all_counts);
        let theirs = counts.each.get(&from).copied().unwrap_or(0);
        (counts.all < most && theirs < most_each).then(|| {
            counts.all += 1;
            counts.each.insert(from, theirs + 1);
            Self(all_counts.clone(), from)
        })
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = lock(&self.0);
        counts.all -= 1;
        if let Some(left @ 2..) = counts.each.remove(&self.1) {
            counts.each.insert(self.1, left - 1);
        }
    }
}

/// A server that is running on threads of its own. Dropping it closes every connection.
pub struct Server {
    runtime: Runtime,
    link: String,
    /// Dropped after the connections have closed. A club keeps its threads here.
    pub(crate) backend: Option<Box<dyn Send>>,
    /// The room of one's own board.
    pub(crate) own_room: Option<Arc<Room>>,
}

impl Server {
    pub(crate) fn start(
        port: Port,
        routes: Router,
        mut limits: Limits,
        link: String,
    ) -> Result<Self, ServeError> {
        limits.connections = make_room_for(limits.connections);
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        let runtime = runtime.max_blocking_threads(MOST_BLOCKING_THREADS).enable_all().build()?;
        let Port { listener, certificate, is_behind_proxy, .. } = port;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        runtime.spawn(accept(listener, certificate, is_behind_proxy, routes, limits));
        Ok(Self { runtime, link, backend: None, own_room: None })
    }

    /// What to open in a browser.
    pub fn link(&self) -> &str {
        &self.link
    }

    /// Serves until the program is interrupted or told to end.
    ///
    /// # Errors
    ///
    /// If signals can't be listened for.
    pub fn run_until_signalled(&self) -> io::Result<()> {
        self.runtime.block_on(signalled())
    }

    /// Stops serving, as dropping it does. If it is [one's own board](Self::board), that room is
    /// closed too, and this returns what became of its game.
    pub fn close(mut self) -> Option<Parting> {
        let room = self.own_room.take();
        drop(self);
        Arc::into_inner(room?).map(Room::close)
    }
}

impl std::fmt::Debug for Server {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Server").finish_non_exhaustive()
    }
}

/// Raises the limit on open files, and says how many connections it leaves room for.
fn make_room_for(connections: usize) -> usize {
    #[cfg(unix)]
    {
        use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
        const OTHER_FILES: u64 = 128;
        let (wanted, limit) = (connections as u64 + OTHER_FILES, getrlimit(Nofile));
        if limit.current.is_some_and(|current| current < wanted) {
            let current = Some(limit.maximum.map_or(wanted, |most| most.min(wanted)));
            let _ = setrlimit(Nofile, Rlimit { current, ..limit });
        }
        if let Some(files) = getrlimit(Nofile).current.filter(|&files| files < wanted) {
            let fitting = files.saturating_sub(OTHER_FILES).max(files / 2);
            tracing::warn!("the limit on open files leaves room for {fitting} connections");
            return fitting as usize;
        }
    }
    connections
}

#[cfg(unix)]
async fn signalled() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        interrupted = tokio::signal::ctrl_c() => interrupted,
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn signalled() -> io::Result<()> {
    tokio::signal::ctrl_c().await
}

async fn accept(
    listener: TcpListener,
    mut certificate: Option<Certificate>,
    is_behind_proxy: bool,
    routes: Router,
    limits: Limits,
) {
    let all_counts = Arc::default();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of files, most likely: some will be closed soon.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Ok(local) = stream.local_addr() else { continue };
        let address = peer.ip().to_canonical();
        let speaks_for_many = is_behind_proxy || address.is_loopback();
        let most_each = if speaks_for_many { usize::MAX } else { limits.connections_each };
        let Some(counted) =
            Counted::new(&all_counts, subscriber(address), limits.connections, most_each)
        else {
            tracing::warn!(%address, "refused a connection past the limit");
            tokio::spawn(timeout(Duration::from_millis(500), turn_away(stream)));
            continue;
        };
        let caller = Caller { peer, local, address, _counted: Arc::new(counted) };
        let (routes, tls) = (routes.clone(), certificate.as_mut().map(Certificate::acceptor));
        let _ = stream.set_nodelay(true);
        match tls {
            None => tokio::spawn(serve_http(stream, caller, is_behind_proxy, routes)),
            Some(tls) => tokio::spawn(async move {
                if let Ok(Ok(stream)) = timeout(TIME_TO_SPEAK, tls.accept(stream)).await {
                    serve_http(stream, caller, is_behind_proxy, routes).await;
                }
            }),
        };
    }
}

/// The request is read first, since closing with it unread would lose the answer.
async fn turn_away(mut stream: TcpStream) -> io::Result<()> {
    _ = stream.read(&mut vec![0; 4096]).await?;
    stream.write_all(format!("{FULL}{}\n", ponnuki_words::server::page_full()).as_bytes()).await
}

async fn serve_http(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    caller: Caller,
    is_behind_proxy: bool,
    routes: Router,
) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        let address = forwarded_for(request.headers()).filter(|_| is_behind_proxy);
        let address = address.unwrap_or(caller.address);
        request.extensions_mut().insert(Caller { address, ..caller.clone() });
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_TO_SPEAK);
    http.max_header_size(MOST_HEADER_BYTES);
    // A failure here is the client's, and ends only its connection.
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}

/// The proxy adds the last address. A client could have made up any before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last = headers.get_all("x-forwarded-for").iter().next_back()?;
    last.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}
