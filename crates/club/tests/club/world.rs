//! Carries out a club's effects as a server does, but only when a test says so. It checks each
//! effect against the disk as it goes.

use std::collections::{BTreeMap, VecDeque};
use std::net::IpAddr;
use std::time::Duration;

use ponnuki_club::{
    Change, Club, Config, Destination, Effect, Game, Input, Query, RatingChanges, Refusal, Stored,
    Summary, VisitorId,
};
use ponnuki_rules::Colour;
use ponnuki_store::{GameId, Member, MemberId};
use ponnuki_table::{Event, Outcome, Table};
use ponnuki_wire::Place;
use ponnuki_wire::lobby::{Lobby, LobbyChanges, LobbyUpdate, Row};
use serde_json::{Value, json};

use crate::disk::Disk;

pub(crate) struct World {
    pub(crate) club: Club,
    pub(crate) disk: Disk,
    pub(crate) sockets: BTreeMap<VisitorId, Socket>,
    pub(crate) rooms: BTreeMap<GameId, Room>,
    pub(crate) address: IpAddr,
    pub(crate) counts_bytes: bool,
    /// A change that is not yet made, and the outcome of one that is not yet reported.
    pub(crate) change: Option<Change>,
    pub(crate) outcome: Option<Result<Stored, Refusal>>,
    pub(crate) loads: VecDeque<GameId>,
    pub(crate) queries: Vec<Query>,
    /// The end that each room has been told to give its game, and whether it replaces a result.
    pub(crate) rulings: BTreeMap<GameId, (Outcome, bool)>,
    /// The answer to the last order, or `None` while that waits for one.
    pub(crate) order_answer: Option<Result<(), Refusal>>,
    /// Rooms that will close once they have finished what they are doing. Loads wait for them.
    closing: Vec<GameId>,
    config: Config,
    now: Duration,
    sockets_opened: u64,
}

