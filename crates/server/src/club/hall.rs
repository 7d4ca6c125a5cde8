//! The games that are running. One with a clock runs whether or not anyone is there; any other is
//! opened when someone comes, and put away when all have left.

use std::collections::HashMap;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use ponnuki_room::{Computer, Place, Room, Setup, SharedGame};
use ponnuki_store::{ClubStore, GameId, MemberId, StoreError};
use ponnuki_table::{Action, Options, Settings, Table};

use super::computers::Computers;
use super::steward::{ClubSteward, Listing};
use super::{store_failed, unavailable};
use crate::lock;
use crate::outbox::Outbox;
use crate::site::{Visit, visit};
use crate::socket::Farewell;

const MOST_GAMES_A_MEMBER: usize = 50;
/// Of a member's games, and of all that are running, how many may be against the computer.
const MOST_COMPUTER_GAMES: (usize, usize) = (3, 100);
const MOST_WATCHERS: usize = 500;
const COMPUTERS_PACE: Duration = Duration::from_millis(300);
/// A turn that is shorter than this starts afresh after a restart.
const TURN_WORTH_NOTING: Duration = Duration::from_secs(60);

pub(super) struct Hall {
    pub(super) store: ClubStore,
    pub(super) bell: Bell,
    pub(super) games: Mutex<HashMap<GameId, Game>>,
    computers: Computers,
    most_games: usize,
}

/// A game that is unfinished, or that someone is looking at.
pub(super) struct Game {
    pub(super) listing: Arc<Mutex<Listing>>,
    room: Option<Room>,
    /// Each socket holds a copy of one of these.
    players: Arc<()>,
    watchers: Arc<()>,
    was_empty: bool,
}

impl Game {
    pub(super) fn watchers(&self) -> usize {
        Arc::strong_count(&self.watchers) - 1
    }

    pub(super) fn is_running(&self) -> bool {
        self.room.is_some()
    }
}

impl Hall {
    pub(super) fn open(
        store: ClubStore,
        computers: Computers,
        most_games: usize,
    ) -> Result<Arc<Self>, StoreError> {
        let unfinished = store.unfinished_games()?;
        let (bell, games) = Default::default();
        let hall = Arc::new(Self { store, bell, games, computers, most_games });
        let mut games = lock(&hall.games);
        for id in unfinished {
            // One damaged game is no reason to keep the club shut.
            if let Ok(mut game) = hall.load(id) {
                game.room.take_if(|_| !lock(&game.listing).needs_a_room());
                games.insert(id, game);
            }
        }
        tracing::info!(unfinished_games = games.len(), "the club is open");
        drop(games);
        Ok(hall)
    }

    pub(super) fn computer_name(&self) -> String {
        self.computers.name()
    }

    fn load(self: &Arc<Self>, id: GameId) -> Result<Game, Farewell> {
        let found = self.store.game(id).map_err(unavailable)?;
        let found =
            found.ok_or_else(|| Farewell::not_admitted(format!("this club has no game {id}")))?;
        let (mut game, seats) =
            (shared(id, found.stored.settings, found.stored.events), (found.home, found.away));
        let table = Table::replay(game.settings.clone(), &game.events, Duration::ZERO);
        game.spent = if table.deadline().is_some() { found.spent } else { Duration::ZERO };
        let listing = Arc::new(Mutex::new(Listing::new(id, seats, &table, game.spent)));
        let steward = ClubSteward::new(self.clone(), listing.clone(), game.events.len());
        let mut setup = Setup::new(Options::default(), None);
        (setup.computer, setup.pace) = (Box::new(self.computers.clone()), COMPUTERS_PACE);
        let room = Room::share(game, steward, setup)
            .map_err(|error| Farewell::not_now(error.to_string()))?;
        let (players, watchers) = Default::default();
        Ok(Game { listing, room: Some(room), players, watchers, was_empty: false })
    }

    /// Stores a new game and starts its clock. With a `challenge`, only if that still stands.
    pub(super) fn begin(
        self: &Arc<Self>,
        settings: &Settings,
        seats: (MemberId, Option<MemberId>),
        challenge: Option<u32>,
    ) -> Result<GameId, String> {
        self.check_room_for(&lock(&self.games), seats)?;
        let id = self.store_game(settings, seats, challenge)?;
        // Whoever guessed its number may have opened it already.
        if let std::collections::hash_map::Entry::Vacant(free) = lock(&self.games).entry(id) {
            self.load(id)
                .map(|game| free.insert(game))
                .map_err(|_| "the game is stored, but can't be opened")?;
        }
        self.bell.ring();
        Ok(id)
    }

    pub(super) fn store_game(
        &self,
        settings: &Settings,
        seats: (MemberId, Option<MemberId>),
        challenge: Option<u32>,
    ) -> Result<GameId, String> {
        let id = self
            .store
            .begin_game(settings, seats, challenge)
            .map_err(|error| store_failed(&error))?;
        let id = id.ok_or("that challenge has been taken or withdrawn")?;
        tracing::info!(
            game = id.0,
            home = seats.0.0,
            away = seats.1.map(|id| id.0),
            "a game began"
        );
        Ok(id)
    }

