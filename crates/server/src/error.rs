use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use ponnuki_words::server as words;

/// Why a server can't start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`server.ftl` in `ponnuki-words` says what each means")]
pub enum ServeError {
    #[error("{}", words::cannot_listen(.0.to_string(), .1))]
    Listen(SocketAddr, io::Error),
    #[error("{}", words::cannot_use_for_tls(.0, .1))]
    Tls(PathBuf, String),
    #[error("{}", words::bad_url())]
    Url,
    #[error("{}", words::already_served())]
    AlreadyServed,
    #[error("{0}")]
    OrderRefused(String),
    #[error("{}", words::unknown_host(.0))]
    UnknownHost(String),
    #[error(transparent)]
    Game(#[from] ponnuki_room::OpenError),
    #[error(transparent)]
    Store(#[from] ponnuki_store::StoreError),
    #[error("{}", words::cannot_start(.0))]
    System(io::Error),
}

/// The message already gives the cause, so the system's error is not a source to be printed again.
impl From<io::Error> for ServeError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
