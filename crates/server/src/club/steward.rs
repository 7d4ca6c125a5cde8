//! Stores one room's games in the club's database, and keeps its line in the lobby true.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ponnuki_room::{Place, SharedGame, Steward};
use ponnuki_rules::Colour;
use ponnuki_store::{GameId, MemberId, StoreError};
use ponnuki_table::{Event, Phase, Player, Table};

use super::hall::{Hall, shared};
use super::{pairing, store_failed};
use crate::lock;

/// What the club knows of a game without asking its room.
#[derive(Clone, Debug)]
pub(super) struct Listing {
    pub(super) id: GameId,
    /// The home player, and the other unless it is the computer.
    pub(super) seats: (MemberId, Option<MemberId>),
    /// Black, then White.
    pub(super) players: [Player; 2],
    pub(super) size: String,
    pub(super) moves: usize,
    pub(super) rated: bool,
    pub(super) result: Option<String>,
    pub(super) turn: Stopwatch,
    /// Whether the database holds events that the room doesn't know of.
    pub(super) is_out_of_step: bool,
    is_timed: bool,
    /// Whose move it is, unless both have something to do.
    to_move: Option<Place>,
}

/// How long the present turn has lasted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopwatch {
    spent: Duration,
    since: Option<Instant>,
}

impl Stopwatch {
    pub(super) fn running_for(self) -> Option<Duration> {
        Some(self.spent + self.since?.elapsed())
    }
}

impl Listing {
    pub(super) fn new(
        id: GameId,
        seats: (MemberId, Option<MemberId>),
        table: &Table,
        spent: Duration,
    ) -> Self {
        let is_homes_move = table.colour_of(table.settings().home) == table.arrangement().to_move;
        let to_move = if is_homes_move { Place::Home } else { Place::Away };
        Self {
            id,
            seats,
            players: Colour::BOTH.map(|colour| table.player(colour)),
            size: table.settings().size.to_string(),
            moves: table.move_number(),
            rated: table.is_rated(),
            result: table.outcome().map(|outcome| outcome.to_string()),
            turn: Stopwatch { spent, since: table.deadline().map(|_| Instant::now()) },
            is_out_of_step: false,
            is_timed: table.settings().clock.is_some(),
            to_move: (table.phase() == Phase::Playing).then_some(to_move),
        }
    }

    pub(super) fn place_of(&self, member: Option<MemberId>) -> Place {
        match member {
            Some(member) if member == self.seats.0 => Place::Home,
            Some(_) if member == self.seats.1 => Place::Away,
            _ => Place::Watcher,
        }
    }

    pub(super) fn waits_for(&self, member: MemberId) -> bool {
        let place = self.place_of(Some(member));
        place != Place::Watcher && self.to_move.is_none_or(|to_move| to_move == place)
    }

    pub(super) fn needs_a_room(&self) -> bool {
        self.is_timed && self.result.is_none()
    }
}

pub(super) struct ClubSteward {
    hall: Arc<Hall>,
    listing: Arc<Mutex<Listing>>,
    /// How many events are stored.
    length: usize,
}

impl ClubSteward {
    pub(super) fn new(hall: Arc<Hall>, listing: Arc<Mutex<Listing>>, length: usize) -> Self {
        Self { hall, listing, length }
    }
}

impl Steward for ClubSteward {
    fn keep(&mut self, events: &[Event], after: &Table) -> Result<Vec<String>, String> {
        let Listing { id, seats, turn, .. } = *lock(&self.listing);
        let ratings =
            self.hall.store.append(id, self.length, events, after.clone()).map_err(|error| {
                lock(&self.listing).is_out_of_step |= matches!(error, StoreError::InUse(_));
                store_failed(&error)
            })?;
        self.length += events.len();
        let is_new_turn =
            events.iter().any(|event| matches!(event, Event::Played { .. } | Event::TakenBack(_)));
        let spent =
            if is_new_turn { Duration::ZERO } else { turn.running_for().unwrap_or(turn.spent) };
        *lock(&self.listing) = Listing::new(id, seats, after, spent);

        let Some(Event::Finished(outcome)) = events.last() else { return Ok(Vec::new()) };
        tracing::info!(game = id.0, result = %outcome, "a game ended");
        self.hall.bell.ring();
        Ok(match ratings {
            Some(ratings) => Vec::from(Colour::BOTH.map(|side| {
                let (name, rating) = (after.player(side).name, ratings[side]);
                format!("{name} is now {} ({:.0}).", rating.rank(), rating.points.floor())
            })),
            None if after.is_rated() => vec!["It was too short to change the ladder.".to_owned()],
            None => Vec::new(),
        })
    }

    fn rematch(&mut self, last: &Table) -> Result<SharedGame, String> {
        let Listing { id: old, seats, .. } = *lock(&self.listing);
        let member = |id| self.hall.store.member(id).map_err(|error| store_failed(&error));
        let (home, away) = (member(seats.0)?, seats.1.map(member).transpose()?);
        let settings = pairing::rematch(last.settings(), away.as_ref().map(|away| [&home, away]));
        // Held throughout, so that nobody opens a second room for the new game.
        let mut games = lock(&self.hall.games);
        self.hall.check_room_for(&games, seats)?;
        let id = self.hall.store_game(&settings, seats, None)?;
        let events = settings.opening_events();
        let table = Table::replay(settings.clone(), &events, Duration::ZERO);
        *lock(&self.listing) = Listing::new(id, seats, &table, Duration::ZERO);
        if let Some(game) = games.remove(&old) {
            games.insert(id, game);
        }
        self.length = events.len();
        self.hall.bell.ring();
        Ok(shared(id, settings, events))
    }
}
