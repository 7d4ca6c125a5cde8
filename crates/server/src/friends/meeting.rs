//! xgo's meeting. Each side both listens and dials, and whoever answers keeps the game.

use std::collections::HashSet;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, thread};

use axum::Router;
use ponnuki_client::protocol::{Hello, Introduction};
use ponnuki_client::{Address, JoinError, join};
use ponnuki_records::{Record, read_from, safe_line};
use ponnuki_room::{Beginning, Link, OpenError, Place, Room};
use ponnuki_store::GameId;

use super::NewSetup;
use super::sitting::{Sitting, home_link, store_of};
use super::terms::{agree, opening};
use crate::guard::Hosts;
use crate::limits::Limits;
use crate::listener::Caller;
use crate::outbox::Outbox;
use crate::port::is_this_machine;
use crate::site::{Site, Visit, visit};
use crate::socket::Farewell;
use crate::{Port, ServeError, Server, account, keys, lock};

/// Between two machines only the first is used. On one, the rest let several pairs meet at once.
const USUAL_PORTS: RangeInclusive<u16> = 7361..=7368;
const BETWEEN_CALLS: Duration = Duration::from_millis(400);
const MOST_REMARKS: usize = 20;

/// Whom to meet, and how.
#[non_exhaustive]
pub struct MeetingSetup {
    /// Our login name.
    pub login: String,
    /// Theirs.
    pub other: String,
    /// Their machine, unless it is this one.
    pub host: Option<String>,
    /// The port that both sides listen on and dial, unless it is the usual one.
    pub port: Option<u16>,
    /// The one address of ours to listen on and call from.
    pub own_address: Option<IpAddr>,
    /// What we ask for.
    pub new_setup: NewSetup,
    /// Is given clauses for the person who is waiting.
    pub tell: Box<dyn Fn(&str) + Send + Sync>,
}

impl MeetingSetup {
    /// To meet `other` on this machine, in silence.
    pub fn new(login: String, other: String, new_setup: NewSetup) -> Self {
        let tell = Box::new(|_: &str| ());
        Self { login, other, host: None, port: None, own_address: None, new_setup, tell }
    }
}

/// One side of a meeting.
pub struct Meeting {
    side: Arc<Side>,
    server: Mutex<Option<Server>>,
}

struct Side {
    setup: MeetingSetup,
    ours: Introduction,
    /// The other's addresses.
    theirs: Vec<IpAddr>,
    is_local: bool,
    stage: Mutex<Stage>,
    told: Mutex<HashSet<String>>,
}

enum Stage {
    Waiting,
    Dialling,
    Keeping(Room),
    Visiting(Address),
}

impl Meeting {
    /// Finds the other's machine, and reads our rank. Nothing is sent yet.
    ///
    /// # Errors
    ///
    /// If the host is unknown, our options make no game, or our rank file or data can't be read.
    pub fn new(setup: MeetingSetup) -> Result<Self, ServeError> {
        let theirs = match setup.host.as_deref() {
            None => vec![Ipv4Addr::LOCALHOST.into()],
            Some(host) => {
                let found = (host.trim_matches(['[', ']']), 0).to_socket_addrs();
                let found = found.map_err(|_| ServeError::UnknownHost(host.to_owned()))?;
                found.map(|address| address.ip().to_canonical()).collect()
            }
        };
        let (ours, is_local) = (introduce(&setup)?, theirs.iter().any(|&ip| is_this_machine(ip)));
        let (stage, told) = (Mutex::new(Stage::Waiting), Mutex::default());
        let side = Arc::new(Side { setup, ours, theirs, is_local, stage, told });
        Ok(Self { side, server: Mutex::default() })
    }

    /// What is being waited for, as a clause.
    pub fn waiting_for(&self) -> String {
        let MeetingSetup { login, other, host, port, .. } = &self.side.setup;
        let flag = port.map_or_else(String::new, |port| format!(" -p {port}"));
        let port = port.unwrap_or(*USUAL_PORTS.start());
        match host {
            None => format!("waiting for {other} to run `ponnuki meet {login}{flag}` here"),
            Some(host) => {
                let here = this_host();
                format!(
                    "waiting for {other}@{host} to run `ponnuki {login}@{here}{flag}` (port {port})"
                )
            }
        }
    }

