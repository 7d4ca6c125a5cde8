//! A club: members who challenge each other in a lobby (`lobby.rs`), and the hall where their games
//! run (`hall.rs`).

mod computers;
mod hall;
mod lobby;
mod messages;
mod notice_board;
mod pages;
mod pairing;
mod steward;

use std::collections::HashMap;
use std::fs::File;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ponnuki_client::protocol::Hello;
use ponnuki_room::Computer;
use ponnuki_store::{ClubStore, GameId, Member, MemberId, StoreError};

use self::computers::Computers;
use self::hall::Hall;
use crate::guard::Hosts;
use crate::limits::{Allowance, Limits};
use crate::listener::Caller;
use crate::outbox::Outbox;
use crate::site::{Site, Visit};
use crate::socket::Farewell;
use crate::{Port, ServeError, Server, keys, lock};

/// The lobby is brought up to date at most so often, and for moves alone no oftener than this.
const LOBBY_GAPS: (Duration, Duration) = (Duration::from_millis(200), Duration::from_secs(2));
const BETWEEN_SWEEPS: Duration = Duration::from_secs(10);
const MOST_SOCKETS_A_MEMBER: usize = 100;

/// All that a club is opened with.
#[non_exhaustive]
pub struct ClubSetup {
    /// The folder of its database.
    pub folder: PathBuf,
    /// What it is called.
    pub name: String,
    /// Whether joining takes an invitation, and looking takes a member's key.
    pub invite_only: bool,
    /// The most games that it runs at once.
    pub most_games: usize,
    /// The most connections that it holds at once.
    pub most_connections: usize,
    /// Makes its computer player, and then those that propose dead stones and review games.
    pub new_computer: Box<dyn Fn() -> Box<dyn Computer>>,
}

impl ClubSetup {
    /// A club that anyone may join, with the built-in net.
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            name: "Go club".to_owned(),
            invite_only: false,
            most_games: 2500,
            most_connections: 10_000,
            new_computer: Box::new(|| ponnuki_room::Setup::new(Default::default(), None).computer),
        }
    }
}

struct Club {
    name: String,
    invite_only: bool,
    limits: Limits,
    hall: Arc<Hall>,
    sessions: Mutex<Sessions>,
    session_numbers: AtomicU64,
    /// How many more members each address may enrol.
    enrolments: Mutex<HashMap<IpAddr, Allowance>>,
}

/// The open sockets by their numbers, under their member if they have one.
type Sessions = HashMap<Option<MemberId>, HashMap<u64, Session>>;

struct Session {
    outbox: Outbox,
    in_lobby: bool,
    /// A digest of the lobby as it was last sent.
    shown: u64,
}

/// A socket's entry among the sessions, until it is dropped.
struct Presence {
    club: Arc<Club>,
    number: u64,
    member: Option<MemberId>,
}

impl Drop for Presence {
    fn drop(&mut self) {
        let mut sessions = lock(&self.club.sessions);
        let left = sessions.get_mut(&self.member).and_then(|theirs| theirs.remove(&self.number));
        if sessions.get(&self.member).is_some_and(HashMap::is_empty) {
            sessions.remove(&self.member);
        }
        if left.is_some_and(|session| session.in_lobby) && self.member.is_some() {
            self.club.hall.bell.ring();
        }
    }
}

impl Server {
    /// Opens a club, with every unfinished game as it stood. If it is by invitation and has no
    /// member yet, its link holds the first invitation.
    ///
    /// # Errors
    ///
    /// If its database can't be used, or another program is serving it.
    pub fn club(port: Port, setup: ClubSetup) -> Result<Self, ServeError> {
        let store = ClubStore::open(&setup.folder)?;
        let claim = store.claim()?.ok_or(ServeError::AlreadyServed)?;
        let needs_a_founder = setup.invite_only && store.member_count()? == 0;
        let after = if needs_a_founder { invitation(&store)? } else { String::new() };
        let computers = Computers::new(&setup.new_computer);
        let club = Arc::new(Club {
            name: setup.name,
            invite_only: setup.invite_only,
            limits: Limits { connections: setup.most_connections, ..Limits::SHARED },
            hall: Hall::open(store, computers, setup.most_games)?,
            sessions: Mutex::default(),
            session_numbers: AtomicU64::new(0),
            enrolments: Mutex::default(),
        });
        let kept = club.clone();
        let thread = Some(thread::spawn(move || kept.keep_house()));
        let caretaker = Caretaker { hall: club.hall.clone(), thread, _claim: claim };
        let hosts = Hosts::Any { url: port.url.clone() };
        let mut server = Self::of_site(port, club.clone(), pages::routes(club), hosts, &after)?;
        server.behind = Some(Box::new(caretaker));
        Ok(server)
    }
}

