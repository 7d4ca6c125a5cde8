//! Keeps two friends' games stored, and seats them for a rematch.

use std::sync::mpsc;

use ponnuki_room::{Link, OpenError, Place, Room, Setup, SharedGame, Steward};
use ponnuki_store::{GameId, GameLog, KeyHash, Store};
use ponnuki_table::{Event, Settings, Strength, Table};

use super::terms::Seating;

pub(super) struct Sitting {
    store: Store,
    log: GameLog,
    game: SharedGame,
    seating: Seating,
}

pub(super) fn store_of(setup: &Setup) -> Result<Store, OpenError> {
    Ok(Store::open(setup.data_folder.as_deref().ok_or(OpenError::NoDataFolder)?)?)
}

impl Sitting {
    pub(super) fn begin(
        store: &Store,
        settings: Settings,
        events: Vec<Event>,
        seating: Seating,
    ) -> Result<Self, OpenError> {
        let log = store.create(&settings, &events)?;
        let game = SharedGame::new(log.id(), settings, events);
        Ok(Self { store: store.clone(), log, game, seating })
    }

    pub(super) fn resume(store: &Store, id: GameId, seating: Seating) -> Result<Self, OpenError> {
        let (log, stored) = store.resume(id)?;
        let game = SharedGame::new(id, stored.settings, stored.events);
        Ok(Self { store: store.clone(), log, game, seating })
    }

    pub(super) fn id(&self) -> GameId {
        self.log.id()
    }

    pub(super) fn open(self, setup: Setup) -> Result<Room, OpenError> {
        let mut game = self.game.clone();
        game.waits_for_both = true;
        Room::share(game, self, setup)
    }

    fn next_game(&mut self, mut settings: Settings) -> Result<SharedGame, OpenError> {
        // Whoever needed stones needs them again.
        if settings.handicap == 0 {
            settings.swap_players();
        }
        self.seating.seat(&mut settings);
        let events = settings.opening_events();
        let next = Self::begin(&self.store, settings, events, self.seating)?;
        let links = self.store.links_to(self.id())?;
        let links: Vec<(KeyHash, &str)> =
            links.iter().map(|(key, place)| (*key, &**place)).collect();
        self.store.point_links(&links, next.id())?;
        *self = next;
        Ok(self.game.clone())
    }
}

impl Steward for Sitting {
    fn keep(&mut self, events: &[Event], after: &Table) -> Result<Vec<String>, String> {
        self.log.append(events).map_err(|error| error.to_string())?;
        // Each side changes its own rank file. This only follows them, to seat the next game.
        if let (Some(Event::Finished(outcome)), true) = (events.last(), after.is_rated()) {
            let home_won = outcome.winner().map(|winner| winner == after.settings().home);
            let after = |(home, away): (Strength, Strength)| {
                (home.after(home_won), away.after(home_won.map(|won| !won)))
            };
            self.seating.strengths = self.seating.strengths.map(after);
        }
        Ok(Vec::new())
    }

    fn rematch(&mut self, last: &Table) -> Result<SharedGame, String> {
        self.next_game(last.settings().clone()).map_err(|error| error.to_string())
    }
}

/// The place of the person who runs the game, with no socket between.
pub(super) fn home_link(room: &Room) -> Link {
    let (deliver, updates) = mpsc::channel();
    let seat = room.sit(Place::Home, move |update| deliver.send(update).is_ok());
    Link { send: Box::new(move |input| seat.send(input)), updates }
}
