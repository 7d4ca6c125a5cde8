//! One WebSocket: a greeting, then inputs up and updates down. `docs/protocol.md` describes it.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use ponnuki_room::{Input, Seat, Update};
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};

use crate::limits::{Limits, PING_INTERVAL, SILENCE, TIME_TO_SPEAK};
use crate::listener::Caller;
use crate::outbox::Outbox;

const VERSION: u32 = 1;
/// A close frame has room for no more.
const MOST_REASON_BYTES: usize = 123;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum First {
    Hello(Hello),
}

/// A client's first message.
#[derive(Deserialize)]
pub(crate) struct Hello {
    version: u32,
    pub(crate) key: Option<String>,
}

/// What is behind a server's socket.
pub(crate) trait Site: Send + Sync + 'static {
    fn limits(&self) -> Limits;

    fn admit(&self, hello: &Hello, caller: &Caller, outbox: Outbox) -> Result<Seat, Farewell>;
}

/// Why a socket is closed. After a code from 4000 up, trying again is of no use.
#[derive(Clone, Debug)]
pub(crate) struct Farewell {
    code: u16,
    reason: String,
}

impl Farewell {
    fn new(code: u16, reason: impl Into<String>) -> Self {
        Self { code, reason: reason.into() }
    }

    pub(crate) fn not_admitted(reason: impl Into<String>) -> Self {
        Self::new(4003, reason)
    }

    pub(crate) fn too_slow() -> Self {
        Self::new(1013, "the connection is too slow to keep up")
    }

    fn gone() -> Self {
        Self::new(1001, "nothing has been heard for too long")
    }
}

pub(crate) fn upgrade(request: WebSocketUpgrade, caller: Caller, site: Arc<dyn Site>) -> Response {
    let limits = site.limits();
    // The default buffers, at 128 KB each, would be most of a busy server's memory.
    let request = request.read_buffer_size(1024).write_buffer_size(0);
    let request = request.max_message_size(limits.message).max_frame_size(limits.message);
    request.on_upgrade(move |mut socket| async move {
        let Err(Farewell { code, mut reason }) = converse(&mut socket, &caller, &*site).await;
        reason.truncate(reason.floor_char_boundary(MOST_REASON_BYTES));
        let close = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
        let parting = async {
            let _ = socket.send(close).await;
            // Closing with input unread would reset the connection, and lose the reason.
            while let Some(Ok(_)) = socket.recv().await {}
        };
        let _ = timeout(Duration::from_secs(2), parting).await;
    })
}

async fn converse(
    socket: &mut WebSocket,
    caller: &Caller,
    site: &dyn Site,
) -> Result<std::convert::Infallible, Farewell> {
    let limits = site.limits();
    let first = timeout(TIME_TO_SPEAK, receive(socket, limits)).await;
    let hello = greeting(&first.map_err(|_| Farewell::gone())??)?;
    let outbox = Outbox::new(limits.backlog);
    let seat = site.admit(&hello, caller, outbox.clone())?;

    let mut allowance = Allowance::new(limits);
    let mut pings = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
    let mut heard = Instant::now();
    // One input at a time: answers keep their order, and no client can pile up work.
    let mut awaiting_answer = false;
    loop {
        tokio::select! {
            biased;
            letter = outbox.next() => {
                let letter = letter?;
                awaiting_answer &= !letter.answers;
                send(socket, Message::text(letter.json)).await?;
            }
            message = receive(socket, limits), if !awaiting_answer => {
                heard = Instant::now();
                allowance.spend()?;
                match message? {
                    Message::Text(text) if text == r#""ping""# => {
                        send(socket, Message::text(r#"{"type":"pong"}"#)).await?;
                    }
                    Message::Text(text) => {
                        awaiting_answer = true;
                        match serde_json::from_str::<Input>(&text) {
                            Ok(input) => seat.send(input),
                            Err(error) => _ = outbox.post_update(&unreadable(&error)),
                        }
                    }
                    Message::Binary(_) => return Err(Farewell::new(1003, "messages are JSON text")),
                    _ => {}
                }
            }
            _ = pings.tick() => {
                if !awaiting_answer && heard.elapsed() > SILENCE {
                    return Err(Farewell::gone());
                }
                send(socket, Message::Ping(Default::default())).await?;
            }
        }
    }
}

fn greeting(message: &Message) -> Result<Hello, Farewell> {
    match message.to_text().ok().and_then(|text| serde_json::from_str(text).ok()) {
        Some(First::Hello(hello)) if hello.version == VERSION => Ok(hello),
        Some(First::Hello(Hello { version, .. })) => Err(Farewell::new(
            4001,
            format!("this server speaks version {VERSION} of the protocol, not {version}"),
        )),
        None => Err(Farewell::new(4000, r#"begin with {"hello": {"version": 1}}"#)),
    }
}

fn unreadable(error: &serde_json::Error) -> Update {
    let cause: String = error.to_string().chars().take(200).collect();
    Update::Refused(format!("that message can't be read: {cause}"))
}

async fn receive(socket: &mut WebSocket, limits: Limits) -> Result<Message, Farewell> {
    match socket.recv().await {
        Some(Ok(Message::Close(_))) | None => Err(Farewell::new(1000, "")),
        Some(Ok(message)) => Ok(message),
        // If it was the connection that failed, nobody will read this.
        Some(Err(_)) => Err(Farewell::new(
            1009,
            format!("a message is UTF-8 text of at most {} KB", limits.message >> 10),
        )),
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Farewell> {
    let sent = timeout(SILENCE, socket.send(message)).await;
    sent.ok().and_then(Result::ok).ok_or_else(Farewell::too_slow)
}

/// A bucket of messages that refills at a steady rate.
struct Allowance {
    limits: Limits,
    left: f64,
    at: Instant,
}

impl Allowance {
    fn new(limits: Limits) -> Self {
        Self { limits, left: limits.burst.into(), at: Instant::now() }
    }

    fn spend(&mut self) -> Result<(), Farewell> {
        let Limits { burst, rate, .. } = self.limits;
        let earned = std::mem::replace(&mut self.at, Instant::now()).elapsed().as_secs_f64();
        self.left = (self.left + earned * f64::from(rate)).min(burst.into()) - 1.0;
        if self.left < 0.0 {
            return Err(Farewell::new(1008, format!("send at most {rate} messages a second")));
        }
        Ok(())
    }
}