    pub(super) fn check_room_for(
        &self,
        games: &HashMap<GameId, Game>,
        (home, away): (MemberId, Option<MemberId>),
    ) -> Result<(), String> {
        let (mut running, mut each, mut computers) = (0, [0, 0], (0, 0));
        for game in games.values() {
            let listing = lock(&game.listing);
            if listing.result.is_none() {
                running += usize::from(game.is_running());
                each[0] += usize::from(listing.place_of(Some(home)) != Place::Watcher);
                each[1] += usize::from(listing.place_of(away) != Place::Watcher);
                computers.0 += usize::from(listing.seats == (home, None));
                computers.1 += usize::from(listing.seats.1.is_none() && game.is_running());
            }
        }
        let (own, all) = MOST_COMPUTER_GAMES;
        Err(match away {
            _ if running >= self.most_games => {
                format!("the club is full: it runs {} games at once", self.most_games)
            }
            _ if each.iter().any(|&count| count >= MOST_GAMES_A_MEMBER) => {
                format!("a member has at most {MOST_GAMES_A_MEMBER} games at once")
            }
            None if computers.0 >= own => {
                format!("finish one of your {own} games with the computer first")
            }
            None if computers.1 >= all => format!("the computer is playing {all} games; try later"),
            _ => return Ok(()),
        })
    }

    /// Seats a member at their own game, and anyone else as a watcher.
    pub(super) fn sit(
        self: &Arc<Self>,
        id: GameId,
        member: Option<MemberId>,
        outbox: Outbox,
    ) -> Result<Visit, Farewell> {
        let mut games = lock(&self.games);
        if !games.get(&id).is_some_and(Game::is_running) {
            let looked_at = games.values().filter(|game| game.is_running()).count();
            if looked_at >= 2 * self.most_games {
                return Err(Farewell::not_now("the club has all the games open that it can take"));
            }
            games.insert(id, self.load(id)?);
        }
        let game = games.get_mut(&id).ok_or_else(Farewell::restarting)?;
        let place = lock(&game.listing).place_of(member);
        if place == Place::Watcher && game.watchers() >= MOST_WATCHERS {
            return Err(Farewell::not_now(format!("a game has at most {MOST_WATCHERS} watchers")));
        }
        game.was_empty = false;
        let counted = if place == Place::Watcher { &game.watchers } else { &game.players }.clone();
        let mut visit = visit(
            game.room.as_ref().ok_or_else(Farewell::restarting)?.sit(place, outbox.deliverer()),
        );
        Ok(Box::new(move |text| {
            let _stays = &counted;
            visit(text)
        }))
    }

    /// The member's unfinished game that waits for them, or else their newest.
    pub(super) fn most_pressing(&self, member: MemberId) -> Option<GameId> {
        let own = |game: &Game| {
            let listing = lock(&game.listing);
            let is_theirs =
                listing.result.is_none() && listing.place_of(Some(member)) != Place::Watcher;
            is_theirs.then(|| (listing.waits_for(member), listing.id))
        };
        lock(&self.games).values().filter_map(own).max().map(|(_, id)| id)
    }

    /// Puts away the rooms that nobody needs, opens again any that has failed, and notes how long
    /// the long turns have lasted.
    pub(super) fn sweep(self: &Arc<Self>) {
        let (mut closing, mut reopening) = (Vec::new(), Vec::new());
        lock(&self.games).retain(|&id, game| {
            let listing = lock(&game.listing);
            let is_empty = Arc::strong_count(&game.players) == 1 && game.watchers() == 0;
            let is_idle = std::mem::replace(&mut game.was_empty, is_empty) && is_empty;
            let has_failed =
                listing.is_out_of_step || game.room.as_ref().is_some_and(Room::has_failed);
            if has_failed || is_idle && !listing.needs_a_room() {
                closing.extend(game.room.take());
                reopening.extend(Some(id).filter(|_| has_failed));
            }
            game.is_running() || listing.result.is_none() && !has_failed
        });
        // A room's last turn may want the lock.
        drop(closing);
        for id in reopening {
            tracing::error!(game = id.0, "a room failed, and is opened again");
            if let std::collections::hash_map::Entry::Vacant(free) = lock(&self.games).entry(id) {
                let _ = self.load(id).map(|game| free.insert(game));
            }
        }
        self.note_turns();
    }

    fn note_turns(&self) {
        let long = |game: &Game| {
            let listing = lock(&game.listing);
            let spent = listing.turn.running_for().filter(|&spent| spent >= TURN_WORTH_NOTING)?;
            Some((listing.id, listing.moves, spent))
        };
        let turns: Vec<_> = lock(&self.games).values().filter_map(long).collect();
        if !turns.is_empty() {
            let _ = self.store.note_turns(turns).inspect_err(|error| _ = store_failed(error));
        }
    }

    pub(super) fn close(&self) {
        self.note_turns();
        let games = std::mem::take(&mut *lock(&self.games));
        drop(games);
        tracing::info!("the club is closed");
    }
}

/// A rated game can't be made an unrated one by either player alone.
pub(super) fn shared(
    id: GameId,
    settings: Settings,
    events: Vec<ponnuki_table::Event>,
) -> SharedGame {
    let mut game = SharedGame::new(id, settings, events);
    if game.settings.players.black.rank.is_some() {
        game.barred = &[Action::SwitchSides, Action::Handicap];
    }
    game
}

/// Tells the caretaker that the lobby has changed.
#[derive(Default)]
pub(super) struct Bell {
    /// Whether it has rung, and whether the club is closing.
    state: Mutex<(bool, bool)>,
    rung: Condvar,
}

impl Bell {
    pub(super) fn ring(&self) {
        lock(&self.state).0 = true;
        self.rung.notify_one();
    }

    pub(super) fn stop(&self) {
        *lock(&self.state) = (true, true);
        self.rung.notify_one();
    }

    /// Waits for a ring, for at most so long. Returns whether the club is still open.
    pub(super) fn wait(&self, at_most: Duration) -> bool {
        let waited = self.rung.wait_timeout_while(lock(&self.state), at_most, |state| !state.0);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner).0;
        state.0 = false;
        !state.1
    }
}