    /// Listens and dials until the two have met, and returns our place at the game.
    ///
    /// # Errors
    ///
    /// If our own address can't be listened on.
    pub fn wait(&self) -> Result<Link, ServeError> {
        loop {
            if let Some(link) = self.side.call() {
                // The port is free for another meeting.
                lock(&self.server).take();
                return Ok(link);
            }
            if let Some(link) = self.another_link() {
                return Ok(link);
            }
            self.listen()?;
            thread::sleep(BETWEEN_CALLS.mul_f32(0.5 + fastrand::f32()));
        }
    }

    /// Our place at the game once more, for another board, if the two have met.
    pub fn another_link(&self) -> Option<Link> {
        let address = match &*lock(&self.side.stage) {
            Stage::Keeping(room) => return Some(home_link(room)),
            Stage::Visiting(address) => address.clone(),
            Stage::Waiting | Stage::Dialling => return None,
        };
        join(&address).ok()
    }

    fn listen(&self) -> Result<(), ServeError> {
        let (mut server, side) = (lock(&self.server), &self.side);
        let address = side.setup.own_address.unwrap_or(match side.setup.host {
            None => Ipv4Addr::LOCALHOST.into(),
            Some(_) if side.theirs.iter().any(IpAddr::is_ipv4) => Ipv4Addr::UNSPECIFIED.into(),
            Some(_) => Ipv6Addr::UNSPECIFIED.into(),
        });
        for port in side.ports() {
            if server.is_some() {
                break;
            }
            match Port::bind(SocketAddr::new(address, port)) {
                Ok(port) => {
                    *server = Some(Server::of_site(
                        port,
                        side.clone(),
                        Router::new(),
                        Hosts::Numeric,
                        "",
                    )?);
                }
                Err(ServeError::Listen(_, error)) if error.kind() == io::ErrorKind::AddrInUse => {}
                Err(error) => return Err(error),
            }
        }
        if server.is_none() {
            side.tell_once("the port is in use here, so we only dial; -p gives both sides another");
        }
        Ok(())
    }
}

