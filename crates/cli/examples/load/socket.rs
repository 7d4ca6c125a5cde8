//! A client of the protocol that does as little as it can, since it shares the machine with the club.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// What all sockets have been sent so far.
pub(crate) static BYTES_RECEIVED: AtomicUsize = AtomicUsize::new(0);

pub(crate) struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub(crate) async fn open(address: &str, hello: Value) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(8192);
        let url = format!("ws://{address}/socket");
        let mut socket = Self(client_async_with_config(url, stream, Some(config)).await?.0);
        socket.send(json!({ "hello": hello })).await?;
        Ok(socket)
    }

    pub(crate) async fn send(&mut self, message: Value) -> Result<()> {
        Ok(self.0.send(Message::text(message.to_string())).await?)
    }

    /// The next message with this text in it. Parsing them all would cost more than serving them.
    pub(crate) async fn until(&mut self, wanted: &str) -> Result<String> {
        loop {
            let message = self.0.next().await.context("the socket was closed")??;
            BYTES_RECEIVED.fetch_add(message.len(), Ordering::Relaxed);
            match message {
                Message::Text(text) if text.contains(wanted) => return Ok(text.to_string()),
                Message::Text(text) if text.starts_with(r#"{"type":"refused""#) => bail!("{text}"),
                _ => {}
            }
        }
    }

    /// Reads until the socket fails, and returns why.
    pub(crate) async fn listen(&mut self) -> anyhow::Error {
        loop {
            if let Err(error) = self.until("\n").await {
                return error;
            }
        }
    }

    /// Sends a message, and returns the body of the update of this type that it causes.
    pub(crate) async fn ask(&mut self, message: Value, answer: &str) -> Result<Value> {
        self.send(message).await?;
        let update = self.until(&format!(r#""type":"{answer}""#)).await?;
        Ok(serde_json::from_str::<Value>(&update)?["body"].take())
    }

    /// Plays the move with this number, of a game in which no stone is ever captured.
    pub(crate) async fn play(&mut self, number: usize) -> Result<()> {
        let at = [number / 2 % 19, number / 38 + number % 2 * 10];
        self.send(json!({ "game": { "type": "select", "at": at, "move_number": number } })).await
    }

    pub(crate) async fn until_move(&mut self, number: usize) -> Result<()> {
        self.until(&format!(r#""move_number":{number},"#)).await.map(drop)
    }
}
