//! Stores two friends' games, and opens a room for them.

use std::sync::mpsc;
use std::time::Duration;

use ponnuki_club::friends::{Proposal, Seating};
use ponnuki_records::Record;
use ponnuki_room::{
    Beginning, GameStorage, Link, OpenError, Room, RoomOptions, SavedGame, SharedGame,
};
use ponnuki_store::{GameId, GameLog, KeyHash, Store, StoreError};
use ponnuki_table::{Event, Table};
use ponnuki_wire::Place;
use ponnuki_words::{Language, Message};

/// Makes what a room is opened with, each time one is: the options, a saved game, the data folder
/// and the computer that gives hints and proposes dead stones.
pub type NewSetup = Box<dyn Fn() -> RoomOptions + Send + Sync>;

pub(super) fn store_of(setup: &RoomOptions) -> Result<Store, OpenError> {
    Ok(Store::open(setup.data_folder.as_deref().ok_or(OpenError::NoDataFolder)?)?)
}

/// The game that `-l` named, if any.
pub(super) fn saved_game(setup: &RoomOptions) -> Option<&Record> {
    match &setup.beginning {
        Beginning::File(collection) => Some(collection.first()),
        _ => None,
    }
}

/// A game that is stored, and has no room yet.
pub(super) struct FriendsGame {
    game: SharedGame,
    storage: FriendsStorage,
}

impl FriendsGame {
    pub(super) fn begin(store: &Store, proposal: &Proposal) -> Result<Self, OpenError> {
        let (settings, events) = proposal.game()?;
        let log = store.create(&settings, &events)?;
        let game = SharedGame::new(log.id(), settings, events);
        Ok(Self::new(store, log, game, proposal.seating()))
    }

    pub(super) fn resume(store: &Store, id: GameId, seating: Seating) -> Result<Self, OpenError> {
        let (log, stored) = store.resume(id)?;
        let mut game = SharedGame::new(id, stored.settings, stored.events);
        game.spent = stored.time_used;
        Ok(Self::new(store, log, game, seating))
    }

    fn new(store: &Store, log: GameLog, mut game: SharedGame, seating: Seating) -> Self {
        game.waits_for_both = true;
        Self { game, storage: FriendsStorage { store: store.clone(), log, seating } }
    }

    pub(super) fn id(&self) -> GameId {
        self.game.id
    }

    pub(super) fn open_room(self, setup: RoomOptions) -> Result<Room, OpenError> {
        Room::share_with(self.game, self.storage, setup)
    }
}

struct FriendsStorage {
    store: Store,
    log: GameLog,
    seating: Seating,
}

impl FriendsStorage {
    /// Stores the next game, and has any links to the last one lead to it.
    fn next_game(&mut self, last: &Table) -> Result<SavedGame, StoreError> {
        let settings = self.seating.rematch(last);
        let events = settings.opening_events();
        let log = self.store.create(&settings, &events)?;
        let links = self.store.links_to(self.log.id())?;
        let links: Vec<(KeyHash, &str)> =
            links.iter().map(|(key, place)| (*key, place.as_str())).collect();
        self.store.point_links(&links, log.id())?;
        self.log = log;
        Ok(SavedGame::new(self.log.id().0, settings, events))
    }
}

impl GameStorage for FriendsStorage {
    fn append(&mut self, events: &[Event], after: &Table) -> Result<Vec<Message>, Message> {
        self.log.append(events).map_err(|error| error.message())?;
        self.seating.follow(events, after);
        Ok(Vec::new())
    }

    fn note_time_used(&mut self, _: &Table, used: Duration) -> Result<(), Message> {
        self.log.note_time_used(used).map_err(|error| error.message())
    }

    fn rematch(&mut self, last: &Table) -> Result<SavedGame, Message> {
        self.next_game(last).map_err(|error| error.message())
    }

    fn number(&self) -> Option<u32> {
        Some(self.log.id().0)
    }
}

/// The place of the person who runs the game, with no socket between.
pub(super) fn home_link(room: &Room, language: Language) -> Link {
    let (deliver, updates) = mpsc::channel();
    let seat = room.sit_in(Place::Home, language, move |update| deliver.send(update).is_ok());
    Link { send: Box::new(move |input| seat.send(input)), updates }
}
