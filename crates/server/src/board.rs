//! One's own board: a single room, which every tab shares.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::WebSocketUpgrade;
use axum::http::{HeaderMap, Uri};
use axum::routing::get;
use axum::{Extension, Router, middleware};
use ponnuki_room::{Room, Seat};
use ponnuki_table::Viewer;
use ring::rand::{SecureRandom, SystemRandom};

use crate::guard::{Hosts, guard};
use crate::limits::Limits;
use crate::listener::Caller;
use crate::outbox::Outbox;
use crate::socket::{self, Farewell, Hello, Site};
use crate::{Port, ServeError, Server, account, assets};

struct OwnBoard {
    room: Room,
    /// Needed when other machines can connect, since a board reads and writes its owner's files.
    key: Option<String>,
}

impl Server {
    /// Serves the browser board over `room`. Off loopback, its link holds a key.
    ///
    /// # Errors
    ///
    /// If the system has no threads or randomness to give.
    pub fn board(port: Port, room: Room) -> Result<Self, ServeError> {
        let mut address = port.address();
        let key = (!address.ip().is_loopback()).then(new_key).transpose()?;
        if address.ip().is_unspecified() {
            address = SocketAddr::new(Ipv4Addr::LOCALHOST.into(), address.port());
        }
        let fragment = key.as_ref().map_or_else(String::new, |key| format!("#{key}"));
        let site: Arc<dyn Site> = Arc::new(OwnBoard { room, key });
        let socket = async move |Extension(caller), request: WebSocketUpgrade| {
            socket::upgrade(request, caller, site)
        };
        let routes = Router::new()
            .route("/", get(async |headers: HeaderMap| assets::respond("index.html", &headers)))
            .route("/socket", get(socket))
            .fallback(get(async |uri: Uri, headers: HeaderMap| {
                assets::respond(uri.path().trim_start_matches('/'), &headers)
            }))
            .layer(middleware::from_fn_with_state(Hosts::Numeric, guard));
        Self::start(port, routes, Limits::OWN_BOARD, format!("http://{address}/{fragment}"))
    }
}

fn new_key() -> io::Result<String> {
    let mut bytes = [0; 16];
    SystemRandom::new().fill(&mut bytes).map_err(|_| io::Error::other("there is no randomness"))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

impl Site for OwnBoard {
    fn limits(&self) -> Limits {
        Limits::OWN_BOARD
    }

    fn admit(&self, hello: &Hello, caller: &Caller, outbox: Outbox) -> Result<Seat, Farewell> {
        let refusal = match &self.key {
            Some(key) => (hello.key.as_ref() != Some(key)).then_some("use the whole link"),
            None => account::is_someone_elses(caller.peer, caller.local)
                .then_some("this board belongs to another user of this machine"),
        };
        match refusal {
            Some(reason) => Err(Farewell::not_admitted(reason)),
            None => Ok(self.room.join(Viewer::Board, move |update| outbox.post_update(&update))),
        }
    }
}
