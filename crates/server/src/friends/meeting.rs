//! The sockets of xgo's meeting, in which each side both listens and dials.

use std::collections::HashSet;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use std::{io, thread};

use axum::Router;
use ponnuki_client::{Address, JoinError, join};
use ponnuki_club::friends::{
    Answer, Identity, MeetingStage, Proposal, may_resume, without_comments,
};
use ponnuki_room::{Link, OpenError, Room};
use ponnuki_store::GameId;
use ponnuki_wire::Place;
use ponnuki_wire::hello::{Hello, Introduction};
use ponnuki_words::{Language, Message, friends as words, safe_line, verbatim};

use super::game_storage::{FriendsGame, NewSetup, home_link, saved_game, store_of};
use crate::closing::Closing;
use crate::error::ServeError;
use crate::guard::Hosts;
use crate::limits::Limits;
use crate::listener::{Caller, Server};
use crate::lock::lock;
use crate::outbox::Outbox;
use crate::port::{Port, is_this_machine};
use crate::site::{Site, Visit, visit};
use crate::{account, keys};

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
    /// The language that we read.
    pub language: Language,
}

impl MeetingSetup {
    /// To meet `other` on this machine, in silence.
    pub fn new(login: String, other: String, new_setup: NewSetup) -> Self {
        let tell = Box::new(|_: &str| ());
        let (host, port, own_address, language) = Default::default();
        Self { login, other, host, port, own_address, new_setup, tell, language }
    }
}

/// One side of a meeting.
pub struct Meeting {
    site: Arc<MeetingSite>,
    server: Mutex<Option<Server>>,
}

