//! Takes a socket's hello and its messages to the club.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ponnuki_club::{Config, Destination, Input, VisitorId};
use ponnuki_store::{ClubStore, GameId, Member, StoreError};
use ponnuki_table::Command;
use ponnuki_wire::hello::Hello;

use super::disk;
use super::mail::{Line, Mail, Mailbox};
use crate::closing::Closing;
use crate::limits::Limits;
use crate::listener::{Caller, subscriber};
use crate::lock::lock;
use crate::outbox::Outbox;
use crate::site::{Site, Visit};

pub(super) struct ClubSite {
    pub(super) store: Arc<ClubStore>,
    pub(super) club: Mailbox,
    limits: Limits,
    next_visitor: AtomicU64,
}

impl ClubSite {
    pub(super) fn new(limits: Limits, store: Arc<ClubStore>, club: Mailbox) -> Self {
        Self { store, club, limits, next_visitor: AtomicU64::new(0) }
    }

    /// Whether a member, or someone who is none, may see the club's members and games.
    pub(super) fn may_look(&self, viewer: Option<&Member>) -> Result<bool, StoreError> {
        Ok(Config::from(self.store.settings()?).may_look(viewer))
    }
}

/// Tells the club that a visitor has left, when it is dropped.
struct Presence {
    club: Mailbox,
    visitor: VisitorId,
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.club.tell(Input::Left(self.visitor));
    }
}

impl Site for ClubSite {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn admit(
        self: Arc<Self>,
        hello: Hello,
        caller: &Caller,
        outbox: Outbox,
    ) -> Result<Visit, Closing> {
        let member = hello.key.map(|key| disk::member_with_key(&self.store, &key)).transpose()?;
        let to = match hello.game {
            _ if hello.lobby && hello.changes => Destination::LobbyChanges,
            _ if hello.lobby => Destination::Lobby,
            Some(game) => Destination::Game(GameId(game)),
            None => Destination::OwnGame,
        };
        let visitor = VisitorId(self.next_visitor.fetch_add(1, Ordering::Relaxed));
        let presence = Presence { club: self.club.clone(), visitor };
        let input = Input::Arrived { visitor, member, address: subscriber(caller.address), to };
        let line = Line { outbox, muted: Arc::default() };
        let seat = self.club.ask(|reply| Mail::Arrival {
            input,
            visitor,
            line: line.clone(),
            reply,
        })??;
        Ok(Box::new(move |text| {
            let Presence { club, visitor } = &presence;
            match &seat {
                Some(seat) => {
                    let input = serde_json::from_str(text)?;
                    match lock(&line.muted).as_ref().filter(|_| is_chat(&input)) {
                        Some(why) => line.outbox.refuse(&why.message()),
                        None => seat.send(input),
                    }
                }
                None => club.tell(Input::Request(*visitor, serde_json::from_str(text)?)),
            }
            Ok(())
        }))
    }
}

fn is_chat(input: &ponnuki_wire::Input) -> bool {
    matches!(input, ponnuki_wire::Input::Game(request) if matches!(request.command, Command::Say { .. }))
}
