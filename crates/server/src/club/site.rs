//! Takes a socket's hello and its messages to the club.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use ponnuki_club::{Config, Destination, Input, Refusal, VisitorId};
use ponnuki_store::{ClubStore, GameId, Member, StoreError};
use ponnuki_table::Command;
use ponnuki_wire::Edit;
use ponnuki_wire::hello::Hello;

use super::classrooms::Classrooms;
use super::computers::Computers;
use super::disk;
use super::mail::{Line, Mail, Mailbox};
use crate::closing::Closing;
use crate::limits::{Allowance, Limits};
use crate::listener::{Caller, subscriber};
use crate::lock::lock;
use crate::outbox::Outbox;
use crate::site::{Site, Visit};

const UPLOADS_AT_ONCE: u32 = 30;
const UPLOADS_A_SECOND: f64 = 1.0;

pub(super) struct ClubSite {
    pub(super) store: Arc<ClubStore>,
    pub(super) club: Mailbox,
    /// The files that the whole club may still upload just now. Reading one holds up its other changes.
    pub(super) uploads: Mutex<Allowance>,
    classrooms: Classrooms,
    limits: Limits,
    next_visitor: AtomicU64,
}

impl ClubSite {
    pub(super) fn new(
        limits: Limits,
        store: Arc<ClubStore>,
        club: Mailbox,
        computers: Computers,
    ) -> Self {
        let uploads = Mutex::new(Allowance::new(UPLOADS_AT_ONCE, UPLOADS_A_SECOND));
        let classrooms = Classrooms::new(store.clone(), computers);
        Self { store, club, uploads, classrooms, limits, next_visitor: AtomicU64::new(0) }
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
            _ if hello.lessons || hello.teaching_board.is_some() => Destination::Class,
            Some(game) => Destination::Game(GameId(game)),
            None => Destination::OwnGame,
        };
        let learner = member.clone().filter(|member| !member.is_guest);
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
        let outbox = line.outbox.clone();
        let class = match (to, hello.teaching_board, &learner) {
            (Destination::Class, Some(id), _) => {
                Some(self.classrooms.attend(id, learner.as_ref(), outbox)?)
            }
            (Destination::Class, None, Some(member)) => {
                Some(self.classrooms.learn(member.id, hello.assignment, outbox)?)
            }
            (Destination::Class, None, None) => return Err(Refusal::NotAMember.into()),
            _ => None,
        };
        if let Some((seat, member)) = seat.as_ref().zip(learner) {
            seat.keep_progress(self.classrooms.progress_of(member.id));
        }
        Ok(Box::new(move |text| {
            let Presence { club, visitor } = &presence;
            match seat.as_ref().or(class.as_ref().map(|class| &class.seat)) {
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

/// On a teaching board, a comment is read by all just as chat is.
fn is_chat(input: &ponnuki_wire::Input) -> bool {
    match input {
        ponnuki_wire::Input::Game(request) => matches!(request.command, Command::Say { .. }),
        ponnuki_wire::Input::Edit(edit) => matches!(edit, Edit::Comment { .. } | Edit::Info { .. }),
        _ => false,
    }
}
