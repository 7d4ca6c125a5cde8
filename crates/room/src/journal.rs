//! Keeps the game on the board stored, and catches up after the store has failed.

use std::path::PathBuf;

use ponnuki_store::{GameId, GameLog, Store, StoredGame};
use ponnuki_table::{Event, Settings};

use crate::OpenError;

pub(crate) struct Journal {
    folder: Option<PathBuf>,
    store: Option<Store>,
    /// A game is stored once something happens in it.
    log: Option<GameLog>,
    events: Vec<Event>,
    /// How many of the events are stored.
    stored: usize,
    /// Why the others aren't, if that was tried.
    fault: Option<String>,
}

impl Journal {
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, store: None, log: None, events: Vec::new(), stored: 0, fault: None }
    }

    pub(crate) fn store(&mut self) -> Result<&Store, OpenError> {
        let store = match self.store.take() {
            Some(store) => store,
            None => Store::open(self.folder.as_deref().ok_or(OpenError::NoDataFolder)?)?,
        };
        Ok(self.store.insert(store))
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    /// The game's number, once it is stored.
    pub(crate) fn game(&self) -> Option<GameId> {
        self.log.as_ref().map(GameLog::id)
    }

    pub(crate) fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Turns to a new game that starts with these events.
    pub(crate) fn begin(&mut self, events: Vec<Event>) {
        (self.log, self.events, self.stored) = (None, events, 0);
        self.fault = self.store().err().map(|error| error.to_string());
    }

    /// Turns to a stored game.
    pub(crate) fn resume(&mut self, id: GameId) -> Result<StoredGame, OpenError> {
        let (log, game) = self.store()?.resume(id)?;
        (self.log, self.events) = (Some(log), game.events.clone());
        (self.stored, self.fault) = (self.events.len(), None);
        Ok(game)
    }

    /// Stores these events, and any that an earlier call couldn't.
    pub(crate) fn write(&mut self, settings: &Settings, events: &[Event]) {
        self.events.extend_from_slice(events);
        self.fault = self.catch_up(settings).err().map(|error| error.to_string());
    }

    /// Tries once more to store what a failure left over.
    pub(crate) fn retry(&mut self, settings: &Settings) {
        if self.fault.is_some() {
            self.write(settings, &[]);
        }
    }

    fn catch_up(&mut self, settings: &Settings) -> Result<(), OpenError> {
        match &mut self.log {
            Some(log) => log.append(&self.events[self.stored..])?,
            None => self.log = Some(self.store()?.clone().create(settings, &self.events)?),
        }
        self.stored = self.events.len();
        Ok(())
    }
}
