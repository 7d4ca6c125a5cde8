//! The thread that owns the club: it feeds it inputs, and carries out its effects.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use ponnuki_club::{Club, Effect, Game, Input, RatingChanges, Refusal, VisitorId};
use ponnuki_room::{Room, Ruling, SharedGame};
use ponnuki_store::{ClubStore, GameId};
use ponnuki_wire::Update;

use super::computers::Computers;
use super::disk::{self, Disk};
use super::game_storage::{ClubGameStorage, Services};
use super::mail::{Admitted, Counts, Line, Mail, Mailbox};
use super::queries;
use super::time_used::TimeUsed;
use super::worker::Worker;
use crate::lock::lock;
use crate::outbox::Outbox;

/// The fields are dropped in this order. Closing a room waits for it, so whatever a room may be
/// waiting on goes first, and what it writes through goes last.
pub(super) struct Runner {
    club: Club,
    started: Instant,
    computers: Computers,
    inbox: Receiver<Mail>,
    lines: HashMap<VisitorId, Line>,
    /// The sockets and the rooms that are waiting for the club's reply.
    arrivals: HashMap<VisitorId, Sender<Admitted>>,
    endings: HashMap<GameId, Sender<RatingChanges>>,
    rematches: HashMap<GameId, Sender<Result<Box<Game>, Refusal>>>,
    order: Option<Sender<Result<(), Refusal>>>,
    rooms: HashMap<GameId, Room>,
    /// Closes rooms and loads games, so a game is never loaded while its last room may still write.
    loader: Worker,
    /// Reads the long lists, which must hold up neither games nor writes.
    reader: Worker,
    writer: Worker,
    disk: Arc<Disk>,
    services: Services,
}

impl Runner {
    pub(super) fn new(
        club: Club,
        store: Arc<ClubStore>,
        disk: Disk,
        computers: Computers,
    ) -> (Self, Mailbox) {
        let (mailbox, inbox) = Mailbox::new();
        let time_used = Arc::new(TimeUsed::new(store.clone()));
        let runner = Self {
            club,
            started: Instant::now(),
            computers,
            inbox,
            lines: HashMap::new(),
            arrivals: HashMap::new(),
            endings: HashMap::new(),
            rematches: HashMap::new(),
            order: None,
            rooms: HashMap::new(),
            loader: Worker::start(),
            reader: Worker::start(),
            writer: Worker::start(),
            disk: Arc::new(disk),
            services: Services { store, time_used, club: mailbox.clone() },
        };
        (runner, mailbox)
    }

    /// Runs until it is sent [`Mail::Stop`].
    pub(super) fn run(mut self) {
        loop {
            let wait = self.club.next_tick().saturating_sub(self.started.elapsed());
            let input = match self.inbox.recv_timeout(wait) {
                Err(_) => Input::Tick,
                Ok(Mail::Input(input)) => input,
                Ok(Mail::Arrival { input, visitor, line, reply }) => {
                    self.lines.insert(visitor, line);
                    self.arrivals.insert(visitor, reply);
                    input
                }
                Ok(Mail::Ending(game, table, reply)) => {
                    self.endings.insert(game, reply);
                    Input::Ending(game, table)
                }
                Ok(Mail::Rematch(game, table, reply)) => {
                    self.rematches.insert(game, reply);
                    Input::RematchAgreed(game, table)
                }
                Ok(Mail::Order(act, reply)) => {
                    self.order = Some(reply);
                    Input::Order(act)
                }
                Ok(Mail::Count(reply)) => {
                    let (games, sockets) = (self.club.games_in_play(), self.club.visitors());
                    let _ = reply.send(Counts { games, sockets });
                    continue;
                }
                Ok(Mail::Stop) => return,
            };
            self.step(input);
        }
    }

    pub(super) fn step(&mut self, input: Input) {
        if let Input::Left(visitor) = input {
            self.lines.remove(&visitor);
        }
        for effect in self.club.step(self.started.elapsed(), input) {
            self.carry_out(effect);
        }
    }

