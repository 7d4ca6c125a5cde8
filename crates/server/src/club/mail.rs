//! How other threads reach the thread that owns the club.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use ponnuki_club::{Game, Input, RatingChanges, Refusal, VisitorId};
use ponnuki_room::Seat;
use ponnuki_store::GameId;
use ponnuki_table::Table;
use ponnuki_wire::lobby::OrganiserAct;

use crate::outbox::Outbox;

/// A visitor who is let in has a seat at a game, or none if they are in the lobby.
pub(super) type Admitted = Result<Option<Seat>, Refusal>;

/// The way to a visitor's socket.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) outbox: Outbox,
    /// Why their chat is refused, if it is.
    pub(super) muted: Arc<Mutex<Option<Refusal>>>,
}

pub(super) enum Mail {
    /// An input whose sender waits for no reply.
    Input(Input),
    /// An [`Input::Arrived`], with the way to that visitor's socket.
    Arrival {
        input: Input,
        visitor: VisitorId,
        line: Line,
        reply: Sender<Admitted>,
    },
    Ending(GameId, Box<Table>, Sender<RatingChanges>),
    Rematch(GameId, Box<Table>, Sender<Result<Box<Game>, Refusal>>),
    Order(Option<OrganiserAct>, Sender<Result<(), Refusal>>),
    Count(Sender<Counts>),
    Stop,
}

pub(super) struct Counts {
    pub(super) games: usize,
    pub(super) sockets: usize,
}

#[derive(Clone)]
pub(super) struct Mailbox(Sender<Mail>);

impl Mailbox {
    pub(super) fn new() -> (Self, Receiver<Mail>) {
        let (sender, inbox) = mpsc::channel();
        (Self(sender), inbox)
    }

    /// Never waits. Once the club has closed, nothing comes of it.
    pub(super) fn send(&self, mail: Mail) {
        let _ = self.0.send(mail);
    }

    pub(super) fn tell(&self, input: Input) {
        self.send(Mail::Input(input));
    }

    /// Sends mail that holds the way back, and waits for the reply.
    pub(super) fn ask<T>(&self, mail: impl FnOnce(Sender<T>) -> Mail) -> Result<T, Refusal> {
        let (reply, replies) = mpsc::channel();
        self.send(mail(reply));
        replies.recv().map_err(|_| Refusal::Closing)
    }
}
