//! A client written from `docs/protocol.md`, with none of our own types.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Wire(pub(crate) WebSocket<TcpStream>);

fn dial(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// The head of the response, in lower case, and its body.
pub(crate) fn get(address: SocketAddr, path: &str, headers: &str) -> (String, Vec<u8>) {
    let mut stream = dial(address);
    let host =
        if headers.contains("Host:") { String::new() } else { format!("Host: {address}\r\n") };
    let request = format!("GET {path} HTTP/1.1\r\n{host}{headers}Connection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = Vec::new();
    _ = stream.read_to_end(&mut response);
    let body = response.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
    (String::from_utf8_lossy(&response[..body]).to_lowercase(), response.split_off(body))
}

impl Wire {
    pub(crate) fn open(address: SocketAddr, hello: Value) -> Self {
        let mut wire =
            Self(tungstenite::client(format!("ws://{address}/socket"), dial(address)).unwrap().0);
        wire.send(json!({ "hello": hello }));
        wire
    }

    pub(crate) fn send(&mut self, message: Value) {
        _ = self.0.send(Message::text(message.to_string()));
    }

    /// The next update, or the code and the reason that the socket was closed with.
    pub(crate) fn next(&mut self) -> Result<Value, (u16, String)> {
        loop {
            match self.0.read().unwrap() {
                Message::Text(text) => return Ok(serde_json::from_str(&text).unwrap()),
                Message::Close(Some(close)) => {
                    return Err((close.code.into(), close.reason.to_string()));
                }
                _ => {}
            }
        }
    }

    /// The body of the next update of this type that is as wanted.
    pub(crate) fn until(&mut self, kind: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let update = self.next().unwrap();
            if update["type"] == kind && wanted(&update["body"]) {
                return update["body"].clone();
            }
        }
    }

    pub(crate) fn closing(&mut self) -> (u16, String) {
        loop {
            if let Err(closing) = self.next() {
                return closing;
            }
        }
    }
}
