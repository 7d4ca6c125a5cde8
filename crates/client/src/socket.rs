//! One WebSocket to a server.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use ponnuki_wire::hello::FIRST_FINAL_CODE;
use ponnuki_words::{Argument, IoCause, Language, client as words};
use rustls::pki_types::ServerName;
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpSocket, TcpStream, lookup_host};
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::address::Address;
use crate::tls;

const TIME_TO_CONNECT: Duration = Duration::from_secs(4);
/// For the server's first message, and for it to take one of ours.
pub(crate) const TIME_TO_ANSWER: Duration = Duration::from_secs(15);
const MOST_MESSAGE_BYTES: usize = 16 << 20;

/// Why there is no connection. Each holds a clause for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JoinError {
    /// Nothing answers, or the connection broke.
    #[error("{0}")]
    Unreachable(String),
    /// The server says to try again later.
    #[error("{0}")]
    NotNow(String),
    /// The server says no.
    #[error("{0}")]
    Refused(String),
}

trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<S: AsyncRead + AsyncWrite + Send + Unpin> Stream for S {}

pub(crate) struct Socket {
    stream: WebSocketStream<Box<dyn Stream>>,
    language: Language,
}

pub(crate) fn runtime() -> Result<tokio::runtime::Runtime, JoinError> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(|error| JoinError::Unreachable(IoCause::from(error).to_string()))
}

impl Socket {
    /// Connects, greets the server, and returns its first message too.
    pub(crate) async fn open(address: &Address) -> Result<(Self, Value), JoinError> {
        let language = address.hello.language;
        let unreachable = |cause: Argument| {
            JoinError::Unreachable(words::cannot_reach(address.authority(), cause).text(language))
        };
        let opening = async {
            let stream = dial(address).await.map_err(|error| unreachable((&error).into()))?;
            let config = WebSocketConfig::default().max_message_size(Some(MOST_MESSAGE_BYTES));
            let url = format!("ws://{}/socket", address.authority());
            let upgraded = tokio_tungstenite::client_async_with_config(url, stream, Some(config));
            let mut socket = match upgraded.await {
                Ok((stream, _)) => Self { stream, language },
                Err(Error::Http(response)) if response.status() == 503 => {
                    return Err(JoinError::NotNow(words::server_full().text(language)));
                }
                Err(Error::Io(error)) => {
                    return Err(unreachable(words::not_ponnuki(&error).into()));
                }
                Err(error) => {
                    return Err(unreachable(words::not_ponnuki(error.to_string()).into()));
                }
            };
            socket.send(&json!({ "hello": address.hello })).await?;
            let first = socket.receive().await?;
            Ok((socket, first))
        };
        timeout(TIME_TO_ANSWER, opening)
            .await
            .map_err(|_| unreachable(words::no_answer().into()))?
    }

    pub(crate) async fn send(&mut self, message: &Value) -> Result<(), JoinError> {
        let sent =
            timeout(TIME_TO_ANSWER, self.stream.send(Message::text(message.to_string()))).await;
        sent.ok().and_then(Result::ok).ok_or_else(|| lost(self.language))
    }

    pub(crate) async fn receive(&mut self) -> Result<Value, JoinError> {
        loop {
            match self
                .stream
                .next()
                .await
                .and_then(Result::ok)
                .ok_or_else(|| lost(self.language))?
            {
                Message::Text(text) => {
                    return serde_json::from_str(&text).map_err(|_| lost(self.language));
                }
                Message::Close(Some(close)) if !close.reason.is_empty() => {
                    let reason = close.reason.replace(ponnuki_words::is_unsafe, " ");
                    let is_final = u16::from(close.code) >= FIRST_FINAL_CODE;
                    return Err(if is_final {
                        JoinError::Refused(reason)
                    } else {
                        JoinError::NotNow(reason)
                    });
                }
                _ => {}
            }
        }
    }
}

pub(crate) fn lost(language: Language) -> JoinError {
    JoinError::Unreachable(words::lost().text(language))
}

async fn dial(address: &Address) -> io::Result<Box<dyn Stream>> {
    let mut outcome = Err(io::Error::other(words::no_address()));
    for to in lookup_host((address.host.as_str(), address.port)).await? {
        let attempt = timeout(TIME_TO_CONNECT, connect(address, to)).await;
        outcome = attempt.unwrap_or_else(|_| Err(io::ErrorKind::TimedOut.into()));
        if outcome.is_ok() {
            break;
        }
    }
    let stream = outcome?;
    if !address.secure {
        return Ok(Box::new(stream));
    }
    let name = ServerName::try_from(address.host.clone()).map_err(io::Error::other)?;
    Ok(Box::new(TlsConnector::from(Arc::new(tls::config()?)).connect(name, stream).await?))
}

async fn connect(address: &Address, to: SocketAddr) -> io::Result<TcpStream> {
    let socket = if to.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    if let Some(source) = address.source.filter(|source| source.is_ipv4() == to.is_ipv4()) {
        socket.bind(SocketAddr::new(source, 0))?;
    }
    let stream = socket.connect(to).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}