struct MeetingSite {
    setup: MeetingSetup,
    ours: Introduction,
    /// The other's addresses.
    theirs: Vec<IpAddr>,
    is_local: bool,
    stage: Mutex<MeetingStage>,
    /// The game, if it runs here.
    room: OnceLock<Room>,
    /// Where the game is, if it runs on their side.
    visited: OnceLock<Address>,
    /// What the person who is waiting has been told already.
    told: Mutex<HashSet<String>>,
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
        let (stage, room, visited, told) = Default::default();
        let site =
            Arc::new(MeetingSite { setup, ours, theirs, is_local, stage, room, visited, told });
        Ok(Self { site, server: Mutex::default() })
    }

    /// What is being waited for, as a clause.
    pub fn waiting_for(&self) -> String {
        let MeetingSetup { login, other, host, port, .. } = &self.site.setup;
        let flag = port.map_or_else(String::new, |port| format!(" -p {port}"));
        let port = port.unwrap_or(*USUAL_PORTS.start());
        let message = match host {
            None => words::waiting_here(other, format!("ponnuki meet {login}{flag}")),
            Some(host) => {
                let command = format!("ponnuki {login}@{}{flag}", this_host());
                words::waiting_elsewhere(format!("{other}@{host}"), command, port)
            }
        };
        message.text(self.site.setup.language)
    }

    /// Listens and dials until the two have met, and returns our place at the game.
    ///
    /// # Errors
    ///
    /// If our own address can't be listened on.
    pub fn wait(&self) -> Result<Link, ServeError> {
        loop {
            if let Some(link) = self.site.call() {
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
        self.another_link_in(self.site.setup.language)
    }

    /// Like [`another_link`](Self::another_link), for a board in `language`.
    pub fn another_link_in(&self, language: Language) -> Option<Link> {
        if let Some(room) = self.site.room.get() {
            return Some(home_link(room, language));
        }
        let mut address = self.site.visited.get()?.clone();
        address.hello.language = language;
        join(&address).ok()
    }

    fn listen(&self) -> Result<(), ServeError> {
        let (mut server, site) = (lock(&self.server), &self.site);
        let address = site.setup.own_address.unwrap_or(match site.setup.host {
            None => Ipv4Addr::LOCALHOST.into(),
            Some(_) if site.theirs.iter().any(IpAddr::is_ipv4) => Ipv4Addr::UNSPECIFIED.into(),
            Some(_) => Ipv6Addr::UNSPECIFIED.into(),
        });
        for port in site.ports() {
            if server.is_some() {
                break;
            }
            match Port::bind(SocketAddr::new(address, port)) {
                Ok(port) => {
                    *server = Some(Server::of_site(
                        port,
                        site.clone(),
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
            site.tell_once(&words::only_dialling());
        }
        Ok(())
    }
}

fn introduce(meeting: &MeetingSetup) -> Result<Introduction, ServeError> {
    let setup = (meeting.new_setup)();
    // Options that make no game are reported now, before anyone has waited.
    Proposal::by_link(setup.options.clone(), None, None).game().map_err(OpenError::from)?;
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
    ours.saved = saved_game(&setup).map(|record| without_comments(record).to_sgf());
    ours.options = setup.options;
    Ok(ours)
}

fn this_host() -> String {
    #[cfg(unix)]
    return rustix::system::uname().nodename().to_string_lossy().into_owned();
    #[cfg(not(unix))]
    std::env::var("COMPUTERNAME").unwrap_or_else(|_| "THIS-HOST".to_owned())
}

impl MeetingSite {
    fn ports(&self) -> RangeInclusive<u16> {
        match self.setup.port {
            Some(port) => port..=port,
            None if self.is_local => USUAL_PORTS,
            None => *USUAL_PORTS.start()..=*USUAL_PORTS.start(),
        }
    }

    fn tell_once(&self, clause: &Message) {
        let (mut told, clause) = (lock(&self.told), safe_line(&clause.text(self.setup.language)));
        if told.len() < MOST_REMARKS && told.insert(clause.clone()) {
            (self.setup.tell)(&clause);
        }
    }

    /// Dials each place where the other may be waiting.
    fn call(&self) -> Option<Link> {
        let mut hello = Hello::default();
        (hello.meet, hello.language) = (Some(Box::new(self.ours.clone())), self.setup.language);
        for to in self.theirs.iter().flat_map(|&ip| self.ports().map(move |port| (ip, port))) {
            let mut address = Address::at(to.into(), hello.clone());
            address.source = self.setup.own_address;
            if !lock(&self.stage).dial() {
                return None;
            }
            let answer = join(&address);
            if lock(&self.stage).dialled(answer.is_ok()) {
                self.visited.get_or_init(|| address);
                return answer.ok();
            }
            if let Err(JoinError::Refused(reason)) = answer {
                self.tell_once(&words::call_refused(to.0.to_string(), reason));
            }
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

    /// Turns away anyone but the person we are waiting for, calling from their machine.
    fn check(&self, theirs: &Introduction, caller: &Caller) -> Result<(), Closing> {
        let is_from_them =
            || self.is_from_their_host(caller) && account::may_be(&theirs.login, caller);
        match Identity::of(&self.ours, theirs) {
            Identity::Ourselves => return Err(Closing::not_now(words::both_calling())),
            Identity::Expected if is_from_them() => return Ok(()),
            Identity::Expected | Identity::Mistaken => {
                let cut = |name: &str| name.chars().take(60).collect::<String>();
                let who = format!("{}@{}", cut(&theirs.login), caller.address);
                self.tell_once(&words::turned_away(who, cut(&theirs.wants)));
            }
            Identity::Stranger => {}
        }
        match self.is_local {
            true => Err(Closing::not_now(words::another_meeting())),
            false => Err(Closing::not_admitted(words::not_waiting_for_you())),
        }
    }

    /// A new game, unless the caller was cut off from one that is stored here.
    fn open(&self, theirs: &Introduction, was_in: Option<u32>) -> Result<Room, Message> {
        let reason = |error: OpenError| verbatim(error.to_string());
        let setup = (self.setup.new_setup)();
        let store = store_of(&setup).map_err(reason)?;
        let proposal = Proposal::of_meeting(&self.ours, theirs, self.is_local)
            .map_err(|error| words::unreadable_save(error.message()))?;
        let stored = was_in.and_then(|id| store.load(GameId(id)).ok());
        let game = match stored.filter(|game| may_resume(&self.ours, &game.settings)) {
            Some(game) => FriendsGame::resume(&store, game.id, proposal.seating()),
            None => FriendsGame::begin(&store, &proposal),
        };
        game.and_then(|game| game.open_room(setup)).map_err(reason)
    }
}

impl Site for MeetingSite {
    fn limits(&self) -> Limits {
        Limits::SHARED
    }

    fn admit(
        self: Arc<Self>,
        hello: Hello,
        caller: &Caller,
        outbox: Outbox,
    ) -> Result<Visit, Closing> {
        let theirs = *hello.meet.ok_or_else(|| Closing::not_admitted(words::not_a_meeting()))?;
        self.check(&theirs, caller)?;
        let answer = lock(&self.stage).answer(&self.ours, &theirs, hello.game.is_some());
        if answer == Answer::OpenGame {
            let opened = self.open(&theirs, hello.game).map(|room| _ = self.room.set(room));
            lock(&self.stage).opened(opened.is_ok());
            opened.map_err(|reason| {
                self.tell_once(&words::cannot_begin(reason.clone()));
                Closing::not_admitted(reason)
            })?;
        }
        match self.room.get().filter(|_| answer != Answer::Busy) {
            Some(room) => {
                Ok(visit(room.sit_in(Place::Away, outbox.language(), outbox.deliverer())))
            }
            None => Err(Closing::not_now(words::both_calling())),
        }
    }
}