fn introduce(meeting: &MeetingSetup) -> Result<Introduction, ServeError> {
    let setup = (meeting.new_setup)();
    setup.options.settle().map_err(OpenError::from)?;
    store_of(&setup)?;
    let mut ours = Introduction::default();
    (ours.login, ours.wants) = (meeting.login.clone(), meeting.other.clone());
    ours.lot = keys::new_key()?;
    if let Some(file) = &setup.own_rank {
        let strength = file.read().map_err(OpenError::from)?.unwrap_or_default();
        ours.strength = Some((strength.rank.number(), strength.run));
        let digest = keys::hash(&format!("{file:?}")).0;
        ours.rank_file = digest[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    }
    if let Beginning::File(collection) = &setup.beginning {
        // The moves alone: comments are nobody else's business.
        let record = collection.first();
        ours.saved = Some(Record::from_position(&record.position(record.end())).to_sgf());
    }
    ours.options = setup.options;
    Ok(ours)
}

fn this_host() -> String {
    #[cfg(unix)]
    return rustix::system::uname().nodename().to_string_lossy().into_owned();
    #[cfg(not(unix))]
    std::env::var("COMPUTERNAME").unwrap_or_else(|_| "THIS-HOST".to_owned())
}

impl Side {
    fn ports(&self) -> RangeInclusive<u16> {
        match self.setup.port {
            Some(port) => port..=port,
            None if self.is_local => USUAL_PORTS,
            None => *USUAL_PORTS.start()..=*USUAL_PORTS.start(),
        }
    }

    fn tell_once(&self, clause: &str) {
        let mut told = lock(&self.told);
        if told.len() < MOST_REMARKS && told.insert(clause.to_owned()) {
            (self.setup.tell)(&safe_line(clause));
        }
    }

    /// Dials each place where the other may be waiting.
    fn call(&self) -> Option<Link> {
        let mut hello = Hello::default();
        hello.meet = Some(Box::new(self.ours.clone()));
        for to in self.theirs.iter().flat_map(|&ip| self.ports().map(move |port| (ip, port))) {
            let mut address = Address::at(to.into(), hello.clone());
            address.source = self.setup.own_address;
            match &mut *lock(&self.stage) {
                stage @ Stage::Waiting => *stage = Stage::Dialling,
                _ => return None,
            }
            let answer = join(&address);
            let mut stage = lock(&self.stage);
            match answer {
                _ if !matches!(*stage, Stage::Dialling) => return None,
                Ok(link) => {
                    *stage = Stage::Visiting(address);
                    return Some(link);
                }
                Err(JoinError::Refused(reason)) => self.tell_once(&format!("{}: {reason}", to.0)),
                Err(_) => {}
            }
            *stage = Stage::Waiting;
        }
        None
    }

    fn is_from_their_host(&self, caller: &Caller) -> bool {
        // A call within a machine comes from loopback, or from the address that it is made to.
        let within = [
            Ipv4Addr::LOCALHOST.into(),
            Ipv6Addr::LOCALHOST.into(),
            caller.local.ip().to_canonical(),
        ];
        self.theirs.contains(&caller.address) || self.is_local && within.contains(&caller.address)
    }

    fn check(&self, theirs: &Introduction, caller: &Caller) -> Result<(), Farewell> {
        let is_named = theirs.login == self.setup.other && theirs.wants == self.setup.login;
        if is_named && self.is_from_their_host(caller) && account::may_be(&theirs.login, caller) {
            return Ok(());
        }
        // Calls that name neither of us are for another meeting on this machine.
        if theirs.login == self.setup.other || theirs.wants == self.setup.login {
            let cut = |name: &str| name.chars().take(60).collect::<String>();
            let (login, wants) = (cut(&theirs.login), cut(&theirs.wants));
            self.tell_once(&format!(
                "turned away {login}@{}, who asked for {wants}",
                caller.address
            ));
        }
        match self.is_local {
            true => Err(Farewell::not_now("this port has another meeting")),
            false => Err(Farewell::not_admitted("whoever is waiting there isn't waiting for you")),
        }
    }

    /// A new game, unless the caller was cut off from one that is stored here.
    fn open(&self, mut theirs: Introduction, was_in: Option<u32>) -> Result<Room, String> {
        let reason = |error: OpenError| error.to_string();
        let setup = (self.setup.new_setup)();
        let store = store_of(&setup).map_err(reason)?;
        if !self.is_local {
            theirs.rank_file.push_str(" elsewhere");
        }
        let (options, seating, saved) = agree(&self.ours, &theirs);
        let stored = was_in.and_then(|id| store.load(GameId(id)).ok()).filter(|game| {
            let (players, home) = (&game.settings.players, game.settings.home);
            players[home].name == self.ours.login && players[home.opponent()].name == theirs.login
        });
        let sitting = match stored {
            Some(game) => Sitting::resume(&store, game.id, seating),
            None => {
                let saved = saved.map(|text| read_from(text.as_bytes())).transpose();
                let saved =
                    saved.map_err(|error| format!("the saved game can't be read: {error}"))?;
                opening(&options, seating, saved.as_ref().map(|saved| saved.first())).and_then(
                    |(settings, events)| Sitting::begin(&store, settings, events, seating),
                )
            }
        };
        sitting.and_then(|sitting| sitting.open(setup)).map_err(reason)
    }
}

impl Site for Side {
    fn limits(&self) -> Limits {
        Limits::SHARED
    }

    fn admit(
        self: Arc<Self>,
        hello: Hello,
        caller: &Caller,
        outbox: Outbox,
    ) -> Result<Visit, Farewell> {
        let theirs =
            *hello.meet.ok_or_else(|| Farewell::not_admitted("this port is for a meeting"))?;
        let busy = || Farewell::not_now("the other side is calling too");
        if theirs.lot == self.ours.lot {
            return Err(busy());
        }
        self.check(&theirs, caller)?;
        let mut stage = lock(&self.stage);
        // A call that is only a reconnection has no call of ours coming the other way.
        let yields = theirs.lot > self.ours.lot && hello.game.is_none();
        if matches!(*stage, Stage::Waiting) || matches!(*stage, Stage::Dialling) && !yields {
            *stage = Stage::Keeping(self.open(theirs, hello.game).map_err(|reason| {
                self.tell_once(&format!("the game can't begin: {reason}"));
                Farewell::not_admitted(reason)
            })?);
        }
        match &*stage {
            Stage::Keeping(room) => Ok(visit(room.sit(Place::Away, outbox.deliverer()))),
            _ => Err(busy()),
        }
    }
}
