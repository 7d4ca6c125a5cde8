//! One WebSocket: a greeting, then inputs up and updates down. `docs/protocol.md` describes it.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use ponnuki_client::protocol::{Hello, VERSION};
use ponnuki_room::Update;
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};

use crate::limits::{Allowance, Limits, PING_INTERVAL, SILENCE, TIME_TO_SPEAK};
use crate::listener::Caller;
use crate::outbox::Outbox;
use crate::site::Site;

/// A close frame has room for no more.
const MOST_REASON_BYTES: usize = 123;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum First {
    Hello(Hello),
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

    pub(crate) fn not_now(reason: impl Into<String>) -> Self {
        Self::new(1013, reason)
    }

    pub(crate) fn restarting() -> Self {
        Self::new(1012, "the game is being opened again")
    }

    pub(crate) fn too_slow() -> Self {
        Self::not_now("the connection is too slow to keep up")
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
        let Err(Farewell { code, mut reason }) = converse(&mut socket, &caller, site).await;
        if code > 1001 {
            tracing::info!(address = %caller.address, code, reason, "closed a socket");
        }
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
    site: Arc<dyn Site>,
) -> Result<std::convert::Infallible, Farewell> {
    let limits = site.limits();
    let first = timeout(TIME_TO_SPEAK, receive(socket, limits)).await;
    let hello = greeting(&first.map_err(|_| Farewell::gone())??)?;
    let outbox = Outbox::new(limits.backlog);
    let (theirs, caller) = (outbox.clone(), caller.clone());
    let admitted = tokio::task::spawn_blocking(move || site.admit(hello, &caller, theirs)).await;
    let mut visit = admitted.map_err(|_| Farewell::restarting())??;

    // Past the first allowance messages are refused, and past the second the client is dropped.
    let [mut allowance, mut patience] =
        [(); 2].map(|()| Allowance::new(limits.burst, limits.rate.into()));
    let too_fast = || format!("send at most {} messages a second", limits.rate);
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
                let is_allowed = allowance.spend();
                if !is_allowed && !patience.spend() {
                    return Err(Farewell::new(1008, too_fast()));
                }
                match message? {
                    Message::Text(text) if text == r#""ping""# => {
                        send(socket, Message::text(r#"{"type":"pong"}"#)).await?;
                    }
                    Message::Text(text) => {
                        awaiting_answer = true;
                        if !is_allowed {
                            outbox.post_update(&Update::Refused(too_fast()));
                        } else if let Err(error) = visit(&text) {
                            outbox.post_update(&unreadable(&error));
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
        Some(First::Hello(hello)) if (1..=VERSION).contains(&hello.version) => Ok(hello),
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