pub(crate) struct Socket {
    pub(crate) member: Option<MemberId>,
    pub(crate) at: At,
    pub(crate) muted: Option<Refusal>,
    pub(crate) lobby: Option<Lobby>,
    /// How much JSON it has been shown.
    pub(crate) bytes: usize,
    /// All other updates.
    pub(crate) shown: Vec<LobbyUpdate>,
    /// The answer to its last request, or `None` while it waits for that.
    pub(crate) answer: Option<Result<(), Refusal>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum At {
    Arriving,
    Lobby,
    Game(GameId, Place),
    TurnedAway(Refusal),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Room {
    Free,
    /// It has asked to store this end of its game.
    Ending(Outcome),
    MayEnd(Outcome, RatingChanges),
    AwaitingRematch,
}

pub(crate) fn table_of(game: &Game) -> Table {
    Table::replay(game.settings.clone(), &game.events, Duration::ZERO)
}

/// A lobby after its changes, as `docs/protocol.md` describes them.
fn changed(before: Lobby, changes: LobbyChanges) -> Lobby {
    fn list<T: Clone>(before: Vec<T>, rows: Option<Vec<Row<T>>>) -> Vec<T> {
        let row = |row| match row {
            Row::Same(index) => T::clone(&before[index]),
            Row::New(row) => row,
        };
        rows.map(|rows| rows.into_iter().map(row).collect()).unwrap_or(before)
    }
    Lobby {
        here: list(before.here, changes.here),
        challenges: list(before.challenges, changes.challenges),
        your_games: list(before.your_games, changes.your_games),
        games: list(before.games, changes.games),
        games_in_play: changes.games_in_play,
        time: changes.time,
        ladder_version: changes.ladder_version,
        games_version: changes.games_version,
        ..before
    }
}

impl World {
    pub(crate) fn new(change: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::default();
        change(&mut config);
        Self::open(config, Disk::default())
    }

    fn open(mut config: Config, disk: Disk) -> Self {
        disk.settings.iter().for_each(|settings| config.set(settings.clone()));
        let club = Club::new(config.clone(), disk.roster(), disk.games.keys().max().copied());
        let games = disk.games.values().filter(|game| table_of(game).outcome().is_none());
        let unfinished: Vec<Game> = games.cloned().collect();
        let (sockets, rooms, change, outcome, loads, queries, closing, now, sockets_opened) =
            Default::default();
        let address = [127, 0, 0, 1].into();
        let mut world = Self {
            club,
            disk,
            sockets,
            rooms,
            address,
            counts_bytes: false,
            change,
            outcome,
            loads,
            queries,
            rulings: BTreeMap::new(),
            order_answer: Some(Ok(())),
            closing,
            config,
            now,
            sockets_opened,
        };
        unfinished.into_iter().for_each(|it| world.tell(Input::Loaded(it.id, Ok(Box::new(it)))));
        world
    }

    /// Loses everything but the disk.
    pub(crate) fn restart(&mut self) {
        *self = Self::open(self.config.clone(), std::mem::take(&mut self.disk));
    }

    pub(crate) fn tell(&mut self, input: Input) {
        for effect in self.club.step(self.now, input) {
            self.carry_out(effect);
        }
        self.rooms.retain(|id, room| *room != Room::Free || !self.closing.contains(id));
        self.closing.retain(|id| self.rooms.contains_key(id));
        assert!(self.club.next_tick() > self.now, "the club's thread would spin");
    }

    fn carry_out(&mut self, effect: Effect) {
        if let Effect::Show(id, update) = &effect
            && let Some(socket) = self.sockets.get_mut(id).filter(|_| self.counts_bytes)
        {
            socket.bytes += json!(update).to_string().len();
        }
        match effect {
            Effect::EnterLobby(id) => self.admit(id, At::Lobby),
            Effect::Seat(id, game, place) => {
                let (member, seats) = (self.sockets[&id].member, self.disk.games[&game].seats);
                assert_eq!(place == Place::Home, member == Some(seats.home));
                assert_eq!(place == Place::Away, member.is_some() && member == seats.away);
                assert!(self.rooms.contains_key(&game));
                self.admit(id, At::Game(game, place));
            }
            Effect::TurnAway(id, why) => self.socket(id).at = At::TurnedAway(why),
            Effect::Show(id, update) => match (self.sockets.get_mut(&id), update) {
                (Some(socket), LobbyUpdate::Lobby(lobby)) => {
                    let before = socket.lobby.take().map(|it| Lobby { time: lobby.time, ..it });
                    assert_ne!(before.as_ref(), Some(&*lobby), "a view was sent twice");
                    socket.lobby = Some(*lobby);
                }
                (Some(socket), LobbyUpdate::LobbyChanges(changes)) => {
                    let before = socket.lobby.clone().expect("a whole view comes first");
                    socket.lobby = Some(changed(before, *changes));
                }
                (Some(socket), update) => socket.shown.push(update),
                (None, _) => {}
            },
            Effect::Answer(id, answer) => self.answer(id, answer),
            Effect::AnswerOrder(answer) => assert_eq!(self.order_answer.replace(answer), None),
            Effect::Mute(id, why) => self.socket(id).muted = why,
            Effect::EndGame(game, outcome) => self.rule(game, outcome, false),
            Effect::AnnulGame(game) => self.rule(game, Outcome::Drawn, true),
            Effect::RenamePlayer(game, ..) => assert!(self.rooms.contains_key(&game)),
            Effect::Query(id, query) => {
                self.queries.push(query);
                self.answer(id, Ok(()));
            }
            Effect::Store(change) => {
                assert!(self.change.is_none() && self.outcome.is_none(), "two writes at once");
                self.change = Some(change);
            }
            Effect::LoadGame(game) => {
                assert!(!self.loads.contains(&game));
                assert!(!self.rooms.contains_key(&game) || self.closing.contains(&game));
                self.loads.push_back(game);
            }
            Effect::OpenRoom(game) => {
                let stored = &self.disk.games[&game.id];
                assert_eq!(
                    (game.seats, &game.settings, &game.events),
                    (stored.seats, &stored.settings, &stored.events)
                );
                self.rulings.remove(&game.id);
                assert_eq!(self.rooms.insert(game.id, Room::Free), None, "a game has two rooms");
            }
            Effect::CloseRoom(game) => {
                self.closing.push(game);
                self.sockets.retain(|_, it| !matches!(it.at, At::Game(at, _) if at == game));
            }
            Effect::StoreEnding(game, changes) => {
                let Room::Ending(outcome) = self.rooms[&game] else { panic!("nobody asked") };
                self.rooms.insert(game, Room::MayEnd(outcome, changes));
            }
            Effect::Rematch(last, Ok(next)) => {
                assert_eq!(self.rooms.remove(&last), Some(Room::AwaitingRematch));
                assert_eq!(next.seats, self.disk.games[&last].seats);
                assert_eq!(self.rooms.insert(next.id, Room::Free), None, "a game has two rooms");
                for socket in self.sockets.values_mut() {
                    if let At::Game(at, _) = &mut socket.at {
                        *at = if *at == last { next.id } else { *at };
                    }
                }
            }
            Effect::Rematch(last, Err(_)) => {
                assert_eq!(self.rooms.insert(last, Room::Free), Some(Room::AwaitingRematch));
            }
        }
    }

    fn rule(&mut self, game: GameId, outcome: Outcome, replaces_a_result: bool) {
        assert!(self.rooms.contains_key(&game));
        self.rulings.insert(game, (outcome, replaces_a_result));
    }

    fn admit(&mut self, id: VisitorId, at: At) {
        assert_eq!(std::mem::replace(&mut self.socket(id).at, at), At::Arriving);
    }

    fn answer(&mut self, id: VisitorId, answer: Result<(), Refusal>) {
        if let Some(socket) = self.sockets.get_mut(&id) {
            assert_eq!(socket.answer.replace(answer), None, "a request was answered twice");
        }
    }

    pub(crate) fn socket(&mut self, id: VisitorId) -> &mut Socket {
        self.sockets.get_mut(&id).unwrap()
    }
}

// Single steps, which a test can put in any order.
impl World {
    pub(crate) fn arrive(&mut self, member: Option<MemberId>, to: Destination) -> VisitorId {
        self.arrive_as(member.map(|id| self.disk.members[&id].clone()), to)
    }

    /// With a member as they were when their key was looked up.
    pub(crate) fn arrive_as(&mut self, member: Option<Member>, to: Destination) -> VisitorId {
        self.sockets_opened += 1;
        let visitor = VisitorId(self.sockets_opened);
        let (at, answer) = (At::Arriving, Some(Ok(())));
        let (muted, lobby, shown) = Default::default();
        let id = member.as_ref().map(|member| member.id);
        let socket = Socket { member: id, at, muted, lobby, shown, answer, bytes: 0 };
        self.sockets.insert(visitor, socket);
        self.tell(Input::Arrived { visitor, member, address: self.address, to });
        visitor
    }

    pub(crate) fn leave(&mut self, visitor: VisitorId) {
        self.sockets.remove(&visitor);
        self.tell(Input::Left(visitor));
    }

    pub(crate) fn send(&mut self, visitor: VisitorId, request: Value) {
        self.socket(visitor).answer = None;
        self.tell(Input::Request(visitor, serde_json::from_value(request).unwrap()));
    }

    pub(crate) fn send_order(&mut self, act: Value) {
        self.order_answer = None;
        self.tell(Input::Order(serde_json::from_value(act).unwrap()));
    }

    pub(crate) fn write(&mut self, succeeds: bool) {
        if let Some(change) = self.change.take() {
            let outcome = if succeeds { self.disk.write(change) } else { Err(Refusal::DiskFull) };
            self.outcome = Some(outcome);
        }
    }

    pub(crate) fn report(&mut self) {
        let Some(outcome) = self.outcome.take() else { return };
        let enrolled = match &outcome {
            Ok(Stored::Enrolled { member, .. }) => Some(member.id),
            _ => None,
        };
        self.tell(Input::Stored(outcome));
        let has_key =
            |it: &&mut Socket| it.shown.iter().any(|it| matches!(it, LobbyUpdate::Key(_)));
        for socket in self.sockets.values_mut().filter(has_key) {
            socket.member = socket.member.or(enrolled);
        }
    }

    pub(crate) fn load(&mut self, succeeds: bool) {
        let Some(id) = self.loads.pop_front_if(|_| self.closing.is_empty()) else { return };
        let game = succeeds.then(|| Box::new(self.disk.games[&id].clone()));
        self.tell(Input::Loaded(id, game.ok_or(Refusal::DatabaseFailed)));
    }

    pub(crate) fn wait(&mut self, time: Duration) {
        self.now += time;
        self.tell(Input::Tick);
    }

    /// The side to move passes.
    pub(crate) fn play(&mut self, id: GameId) {
        let colour = table_of(&self.disk.games[&id]).arrangement().to_move;
        self.add_event(id, Event::Played { colour, play: ponnuki_rules::Move::Pass, clock: None });
    }

    pub(crate) fn add_event(&mut self, id: GameId, event: Event) {
        let game = self.disk.games.get_mut(&id).unwrap();
        game.events.push(event);
        let summary =
            Summary::of(&table_of(game)).after_storing(&game.events[game.events.len() - 1..]);
        self.tell(Input::Played(id, summary));
    }

    pub(crate) fn ask_to_end(&mut self, id: GameId, winner: Colour) {
        self.ask_to_end_as(id, Outcome::Resignation(winner));
    }

    /// A free room starts to carry out its ruling, if it has one that still applies.
    pub(crate) fn follow_ruling(&mut self, id: GameId) {
        if self.rooms.get(&id) == Some(&Room::Free)
            && let Some((outcome, replaces_a_result)) = self.rulings.remove(&id)
            && table_of(&self.disk.games[&id])
                .outcome()
                .is_none_or(|it| replaces_a_result && it != outcome)
        {
            self.ask_to_end_as(id, outcome);
        }
    }

    fn ask_to_end_as(&mut self, id: GameId, outcome: Outcome) {
        let mut table = table_of(&self.disk.games[&id]);
        table.apply(&[Event::Finished(outcome)], Duration::ZERO);
        self.rooms.insert(id, Room::Ending(outcome));
        self.tell(Input::Ending(id, Box::new(table)));
    }

    /// Returns what the players are told.
    pub(crate) fn store_ending(&mut self, id: GameId, succeeds: bool) -> Vec<String> {
        let Some(Room::MayEnd(outcome, changes)) = self.rooms.insert(id, Room::Free) else {
            panic!("game {id} may not end yet")
        };
        if !succeeds {
            self.tell(Input::EndingNotStored(id));
            return Vec::new();
        }
        for rated in changes.members {
            let stored = self.disk.members.get_mut(&rated.id).unwrap();
            assert_eq!(rated.rating.games, stored.rating.games + 1, "a result was lost or doubled");
            let gain =
                (rated.id, rated.rating.points - stored.rating.points, rated.wins - stored.wins);
            self.disk.gains.entry(id).or_default().push(gain);
            (stored.rating, stored.wins) = (rated.rating, rated.wins);
        }
        self.add_event(id, Event::Finished(outcome));
        changes.remarks.iter().map(ToString::to_string).collect()
    }

    pub(crate) fn ask_for_rematch(&mut self, id: GameId) {
        self.rooms.insert(id, Room::AwaitingRematch);
        self.tell(Input::RematchAgreed(id, Box::new(table_of(&self.disk.games[&id]))));
    }

    /// The room panics, and its sockets close.
    pub(crate) fn break_room(&mut self, id: GameId) {
        self.rooms.remove(&id);
        self.tell(Input::RoomStopped(id));
    }
}

// Whole actions, with a disk that works.
impl World {
    pub(crate) fn finish_disk_work(&mut self) {
        let can_load = |world: &Self| !world.loads.is_empty() && world.closing.is_empty();
        while self.change.is_some() || self.outcome.is_some() || can_load(self) {
            self.write(true);
            self.report();
            self.load(true);
        }
    }

    /// Lets all that is under way finish. Returns what the players of games that end are told.
    pub(crate) fn finish_all_work(&mut self) -> Vec<String> {
        let mut told = Vec::new();
        loop {
            self.finish_disk_work();
            let is_due = |(id, room): &(&GameId, &Room)| match room {
                Room::Free => self.rulings.contains_key(id),
                other => matches!(other, Room::MayEnd(..)),
            };
            match self.rooms.iter().find(is_due) {
                Some((&id, Room::Free)) => self.follow_ruling(id),
                Some((&id, _)) => told.extend(self.store_ending(id, true)),
                None => return told,
            }
        }
    }

    /// An order from the command line. Returns what the players of games that end are told.
    pub(crate) fn order(&mut self, act: Value) -> Result<Vec<String>, Refusal> {
        self.send_order(act);
        let told = self.finish_all_work();
        self.order_answer.clone().expect("an answer").map(|()| told)
    }

    /// Lets so many sweeps go by.
    pub(crate) fn sweep(&mut self, times: usize) {
        for _ in 0..times {
            self.wait(Duration::from_secs(10));
            self.finish_disk_work();
        }
    }

    pub(crate) fn ask(&mut self, visitor: VisitorId, request: Value) -> Result<(), Refusal> {
        self.send(visitor, request);
        self.finish_disk_work();
        if self.socket(visitor).answer.is_none() {
            self.finish_all_work();
        }
        self.socket(visitor).answer.clone().expect("an answer")
    }

    pub(crate) fn guest(&mut self) -> VisitorId {
        self.arrive(None, Destination::Lobby)
    }

    /// A new member, in the lobby.
    pub(crate) fn member(&mut self, name: &str, rank: &str) -> VisitorId {
        let visitor = self.guest();
        let join =
            json!({ "type": "join", "name": name, "rank": rank, "invitation": "an invitation" });
        self.ask(visitor, join).unwrap();
        visitor
    }

    pub(crate) fn challenge(&mut self, from: VisitorId, mut terms: Value) -> Result<u32, Refusal> {
        terms["type"] = "challenge".into();
        self.ask(from, terms).map(|()| *self.disk.challenges.keys().max().unwrap())
    }

    pub(crate) fn accept(&mut self, by: VisitorId, challenge: u32) -> Result<GameId, Refusal> {
        let answer = self.ask(by, json!({ "type": "accept", "challenge": challenge }));
        answer.map(|()| *self.disk.games.keys().max().unwrap())
    }

    pub(crate) fn pair(&mut self, from: VisitorId, to: VisitorId, terms: Value) -> GameId {
        let challenge = self.challenge(from, terms).unwrap();
        self.accept(to, challenge).unwrap()
    }

    /// Opens another socket for whoever is at `visitor`, and says where it ends up.
    pub(crate) fn go(&mut self, visitor: VisitorId, to: Destination) -> At {
        let opened = self.arrive(self.sockets[&visitor].member, to);
        self.finish_disk_work();
        self.sockets[&opened].at.clone()
    }

    /// Waits until a round of views is due, and then for each of its parts.
    pub(crate) fn wait_for_lobbies(&mut self) {
        self.wait(Duration::from_secs(2));
        while self.club.next_tick() - self.now < Duration::from_millis(250) {
            self.wait(self.club.next_tick() - self.now);
        }
    }

    /// A visitor's lobby, once it has been brought up to date.
    pub(crate) fn lobby(&mut self, visitor: VisitorId) -> Lobby {
        self.wait_for_lobbies();
        self.socket(visitor).lobby.clone().unwrap()
    }
}
