//! Accepts connections, up to a limit, and speaks HTTP on each.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::limits::{Limits, TIME_TO_SPEAK};

const MOST_HEADER_BYTES: usize = 32 << 10;
const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 5\r\n\
    content-type: text/plain\r\n\r\nThis server has all the connections that it can take.\n";

/// Why a server can't start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ServeError {
    /// The address can't be used.
    #[error("can't listen on {0}")]
    Listen(SocketAddr, #[source] io::Error),
    /// The system refused something else.
    #[error("can't start the server")]
    System(#[from] io::Error),
}

/// A port that is ours, and not yet answered.
#[derive(Debug)]
pub struct Port {
    listener: std::net::TcpListener,
    address: SocketAddr,
}

impl Port {
    /// Takes an address. With port 0 the system picks one.
    ///
    /// # Errors
    ///
    /// If it is in use, or isn't this machine's.
    pub fn bind(address: SocketAddr) -> Result<Self, ServeError> {
        let listener = std::net::TcpListener::bind(address)
            .map_err(|error| ServeError::Listen(address, error))?;
        listener.set_nonblocking(true)?;
        Ok(Self { address: listener.local_addr()?, listener })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

/// The two ends of a connection, which counts against the limit for as long as this lives.
#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub(crate) peer: SocketAddr,
    pub(crate) local: SocketAddr,
    _place: Arc<OwnedSemaphorePermit>,
}

/// A server that is running on threads of its own. Dropping it closes every connection.
#[derive(Debug)]
pub struct Server {
    runtime: Runtime,
    link: String,
}

impl Server {
    pub(crate) fn start(
        port: Port,
        routes: Router,
        limits: Limits,
        link: String,
    ) -> Result<Self, ServeError> {
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        let listener = runtime.block_on(async { TcpListener::from_std(port.listener) })?;
        runtime.spawn(accept(listener, routes, limits));
        Ok(Self { runtime, link })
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
    pub fn run_until_signalled(self) -> io::Result<()> {
        self.runtime.block_on(signalled())
    }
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

async fn accept(listener: TcpListener, routes: Router, limits: Limits) {
    let places = Arc::new(Semaphore::new(limits.connections));
    loop {
        let Ok((mut stream, peer)) = listener.accept().await else {
            // Out of files, most likely: some will be closed soon.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Ok(local) = stream.local_addr() else { continue };
        match places.clone().try_acquire_owned() {
            Ok(place) => {
                let caller = Caller { peer, local, _place: Arc::new(place) };
                tokio::spawn(converse(stream, caller, routes.clone()));
            }
            Err(_) => drop(tokio::spawn(async move { stream.write_all(FULL).await })),
        }
    }
}

async fn converse(stream: TcpStream, caller: Caller, routes: Router) {
    let _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(caller.clone());
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIME_TO_SPEAK);
    http.max_buf_size(MOST_HEADER_BYTES);
    // A failure here is the client's, and ends only its connection.
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}
