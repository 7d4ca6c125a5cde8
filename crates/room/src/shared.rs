//! What a room is given when its players are at boards of their own.

use std::time::Duration;

use ponnuki_activity::{GameStorage, Policy, SavedGame};
use ponnuki_store::GameId;
use ponnuki_table::{Action, Event, Settings, Table};
use ponnuki_words::{Message, verbatim};

/// A game that is stored already, for a shared room to go on with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SharedGame {
    /// Its number where it is stored.
    pub id: GameId,
    /// What was agreed.
    pub settings: Settings,
    /// What has happened.
    pub events: Vec<Event>,
    /// How long the present turn has already lasted.
    pub spent: Duration,
    /// Whether the clock stands still until both players have come.
    pub waits_for_both: bool,
    /// What nobody may do in this game, though the table would permit it.
    pub barred: &'static [Action],
}

impl SharedGame {
    /// A game whose clock runs from now.
    pub fn new(id: GameId, settings: Settings, events: Vec<Event>) -> Self {
        Self { id, settings, events, spent: Duration::ZERO, waits_for_both: false, barred: &[] }
    }

    pub(crate) fn split(self) -> (SavedGame, Policy) {
        let mut saved = SavedGame::new(self.id.0, self.settings, self.events);
        saved.time_used = self.spent;
        (saved, Policy::shared(self.waits_for_both, self.barred).without_events())
    }
}

/// Release 0.1's form of [`GameStorage`], which has no way to store the time used in a turn.
///
/// An error is a clause for the players.
#[deprecated(note = "implement `GameStorage`, and call `Room::share_with`")]
pub trait Steward: Send {
    /// Stores events, which leave the table as `after`. They happen only if this succeeds.
    /// Returns sentences to show with them, such as a change of rating.
    fn keep(&mut self, events: &[Event], after: &Table) -> Result<Vec<String>, String>;

    /// Stores the next game between the same players, and keeps that one from now on.
    fn rematch(&mut self, last: &Table) -> Result<SharedGame, String>;
}

/// A [`Steward`] as a game's storage.
pub(crate) struct StewardStorage<S> {
    pub steward: S,
    pub number: u32,
    /// How its last write went, which is all that is known of its disk.
    pub last_write: Result<(), Message>,
}

#[allow(deprecated, reason = "this is what keeps the old trait working")]
impl<S: Steward> GameStorage for StewardStorage<S> {
    fn number(&self) -> Option<u32> {
        Some(self.number)
    }

    fn append(&mut self, events: &[Event], after: &Table) -> Result<Vec<Message>, Message> {
        let remarks = self.steward.keep(events, after).map_err(verbatim);
        self.last_write = remarks.as_ref().map(drop).map_err(Message::clone);
        Ok(remarks?.into_iter().map(verbatim).collect())
    }

    fn note_time_used(&mut self, _: &Table, _: Duration) -> Result<(), Message> {
        self.last_write.clone()
    }

    fn rematch(&mut self, last: &Table) -> Result<SavedGame, Message> {
        let (game, _) = self.steward.rematch(last).map_err(verbatim)?.split();
        self.number = game.number;
        Ok(game)
    }
}
