//! A club's routes, beside its socket.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::header::{AUTHORIZATION, CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use ponnuki_store::StoreError;
use tokio::task::spawn_blocking;

use super::{Club, store_failed};
use crate::site::page;
use crate::{assets, lock};

pub(super) fn routes(club: Arc<Club>) -> Router {
    Router::new()
        .route("/", page("club/index.html"))
        .route("/game/{name}", get(game))
        .route("/go.players", get(directory))
        .route("/health", get(health))
        .with_state(club)
}

/// `/game/12` is the board, and `/game/12.sgf` the record.
async fn game(
    State(club): State<Arc<Club>>,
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
        move |club: &Club| Ok(club.store().game(id)?.map(|game| game.stored.record().to_sgf()));
    download(club, &headers, "application/x-go-sgf", format!("game-{id}.sgf"), record).await
}

async fn directory(State(club): State<Arc<Club>>, headers: HeaderMap) -> Response {
    let text = |club: &Club| {
        Ok(Some(club.store().directory()?.into_iter().map(|line| line + "\n").collect()))
    };
    download(club, &headers, "text/plain; charset=utf-8", "go.players".to_owned(), text).await
}

async fn download(
    club: Arc<Club>,
    request: &HeaderMap,
    kind: &'static str,
    name: String,
    text: impl FnOnce(&Club) -> Result<Option<String>, StoreError> + Send + 'static,
) -> Response {
    let key =
        request.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    let key = key.map(str::to_owned);
    from_store(move || {
        if club.invite_only && club.member_with(key.as_deref())?.is_none() {
            let advice = "Only members may have this. Send `Authorization: Bearer KEY`.";
            return Ok((StatusCode::FORBIDDEN, advice).into_response());
        }
        let attachment = format!("attachment; filename=\"{name}\"");
        let headers =
            [(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, &attachment), (CACHE_CONTROL, "no-store")];
        Ok(text(&club)?.map_or_else(not_found, |text| (headers, text).into_response()))
    })
    .await
}

/// Well if the database can be read, and the last write to it succeeded.
async fn health(State(club): State<Arc<Club>>) -> Response {
    from_store(move || {
        let members = club.store().member_count()?;
        let games = lock(&club.hall.games)
            .values()
            .filter(|game| lock(&game.listing).result.is_none())
            .count();
        let sockets: usize = lock(&club.sessions).values().map(|theirs| theirs.len()).sum();
        let (code, status) = match club.store().is_failing() {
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

async fn from_store(
    work: impl FnOnce() -> Result<Response, StoreError> + Send + 'static,
) -> Response {
    match spawn_blocking(work).await {
        Ok(Ok(response)) => response,
        Ok(Err(error)) => (StatusCode::SERVICE_UNAVAILABLE, store_failed(&error)).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "This club has no such game.").into_response()
}
