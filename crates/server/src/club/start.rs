//! Opens a club, and closes it.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ponnuki_club::{Club, Config, Input, describe_settings};
use ponnuki_room::Computer;
use ponnuki_store::{ClubSettings, ClubStore, StoreError};
use ponnuki_wire::lobby::OrganiserAct;
use ponnuki_words::organisers as words;

use super::computers::Computers;
use super::disk::{self, Disk};
use super::mail::{Mail, Mailbox};
use super::orders::{self, OrderTaker};
use super::pages;
use super::runner::Runner;
use super::site::ClubSite;
use crate::error::ServeError;
use crate::guard::Hosts;
use crate::limits::Limits;
use crate::listener::Server;
use crate::port::Port;

/// How long the command line waits for a club to carry out its order.
const ORDER_PATIENCE: Duration = Duration::from_secs(60);

/// All that a club is opened with.
#[non_exhaustive]
pub struct ClubSetup {
    /// The folder of its database.
    pub folder: PathBuf,
    /// What it is called from now on. Left as [`new`](Self::new) sets it, the stored name stands.
    pub name: String,
    /// Whether joining takes an invitation, and looking takes a member's key, from now on. If it
    /// is false, the stored setting stands.
    pub invite_only: bool,
    /// The most games that it runs at once.
    pub most_games: usize,
    /// The most connections that it holds at once.
    pub most_connections: usize,
    /// The most that its database may grow to.
    pub most_megabytes: u64,
    /// Makes its computer player, and then those that propose dead stones and review games.
    pub new_computer: Box<dyn Fn() -> Box<dyn Computer>>,
}

impl ClubSetup {
    /// A club that anyone may join, with the built-in net.
    pub fn new(folder: PathBuf) -> Self {
        let Config { name, invite_only, most_games, .. } = Config::default();
        Self {
            folder,
            name,
            invite_only,
            most_games,
            most_connections: 25_000,
            most_megabytes: 10_000,
            new_computer: Box::new(|| {
                ponnuki_room::RoomOptions::new(Default::default(), None).computer
            }),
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
        let store = Arc::new(ClubStore::open(&setup.folder)?);
        let claim = store.claim()?.ok_or(ServeError::AlreadyServed)?;
        let settings = settle(&store, &setup)?;
        store.set_link(port.link())?;
        let needs_a_founder = settings.invite_only && store.member_count()? == 0;
        let fragment = if needs_a_founder { disk::invitation(&store)? } else { String::new() };
        let running = Running::start(store.clone(), claim, &setup)?;

        let limits = Limits { connections: setup.most_connections, ..Limits::SHARED };
        let site = Arc::new(ClubSite::new(
            limits,
            store,
            running.mailbox.clone(),
            running.computers.clone(),
        ));
        let hosts = Hosts::Any { url: port.url.clone() };
        let mut server = Self::of_site(port, site.clone(), pages::routes(site), hosts, &fragment)?;
        server.backend = Some(Box::new(running));
        Ok(server)
    }
}

/// Stores the club's settings, with whatever the setup asks for in place of what they were.
fn settle(store: &ClubStore, setup: &ClubSetup) -> Result<ClubSettings, StoreError> {
    let before = store.settings()?;
    let mut settings = before.clone();
    settings.invite_only |= setup.invite_only;
    if setup.name != ClubSettings::default().name {
        settings.name.clone_from(&setup.name);
    }
    store.set_settings(settings.clone())?;
    if settings != before {
        disk::log_act(store, None, &describe_settings(&settings))?;
    }
    Ok(settings)
}

/// Has a club do what an organiser could, and waits until it has. With no `act`, the club only
/// takes in what has been changed in its database. If no program is serving it, it is run here for
/// as long as that takes.
///
/// # Errors
///
/// If the club refuses, or its database can't be used.
pub fn give_order(store: Arc<ClubStore>, act: Option<&OrganiserAct>) -> Result<(), ServeError> {
    let (id, start) = (orders::leave(&store, act, ORDER_PATIENCE)?, Instant::now());
    let mut run_here = None;
    while start.elapsed() < ORDER_PATIENCE {
        if let Some(answer) = orders::answer_to(&store, id)? {
            return answer.map_err(ServeError::OrderRefused);
        }
        if run_here.is_none()
            && let Some(claim) = store.claim()?
        {
            // A club that isn't running reads everything when it starts.
            if act.is_none() {
                return Ok(());
            }
            // An organiser must be able to act on a club of any size.
            let setup =
                ClubSetup { most_megabytes: u32::MAX.into(), ..ClubSetup::new(PathBuf::new()) };
            run_here = Some(Running::start(store.clone(), claim, &setup)?);
        }
        thread::sleep(Duration::from_millis(20));
    }
    Err(ServeError::OrderRefused(words::no_answer().to_string()))
}

/// A club's threads. It closes the club when it is dropped.
struct Running {
    mailbox: Mailbox,
    computers: Computers,
    thread: Option<JoinHandle<()>>,
    _orders: OrderTaker,
    _claim: File,
}

impl Running {
    fn start(store: Arc<ClubStore>, claim: File, setup: &ClubSetup) -> Result<Self, StoreError> {
        let (disk, roster) =
            Disk::open(store.clone(), setup.most_megabytes.saturating_mul(1 << 20))?;
        if !roster.members.iter().any(|member| member.is_organiser) {
            tracing::info!("{}", words::how_to_become_one());
        }
        let computers = Computers::new(&setup.new_computer);
        let mut config = Config::from(store.settings()?);
        (config.computer_name, config.most_games) = (computers.name(), setup.most_games);
        let club = Club::new(config, roster, store.newest_game()?);
        let (mut runner, mailbox) = Runner::new(club, store.clone(), disk, computers.clone());
        let unfinished = store.unfinished_games()?;
        unfinished.iter().for_each(|&id| runner.step(Input::Loaded(id, disk::load(&store, id))));
        tracing::info!(unfinished_games = unfinished.len(), "the club is open");
        let thread = Some(thread::spawn(move || runner.run()));
        Ok(Self {
            _orders: OrderTaker::start(store, mailbox.clone()),
            mailbox,
            computers,
            thread,
            _claim: claim,
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.mailbox.send(Mail::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
        tracing::info!("the club is closed");
    }
}
