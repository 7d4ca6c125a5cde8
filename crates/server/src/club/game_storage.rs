//! Stores one room's games in the club's database, and tells the club how they stand.

use std::sync::Arc;
use std::time::Duration;

use ponnuki_club::{Game, Input, RatingChanges, Refusal, Summary};
use ponnuki_room::{GameStorage, SavedGame};
use ponnuki_store::{ClubStore, GameId, StoreError};
use ponnuki_table::{Event, Table};
use ponnuki_wire::lobby::LobbyUpdate;
use ponnuki_words::Message;

use super::failure::logged;
use super::mail::{Mail, Mailbox};
use super::time_used::TimeUsed;

/// What the storage of every game shares.
#[derive(Clone)]
pub(super) struct Services {
    pub(super) store: Arc<ClubStore>,
    pub(super) time_used: Arc<TimeUsed>,
    pub(super) club: Mailbox,
}

pub(super) struct ClubGameStorage {
    services: Services,
    id: GameId,
    /// How many events are stored.
    length: usize,
}

impl ClubGameStorage {
    pub(super) fn new(services: Services, game: &Game) -> Self {
        Self { services, id: game.id, length: game.events.len() }
    }

    fn add_events(&mut self, events: &[Event], after: &Table) -> Result<Vec<Message>, Refusal> {
        let (Services { store, club, .. }, id) = (&self.services, self.id);
        let is_ending = events.iter().any(|event| matches!(event, Event::Finished(_)));
        let RatingChanges { members, remarks, .. } = match is_ending {
            true => club.ask(|reply| Mail::Ending(id, Box::new(after.clone()), reply))?,
            false => RatingChanges::default(),
        };
        if let Err(error) = store.add_events(id, self.length, events, after.clone(), members) {
            if matches!(error, StoreError::InUse(_)) {
                // The database has events that the room lacks, so the game must be loaded again.
                club.tell(Input::RoomStopped(id));
            } else if is_ending {
                club.tell(Input::EndingNotStored(id));
            }
            return Err(logged(error));
        }
        self.length += events.len();
        club.tell(Input::Played(id, Summary::of(after).after_storing(events)));
        if let Some(result) = after.result().filter(|_| is_ending) {
            tracing::info!(game = id.0, %result, "a game ended");
            if let Ok(Some(tournament)) = store.tournament_of(id) {
                club.tell(Input::Announce(LobbyUpdate::TournamentChanged(tournament)));
            }
        }
        Ok(remarks)
    }
}

impl GameStorage for ClubGameStorage {
    fn append(&mut self, events: &[Event], after: &Table) -> Result<Vec<Message>, Message> {
        self.add_events(events, after).map_err(|why| why.message())
    }

    fn note_time_used(&mut self, table: &Table, used: Duration) -> Result<(), Message> {
        self.services
            .time_used
            .note(self.id, table.move_number(), used)
            .map_err(|why| why.message())
    }

    fn rematch(&mut self, last: &Table) -> Result<SavedGame, Message> {
        let ask = |reply| Mail::Rematch(self.id, Box::new(last.clone()), reply);
        let game = self.services.club.ask(ask).flatten().map_err(|why| why.message())?;
        (self.id, self.length) = (game.id, game.events.len());
        Ok(SavedGame::new(game.id.0, game.settings, game.events))
    }

    fn number(&self) -> Option<u32> {
        Some(self.id.0)
    }
}

/// A room drops its storage when it closes, and also when it panics.
impl Drop for ClubGameStorage {
    fn drop(&mut self) {
        self.services.club.tell(Input::RoomStopped(self.id));
    }
}
