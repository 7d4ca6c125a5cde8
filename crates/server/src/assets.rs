//! The files of `web/`, which are kept compressed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;

use axum::body::Bytes;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::read::GzDecoder;

use crate::packing::media_type;

#[cfg(embedded)]
fn gzipped(name: &str) -> Option<Bytes> {
    static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));
    FILES.iter().find(|file| file.0 == name).map(|file| Bytes::from_static(file.1))
}

/// A debug build reads the checkout that it was built in, or the one that `PONNUKI_SOURCE` names.
#[cfg(not(embedded))]
fn gzipped(name: &str) -> Option<Bytes> {
    let checkout = std::env::var("PONNUKI_SOURCE").map(|it| format!("{it}/crates/server"));
    let folder = checkout.as_deref().unwrap_or(env!("CARGO_MANIFEST_DIR"));
    let bytes = std::fs::read(format!("{folder}/web/{name}")).ok()?;
    crate::packing::gzip(&bytes).ok().map(Bytes::from)
}

/// The file of this name under `web/`. A browser asks each time whether its copy is still good.
pub(crate) fn respond(name: &str, request: &HeaderMap) -> Response {
    let Some((kind, packed)) = media_type(name).and_then(|kind| Some((kind, gzipped(name)?)))
    else {
        return (StatusCode::NOT_FOUND, ponnuki_words::server::page_not_found().to_string())
            .into_response();
    };
    let says = |header, wanted: &str| {
        request
            .get(header)
            .and_then(|value| value.to_str().ok())
            .is_some_and(|v| v.contains(wanted))
    };
    let mut hasher = DefaultHasher::new();
    packed.hash(&mut hasher);
    let tag = format!("W/\"{:016x}\"", hasher.finish());
    let headers = [
        (CONTENT_TYPE, kind),
        (CACHE_CONTROL, "no-cache"),
        (VARY, "Accept-Encoding"),
        (ETAG, tag.as_str()),
    ];
    if says(IF_NONE_MATCH, &tag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    if says(ACCEPT_ENCODING, "gzip") {
        return (headers, [(CONTENT_ENCODING, "gzip")], packed).into_response();
    }
    let mut plain = Vec::new();
    match GzDecoder::new(&packed[..]).read_to_end(&mut plain) {
        Ok(_) => (headers, plain).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