    /// Returns `None` if the effect was for a socket or a room that has gone.
    fn carry_out(&mut self, effect: Effect) -> Option<()> {
        match effect {
            Effect::EnterLobby(visitor) => self.arrivals.remove(&visitor)?.send(Ok(None)).ok()?,
            Effect::Seat(visitor, game, place) => {
                let outbox = self.outbox(visitor)?.clone();
                let sit = |room: &Room| room.sit_in(place, outbox.language(), outbox.deliverer());
                let seat = self.rooms.get(&game).map(sit).map(Some);
                self.arrivals.remove(&visitor)?.send(seat.ok_or(Refusal::RoomClosed)).ok()?;
            }
            Effect::TurnAway(visitor, why) => match self.arrivals.remove(&visitor) {
                Some(reply) => reply.send(Err(why)).ok()?,
                None => self.outbox(visitor)?.close(why.into()),
            },
            Effect::Show(visitor, update) => _ = self.outbox(visitor)?.post(&update, false),
            Effect::Answer(visitor, outcome) => answer(self.outbox(visitor)?, outcome),
            Effect::AnswerOrder(outcome) => self.order.take()?.send(outcome).ok()?,
            Effect::Mute(visitor, why) => *lock(&self.lines.get(&visitor)?.muted) = why,
            Effect::Query(visitor, query) => {
                let outbox = self.outbox(visitor)?.clone();
                let store = self.services.store.clone();
                self.reader.give(move || {
                    let updates = queries::answer(&store, query, outbox.language());
                    let post = |update| _ = outbox.post(&update, false);
                    answer(&outbox, updates.map(|updates| updates.into_iter().for_each(post)));
                });
            }
            Effect::Store(change) => {
                let disk = self.disk.clone();
                self.on_disk(&self.writer, move |_| Input::Stored(disk.store_change(change)));
            }
            Effect::LoadGame(id) => {
                self.on_disk(&self.loader, move |store| Input::Loaded(id, disk::load(store, id)));
            }
            Effect::OpenRoom(game) => self.open_room(*game),
            Effect::CloseRoom(game) => {
                let room = self.rooms.remove(&game)?;
                self.loader.give(|| drop(room));
            }
            Effect::EndGame(game, outcome) => {
                self.rooms.get(&game)?.rule(game, Ruling::End(outcome))
            }
            Effect::AnnulGame(game) => self.rooms.get(&game)?.rule(game, Ruling::Annul),
            Effect::RenamePlayer(game, place, name) => {
                self.rooms.get(&game)?.rule(game, Ruling::Rename(place, name));
            }
            Effect::StoreEnding(game, changes) => self.endings.remove(&game)?.send(changes).ok()?,
            Effect::Rematch(last, next) => {
                if let Ok(next) = &next {
                    let room = self.rooms.remove(&last);
                    self.rooms.extend(room.map(|room| (next.id, room)));
                }
                self.rematches.remove(&last)?.send(next).ok()?;
            }
        }
        Some(())
    }

    fn outbox(&self, visitor: VisitorId) -> Option<&Outbox> {
        Some(&self.lines.get(&visitor)?.outbox)
    }

    /// Has a worker use the database, and tell the club what came of it.
    fn on_disk(&self, worker: &Worker, job: impl FnOnce(&ClubStore) -> Input + Send + 'static) {
        let (store, club) = (self.services.store.clone(), self.services.club.clone());
        worker.give(move || club.tell(job(&store)));
    }

    fn open_room(&mut self, game: Game) {
        let storage = ClubGameStorage::new(self.services.clone(), &game);
        let (id, barred) = (game.id, game.barred());
        let mut shared = SharedGame::new(id, game.settings, game.events);
        (shared.spent, shared.barred) = (game.spent, barred);
        shared.waits_for_both = game.waits_for_both;
        let setup = self.computers.room_options(game.seats.home);
        match Room::share_with(shared, storage, setup) {
            Ok(room) => _ = self.rooms.insert(id, room),
            Err(error) => tracing::error!(game = id.0, "a room can't be opened: {error}"),
        }
    }
}

fn answer(outbox: &Outbox, outcome: Result<(), Refusal>) {
    match outcome {
        Ok(()) => _ = outbox.post_update(&Update::Done),
        Err(why) => outbox.refuse(&why.message()),
    }
}
