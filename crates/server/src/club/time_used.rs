//! Stores the time used in each game's present turn, so that a restart doesn't give it back.
//!
//! Thousands of rooms may report every second, so their reports are gathered into one write.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use ponnuki_club::Refusal;
use ponnuki_store::{ClubStore, GameId};

use super::failure::logged;
use super::worker::Worker;
use crate::lock::lock;

const GATHERING: Duration = Duration::from_millis(50);

pub(super) struct TimeUsed {
    store: Arc<ClubStore>,
    batch: Arc<Mutex<Batch>>,
    worker: Worker,
}

#[derive(Default)]
struct Batch {
    /// Each game with its number of moves, which names the turn.
    turns: Vec<(GameId, usize, Duration)>,
    last_failure: Option<Refusal>,
}

impl TimeUsed {
    pub(super) fn new(store: Arc<ClubStore>) -> Self {
        Self { store, batch: Arc::default(), worker: Worker::start() }
    }

    /// Adds a report to the next write, and returns how the last write went.
    pub(super) fn note(&self, game: GameId, moves: usize, used: Duration) -> Result<(), Refusal> {
        let mut batch = lock(&self.batch);
        if batch.turns.is_empty() {
            let (store, batch) = (self.store.clone(), self.batch.clone());
            self.worker.give(move || {
                thread::sleep(GATHERING);
                let turns = std::mem::take(&mut lock(&batch).turns);
                let failure = store.note_turns(turns).map_err(logged).err();
                lock(&batch).last_failure = failure;
            });
        }
        batch.turns.push((game, moves, used));
        batch.last_failure.clone().map_or(Ok(()), Err)
    }
}
