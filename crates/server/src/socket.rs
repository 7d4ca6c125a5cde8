//! One WebSocket: a hello, then inputs in and updates out. `docs/protocol.md` describes it.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use ponnuki_wire::hello::{Hello, VERSION};
use ponnuki_words::{Language, server as words};
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};
use tungstenite::error::{Error, ProtocolError};

use crate::closing::Closing;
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

pub(crate) fn upgrade(request: WebSocketUpgrade, caller: Caller, site: Arc<dyn Site>) -> Response {
    let limits = site.limits();
    // The default buffers, at 128 KB each, would be most of a busy server's memory.
    let request = request.read_buffer_size(1024).write_buffer_size(0);
    let request = request.max_message_size(limits.message).max_frame_size(limits.message);
    request.on_upgrade(move |mut socket| async move {
        let hello = receive_hello(&mut socket, limits).await;
        let language = hello.as_ref().map_or(Language::ENGLISH, |hello| hello.language);
        let ending = async { exchange_messages(&mut socket, hello?, &caller, site).await };
        let Err(Closing { code, reason }) = ending.await;
        if code == Closing::DROPPED {
            return tracing::info!(address = %caller.address, "a socket was dropped");
        }
        if code > 1001 {
            tracing::info!(address = %caller.address, code, reason = reason.to_string(), "closed a socket");
        }
        let mut reason = reason.text(language);
        reason.truncate(reason.floor_char_boundary(MOST_REASON_BYTES));
        let close = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
        let close_handshake = async {
            let _ = socket.send(close).await;
            // Closing with input unread would reset the connection, and lose the reason.
            while let Some(Ok(_)) = socket.recv().await {}
        };
        let _ = timeout(Duration::from_secs(2), close_handshake).await;
    })
}

async fn exchange_messages(
    socket: &mut WebSocket,
    hello: Hello,
    caller: &Caller,
    site: Arc<dyn Site>,
) -> Result<std::convert::Infallible, Closing> {
    let limits = site.limits();
    let outbox = Outbox::new(limits.backlog, hello.language);
    let (theirs, caller) = (outbox.clone(), caller.clone());
    let admitted = tokio::task::spawn_blocking(move || site.admit(hello, &caller, theirs)).await;
    let mut visit = admitted.map_err(|_| Closing::reopening())??;

    // Past the first allowance messages are refused, and past the second the client is dropped.
    let [mut allowance, mut patience] =
        [(); 2].map(|()| Allowance::new(limits.burst, limits.rate.into()));
    let too_fast = || words::too_fast(limits.rate);
    let mut pings = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
    let mut heard = Instant::now();
    // One input at a time: answers keep their order, and no client can pile up work.
    let mut awaiting_answer = false;
    loop {
        let message = tokio::select! {
            biased;
            outgoing = outbox.next() => {
                let outgoing = outgoing?;
                awaiting_answer &= !outgoing.answers;
                send(socket, Message::text(outgoing.json)).await?;
                continue;
            }
            message = receive(socket, limits), if !awaiting_answer => message?,
            _ = pings.tick() => {
                if !awaiting_answer && heard.elapsed() > SILENCE {
                    return Err(Closing::silent());
                }
                send(socket, Message::Ping(Default::default())).await?;
                continue;
            }
        };
        heard = Instant::now();
        let is_allowed = allowance.spend();
        if !is_allowed && !patience.spend() {
            return Err(Closing::new(1008, too_fast()));
        }
        match message {
            Message::Text(text) if text == r#""ping""# => {
                send(socket, Message::text(r#"{"type":"pong"}"#)).await?;
            }
            Message::Text(text) => {
                awaiting_answer = true;
                if !is_allowed {
                    outbox.refuse(&too_fast());
                } else if let Err(error) = visit(&text) {
                    let cause: String = error.to_string().chars().take(200).collect();
                    outbox.refuse(&words::unreadable(cause));
                }
            }
            Message::Binary(_) => return Err(Closing::new(1003, words::not_text())),
            _ => {}
        }
    }
}

async fn receive_hello(socket: &mut WebSocket, limits: Limits) -> Result<Hello, Closing> {
    let first = timeout(TIME_TO_SPEAK, receive(socket, limits)).await;
    let message = first.map_err(|_| Closing::silent())??;
    match message.to_text().ok().and_then(|text| serde_json::from_str(text).ok()) {
        Some(First::Hello(hello)) if (1..=VERSION).contains(&hello.version) => Ok(hello),
        Some(First::Hello(Hello { version, .. })) => {
            Err(Closing::new(4001, words::other_version(VERSION, version)))
        }
        None => Err(Closing::new(4000, words::no_hello(r#"{"hello": {"version": 1}}"#))),
    }
}

async fn receive(socket: &mut WebSocket, limits: Limits) -> Result<Message, Closing> {
    match socket.recv().await {
        Some(Ok(Message::Close(_))) => Err(Closing::new(1000, ponnuki_words::verbatim(""))),
        Some(Ok(message)) => Ok(message),
        Some(Err(error)) => Err(match error.into_inner().downcast_ref() {
            Some(Error::Capacity(_) | Error::Utf8(_)) => {
                Closing::new(1009, words::too_long(limits.message >> 10))
            }
            Some(Error::Protocol(fault))
                if *fault != ProtocolError::ResetWithoutClosingHandshake =>
            {
                Closing::new(1002, words::unreadable(fault.to_string()))
            }
            _ => Closing::dropped(),
        }),
        None => Err(Closing::dropped()),
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Closing> {
    let sent = timeout(SILENCE, socket.send(message)).await;
    sent.map_err(|_| Closing::too_slow())?.map_err(|_| Closing::dropped())
}
