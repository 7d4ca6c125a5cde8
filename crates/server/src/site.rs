//! What is behind a server's socket, and the routes that every server has.

use std::sync::Arc;

use axum::extract::WebSocketUpgrade;
use axum::http::{HeaderMap, Uri};
use axum::routing::{MethodRouter, get};
use axum::{Extension, Router, middleware};
use ponnuki_client::protocol::Hello;
use ponnuki_room::{Input, Seat};

use crate::guard::{Hosts, guard};
use crate::limits::Limits;
use crate::listener::Caller;
use crate::outbox::Outbox;
use crate::socket::{self, Farewell};
use crate::{Port, ServeError, Server, assets};

pub(crate) trait Site: Send + Sync + 'static {
    fn limits(&self) -> Limits;

    /// Lets a caller in, and posts their first view. It may wait for the disk.
    fn admit(
        self: Arc<Self>,
        hello: Hello,
        caller: &Caller,
        outbox: Outbox,
    ) -> Result<Visit, Farewell>;
}

/// Takes each message of a caller who was let in, without waiting, and sees that it is answered.
/// Dropping it leaves.
pub(crate) type Visit = Box<dyn FnMut(&str) -> serde_json::Result<()> + Send>;

pub(crate) fn visit(seat: Seat) -> Visit {
    Box::new(move |text| serde_json::from_str::<Input>(text).map(|input| seat.send(input)))
}

/// A route to one file of `web/`.
pub(crate) fn page<S: Clone + Send + Sync + 'static>(name: &'static str) -> MethodRouter<S> {
    get(async move |headers: HeaderMap| assets::respond(name, &headers))
}

pub(crate) fn board_page() -> Router {
    Router::new().route("/", page("index.html"))
}

impl Server {
    /// Serves `pages`, the socket and the files of `web/`. `after` follows the link's last slash.
    pub(crate) fn of_site(
        port: Port,
        site: Arc<dyn Site>,
        pages: Router,
        hosts: Hosts,
        after: &str,
    ) -> Result<Self, ServeError> {
        let (limits, link) = (site.limits(), port.link() + after);
        let socket = async move |Extension(caller), request: WebSocketUpgrade| {
            socket::upgrade(request, caller, site)
        };
        let routes = pages
            .route("/socket", get(socket))
            .fallback(get(async |uri: Uri, headers: HeaderMap| {
                assets::respond(uri.path().trim_start_matches('/'), &headers)
            }))
            .layer(middleware::from_fn_with_state(hosts, guard));
        Self::start(port, routes, limits, link)
    }
}
