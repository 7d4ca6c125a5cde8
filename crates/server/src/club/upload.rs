//! `POST /upload`: one request to the lobby that holds a file, and so is too long for the socket.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use ponnuki_club::Refusal;
use ponnuki_wire::hello::Hello;
use ponnuki_words::{Language, Message, class as words, server};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::site::ClubSite;
use crate::closing::Closing;
use crate::listener::Caller;
use crate::lock::lock;
use crate::outbox::Outbox;
use crate::site::Site;

/// Room for a file of 1 MB, in base 64.
const MOST_BYTES: usize = 1_400_000;
const TIME_TO_SEND: Duration = Duration::from_secs(60);

/// The key in a request's `Authorization` header.
pub(super) fn bearer(headers: &HeaderMap) -> Option<String> {
    let (scheme, key) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| key.to_owned())
}

/// The member visits the lobby for as long as this takes, so the club judges it like any request.
/// The response lists the updates that they were sent, and last its answer.
pub(super) async fn upload(
    State(site): State<Arc<ClubSite>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, (StatusCode, String)> {
    let asked = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let language = asked.and_then(Language::nearest).unwrap_or_default();
    let refusal = |code, why: Message| (code, why.text(language));
    let closed = |closing: Closing| refusal(StatusCode::FORBIDDEN, closing.reason);
    let mut hello = Hello::default();
    hello.key = Some(bearer(&headers).ok_or_else(|| closed(Refusal::NotAMember.into()))?);
    (hello.lobby, hello.changes) = (true, true);
    let outbox = Outbox::new(site.limits().backlog, language);
    let (admitting, theirs) = (site.clone(), outbox.clone());
    let admitted = spawn_blocking(move || admitting.admit(hello, &caller, theirs)).await;
    let mut visit = admitted.map_err(|_| Closing::reopening()).flatten().map_err(closed)?;

    let body = timeout(TIME_TO_SEND, to_bytes(body, MOST_BYTES)).await.ok().and_then(Result::ok);
    let body = body.ok_or_else(|| {
        refusal(StatusCode::PAYLOAD_TOO_LARGE, server::too_long(MOST_BYTES >> 10))
    })?;
    if !lock(&site.uploads).spend() {
        return Err(refusal(StatusCode::TOO_MANY_REQUESTS, words::too_many_uploads()));
    }
    visit(&String::from_utf8_lossy(&body)).map_err(|error| {
        let cause: String = error.to_string().chars().take(200).collect();
        refusal(StatusCode::BAD_REQUEST, server::unreadable(cause))
    })?;
    let mut updates = Vec::new();
    loop {
        let update = outbox.next().await.map_err(closed)?;
        updates.push(update.json);
        if update.answers {
            return Ok(([(CONTENT_TYPE, "application/json")], format!("[{}]", updates.join(",")))
                .into_response());
        }
    }
}
