//! One's own board, which every tab shares.

use std::sync::Arc;
use std::thread;

use ponnuki_client::protocol::Hello;
use ponnuki_room::{Link, Room};
use ponnuki_store::KeyHash;
use ponnuki_table::Viewer;

use crate::guard::Hosts;
use crate::limits::Limits;
use crate::listener::Caller;
use crate::outbox::Outbox;
use crate::site::{Site, Visit, board_page, visit};
use crate::socket::Farewell;
use crate::{Port, ServeError, Server, account, keys};

struct OwnBoard {
    join: Box<dyn Fn(Outbox) -> Result<Visit, Farewell> + Send + Sync>,
    /// Needed when other machines can connect, since a board reads and writes its owner's files.
    key: Option<KeyHash>,
}

impl Server {
    /// Serves the browser board over `room`. Off loopback, its link holds a key.
    ///
    /// # Errors
    ///
    /// If the system has no threads or randomness to give.
    pub fn board(port: Port, room: Room) -> Result<Self, ServeError> {
        Self::own(port, move |outbox| Ok(visit(room.join(Viewer::Board, outbox.deliverer()))))
    }

    /// Serves the browser board over a game that may be elsewhere. Each tab gets a link from
    /// `join`, or is told its reason and tries again.
    ///
    /// # Errors
    ///
    /// As [`board`](Self::board).
    pub fn relay(
        port: Port,
        join: impl Fn() -> Result<Link, String> + Send + Sync + 'static,
    ) -> Result<Self, ServeError> {
        Self::own(port, move |outbox| {
            let Link { mut send, updates } = join().map_err(Farewell::not_now)?;
            let deliver = outbox.deliverer();
            thread::spawn(move || updates.iter().all(deliver));
            Ok(Box::new(move |text| serde_json::from_str(text).map(&mut send)))
        })
    }

    fn own(
        port: Port,
        join: impl Fn(Outbox) -> Result<Visit, Farewell> + Send + Sync + 'static,
    ) -> Result<Self, ServeError> {
        let key = (!port.address().ip().is_loopback()).then(keys::new_key).transpose()?;
        let fragment = key.as_ref().map_or_else(String::new, |key| format!("#{key}"));
        let site = Arc::new(OwnBoard { join: Box::new(join), key: key.as_deref().map(keys::hash) });
        Self::of_site(port, site, board_page(), Hosts::Numeric, &fragment)
    }
}

impl Site for OwnBoard {
    fn limits(&self) -> Limits {
        Limits::OWN_BOARD
    }

    fn admit(
        self: Arc<Self>,
        hello: Hello,
        caller: &Caller,
        outbox: Outbox,
    ) -> Result<Visit, Farewell> {
        let refusal = match self.key {
            Some(_) if hello.key.as_deref().map(keys::hash) == self.key => None,
            Some(_) => Some("use the whole link that the program printed"),
            None => account::is_someone_elses(caller)
                .then_some("this board belongs to another user of this machine"),
        };
        refusal.map_or_else(|| (self.join)(outbox), |reason| Err(Farewell::not_admitted(reason)))
    }
}