/// Stores a new invitation, and returns what follows the club's link to make it.
///
/// # Errors
///
/// If it can't be stored.
pub fn invitation(store: &ClubStore) -> Result<String, ServeError> {
    let key = keys::new_key()?;
    store.invite(keys::hash(&key), None, u32::MAX)?;
    Ok(format!("#invite={key}"))
}

/// Gives a member a new key in place of the old, and returns it.
///
/// # Errors
///
/// If it can't be stored.
pub fn new_member_key(store: &ClubStore, member: MemberId) -> Result<String, ServeError> {
    let key = keys::new_key()?;
    store.set_key(member, keys::hash(&key))?;
    Ok(key)
}

/// Closes the club when it is dropped.
struct Caretaker {
    hall: Arc<Hall>,
    thread: Option<JoinHandle<()>>,
    _claim: File,
}

impl Drop for Caretaker {
    fn drop(&mut self) {
        self.hall.bell.stop();
        let _ = self.thread.take().map(JoinHandle::join);
        self.hall.close();
    }
}

impl Club {
    fn keep_house(&self) {
        let mut swept = Instant::now();
        while self.hall.bell.wait(LOBBY_GAPS.1) {
            self.show_lobby(None);
            if swept.elapsed() > BETWEEN_SWEEPS {
                self.hall.sweep();
                lock(&self.enrolments).retain(|_, allowance| !allowance.is_full());
                swept = Instant::now();
            }
            thread::sleep(LOBBY_GAPS.0);
        }
    }

    fn store(&self) -> &ClubStore {
        &self.hall.store
    }

    fn member_with(&self, key: Option<&str>) -> Result<Option<Member>, StoreError> {
        key.map_or(Ok(None), |key| self.store().member_with_key(keys::hash(key)))
    }

    fn attend(
        self: &Arc<Self>,
        member: Option<MemberId>,
        outbox: &Outbox,
        in_lobby: bool,
    ) -> Result<Presence, Farewell> {
        let mut sessions = lock(&self.sessions);
        let theirs = sessions.entry(member).or_default();
        if member.is_some() && theirs.len() >= MOST_SOCKETS_A_MEMBER {
            return Err(Farewell::not_now(format!(
                "a member has at most {MOST_SOCKETS_A_MEMBER} pages open"
            )));
        }
        let number = self.session_numbers.fetch_add(1, Ordering::Relaxed);
        theirs.insert(number, Session { outbox: outbox.clone(), in_lobby, shown: 0 });
        Ok(Presence { club: self.clone(), number, member })
    }
}

impl Site for Club {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn admit(
        self: Arc<Self>,
        hello: Hello,
        caller: &Caller,
        outbox: Outbox,
    ) -> Result<Visit, Farewell> {
        let member =
            self.member_with(hello.key.as_deref()).map_err(unavailable)?.map(|member| member.id);
        if hello.key.is_some() && member.is_none() {
            return Err(Farewell::not_admitted(
                "that key is no member's; it may have been replaced",
            ));
        }
        let presence = self.attend(member, &outbox, hello.lobby)?;
        if hello.lobby {
            return Ok(lobby::enter(presence, caller.address, outbox));
        }
        if self.invite_only && member.is_none() {
            return Err(Farewell::not_admitted("only members may watch in this club"));
        }
        let game = match (hello.game, member) {
            (Some(game), _) => Ok(GameId(game)),
            (None, None) => Err("this is a club; open it in a browser, or use a game's link"),
            (None, Some(member)) => self
                .hall
                .most_pressing(member)
                .ok_or("you have no game in play; find one in the lobby"),
        };
        let mut visit = self.hall.sit(game.map_err(Farewell::not_admitted)?, member, outbox)?;
        Ok(Box::new(move |text| {
            let _stays = &presence;
            visit(text)
        }))
    }
}

/// The cause may name a folder of this machine, so it goes to the log alone.
fn store_failed(error: &StoreError) -> String {
    tracing::error!("{error}");
    match error {
        StoreError::DiskFull => "the club's disk is full".to_owned(),
        _ => "the club's database has failed".to_owned(),
    }
}

fn unavailable(error: StoreError) -> Farewell {
    Farewell::not_now(store_failed(&error))
}
