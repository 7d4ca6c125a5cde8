//! A club's routes, beside its socket.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use ponnuki_club::Refusal;
use ponnuki_store::{ClubStore, StoreError};
use ponnuki_words::club as words;
use tokio::task::spawn_blocking;

use super::disk::member_with_key;
use super::failure::logged;
use super::mail::{Counts, Mail};
use super::site::ClubSite;
use super::upload::{bearer, upload};
use crate::assets;
use crate::routes::page;

pub(super) fn routes(site: Arc<ClubSite>) -> Router {
    Router::new()
        .route("/", page("club/index.html"))
        .route("/game/{name}", get(game))
        .route("/teach/{number}", page("index.html"))
        .route("/lessons", page("index.html"))
        .route("/lessons/{number}", page("index.html"))
        .route("/upload", post(upload))
        .route("/go.players", get(directory))
        .route("/health", get(health))
        .with_state(site)
}

/// `/game/12` is the board, and `/game/12.sgf` the record.
async fn game(
    State(site): State<Arc<ClubSite>>,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Response {
    let number = name.strip_suffix(".sgf");
    // The page's own modules are in a folder of the same name.
    let Ok(id) = number.unwrap_or(&name).parse() else {
        return assets::respond(&format!("game/{name}"), &headers);
    };
    if number.is_none() {
        return assets::respond("index.html", &headers);
    }
    let record =
        move |store: &ClubStore| Ok(store.game(id)?.map(|game| game.stored.record().to_sgf()));
    download(site, &headers, "application/x-go-sgf", format!("game-{id}.sgf"), record).await
}

async fn directory(State(site): State<Arc<ClubSite>>, headers: HeaderMap) -> Response {
    let text = |store: &ClubStore| {
        Ok(Some(store.directory()?.into_iter().map(|line| line + "\n").collect()))
    };
    download(site, &headers, "text/plain; charset=utf-8", "go.players".to_owned(), text).await
}

async fn download(
    site: Arc<ClubSite>,
    request: &HeaderMap,
    kind: &'static str,
    name: String,
    text: impl FnOnce(&ClubStore) -> Result<Option<String>, StoreError> + Send + 'static,
) -> Response {
    let key = bearer(request);
    on_blocking_thread(move || {
        let member = match key.map(|key| member_with_key(&site.store, &key)) {
            None | Some(Err(Refusal::UnknownKey)) => None,
            Some(found) => Some(found?),
        };
        if !site.may_look(member.as_ref()).map_err(logged)? {
            let advice = words::page_members_only().to_string();
            return Ok((StatusCode::FORBIDDEN, advice).into_response());
        }
        let attachment = format!("attachment; filename=\"{name}\"");
        let headers =
            [(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, &attachment), (CACHE_CONTROL, "no-store")];
        Ok(text(&site.store)
            .map_err(logged)?
            .map_or_else(not_found, |text| (headers, text).into_response()))
    })
    .await
}

/// Answers 200 if the club is running, its database can be read, and the last write succeeded.
async fn health(State(site): State<Arc<ClubSite>>) -> Response {
    on_blocking_thread(move || {
        let members = site.store.member_count().map_err(logged)?;
        let Counts { games, sockets } = site.club.ask(Mail::Count)?;
        let (code, status) = match site.store.is_failing() {
            false => (StatusCode::OK, "ok"),
            true => (StatusCode::SERVICE_UNAVAILABLE, "can't write"),
        };
        let body = serde_json::json!({
            "status": status, "version": env!("CARGO_PKG_VERSION"),
            "members": members, "games": games, "sockets": sockets,
        });
        let headers = [(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")];
        Ok((code, headers, format!("{body}\n")).into_response())
    })
    .await
}

async fn on_blocking_thread(
    work: impl FnOnce() -> Result<Response, Refusal> + Send + 'static,
) -> Response {
    match spawn_blocking(work).await {
        Ok(Ok(response)) => response,
        Ok(Err(why)) => (StatusCode::SERVICE_UNAVAILABLE, why.to_string()).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

fn not_found() -> Response {
    (StatusCode::NOT_FOUND, words::page_no_such_game().to_string()).into_response()
}
