//! A game by link. Whoever holds a link has its place.

use std::sync::{Arc, Condvar, Mutex};

use ponnuki_client::protocol::Hello;
use ponnuki_room::{Beginning, Link, OpenError, OpponentRank, Place, Room, Setup};
use ponnuki_store::{KeyHash, RankFile, Store};
use ponnuki_table::Strength;

use super::NewSetup;
use super::sitting::{Sitting, home_link, store_of};
use super::terms::{Seating, opening};
use crate::guard::Hosts;
use crate::limits::Limits;
use crate::listener::Caller;
use crate::outbox::Outbox;
use crate::site::{Site, Visit, board_page, visit};
use crate::socket::Farewell;
use crate::{Port, ServeError, Server, keys, lock};

/// Each place, with the name that it is stored under.
const PLACES: [(Place, &str); 3] =
    [(Place::Away, "away"), (Place::Watcher, "watcher"), (Place::Home, "home")];

/// A game that a friend joins by link. Its [`Server::link`] is the friend's.
pub struct Hosted {
    server: Server,
    site: Arc<Door>,
    watchers_link: String,
    own_link: String,
}

struct Door {
    new_setup: NewSetup,
    store: Store,
    state: Mutex<State>,
    arrived: Condvar,
}

struct State {
    room: Room,
    links: Vec<(KeyHash, &'static str)>,
    friend_has_come: bool,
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
        let (store, seating) = (store_of(&setup)?, seating(&setup)?);
        let saved = match &setup.beginning {
            Beginning::File(collection) => Some(collection.first()),
            _ => None,
        };
        let (settings, events) = opening(&setup.options, seating, saved)?;
        let sitting = Sitting::begin(&store, settings, events, seating)?;
        let secrets = [keys::new_key()?, keys::new_key()?, keys::new_key()?];
        let links: Vec<_> =
            secrets.iter().zip(PLACES).map(|(key, place)| (keys::hash(key), place.1)).collect();
        store.point_links(&links, sitting.id())?;

        let state = Mutex::new(State { room: sitting.open(setup)?, links, friend_has_come: false });
        let site = Arc::new(Door { new_setup, store, state, arrived: Condvar::new() });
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
        let state =
            self.site.arrived.wait_while(lock(&self.site.state), |state| !state.friend_has_come);
        home_link(&state.unwrap_or_else(std::sync::PoisonError::into_inner).room)
    }
}

/// The friend's rank sets the handicap. Their rank file isn't here, so the game isn't rated.
fn seating(setup: &Setup) -> Result<Seating, OpenError> {
    let read = |file: &RankFile| file.read().map(Option::unwrap_or_default);
    let strengths = match (&setup.own_rank, &setup.opponent_rank) {
        (Some(own), Some(OpponentRank::Given(rank))) => {
            Some((read(own)?, Strength { rank: *rank, run: 0 }))
        }
        (Some(own), Some(OpponentRank::File(file))) => Some((read(own)?, read(file)?)),
        _ => None,
    };
    let (handicap, colour_was_chosen) = (setup.options.handicap, setup.options.colour.is_some());
    Ok(Seating { strengths, rated: false, handicap, colour_was_chosen })
}

impl Door {
    /// Turns to the unfinished game that `key` was the friend's link to, if there is one.
    fn take_up(&self, state: &mut State, key: KeyHash) -> Result<(), Farewell> {
        let unusable = |error: OpenError| Farewell::not_now(error.to_string());
        let unknown =
            || Farewell::not_admitted("this link leads to no game here; ask for a new one");
        let game = self.store.linked_game(key).map_err(|error| unusable(error.into()))?;
        let game = game.filter(|_| !state.friend_has_come).ok_or_else(unknown)?;
        let stored = self.store.links_to(game).map_err(|error| unusable(error.into()))?;
        if !stored.contains(&(key, PLACES[0].1.to_owned())) {
            return Err(Farewell::not_now("waiting for the players to return"));
        }
        let sitting = Sitting::resume(&self.store, game, Seating::default()).map_err(unusable)?;
        // Whoever was sent the new friend's link is not the player of the old game.
        state.links.remove(0);
        self.store.point_links(&state.links, game).map_err(|error| unusable(error.into()))?;
        state.room = sitting.open((self.new_setup)()).map_err(unusable)?;
        let named =
            |name: &str| PLACES.into_iter().map(|place| place.1).find(|&known| known == name);
        state.links.extend(stored.iter().filter_map(|(key, place)| Some((*key, named(place)?))));
        Ok(())
    }
}

impl Site for Door {
    fn limits(&self) -> Limits {
        Limits::SHARED
    }

    fn admit(self: Arc<Self>, hello: Hello, _: &Caller, outbox: Outbox) -> Result<Visit, Farewell> {
        let cut_short = || Farewell::not_admitted("this link is cut short; it ends in # and a key");
        let key = keys::hash(&hello.key.ok_or_else(cut_short)?);
        let mut state = lock(&self.state);
        if !state.links.iter().any(|link| link.0 == key) {
            self.take_up(&mut state, key)?;
        }
        let holds = |name| state.links.contains(&(key, name));
        let place =
            PLACES.into_iter().find(|place| holds(place.1)).map_or(Place::Watcher, |place| place.0);
        state.friend_has_come |= place == Place::Away;
        self.arrived.notify_all();
        Ok(visit(state.room.sit(place, outbox.deliverer())))
    }
}
