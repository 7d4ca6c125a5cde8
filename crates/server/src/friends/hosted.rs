//! Serves a game by link.

use std::sync::{Arc, Condvar, Mutex, PoisonError};

use ponnuki_club::friends::{Admission, LinkRefusal, Links, Proposal, Seating};
use ponnuki_room::{Link, OpenError, OpponentRank, Room, RoomOptions};
use ponnuki_store::{GameId, KeyHash, RankFile, Store};
use ponnuki_table::Strength;
use ponnuki_wire::Place;
use ponnuki_wire::hello::Hello;
use ponnuki_words::{Language, friends as words, verbatim};

use super::game_storage::{FriendsGame, NewSetup, home_link, saved_game, store_of};
use crate::closing::Closing;
use crate::error::ServeError;
use crate::guard::Hosts;
use crate::keys;
use crate::limits::Limits;
use crate::listener::{Caller, Server};
use crate::lock::lock;
use crate::outbox::Outbox;
use crate::port::Port;
use crate::routes::board_page;
use crate::site::{Site, Visit, visit};

/// A game that a friend joins by link. Its [`Server::link`] is the friend's.
pub struct Hosted {
    server: Server,
    site: Arc<HostedSite>,
    watchers_link: String,
    own_link: String,
}

struct HostedSite {
    new_setup: NewSetup,
    store: Store,
    game: Mutex<HostedGame>,
    someone_came: Condvar,
}

struct HostedGame {
    room: Room,
    links: Links,
}

impl Hosted {
    /// Stores a new game, and serves it.
    ///
    /// If a friend first comes with the link of an earlier game that is unfinished, that game goes
    /// on instead. So a game outlives the program that hosts it.
    ///
    /// # Errors
    ///
    /// If the options make no game, or it can't be stored.
    pub fn start(port: Port, new_setup: NewSetup) -> Result<Self, ServeError> {
        let setup = new_setup();
        let (store, saved) = (store_of(&setup)?, saved_game(&setup).cloned());
        let proposal = Proposal::by_link(setup.options.clone(), strengths(&setup)?, saved);
        let game = FriendsGame::begin(&store, &proposal)?;
        let secrets = [keys::new_key()?, keys::new_key()?, keys::new_key()?];
        let [friend, watchers, host] = secrets.each_ref().map(|key| keys::hash(key));
        let links = Links::new(friend, watchers, host);
        store.point_links(&links.to_stored(), game.id())?;

        let game = Mutex::new(HostedGame { room: game.open_room(setup)?, links });
        let site = Arc::new(HostedSite { new_setup, store, game, someone_came: Condvar::new() });
        let [friends, watchers, own] = secrets.map(|key| format!("#{key}"));
        let (watchers_link, own_link) = (port.link() + &watchers, port.link() + &own);
        let hosts = Hosts::Any { url: port.url.clone() };
        let server = Server::of_site(port, site.clone(), board_page(), hosts, &friends)?;
        Ok(Self { server, site, watchers_link, own_link })
    }

    /// The server.
    pub fn server(&self) -> &Server {
        &self.server
    }

    /// The link for anyone who is to look on.
    pub fn watchers_link(&self) -> &str {
        &self.watchers_link
    }

    /// The link to the host's own place.
    pub fn own_link(&self) -> &str {
        &self.own_link
    }

    /// Takes the host's own place, once the friend has come.
    pub fn wait_for_friend(&self) -> Link {
        self.wait_for_friend_in(Language::ENGLISH)
    }

    /// Like [`wait_for_friend`](Self::wait_for_friend), for a host who reads `language`.
    pub fn wait_for_friend_in(&self, language: Language) -> Link {
        let is_waiting = |game: &mut HostedGame| !game.links.friend_has_come();
        let game = self.site.someone_came.wait_while(lock(&self.site.game), is_waiting);
        home_link(&game.unwrap_or_else(PoisonError::into_inner).room, language)
    }
}

/// The host's rank and the friend's, if both are known.
fn strengths(setup: &RoomOptions) -> Result<Option<(Strength, Strength)>, OpenError> {
    let read = |file: &RankFile| file.read().map(Option::unwrap_or_default);
    Ok(match (&setup.own_rank, &setup.opponent_rank) {
        (Some(own), Some(OpponentRank::Given(rank))) => {
            Some((read(own)?, Strength { rank: *rank, run: 0 }))
        }
        (Some(own), Some(OpponentRank::File(file))) => Some((read(own)?, read(file)?)),
        _ => None,
    })
}

impl HostedSite {
    /// Replaces the new game with the unfinished one that `key` was the friend's link to.
    fn resume_earlier_game(&self, key: KeyHash) -> Result<(), Closing> {
        let id = self.store.linked_game(key).map_err(unusable)?.ok_or(LinkRefusal::Unknown)?;
        let stored = self.store.links_to(id).map_err(unusable)?;
        let links = lock(&self.game).links.begin_resuming(key, &stored)?;
        match self.open_earlier_game(id, links) {
            Ok(earlier) => {
                let unplayed = std::mem::replace(&mut *lock(&self.game), earlier);
                // Closing a room waits for the disk, so it is done after the lock is released.
                drop(unplayed);
                Ok(())
            }
            Err(error) => {
                lock(&self.game).links.cancel_resuming();
                Err(unusable(error))
            }
        }
    }

    fn open_earlier_game(&self, id: GameId, links: Links) -> Result<HostedGame, OpenError> {
        let game = FriendsGame::resume(&self.store, id, Seating::default())?;
        self.store.point_links(&links.to_stored(), id)?;
        Ok(HostedGame { room: game.open_room((self.new_setup)())?, links })
    }

    fn seat(&self, place: Place, game: &HostedGame, outbox: Outbox) -> Visit {
        self.someone_came.notify_all();
        visit(game.room.sit_in(place, outbox.language(), outbox.deliverer()))
    }
}

impl Site for HostedSite {
    fn limits(&self) -> Limits {
        Limits::SHARED
    }

    fn admit(self: Arc<Self>, hello: Hello, _: &Caller, outbox: Outbox) -> Result<Visit, Closing> {
        let cut_short = || Closing::not_admitted(words::link_cut_short());
        let key = keys::hash(&hello.key.ok_or_else(cut_short)?);
        let mut game = lock(&self.game);
        if let Admission::Seat(place) = game.links.admit(key)? {
            return Ok(self.seat(place, &game, outbox));
        }
        drop(game);
        self.resume_earlier_game(key)?;
        Ok(self.seat(Place::Away, &lock(&self.game), outbox))
    }
}

impl From<LinkRefusal> for Closing {
    fn from(refusal: LinkRefusal) -> Self {
        match refusal {
            LinkRefusal::NotYet => Self::not_now(refusal.message()),
            _ => Self::not_admitted(refusal.message()),
        }
    }
}

fn unusable(error: impl Into<OpenError>) -> Closing {
    Closing::not_now(verbatim(error.into().to_string()))
}
