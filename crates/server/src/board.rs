//! One's own board, which every tab shares.

use std::sync::Arc;
use std::thread;

use ponnuki_room::{Link, Room};
use ponnuki_store::KeyHash;
use ponnuki_table::Viewer;
use ponnuki_wire::hello::Hello;
use ponnuki_words::{Language, server as words, verbatim};

use crate::closing::Closing;
use crate::error::ServeError;
use crate::guard::Hosts;
use crate::limits::Limits;
use crate::listener::{Caller, Server};
use crate::outbox::Outbox;
use crate::port::Port;
use crate::routes::board_page;
use crate::site::{Site, Visit, visit};
use crate::{account, keys};

struct OwnBoard {
    join: Box<dyn Fn(Outbox) -> Result<Visit, Closing> + Send + Sync>,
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
        let room = Arc::new(room);
        let own_room = Some(room.clone());
        let join = move |outbox: Outbox| {
            Ok(visit(room.join_in(Viewer::Board, outbox.language(), outbox.deliverer())))
        };
        let mut server = Self::own(port, join)?;
        server.own_room = own_room;
        Ok(server)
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
        Self::relay_by_language(port, move |_| join())
    }

    /// Like [`relay`](Self::relay), but `join` is told the language of the tab.
    ///
    /// # Errors
    ///
    /// As [`board`](Self::board).
    pub fn relay_by_language(
        port: Port,
        join: impl Fn(Language) -> Result<Link, String> + Send + Sync + 'static,
    ) -> Result<Self, ServeError> {
        Self::own(port, move |outbox| {
            let Link { mut send, updates } =
                join(outbox.language()).map_err(|reason| Closing::not_now(verbatim(reason)))?;
            let deliver = outbox.deliverer();
            thread::spawn(move || updates.iter().all(deliver));
            Ok(Box::new(move |text| serde_json::from_str(text).map(&mut send)))
        })
    }

    fn own(
        port: Port,
        join: impl Fn(Outbox) -> Result<Visit, Closing> + Send + Sync + 'static,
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
    ) -> Result<Visit, Closing> {
        let refusal = match self.key {
            Some(_) if hello.key.as_deref().map(keys::hash) == self.key => None,
            Some(_) => Some(words::wrong_key()),
            None => account::is_someone_elses(caller).then(words::another_users_board),
        };
        refusal.map_or_else(|| (self.join)(outbox), |reason| Err(Closing::not_admitted(reason)))
    }
}
